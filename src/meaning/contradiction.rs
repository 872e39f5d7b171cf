//! Whether two texts cannot both hold. Each rule needs the two claims to be about the very same thing.

use std::collections::BTreeSet;

use super::claim::{Bound, CUES, Claim, ClaimCue, Claims, Stance, Subject, Term};
use super::relations::{Concept, RELATIONS, Relations};

impl Claims {
    pub fn contradict(&self, other: &Self, subject: Subject) -> bool {
        let relations = &RELATIONS.value;
        let clash = |a, b| Pair { a, b, subject, relations }.clashes();
        self.0.iter().any(|a| other.0.iter().any(|b| clash(a, b) || clash(b, a)))
    }
}

/// Two claims in order: each rule is tried both ways round.
struct Pair<'a> {
    a: &'a Claim,
    b: &'a Claim,
    subject: Subject,
    relations: &'a Relations,
}

fn concept(term: &Term) -> Option<&Concept> {
    match term {
        Term::Concept(concept) => Some(concept),
        _ => None,
    }
}

fn number(term: &Term) -> Option<i64> {
    match term {
        Term::Number(number) => Some(*number),
        _ => None,
    }
}

/// The least and the most that a claim's numbers allow.
fn range(claim: &Claim) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = claim.terms.iter().filter_map(number).collect();
    match (claim.bound, numbers.as_slice()) {
        (None, &[exact]) => Some((exact, exact)),
        (None, &[least, most]) => Some((least, most)),
        (Some(Bound::AtMost), &[most]) => Some((i64::MIN, most)),
        (Some(Bound::AtLeast), &[least]) => Some((least, i64::MAX)),
        _ => None,
    }
}

fn is_in(set: &BTreeSet<Concept>, term: &Term) -> bool {
    concept(term).is_some_and(|concept| set.contains(concept))
}

fn without<'a>(claim: &'a Claim, dropped: impl Fn(&Term) -> bool) -> Vec<&'a Term> {
    claim.terms.iter().filter(|term| !dropped(term)).collect()
}

impl Pair<'_> {
    fn clashes(&self) -> bool {
        use Stance::*;
        match (self.a.stance, self.b.stance) {
            (Against, For | Preferred) => self.denies(),
            (Lesser, Preferred) => {
                self.a.terms.is_subset(&self.b.terms) && self.b.terms.len() <= self.a.terms.len() + 1
            }
            (For | Preferred, For | Preferred) => {
                self.are_opposite_values()
                    || self.give_two_values()
                    || self.give_two_wordings()
                    || self.have_two_favourites()
                    || self.numbers_disagree()
                    || self.only_excludes()
                    || self.differ_by_denying_prefix()
            }
            _ => false,
        }
    }

    fn covers(&self, broad: &Term, narrow: &Term) -> bool {
        match (broad, narrow) {
            (Term::Concept(broad), Term::Concept(narrow)) => self.relations.covers(broad, narrow),
            // A word is the same with or without quotation marks, but only the bare one was stemmed.
            (Term::Quote(quote), Term::Word(stem)) | (Term::Word(stem), Term::Quote(quote)) => {
                quote.strip_prefix(stem.as_str()).is_some_and(|ending| ending.len() <= 3 && !ending.contains(' '))
            }
            _ => broad == narrow,
        }
    }

    fn is_scope(&self, term: &Term) -> bool {
        is_in(&self.relations.scopes, term)
    }

    /// "no emoji" against "end with an emoji"; but "no emoji in titles" leaves room for emoji elsewhere.
    fn denies(&self) -> bool {
        let (denied, affirmed) = (&self.a.terms, &self.b.terms);
        if !denied.iter().all(|term| affirmed.iter().any(|other| self.covers(term, other))) {
            return false;
        }
        let mut extra = affirmed.iter().filter(|term| !denied.iter().any(|other| self.covers(other, term)));
        let is_thing = |term: &Term| is_in(&self.relations.features, term) || matches!(term, Term::Quote(_));
        match self.subject {
            Subject::Atom if denied.iter().any(is_thing) => true,
            // One can hate a tool and use it all day.
            Subject::Trait if self.a.felt && !self.b.felt && self.b.stance == Stance::For => false,
            // "no children" denies "two children", but "no meetings" says nothing of "the meeting room".
            Subject::Trait if denied.len() == 1 => {
                extra.all(|term| number(term).is_some() || is_in(&self.relations.degrees, term))
            }
            // "never works Fridays" also denies "works Fridays and Mondays".
            _ => extra.all(|term| concept(term).is_some() && (denied.len() > 1 || !self.is_scope(term))),
        }
    }

    /// "formal" against "informal", when all else is equal.
    fn are_opposite_values(&self) -> bool {
        self.relations.scales.iter().any(|scale| {
            let values = |claim| without(claim, |term| !is_in(&scale.values, term));
            let (ours, theirs) = (values(self.a), values(self.b));
            if ours.is_empty() || theirs.is_empty() || ours.iter().any(|value| theirs.contains(value)) {
                return false;
            }
            let rest = |claim| without(claim, |term| is_in(&scale.values, term) || is_in(&scale.about, term));
            let (ours, theirs) = (rest(self.a), rest(self.b));
            if scale.alone {
                return ours.is_empty() && theirs.is_empty();
            }
            // "be formal and concise" still contradicts "be casual": what it adds is on another scale.
            let is_other_value = |term: &&Term| {
                let is_manner = !self.is_scope(term) && !is_in(&self.relations.features, term);
                is_manner && self.relations.scales.iter().any(|other| !other.alone && is_in(&other.values, term))
            };
            let adds_values = |more: &[&Term], fewer: &[&Term]| {
                fewer.iter().all(|term| more.contains(term))
                    && more.iter().filter(|term| !fewer.contains(term)).all(is_other_value)
            };
            adds_values(&ours, &theirs)
        })
    }

    /// "role: designer" against "role: accountant"; "lives in Lyon" against "lives in Oslo".
    fn give_two_values(&self) -> bool {
        let relations = self.relations;
        let is_attribute = |term: &Term| is_in(&relations.single_valued, term) || is_in(&relations.located, term);
        let attributes = |claim| without(claim, |term| !is_attribute(term));
        let shared = attributes(self.a);
        if shared.is_empty() || shared != attributes(self.b) {
            return false;
        }
        let scopes = |claim| without(claim, |term| !self.is_scope(term));
        let is_scoped = |claim| !scopes(claim).is_empty() && claim.terms.len() > shared.len() + scopes(claim).len();
        if (is_scoped(self.a) || is_scoped(self.b)) && scopes(self.a) != scopes(self.b) {
            return false;
        }
        let values = |claim: &'_ Claim, other: &Claim| -> Vec<Term> {
            claim.terms.iter().filter(|term| !is_attribute(term) && !other.terms.contains(term)).cloned().collect()
        };
        let (ours, theirs) = (values(self.a, self.b), values(self.b, self.a));
        // "senior designer" and "product designer" may be one job; "full time" is no part of an employer's name.
        let qualifies =
            |term: &Term| self.is_scope(term) || relations.scales.iter().any(|scale| is_in(&scale.values, term));
        let shares_a_word =
            self.a.terms.intersection(&self.b.terms).any(|term| !is_attribute(term) && !qualifies(term));
        let related = ours.iter().any(|a| theirs.iter().any(|b| self.may_be_one(a, b)));
        // An unknown place may well lie within a known region.
        let is_region = |term: &Term| concept(term).is_some_and(|concept| relations.contains.contains_key(concept));
        let is_unknown = |terms: &[Term]| terms.iter().all(|term| concept(term).is_none());
        let may_nest = |known: &[Term], other: &[Term]| known.iter().all(is_region) && is_unknown(other);
        let is_offset = |terms: &[Term]| terms.iter().any(|term| number(term).is_some());
        !ours.is_empty()
            && !theirs.is_empty()
            && !shares_a_word
            && !related
            && !may_nest(&ours, &theirs)
            && !may_nest(&theirs, &ours)
            && is_offset(&ours) == is_offset(&theirs)
    }

    /// `open with "Hi"` against `open with "Dear"`.
    fn give_two_wordings(&self) -> bool {
        let is_place = |term: &Term| is_in(&self.relations.single_wording, term);
        let is_quote = |term: &Term| matches!(term, Term::Quote(_));
        let places = |claim| without(claim, |term| !is_place(term));
        let quotes = |claim| without(claim, |term| !is_quote(term));
        let rest = |claim| without(claim, |term| is_place(term) || is_quote(term));
        let (our_quotes, their_quotes) = (quotes(self.a), quotes(self.b));
        let (&[Term::Quote(ours)], &[Term::Quote(theirs)]) = (&our_quotes[..], &their_quotes[..]) else {
            return false;
        };
        let their_places = places(self.b);
        places(self.a).into_iter().any(|place| their_places.iter().any(|other| self.covers(place, other)))
            && rest(self.a) == rest(self.b)
            && !ours.contains(theirs.as_str())
            && !theirs.contains(ours.as_str())
    }

    /// "prefers meetings in the morning" against "prefers meetings in the afternoon".
    fn have_two_favourites(&self) -> bool {
        let differ_in = |family: &BTreeSet<Concept>| {
            let members = |claim| without(claim, |term| !is_in(family, term));
            let rest = |claim| without(claim, |term| is_in(family, term));
            let (ours, theirs) = (members(self.a), members(self.b));
            !ours.is_empty()
                && !theirs.is_empty()
                && !ours.iter().any(|member| theirs.contains(member))
                && rest(self.a) == rest(self.b)
        };
        self.a.favourite && self.b.favourite && self.relations.families.iter().any(differ_in)
    }

    /// The same value at two levels of detail, or spelt in two languages.
    fn may_be_one(&self, a: &Term, b: &Term) -> bool {
        match (a, b) {
            (Term::Concept(a), Term::Concept(b)) => self.relations.overlap(a, b),
            (Term::Word(a), Term::Word(b)) => {
                a.starts_with(b.as_str()) || b.starts_with(a.as_str()) || strsim::jaro_winkler(a, b) > 0.9
            }
            _ => false,
        }
    }

    /// "50 words at most" against "at least 200 words"; "is 29" against "is 47".
    fn numbers_disagree(&self) -> bool {
        let (Some((_, our_most)), Some((their_least, _))) = (range(self.a), range(self.b)) else {
            return false;
        };
        let rest = |claim| without(claim, |term| number(term).is_some());
        let about = rest(self.a);
        if our_most >= their_least || about.is_empty() || about != rest(self.b) {
            return false;
        }
        // 5 pm is 17:00.
        let may_be_one_hour = their_least <= 24 && their_least - our_most == 12;
        let is_counted = about.iter().any(|term| is_in(&self.relations.counted, term));
        self.a.bound.is_some() || self.b.bound.is_some() || (is_counted && !may_be_one_hour)
    }

    /// "only speaks English" against "speaks Italian".
    fn only_excludes(&self) -> bool {
        let excludes = |is_member: &dyn Fn(&Term) -> bool| {
            let members = |claim| without(claim, |term| !is_member(term));
            let allowed = members(self.a);
            let (ours, theirs) = (without(self.a, is_member), without(self.b, is_member));
            !allowed.is_empty()
                && members(self.b).iter().any(|member| !allowed.contains(member))
                && (ours.iter().all(|term| theirs.contains(term)) || theirs.iter().all(|term| ours.contains(term)))
        };
        let is_language = |term: &Term| concept(term).is_some_and(|concept| concept.starts_with("language_"));
        // An order to write in one language leaves no room for another, even without "only".
        let is_sole_order = self.subject == Subject::Atom
            && [self.a, self.b].iter().all(|claim| claim.terms.iter().filter(|term| is_language(term)).count() == 1)
            && without(self.a, is_language) == without(self.b, is_language);
        ((self.a.only || is_sole_order) && excludes(&is_language))
            || (self.a.only && self.relations.families.iter().any(|family| excludes(&|term| is_in(family, term))))
    }

    /// "reliable" against "unreliable", for words that no lexicon lists.
    fn differ_by_denying_prefix(&self) -> bool {
        let mut ours = self.a.terms.difference(&self.b.terms);
        let mut theirs = self.b.terms.difference(&self.a.terms);
        let (Some(Term::Word(long)), None, Some(Term::Word(short)), None) =
            (ours.next(), ours.next(), theirs.next(), theirs.next())
        else {
            return false;
        };
        short.len() >= 5
            && long
                .strip_suffix(short.as_str())
                .is_some_and(|prefix| CUES.lists(None, prefix, &ClaimCue::DenyingPrefix))
    }
}
