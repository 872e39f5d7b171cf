//! Turns a statement into the checks that it leaves no doubt about.

use super::statement::{Entry, Statement, Thing, Wording};
use super::{Feature, Place, Unit};
use crate::draft::Check;

pub(super) fn checks(statement: &Statement) -> Vec<Check> {
    // "no emoji or bold in titles": what narrows the last entry may narrow them all.
    let is_narrowed = statement.entries.iter().any(|entry| entry.is_narrowed);
    let is_limit = statement.at_most || statement.beyond || statement.wraps;
    if (statement.allows && !is_limit) || is_narrowed {
        return Vec::new();
    }
    let mut checks = required_wording(statement).into_iter().collect::<Vec<_>>();
    for entry in &statement.entries {
        if !entry.unknown.is_empty() {
            checks.extend(bare_wording(statement, entry));
        } else if entry.number.is_some_and(|number| is_limit || number > 1 || entry.measure.is_some()) {
            checks.extend(limit(statement, entry));
        } else if entry.things.is_empty() {
            let is_sole =
                statement.entries.len() == 1 && !statement.bans && !statement.in_subject && statement.place.is_none();
            checks.extend(entry.language.clone().filter(|_| is_sole).map(Check::Language));
        } else if !statement.beyond && entry.language.is_none() {
            for (position, thing) in entry.things.iter().enumerate() {
                match thing {
                    Thing::Feature(feature) if entry.container.is_none() => {
                        checks.extend(feature_checks(statement, entry, feature))
                    }
                    Thing::Quote(text) if statement.bans && (position == 0 || statement.place.is_none()) => {
                        checks.extend(banned_wording(statement, entry, text));
                    }
                    _ => {}
                }
            }
        }
    }
    checks
}

fn feature_checks(statement: &Statement, entry: &Entry, feature: &Feature) -> Vec<Check> {
    if statement.place.is_some() && statement.place != feature.place {
        return Vec::new();
    }
    // In "no emoji, lower case" the ban does not run on to something that is usually asked for.
    let is_first = statement.entries.first().is_some_and(|first| std::ptr::eq(first, entry));
    let bans = statement.bans && (is_first || feature.required.is_empty());
    match (bans, statement.in_subject) {
        (true, false) => feature.banned.clone(),
        (true, true) => feature.banned_in_subject.clone(),
        (false, false) => feature.required.clone(),
        (false, true) => feature.required_in_subject.clone(),
    }
}

fn limit(statement: &Statement, entry: &Entry) -> Option<Check> {
    let is_ceiling =
        if statement.beyond { statement.bans } else { (statement.at_most || statement.wraps) && !statement.bans };
    let most = entry.number.filter(|most| is_ceiling && *most > 0 && statement.place.is_none())?;
    if let [Thing::Feature(feature)] = entry.things[..] {
        let kind =
            feature.limit.filter(|_| entry.container.is_none() && entry.measure.is_none() && !statement.in_subject)?;
        return Check::parse(kind, Some(&most.to_string())).ok();
    }
    match (entry.measure, entry.container) {
        _ if !entry.things.is_empty() => None,
        (Some(Unit::Characters), None | Some(Unit::Lines)) if statement.in_subject => {
            Some(Check::MaxSubjectChars(most))
        }
        _ if statement.in_subject => None,
        (None | Some(Unit::Characters), None | Some(Unit::Lines)) if statement.wraps => Some(Check::MaxLineChars(most)),
        (Some(Unit::Characters), Some(Unit::Lines)) => Some(Check::MaxLineChars(most)),
        (Some(Unit::Words), Some(Unit::Sentences)) => Some(Check::MaxSentenceWords(most)),
        (Some(Unit::Words), None) => Some(Check::MaxWords(most)),
        (Some(Unit::Sentences), None) => Some(Check::MaxSentences(most)),
        (Some(Unit::Characters), None) => Some(Check::MaxChars(most)),
        (Some(Unit::Lines), None) => Some(Check::MaxLines(most)),
        (Some(Unit::Paragraphs), None) => Some(Check::MaxParagraphs(most)),
        _ => None,
    }
}

fn bare_wording(statement: &Statement, entry: &Entry) -> Option<Check> {
    let most_words = match statement.wording {
        Wording::No => 0,
        Wording::Swapped => 1,
        Wording::Said => 2,
        Wording::Literal => 4,
    };
    let is_wording =
        statement.bans && entry.things.is_empty() && !entry.is_abstract && entry.unknown.len() <= most_words;
    banned_wording(statement, entry, &entry.unknown.join(" ")).filter(|_| is_wording)
}

/// Quoted wording with a blank to fill in ("Hi <name>") cannot be matched as it stands.
fn literal(text: &str) -> Option<&str> {
    let has_blank = text.contains(['<', '{'])
        || text.split_whitespace().any(|word| matches!(word.trim_end_matches(','), "X" | "Y") || word.starts_with('['));
    let words = text.trim_end_matches(['…', '.', ',', ' ']);
    (!has_blank && !text.is_empty()).then_some(if words.is_empty() { text } else { words })
}

/// A pattern for wording, in any case and apostrophe style.
fn pattern(text: &str) -> String {
    let boundary = |is_letter: bool| if is_letter { r"\b" } else { "" };
    let body = regex::escape(text).replace(['\'', '’'], "['’]").replace(' ', r"\s+");
    format!(
        "{}{body}{}",
        boundary(text.starts_with(char::is_alphanumeric)),
        boundary(text.ends_with(char::is_alphanumeric))
    )
}

fn banned_wording(statement: &Statement, entry: &Entry, text: &str) -> Option<Check> {
    let text = literal(text).filter(|_| !statement.in_subject)?;
    match (statement.place, entry.container) {
        (None, None | Some(Unit::Words)) => Some(Check::ForbidText(text.to_owned())),
        (Some(Place::Start), None) => Some(Check::ForbidPattern(format!(r"(?i)\A\s*{}", pattern(text)))),
        (Some(Place::Start), Some(Unit::Sentences)) => {
            Some(Check::ForbidPattern(format!(r"(?i)(?:\A|[.!?]\s+|\n\n){}", pattern(text))))
        }
        (Some(Place::End), None) => {
            Some(Check::ForbidPattern(format!(r"(?i){}[.!,]*\s*(?:\n[^\n]{{0,30}}\s*)?\z", pattern(text))))
        }
        _ => None,
    }
}

/// `end with "Thanks"`, or with any one of several quoted choices.
fn required_wording(statement: &Statement) -> Option<Check> {
    if statement.bans || statement.in_subject {
        return None;
    }
    let choice = |entry: &'_ Entry| match &entry.things[..] {
        [Thing::Quote(text)] if entry.unknown.is_empty() && entry.container.is_none() => {
            literal(text).map(str::to_owned)
        }
        _ => None,
    };
    let choices: Vec<String> = statement.entries.iter().map(choice).collect::<Option<_>>()?;
    let any = || choices.iter().map(|text| pattern(text)).collect::<Vec<_>>().join("|");
    match (statement.place, &choices[..]) {
        (Some(Place::Start), [text]) => Some(Check::StartsWith(text.clone())),
        (Some(Place::End), [text]) => Some(Check::EndsWith(text.clone())),
        (None, [text]) if statement.includes => Some(Check::RequireText(text.clone())),
        (Some(Place::Start), [_, ..]) => Some(Check::RequirePattern(format!(r"(?i)\A\W*(?:{})", any()))),
        (Some(Place::End), [_, ..]) => {
            Some(Check::RequirePattern(format!(r"(?i)(?:{})\W*(?:\n[^\n]{{0,30}}\s*)?\z", any())))
        }
        _ => None,
    }
}
