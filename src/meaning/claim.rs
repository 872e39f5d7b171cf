//! Reduces an atom or a trait to claims: sets of concepts, affirmed or denied, in no particular language.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use serde::Deserialize;

use super::relations::{Concept, RELATIONS};
use crate::text::lexicon::Tongue;
use crate::text::{Cue, Document, Item, Joint, Kind, Token, Topic, fold};

pub(super) static CUES: LazyLock<Topic<ClaimCue>> = LazyLock::new(|| Topic::load("claims"));

/// The keys of `claims.toml`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClaimCue {
    /// One idea in every language. A phrase may be listed under several.
    Concept(Concept),
    /// The denial of a concept, in one phrase: "absent" denies `work`.
    Not(Concept),
    /// Turns a claim round: "never", "hates", "évite".
    Negation,
    /// Half of a negation that needs another word to count: "ne".
    NegationStart,
    /// Completes that half as a negation: "plus".
    NegationEnd,
    /// Completes that half as "only": "que".
    OnlyEnd,
    /// Says nothing that could differ: "use", "very", "always".
    Light,
    /// Marks a taste rather than a habit: "likes", and "hates", which is also a negation.
    Feeling,
    /// Gives leave, even straight after a ban: "are fine".
    Allow,
    /// The number one, where the plain word is also an article: "un seul".
    Single,
    Only,
    /// Puts a claim in the past, or makes it too unsure to contradict anything: "used to", "sometimes".
    Hedge,
    /// Starts an exception, after which nothing is read: "unless".
    Exception,
    /// Starts a new claim: "but".
    Contrast,
    /// Joins the things that one negation denies: "or", "ni".
    Alternative,
    /// Joins things that one negation may or may not all deny: "and".
    Addition,
    /// Comes between what is wanted and what is not: "rather than".
    Over,
    /// Opens a preference whose two sides a plain preposition separates: "prefers".
    Prefer,
    /// That preposition: "to", "à".
    PreferTo,
    /// Opens an exchange, whose first side is the unwanted one: "replace".
    Replace,
    /// Comes before its second side: "with", "par".
    ReplaceWith,
    AtMost,
    AtLeast,
    /// A prefix that denies the rest of its word: "un", "im".
    DenyingPrefix,
}

impl Cue for ClaimCue {
    fn inflects(&self) -> bool {
        matches!(self, Self::Concept(_) | Self::Not(_) | Self::Light | Self::Feeling)
    }
}

use ClaimCue::*;

/// Atoms are orders and traits are descriptions; a few rules differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Atom,
    Trait,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Concept(Concept),
    /// The stem of a word that no lexicon knows.
    Word(CompactString),
    /// Wording in quotation marks.
    Quote(CompactString),
    Number(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Stance {
    #[default]
    For,
    Against,
    /// The winning side of a preference.
    Preferred,
    /// The losing side of a trait's preference, which is not a dislike.
    Lesser,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Claim {
    pub terms: BTreeSet<Term>,
    pub stance: Stance,
    pub only: bool,
    /// A taste rather than a habit.
    pub felt: bool,
    /// Preferred to all else, with no loser named.
    pub favourite: bool,
    pub bound: Option<Bound>,
}

/// Everything that one atom or trait claims.
#[derive(Debug, Clone, Default)]
pub struct Claims(pub(super) Vec<Claim>);

impl Claims {
    pub fn read(text: &str, subject: Subject) -> Self {
        let document = Document::new(text);
        let reading = CUES.read(&document.tokens);
        let quotations = document.quotations();
        let mut reader = Reader { subject, tongue: reading.tongue, done: Vec::new(), clause: Clause::default() };
        for (index, item) in reading.items.iter().enumerate() {
            match quotations.iter().find(|quotation| quotation.contains(&item.tokens.start)) {
                Some(quotation) => {
                    let quoted = fold(&text[document.span(quotation.start + 1..quotation.end - 1)]);
                    reader.clause.claim.terms.insert(Term::Quote(quoted.trim_end_matches([',', '.']).into()));
                }
                None if item.is(Exception) => {
                    // What holds "unless…" holds only sometimes, which is all that a leave claims.
                    reader.clause.hedged |= !reader.clause.allowed;
                    break;
                }
                None => reader.take(item, reading.items.get(index + 1), &document.tokens),
            }
        }
        reader.close(false);
        Self(reader.done)
    }

    /// Adds a ban that an atom's checks state and its wording may not.
    pub fn ban(&mut self, concept: &str) {
        let terms = BTreeSet::from([Term::Concept(concept.into())]);
        self.0.push(Claim { terms, stance: Stance::Against, ..Claim::default() });
    }

    /// How many ideas two texts share: a measure of being about the same thing.
    pub fn shared_terms(&self, other: &Self) -> usize {
        let terms = |claims: &Self| claims.0.iter().flat_map(|claim| claim.terms.clone()).collect::<BTreeSet<_>>();
        terms(self).intersection(&terms(other)).count()
    }
}

#[derive(Default)]
struct Clause {
    claim: Claim,
    /// Set by a negating word. Several such words agree ("ne… jamais rien") rather than cancel out.
    negated: bool,
    /// Set by a concept's opposite, which a negating word does cancel ("not absent").
    inverted: bool,
    /// Carried over from the clause before, as in "no emoji, bold or headings".
    inherited: bool,
    half_negated: bool,
    preferring: bool,
    replacing: bool,
    allowed: bool,
    hedged: bool,
}

struct Reader {
    subject: Subject,
    tongue: &'static Tongue,
    done: Vec<Claim>,
    clause: Clause,
}

impl Reader {
    fn take(&mut self, item: &Item<ClaimCue>, next: Option<&Item<ClaimCue>>, tokens: &[Token]) {
        let tongue = self.tongue;
        let is_number = |token: &Token| tongue.number(token).is_some() && !tongue.is_function_word(&token.folded);
        // "more than 50" bounds a number; "more than tables" ranks two things.
        let compares = item.is(Over) && !(item.is(AtLeast) && next.is_some_and(|next| is_number(next.first)));
        let before_negation = next.is_some_and(|next| next.is(Negation) || next.is(NegationStart));
        let clause = &mut self.clause;
        let has_terms = !clause.claim.terms.is_empty();
        let is_negative = clause.negated || clause.inherited;
        if item.is(Alternative) && is_negative {
            clause.negated = true;
            self.close(true);
            self.clause.negated = true;
        } else if item.first.is_mark(",") || (item.is(Addition) && (is_negative || before_negation)) {
            self.close(true);
        } else if has_terms && clause.replacing && item.is(ReplaceWith) {
            // "never replace X with Y" asks for neither.
            let refused = clause.negated;
            (clause.negated, clause.replacing) = (true, refused);
            self.close(false);
            self.clause.hedged = refused;
        } else if item.first.ends_sentence() || item.first.is_mark(";—(") || item.is(Contrast) {
            self.close(false);
        } else if has_terms && (compares || (item.is(PreferTo) && clause.preferring)) && !is_negative {
            clause.claim.stance = Stance::Preferred;
            self.close(false);
            self.clause.claim.stance = if self.subject == Subject::Atom { Stance::Against } else { Stance::Lesser };
        } else if clause.half_negated && !clause.negated && item.is(OnlyEnd) {
            clause.claim.only = true;
        } else {
            clause.negated |= item.is(Negation) || (clause.half_negated && item.is(NegationEnd));
            self.note(item, tokens);
        }
    }

    fn note(&mut self, item: &Item<ClaimCue>, tokens: &[Token]) {
        let clause = &mut self.clause;
        for cue in item.cues {
            match cue {
                ClaimCue::Concept(concept) => drop(clause.claim.terms.insert(Term::Concept(concept.clone()))),
                Not(concept) => {
                    clause.claim.terms.insert(Term::Concept(concept.clone()));
                    (clause.inverted, clause.inherited) = (true, false);
                }
                NegationStart => clause.half_negated = true,
                Only => clause.claim.only = true,
                Single => drop(clause.claim.terms.insert(Term::Number(1))),
                Hedge => clause.hedged = true,
                Feeling => (clause.claim.felt, clause.inherited) = (true, false),
                Allow => (clause.allowed, clause.claim.felt, clause.inherited) = (true, true, false),
                Replace => clause.replacing = true,
                Prefer => (clause.preferring, clause.inherited) = (true, false),
                AtMost => clause.claim.bound = Some(Bound::AtMost),
                AtLeast => clause.claim.bound = Some(Bound::AtLeast),
                // A verb of its own makes this a new order, not one more thing to avoid.
                Light if clause.claim.terms.is_empty() && !self.tongue.is_function_word(&item.first.folded) => {
                    clause.inherited = false
                }
                _ => {}
            }
        }
        if item.cues.iter().all(|cue| *cue == DenyingPrefix) {
            clause.claim.terms.extend(plain_term(self.tongue, tokens, item.tokens.start));
        }
    }

    fn close(&mut self, continues: bool) {
        let mut clause = std::mem::take(&mut self.clause);
        join_compounds(&mut clause.claim.terms);
        let is_listed = |term: &Term| match term {
            Term::Concept(concept) => RELATIONS.value.features.contains(concept),
            other => matches!(other, Term::Quote(_)),
        };
        let negated = clause.negated || (clause.inherited && clause.claim.terms.iter().all(is_listed));
        // In "never say leverage, delve", an unknown word may be one more ban or a new order.
        let is_unclear =
            clause.inherited && !negated && clause.claim.terms.iter().all(|term| matches!(term, Term::Word(_)));
        // To rank the lack of a thing below something else says nothing of the thing.
        let loses_a_lack = clause.inverted && matches!(clause.claim.stance, Stance::Against | Stance::Lesser);
        self.clause.inherited = continues && (negated || is_unclear);
        if clause.preferring && clause.claim.stance == Stance::For {
            (clause.claim.stance, clause.claim.favourite) = (Stance::Preferred, true);
        }
        if !clause.claim.terms.iter().any(|term| matches!(term, Term::Number(_))) {
            clause.claim.bound = None;
        }
        if negated != clause.inverted {
            match clause.claim.bound {
                // "never more than 50" is a bound, not a denial.
                Some(Bound::AtLeast) => clause.claim.bound = Some(Bound::AtMost),
                Some(Bound::AtMost) => clause.claim.bound = Some(Bound::AtLeast),
                None => clause.claim.stance = Stance::Against,
            }
        }
        let is_unsure = clause.hedged || clause.replacing || is_unclear || loses_a_lack;
        if !is_unsure && !clause.claim.terms.is_empty() {
            self.done.push(clause.claim);
        }
    }
}

/// Puts each compound concept in the place of its parts.
fn join_compounds(terms: &mut BTreeSet<Term>) {
    for (whole, spellings) in &RELATIONS.value.compounds {
        for parts in spellings {
            let parts: Vec<Term> = parts.iter().cloned().map(Term::Concept).collect();
            if parts.iter().all(|part| terms.contains(part)) {
                terms.retain(|term| !parts.contains(term));
                terms.insert(Term::Concept(whole.clone()));
            }
        }
    }
}

/// The term for a token that the lexicon of claims does not list.
fn plain_term(tongue: &Tongue, tokens: &[Token], index: usize) -> Option<Term> {
    let token = &tokens[index];
    let word = token.folded.as_str();
    if token.kind == Kind::Number {
        // "+01:00" and "+1" are one offset, "9:00" and "9" one hour.
        let follows_a_word = index > 0 && tokens[index - 1].kind != Kind::Number;
        let is_negative = follows_a_word && (token.joint == Joint::Hyphen || tokens[index - 1].is_mark("-−"));
        let number = token.digits().map(i64::from).or_else(|| word.trim_end_matches(":00").parse().ok());
        Some(
            number.map_or_else(
                || Term::Word(word.into()),
                |number| Term::Number(if is_negative { -number } else { number }),
            ),
        )
    } else if token.kind == Kind::Mark || word.is_empty() || tongue.is_function_word(word) {
        None
    } else if let Some(number) = tongue.number(token) {
        Some(Term::Number(number.into()))
    } else if let Some(code) = tongue.language_named(word) {
        Some(Term::Concept(format_compact!("language_{code}")))
    } else {
        Some(Term::Word(tongue.stem(word)))
    }
}
