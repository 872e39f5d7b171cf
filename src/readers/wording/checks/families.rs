//! Families of stock phrases, which a rule names by a sample: `no "Great question!" or the like`.

use super::read_check::{ReadCheck, held};
use crate::model::{Check, Family};
use crate::readers::checks::find_phrases;
use crate::readers::clauses::ClauseCue;
use crate::readers::wording::cues::{CUES, WordingCue as Cue};
use crate::readers::wording::order::{Force, Order};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::styles::StyleCue;
use crate::text::lexicon::languages;
use crate::text::{Document, Joint, fold};

/// Families whose phrases are long enough for one quoted sample to stand for them all.
const SAMPLED: [Family; 6] = [
    Family::Flattery,
    Family::Apology,
    Family::ClosingOffer,
    Family::Preamble,
    Family::Pleasantries,
    Family::NotXButY,
];

fn is_of(family: Family, sample: &str) -> bool {
    let codes: Vec<_> = languages().iter().map(|data| data.code.as_str()).collect();
    // A sample is often only the start of a sentence.
    let start = sample.trim_end_matches(['…', '.', ' ']);
    [
        sample,
        &format!("{start} do it?"),
        &format!("{start} you need more."),
    ]
    .iter()
    .any(|text| !find_phrases(&Document::new(text), family, &codes).is_empty())
}

/// Whether wording is of the sort that rules name only to ban it.
pub(super) fn is_stock_phrase(quote: &str) -> bool {
    let sample = quote.trim_end_matches(['…', '.', ',', ' ']);
    let families = [
        Family::AiTells,
        Family::Filler,
        Family::Hype,
        Family::Recap,
        Family::Flattery,
    ];
    let is_formula = CUES.lists(None, &fold(sample), &Cue::Formula);
    (CUES.lists(None, &fold(sample), &Cue::Stock) && !is_formula)
        || families.iter().any(|family| is_of(*family, sample))
}

fn is_contrast_template(quote: &str) -> bool {
    let has = |letter: &str| {
        quote
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| word == letter)
    };
    let negation = Cue::Grammar(ClauseCue::Negation);
    let document = Document::new(quote);
    let mut tokens = document.tokens.iter();
    has("X")
        && has("Y")
        && tokens.any(|token| CUES.lists(None, &token.folded, &negation) || token.folded == "t")
}

pub(super) fn checks(sentence: &Sentence) -> Vec<ReadCheck> {
    let mut found = Vec::new();
    for order in &sentence.orders {
        // Nobody asks for "not X but Y", so naming it is enough.
        if (order.bans() || order.stance.is_none()) && order.wordings().any(is_contrast_template) {
            found.extend(held(Force::Firm, [Check::NoPhrases(Family::NotXButY)]));
        }
        if order.bans() {
            found.extend(order.holds(order.force.max(Force::Soft), credit(order, sentence)));
        }
    }
    let banned = sentence.orders.iter().filter(|order| order.bans());
    let quotes: Vec<_> = banned.flat_map(Order::wordings).collect();
    for family in SAMPLED {
        let mut samples = quotes.iter().filter(|quote| is_of(family, quote));
        let force = match (samples.next(), samples.next()) {
            (Some(_), _) if sentence.has_style(&StyleCue::Likewise) => Force::Firm,
            // Whoever bans two phrases of one family is unlikely to want the others.
            (Some(_), Some(_)) => Force::Soft,
            _ => Force::Void,
        };
        found.extend(held(
            force.min(sentence.force().max(Force::Soft)),
            [Check::NoPhrases(family)],
        ));
    }
    found.extend(held(sentence.force(), unquoted_phrase(sentence)));
    found
}

fn credit(order: &Order, sentence: &Sentence) -> Option<Check> {
    // In "agents not acting for Sam must say so", the negation only says who is meant.
    let is_order = sentence.has_style(&StyleCue::Must)
        && sentence.list_of(order).any(|item| item.unknown_count() > 2);
    let is_credit = |quote: &str| Check::NoAiCredit.is_broken_by(&Document::new(quote));
    (!is_order && order.wordings().any(is_credit)).then_some(Check::NoAiCredit)
}

/// `stop saying you're absolutely right`: a stock phrase needs no marks, whatever its words mean.
fn unquoted_phrase(sentence: &Sentence) -> Option<Check> {
    let document = &sentence.document;
    sentence
        .words
        .first()
        .filter(|first| first.denies() && !sentence.has_things())?;
    let codes: Vec<_> = languages().iter().map(|data| data.code.as_str()).collect();
    let starts = document
        .tokens
        .iter()
        .skip(1)
        .take(4)
        .filter(|token| token.joint == Joint::Space);
    let mut rests =
        starts.map(|token| document.text[token.span.start..].trim_end_matches(['.', '!', ' ']));
    let is_stock = |rest: &&str| {
        let sample = format!("{rest}. {rest} à le faire");
        let document = Document::new(&sample);
        let mut found = SAMPLED
            .iter()
            .flat_map(|family| find_phrases(&document, *family, &codes));
        found.any(|found| {
            [0, rest.len() + 2].contains(&found.span.start) && found.span.len() >= rest.len()
        })
    };
    rests
        .find(is_stock)
        .map(|rest| Check::ForbidWord(rest.into()))
}
