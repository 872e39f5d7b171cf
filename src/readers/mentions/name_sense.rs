//! Weighs the words around a name to decide whether it means the contact.

use std::ops::Range;

use super::candidate::MentionCue::*;
use super::candidate::{CUES, Candidate, MentionCue as Cue, is_also_a_word};
use super::name_index::{FormKind, NameIndex};
use crate::text::{Document, Item, Joint, Kind, Reading, Token, is_unspaced};

/// The evidence that a name which is also a word needs.
pub(super) const ENOUGH: i32 = 2;
/// What a cue that only a person fits is worth.
pub(super) const STRONG: i32 = 3;
/// A margin that no neighbour makes up for.
pub(super) const NEVER: i32 = -100;
/// How many tokens away a cue may stand and still colour a name.
const NEARBY: usize = 12;
pub(super) const QUOTES: &str = "\"'“”«»";

pub(super) struct Surroundings<'a> {
    pub document: &'a Document<'a>,
    names: &'a NameIndex,
    /// Read with people's names blanked, so that no cue reaches across a name.
    pub reading: Reading<'a, Cue>,
    candidates: &'a [Candidate],
    in_log: Vec<bool>,
    in_idiom: Vec<bool>,
    pub is_shouting: bool,
    /// Whether any word vouches for the language of the reading.
    pub is_language_sure: bool,
}

impl<'a> Surroundings<'a> {
    pub(crate) fn new(
        document: &'a Document<'a>,
        names: &'a NameIndex,
        reading: Reading<'a, Cue>,
        candidates: &'a [Candidate],
    ) -> Self {
        let mut in_log = Vec::with_capacity(document.tokens.len());
        for line in document
            .tokens
            .split_inclusive(|token| token.kind == Kind::LineBreak)
        {
            let is_level = |token: &Token| {
                is_upper(document.source(token)) && CUES.lists(None, &token.folded, &LogLevel)
            };
            let is_log = line
                .iter()
                .filter(|token| token.kind == Kind::Word)
                .take(3)
                .any(is_level);
            in_log.extend(line.iter().map(|_| is_log));
        }
        let language_data = reading.language_data;
        let mut in_idiom = vec![false; document.tokens.len()];
        for other in CUES.read_in_each(&document.tokens) {
            if other.language_data.code == language_data.code || other.language_data.code == "en" {
                for idiom in other.items.iter().filter(|item| item.is(Idiom)) {
                    in_idiom[idiom.tokens.clone()].fill(true);
                }
            }
        }
        let is_shouting = !document.text.contains(char::is_lowercase);
        let is_language_sure = reading
            .items
            .iter()
            .any(|item| language_data.is_function_word(&item.first.folded));
        Self {
            document,
            names,
            reading,
            candidates,
            in_log,
            in_idiom,
            is_shouting,
            is_language_sure,
        }
    }

    /// Whether each candidate means its contact. In "ask will and max", one name vouches for the next.
    pub(crate) fn verdicts(&self) -> Vec<bool> {
        let margins: Vec<i32> = self
            .candidates
            .iter()
            .map(|candidate| self.margin(candidate))
            .collect();
        let mut meant: Vec<bool> = margins.iter().map(|margin| *margin >= 0).collect();
        let forwards = (1..meant.len()).map(|index| (index - 1, index));
        let backwards = (1..meant.len()).rev().map(|index| (index, index - 1));
        for (sure, other) in forwards.chain(backwards) {
            let (left, right) = (
                &self.candidates[sure.min(other)].tokens,
                &self.candidates[sure.max(other)].tokens,
            );
            let is_joint = |index: usize| self.has(index, Conjunction) || self.is_mark(index, ",/");
            let is_listed = (1..=2).contains(&(right.start - left.end))
                && (left.end..right.start).all(is_joint);
            if meant[sure] && is_listed && margins[other] + ENOUGH >= 0 {
                meant[other] |= !self
                    .after(&self.candidates[other].tokens)
                    .is_some_and(|item| self.is_content(item));
            }
        }
        meant
    }

    /// By how much the evidence exceeds what this kind of name needs.
    fn margin(&self, candidate: &Candidate) -> i32 {
        let at = &candidate.tokens;
        let only_if = |holds: bool| if holds { 0 } else { NEVER };
        if self.document.tokens[at.start].kind == Kind::Handle {
            // `@Max(5)` is an annotation.
            return only_if(!self.touches(at.end, "("));
        }
        if self.source(at.start).starts_with(is_unspaced) {
            return only_if(!self.is_inside_unspaced_word(at));
        }
        if self.in_log[at.start]
            || self.is_glued(at)
            || self.in_idiom[at.clone()].iter().all(|inside| *inside)
        {
            return NEVER;
        }
        match candidate.form.kind {
            FormKind::Group => only_if(self.means_group(at, false)),
            FormKind::GroupNoun => only_if(self.means_group(at, true)),
            _ if self.is_namesake(candidate) => NEVER,
            FormKind::Surname | FormKind::Login => self.evidence(at) - STRONG,
            _ if candidate.misspelt && self.is_capitalised(at.start) => self.evidence(at) + ENOUGH,
            _ if candidate.misspelt => {
                self.evidence(at) - i32::from(self.source(at.start).len() < 8)
            }
            _ if at.len() > 1 => 0,
            // The Spanish "al" of "gracias al equipo".
            _ if self.is_determiner(at.start) && !self.is_capitalised(at.start) => NEVER,
            _ if self.is_ambiguous(at.start) => {
                self.evidence(at) + self.capital_evidence(at.start) - ENOUGH
            }
            // Initials and short nicknames double as abbreviations: "the JP region".
            _ if self.word(at.start).len() <= 3 && self.is_determiner(back(at.start, 1)) => {
                self.evidence(at)
            }
            _ => 0,
        }
    }

    pub(super) fn token(&self, index: usize) -> Option<&Token> {
        self.document.tokens.get(index)
    }

    pub(super) fn source(&self, index: usize) -> &str {
        self.token(index)
            .map_or("", |token| self.document.source(token))
    }

    pub(super) fn word(&self, index: usize) -> &str {
        self.token(index).map_or("", |token| token.folded.as_str())
    }

    pub(super) fn is_mark(&self, index: usize, marks: &str) -> bool {
        self.token(index).is_some_and(|token| token.is_mark(marks))
    }

    pub(super) fn is_joined(&self, index: usize, joint: Joint) -> bool {
        self.token(index).is_some_and(|token| token.joint == joint)
    }

    pub(super) fn touches(&self, index: usize, marks: &str) -> bool {
        self.is_mark(index, marks) && self.is_joined(index, Joint::Touching)
    }

    pub(super) fn item_at(&self, index: usize) -> Option<&Item<'a, Cue>> {
        self.reading.items.get(
            self.reading
                .items
                .partition_point(|item| item.tokens.end <= index),
        )
    }

    pub(super) fn has(&self, index: usize, cue: Cue) -> bool {
        self.item_at(index).is_some_and(|item| item.is(cue))
    }

    /// The next item, past adverbs: "Mark still hasn't", "will also fail".
    pub(super) fn after(&self, at: &Range<usize>) -> Option<&Item<'a, Cue>> {
        let next = self
            .reading
            .items
            .partition_point(|item| item.tokens.start < at.end);
        self.reading.items[next..]
            .iter()
            .take(3)
            .find(|item| !item.is(Adverb))
    }

    /// Whether the name itself has a cue. Developers mix English into any language, so its lexicon always counts.
    pub(super) fn is_listed_as(&self, index: usize, cue: Cue) -> bool {
        [self.reading.language_data.code.as_str(), "en"]
            .into_iter()
            .any(|code| CUES.lists(Some(code), self.word(index), &cue))
    }

    pub(super) fn is_capitalised(&self, index: usize) -> bool {
        self.source(index).starts_with(char::is_uppercase)
    }

    pub(super) fn is_determiner(&self, index: usize) -> bool {
        self.reading.language_data.is_determiner(self.word(index))
    }

    pub(super) fn is_candidate(&self, index: usize) -> bool {
        let position = self
            .candidates
            .partition_point(|candidate| candidate.tokens.end <= index);
        let candidate = self.candidates.get(position);
        candidate.is_some_and(|found| {
            found.tokens.contains(&index) && found.form.kind != FormKind::Surname
        })
    }

    /// A word that a name could qualify, or a helper verb lead to.
    pub(super) fn is_content(&self, item: &Item<Cue>) -> bool {
        let is_grammar = |cue: &Cue| {
            matches!(
                cue,
                Preposition | Lead | Adverb | Auxiliary | AfterPerson | Conjunction
            )
        };
        item.first.kind == Kind::Word
            && !self
                .reading
                .language_data
                .is_function_word(&item.first.folded)
            && !item.cues.iter().any(is_grammar)
    }

    pub(super) fn is_conjugated(&self, index: usize) -> bool {
        let word = self.word(index);
        let mut endings = word
            .char_indices()
            .skip(3)
            .map(|(at, _)| &word[at..])
            .filter(|ending| ending.len() <= 4);
        self.item_at(index)
            .is_some_and(|item| item.cues.iter().all(is_remote) && self.is_content(item))
            && endings.any(|ending| {
                CUES.lists(Some(&self.reading.language_data.code), ending, &VerbEnding)
            })
    }

    fn is_ambiguous(&self, index: usize) -> bool {
        let (word, language_data) = (self.word(index), self.reading.language_data);
        // After an article, a word of any language will do: "make it a constant".
        let language = (self.is_language_sure && !self.is_determiner(back(index, 1)))
            .then_some(language_data.code.as_str());
        if !self.source(index).is_ascii() {
            return CUES.lists(language, word, &NameWord);
        }
        is_also_a_word(language, word)
            || is_also_a_word(Some("en"), word)
            || language_data.is_function_word(word)
    }

    /// Part of a longer thing: "Marie-Claire", "rose-500", "feature/alice", `users[alice]`, `{"name": "Alice"}`.
    fn is_glued(&self, at: &Range<usize>) -> bool {
        let slash_to_word = |slash: usize, other: usize| {
            self.touches(slash, "/") && !self.is_candidate(other) && !self.is_capitalised(other)
        };
        let is_attached = self.is_joined(at.start, Joint::Touching);
        self.is_joined(at.start, Joint::Hyphen)
            || self.is_joined(at.end, Joint::Hyphen)
            || (is_attached
                && (self.is_mark(back(at.start, 1), "-{_$")
                    || self.touches(back(at.start, 1), "[")))
            || (self.is_quoted(at)
                && (self.is_mark(back(at.start, 2), "[{=:") || self.touches(at.end + 1, "]}:")))
            || slash_to_word(back(at.start, 1), back(at.start, 2))
            || slash_to_word(at.end, at.end + 1)
    }

    pub(super) fn is_quoted(&self, at: &Range<usize>) -> bool {
        self.is_mark(back(at.start, 1), QUOTES) && self.is_mark(at.end, QUOTES)
    }

    /// ケン is in every ケンブリッジ, and a name of one ideograph in countless words.
    fn is_inside_unspaced_word(&self, at: &Range<usize>) -> bool {
        let is_katakana = |index: usize| {
            self.word(index)
                .starts_with(|c| matches!(c, 'ァ'..='ヺ' | 'ー'))
        };
        let is_ideograph = |index: usize| {
            self.word(index)
                .starts_with(|c| matches!(c, '\u{3400}'..='\u{9fff}'))
        };
        let has_title = self
            .source(at.end)
            .starts_with(['様', '氏', '君', '先', '总', '總', '老', '哥', '姐']);
        (is_katakana(at.start)
            && is_katakana(back(at.start, 1))
            && self.is_joined(at.start, Joint::Touching))
            || (is_katakana(at.end - 1)
                && is_katakana(at.end)
                && self.is_joined(at.end, Joint::Touching))
            || (at.len() == 1
                && !has_title
                && (is_ideograph(back(at.start, 1)) || is_ideograph(at.end)))
    }

    /// A word with one capital that the lexicon does not know.
    pub(super) fn is_proper_noun(&self, index: usize) -> bool {
        self.is_capitalised(index)
            && self.word(index).len() > 1
            && !is_upper(self.source(index))
            && !self.is_candidate(index)
            && self.item_at(index).is_some_and(|item| {
                self.is_content(item)
                    && item
                        .cues
                        .iter()
                        .all(|cue| matches!(cue, NameWord | NameVerb | BareName | ProductName))
            })
    }

    /// Mark Twain is not our Mark, nor Conan O'Brien our O'Brien; a slip in the surname is forgiven.
    fn is_namesake(&self, candidate: &Candidate) -> bool {
        let at = &candidate.tokens;
        let surnames = self.names.surnames(candidate.form.contact);
        let is_surname = |index: usize| {
            surnames
                .iter()
                .any(|name| strsim::osa_distance(name, self.word(index)) <= 1)
        };
        if surnames.is_empty() || self.reading.language_data.capitalises_nouns {
            false
        } else if is_surname(at.end - 1) {
            let is_alone = at.len() == 1 || self.is_joined(at.start + 1, Joint::Apostrophe);
            is_alone
                && self.is_proper_noun(back(at.start, 1))
                && !self.starts_sentence(at.start - 1)
        } else {
            self.is_joined(at.end, Joint::Space)
                && self.is_proper_noun(at.end)
                && !is_surname(at.end)
        }
    }

    pub(super) fn is_nearby(&self, at: &Range<usize>, cue: Cue) -> bool {
        let position = self
            .reading
            .items
            .partition_point(|item| item.tokens.end <= at.start);
        let (earlier, later) = self.reading.items.split_at(position);
        let in_sentence = |item: &&Item<Cue>| !item.first.ends_sentence();
        let earlier = earlier.iter().rev().take(NEARBY).take_while(in_sentence);
        earlier
            .chain(later.iter().take(NEARBY).take_while(in_sentence))
            .any(|item| item.cues.contains(&cue))
    }

    /// Whether the item that holds a token addresses someone: "ping Max", but not "the ping will fail".
    pub(super) fn addresses(&self, index: usize) -> bool {
        self.item_at(index).is_some_and(|item| {
            let previous = back(item.tokens.start, 1);
            let is_noun = self.is_determiner(previous)
                || self.item_at(previous).is_some_and(|it| self.is_content(it));
            item.is(BeforePerson) || (item.is(AddressNoun) && !is_noun)
        })
    }
}

/// Whether a cue acts from afar, and says nothing of the word's own part in the sentence.
fn is_remote(cue: &Cue) -> bool {
    matches!(cue, Sense(_) | Transfer | OtherGroup)
}

/// An earlier index; before the start of the text it is one that holds no token.
pub(super) fn back(index: usize, steps: usize) -> usize {
    index.checked_sub(steps).unwrap_or(usize::MAX)
}

pub(super) fn is_upper(word: &str) -> bool {
    word.chars().count() > 1
        && word.contains(char::is_uppercase)
        && !word.contains(char::is_lowercase)
}
