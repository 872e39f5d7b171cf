//! Whether two texts cannot both hold. Each rule needs the two claims to be about the very same thing.

mod attribute;
mod quantity;
#[cfg(test)]
mod tests;

use super::claim::{CUES, Claim, ClaimCue, Claims};
use super::relations::{RELATIONS, Relations, Scale};
use super::term::{Subject, Term, Terms};

impl Claims {
    pub(crate) fn contradict(&self, other: &Self, subject: Subject) -> bool {
        let relations = &RELATIONS.value;
        let clash = |a: &Claim, b: &Claim| {
            Pair {
                a,
                b,
                subject,
                relations,
            }
            .clashes()
        };
        self.0
            .iter()
            .any(|a| other.0.iter().any(|b| clash(a, b) || clash(b, a)))
    }
}

/// Two claims in order: each rule is tried both ways round.
struct Pair<'a> {
    a: &'a Claim,
    b: &'a Claim,
    subject: Subject,
    relations: &'a Relations,
}

impl<'a> Pair<'a> {
    fn clashes(&self) -> bool {
        let (a, b) = (self.a, self.b);
        if b.denied
            || a.occasional
            || !(a.condition == b.condition || (a.denied && a.condition.is_empty()))
        {
            return false;
        }
        if a.denied {
            return self.denies() || self.lifts();
        }
        self.only_excludes()
            || (!b.occasional
                && (self
                    .relations
                    .scales
                    .iter()
                    .any(|scale| self.are_opposite_on(scale))
                    || self.reverse_a_preference()
                    || self.have_two_favourites()
                    || (self.subject == Subject::Trait && self.give_two_values())
                    || self.give_two_wordings()
                    || self.numbers_disagree()
                    || self.differ_by_denying_prefix()))
    }

    /// The terms of each claim that pass a test.
    fn select(&self, keep: impl Fn(&Term) -> bool) -> (Vec<&'a Term>, Vec<&'a Term>) {
        let (a, b): (&'a Claim, &'a Claim) = (self.a, self.b);
        (a.select(&keep), b.select(&keep))
    }

    /// Whether both claims say the same, leaving some terms and the incidental ones aside.
    fn agree_apart_from(&self, aside: impl Fn(&Term) -> bool) -> bool {
        let mut differences = self.a.terms.symmetric_difference(&self.b.terms);
        differences.all(|term| aside(term) || term.is_in(&self.relations.incidental))
    }

    /// Whether both sides have terms, and none of one side is, holds or lies within one of the other.
    fn are_apart(&self, ours: &[&Term], theirs: &[&Term]) -> bool {
        !ours.is_empty()
            && !theirs.is_empty()
            && !ours
                .iter()
                .any(|a| theirs.iter().any(|b| self.relations.overlap(a, b)))
    }

    /// "no emoji" against "end with an emoji"; but "no emoji in titles" leaves room for emoji elsewhere.
    fn denies(&self) -> bool {
        let (relations, denied, affirmed) = (self.relations, &self.a.terms, &self.b.terms);
        if !denied
            .iter()
            .all(|term| affirmed.iter().any(|other| relations.covers(term, other)))
        {
            return false;
        }
        let extra = self
            .b
            .select(|term| !denied.iter().any(|other| relations.covers(other, term)));
        let is_scope = |term: &Term| term.is_in(&relations.scopes);
        let is_degree = |term: &Term| {
            term.number().is_some()
                || term.is_in(&relations.degrees)
                || term.is_in(&relations.incidental)
        };
        let is_liked = self.b.felt || self.b.preferred;
        // "is not a manager" leaves room for "manager: Dana".
        let is_name = |term: &Term| {
            self.b.names.contains(term) && !denied.iter().any(|own| relations.is_attribute(own))
        };
        let has_thing = denied.iter().any(|term| relations.is_thing(term));
        match self.subject {
            Subject::Atom if has_thing || denied.len() > 1 => true,
            Subject::Atom => extra.iter().all(|term| !term.is_word() && !is_scope(term)),
            // One can hate a tool and use it all day, or love dogs and have none.
            Subject::Trait if self.a.felt && !is_liked && !has_thing => false,
            Subject::Trait
                if !self.a.felt
                    && is_liked
                    && denied.iter().any(|term| term.is_in(&relations.owned)) =>
            {
                false
            }
            // "never works Fridays" also denies "works Fridays and Mondays".
            Subject::Trait if denied.len() > 1 => {
                extra.iter().all(|term| !term.is_word() || !self.a.felt)
            }
            Subject::Trait if self.a.felt => extra
                .iter()
                .all(|term| is_degree(term) || relations.is_thing(term)),
            Subject::Trait if denied.iter().any(|term| term.is_in(&relations.consumed)) => {
                !extra.iter().any(|term| {
                    term.is_in(&relations.owned) || (term.is_word() && !is_liked && !is_name(term))
                })
            }
            Subject::Trait if denied.iter().any(|term| term.is_in(&relations.owned)) => {
                extra.iter().all(|term| {
                    is_degree(term)
                        || is_scope(term)
                        || term.is_in(&relations.particulars)
                        || is_name(term)
                })
            }
            // "no meetings" denies "meetings on Mondays", but says nothing of "the meeting room".
            Subject::Trait => extra.iter().all(|term| {
                is_degree(term) || is_scope(term) || term.is_language() || is_name(term)
            }),
        }
    }

    /// "no bold" against "formatting is fine": leave for a whole kind is leave for each of its members.
    fn lifts(&self) -> bool {
        let is_permitted = |banned: &Term| {
            self.b
                .terms
                .iter()
                .all(|kind| self.relations.covers(kind, banned))
        };
        self.subject == Subject::Atom && self.b.permits && self.a.terms.iter().all(is_permitted)
    }

    /// "formal" against "informal", when all else is equal.
    fn are_opposite_on(&self, scale: &Scale) -> bool {
        let is_value = |term: &Term| term.is_in(&scale.values);
        if !self.a.terms.iter().any(is_value) {
            return false;
        }
        let (ours, theirs) = self.select(is_value);
        if !self.are_apart(&ours, &theirs) || self.a.bound != self.b.bound {
            return false;
        }
        let is_aside = |term: &Term| is_value(term) || term.is_in(&scale.about);
        if scale.alone {
            // Liking designers makes nobody a designer.
            let mut terms = self.a.terms.iter().chain(&self.b.terms);
            return !self.a.felt
                && !self.b.felt
                && terms.all(|term| is_aside(term) || term.number().is_some());
        }
        // One can write long emails and like short ones.
        let is_taste = |claim: &Claim| claim.felt || claim.preferred;
        let is_habit = |claim: &Claim| !is_taste(claim) && claim.label.is_empty();
        let shares_an_object = self
            .a
            .terms
            .intersection(&self.b.terms)
            .any(|term| !term.is_in(&self.relations.incidental));
        let differ_in_kind =
            (is_taste(self.a) && is_habit(self.b)) || (is_habit(self.a) && is_taste(self.b));
        if self.subject == Subject::Trait && differ_in_kind && shares_an_object {
            return false;
        }
        let is_shared_subject = |term: &Term| term.is_in(&scale.of) && self.b.terms.contains(term);
        let is_manner = |term: &Term| term.is_in(&self.relations.manners);
        // "be formal and concise" contradicts "be casual", but "quick on small bugs" not "slow on large bugs".
        let has_an_object = self.a.terms.iter().any(|term| {
            !is_aside(term) && !is_manner(term) && !term.is_in(&self.relations.incidental)
        });
        let (ours, theirs) = self.select(|term| is_manner(term) && !is_aside(term));
        let are_two_cases = ours
            .iter()
            .any(|a| theirs.iter().any(|b| self.relations.are_opposed(a, b)));
        (scale.of.is_empty() || self.a.terms.iter().any(is_shared_subject))
            && self.agree_apart_from(|term| is_aside(term) || is_manner(term))
            && !(has_an_object && are_two_cases)
    }

    /// "prefers tea to coffee" against "prefers coffee to tea", or against "prefers coffee".
    fn reverse_a_preference(&self) -> bool {
        let (a, b, relations) = (self.a, self.b, self.relations);
        if a.over.is_empty() || !b.preferred {
            return false;
        }
        let meets =
            |term: &Term, terms: &Terms| terms.iter().any(|other| relations.overlap(term, other));
        let wins_what_loses = |ours: &Claim, theirs: &Claim| {
            ours.terms
                .iter()
                .any(|term| meets(term, &theirs.over) && !meets(term, &theirs.terms))
        };
        let adds_nothing = |ours: &Claim, theirs: &Claim| {
            let mut terms = ours.terms.iter().chain(&ours.over);
            terms.all(|term| {
                meets(term, &theirs.terms)
                    || meets(term, &theirs.over)
                    || term.is_in(&relations.incidental)
            })
        };
        if b.over.is_empty() {
            wins_what_loses(b, a) && adds_nothing(b, a)
        } else {
            wins_what_loses(a, b) && wins_what_loses(b, a) && adds_nothing(a, b)
        }
    }

    /// "prefers meetings in the morning" against "prefers meetings in the afternoon".
    fn have_two_favourites(&self) -> bool {
        let is_favourite = |claim: &Claim| claim.preferred && claim.over.is_empty();
        let are_favourites = is_favourite(self.a) && is_favourite(self.b);
        let label = &self.a.label;
        if !label.is_empty() && *label == self.b.label {
            let (ours, theirs) = self.select(|term| !label.contains(term));
            // A setting is a choice too: "decimal separator: comma".
            let are_settings = self.subject == Subject::Atom
                && label.iter().any(Term::is_word)
                && matches!((&ours[..], &theirs[..]), ([a], [b]) if self.relations.is_thing(a) && self.relations.is_thing(b));
            return (are_favourites || are_settings)
                && self.are_apart(&ours, &theirs)
                && self.are_comparable(&ours, &theirs);
        }
        are_favourites
            && self.relations.families.iter().any(|family| {
                let (ours, theirs) = self.select(|term| term.is_in(family));
                self.are_apart(&ours, &theirs) && self.agree_apart_from(|term| term.is_in(family))
            })
    }

    /// `open with "Hi"` against `open with "Dear"`.
    fn give_two_wordings(&self) -> bool {
        let is_place = |term: &Term| term.is_in(&self.relations.single_wording);
        let is_name = |term: &Term| {
            term.is_word() && (self.a.names.contains(term) || self.b.names.contains(term))
        };
        let is_wording = |term: &Term| term.is_quote() || is_name(term);
        let (our_places, their_places) = self.select(is_place);
        if self.a.permits || self.b.permits || our_places.is_empty() || their_places.is_empty() {
            return false;
        }
        let (ours, theirs) = self.select(is_wording);
        let is_part = |a: &Term, b: &Term| match (a, b) {
            (Term::Quote(a), Term::Quote(b)) => a.contains(b.as_str()) || b.contains(a.as_str()),
            _ => false,
        };
        // "Cheers" and a name can both end a message.
        let is_quoted = |terms: &[&Term]| terms.iter().any(|term| term.is_quote());
        !self.are_apart(&our_places, &their_places)
            && self.are_apart(&ours, &theirs)
            && is_quoted(&ours) == is_quoted(&theirs)
            && !ours.iter().any(|a| theirs.iter().any(|b| is_part(a, b)))
            && self.agree_apart_from(|term| {
                is_place(term) || is_wording(term) || term.is_in(&self.relations.signed)
            })
    }

    /// "only speaks English" against "speaks Italian".
    fn only_excludes(&self) -> bool {
        let relations = self.relations;
        let excludes = |is_member: &dyn Fn(&Term) -> bool| {
            let (allowed, used) = self.select(is_member);
            let is_outside =
                |term: &Term| !allowed.iter().any(|member| relations.overlap(member, term));
            let uses_a_thing =
                self.subject == Subject::Atom && used.iter().any(|term| relations.is_thing(term));
            let narrows = |term: &Term| {
                let is_detail =
                    term.number().is_some() || term.is_in(&relations.scopes) || uses_a_thing;
                term.is_in(&relations.degrees) || (is_detail && !self.a.terms.contains(term))
            };
            !allowed.is_empty()
                && used.iter().any(|term| is_outside(term))
                && self.agree_apart_from(|term| is_member(term) || narrows(term))
        };
        if self.a.only {
            return excludes(&Term::is_language)
                || relations
                    .families
                    .iter()
                    .any(|family| excludes(&|term: &Term| term.is_in(family)));
        }
        // An order to write in one language leaves no room for another, even without "only".
        let (ours, theirs) = self.select(Term::is_language);
        self.subject == Subject::Atom
            && !self.a.permits
            && self.are_apart(&ours, &theirs)
            && self.agree_apart_from(Term::is_language)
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
        // A stemmer cuts more from the longer word, so the two roots may differ in length.
        let denies_at = |at: usize| {
            long.split_at_checked(at).is_some_and(|(prefix, root)| {
                root.len().min(short.len()) >= 4
                    && (short.starts_with(root) || root.starts_with(short.as_str()))
                    && CUES.lists(Some(self.a.language), prefix, &ClaimCue::DenyingPrefix)
            })
        };
        (2..=5).any(denies_at)
    }
}
