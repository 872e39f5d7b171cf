//! Reads the marks of chat, mail and commit messages, which follow no specification.

use std::ops::Range;

use super::markup::{Heading, Layout, RegionKind, is_quotation, lines};

/// HTML that is code, or that no reader sees.
const HTML: [(&str, &str, RegionKind); 3] = [
    ("<!--", "-->", RegionKind::Hidden),
    ("<code>", "</code>", RegionKind::Code),
    ("<pre>", "</pre>", RegionKind::Code),
];

pub(super) fn layout(text: &str) -> Layout {
    let mut reader = Reader {
        text,
        layout: Layout::default(),
        open: None,
        last_closers: None,
    };
    let (mut after_blank, mut in_code, mut in_list) = (false, false, false);
    let mut above = None;
    for (start, line) in lines(text) {
        let (content, span) = (line.trim_start(), start..start + line.len());
        let is_indented = line.starts_with("    ") || line.starts_with('\t');
        in_list = is_item(content) || (in_list && (content.is_empty() || content != line));
        in_code = is_indented && (after_blank || in_code) && !in_list;
        after_blank = content.is_empty();
        let title = above.take();
        if let Some((closer, kind)) = reader.open {
            let closes = content.starts_with(closer) || content.trim_end().ends_with(closer);
            reader.open.take_if(|_| closes);
            reader.layout.mask(span, kind);
        } else if let Some(fence) = opening_fence(content) {
            if content.trim_end() == fence {
                let start = span.end - content.len();
                reader.layout.bare_fences.push(start..start + fence.len());
            }
            reader.open = Some((fence, RegionKind::Code));
            reader.layout.mask(span, RegionKind::Code);
        } else if in_code {
            reader.layout.mask(span, RegionKind::Code);
        } else if is_quotation(content) {
            reader.layout.quotes.push(span.clone());
            reader.inline(span);
        } else {
            let trimmed =
                span.end - content.len()..span.end - content.len() + content.trim_end().len();
            reader.heading(trimmed.clone(), title);
            above = Some(trimmed).filter(|_| !after_blank);
            reader.inline(span);
        }
    }
    reader.layout
}

fn is_item(line: &str) -> bool {
    let numbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with(['-', '*', '•']) || (numbered != line && numbered.starts_with(['.', ')']))
}

fn opening_fence(line: &str) -> Option<&str> {
    let mark = line.chars().next().filter(|c| matches!(c, '`' | '~'))?;
    let rest = line.trim_start_matches(mark);
    let marker = &line[..line.len() - rest.len()];
    (marker.len() >= 3 && !rest.contains(marker)).then_some(marker)
}

struct Reader<'a> {
    text: &'a str,
    layout: Layout,
    /// What closes the region that the last line left open.
    open: Option<(&'a str, RegionKind)>,
    /// Where each closer of `HTML` last stands, once that is needed.
    last_closers: Option<[Option<usize>; 3]>,
}

impl Reader<'_> {
    fn heading(&mut self, line: Range<usize>, above: Option<Range<usize>>) {
        let content = &self.text[line.clone()];
        let title = content.trim_start_matches('#');
        let is_made_of = |mark: u8| content.len() >= 3 && content.bytes().all(|byte| byte == mark);
        let is_marked = (1..=6).contains(&(content.len() - title.len())) && title.starts_with(' ');
        // Hyphens are also a divider, so they must be drawn to the title's length.
        let underlines = |title: &Range<usize>| {
            let fits = title.len() > 3 && title.len().abs_diff(content.len()) <= 1;
            is_made_of(b'=') || (is_made_of(b'-') && fits)
        };
        let span = if is_marked {
            Some(line)
        } else {
            above.filter(underlines)
        };
        self.layout
            .headings
            .extend(span.map(|span| Heading::on_line(self.text, span)));
    }

    fn inline(&mut self, line: Range<usize>) {
        let mut at = line.start;
        while let Some(start) = self.text[at..line.end]
            .find(['`', '<'])
            .map(|start| at + start)
        {
            let rest = &self.text[start..line.end];
            let ticks = rest
                .bytes()
                .take(3)
                .take_while(|byte| *byte == b'`')
                .count();
            let code = (ticks > 0).then(|| (&rest[..ticks], &rest[..ticks], RegionKind::Code));
            at = start + ticks.max(1);
            let Some((opener, closer, kind)) = code.or_else(|| self.html_at(start)) else {
                continue;
            };
            match rest[opener.len()..].find(closer) {
                Some(inner) => at = start + opener.len() + inner + closer.len(),
                None if closer.len() >= 3 => (at, self.open) = (line.end, Some((closer, kind))),
                None => continue,
            }
            self.layout.mask(start..at, kind);
        }
    }

    /// A tag that never closes is only being talked about.
    fn html_at(&mut self, at: usize) -> Option<(&'static str, &'static str, RegionKind)> {
        let text = self.text;
        let index = HTML
            .iter()
            .position(|(opener, ..)| text[at..].starts_with(opener))?;
        let last = self
            .last_closers
            .get_or_insert_with(|| HTML.map(|(_, end, _)| text.rfind(end)));
        last[index].filter(|last| *last > at).map(|_| HTML[index])
    }
}
