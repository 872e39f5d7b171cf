//! Reads the checks that a rule asks for, sentence by sentence.

use std::ops::Range;

use super::banned_words;
use super::clause::Join;
use super::clause::{Clause, Thing};
use super::clauses::{self, Parsed};
use super::cues::{CUES, FEATURES, WordingCue as Cue};
use super::literal::is_inflection;
use super::phrase::Stance;
use super::sentences::sentences;
use super::stated_limit::limit_check;
use super::styles::style_cues;
use super::styles::{STYLES, StyleCue};
use super::{formats, interpret, link, named, parse};
use crate::model::Condition;
use crate::model::{Check, Family, Language, limits};
use crate::readers::checks::Reach;
use crate::readers::meaning::find_conditions;
use crate::text::emoji;
use crate::text::{Document, Kind, fold};

/// A limit on characters up to this is a subject's, in a rule that is about subjects.
const LONGEST_SUBJECT: u32 = 100;
/// A limit on lines from this up is about a diff or a file.
const LINES_OF_CODE: u32 = 100;

pub(crate) fn read_checks(text: &str) -> Vec<Check> {
    let mut text = text.to_owned();
    waivers(&text)
        .into_iter()
        .rev()
        .for_each(|span| text.replace_range(span, ""));
    let sentences = sentences(&text);
    let documents: Vec<_> = sentences
        .iter()
        .map(|sentence| Document::new(&sentence.text))
        .collect();
    let mut parses: Vec<_> = documents.iter().map(clauses::parse).collect();
    apply_verdict(&documents, &mut parses);
    let plain: Vec<_> = documents
        .iter()
        .zip(&parses)
        .map(|(document, parsed)| plain_text(document, parsed))
        .collect();
    let mut checks = Vec::new();
    let mut languages: Vec<_> = parses.iter().flat_map(named::languages_asked).collect();
    for (at, ((sentence, document), parsed)) in
        sentences.iter().zip(&documents).zip(&parses).enumerate()
    {
        let mut own = [
            named::feature_checks(parsed),
            named::sample_checks(document, parsed),
            formats::checks(sentence, document, parsed),
            Vec::from_iter(limit_check(document, parsed)),
        ]
        .concat();
        // An earlier sentence may say that the list is only the main part of one.
        if parses[..at]
            .iter()
            .any(|earlier| earlier.has(&StyleCue::OpenList))
        {
            own.retain(|check| !matches!(check, Check::CommitTypes(_) | Check::CommitScopes(_)));
        }
        let quotes_are_examples = own.iter().any(|check| { is_about_form(check)
                || matches!(check, Check::NoPhrases(family) if *family != Family::AiTells && *family != Family::Filler && *family != Family::Hype)
        });
        let mut exact = if sentences.len() > 1 {
            read_exactly(&plain[at])
        } else {
            Vec::new()
        };
        if sentences.len() > 1 {
            // Required wording and its place are too often given in two sentences to be read from one.
            exact.retain(|check| check.reach() != Reach::Required);
        }
        if !quotes_are_examples {
            exact.extend(banned_words::quote_checks(parsed));
            exact.extend(banned_words::list_checks(sentence, parsed));
        }
        own.extend(exact);
        own.retain(|check| {
            !parses
                .iter()
                .enumerate()
                .any(|(other, parsed)| other != at && takes_back(parsed, check, other > at))
        });
        checks.extend(own);
    }
    let mut whole = read_exactly(&plain.join(". "));
    if checks.iter().any(is_about_form) {
        whole.retain(|check| {
            !matches!(
                check,
                Check::ForbidWord(_)
                    | Check::ForbidText(_)
                    | Check::RequireText(_)
                    | Check::RequirePattern(_)
                    | Check::NoHeadings
            )
        });
    }
    languages.dedup();
    // "In French, be as brief as in English" is for French, and asks for no language.
    let is_for_another = |asked: &Language| {
        let mut conditions = documents
            .iter()
            .flat_map(|document| find_conditions(document, &[]));
        conditions
            .any(|stated| matches!(&stated.condition, Condition::Language(other) if other != asked))
    };
    let is_alone = |asked: &Language| {
        !is_for_another(asked)
            && parses
                .iter()
                .flat_map(named::languages_named)
                .all(|named| named == asked)
    };
    checks.extend(languages.pop().filter(is_alone).map(Check::Language));
    let mut checks = [whole, checks].concat();
    checks.retain(|check| !flags_what_is_asked(check, &parses));
    // In "Slack's markup, not Markdown", the second half only explains the first.
    if checks.contains(&Check::NoRawMarkdown) {
        checks.retain(|check| {
            !matches!(
                check,
                Check::NoBold | Check::NoHeadings | Check::ForbidPattern(_)
            )
        });
    }
    tidied(checks)
}

/// "The ellipsis is `…`, not `...`" asks for the first, which no check may then flag.
fn flags_what_is_asked(check: &Check, parses: &[Parsed]) -> bool {
    let bans_a_mark = |parsed: &&Parsed| {
        parsed
            .clauses
            .iter()
            .any(|clause| clause.bans() && !clause.things.is_empty())
    };
    let wanted = parses
        .iter()
        .filter(bans_a_mark)
        .flat_map(|parsed| &parsed.clauses)
        .filter(|clause| clause.wants());
    let is_flagged = |thing: &Thing| matches!(thing, Thing::Code(mark) if check.is_broken_by(&Document::new(mark)));
    matches!(
        check,
        Check::ForbidPattern(_) | Check::ForbidWord(_) | Check::ForbidText(_)
    ) && wanted.flat_map(|clause| &clause.things).any(is_flagged)
}

fn waivers(text: &str) -> Vec<Range<usize>> {
    let document = Document::new(text);
    let cues = style_cues(&document.tokens)
        .into_iter()
        .filter(|(_, cue)| *cue == StyleCue::UnlessAsked);
    cues.map(|(tokens, _)| document.span(tokens)).collect()
}

/// "No emoji unless I ask". No check can tell whether the user asked, so it only warns.
pub(crate) fn gives_way_when_asked(text: &str) -> bool {
    !waivers(text).is_empty()
}

/// `"In conclusion", "to sum up". Cut them.` bans what its first sentence only names.
fn apply_verdict(documents: &[Document], parses: &mut [Parsed]) {
    let is_verdict = |(document, parsed): (&Document, &Parsed)| {
        let opens_it = |(tokens, cue): &(Range<usize>, StyleCue)| {
            tokens.start == 0 && *cue == StyleCue::Verdict
        };
        style_cues(&document.tokens).iter().any(opens_it)
            && parsed.clauses.iter().all(|clause| clause.things.is_empty())
    };
    let is_ruled_out = documents.iter().zip(&*parses).skip(1).any(is_verdict)
        || parses.first().is_some_and(lists_a_fault);
    if let Some(first) = parses
        .first_mut()
        .filter(|first| is_ruled_out && first.clauses.iter().all(|clause| clause.stance.is_none()))
    {
        first
            .clauses
            .iter_mut()
            .for_each(|clause| clause.stance = Some(Stance::Ban));
    }
}

/// `Buzzwords: "leverage", "seamless"`.
fn lists_a_fault(parsed: &Parsed) -> bool {
    let Some((label, rest)) = parsed.clauses.split_first() else {
        return false;
    };
    let is_family = |thing: &Thing| matches!(thing, Thing::Feature(feature) if matches!(feature.banned[..], [Check::NoPhrases(_)]));
    let quotes = rest
        .iter()
        .flat_map(|clause| &clause.things)
        .filter_map(Thing::quote);
    label.things.first().is_some_and(is_family)
        && label.unknown <= 1
        && rest
            .first()
            .is_some_and(|next| next.join == Join::Detail && next.unknown == 0)
        && quotes.count() >= 2
}

/// Whether the words that a rule quotes beside this check are names of parts, not wording.
fn is_about_form(check: &Check) -> bool {
    matches!(
        check,
        Check::ForbidSection(_) | Check::RequireSection(_) | Check::CommitTypes(_)
    )
}

/// The reading in which the lexicon accounts for every word of a phrase.
fn read_exactly(text: &str) -> Vec<Check> {
    let mut phrases = parse::phrases(&Document::new(text));
    link::resolve(&mut phrases);
    interpret::checks(&phrases)
}

/// A sentence as the exact reading takes it: without glosses in brackets, and with each named style
/// made an unknown word, so that no part of its name is taken for something else.
fn plain_text(document: &Document, parsed: &Parsed) -> String {
    let mut text = document.text.to_owned();
    let is_needed = |cue: &Cue| {
        matches!(
            cue,
            Cue::Exception
                | Cue::Condition
                | Cue::Allow
                | Cue::Hedge
                | Cue::Unit(_)
                | Cue::Scope
                | Cue::AtMost
                | Cue::Subject
        )
    };
    let asides = || parsed.clauses.iter().filter(|clause| clause.is_bracketed);
    let is_ban = parsed
        .clauses
        .first()
        .is_some_and(|clause| clause.bans() || clause.stance.is_none());
    let has_quotes =
        asides().any(|clause| clause.things.iter().any(|thing| thing.quote().is_some()));
    let is_gloss =
        !is_ban && !has_quotes && !asides().any(|clause| clause.cues.iter().any(is_needed));
    let is_name = |span: &&Range<usize>| {
        read_exactly(&format!("no {}", &document.text[(*span).clone()])).is_empty()
            || document.text[(*span).clone()].contains(' ')
    };
    for span in parsed.named.iter().filter(is_name).rev() {
        text.replace_range(span.clone(), "stylename");
    }
    if let Some((open, close)) = text
        .find(" (")
        .zip(text.rfind(')'))
        .filter(|(open, close)| is_gloss && open < close)
    {
        text.replace_range(open..=close, "");
    }
    text
}

/// Whether another sentence allows what a check bans, or makes an exception to all that came before.
fn takes_back(other: &Parsed, check: &Check, is_later: bool) -> bool {
    let things = || {
        other
            .clauses
            .iter()
            .flat_map(|clause| clause.things.iter().map(move |thing| (clause, thing)))
    };
    let is_about_it = |thing: &Thing| match thing {
        Thing::Feature(feature) => {
            feature.banned.contains(check) || feature.required.contains(check)
        }
        Thing::Quote(text) => {
            check
                .value()
                .is_some_and(|value| fold(&value) == fold(text))
                || (*check == Check::NoEmoji && emoji::is_emoji(text))
        }
        Thing::Code(_) | Thing::Language(_) => false,
    };
    let loosens = |clause: &Clause| {
        other.is_qualified
            || clause.stance == Some(Stance::Allow)
            || clause.has(&Cue::Hedge)
            || (clause.wants()
                && check.reach() == Reach::Ban
                && !clause.inherits
                && clause.stance.is_some()
                // "Use plain dashes instead" names what takes its place.
                && !other.says(&Cue::Instead))
    };
    let words: usize = other.clauses.iter().map(|clause| clause.unknown).sum();
    let opens_with_exception = other
        .clauses
        .first()
        .and_then(|clause| clause.cues.first())
        .is_some_and(|cue| matches!(cue, Cue::Exception | Cue::AtMost));
    let is_vague = things().next().is_none()
        && words <= 3
        && (other.says(&Cue::Exception)
            || other.says(&Cue::Allow)
            || (other.says(&Cue::Hedge) && words == 0));
    things().any(|(clause, thing)| is_about_it(thing) && loosens(clause))
        || (is_later && (opens_with_exception || is_vague))
}

/// Each check once, as the rule as a whole means it.
fn tidied(found: Vec<Check>) -> Vec<Check> {
    let is_about_subjects = found
        .iter()
        .any(|check| check.kind().about().is_for_commits && check.reach() == Reach::Subject);
    let has_types = found
        .iter()
        .any(|check| matches!(check, Check::CommitTypes(_)));
    let names_wording = found
        .iter()
        .any(|check| matches!(check, Check::ForbidWord(_)));
    let has_mood = found.contains(&Check::ImperativeSubject);
    let is_verb_form =
        |text: &str| Check::ImperativeSubject.is_broken_by(&Document::new(&format!("{text} x")));
    let mut checks: Vec<Check> = Vec::new();
    for check in found {
        let check = match check {
            Check::MaxChars(most) if is_about_subjects && most <= LONGEST_SUBJECT => {
                Check::MaxSubjectChars(most)
            }
            Check::Lowercase if is_about_subjects => Check::LowercaseSubject,
            Check::MaxLines(LINES_OF_CODE..) => continue,
            // "Write it as two words" says how a name is spelt.
            Check::MaxWords(..=2) if names_wording => continue,
            // In `imperative: "add", not "added"` the verbs are examples.
            Check::ForbidWord(banned)
                if has_mood
                    && is_verb_form(&banned.text)
                    && banned
                        .fix
                        .as_ref()
                        .is_none_or(|verb| is_inflection(&banned.text, verb)) =>
            {
                continue;
            }
            Check::ConventionalCommit if has_types => continue,
            other => other,
        };
        let is_same_wording = |known: &Check| match (known, &check) {
            (Check::ForbidWord(ours) | Check::ForbidText(ours), Check::ForbidWord(theirs)) => {
                fold(&ours.text) == fold(&theirs.text)
            }
            _ => false,
        };
        if !checks
            .iter()
            .any(|known| *known == check || is_same_wording(known))
        {
            checks.push(check);
        }
    }
    // Two values for one limit mean that each holds somewhere else.
    let is_disputed = |check: &Check| {
        checks
            .iter()
            .any(|other| other.kind() == check.kind() && check.is_replaced_by(other))
    };
    checks
        .iter()
        .filter(|check| !is_disputed(check))
        .take(limits::CHECKS)
        .cloned()
        .collect()
}

/// Loads the lexicons of wording and returns what is wrong with them.
pub(crate) fn faults() -> Vec<String> {
    [&CUES.faults[..], &FEATURES.faults, &STYLES.faults].concat()
}

/// Whether a rule quotes words or gives a number, as those that a check could hold usually do.
pub(crate) fn looks_mechanical(text: &str) -> bool {
    let document = Document::new(text);
    !document.quotations().is_empty()
        || document
            .tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Number | Kind::Code))
}
