//! How phrases bear on each other: an order covers its list, and a condition or a permission undoes an order.

use super::cues::{Place, Unit};
use super::phrase::{Link, Phrase, Stance, Wording};
use crate::text::emoji;

pub(super) fn resolve(phrases: &mut Vec<Phrase>) {
    for at in (1..phrases.len()).rev() {
        let (previous, phrase) = pair(phrases, at);
        spread_back(previous, phrase);
        // In `"use" not "utilize", "show" not "exhibit"`, each pair starts afresh.
        let is_other_side = phrase.link == Link::Tight
            && phrase.bans()
            && !phrase.has_verb
            && !phrase.quotes.is_empty();
        if is_other_side && previous.link == Link::Comma && !previous.quotes.is_empty() {
            previous.stance.get_or_insert(Stance::Want);
        }
    }
    for phrase in phrases.iter_mut() {
        let has_stray_words = phrase.has_unknown() || phrase.language.is_some();
        // "not just bullets" bans none.
        phrase.is_narrowed |= phrase.bans() && phrase.bound.at_most && !phrase.is_counted();
        phrase.is_narrowed |=
            phrase.is_hedged || phrase.is_scoped || (phrase.has_things() && has_stray_words);
    }
    for at in 1..phrases.len() {
        let goes_on = phrases.get(at + 1).is_some_and(|next| {
            matches!(next.link, Link::Comma | Link::And | Link::Or)
                && next.stance.is_none()
                && !next.is_substitute()
        });
        let (previous, phrase) = pair(phrases, at);
        spread_forward(previous, phrase, goes_on);
        narrow_neighbours(previous, phrase);
    }
    for at in (1..phrases.len()).rev() {
        let (previous, phrase) = pair(phrases, at);
        share_ending(previous, phrase);
    }
    confine(phrases);
    let standing = standing(phrases);
    phrases.truncate(standing);
}

fn pair(phrases: &mut [Phrase], at: usize) -> (&mut Phrase, &mut Phrase) {
    let (before, rest) = phrases.split_at_mut(at);
    (&mut before[at - 1], &mut rest[0])
}

/// "emoji and bold are banned".
fn spread_back(previous: &mut Phrase, phrase: &Phrase) {
    let is_listed = match phrase.link {
        Link::And | Link::Or => true,
        Link::Comma | Link::Colon | Link::Example => phrase.bans() && !previous.is_substitute(),
        _ => false,
    };
    // "verwende Emojis und Fettdruck nicht" has one verb; "use bullets and leave emoji out" has two.
    let shares_verb =
        phrase.bans() && !phrase.has_verb && !phrase.has_copula && phrase.link != Link::Comma;
    let is_open = match previous.stance {
        None => !previous.ends_in_verb,
        Some(stance) => stance == Stance::Want && shares_verb,
    };
    if phrase.is_postposed && is_listed && is_open && !previous.is_counted() {
        (previous.stance, previous.is_postposed) = (phrase.stance, true);
        previous.wording = previous.wording.max(phrase.wording);
    }
}

fn continues_list(previous: &Phrase, phrase: &Phrase, goes_on: bool) -> bool {
    if phrase.is_counted() {
        let is_joined = matches!(phrase.link, Link::And | Link::Or | Link::Comma);
        let is_labelled = phrase.link == Link::Colon && !previous.has_content();
        let shares_bound =
            !phrase.is_bounded() && (is_labelled || (is_joined && previous.is_counted()));
        let shares_ban = phrase.bound.beyond && (is_labelled || phrase.link == Link::Or);
        return phrase.stance.is_none() && (shares_bound || shares_ban);
    }
    let is_plain = !phrase.is_substitute();
    if phrase.stance.is_some() {
        // "don't say sorry or use emoji".
        let shares_negation =
            previous.bans() && (previous.negated || previous.half_negated) && previous.has_verb;
        return phrase.link == Link::Or
            && phrase.stance == Some(Stance::Want)
            && shares_negation
            && is_plain;
    }
    let both_wording = phrase.features.is_empty() && previous.is_wording();
    match phrase.link {
        Link::Or => true,
        Link::And | Link::Example => is_plain && !phrase.has_copula,
        Link::Colon if previous.wording_place() == Some(Place::End) && !previous.bans() => {
            !phrase.quotes.is_empty()
        }
        Link::Colon => {
            is_plain
                && !phrase.has_copula
                && !previous.swaps
                && previous.link != Link::Swap
                && (both_wording || (!previous.has_content() && !previous.is_wording()))
        }
        // Two things with only a comma between them are as often a contrast: "no tables, bullets".
        Link::Comma if !is_plain || phrase.has_copula => false,
        Link::Comma => goes_on || (!phrase.ends_in_verb && previous.inherits) || both_wording,
        _ => false,
    }
}

fn spread_forward(previous: &Phrase, phrase: &mut Phrase, goes_on: bool) {
    let is_joined = phrase.link != Link::Stop || phrase.is_counted() || !previous.has_content();
    let is_about_lines = phrase.bound.wraps || phrase.container == Some(Unit::Lines);
    phrase.in_subject |= previous.in_subject && is_joined && !phrase.in_body && !is_about_lines;
    if phrase.is_counted() && !previous.is_counted() {
        // "short sentences, 20 words at most"; "emoji: one at most".
        phrase.container = phrase
            .container
            .or(previous.container.filter(|unit| *unit != Unit::Words));
        if phrase.measure.is_none()
            && !phrase.has_things()
            && (phrase.is_bounded() || phrase.link == Link::Colon)
            && !phrase.bound.wraps
        {
            phrase.features = previous.features.clone();
            phrase.measure = previous.container.filter(|_| phrase.link == Link::Colon);
            phrase.is_narrowed |= previous.is_scoped;
        }
    }
    phrase.inherits = continues_list(previous, phrase, goes_on);
    let has_own_place = phrase.place.is_some() || phrase.has_verb;
    // `start with "Hi", not "Dear"`.
    let is_other_side =
        phrase.bans() && !previous.bans() && !has_own_place && phrase.link != Link::Stop;
    if (phrase.inherits || is_other_side)
        && phrase.is_wording()
        && !phrase.is_counted()
        && !has_own_place
    {
        phrase.place = previous
            .wording_place()
            .filter(|_| phrase.inherits || previous.is_wording());
        phrase.container = phrase
            .container
            .or(previous.container.filter(|_| phrase.place.is_some()));
    }
    if !phrase.inherits {
        return;
    }
    phrase.stance = previous.stance;
    phrase.includes |= previous.includes;
    phrase.has_manner |= previous.has_manner && previous.has_things();
    phrase.is_narrowed |=
        previous.is_narrowed && (previous.has_things() || previous.is_hedged || previous.is_scoped);
    if phrase.is_counted() && !phrase.is_bounded() {
        phrase.bound = previous.bound;
    } else if !phrase.features.is_empty()
        && !has_own_place
        && !previous.place_trails
        && previous.has_things()
    {
        // "don't start with emoji or bold", but "no trailing period or emoji".
        let is_given = previous
            .features
            .iter()
            .all(|feature| feature.place.is_none());
        phrase.place = previous.place.filter(|_| is_given);
    }
    // "no emoji, obviously" and "never say sorry, explain" ban no word.
    let is_pair =
        matches!(phrase.link, Link::Comma | Link::Colon) && !goes_on && !previous.inherits;
    phrase.is_stock &=
        previous.is_wording() || phrase.link == Link::Example || !previous.has_content();
    phrase.is_abstract |= is_pair && phrase.wording == Wording::Said;
}

fn narrow_neighbours(previous: &mut Phrase, phrase: &mut Phrase) {
    let is_about_a_feature = !previous.features.is_empty() && !previous.is_substitute();
    match phrase.link {
        // "no emoji without a reason", "don't leave the greeting out".
        Link::Tight if previous.bans() => {
            let repeats = !previous.avoided
                && !phrase.avoided
                && (phrase.has_things() || !phrase.has_unknown());
            let completes =
                previous.avoided && phrase.avoided && !phrase.has_content() && phrase.bans();
            previous.is_narrowed |= !repeats && !completes;
            phrase.is_narrowed |= !repeats;
        }
        // "headings without emoji", "clients never get emoji".
        Link::Tight => {
            let is_contrast = phrase.features.is_empty() && !phrase.has_verb;
            phrase.is_narrowed |= is_about_a_feature || (previous.has_unknown() && !is_contrast);
            // "lowercase is not professional".
            previous.is_narrowed |=
                !phrase.has_things() && !previous.is_counted() && previous.quotes.is_empty();
            phrase.is_narrowed |= !previous.quotes.is_empty() && !phrase.features.is_empty();
        }
        // "never use dashes instead of commas".
        Link::Swap if previous.bans() && phrase.bans() => {
            previous.is_narrowed |= !previous.features.is_empty();
            phrase.is_narrowed = true;
        }
        Link::Or if phrase.shares_a_feature(previous) && !phrase.is_counted() => {}
        // "tu or vous" leaves the choice open.
        Link::Or if !phrase.bans() && (previous.quotes.is_empty() || phrase.quotes.is_empty()) => {
            previous.is_narrowed |= !previous.bans() || phrase.is_hedged || !phrase.is_substitute();
            phrase.is_narrowed = true;
        }
        _ => {}
    }
    if phrase.measure.is_some() && !previous.bans() && !previous.is_counted() {
        // "start with a summary, two sentences at most" limits the summary.
        let is_a_part = previous.includes || (previous.place.is_some() && phrase.link != Link::And);
        phrase.is_narrowed |= is_about_a_feature || is_a_part;
    }
    // "no dashes, use two sentences" is no limit.
    phrase.is_narrowed |=
        previous.bans() && !phrase.inherits && !phrase.is_bounded() && phrase.number > Some(1);
    // Nor is "two sentences, then a link".
    let adds_more = phrase.link != Link::Stop
        && !phrase.bans()
        && !phrase.is_substitute()
        && phrase.has_content();
    previous.is_narrowed |= previous.is_counted() && !previous.is_bounded() && adds_more;
    let is_adrift = previous.bans() && phrase.stance.is_none() && !phrase.is_counted();
    // "never mix tu and vous".
    let is_paired = phrase.link == Link::And && (previous.is_narrowed || !is_about_a_feature);
    phrase.is_narrowed |= is_adrift && (is_paired || !phrase.is_substitute());
    // "short messages: no greeting".
    phrase.has_manner |=
        phrase.link == Link::Colon && previous.has_manner && previous.stance.is_none();
}

/// What follows the last thing of a list may be said of them all: "no emoji or bold in titles".
fn share_ending(previous: &mut Phrase, phrase: &Phrase) {
    if previous.stance != phrase.stance {
        return;
    }
    let is_conjoined = matches!(phrase.link, Link::And | Link::Or);
    let is_listed = phrase.link == Link::Comma
        && (phrase.inherits || phrase.is_postposed)
        && phrase.has_things();
    let is_example = phrase.link == Link::Example && phrase.has_things();
    if (!is_conjoined && !is_listed && !is_example)
        || (phrase.has_verb && !phrase.ends_in_verb && !phrase.inherits)
    {
        return;
    }
    let is_qualified =
        phrase.is_scoped || phrase.is_hedged || (phrase.has_things() && phrase.is_narrowed);
    previous.is_narrowed |= is_qualified && (!is_example || phrase.is_scoped);
    previous.is_scoped |= phrase.is_scoped;
    previous.in_subject |= phrase.in_subject && !phrase.is_counted() && !previous.is_counted();
    if phrase.place_trails
        && previous.place.is_none()
        && (previous.is_wording() || !previous.has_verb)
    {
        let is_its_own = phrase
            .features
            .iter()
            .any(|feature| feature.place.is_some());
        if !is_its_own {
            (previous.place, previous.place_trails) = (phrase.place, true);
            previous.container = previous.container.or(phrase.container);
        }
    }
}

/// "be formal with clients, no emoji": a scope holds to the end of its sentence.
fn confine(phrases: &mut [Phrase]) {
    let mut is_confined = false;
    for phrase in phrases {
        is_confined &= phrase.link != Link::Stop && phrase.link != Link::But;
        phrase.is_narrowed |= is_confined;
        is_confined |= phrase.is_scoped && phrase.link != Link::Example;
    }
}

/// How many phrases come before the first condition, or none if a later phrase takes them back.
fn standing(phrases: &[Phrase]) -> usize {
    let takes_back = |at: usize| {
        let phrase = &phrases[at];
        let is_vague = !phrase.has_things() && !phrase.is_counted();
        let is_picture = phrase.quotes.iter().any(|text| emoji::is_emoji(text));
        let is_hedge = phrase.is_hedged
            && is_vague
            && (phrase.inherits || !phrase.has_verb || !phrase.has_unknown());
        let follows_a_rule = phrases[..at]
            .iter()
            .any(|earlier| earlier.bans() || earlier.is_counted() || earlier.has_things());
        let is_leave = (phrase.allows() && (is_vague || phrase.has_unknown()))
            || (is_picture
                && (phrase.allows()
                    || (phrase.stance == Some(Stance::Want) && phrase.place.is_none())))
            || (phrase.link == Link::But
                && !phrase.bans()
                && !phrase.features.is_empty()
                && phrase.is_narrowed);
        let is_exception = phrase.link == Link::But
            && (phrase.stance.is_none()
                || (phrase.bans() && !phrase.has_verb && !phrase.has_things()))
            && (phrase.has_unknown() || !phrase.quotes.is_empty())
            && phrases[..at]
                .last()
                .is_some_and(|previous| previous.quotes.is_empty());
        let has_other_rule = phrase.has_unknown() && phrase.stance.is_some() && !phrase.inherits;
        (is_hedge && !has_other_rule && !phrase.has_manner)
            || (follows_a_rule && (is_leave || is_exception))
    };
    if (0..phrases.len()).any(takes_back) {
        return 0;
    }
    let is_condition = |at: &usize| {
        let phrase = &phrases[*at];
        let is_aside = phrase.has_unknown() && !phrase.has_things() && phrase.link != Link::Example;
        let is_orderless = phrase.stance.is_none()
            || phrase.inherits
            || (phrase.bans() && !phrase.has_verb && phrase.link == Link::Comma);
        let is_label = phrase.stance.is_none()
            && phrases
                .get(at + 1)
                .is_some_and(|next| next.link == Link::Colon);
        let is_scope = phrase.is_only_scope && !matches!(phrase.link, Link::And | Link::Or);
        phrase.is_conditional
            || (is_aside && is_orderless && (is_label || is_scope) && !phrase.is_wording())
    };
    let Some(at) = (0..phrases.len()).find(is_condition) else {
        return phrases.len();
    };
    let start = phrases[..=at]
        .iter()
        .rposition(|phrase| phrase.link == Link::Stop)
        .unwrap_or(0);
    // "No dashes. If you need a pause, use a comma" is about something else.
    let is_named_earlier = |phrase: &Phrase| {
        phrases[..start]
            .iter()
            .any(|earlier| earlier.shares_a_feature(phrase))
    };
    let rest = &phrases[start..];
    let is_apart =
        rest.iter().any(|phrase| !phrase.features.is_empty()) && !rest.iter().any(is_named_earlier);
    if is_apart { start } else { 0 }
}
