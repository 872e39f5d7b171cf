//! What the checks of one rule mean beside each other.

use super::checks::{ReadCheck, any_type, is_inflection, led_type};
use super::cues::FEATURES;
use crate::model::{Check, ValueType, limits};
use crate::readers::checks::Reach;
use crate::text::{Document, fold};

/// A limit on characters up to this is a subject's, in a rule that is about subjects.
pub(crate) const LONGEST_SUBJECT: u32 = 100;
/// A limit on words up to this is a sentence's, in a rule that is about sentences.
const LONGEST_SENTENCE: u32 = 30;
/// A limit on lines from this up is about a diff or a file.
const LINES_OF_CODE: u32 = 100;

/// Each check once, as the rule as a whole means it.
pub(super) fn tidied(mut found: Vec<ReadCheck>) -> Vec<ReadCheck> {
    // "No Conventional Commits, so no `feat:`" names a type only to ban it.
    let bans = |read: &ReadCheck| {
        FEATURES.value.values().any(|feature| {
            feature.required == [Check::ConventionalCommit] && feature.banned.contains(&read.check)
        })
    };
    if found.iter().any(bans) {
        found.retain(|read| read.check != Check::ConventionalCommit);
    }
    let all: Vec<_> = found.iter().map(|read| read.check.clone()).collect();
    found.retain_mut(|read| {
        let meant = as_meant(read.check.clone(), &all);
        meant.map(|check| read.check = check).is_some()
    });
    // "Short sentences" stands for a number only where the rule gives none.
    let all = found.clone();
    found.retain(|read| {
        let is_stated = |other: &ReadCheck| {
            other.check.kind() == read.check.kind() && other.check != read.check
        };
        !(is_assumed(read) && all.iter().any(is_stated))
    });
    // A rule that names the same acts throughout is confined to them as a whole.
    let mut named = found
        .iter()
        .map(|read| &read.acts)
        .filter(|acts| !acts.is_empty());
    let is_split = named
        .next()
        .is_some_and(|first| named.any(|other| other != first));
    let mut kept: Vec<ReadCheck> = Vec::new();
    for mut read in found {
        if !is_split && !matches!(read.check, Check::Language(_)) {
            read.acts.clear();
        }
        match kept
            .iter_mut()
            .find(|known| is_same(&known.check, &read.check) && known.acts == read.acts)
        {
            Some(known) => known.is_firm |= read.is_firm,
            None => kept.push(read),
        }
    }
    if kept
        .iter()
        .any(|read| read.check == Check::ConventionalCommit && read.is_firm)
    {
        kept.retain(|read| read.check != any_type());
    }
    // Of two values for one limit the wider holds everywhere, unless the other only warns. Two of
    // any other check each hold somewhere else.
    let gives_way = |read: &ReadCheck, other: &ReadCheck| {
        let limit = |read: &ReadCheck| {
            read.check
                .value()
                .and_then(|value| value.parse::<u32>().ok())
        };
        let is_limit = read.check.kind().value_type() == ValueType::Number;
        let is_rival = other.check.kind() == read.check.kind()
            && other.acts == read.acts
            && read.check.is_replaced_by(&other.check);
        is_rival && (!is_limit || (limit(read) < limit(other) && (read.is_firm || !other.is_firm)))
    };
    let stands = |read: &&ReadCheck| !kept.iter().any(|other| gives_way(read, other));
    kept.iter()
        .filter(stands)
        .take(limits::CHECKS)
        .cloned()
        .collect()
}

fn is_assumed(read: &ReadCheck) -> bool {
    let mut vague = FEATURES.value.values().filter(|feature| feature.only_warns);
    let is_limit = read.check.kind().value_type() == ValueType::Number;
    is_limit && !read.is_firm && vague.any(|feature| feature.required.contains(&read.check))
}

fn is_same(ours: &Check, theirs: &Check) -> bool {
    match (ours, theirs) {
        (Check::ForbidWord(ours) | Check::ForbidText(ours), Check::ForbidWord(theirs)) => {
            fold(&ours.text) == fold(&theirs.text)
        }
        _ => ours == theirs,
    }
}

/// What a check means beside the others of its rule, if anything.
fn as_meant(check: Check, all: &[Check]) -> Option<Check> {
    let has = |test: fn(&Check) -> bool| all.iter().any(test);
    let is_about_subjects = has(|other| {
        matches!(other, Check::MaxSubjectChars(_))
            || (other.kind().about().is_for_commits && other.reach() == Reach::Subject)
    });
    let is_verb_form =
        |text: &str| Check::ImperativeSubject.is_broken_by(&Document::new(&format!("{text} x")));
    match check {
        Check::MaxChars(most) if is_about_subjects && most <= LONGEST_SUBJECT => {
            Some(Check::MaxSubjectChars(most))
        }
        // "Keep sentences short. Under 20 words."
        Check::MaxWords(most @ ..=LONGEST_SENTENCE)
            if has(|other| matches!(other, Check::MaxSentenceWords(_))) =>
        {
            Some(Check::MaxSentenceWords(most))
        }
        Check::Lowercase if is_about_subjects => Some(Check::LowercaseSubject),
        Check::MaxLines(LINES_OF_CODE..) => None,
        // "Write it as two words" says how a name is spelt.
        Check::MaxWords(..=2) if has(|other| matches!(other, Check::ForbidWord(_))) => None,
        // In `imperative: "add", not "added"` the verbs are examples.
        Check::ForbidWord(banned)
            if all.contains(&Check::ImperativeSubject)
                && is_verb_form(&banned.text)
                && banned
                    .fix
                    .as_ref()
                    .is_none_or(|verb| is_inflection(&banned.text, verb)) =>
        {
            None
        }
        Check::ConventionalCommit | Check::RequireSubjectPattern(_)
            if has(|other| matches!(other, Check::CommitTypes(_))) =>
        {
            None
        }
        Check::ConventionalCommit if all.contains(&led_type()) => None,
        // A template of the team's own says which convention is meant.
        Check::ConventionalCommit
            if has(
                |other| matches!(other, Check::RequireSubjectPattern(own) if own.source.starts_with(r"^\[")),
            ) =>
        {
            None
        }
        // In "Slack's markup, not Markdown", the second half only explains the first.
        Check::NoBold | Check::NoHeadings | Check::ForbidPattern(_)
            if all.contains(&Check::NoRawMarkdown) =>
        {
            None
        }
        other => Some(other),
    }
}
