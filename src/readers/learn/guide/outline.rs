//! A Markdown or plain-text document as a run of titles and statements. Quotes are left out.

use std::mem::take;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use unicode_segmentation::UnicodeSegmentation;

use crate::readers::learn::cues::{LearnCue, lists};
use crate::readers::wording::read_rule;
use crate::text::one_line;

/// Ranks below the six of Markdown: a line in bold or capitals, then a line that ends in a colon.
const BOLD_TITLE: usize = 7;
pub(super) const LEAD_IN: usize = 8;
const TITLE_WORDS: usize = 6;
const LEAD_IN_WORDS: usize = 30;
/// A shorter line was ended on purpose, not wrapped.
const WRAPPED_BYTES: usize = 60;
/// A longer paragraph is more than one rule, however its sentences bear on each other.
const WHOLE_PARAGRAPH_BYTES: usize = 500;

#[derive(Debug, PartialEq)]
pub(super) enum Block {
    /// Governs what follows, up to the next title of the same rank or a lower number.
    Title {
        rank: usize,
        text: String,
    },
    /// Ends the titles of this rank and of higher numbers.
    End {
        rank: usize,
    },
    Statement {
        text: String,
        is_listed: bool,
    },
    /// A block of code, which may be the template that a title announces.
    Template(String),
    /// The cells of each row, the header first.
    Table(Vec<Vec<String>>),
}

#[derive(Default)]
struct Outline {
    blocks: Vec<Block>,
    text: String,
    /// Some of `text` is not bold.
    has_plain: bool,
    bold: usize,
    lists: usize,
    hidden: usize,
    rows: Vec<Vec<String>>,
}

pub(super) fn blocks(source: &str) -> Vec<Block> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut outline = Outline::default();

    // To Markdown, a bold line straight after a list item would be more of that item.
    let spaced: String = source
        .lines()
        .flat_map(|line| [if is_bold_line(line) { "\n" } else { "" }, line, "\n"])
        .collect();
    for event in Parser::new_ext(&spaced, options) {
        outline.read(event);
    }
    outline.blocks
}

fn is_bold_line(line: &str) -> bool {
    line.starts_with("**") && line.trim_end_matches([':', ' ']).ends_with("**")
}

impl Outline {
    fn read(&mut self, event: Event) {
        match event {
            Event::Start(Tag::BlockQuote(_) | Tag::MetadataBlock(_)) => {
                self.flush();
                self.hidden += 1;
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::MetadataBlock(_)) => {
                self.hidden = self.hidden.saturating_sub(1);
                self.end_lead_in();
            }
            _ if self.hidden > 0 => {}
            Event::Start(Tag::CodeBlock(_) | Tag::Table(_)) => self.flush(),
            Event::End(TagEnd::CodeBlock) => {
                self.blocks.push(Block::Template(take(&mut self.text)));
                self.end_lead_in();
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = one_line(&take(&mut self.text));
                self.rows
                    .last_mut()
                    .into_iter()
                    .for_each(|row| row.push(cell.clone()));
            }
            Event::End(TagEnd::Table) => {
                self.blocks.push(Block::Table(take(&mut self.rows)));
                self.end_lead_in();
            }
            Event::Start(Tag::List(_)) => {
                if self.lists > 0 && is_label(&self.text) {
                    self.text.push(':');
                }
                self.flush();
                self.lists += 1;
            }
            Event::End(TagEnd::List(_)) => {
                self.lists = self.lists.saturating_sub(1);
                self.end_lead_in();
            }
            Event::Start(Tag::Item) => self.end_lead_in(),
            Event::End(TagEnd::Item | TagEnd::Paragraph) => self.flush(),
            Event::End(TagEnd::Heading(level)) => {
                self.has_plain = false;
                self.blocks.push(Block::Title {
                    rank: level as usize,
                    text: one_line(&take(&mut self.text)),
                });
            }
            Event::Start(Tag::Strong) => self.bold += 1,
            Event::End(TagEnd::Strong) => self.bold = self.bold.saturating_sub(1),
            Event::Text(text) => {
                self.has_plain |= self.bold == 0 && text.contains(char::is_alphanumeric);
                self.text.push_str(&text);
            }
            Event::Code(code) => self.text.extend(["`", &*code, "`"]),
            // A blank to fill in, such as <name>, looks like a tag.
            Event::InlineHtml(html) if !html.starts_with("<!--") => self.text.push_str(&html),
            Event::Html(html) if html.starts_with("<type>") => self.text.push_str(&html),
            Event::End(TagEnd::HtmlBlock) => self.flush(),
            Event::SoftBreak | Event::HardBreak => self.text.push('\n'),
            _ => {}
        }
    }

    fn end_lead_in(&mut self) {
        if self.hidden == 0 {
            self.blocks.push(Block::End {
                rank: LEAD_IN + self.lists,
            });
        }
    }

    fn flush(&mut self) {
        let (text, is_bold) = (take(&mut self.text), !take(&mut self.has_plain));
        let lines = if self.lists > 0 {
            vec![one_line(&text)]
        } else {
            unwrapped(&text)
        };
        let is_one_per_line = lines.len() > 1;
        let mut has_statement = false;
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let words = line.split_whitespace().count();
            let is_capitals =
                line.contains(char::is_uppercase) && !line.contains(char::is_lowercase);
            let is_title = self.lists == 0 && words <= TITLE_WORDS && !line.ends_with(['.', '!']);
            let title = |rank: usize| Block::Title {
                rank,
                text: line.trim_end_matches([':', ' ']).to_owned(),
            };
            if is_title && (is_bold || is_capitals) {
                self.blocks.push(title(BOLD_TITLE));
            } else if line.ends_with(':') && words <= LEAD_IN_WORDS {
                self.blocks.push(title(LEAD_IN + self.lists));
                has_statement = false;
            } else {
                let item = line.trim_start_matches(['•', '◦', '–', ' ']);
                let is_listed = self.lists > 0 || is_one_per_line || item.len() < line.len();
                let parts = if self.lists > 0 {
                    vec![item]
                } else {
                    statements(item)
                };
                self.blocks
                    .extend(parts.into_iter().map(|part| Block::Statement {
                        text: part.to_owned(),
                        is_listed,
                    }));
                has_statement = true;
            }
        }
        if has_statement && self.lists == 0 {
            self.end_lead_in();
        }
    }
}

/// Whether an item that has items of its own only names them, as "Emails" does and "Be brief" does not.
fn is_label(item: &str) -> bool {
    let words: Vec<&str> = item.split_whitespace().collect();
    match words[..] {
        [_] => true,
        [first, _] | [first, _, _] => !lists(first, &LearnCue::Order) && !item.ends_with('.'),
        _ => false,
    }
}

/// The lines of a paragraph, joined where they were only wrapped: plain text often has one rule a line.
fn unwrapped(paragraph: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut previous = "";
    for line in paragraph.lines() {
        let is_open = !previous.ends_with(['.', '!', '?', ':']);
        let runs_on = previous.len() >= WRAPPED_BYTES
            || (line.starts_with(char::is_lowercase) && !previous.starts_with(char::is_lowercase));
        match lines.last_mut() {
            Some(last) if is_open && runs_on && !line.starts_with('•') => {
                last.extend([" ", line])
            }
            _ => lines.push(line.to_owned()),
        }
        previous = line;
    }
    lines.iter().map(|line| one_line(line)).collect()
}

/// The sentences of a paragraph, unless one bears on the checks of another: `"In short". Cut it.`
fn statements(paragraph: &str) -> Vec<&str> {
    let parts = sentences(paragraph);
    if parts.len() < 2 || paragraph.len() > WHOLE_PARAGRAPH_BYTES {
        return parts;
    }
    let (whole, apart) = (
        read_rule(paragraph),
        parts
            .iter()
            .flat_map(|part| read_rule(part))
            .collect::<Vec<_>>(),
    );
    let is_same = whole.iter().all(|read| apart.contains(read))
        && apart.iter().all(|read| whole.contains(read));
    if is_same { parts } else { vec![paragraph] }
}

/// A full stop between quotation marks or backticks ends nothing.
fn sentences(line: &str) -> Vec<&str> {
    let (mut found, mut start, mut marks) = (Vec::new(), 0, 0);
    for (at, piece) in line.split_sentence_bound_indices() {
        marks += piece.matches(['"', '“', '”', '«', '»', '`']).count();
        let end = at + piece.len();
        if (marks % 2 == 0 && piece.ends_with(' ')) || end == line.len() {
            found.push(line[start..end].trim());
            start = end;
        }
    }
    found
}
