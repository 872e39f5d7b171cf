//! Puts together the checks of a rule's sentences, each of which may take back another's.

use super::checks::{ReadCheck, any_type, language_checks, sentence_checks};
use super::cues::{CUES, FEATURES, Feature, WordingCue as Cue};
use super::order::{Force, Order};
use super::sentence::Sentence;
use super::sentences::sentences;
use super::styles::{STYLES, StyleCue};
use super::together::tidied;
use super::word::Meaning;
use crate::model::{Check, CheckKind};
use crate::readers::checks::Reach;
use crate::readers::clauses::{ClauseCue, Source, Stance};
use crate::text::{Document, Kind, emoji, fold};

pub(crate) fn read_checks(text: &str) -> Vec<Check> {
    read_rule(text).into_iter().map(|read| read.check).collect()
}

pub(crate) fn read_rule(text: &str) -> Vec<ReadCheck> {
    let sources = sentences(text);
    let mut sentences: Vec<_> = sources.iter().map(Sentence::read).collect();
    apply_verdicts(&mut sentences);
    let mut found = Vec::new();
    for (at, sentence) in sentences.iter().enumerate() {
        // An earlier sentence may say that a list is only the main part of one.
        let is_open = sentences[..at]
            .iter()
            .any(|earlier| earlier.has_style(&StyleCue::OpenList));
        for mut read in sentence_checks(sentence) {
            let others = sentences
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != at);
            let left = others
                .map(|(other, sentence)| left_by(sentence, &read.check, other > at))
                .chain((at > 0 && opens_with_a_place(&sentences[0])).then_some(Force::Soft))
                .min();
            if is_open && matches!(read.check, Check::CommitTypes(_)) {
                read.check = any_type();
            }
            let is_list = matches!(read.check, Check::CommitScopes(_));
            // Required wording and its place are too often given in two sentences to be sure of from one.
            let is_placed = matches!(
                read.check,
                Check::StartsWith(_)
                    | Check::EndsWith(_)
                    | Check::RequireText(_)
                    | Check::RequirePattern(_)
            );
            let is_among_others = sentences.len() > 1 && sentence.source.template.is_empty();
            read.is_firm &= left != Some(Force::Soft) && !(is_placed && is_among_others);

            let is_void =
                left == Some(Force::Void) || (left == Some(Force::Soft) && is_common(&read.check));
            let is_partial = is_open && is_list;
            if !is_void && !is_partial && !flags_what_is_asked(&read.check, &sentences) {
                found.push(read);
            }
        }
    }
    // "No contractions in English, vous in French": each check would be applied to both.
    if has_two_languages(&sentences) {
        found.retain(|read| {
            read.check.reach() == Reach::Subject || matches!(read.check, Check::Spelling(_))
        });
    }
    found.extend(language_checks(&sentences));
    tidied(found)
}

/// Whether a check is on something that most texts have, which a mere warning would flag everywhere.
fn is_common(check: &Check) -> bool {
    let mut features = FEATURES.value.values();
    check.kind() == CheckKind::ForbidPattern
        && features.any(|feature| feature.is_common && feature.banned.contains(check))
}

fn is_wording(check: &Check) -> bool {
    match check {
        Check::ForbidPattern(pattern) => pattern
            .about
            .as_ref()
            .is_some_and(|words| words.starts_with('"')),
        _ => check.kind() == CheckKind::ForbidWord,
    }
}

/// "In tree diagrams, use arrows. Never use `#`": the place that a rule opens with may hold to its end.
fn opens_with_a_place(sentence: &Sentence) -> bool {
    sentence.orders.first().is_some_and(|first| {
        first.scope < Force::Firm && first.words.first().is_some_and(|word| word.is(Cue::Scope))
    })
}

fn has_two_languages(sentences: &[Sentence]) -> bool {
    let orders = sentences.iter().flat_map(|sentence| &sentence.orders);
    let words = orders
        .filter(|order| order.has_things())
        .flat_map(|order| &order.words);
    let mut conditions = words.filter_map(|word| match &word.meaning {
        Meaning::Language {
            language,
            may_be_condition: true,
        } => Some(language),
        _ => None,
    });
    conditions
        .next()
        .is_some_and(|first| conditions.any(|other| other != first))
}

/// `Emoji? Never.` and `"In conclusion", "to sum up". Cut them.` ban what an earlier sentence only names.
fn apply_verdicts(sentences: &mut [Sentence]) {
    for at in 1..sentences.len() {
        let (earlier, rest) = sentences.split_at_mut(at);
        let (verdict, Some(first)) = (&rest[0], rest[0].orders.first()) else {
            continue;
        };
        let is_bare = (first.bans() || first.says(ClauseCue::Replace))
            && !first.has_content()
            && !first.has(Cue::Manner);
        let says_cut = (verdict.has_style(&StyleCue::Verdict)
            || (verdict.says(ClauseCue::Instead) && first.has_verb()))
            && verdict
                .orders
                .iter()
                .all(|order| !order.bans() || !order.has_things());
        let is_open = |sentence: &&mut Sentence| {
            sentence.has_things()
                && sentence
                    .orders
                    .iter()
                    .all(|order| order.stance.is_none() || !order.has_things())
        };
        let named = earlier
            .iter_mut()
            .rev()
            .take(if is_bare { 1 } else { 2 })
            .find(is_open);
        for order in named
            .filter(|_| is_bare || says_cut)
            .into_iter()
            .flat_map(|sentence| &mut sentence.orders)
        {
            // Things that were only named left a choice open, which a ban does not.
            order.reach = order
                .reach
                .max(order.scope.min(if order.features.len() > 1 {
                    Force::Void
                } else {
                    Force::Firm
                }));
            (order.stance, order.source) = (Some(Stance::Ban), Source::Verdict);
            order.force.weaken(if is_bare {
                first.force
            } else {
                verdict.force().max(Force::Soft)
            });
            order.force.weaken(if order.unknown_count() > 0 {
                Force::Soft
            } else {
                Force::Firm
            });
        }
    }
}

/// "The ellipsis is `…`, not `...`" asks for the first, which no check may then flag.
fn flags_what_is_asked(check: &Check, sentences: &[Sentence]) -> bool {
    let bans_something = |sentence: &&Sentence| {
        sentence
            .orders
            .iter()
            .any(|order| order.bans() && order.has_things())
    };
    let orders = sentences
        .iter()
        .filter(bans_something)
        .flat_map(|sentence| &sentence.orders);
    let mut wanted = orders
        .filter(|order| order.wants())
        .flat_map(|order| &order.words);
    let is_ban = matches!(
        check,
        Check::ForbidPattern(_) | Check::ForbidWord(_) | Check::ForbidText(_)
    );
    is_ban && wanted.any(|word| matches!(&word.meaning, Meaning::Code(mark) if check.is_broken_by(&Document::new(mark))))
}

/// What another sentence leaves of a check, by allowing what it bans or by making an exception.
fn left_by(other: &Sentence, check: &Check, is_later: bool) -> Force {
    let is_named =
        |feature: &&Feature| feature.banned.contains(check) || feature.required.contains(check);
    let is_quoted = |text: &str| {
        check
            .value()
            .is_some_and(|value| fold(&value) == fold(text))
            || (*check == Check::NoEmoji && emoji::is_emoji(text))
    };
    let loosened = |order: &Order| match order.stance {
        Some(Stance::Allow) if order.scope < Force::Firm || order.force < Force::Firm => {
            Force::Soft
        }
        Some(Stance::Allow) => Force::Void,
        // "Use plain dashes instead" names what takes their place.
        Some(Stance::Want)
            if check.reach() == Reach::Ban
                && order.has_verb()
                && order.force == Force::Firm
                && !order.is_listed()
                && !other.says(ClauseCue::Instead) =>
        {
            let is_required = order
                .features
                .iter()
                .any(|feature| feature.required.contains(check));
            if is_required {
                Force::Firm
            } else if order.is_exact() && order.reach == Force::Firm {
                Force::Void
            } else {
                Force::Soft
            }
        }
        _ => order.force.max(Force::Soft),
    };
    let about_it = other
        .orders
        .iter()
        .filter(|order| order.features.iter().any(is_named) || order.wordings().any(is_quoted));
    let mut left = about_it.map(loosened).min().unwrap_or(Force::Firm);
    let unknown: usize = other.orders.iter().map(Order::unknown_count).sum();
    let is_vague = !other.has_things() && unknown <= 3;
    if let Some(first) = other.words.first().filter(|_| is_later) {
        // "Only in headings" and "only use them before a question" confine what was just said.
        let refers_back = is_vague
            || other
                .words
                .iter()
                .take(3)
                .any(|word| word.is(Cue::Abstract));
        if first.is(Cue::AtMost) && refers_back && !other.words.iter().any(|word| word.is_number())
        {
            left.weaken(if is_wording(check) {
                Force::Soft
            } else {
                Force::Void
            });
        }
        // "A thumbs up is fine" may allow one of the things banned, and "the body is optional" cannot.
        let is_on_things = check.reach() == Reach::Ban && check.kind() != CheckKind::ForbidWord;
        if is_vague
            && other.says(ClauseCue::Allow)
            && !other.has(&Cue::Body)
            && (unknown == 0 || is_on_things)
        {
            left.weaken(if unknown == 0 {
                Force::Void
            } else {
                Force::Soft
            });
        }
        if first.has(ClauseCue::Exception)
            || (other.words.len() <= 2
                && unknown == 0
                && other.orders.iter().all(|order| !order.has_content()))
        {
            left.weaken(other.force());
        }
    }
    left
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
