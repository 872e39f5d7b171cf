//! Lists of words to avoid that no verb governs: `Banned words: delve, leverage`, `Clichés: "at the
//! end of the day", "touch base"`.

use super::banned::plain_wording;
use super::families::is_stock_phrase;
use super::literal::{blank, is_opener, opener, template};
use super::read_check::{ReadCheck, held};
use crate::model::Check;
use crate::readers::clauses::{ClauseCue, Stance};
use crate::readers::wording::cues::{CUES, WordingCue as Cue};
use crate::readers::wording::lookup::feature_of;
use crate::readers::wording::order::{Force, Order};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::word::Word;
use crate::text::{Document, fold};

/// What may stand around an item of a list.
const MARKS: [char; 11] = ['"', '“', '”', '«', '»', '`', '*', '_', '.', ' ', '\u{a0}'];

pub(super) fn checks(sentence: &Sentence) -> Vec<ReadCheck> {
    [under_a_label(sentence), called_a_fault(sentence)].concat()
}

/// The list stands after a colon, in brackets or on the lines below.
fn under_a_label(sentence: &Sentence) -> Vec<ReadCheck> {
    let text = &sentence.source.text;
    let in_brackets = || {
        text.split_once(" (")
            .and_then(|(_, rest)| rest.split(')').next())
    };
    let after = text
        .split_once(':')
        .map(|(_, rest)| rest)
        .or_else(in_brackets)
        .or_else(|| text.split(" — ").nth(1));
    let Some((label, after)) = sentence.orders.first().zip(after) else {
        return Vec::new();
    };
    let below = sentence.source.items.iter().flat_map(|item| {
        let wording = item
            .split(['(', '→'])
            .next()
            .and_then(|item| item.split(" — ").next());
        wording.unwrap_or_default().split([',', '/'])
    });
    let mut items: Vec<&str> = after
        .split([',', ';'])
        .chain(below)
        .map(|item| item.trim_matches(MARKS).trim_end_matches("(s)"))
        .collect();
    items.retain(|item| !item.is_empty() && *item != "etc");
    let short_items = items
        .iter()
        .filter(|item| item.matches(' ').count() <= 1)
        .count();
    let is_list = items.len() >= 3 && short_items * 3 >= items.len() * 2;
    let has_stock = items
        .iter()
        .any(|item| CUES.lists(None, &fold(item), &Cue::Stock));
    let names_words = label.has(Cue::Literal)
        || label.has(Cue::Say)
        || (label.has(Cue::Category) && !label.has(Cue::Abstract));
    let is_family = matches!(label.features[..], [feature] if feature.is_family() && feature.required.is_empty());
    let is_words = (names_words && items.len() >= 2)
        || (is_list && (is_family || (has_stock && !label.has_things())));
    let is_thing = |item: &str| {
        let document = Document::new(item);
        let items = CUES.read(&document.tokens).items;
        items.iter().any(|word| {
            feature_of(word).is_some()
                || word.is(Cue::Category)
                || word.is(Cue::Grammar(ClauseCue::Example))
        })
    };
    // Marked wording in the sentence itself has been read with its clause.
    let is_read = |item: &str| {
        sentence
            .orders
            .iter()
            .any(|order| order.wordings().any(|own| own.contains(item)))
    };
    let words = items
        .into_iter()
        .filter(|item| item.matches(' ').count() < 4 && !is_thing(item) && !is_read(item));
    let words = words.filter_map(|item| plain_wording(item, false));
    let force = match label.stance {
        Some(Stance::Ban) if is_words => label.force,
        None if is_words && (is_family || label.has(Cue::Fault)) => Force::Soft,
        _ => Force::Void,
    };
    held(force, words.map(|word| Check::ForbidWord(word.into())))
}

/// Quoted wording with no stance, which the sentence calls bad, or which nobody would ask for.
fn called_a_fault(sentence: &Sentence) -> Vec<ReadCheck> {
    // In `"crucial": "important"` the second is what to write.
    let is_remedy = |order: &Order| sentence.introducer(order).is_some_and(Order::has_wording);
    let is_named =
        |order: &&Order| order.stance.is_none() && order.has_wording() && !is_remedy(order);
    let words = sentence
        .orders
        .iter()
        .filter(is_named)
        .flat_map(|order| &order.words);
    let quotes: Vec<_> = words
        .filter_map(Word::wording)
        .flat_map(|text| text.split(" / "))
        .collect();
    let names_fault = |order: &Order| {
        order.stance.is_none()
            && (order.has(Cue::Fault)
                || order
                    .features
                    .iter()
                    .any(|feature| feature.is_family() && feature.required.is_empty()))
    };
    let asks = sentence.orders.iter().any(|order| {
        matches!(order.stance, Some(Stance::Want | Stance::Allow)) && order.has_wording()
    });
    let is_judged = sentence.orders.iter().any(names_fault);
    let stock = quotes.iter().filter(|quote| is_stock_phrase(quote)).count();
    if asks || !(is_judged || (stock > 0 && stock * 3 >= quotes.len())) {
        return Vec::new();
    }
    let check = |quote: &str| match blank(quote) {
        Some(_) => template(quote),
        None if is_opener(quote) => Some(opener(quote)),
        None => plain_wording(quote.trim_end_matches(','), !is_stock_phrase(quote))
            .map(|words| Check::ForbidWord(words.into())),
    };
    // `Filler: "in a nutshell", "by and large"` gives samples of a whole family.
    let label = sentence
        .orders
        .first()
        .filter(|label| quotes.len() > 1 && sentence.is_label(label) && names_fault(label));
    let families = label
        .into_iter()
        .flat_map(|label| &label.features)
        .filter(|feature| feature.is_family());
    let families = families.flat_map(|feature| feature.banned.clone());
    held(
        Force::Soft,
        families.chain(quotes.into_iter().filter_map(check)),
    )
}
