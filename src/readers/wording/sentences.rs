//! Cuts a rule, as people write it in a file, into sentences without their markup.

use std::sync::LazyLock;

use regex::Regex;

use crate::readers::checks::is_commit_type;
use crate::text::{Document, Joint};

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

fn without_markup(line: &str) -> String {
    let line = LINK
        .as_ref()
        .filter(|_| line.contains("]("))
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
    pieces.collect::<Vec<_>>().join("`")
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

/// Such an item belongs to the line above it, colon or not: the list says what the types are.
fn names_commit_type(item: &str) -> bool {
    item.strip_prefix('`')
        .and_then(|rest| rest.split(['`', '(', ':']).next())
        .is_some_and(is_commit_type)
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
            Some(last)
                if item_text(line).is_some()
                    && (last.text.ends_with(':')
                        || !last.items.is_empty()
                        || names_commit_type(&text)) =>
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
    blocks.into_iter().flat_map(split).collect()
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
        if is_stop
            && depth <= 0
            && pair[1].joint == Joint::Space
            && !quotations.iter().any(|quoted| quoted.contains(&index))
        {
            all.push(RuleSentence {
                text: block.text[start..token.span.start].to_owned(),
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
