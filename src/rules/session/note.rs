//! Lines for an agent, kept under a size by cutting the longest list first.

/// Harnesses count UTF-16 units, which are never fewer than characters.
fn size(line: &str) -> usize {
    line.encode_utf16().count() + 1
}

/// Harnesses move a longer note to a file.
pub(super) const NOTE_LIMIT: usize = 9_000;
pub(super) const QUESTION: &str = "[voix] question: one is waiting. When the task is done, call get_voice_ask and put it to the user in passing";
/// Room for one list's line on what it left out.
const RESERVE: usize = 100;

#[derive(Default)]
pub(super) struct Note {
    blocks: Vec<Block>,
}

struct Block {
    lines: Vec<String>,
    size: usize,
    /// How the rest can be had, for a list that may be cut.
    remedy: Option<&'static str>,
    left_out: usize,
}

impl Note {
    pub(crate) fn line(&mut self, line: impl Into<String>) {
        self.push(vec![line.into()], None, 0);
    }

    /// `left_out` counts what the caller has cut already.
    pub(crate) fn list(
        &mut self,
        lines: impl IntoIterator<Item = String>,
        left_out: usize,
        remedy: &'static str,
    ) {
        self.push(lines.into_iter().collect(), Some(remedy), left_out);
    }

    fn push(&mut self, lines: Vec<String>, remedy: Option<&'static str>, left_out: usize) {
        self.blocks.push(Block {
            size: lines.iter().map(|line| size(line)).sum(),
            lines,
            remedy,
            left_out,
        });
    }

    pub(crate) fn finish(mut self, limit: usize) -> String {
        let total = |blocks: &[Block]| {
            blocks
                .iter()
                .map(|block| block.size + block.remedy.map_or(0, |_| RESERVE))
                .sum::<usize>()
        };
        while total(&self.blocks) >= limit {
            let longest = self
                .blocks
                .iter_mut()
                .filter(|block| block.remedy.is_some())
                .max_by_key(|block| block.size);
            let Some((cut, block)) = longest.and_then(|block| Some((block.lines.pop()?, block)))
            else {
                break;
            };
            block.size -= size(&cut);
            block.left_out += 1;
        }
        let mut lines = Vec::new();
        for block in self.blocks {
            lines.extend(block.lines);
            lines.extend(
                block
                    .remedy
                    .filter(|_| block.left_out > 0)
                    .map(|remedy| format!("({} more left out: {remedy})", block.left_out)),
            );
        }
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_list_is_cut_first_and_says_so() {
        let mut note = Note::default();
        note.list(["short".to_owned()], 0, "see A");
        note.list(
            (0..100).map(|number| format!("item {number:03}")),
            0,
            "see B",
        );
        note.line("last");
        let text = note.finish(300);
        assert!(
            text.len() < 300 && text.starts_with("short\nitem 000"),
            "{text}"
        );
        assert!(
            text.ends_with("item 008\n(91 more left out: see B)\nlast"),
            "{text}"
        );
    }
}
