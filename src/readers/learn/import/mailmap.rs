//! Contacts from git's `.mailmap`: `Proper Name <proper@address> Other Name <other@address>`.

use std::collections::HashMap;

use super::cards::{Cards, addresses};
use super::content::{Card, Import};
use crate::text::fold;

/// Each line that is neither blank nor a comment, with its number.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = text
        .lines()
        .enumerate()
        .map(|(index, line)| (index + 1, line.trim()));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// A name, which may be empty, its address, and the rest of the line.
fn identity(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.split_once('<')?;
    let (address, rest) = rest.split_once('>')?;
    Some((name.trim(), address, rest.trim()))
}

pub(super) fn is_mailmap(text: &str) -> bool {
    let is_entry = |line: &str| identity(line).is_some_and(|(_, address, _)| address.contains('@'));
    entries(text).next().is_some() && entries(text).all(|(_, line)| is_entry(line))
}

pub(super) fn read(text: &str) -> Import {
    let mut cards = Cards::default();
    let mut people: Vec<Card> = Vec::new();
    // One person often takes several lines, of which only one may give the name.
    let mut by_address: HashMap<String, usize> = HashMap::new();
    for (number, line) in entries(text) {
        let origin = format!("line {number}");
        let Some((name, address, rest)) = identity(line) else {
            cards.skip(origin, "no <address>");
            continue;
        };
        let key = if address.contains('@') {
            address.trim().to_lowercase()
        } else {
            origin.clone()
        };
        let index = *by_address.entry(key).or_insert(people.len());
        if index == people.len() {
            people.push(Card {
                origin,
                ..Card::default()
            });
        }
        let person = &mut people[index];
        if person.name.is_empty() {
            person.name = name.to_owned();
        }
        person.handles.extend(addresses(address));
        // The other name is what the map corrects, often "root" or "unknown", so it makes no alias.
        // With a name beside it, the old address is theirs under that name alone.
        if let Some(("", other, _)) = identity(rest).filter(|_| !rest.starts_with('#')) {
            person.handles.extend(addresses(other));
        }
    }
    // To git, one proper name is one person.
    let (mut named, mut by_name) = (Vec::<Card>::new(), HashMap::<_, usize>::new());
    for person in people {
        match by_name
            .get(&fold(&person.name))
            .filter(|_| !person.name.is_empty())
        {
            Some(index) => named[*index].handles.extend(person.handles),
            None => {
                by_name.insert(fold(&person.name), named.len());
                named.push(person);
            }
        }
    }
    for person in named {
        if person.name.ends_with("[bot]") {
            cards.skip(person.origin, "a bot");
        } else {
            cards.add(person);
        }
    }
    cards.finish()
}

#[cfg(test)]
mod tests {
    use super::super::{as_saved, contacts};

    #[test]
    fn lines_for_one_person_make_one_card() {
        let text = "# team\n<eloise@example.test> <eg@old.test>\n\n\
                    Éloïse Garnier <Eloise@example.test> root <r@old.test>\n\
                    Kofi Mensah <kofi@example.test> # was <k@old.test>\n<lost@example.test> <l@old.test>\n\
                    Kofi Mensah <km@example.test>\n";
        let expected = [
            "Éloïse Garnier |  | eloise@example.test, eg@old.test",
            "Kofi Mensah |  | kofi@example.test, km@example.test",
            "line 6: no name",
        ];
        for bytes in as_saved(text) {
            for name in ["repo/.mailmap", "authors.txt"] {
                assert_eq!(contacts(name, &bytes), expected);
            }
        }
    }
}
