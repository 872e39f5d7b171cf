//! The one tokeniser. It makes a single pass, so its time is linear whatever the input.

use std::ops::Range;

use compact_str::CompactString;
use unicode_normalization::char::is_combining_mark;

use super::fold::{fold_word_into, is_apostrophe, is_unspaced};
use super::markup::{Layout, RegionKind};
use super::token::{Joint, Kind, Token};

/// Their semicolon is no punctuation.
const ESCAPES: [&str; 5] = ["&amp;", "&lt;", "&gt;", "&quot;", "&nbsp;"];

pub(super) fn tokenise(text: &str, layout: &Layout) -> Vec<Token> {
    let mut scanner = Scanner {
        text,
        tokens: Vec::with_capacity(text.len() / 5),
        joint: Joint::Space,
        quoted: false,
    };
    let (mut regions, mut quotes) = (
        layout.regions.iter().peekable(),
        layout.quotes.iter().peekable(),
    );
    let mut start = 0;
    for whole in text.split_inclusive('\n') {
        let end = start + whole.trim_end_matches(['\n', '\r']).len();
        scanner.quoted = quotes.next_if(|quote| quote.start < end).is_some();
        let mut at = start;
        while let Some(region) = regions.peek().filter(|region| region.span.start <= end) {
            let masked = region.span.start.max(at)..region.span.end.clamp(at, end);
            scanner.prose(at..masked.start);
            at = masked.end;
            scanner.push(
                masked,
                if region.kind == RegionKind::Target {
                    Kind::Url
                } else {
                    Kind::Code
                },
            );
            if regions
                .next_if(|region| region.span.end <= start + whole.len())
                .is_none()
            {
                break;
            }
        }
        scanner.prose(at..end);
        scanner.push(end..start + whole.len(), Kind::LineBreak);
        scanner.joint = Joint::Space;
        start += whole.len();
    }
    scanner.tokens
}

/// A bracket belongs to a URL only if it opens there too.
fn url_length(text: &str) -> usize {
    let mut depth = 0;
    let is_outside = |c: char| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        let is_plain = c.is_ascii_graphic() && !"<>\"|`".contains(c);
        depth < 0 || !(is_letter(c) || "–—".contains(c) || is_plain)
    };
    text.find(is_outside).unwrap_or(text.len())
}

/// Most of any text is unaccented words that end at a space or a comma, and cannot be part of a
/// name or a path. Taking them at once halves the time that `voix lint` needs.
fn plain_word_length(text: &[u8]) -> Option<usize> {
    let length = text
        .iter()
        .position(|byte| !byte.is_ascii_alphabetic())
        .unwrap_or(text.len());
    (length > 0
        && matches!(
            text[length..],
            [] | [b' ' | b',', ..] | [b'.'] | [b'.', b' ', ..]
        ))
    .then_some(length)
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || (!c.is_ascii()
            && (c.is_alphanumeric() || is_accent(c))
            && !is_unspaced(c)
            && !is_apostrophe(c))
}

/// Variation selectors and keycaps count as combining marks, but belong to emoji.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && !matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}')
}

fn length_while(text: &str, keep: impl Fn(char) -> bool) -> usize {
    text.find(|c| !keep(c)).unwrap_or(text.len())
}

struct Scanner<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    joint: Joint,
    quoted: bool,
}

impl Scanner<'_> {
    fn push(&mut self, span: Range<usize>, kind: Kind) {
        if span.is_empty() {
            return;
        }
        let mut folded = CompactString::default();
        if !matches!(kind, Kind::Code | Kind::Url | Kind::Path | Kind::LineBreak) {
            fold_word_into(&self.text[span.clone()], &mut folded);
        }
        self.tokens.push(Token {
            span,
            kind,
            folded,
            joint: self.joint,
            quoted: self.quoted,
        });
        self.joint = Joint::Touching;
    }

    fn prose(&mut self, line: Range<usize>) {
        let mut at = line.start;
        while let Some(c) = self.text[at..line.end].chars().next() {
            let rest = &self.text[at..line.end];
            at += if c.is_whitespace() {
                self.joint = Joint::Space;
                c.len_utf8()
            } else if let Some(length) = plain_word_length(rest.as_bytes()) {
                self.take(at, length, Kind::Word)
            } else if let Some(entity) = ESCAPES
                .iter()
                .find(|entity| c == '&' && rest.starts_with(*entity))
            {
                self.take(at, entity.len(), Kind::Code)
            } else if is_letter(c) || "/.~@#$\\".contains(c) {
                self.run(at, rest)
            } else {
                self.single(at, rest, c)
            };
        }
    }

    fn take(&mut self, at: usize, length: usize, kind: Kind) -> usize {
        self.push(at..at + length, kind);
        length
    }

    /// A run of characters that may be one technical token, or else several words and marks.
    fn run(&mut self, at: usize, rest: &str) -> usize {
        let mut length = length_while(rest, |c| is_letter(c) || "_-./\\:@#~=$".contains(c));
        let is_url = rest[..length].contains("://")
            || rest.starts_with("www.")
            || rest.starts_with("mailto:");
        if is_url {
            length += url_length(&rest[length..]);
        }
        let core = rest[..length].trim_end_matches(|c| ".:-_=#~$,;!?'*–—".contains(c));
        let kind = if is_url {
            Some(Kind::Url)
        } else {
            technical_kind(core, &rest[length..])
        };
        let mut done = kind.map_or(0, |kind| self.take(at, core.len(), kind));
        while let Some(c) = rest[done..].chars().next().filter(|_| done < length) {
            let piece = &rest[done..];
            done += if c.is_ascii_digit() {
                self.take(at + done, number_length(piece), Kind::Number)
            } else if is_letter(c) {
                self.take(at + done, length_while(piece, is_letter), Kind::Word)
            } else {
                self.single(at + done, piece, c)
            };
        }
        done
    }

    /// A mark, a joint between two words, or one character of a script without spaces.
    fn single(&mut self, at: usize, rest: &str, c: char) -> usize {
        let length = c.len_utf8();
        if is_unspaced(c) {
            // Decomposed kana and Hangul spell one character with several code points.
            let tail = length_while(&rest[length..], |c| {
                is_accent(c) || matches!(c, '\u{1160}'..='\u{11ff}')
            });
            return self.take(at, length + tail, Kind::Word);
        }
        let between_words = self.joint == Joint::Touching
            && self.tokens.last().is_some_and(Token::is_word)
            && rest[length..].starts_with(is_letter);
        match c {
            '-' | '‐' | '‑' if between_words => self.joint = Joint::Hyphen,
            c if between_words && is_apostrophe(c) => self.joint = Joint::Apostrophe,
            _ => self.push(at..at + length, Kind::Mark),
        }
        length
    }
}

/// Digits, with the separators inside `1,200`, `3.2` and `14:30`.
fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    (0..bytes.len())
        .find(|&at| !(is_digit(at) || (b".,:".contains(&bytes[at]) && is_digit(at + 1))))
        .unwrap_or(bytes.len())
}

fn technical_kind(run: &str, after: &str) -> Option<Kind> {
    if !run.contains(char::is_alphabetic) {
        return None;
    }
    let slashes = run.matches('/').count();
    let dotted = run
        .split('.')
        .filter(|part| !part.is_empty())
        .nth(1)
        .is_some()
        && !run.contains("..");
    // "Alice/Marc/Léa" lists people, and "and/or" is prose.
    let is_list = run
        .split('/')
        .all(|part| part.starts_with(char::is_uppercase));
    let rooted = run.starts_with(['/', '~', '.']) || run.ends_with('/');
    if run.contains('\\') || (slashes > 0 && (rooted || dotted || (slashes > 1 && !is_list))) {
        Some(Kind::Path)
    } else if slashes == 0
        && (run.contains('@') || (run.starts_with('#') && !run.starts_with("##")))
    {
        Some(Kind::Handle)
    } else {
        let called =
            after.starts_with('(') && !after.starts_with("(s)") && !after.starts_with("(e)");
        (dotted || called || run.contains(['_', '=', '$']) || run.contains("::"))
            .then_some(Kind::Identifier)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn technical_text_is_told_from_words() {
        for (text, expected, kind) in [
            (
                "see https://a.test/x?y=1&z.",
                "https://a.test/x?y=1&z",
                Kind::Url,
            ),
            (
                "https://a.test/1914–1918— so",
                "https://a.test/1914–1918",
                Kind::Url,
            ),
            (
                "[doc](https://a.test/x) here",
                "https://a.test/x",
                Kind::Url,
            ),
            (
                "open ./seeds/jean-pierre.yml,",
                "./seeds/jean-pierre.yml",
                Kind::Path,
            ),
            (r"in C:\Users\sam now", r"C:\Users\sam", Kind::Path),
            ("rename alice_token", "alice_token", Kind::Identifier),
            ("ask @sam.k. later", "@sam.k", Kind::Handle),
            ("run ``a ` b`` now", "``a ` b``", Kind::Code),
            ("a <!-- Thanks! --> b", "<!-- Thanks! -->", Kind::Code),
            ("<pre>\na; b\n</pre>\nc", "a; b", Kind::Code),
            ("<pre>\na; b\n</pre>\nc", "c", Kind::Word),
            ("use a <code> tag\nthen", "then", Kind::Word),
            ("Tom &amp; Jerry", "&amp;", Kind::Code),
            ("Alice/Marc/Léa", "Marc", Kind::Word),
            (
                "l’avis d’He\u{301}le\u{300}ne",
                "He\u{301}le\u{300}ne",
                Kind::Word,
            ),
            ("with 田中さん", "田", Kind::Word),
            ("about 1,200 words", "1,200", Kind::Number),
            ("__Friday__", "Friday", Kind::Word),
        ] {
            let tokens = crate::text::document::Document::new(text).tokens;
            let found = tokens
                .iter()
                .find(|token| &text[token.span.clone()] == expected);
            assert_eq!(
                found.map(|token| token.kind),
                Some(kind),
                "{text}: {tokens:?}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn spans_are_ordered_and_on_character_boundaries(text in r"(\PC|[`~>\n\r '’./@_:,1-]|```|://){0,80}") {
            let mut end = 0;
            for token in crate::text::document::Document::new(&text).tokens {
                prop_assert!(end <= token.span.start && !token.span.is_empty());
                prop_assert!(text.get(token.span.clone()).is_some());
                end = token.span.end;
            }
        }
    }
}
