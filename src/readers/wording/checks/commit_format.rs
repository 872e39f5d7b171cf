//! The form of a subject: its types, its scopes, or a template of the team's own.

use std::sync::LazyLock;

use regex::Regex;

use super::read_check::{ReadCheck, held};
use crate::model::{Act, Check};
use crate::readers::checks::{is_commit_type, opens_with_commit_type};
use crate::readers::clauses::{ClauseCue, Stance};
use crate::readers::meaning::acts_named;
use crate::readers::wording::cues::WordingCue as Cue;
use crate::readers::wording::order::Force;
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::styles::StyleCue;
use crate::text::{Kind, Token};

pub(super) type Compiled = LazyLock<Option<Regex>>;

/// `type(scope): summary`, with or without brackets around its parts.
static CONVENTIONAL: Compiled = LazyLock::new(|| {
    Regex::new(r"(?im)(?:^|[`\s])[<{]?(?:type|tipo|typ)[>}]?(?:[\[(][^\n:]*[\])])?!?: \S").ok()
});
/// `<emoji> <type>`, `[ticket] type`.
static LED_TYPE: Compiled =
    LazyLock::new(|| Regex::new(r"(?i)(?:[>}\]]|moji) ?[<{]?(?:type|tipo|typ)\b").ok());
/// `type: description`, which needs its second word to be told from a field in code.
static TYPED_SUBJECT: Compiled = LazyLock::new(|| {
    Regex::new(r"(?i)\b(?:type|tipo|typ): (?:short |brief )?(?:descri|subject|summary|message|sujet|résumé|beschreibung)").ok()
});
/// A template with a prefix of another kind: `<package>: <summary>`, `[area] summary`.
static PREFIXED_SUBJECT: Compiled = LazyLock::new(|| {
    let summary =
        r"[<\[{]?(?:\w+ ){0,2}(?i:descri|subject|summary|message|sujet|résumé|titre|title)";
    Regex::new(&format!(
        r"(?m)(?:^|[`\x22]|: )\s*(\[[^\]\n]+\] ?:? |[<{{]?[\w ,/-]{{2,30}}[>}}]? ?: ){summary}"
    ))
    .ok()
});

pub(super) fn captured<'a>(pattern: &'a Compiled, text: &'a str) -> impl Iterator<Item = &'a str> {
    let found = pattern
        .iter()
        .flat_map(move |pattern| pattern.captures_iter(text));
    found.filter_map(|found| Some(found.iter().flatten().last()?.as_str().trim()))
}

pub(super) fn checks(sentence: &Sentence) -> Vec<ReadCheck> {
    let scopes_from = sentence
        .styles
        .iter()
        .find(|(_, cue)| *cue == StyleCue::CommitScope);
    let tokens = &sentence.document.tokens;
    let (before, after) = tokens.split_at(scopes_from.map_or(tokens.len(), |(at, _)| at.start));
    [
        types(sentence, before, after.is_empty()),
        scopes(sentence, after),
        template(sentence),
    ]
    .concat()
}

fn template(sentence: &Sentence) -> Vec<ReadCheck> {
    let whole = sentence.with_template();
    if sentence.is_ban() || !whole.contains([':', '[']) {
        return Vec::new();
    }
    let has_brackets = |found: &str| found.contains(['(', '<', '[', '{']);
    if captured(&CONVENTIONAL, &whole).any(has_brackets)
        || captured(&TYPED_SUBJECT, &whole).next().is_some()
    {
        // The convention has nothing before the type.
        let has_lead = captured(&LED_TYPE, &whole).next().is_some();
        return held(
            sentence.force(),
            [if has_lead {
                led_type()
            } else {
                Check::ConventionalCommit
            }],
        );
    }
    let is_about_subjects = sentence.has(&Cue::Subject)
        || sentence.has_style(&StyleCue::CommitType)
        || acts_named(&sentence.document).contains(&Act::CommitMessage);
    let marked: Vec<_> = sentence
        .orders
        .iter()
        .flat_map(|order| order.wordings())
        .collect();
    let samples = format!("{}\n{}", marked.join("\n"), sentence.source.template);
    let after_colon = sentence
        .source
        .text
        .split_once(": ")
        .map(|(_, rest)| rest)
        .filter(|rest| rest.starts_with(['<', '[']));
    let prefix = captured(&PREFIXED_SUBJECT, &samples)
        .next()
        .or_else(|| captured(&PREFIXED_SUBJECT, after_colon?).next());
    let (source, words) = match prefix.filter(|_| is_about_subjects) {
        // Brackets before a colon only mark a blank to fill in.
        Some(prefix) if prefix.ends_with(':') => (r"^[^:]{1,60}: \S", "a prefix and a colon"),
        Some(_) => (r"^\[[^\]]+\]", "a prefix in square brackets"),
        None => return Vec::new(),
    };
    held(
        sentence.force().min(Force::Soft),
        [Check::RequireSubjectPattern(source.into()).standing_for(words)],
    )
}

fn bare(word: &str) -> &str {
    let word = word.split(['(', ':']).next().unwrap_or_default();
    word.trim_matches(|c: char| !c.is_alphanumeric())
}

fn is_one_word(word: &&str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// The words between backticks among these tokens.
fn in_backticks<'a>(sentence: &'a Sentence, tokens: &'a [Token]) -> Vec<&'a str> {
    let code = tokens.iter().filter(|token| token.kind == Kind::Code);
    let written = code.map(|token| sentence.document.source(token).trim_matches('`'));
    written
        .filter(|word| !word.trim_end().contains(' '))
        .map(bare)
        .collect()
}

/// A list after a colon, if every item of it is one plain word.
fn after_colon(text: &str) -> Vec<&str> {
    let list = text
        .split_once(": ")
        .into_iter()
        .flat_map(|(_, list)| list.split([',', '|', '/']));
    let words: Vec<_> = list.map(|word| word.trim_matches([' ', '.'])).collect();
    if words.len() > 2 && words.iter().all(is_one_word) {
        words
    } else {
        Vec::new()
    }
}

/// The first word of each item of the list below the sentence.
fn item_leads<'a>(sentence: &'a Sentence) -> impl Iterator<Item = &'a str> {
    let lead = |item: &'a String| {
        item.split_whitespace()
            .find(|word| word.contains(char::is_alphabetic))
    };
    sentence.source.items.iter().filter_map(lead).map(bare)
}

/// Whether a list names all that is allowed, and not just examples.
fn is_closed(sentence: &Sentence) -> bool {
    !sentence.has_style(&StyleCue::OpenList)
        && !sentence.says(ClauseCue::Hedge)
        && !sentence.has(&Cue::Softener)
}

fn types(sentence: &Sentence, tokens: &[Token], owns_items: bool) -> Vec<ReadCheck> {
    let document = &sentence.document;
    let mut listed = after_colon(&document.text[..document.span(0..tokens.len()).end]);
    if listed.is_empty() {
        listed = in_backticks(sentence, tokens);
    }
    if listed.len() < 2 {
        let words = tokens
            .iter()
            .flat_map(|token| document.source(token).split(['/', '|', ',', ' ']));
        listed = words
            .map(bare)
            .filter(|word| is_commit_type(word))
            .collect();
    }
    listed.extend(item_leads(sentence).filter(|_| owns_items));
    listed.retain(is_one_word);
    listed.dedup();
    let known = listed.iter().filter(|word| is_commit_type(word)).count();
    let is_named = sentence.has_style(&StyleCue::CommitType);
    if sentence.is_ban() {
        let is_prefix = |first: &&str| is_named || document.text.contains(&format!("{first}:"));
        let pattern = format!(r"(?i)\A\s*(?:{})(?:\([^)]*\))?!?: ", listed.join("|"));
        let check = Check::ForbidPattern(pattern.into())
            .standing_for(&format!("commit type {}", listed.join(", ")));
        let are_types = known == listed.len() && listed.first().is_some_and(is_prefix);
        return held(sentence.force(), are_types.then_some(check));
    }
    let has_both = listed.contains(&"feat") && listed.contains(&"fix");
    if listed.len() < 3 || !((has_both && known * 2 > listed.len()) || (is_named && known >= 3)) {
        // An example of a subject shows the format too: `feat(api): add a cache`.
        let is_shown = sentence
            .source
            .template
            .lines()
            .any(|line| line.contains(": ") && opens_with_commit_type(line));
        let is_format =
            sentence.has_style(&StyleCue::Format) || sentence.has_style(&StyleCue::Must);
        return held(
            sentence.force(),
            (is_shown && is_format).then_some(Check::ConventionalCommit),
        );
    }
    let is_gloss = !is_named
        && sentence.orders.iter().any(|order| order.is_bracketed)
        && !sentence.has(&Cue::AtMost);
    let check = Check::CommitTypes(listed.iter().map(ToString::to_string).collect());
    if is_closed(sentence) && !is_gloss {
        held(Force::Firm, [check])
    } else {
        // Any other of the usual types will do, and one of the team's own may.
        [
            held(sentence.force().max(Force::Soft), [any_type()]),
            held(
                Force::Soft,
                (known == listed.len()).then_some(Check::ConventionalCommit),
            ),
        ]
        .concat()
    }
}

/// What a list of types asks for where it is not the whole list.
pub(crate) fn any_type() -> Check {
    Check::RequireSubjectPattern(r"^\S*? ?[a-z]+(?:\([^)]+\))?!? ?: \S".into())
        .standing_for("a type and a colon")
}

/// What a template asks for that has something before the type.
pub(crate) fn led_type() -> Check {
    Check::RequireSubjectPattern(r"^(?:\S+ ?)?\b[a-z]+(?:\([^)]+\))?!? ?: \S".into())
        .standing_for("a type and a colon")
}

fn scopes(sentence: &Sentence, tokens: &[Token]) -> Vec<ReadCheck> {
    let Some(first) = tokens.first().filter(|_| is_closed(sentence)) else {
        return Vec::new();
    };
    let mut scopes = in_backticks(sentence, tokens);
    scopes.extend(item_leads(sentence));
    // Without backticks, only a bare list straight after a colon is surely one of scopes.
    if tokens.iter().take(3).any(|token| token.is_mark(":")) {
        scopes.extend(after_colon(&sentence.document.text[first.span.start..]));
    }
    scopes.retain(is_one_word);
    if sentence.is_ban()
        || sentence
            .orders
            .iter()
            .any(|order| order.bans() && !order.is_bracketed)
    {
        let pattern = format!(r"\A\w+\((?:{})\)!?: ", scopes.join("|"));
        let check = Check::ForbidPattern(pattern.into())
            .standing_for(&format!("commit scope {}", scopes.join(", ")));
        let is_plain = sentence
            .orders
            .iter()
            .all(|order| order.stance != Some(Stance::Want));
        return held(
            sentence.force(),
            (is_plain && !scopes.is_empty()).then_some(check),
        );
    }
    let check = Check::CommitScopes(scopes.iter().map(ToString::to_string).collect());
    held(Force::Firm, (scopes.len() >= 3).then_some(check))
}
