//! Contacts as every format hands them over: tidied, within the limits, or skipped with a reason.

use std::collections::{HashMap, HashSet};

use super::content::{Card, Import, Skipped};
use crate::model::limits;
use crate::readers::learn::cues::{LearnCue, lists};
use crate::text::{fold, one_line};

/// What people type in a cell that has no value.
const PLACEHOLDERS: [&str; 18] = [
    "n/a", "n.a", "na", "none", "null", "nil", "unknown", "tbd", "todo", "no", "aucun", "aucune",
    "neant", "inconnu", "n/c", "keine", "k.a", "ninguno",
];

#[derive(Default)]
pub(super) struct Cards {
    cards: Vec<Card>,
    skipped: Vec<Skipped>,
}

impl Cards {
    pub(crate) fn add(&mut self, card: Card) {
        let name = one_line(&card.name);
        let mut aliases = tidy(&card.aliases);
        aliases.retain(|alias| fold(alias) != fold(&name));
        let handles = tidy(&card.handles);
        let is_too_long = |text: &String| text.chars().count() > limits::NAME;
        // Phones file a nameless contact under its number or its address.
        if !name.contains(char::is_alphabetic) || is_address(&name) {
            self.skip(card.origin, "no name");
        } else if is_too_long(&name) || aliases.iter().chain(&handles).any(is_too_long) {
            self.skip(
                card.origin,
                &format!(
                    "a name or handle is over the limit of {} characters",
                    limits::NAME
                ),
            );
        } else {
            self.cards.push(Card {
                name,
                aliases,
                handles,
                origin: card.origin,
            });
        }
    }

    pub(crate) fn skip(&mut self, origin: String, reason: &str) {
        self.skipped.push(Skipped {
            origin,
            reason: reason.to_owned(),
        });
    }

    /// A handle that entries with different names share, such as a team's address, is nobody's.
    pub(crate) fn finish(mut self) -> Import {
        let mut holders: HashMap<_, HashSet<_>> = HashMap::new();
        for card in &self.cards {
            for handle in &card.handles {
                holders
                    .entry(fold(handle))
                    .or_default()
                    .insert(fold(&card.name));
            }
        }
        for card in &mut self.cards {
            for shared in card
                .handles
                .extract_if(.., |handle| holders[&fold(handle)].len() > 1)
            {
                let reason = format!("only its handle {shared}, which several people share");
                self.skipped.push(Skipped {
                    origin: card.origin.clone(),
                    reason,
                });
            }
        }
        Import::Contacts {
            cards: self.cards,
            skipped: self.skipped,
        }
    }
}

/// Each value once. One without a letter is a blank or a phone number, as is a placeholder.
fn tidy(values: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    let values = values.iter().map(|value| one_line(value));
    values
        .filter(|value| {
            value.contains(char::is_alphabetic)
                && !PLACEHOLDERS.contains(&fold(value).trim_matches(['(', ')', '#', '.', '<', '>']))
                && seen.insert(fold(value))
        })
        .collect()
}

pub(super) fn is_address(text: &str) -> bool {
    !text.contains(' ')
        && text
            .split_once('@')
            .is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
}

/// The email addresses in a field, which may list several or wrap one in a name.
pub(super) fn addresses(field: &str) -> impl Iterator<Item = String> {
    let words = field.split(|c: char| c.is_whitespace() || ",;:<>()[]\"".contains(c));
    words
        .map(|word| word.trim_matches('\''))
        .filter(|word| is_address(word))
        .map(str::to_lowercase)
}

/// The parts of a name that are not blank, in the order given.
pub(super) fn full_name(parts: &[&str]) -> String {
    one_line(&parts.join(" "))
}

/// Turns round a name filed as "Mensah, Kofi", but not "Kofi Mensah, Jr" or "Kofi Mensah, MBA".
pub(crate) fn as_spoken(name: &str) -> String {
    let Some((family, given)) = name.split_once(", ") else {
        return name.to_owned();
    };
    let first = given.split(' ').next().unwrap_or_default();
    let is_acronym = !first.contains(char::is_lowercase) && family.contains(char::is_lowercase);
    let is_title = is_acronym || first.contains('.') || lists(first, &LearnCue::NameSuffix);
    if is_title || given.contains(',') {
        name.to_owned()
    } else {
        full_name(&[given, family])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_filed_name_is_turned_round() {
        for (filed, spoken) in [
            ("Mensah, Kofi", "Kofi Mensah"),
            ("Doe, John A.", "John A. Doe"),
            ("DUPONT, MARIE", "MARIE DUPONT"),
        ] {
            assert_eq!(as_spoken(filed), spoken);
        }
        for name in [
            "Kofi Mensah, Jr",
            "Kofi Mensah, MBA",
            "Acme, Inc.",
            "Ann, Bob, Cy",
        ] {
            assert_eq!(as_spoken(name), name);
        }
    }

    #[test]
    fn addresses_are_found_however_listed() {
        for (field, expected) in [
            ("A@x.test ::: b@x.test", "a@x.test b@x.test"),
            (
                "Kofi <k@x.test>; mailto:o'neil@x.test",
                "k@x.test o'neil@x.test",
            ),
            ("/o=Exchange/ou=First/cn=kofi", ""),
            ("+33 6 12 34 56 78", ""),
        ] {
            assert_eq!(addresses(field).collect::<Vec<_>>().join(" "), expected);
        }
    }
}
