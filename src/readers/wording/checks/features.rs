//! Checks on what a rule names by a word of the lexicon: emoji, the passive, flattery.

use super::read_check::ReadCheck;
use crate::model::Check;
use crate::readers::clauses::{Link, Source};
use crate::readers::wording::cues::{Feature, Place, Unit, WordingCue as Cue};
use crate::readers::wording::order::{Force, Order, has_manner};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::word::Word;
use crate::text::emoji;

/// With more unknown words than this, a clause is about something else than its one known noun.
const MOST_STRAY_WORDS: usize = 2;

pub(super) fn checks(order: &Order, sentence: &Sentence) -> Vec<ReadCheck> {
    if order.allows() {
        return Vec::new();
    }
    let quoted = order.wordings().filter_map(Feature::quoted_as);
    let features = order
        .features
        .iter()
        .copied()
        .chain(quoted.filter(|_| order.features.is_empty()));
    let of_feature = |feature: &Feature| {
        let mut force = force(feature, order, sentence);
        force.void_if(feature.is_common && force < Force::Firm);
        // Nobody who bans too much flattery, or flattery at some times, wants it at others.
        let left = if feature.is_family() && order.bans() {
            order.force.max(Force::Soft)
        } else {
            order.force
        };
        force.weaken(if feature.only_warns {
            left.min(Force::Soft)
        } else {
            left
        });
        force.void_if(!feature.is_at_home(sentence.words.iter().filter_map(Word::feature)));
        let checks = listed(feature, order);
        let suspect = feature
            .suspect
            .iter()
            .filter(|_| order.bans() && checks == feature.banned);
        [
            order.holds(force, checks.to_vec()),
            order.holds(force.min(Force::Soft), suspect.cloned()),
        ]
        .concat()
    };
    features.flat_map(of_feature).collect()
}

/// How surely the order means this feature, all of it and everywhere.
fn force(feature: &Feature, order: &Order, sentence: &Sentence) -> Force {
    let is_counted = order.number.is_some()
        && (feature.limit.is_some() || !order.in_subject && order.measure.is_none());
    let is_example = order.link == Link::Example && order.wants() && !feature.is_style;
    // "Lower case: articles and prepositions" is for what it lists.
    let heads_a_list = feature.is_common
        && order.stance.is_none()
        && sentence.is_label(order)
        && !sentence.orders.iter().all(Order::is_exact);
    if is_counted || is_example || heads_a_list {
        return Force::Void;
    } else if feature.is_style {
        return style_force(feature, order);
    }
    let is_one_of_them = feature.limit.is_some() && order.wordings().any(emoji::is_emoji);
    // `no "Summary" heading` and `never sign off with "Best"` are about that wording.
    let names_one = order.wordings().any(|text| {
        text.contains(char::is_alphanumeric)
            && !Feature::quoted_as(text).is_some_and(|same| feature.covers(same))
    });
    let is_only_a_kind = has_manner(order) && !(order.wants() && feature.is_plain);
    if is_one_of_them
        || is_only_a_kind
        || (names_one && !order.features.is_empty() && (order.bans() || !feature.is_plain))
    {
        return Force::Void;
    }
    // "The straight apostrophe, or typewriter one, must not be used" names it, and asks nothing.
    let mut later = sentence
        .orders
        .iter()
        .skip_while(|other| !std::ptr::eq(*other, order));
    if order.stance.is_none()
        && !feature.is_plain
        && later.any(|other| {
            other.bans() && !other.has_things() && (other.has_verb() || other.has(Cue::Copula))
        })
    {
        return Force::Void;
    }
    let is_unsure_item = sentence
        .list_of(order)
        .any(|item| item.source == Source::Pair);
    let is_near = order.unknown_count() <= MOST_STRAY_WORDS;
    match () {
        // A format that is asked for is asked for whole, whatever is said around it.
        () if feature.is_plain && order.wants() && feature.place == Some(Place::Start) => {
            Force::Firm
        }
        // "The emoji ban is lifted."
        () if order.source == Source::Verdict
            && order.words.last().is_some_and(Word::is_unknown)
            && order.has(Cue::Copula)
            && order.scope == Force::Firm =>
        {
            Force::Void
        }
        () if feature.is_plain => order.reach,
        () if is_unsure_item && order.bans() => order.reach.min(Force::Soft),
        () if order.is_exact() => order.reach,
        () if is_near && (order.bans() || order.in_subject) => order.reach.min(Force::Soft),
        () => Force::Void,
    }
}

/// The name of a style means the same among any words, with two exceptions.
fn style_force(feature: &Feature, order: &Order) -> Force {
    // "Capitalise the first word of each bullet" is not about the subject.
    let is_elsewhere = feature.required == [Check::CapitalisedSubject]
        && order.wants()
        && !order.in_subject
        && (order.unknown_count() > 0 || order.features.len() > 1);
    // "No loop of apologies" leaves room for one.
    let before = order
        .words
        .iter()
        .take_while(|word| word.feature().is_none());
    let is_qualified = feature.is_family()
        && before
            .skip_while(|word| !word.denies())
            .any(|word| word.is_unknown())
        && !order.has(Cue::Start)
        && !order.has(Cue::End);
    match () {
        () if is_elsewhere => Force::Void,
        () if is_qualified => Force::Soft,
        () => Force::Firm,
    }
}

/// The checks that the feature has for this stance and this place.
fn listed<'a>(feature: &'a Feature, order: &Order) -> &'a [Check] {
    if feature.is_style {
        return if order.bans() {
            &feature.banned
        } else {
            &feature.required
        };
    }
    let is_elsewhere = order.place.is_some() && order.place != feature.place;
    // "a co-author line" and "the ; character" are no containers, and a sentence's end is where "!" stands.
    let ends_sentences =
        order.container == Some(Unit::Sentences) && order.place == Some(Place::End);
    let is_contained = match order.container {
        None | Some(Unit::Characters) => false,
        Some(Unit::Lines) if order.in_subject => false,
        Some(Unit::Lines) => feature.place.is_none() || order.place.is_some(),
        Some(Unit::Words) => order.place.is_some(),
        // Whatever is banned in sentences or paragraphs is banned in prose.
        Some(_) => !feature.is_plain || order.place.is_some(),
    };
    match (order.bans(), order.in_subject) {
        (true, false)
            if ends_sentences && feature.limit.is_some() && feature.banned_at_start.is_empty() =>
        {
            &feature.banned
        }
        _ if is_contained => &[],
        (true, false) if is_elsewhere && order.place == Some(Place::Start) => {
            &feature.banned_at_start
        }
        (true, false) if is_elsewhere => &feature.banned_at_end,
        (false, true) => &feature.required_in_subject,
        _ if is_elsewhere => &[],
        (true, false) => &feature.banned,
        (true, true) => &feature.banned_in_subject,
        (false, false) => &feature.required,
    }
}
