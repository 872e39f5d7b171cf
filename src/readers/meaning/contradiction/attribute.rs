//! Two values for an attribute that has room for one.

use super::Pair;
use crate::readers::meaning::claim::Claim;
use crate::readers::meaning::relations::Relations;
use crate::readers::meaning::term::{Concepts, Term};

/// A claim read as "this attribute has that value".
struct Assignment<'a> {
    attribute: &'a Term,
    values: Vec<&'a Term>,
    /// Whatever else it says: the "on weekends" of "lives in Rouen on weekends".
    rest: Vec<&'a Term>,
    /// A label, a capital letter or a lexicon shows that the value is one.
    is_sure: bool,
}

impl<'a> Assignment<'a> {
    fn of(claim: &'a Claim, relations: &Relations) -> Option<Self> {
        let is_labelled = !claim.label.is_empty();
        let attributes = claim.select(|term| {
            if is_labelled {
                claim.label.contains(term)
                    && (relations.is_attribute(term) || term.is_in(&relations.labels))
            } else {
                relations.is_attribute(term)
            }
        });
        let &[attribute] = attributes.as_slice() else {
            return None;
        };
        let is_kind = |term: &Term| {
            kinds_of_value(attribute, relations).is_some_and(|kinds| term.is_in(kinds))
        };
        // A firm may be called "Blue Harbor", but "team uses Rust" names no team.
        let takes_any_name = kinds_of_value(attribute, relations).is_none_or(Concepts::is_empty);
        let is_name = |term: &Term| {
            claim.names.contains(term)
                && (term.is_word() || (takes_any_name && !term.is_in(&relations.scopes)))
        };
        let is_value = |term: &Term| {
            if is_labelled {
                !claim.label.contains(term)
            } else {
                term != attribute
                    && (term.is_word() || term.number().is_some() || is_kind(term) || is_name(term))
            }
        };
        let is_detail =
            |term: &Term| term.is_in(&relations.degrees) || term.is_in(&relations.incidental);
        let mut values = claim.select(|term| is_value(term) && !is_detail(term));
        let mut rest =
            claim.select(|term| term != attribute && !is_value(term) && !is_detail(term));
        let is_sure = is_labelled
            || values
                .iter()
                .any(|term| is_kind(term) || (term.is_word() && is_name(term)));
        if is_sure && !is_labelled {
            // Beside a name, an unknown word says something else: "parents live in Lille".
            rest.extend(
                values
                    .iter()
                    .copied()
                    .filter(|term| term.is_word() && !is_name(term)),
            );
            values.retain(|term| !rest.contains(term));
        }
        (!claim.felt && !claim.preferred).then_some(Self {
            attribute,
            values,
            rest,
            is_sure,
        })
    }
}

fn kinds_of_value<'r>(attribute: &Term, relations: &'r Relations) -> Option<&'r Concepts> {
    relations.attributes.get(attribute.concept()?)
}

impl Pair<'_> {
    /// "role: designer" against "role: accountant"; "lives in Lyon" against "lives in Oslo".
    pub(super) fn give_two_values(&self) -> bool {
        let relations = self.relations;
        let (Some(a), Some(b)) = (
            Assignment::of(self.a, relations),
            Assignment::of(self.b, relations),
        ) else {
            return false;
        };
        if a.attribute != b.attribute || a.rest != b.rest {
            return false;
        }
        if a.attribute
            .concept()
            .is_some_and(|concept| concept.as_str() == "time_zone")
        {
            return self.offsets_differ(&a.values, &b.values);
        }
        let ours: Vec<&Term> = a
            .values
            .iter()
            .copied()
            .filter(|term| !b.values.contains(term))
            .collect();
        let theirs: Vec<&Term> = b
            .values
            .iter()
            .copied()
            .filter(|term| !a.values.contains(term))
            .collect();
        // "senior designer" and "product designer" may be one job, but two firms may both be called "Labs".
        let shares_its_head = a
            .values
            .iter()
            .filter(|term| b.values.contains(term))
            .any(|term| {
                term.number().is_none()
                    && !(term.is_word() && self.a.names.contains(*term))
                    && !term.is_in(&relations.scopes)
            });
        let are_lone_words = [&a, &b]
            .iter()
            .all(|side| !side.is_sure && matches!(side.values.as_slice(), [Term::Word(_)]));
        ((a.is_sure && b.is_sure) || are_lone_words)
            && !shares_its_head
            && self.are_apart(&ours, &theirs)
            && self.are_comparable(&ours, &theirs)
    }

    /// Whether values that look different surely are: not one thing in two spellings, languages or notations.
    pub(super) fn are_comparable(&self, ours: &[&Term], theirs: &[&Term]) -> bool {
        let relations = self.relations;
        let are_alike = |a: &Term, b: &Term| match (a, b) {
            (Term::Word(a), Term::Word(b) | Term::Concept(b))
            | (Term::Concept(a), Term::Word(b)) => {
                let is_address = a.contains(|c: char| !c.is_alphabetic());
                a.starts_with(b.as_str())
                    || b.starts_with(a.as_str())
                    || (!is_address && strsim::jaro_winkler(a, b) > 0.92)
            }
            _ => false,
        };
        let is_unknown = |terms: &[&Term]| terms.iter().all(|term| term.is_word());
        let is_place = |term: &Term| relations.covers(&Term::Concept("place".into()), term);
        let is_region = |term: &Term| {
            let holds_others = term
                .concept()
                .is_some_and(|concept| relations.contains.contains_key(concept));
            holds_others && !term.is_in(&relations.cities) && is_place(term)
        };
        // An unknown town may well lie within a known region.
        let may_nest = |known: &[&Term], other: &[&Term]| {
            known.iter().all(|term| is_region(term)) && !other.iter().any(|term| is_place(term))
        };
        let may_translate = |terms: &[&Term], claim: &Claim| {
            self.a.language != self.b.language
                && is_unknown(terms)
                && !terms.iter().any(|term| claim.names.contains(*term))
        };
        let may_abbreviate = |short: &[&Term], long: &[&Term]| match short {
            [Term::Word(letters)] if letters.len() <= 3 && long.len() > 1 => {
                long.iter().any(|term| match term {
                    Term::Word(word) | Term::Concept(word) => {
                        word.starts_with(|initial: char| letters.contains(initial))
                    }
                    _ => false,
                })
            }
            _ => false,
        };
        let has_number = |terms: &[&Term]| terms.iter().any(|term| term.number().is_some());
        !(ours.iter().any(|a| theirs.iter().any(|b| are_alike(a, b)))
            || may_nest(ours, theirs)
            || may_nest(theirs, ours)
            || may_abbreviate(ours, theirs)
            || may_abbreviate(theirs, ours)
            || may_translate(ours, self.a)
            || may_translate(theirs, self.b)
            || has_number(ours) != has_number(theirs))
    }

    fn offsets_differ(&self, ours: &[&Term], theirs: &[&Term]) -> bool {
        let stated = |values: &[&Term]| {
            values
                .iter()
                .find_map(|term| term.number())
                .filter(|hours| hours.abs() <= 14)
        };
        let known = |values: &[&Term]| {
            let found = self
                .relations
                .offsets
                .iter()
                .find(|(_, zones)| values.iter().any(|term| term.is_in(zones)));
            found.and_then(|(hours, _)| hours.parse::<i64>().ok())
        };
        match (stated(ours), known(ours), stated(theirs), known(theirs)) {
            (Some(a), _, Some(b), _) | (None, Some(a), None, Some(b)) => a != b,
            // A named zone is an hour ahead in summer.
            (Some(hours), _, None, Some(winter)) => hours != winter && hours != winter + 1,
            _ => false,
        }
    }
}
