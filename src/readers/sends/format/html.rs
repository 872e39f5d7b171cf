//! HTML as its reader will see it, written as Markdown.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Every line repeats its quote marks, so unbounded nesting would make the output quadratic.
const MAX_QUOTE_MARKS: usize = 4;

const TELLTALE_TAGS: [&str; 11] = [
    "</p>",
    "</div>",
    "</li>",
    "</b>",
    "</strong>",
    "</a>",
    "</span>",
    "</td>",
    "</h1>",
    "</h2>",
    "</html>",
];

/// For fields that take either. Markdown that merely talks about tags, in backticks, is left alone.
pub(crate) fn to_text_if_tagged(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let mut outside_code = lower.split('`').step_by(2);
    if outside_code.any(|piece| TELLTALE_TAGS.iter().any(|tag| piece.contains(tag))) {
        html_to_text(text)
    } else {
        text.to_owned()
    }
}

pub(crate) fn html_to_text(html: &str) -> String {
    let mut emitter = DefaultEmitter::<()>::default();
    // Without this, a `<` inside a script or a style sheet would open a tag.
    emitter.naively_switch_states(true);
    let mut writer = Writer::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                writer.tag(&name, true);
                if tag.self_closing {
                    writer.tag(&name, false);
                }
            }
            Token::EndTag(tag) => writer.tag(&String::from_utf8_lossy(&tag.name), false),
            Token::String(text) => writer.text(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    writer.out
}

/// Breaks, spaces and opening marks wait for the next visible character, so empty elements leave no trace.
#[derive(Default)]
struct Writer {
    out: String,
    pending_breaks: usize,
    pending_space: bool,
    pending_line_start: String,
    pending_marks: String,
    /// An item's text stays beside its bullet even when wrapped in a paragraph.
    at_item_start: bool,
    /// For each open list, whether it is numbered.
    lists: Vec<bool>,
    hidden: usize,
    preformatted: usize,
    quotes: usize,
    bold: usize,
    code: usize,
}

/// Counts an element in or out, and says whether it was the outermost of its kind.
fn nest(depth: &mut usize, opens: bool) -> bool {
    let before = *depth;
    *depth = if opens {
        before + 1
    } else {
        before.saturating_sub(1)
    };
    (before == 0) != (*depth == 0)
}

impl Writer {
    fn tag(&mut self, name: &str, opens: bool) {
        match name {
            "style" | "script" | "title" | "ac:parameter" | "ac:plain-text-body" => {
                nest(&mut self.hidden, opens);
            }
            "b" | "strong" => {
                let outermost = nest(&mut self.bold, opens);
                self.mark("**", opens, outermost);
            }
            "code" | "tt" | "kbd" => {
                let outermost = nest(&mut self.code, opens);
                self.mark("`", opens, outermost);
            }
            "pre" => self.fence(opens),
            "blockquote" => {
                nest(&mut self.quotes, opens);
                self.break_lines(2);
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                let level = name[1..].parse().unwrap_or(1);
                self.break_lines(2);
                self.start_line(&format!("{} ", "#".repeat(level)), opens);
            }
            "li" => {
                self.break_lines(1);
                self.start_line(
                    if self.lists.last() == Some(&true) {
                        "1. "
                    } else {
                        "- "
                    },
                    opens,
                );
                self.at_item_start = opens;
            }
            "br" if opens => self.pending_breaks = (self.pending_breaks + 1).min(2),
            "ul" | "ol" => {
                if opens {
                    self.lists.push(name == "ol")
                } else {
                    _ = self.lists.pop()
                }
                self.break_lines(2);
            }
            "p" | "table" | "hr" => self.break_lines(2),
            "div" | "tr" | "dt" | "dd" | "section" | "article" | "header" | "footer" => {
                self.break_lines(1)
            }
            "td" | "th" => self.pending_space = true,
            _ => {}
        }
    }

    fn break_lines(&mut self, count: usize) {
        if !self.at_item_start {
            self.pending_breaks = self.pending_breaks.max(count);
        }
    }

    fn start_line(&mut self, start: &str, opens: bool) {
        self.pending_line_start.clear();
        if opens {
            self.pending_line_start.push_str(start);
        }
    }

    fn mark(&mut self, mark: &str, opens: bool, outermost: bool) {
        if !outermost || self.preformatted > 0 {
            return;
        }
        if opens {
            self.pending_marks.push_str(mark);
        } else if self.pending_marks.ends_with(mark) {
            self.pending_marks
                .truncate(self.pending_marks.len() - mark.len());
        } else {
            self.out.push_str(mark);
        }
    }

    fn fence(&mut self, opens: bool) {
        if nest(&mut self.preformatted, opens) {
            self.break_lines(if opens { 2 } else { 1 });
            self.flush();
            self.out.push_str("```");
            self.break_lines(if opens { 1 } else { 2 });
        }
    }

    fn text(&mut self, text: &str) {
        if self.hidden > 0 {
            return;
        }
        for character in text.chars() {
            if self.preformatted > 0 && character == '\n' {
                self.pending_breaks += 1;
            } else if self.preformatted == 0 && character.is_ascii_whitespace() {
                // ASCII only: French punctuation is checked for its no-break spaces.
                self.pending_space = true;
            } else {
                self.flush();
                self.out.push(character);
            }
        }
    }

    fn flush(&mut self) {
        let is_first = self.out.is_empty();
        if is_first || self.pending_breaks > 0 {
            if !is_first {
                self.out.push_str(&"\n".repeat(self.pending_breaks));
            }
            self.out
                .push_str(&"> ".repeat(self.quotes.min(MAX_QUOTE_MARKS)));
        } else if self.pending_space {
            self.out.push(' ');
        }
        self.out
            .push_str(&std::mem::take(&mut self.pending_line_start));
        self.out.push_str(&std::mem::take(&mut self.pending_marks));
        self.pending_breaks = 0;
        self.pending_space = false;
        self.at_item_start = false;
    }
}
