//! The language that a rule asks for. Most rules that name one name a second, for code or for terms.

use super::read_check::{ReadCheck, held};
use crate::model::{Act, Check, Language};
use crate::readers::clauses::{ClauseCue, Link, Role};
use crate::readers::wording::cues::WordingCue as Cue;
use crate::readers::wording::order::{Force, Order};
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::word::{Meaning, Word};

/// How many adjectives may stand in "in plain, natural French".
const MOST_ADJECTIVES: usize = 3;
/// With more unknown words than this, the language may be for some of a text only.
const MOST_STRAY_WORDS: usize = 4;

/// What the mention of a language does in a rule.
#[derive(PartialEq)]
enum Use {
    Asked(Force),
    /// It says when the rule holds, or is one of several that will do.
    Open,
    InPassing,
    /// It is for code or terms, is banned, or only describes something: "French readers".
    Other,
}

struct Mention<'a> {
    language: &'a Language,
    used: Use,
    acts: Vec<Act>,
}

pub(crate) fn language_checks(sentences: &[Sentence]) -> Vec<ReadCheck> {
    let mut mentions: Vec<_> = sentences.iter().flat_map(mentions).collect();
    mentions.retain(|mention| mention.used != Use::Other);
    let in_passing: Vec<_> = mentions
        .extract_if(.., |mention| mention.used == Use::InPassing)
        .collect();
    let is_alone = |own: &Mention| mentions.iter().all(|other| other.language == own.language);
    let is_any_open = mentions.iter().any(|mention| mention.used == Use::Open);
    let check = |mention: &Mention| {
        let Use::Asked(mut force) = mention.used else {
            return Vec::new();
        };
        if in_passing
            .iter()
            .any(|other| other.language != mention.language)
        {
            force.weaken(Force::Soft);
        }
        // Two languages are each for their own acts: "commits in English, replies in French".
        let is_for_others = |other: &Mention| {
            other.language == mention.language
                || !other.acts.iter().any(|act| mention.acts.contains(act))
        };
        let is_apart =
            !mention.acts.is_empty() && !is_any_open && mentions.iter().all(is_for_others);
        let force = if is_alone(mention) || is_apart {
            force
        } else {
            Force::Void
        };
        let mut found = held(force, [Check::Language(mention.language.clone())]);
        if !is_alone(mention) {
            found
                .iter_mut()
                .for_each(|read| read.acts.clone_from(&mention.acts));
        }
        found
    };
    mentions.iter().flat_map(check).collect()
}

fn mentions<'a>(sentence: &'a Sentence) -> Vec<Mention<'a>> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, word) in sentence.words.iter().enumerate() {
        let Meaning::Language { language, .. } = &word.meaning else {
            continue;
        };
        let rest = &sentence.words[at + 1..];
        let goes_on = |word: &&Word| !word.is_punctuation() && !word.is_language() && !word.joins();
        let around = Around {
            before: &sentence.words[start..at],
            after: &rest[..rest.iter().take_while(goes_on).count()],
        };
        let is_its_order = |order: &&Order| order.words.iter().any(|own| own.span == word.span);
        let used = match sentence.orders.iter().find(is_its_order) {
            _ if around.is_technical() => Use::Other,
            None if is_in_reason(around.before) => Use::Other,
            None => Use::Open,
            Some(order) => how_used(word, order, &around, sentence),
        };
        let mut acts: Vec<_> = around.subject().filter_map(Word::act).collect();
        if acts.is_empty() && around.subject().any(|word| word.is(Cue::Replies)) {
            acts.push(Act::ChatReply);
        }
        start = at + 1 + around.place().len();
        found.push(Mention {
            language,
            used,
            acts,
        });
    }
    found
}

/// The words on each side of a language's name, as far as the last language and the clause's end.
struct Around<'a> {
    before: &'a [Word],
    after: &'a [Word],
}

impl Around<'_> {
    /// "for commits", in "English for commits".
    fn place(&self) -> &[Word] {
        let is_placed = self
            .after
            .first()
            .is_some_and(|next| next.is(Cue::Scope) || next.is_act());
        if is_placed { self.after } else { &[] }
    }

    /// The words that say what is written in the language. In "French with English terms", the
    /// terms are not.
    fn subject(&self) -> impl Iterator<Item = &Word> + Clone {
        let is_named_before = self.before.len() >= 3;
        let place = self.place().iter();
        self.before
            .iter()
            .chain(place.filter(move |word| !is_named_before || !word.is(Cue::Technical)))
    }

    /// Whether the language is for code or terms, and for no prose.
    fn is_technical(&self) -> bool {
        let is_technical =
            |word: &Word| word.is(Cue::Technical) || matches!(word.meaning, Meaning::Code(_));
        let is_prose = |word: &Word| {
            let cues = [Cue::Generic, Cue::Topic, Cue::Replies, Cue::Body];
            (word.is_act() || cues.iter().any(|cue| word.cues.contains(cue)))
                && !word.is(Cue::Technical)
        };
        // A label says less than the words after it: "Writing: code in English".
        let label = self
            .before
            .iter()
            .rposition(|word| word.is_mark(Role::Colon));
        let own = self.subject().skip(label.unwrap_or(0));
        let is_for_code = if own.clone().any(is_technical) {
            !own.clone().any(is_prose)
        } else {
            self.subject().any(is_technical) && !self.subject().any(is_prose)
        };
        is_for_code || self.after.first().is_some_and(is_technical)
    }

    /// Whether the name is a noun, and no adjective as in "French readers".
    fn stands_alone(&self) -> bool {
        self.after.first().is_none_or(|next| {
            !next.is_unknown()
                && !next.is_thing()
                && !next.is(Cue::Generic)
                && !next.is(Cue::Category)
        })
    }

    /// The words before it, nearest first, less articles and padding.
    fn lead(&self) -> impl Iterator<Item = &Word> + Clone {
        let is_slight = |word: &&Word| {
            let is_article = word.cues.is_empty() && word.is_function_word && !word.is_unknown();
            is_article || word.is(Cue::Padding) || matches!(word.meaning, Meaning::Article)
        };
        self.before.iter().rev().skip_while(is_slight)
    }

    /// The words before the "in" that governs it, nearest first, if one does.
    fn before_preposition(&self) -> Option<impl Iterator<Item = &Word>> {
        let is_adjective = |word: &&Word| {
            word.is_unknown()
                || word.is(Cue::Manner)
                || word.is_mark(Role::Comma)
                || word.has(ClauseCue::Conjunction)
        };
        let adjectives = self.lead().take_while(is_adjective).count();
        let mut rest = self.lead().skip(adjectives);
        let is_near = adjectives == 0 || (adjectives <= MOST_ADJECTIVES && self.stands_alone());
        rest.next()
            .filter(|word| is_near && (word.is(Cue::In) || (word.is_act() && adjectives == 0)))?;
        Some(rest)
    }
}

fn is_in_reason(before: &[Word]) -> bool {
    let opens_aside = |word: &&Word| {
        [
            ClauseCue::Reason,
            ClauseCue::Condition,
            ClauseCue::Exception,
        ]
        .iter()
        .any(|cue| word.has(*cue))
    };
    before
        .iter()
        .rfind(opens_aside)
        .is_some_and(|word| word.has(ClauseCue::Reason))
}

fn how_used(word: &Word, order: &Order, around: &Around, sentence: &Sentence) -> Use {
    let is_choice = |other: &Order| match other.link {
        Link::Or => other.words.iter().any(Word::is_language),
        Link::And => other.words.first().is_some_and(Word::is_language),
        _ => false,
    };
    let may_be_condition = matches!(
        word.meaning,
        Meaning::Language {
            may_be_condition: true,
            ..
        }
    );
    let is_for_a_part = order.has(Cue::Readers)
        || order.place.is_some()
        || (order.in_subject && order.acts.is_empty() && order.unknown_count() > 1);
    match () {
        () if order.bans() && !may_be_condition => Use::Other,
        () if !order.wants()
            || sentence.orders.iter().any(is_choice)
            || sentence.says(ClauseCue::Becomes) =>
        {
            Use::Open
        }
        () if may_be_condition && is_set_apart(order, around, sentence) => Use::Open,
        () if is_for_a_part => Use::Open,
        () if is_prescribed(order, around, sentence) => {
            let is_wordy = order.unknown_count() > MOST_STRAY_WORDS;
            Use::Asked(
                order
                    .force
                    .min(if is_wordy { Force::Soft } else { Force::Firm }),
            )
        }
        // "Then translated to English" may undo the language that came first.
        () if around.stands_alone() => Use::InPassing,
        () => Use::Other,
    }
}

/// "In French, use tu", "French: no anglicisms" and "be warm in French" ask for no language.
fn is_set_apart(order: &Order, around: &Around, sentence: &Sentence) -> bool {
    let says_more = |other: &Order| !other.is_bracketed && other.has_content();
    let is_description = |word: &Word| word.is_unknown() || word.is(Cue::Manner);
    match around.before_preposition().map(|mut rest| rest.next()) {
        Some(None) => sentence.orders.iter().any(says_more),
        Some(Some(word)) => {
            (word.is_thing() && !order.has(Cue::Copula))
                || (is_description(word)
                    && order.has_verb()
                    && !order.has(Cue::Generic)
                    && order.acts.is_empty())
        }
        None => around.before.is_empty() && sentence.is_label(order),
    }
}

/// "in French", "use French", "Language: French", "French only".
fn is_prescribed(order: &Order, around: &Around, sentence: &Sentence) -> bool {
    let introduces = |lead: &Word| {
        let is_label =
            lead.is_mark(Role::Colon) || lead.is_mark(Role::Dash) || sentence.text_of(lead) == "=";
        is_label || lead.is_verb() || lead.is(Cue::Copula) || lead.is(Cue::AtMost)
    };
    match around.lead().next() {
        Some(lead) => {
            around.before_preposition().is_some() || (introduces(lead) && around.stands_alone())
        }
        None => {
            order.has(Cue::AtMost)
                || (around.stands_alone()
                    && !order.has(Cue::Copula)
                    && !order.has_things()
                    && !order.has_verb())
        }
    }
}
