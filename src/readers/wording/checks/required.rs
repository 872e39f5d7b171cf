//! Wording that a rule asks for: `end with "Thanks"`, or with any one of several choices.

use super::families::is_stock_phrase;
use super::literal::{blank, pattern, trimmed};
use super::read_check::ReadCheck;
use crate::model::Check;
use crate::readers::clauses::{ClauseCue, Link};
use crate::readers::wording::cues::{Feature, Place, Unit, WordingCue as Cue};
use crate::readers::wording::order::{Force, Order};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::styles::StyleCue;
use crate::readers::wording::word::{Meaning, Word};

pub(super) fn checks(order: &Order, sentence: &Sentence) -> Vec<ReadCheck> {
    let label = order.follows.map(|at| &sentence.orders[at]);
    let is_further_choice =
        order.link.is_list() && order.is_listed() && label.is_some_and(Order::has_wording);
    if !order.wants()
        || !(order.has_wording() || order.unknown_count() == 1)
        || is_further_choice
        || order.link == Link::Example
        || order.is_bracketed
    {
        return Vec::new();
    }
    let is_choice = |other: &&Order| {
        other.link.is_list()
            && sentence
                .list_of(other)
                .skip(1)
                .any(|item| std::ptr::eq(item, order))
    };
    let list: Vec<_> = [order]
        .into_iter()
        .chain(
            sentence
                .orders
                .iter()
                .filter(is_choice)
                .filter(|other| other.has_wording()),
        )
        .collect();
    let marked = list
        .iter()
        .flat_map(|item| &item.words)
        .filter(|word| !matches!(word.meaning, Meaning::Bare(_)));
    let mut choices: Vec<&str> = marked.filter_map(Word::wording).collect();
    if choices.is_empty() {
        choices.extend(unquoted(order, sentence));
    }
    let is_named =
        |text: &&str| Feature::quoted_as(text).is_some_and(|feature| !feature.required.is_empty());
    let is_whole = |item: &&Order| {
        item.container.is_none_or(|unit| unit == Unit::Words)
            && !item.in_subject
            && item.number.is_none()
    };
    let is_part = order.features.iter().any(|feature| feature.place.is_none())
        || sentence.has_style(&StyleCue::Section);
    if choices.is_empty() || is_part || choices.iter().any(is_named) || !list.iter().all(is_whole) {
        return Vec::new();
    }
    let stray_words = sentence
        .list_of(order)
        .map(Order::unknown_count)
        .sum::<usize>()
        .saturating_sub(usize::from(!order.has_wording()));
    let mut force = list
        .iter()
        .map(|item| item.reach.min(item.force))
        .min()
        .unwrap_or(Force::Void);
    // What only some texts must hold would be missed in all the others.
    force.void_if(force < Force::Firm);
    // `Starting with "In short": get to the point` names a fault.
    // In "links must be relative and start with `#`", it is the links that start so.
    let has_subject = |earlier: &Order| {
        earlier
            .words
            .iter()
            .take_while(|word| !word.is_verb())
            .any(Word::is_unknown)
            && earlier.has_verb()
    };
    force.void_if(order.link == Link::And && label.is_some_and(has_subject));
    force.void_if(
        stray_words > 0
            || sentence.is_label(order)
            || choices.iter().any(|text| is_stock_phrase(text)),
    );
    // "Never send without" insists as much as "always include".
    let insists = |item: &Order| {
        (item.has(Cue::Include) && (item.stance.is_some() || sentence.has_style(&StyleCue::Must)))
            || (item.says(ClauseCue::Negation) && item.says(ClauseCue::Avoid))
    };
    let includes = sentence.list_of(order).any(insists) && order.link != Link::Swap;
    let has_link = |link: Link| list[1..].iter().any(|item| item.link == link);
    force.void_if(choices.len() > 1 && !has_link(Link::Or));
    // What follows a blank is unknown, so a text need not end with the words before it.
    let has_blank = choices.iter().any(|text| blank(text).is_some());
    let place = order
        .wording_place()
        .filter(|place| *place == Place::Start || !has_blank);
    let includes = includes || order.wording_place().is_some();
    order.gives(force, required(&choices, place, includes))
}

/// "end with thanks" and "sign as Noor" give wording, and "end warmly" does not.
fn unquoted<'a>(order: &Order, sentence: &'a Sentence) -> Option<&'a str> {
    let at = order
        .words
        .iter()
        .rposition(|word| word.is(Cue::Formula) || word.is_unknown())?;
    let (word, before) = (&order.words[at], order.words.get(at.checked_sub(1)?)?);
    let text = sentence.text_of(word);
    let is_capitalised = text.starts_with(char::is_uppercase) && text.ends_with(char::is_lowercase);
    let signs = order
        .features
        .iter()
        .any(|feature| feature.place == Some(Place::End));
    let is_object =
        is_capitalised || before.is(Cue::Scope) || sentence.text_of(before).contains(' ');
    let is_wording =
        (word.is(Cue::Formula) && is_object) || (signs && is_capitalised && !word.is(Cue::Readers));
    let is_alone = order
        .words
        .iter()
        .filter(|word| Word::is_unknown(word))
        .count()
        == 1
        && word.is_unknown();
    (is_wording && is_alone && order.wording_place().is_some()).then_some(text)
}

/// The fixed part of required wording: "Hi" in "Hi <name>". A number or a path is an example: "PAY-123".
fn fixed(text: &str) -> Option<&str> {
    let text = trimmed(&text[..blank(text).unwrap_or(text.len())]).trim_end_matches(['!', ' ']);
    let is_example = |c: char| c.is_ascii_digit() || c == '\\' || (c == '/' && !text.contains(' '));
    (!text.is_empty() && !text.contains(is_example) && !text.contains("): ")).then_some(text)
}

fn required(choices: &[&str], place: Option<Place>, includes: bool) -> Option<Check> {
    let choices: Vec<&str> = choices
        .iter()
        .map(|text| fixed(text))
        .collect::<Option<_>>()?;
    let any: Vec<_> = choices.iter().map(|text| pattern(text)).collect();
    let any = any.join("|");
    let source = match (place, &choices[..]) {
        (None, _) if !includes => return None,
        (Some(Place::Start), [text]) => return Some(Check::StartsWith((*text).to_owned())),
        (Some(Place::End), [text]) => return Some(Check::EndsWith((*text).to_owned())),
        (None, [text]) => return Some(Check::RequireText((*text).to_owned())),
        (Some(Place::Start), _) => format!(r"(?i)\A\W*(?:{any})"),
        (Some(Place::End), _) => format!(r"(?i)(?:{any})[^\n]{{0,30}}\s*(?:\n[^\n]{{0,40}}\s*)?\z"),
        (None, _) => format!("(?i){any}"),
    };
    let words = format!("\"{}\"", choices.join("\" or \""));
    Some(Check::RequirePattern(source.into()).standing_for(&words))
}
