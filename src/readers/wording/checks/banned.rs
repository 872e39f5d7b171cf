//! Wording that a rule bans, with what it asks for in its place.

use super::families::is_stock_phrase;
use super::literal::{self, blank};
use super::read_check::ReadCheck;
use crate::model::{Banned, Check};
use crate::readers::clauses::{ClauseCue, Link, Source};
use crate::readers::wording::cues::{CUES, Feature, WordingCue as Cue};
use crate::readers::wording::order::{Force, Order, has_manner};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::word::{Meaning, Word};
use crate::text::lexicon::is_function_word;
use crate::text::{Document, Token, fold};

/// Two words this alike are spellings of one: "color", "colour".
const SPELLING_SIMILARITY: f64 = 0.8;
/// A longer quotation is an example of a sentence, not wording to ban.
const LONGEST_WORDING: usize = 8;
/// A shorter word has everyday uses that a qualified ban does not mean.
const SHORTEST_RARE_WORD: usize = 7;
/// With more unknown words than this, a clause is about more than the wording that it quotes.
const MOST_STRAY_WORDS: usize = 3;

pub(super) fn checks(order: &Order, sentence: &Sentence) -> Vec<ReadCheck> {
    if !order.bans() || order.number.is_some() {
        return Vec::new();
    }
    if let Some(word) = unmarked_wording(order, sentence) {
        let check = literal::banned(order, sentence.text_of(word), sentence);
        return order.gives(order.reach, check);
    }
    // Under a title that names a fault, `"utilize" (instead of "use")` describes that fault.
    let is_reversed =
        literal::replacement(order, sentence).is_some_and(|wanted| is_stock_phrase(&wanted));
    if is_reversed && order.is_bracketed && !order.wordings().any(is_stock_phrase) {
        return Vec::new();
    } else if let Some(check) = difference(order, sentence) {
        return order.gives(Force::Soft, [check]);
    }
    let introducer = sentence.introducer(order).filter(|_| order.is_listed());
    // "No contractions (it's, we'd)" and `never say "synergy" ("working together")` ban no gloss.
    let is_gloss = introducer.is_some_and(|whole| {
        let has_own_check = |feature: &&Feature| {
            !feature.is_family() && !feature.banned.is_empty() && feature.place.is_none()
        };
        whole.features.iter().any(has_own_check) || (whole.has_wording() && order.is_bracketed)
    });
    let is_part = |feature: &&Feature| {
        !feature.is_style
            && feature.place.is_none()
            && !(feature.limit.is_some() && order.wordings().all(crate::text::emoji::is_emoji))
    };
    if is_gloss || has_manner(order) || order.features.iter().any(is_part) {
        return Vec::new();
    }
    let is_announced = sentence.list_of(order).any(|item| {
        item.announces_wording()
            || item
                .features
                .iter()
                .any(|feature| feature.is_family() || feature.place.is_some())
    });
    // `Never translate "pull request"` is about what is done to the wording.
    let is_phrase = |text: &str| text.matches(' ').count() > 1 || is_stock_phrase(text);
    let is_object = |item: &Order| item.has_unknown_verb() && !order.wordings().any(is_phrase);
    if !is_announced && sentence.list_of(order).any(is_object) {
        return Vec::new();
    }
    let is_exact = sentence.list_of(order).all(|item| {
        item.is_exact() || (is_announced && !item.has_wording() && item.scope == Force::Firm)
    });
    // In `statt "a" "b" schreiben` the second is the one wanted.
    let count = if order.link == Link::Swap {
        1
    } else {
        usize::MAX
    };
    let words = order
        .words
        .iter()
        .filter(|word| word.wording().is_some())
        .take(count);
    let of_word = |word: &Word| {
        let text = word.wording().unwrap_or_default();
        let is_named = Feature::quoted_as(text).is_some_and(|feature| !feature.banned.is_empty());
        let is_doubtful = matches!(word.meaning, Meaning::Bare(_))
            && order.source == Source::Pair
            && !word.is(Cue::Stock);
        if (is_named && order.features.is_empty()) || is_doubtful {
            Vec::new()
        } else if is_exact
            && blank(text).is_none()
            && order.reach == Force::Firm
            && order.force == Force::Firm
            && !is_list(text)
        {
            order.gives(Force::Firm, literal::banned(order, text, sentence))
        } else {
            among_other_words(word, order, sentence, is_announced)
        }
    };
    words.flat_map(of_word).collect()
}

/// A word that is wording with no marks around it and no "say" before it: `no synergy`, `colour, not color`.
fn unmarked_wording<'a>(order: &'a Order, sentence: &Sentence) -> Option<&'a Word> {
    let mut unknown = order.words.iter().filter(|word| word.is_unknown());
    let word = unknown
        .next()
        .filter(|_| unknown.next().is_none() && !order.has_things() && !has_manner(order))?;
    let text = fold(sentence.text_of(word));
    let is_spelling =
        |other: &str| strsim::normalized_levenshtein(&fold(other), &text) >= SPELLING_SIMILARITY;
    let is_variant =
        order.link != Link::Stop && text.len() > 4 && literal::wanted(sentence).any(is_spelling);
    // "no emoji, obviously" bans no word.
    let is_stock_item = |item: &Order| {
        item.announces_wording()
            || item.has_wording()
            || item.words.iter().any(|word| word.is(Cue::Stock))
            || !item.has_content()
    };
    let is_among_words =
        order.link == Link::Example || sentence.list_of(order).take(2).all(is_stock_item);
    (is_variant || (word.is(Cue::Stock) && is_among_words && order.scope == Force::Firm))
        .then_some(word)
}

/// Of two whole examples, the words that differ are what is banned:
/// `"Because it rained", not "Due to the fact that it rained"`.
fn difference(order: &Order, sentence: &Sentence) -> Option<Check> {
    let (banned, wanted) = (
        order.wordings().next()?,
        literal::replacement(order, sentence)?,
    );
    let [ours, theirs] =
        [banned, &wanted].map(|text| literal::trimmed(text).split(' ').collect::<Vec<_>>());
    let is_same = |(ours, theirs): &(&&str, &&str)| fold(ours) == fold(theirs);
    let shared = ours
        .iter()
        .rev()
        .zip(theirs.iter().rev())
        .take_while(is_same)
        .count();
    let rest = ours[..ours.len() - shared].join(" ");
    let is_phrase = shared >= 2 && ours.len() - shared >= 2;
    plain_wording(&rest, true)
        .filter(|_| is_phrase)
        .map(|words| Check::ForbidWord(words.into()))
}

/// A list inside one pair of quotation marks.
fn is_list(text: &str) -> bool {
    let joins = |token: &Token| {
        token.is_word() && CUES.lists(None, &token.folded, &Cue::Grammar(ClauseCue::Conjunction))
    };
    (text.matches(", ").count() >= 2 || text.contains(" / "))
        && blank(text).is_none()
        && !Document::new(text).tokens.iter().any(joins)
}

/// Wording in a clause that says more than voix can read, or that leaves room for it.
fn among_other_words(
    word: &Word,
    order: &Order,
    sentence: &Sentence,
    is_announced: bool,
) -> Vec<ReadCheck> {
    let text = word.wording().unwrap_or_default();
    let is_code = matches!(word.meaning, Meaning::Code(_));
    let is_stock = CUES.lists(None, &fold(text), &Cue::Stock);
    let stray_words: usize = sentence
        .list_of(order)
        .map(Order::unknown_count)
        .max()
        .unwrap_or(0);
    let is_sense = sentence
        .followers(order)
        .any(|next| next.link == Link::Bracket && !next.has_things());
    // `Vague messages such as "update"` are banned, and the word is not.
    let is_sample = sentence
        .introducer(order)
        .is_some_and(|kind| kind.has(Cue::Generic) && !kind.is_exact());
    let is_sure = (is_announced
        || (stray_words <= MOST_STRAY_WORDS && !order.is_bracketed && !is_sample))
        && !is_sense;
    let mut force = if is_sure { order.reach } else { Force::Soft }.max(Force::Soft);
    // A phrase that is banned in one case is seldom wanted in another.
    force.weaken(if order.is_conditional {
        order.force.max(Force::Soft)
    } else {
        order.force
    });
    force.void_if(
        order.in_subject
            || (sentence.names_mood() && order.link != Link::Example && !is_announced)
            || (is_code && !is_announced && !is_stock),
    );
    force.void_if(
        sentence
            .list_of(order)
            .any(|item| item.has(Cue::Readers) && item.scope < Force::Firm),
    );
    // Among three or more, a short word is meant as they all are.
    let is_listed = sentence
        .words
        .iter()
        .filter(|word| word.quote().is_some())
        .count()
        >= 3
        && !is_sense
        && (is_announced || !order.is_bracketed);
    let items = text.split(move |c| ",/".contains(c) && is_list(text));
    let check = |item: &str| {
        // In a list, American usage puts the comma inside the quotation marks.
        let item = item.trim().trim_end_matches(',');
        if blank(item).is_some() {
            return order.holds(force.min(Force::Soft), literal::template(item));
        }
        if literal::is_opener(item) {
            return order.holds(force, [literal::opener(item)]);
        }
        let fix = literal::replacement(order, sentence);
        let Some(words) = plain_wording(
            item,
            (force < Force::Firm || !(is_announced || order.is_exact()))
                && !is_stock
                && !is_listed
                && fix.is_none(),
        ) else {
            return Vec::new();
        };
        match order.wording_place() {
            Some(_) => order.holds(force, literal::banned(order, words, sentence)),
            None => order.holds(
                force,
                [Check::ForbidWord(Banned {
                    fix,
                    ..words.into()
                })],
            ),
        }
    };
    items.flat_map(check).collect()
}

/// The words to ban, unless the quotation is a whole sentence, a word of grammar or, in a qualified
/// ban, an everyday word.
pub(super) fn plain_wording(quote: &str, is_qualified: bool) -> Option<&str> {
    let text = quote
        .trim_end_matches(['…', '.', '!', '?', ':', ' ', '\u{a0}', '\u{202f}'])
        .trim_start_matches(['…', '.', ' ']);
    let (words, folded) = (text.split_whitespace().count(), fold(text));
    let is_grammar = is_function_word(&folded) || CUES.lists(None, &folded, &Cue::Abstract);
    let is_everyday =
        words == 1 && (is_grammar || (is_qualified && text.chars().count() < SHORTEST_RARE_WORD));
    let is_plain = text
        .chars()
        .all(|c| c.is_alphabetic() || " -'’,".contains(c));
    (is_plain && (1..=LONGEST_WORDING).contains(&words) && !is_everyday).then_some(text)
}
