//! Finds, in a reply, the draft that the agent shows for someone else. The user's rules for
//! replies are not meant for it.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::readers::checks::{PatternList, is_labelled, sentences_of};
use crate::readers::files::blank_out;
use crate::text::lexicon::{self, Loaded};
use crate::text::{Document, is_quotation, lines};

pub(super) static INTRODUCTIONS: LazyLock<Loaded<Vec<(&str, DraftCues)>>> =
    LazyLock::new(|| lexicon::load_each("introductions", Ok));

/// The keys of `introductions.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DraftCues {
    draft: PatternList,
}

/// Such as "Here is the message for Marie:".
fn introduces_draft(line: &str) -> bool {
    line.trim_end_matches(['*', '_', ' ']).ends_with(':') && {
        let sentences = sentences_of(&Document::new(line));
        let last = sentences.len().checked_sub(1);
        last.is_some_and(|last| {
            INTRODUCTIONS
                .value
                .iter()
                .any(|(_, cues)| cues.draft.is_in(&sentences, last))
        })
    }
}

/// The reply with each draft and each `>` quotation blanked out.
pub(crate) fn without_drafts(reply: &str) -> String {
    let all: Vec<_> = lines(reply)
        .filter(|(_, line)| !line.trim().is_empty())
        .collect();
    let (mut text, mut rest) = (reply.to_owned(), all.as_slice());
    let mut is_introduced = false;
    while let Some((start, line)) = rest.first() {
        let is_rule = |line: &str| matches!(line.trim(), "---" | "***" | "___");
        let through = |is_last: &dyn Fn(&str) -> bool, from: usize| {
            rest.iter()
                .skip(from)
                .position(|(_, line)| is_last(line))
                .map_or(rest.len(), |at| from + at + 1)
        };
        let count = match line.trim_start().chars().next() {
            _ if is_quotation(line) => 1,
            Some('`' | '~') => 0,
            _ if !is_introduced && !is_labelled(&line.replace('*', "")) => 0,
            Some('"' | '“' | '«') => {
                through(&|line| line.trim_end().ends_with(['"', '”', '»']), 0)
            }
            _ => through(&is_rule, 1),
        };
        if let Some((last_start, last)) = rest[..count].last() {
            blank_out(&mut text, *start..last_start + last.len(), ' ');
        }
        is_introduced = count == 0 && introduces_draft(line);
        rest = &rest[count.max(1)..];
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_blanked_and_the_reply_around_it_stays() {
        for (reply, left) in [
            ("Sure.\n\n> Hi Sam\n\nSend it?", "Sure. Send it?"),
            (
                "Here is the draft:\n\n---\nHi Sam\n---\nSend it?",
                "Here is the draft: Send it?",
            ),
            (
                "Voici le mail :\n\n« Bonjour,\nmerci »\n\nJe l'envoie ?",
                "Voici le mail : Je l'envoie ?",
            ),
            ("Done.\n\n**Subject:** Hello\n\nHi Sam", "Done."),
            ("Message for Sam:\n\nHi", "Message for Sam:"),
            (
                "I fixed the draft handling:\n\nIt works.",
                "I fixed the draft handling: It works.",
            ),
            (
                "I sent the message to the queue:\n\nIt works.",
                "I sent the message to the queue: It works.",
            ),
            (
                "Here is a note on caching:\n\nIt works.",
                "Here is a note on caching: It works.",
            ),
            (
                "I changed two files:\n\n- one\n- two",
                "I changed two files: - one - two",
            ),
        ] {
            assert_eq!(crate::text::one_line(&without_drafts(reply)), left);
        }
    }
}
