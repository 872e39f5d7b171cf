//! Cuts a rule, as people write it in a file, into sentences without their markup.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::readers::checks::opens_with_commit_type;
use crate::text::{Document, Joint};

/// Longer words before a list are a rule of their own, and no label for its items.
const LABEL_BYTES: usize = 60;

static LINK: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"\[([^\]\n]*)\]\([^)\s]*\)").ok());

#[derive(Debug, Default, PartialEq)]
pub(super) struct RuleSentence {
    pub text: String,
    /// The list that it announces with a colon.
    pub items: Vec<String>,
    /// The block of code that follows it.
    pub template: String,
}

/// Three words or more between slashes, which would otherwise be taken for a path.
static SLASHED: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?:^|\s)[a-z]+(?:/[a-z]+){2,}(?:[\s,.]|$)").ok());

fn without_markup(line: &str) -> String {
    let line = line
        .contains("](")
        .then(|| LINK.as_ref())
        .flatten()
        .map_or(line.into(), |link| link.replace_all(line, "$1"));
    let pieces = line.split('`').enumerate().map(|(index, piece)| {
        // Two stars that stand alone are what the rule is about.
        let is_emphasis = index % 2 == 0 && piece.contains("**") && !piece.contains(['"', '\''])
            || piece.matches("**").count() > 1;
        if is_emphasis && piece.contains(char::is_alphabetic) && line.matches("**").count() > 1 {
            piece.replace("**", "")
        } else {
            piece.to_owned()
        }
    });
    let line = pieces.collect::<Vec<_>>().join("`");
    match (line.matches('/').count() > 1)
        .then(|| SLASHED.as_ref())
        .flatten()
    {
        Some(slashed) => slashed
            .replace_all(&line, |list: &Captures| list[0].replace('/', " / "))
            .into_owned(),
        None => line,
    }
}

fn item_text(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[&str] = if rest == line {
        &["- ", "* ", "+ ", "• "]
    } else {
        &[". ", ") "]
    };
    marks.iter().find_map(|mark| rest.strip_prefix(mark))
}

pub(super) fn sentences(rule: &str) -> Vec<RuleSentence> {
    let (mut blocks, mut in_fence, mut is_open) = (Vec::<RuleSentence>::new(), false, false);
    for line in rule.lines().map(str::trim) {
        let is_fence = line.starts_with("```") && line.matches("```").count() == 1;
        in_fence ^= is_fence;
        let text = without_markup(item_text(line).unwrap_or(line));
        match blocks.last_mut() {
            Some(last) if in_fence && !is_fence => last.template.extend([line, "\n"]),
            _ if is_fence || line.is_empty() => {}
            // A part of a template, such as "[optional body]".
            Some(_) if line.starts_with('[') && line.ends_with(']') => {}
            // A list of types belongs to the line above it, colon or not.
            Some(last)
                if item_text(line).is_some()
                    && (last.text.ends_with(':')
                        || !last.items.is_empty()
                        || (opens_with_commit_type(&text)
                            && (text.starts_with('`')
                                || text.split(' ').nth(1).is_none_or(|next| next.len() == 1)
                                || text.contains(':')))) =>
            {
                last.items.push(text)
            }
            Some(last)
                if item_text(line).is_none()
                    && (is_open || last.text.ends_with(':'))
                    && last.template.is_empty()
                    && !line.starts_with(['✅', '❌']) =>
            {
                last.items
                    .last_mut()
                    .unwrap_or(&mut last.text)
                    .extend([" ", &text]);
            }
            _ => blocks.push(RuleSentence {
                text,
                ..RuleSentence::default()
            }),
        }
        is_open = !line.is_empty() && !is_fence;
    }
    let items: Vec<_> = blocks.iter().flat_map(items_as_sentences).collect();
    blocks.into_iter().chain(items).flat_map(split).collect()
}

/// Each item of a list, after the words that announce it, which may turn it round: "Never:".
fn items_as_sentences(block: &RuleSentence) -> Vec<RuleSentence> {
    let label = block
        .text
        .rsplit(". ")
        .next()
        .filter(|label| label.ends_with(':') && label.len() <= LABEL_BYTES);
    let are_types = block.items.iter().any(|item| opens_with_commit_type(item));
    let sentence = |(label, item): (&str, &String)| RuleSentence {
        // The arrow of "Before → After:" is no part of a rule.
        text: if label.contains('→') {
            item.clone()
        } else {
            format!("{label} {item}")
        },
        ..RuleSentence::default()
    };
    let items = block
        .items
        .iter()
        .filter_map(|item| Some((label.filter(|_| !are_types)?, item)));
    items.map(sentence).collect()
}

/// At each full stop outside quotation marks and brackets. The list and the template go with the last.
fn split(block: RuleSentence) -> Vec<RuleSentence> {
    let document = Document::new(&block.text);
    let (quotations, tokens) = (document.quotations(), &document.tokens);
    let (mut all, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, pair) in tokens.windows(2).enumerate() {
        let (token, before) = (&pair[0], &tokens[index.saturating_sub(1)]);
        depth += i32::from(token.is_mark("(")) - i32::from(token.is_mark(")"));
        let is_abbreviation = before.folded.contains('.')
            || matches!(
                before.folded.as_str(),
                "etc" | "ex" | "vs" | "cf" | "max" | "min"
            );
        let is_stop = (token.is_mark(".!?") && token.joint != Joint::Space && !is_abbreviation)
            || (token.is_mark(";") && index > 1);
        // A quotation that ends a sentence often holds its full stop.
        let closes_quotation = quotations.iter().any(|quoted| quoted.end == index + 1)
            && before.is_mark(".…")
            && document.source(&pair[1]).starts_with(char::is_uppercase)
            && document.source(&pair[1]).contains(char::is_lowercase);
        let is_quoted = quotations.iter().any(|quoted| quoted.contains(&index));
        if ((is_stop && !is_quoted) || closes_quotation)
            && depth <= 0
            && pair[1].joint == Joint::Space
        {
            let end = if closes_quotation {
                token.span.end
            } else {
                token.span.start
            };
            all.push(RuleSentence {
                text: block.text[start..end].to_owned(),
                ..RuleSentence::default()
            });
            start = pair[1].span.start;
        }
    }
    all.push(RuleSentence {
        text: block.text[start..].to_owned(),
        items: block.items.clone(),
        template: block.template.clone(),
    });
    all
}
