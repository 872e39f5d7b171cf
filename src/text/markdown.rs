//! Reads Markdown through pulldown-cmark, and keeps only where things are.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::markup::{Heading, Layout, RegionKind, is_quotation, lines};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);
/// HTML elements whose content is code.
const CODE_ELEMENTS: [&str; 5] = ["code", "pre", "kbd", "script", "style"];

pub(super) fn layout(text: &str) -> Layout {
    // Only a text that opens with it has front matter. In any other, text between two rules is prose.
    let mut options = OPTIONS;
    options.set(
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS,
        text.starts_with("---"),
    );
    let mut events = Parser::new_ext(text, options).into_offset_iter();
    let mut reader = Reader {
        text,
        ..Reader::default()
    };
    for (event, span) in events.by_ref() {
        reader.read(event, span);
    }
    let Reader {
        mut layout,
        mut found,
        ..
    } = reader;
    let definitions = events.reference_definitions().iter();
    found.extend(definitions.map(|(_, definition)| (definition.span.clone(), RegionKind::Target)));
    found.sort_by_key(|(span, _)| span.start);
    found
        .into_iter()
        .for_each(|(span, kind)| layout.mask(span, kind));
    layout
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    layout: Layout,
    found: Vec<(Range<usize>, RegionKind)>,
    /// Where the last thing read ends, which is where the label of a link that closes ends too.
    read_to: usize,
    quote_depth: usize,
    /// Where an HTML element that holds code opened.
    code_from: Option<usize>,
}

impl Reader<'_> {
    fn read(&mut self, event: Event, span: Range<usize>) {
        let is_start = matches!(event, Event::Start(_));
        match event {
            Event::Code(_) => self.found.push((span.clone(), RegionKind::Code)),
            Event::Start(Tag::CodeBlock(kind)) => self.code_block(&kind, span.clone()),
            Event::Start(Tag::MetadataBlock(_)) if span.start == 0 => {
                self.found.push((span.clone(), RegionKind::Code))
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => self.html(span.clone()),
            Event::Start(Tag::Link {
                link_type: LinkType::Autolink,
                ..
            }) => {
                self.found.push((span.clone(), RegionKind::Target));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let rest = self.read_to.min(span.end)..span.end;
                let label_end = self.text[rest.clone()]
                    .find(']')
                    .map(|at| rest.start + at + 1);
                self.found
                    .extend(label_end.map(|start| (start..span.end, RegionKind::Target)));
            }
            Event::Start(Tag::BlockQuote(_)) => self.quote(span.clone()),
            Event::End(TagEnd::BlockQuote(_)) => self.quote_depth -= 1,
            Event::Start(Tag::Heading { .. }) if self.quote_depth == 0 => {
                let line = self.text[span.clone()]
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_end();
                let line = span.start..span.start + line.len();
                self.layout.headings.push(Heading::on_line(self.text, line));
            }
            _ => {}
        }
        self.read_to = if is_start { span.start } else { span.end };
    }

    fn code_block(&mut self, kind: &CodeBlockKind, span: Range<usize>) {
        if matches!(kind, CodeBlockKind::Fenced(info) if info.is_empty()) && self.quote_depth == 0 {
            self.layout
                .bare_fences
                .push(span.start..span.start + "```".len());
        }
        self.found.push((span, RegionKind::Code));
    }

    /// CommonMark lets a quote run on without its mark, but people answer a quote on the next line.
    fn quote(&mut self, span: Range<usize>) {
        self.quote_depth += 1;
        if self.quote_depth == 1 {
            let marked = lines(&self.text[span.clone()]).filter(|(_, line)| is_quotation(line));
            let marked = marked.map(|(at, line)| span.start + at..span.start + at + line.len());
            self.layout.quotes.extend(marked);
        }
    }

    /// Tags and comments are hidden. The text between them is prose, unless it is code.
    fn html(&mut self, span: Range<usize>) {
        let mut at = span.start;
        while let Some(start) = self.text[at..span.end].find('<').map(|start| at + start) {
            let rest = &self.text[start..span.end];
            let closer = if rest.starts_with("<!--") { "-->" } else { ">" };
            at = rest
                .find(closer)
                .map_or(span.end, |end| start + end + closer.len());
            self.found.push((start..at, RegionKind::Hidden));
            let name = rest[1..]
                .trim_start_matches('/')
                .split([' ', '>', '\n'])
                .next();
            if !name.is_some_and(|name| CODE_ELEMENTS.contains(&name)) {
                continue;
            } else if rest.starts_with("</") {
                self.found.extend(
                    self.code_from
                        .take()
                        .map(|from| (from..start, RegionKind::Code)),
                );
            } else {
                self.code_from.get_or_insert(at);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::text::document::Document;
    use crate::text::document::MASK;
    use crate::text::markup::Markup;

    #[test]
    fn only_prose_is_left() {
        for (text, expected) in [
            (
                "see [the guide](docs/a—b.md \"t!\") now",
                "see [the guide] now",
            ),
            ("see [`a`][ref]\n\n[ref]: https://x.org/a_(b)!c", "see []"),
            (
                "at https://x.org/a_(b)—c?d[0]=1 (or https://x.org)",
                "at (or )",
            ),
            ("a <!-- b\nc --> d\n\n<!--\n\ne\n\n-->\nf", "a d f"),
            (
                "- item\n\n    more of it\n\ntext\n\n    code",
                "- item more of it text",
            ),
            (
                "1. step\n\n   ```\n   code\n   ```\n\n   after",
                "1. step after",
            ),
            ("> theirs\nmine", "mine"),
            (
                "<details><summary>Logs</summary>\n<pre>a!</pre>\n</details>",
                "Logs",
            ),
            ("an <code>a!</code> and ``b ` c`` end", "an and end"),
        ] {
            let prose = Document::marked_up(text, Markup::Markdown)
                .prose()
                .replace(MASK, "");
            assert_eq!(
                prose.split_whitespace().collect::<Vec<_>>().join(" "),
                expected,
                "{text:?}"
            );
        }
    }

    #[test]
    fn headings_keep_their_place() {
        let text = "Title\n===\n\n```\n# code\n```\n\n> # theirs\n\n## Next `x` ##\n";
        let document = Document::marked_up(text, Markup::Markdown);
        let titles: Vec<_> = document
            .headings()
            .iter()
            .map(|h| &text[h.title.clone()])
            .collect();
        assert_eq!(titles, ["Title", "Next `x`"]);
    }
}
