//! Contacts from vCard 2.1, 3.0 and 4.0.

use std::borrow::Cow;

use calcard::vcard::{VCard, VCardProperty};
use calcard::{Entry, Parser};

use super::cards::{Cards, addresses, full_name};
use super::content::{Card, Import};
use crate::text::fold;

const BEGIN: &str = "BEGIN:VCARD";
const END: &str = "END:VCARD";
const CUT_SHORT: &str = "cut short, with no END:VCARD";

fn is_line(line: &str, marker: &str) -> bool {
    line.trim().eq_ignore_ascii_case(marker)
}

pub(super) fn is_vcard(text: &str) -> bool {
    text.lines().take(20).any(|line| is_line(line, BEGIN))
}

/// A line may be folded in the middle of a character, so those are joined before decoding.
pub(super) fn unfold(bytes: Vec<u8>) -> Vec<u8> {
    let opening = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(&bytes)
        .trim_ascii_start();
    if !opening
        .get(..BEGIN.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(BEGIN.as_bytes()))
    {
        return bytes;
    }
    let mut joined = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        if let [b' ' | b'\t', 0x80..0xC0, ..] = line {
            joined.truncate(joined.trim_ascii_end().len());
            joined.extend(&line[1..]);
        } else {
            joined.extend(line);
        }
    }
    joined
}

pub(super) fn read(text: &str) -> Import {
    let mut cards = Cards::default();
    // The lines of the open card, and how many cards deep inside it the reading is.
    let (mut open, mut nested, mut count) = (None::<Vec<&str>>, 0, 0);
    let mut in_picture = false;
    // Files joined end to end keep their byte order marks, and may lack the line break between them.
    let lines = text.lines().flat_map(|line| line.split('\u{feff}'));
    for line in lines.flat_map(|line| line.split_inclusive(END)) {
        // Pictures are most of a file's size, and of no use.
        in_picture = if line.starts_with(' ') {
            in_picture
        } else {
            ["PHOTO", "LOGO", "SOUND"]
                .iter()
                .any(|name| line.starts_with(name))
        };
        let previous = open
            .as_ref()
            .and_then(|lines| lines.last())
            .copied()
            .unwrap_or_default();
        if is_line(line, BEGIN) && (nested > 0 || is_line(previous, "AGENT:")) {
            nested += 1;
        } else if nested > 0 {
            nested -= usize::from(is_line(line, END));
        } else if is_line(line, BEGIN) {
            if open.replace(Vec::new()).is_some() {
                cards.skip(format!("card {count}"), CUT_SHORT);
            }
            count += 1;
        } else if let Some(body) = open.take_if(|_| is_line(line, END)) {
            read_card(&body, format!("card {count}"), &mut cards);
        } else if let Some(body) = open.as_mut().filter(|_| !in_picture) {
            body.push(line);
        }
    }
    if open.is_some() {
        cards.skip(format!("card {count}"), CUT_SHORT);
    }
    cards.finish()
}

fn read_card(body: &[&str], origin: String, cards: &mut Cards) {
    let body: Vec<_> = body.iter().map(|line| with_named_encoding(line)).collect();
    match Parser::new(&format!("{BEGIN}\n{}\n{END}\n", body.join("\n"))).entry() {
        Entry::VCard(vcard) if is_no_person(&vcard) => {
            cards.skip(origin, "a list, a company or a place")
        }
        Entry::VCard(vcard) => cards.add(card(&vcard, origin)),
        _ => cards.skip(origin, "not a readable vCard"),
    }
}

/// Version 2.1 may leave out the name of the parameter, and write it in any case.
fn with_named_encoding(line: &str) -> Cow<'_, str> {
    let Some((property, value)) = line.split_once(':') else {
        return line.into();
    };
    let is_encoding = |parameter: &str| {
        parameter
            .rsplit('=')
            .next()
            .is_some_and(|name| name.eq_ignore_ascii_case("QUOTED-PRINTABLE"))
    };
    if !property.split(';').any(is_encoding) {
        return line.into();
    }
    let others: Vec<_> = property
        .split(';')
        .filter(|parameter| !is_encoding(parameter))
        .collect();
    format!("{};ENCODING=QUOTED-PRINTABLE:{value}", others.join(";")).into()
}

fn values(vcard: &VCard, wanted: impl Fn(&VCardProperty) -> bool) -> Vec<&str> {
    let entries = vcard.entries.iter().filter(|entry| wanted(&entry.name));
    entries
        .flat_map(|entry| &entry.values)
        .map(|value| value.as_text().unwrap_or_default())
        .collect()
}

fn is_no_person(vcard: &VCard) -> bool {
    let kinds = values(vcard, |property| match property {
        VCardProperty::Other(name) => ["X-ADDRESSBOOKSERVER-KIND", "X-ABShowAs"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name)),
        other => *other == VCardProperty::Kind,
    });
    let others = [
        "group",
        "org",
        "company",
        "location",
        "device",
        "application",
    ];
    let all = |wanted: VCardProperty| values(vcard, move |property| *property == wanted);
    let is_named_after_its_company = all(VCardProperty::N)
        .iter()
        .all(|part| part.trim().is_empty())
        && all(VCardProperty::Fn)
            .first()
            .is_some_and(|name| all(VCardProperty::Org).contains(name));
    is_named_after_its_company
        || kinds
            .iter()
            .any(|kind| others.iter().any(|other| other.eq_ignore_ascii_case(kind)))
}

/// A name without the titles and suffixes that the card lists apart, by which nobody calls them.
fn without_titles(name: &str, titles: &[&str]) -> String {
    let bare = |word: &str| fold(word.trim_matches(['.', ',']));
    let titles: Vec<_> = titles
        .iter()
        .flat_map(|title| title.split([' ', ',']))
        .map(bare)
        .collect();
    let words: Vec<_> = name
        .split_whitespace()
        .filter(|word| !titles.contains(&bare(word)))
        .collect();
    if words.is_empty() {
        name.to_owned()
    } else {
        words.join(" ").trim_end_matches(',').to_owned()
    }
}

fn card(vcard: &VCard, origin: String) -> Card {
    let all = |wanted: VCardProperty| values(vcard, move |property| *property == wanted);
    let parts = all(VCardProperty::N);
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let (family, given, middle) = (part(0), part(1), part(2));
    // Outlook may show "Mensah, Kofi", by which nobody calls him.
    let filed_as = format!("{family}, {given}");
    let shown = all(VCardProperty::Fn)
        .into_iter()
        .find(|name| !name.trim().is_empty() && *name != filed_as);
    Card {
        name: shown.map_or_else(
            || full_name(&[given, middle, family]),
            |name| without_titles(name, parts.get(3..).unwrap_or_default()),
        ),
        aliases: all(VCardProperty::Nickname)
            .into_iter()
            .map(str::to_owned)
            .collect(),
        handles: all(VCardProperty::Email)
            .into_iter()
            .flat_map(addresses)
            .collect(),
        origin,
    }
}

#[cfg(test)]
mod tests {
    use super::super::{as_saved, contacts};

    #[test]
    fn every_version_gives_the_same_contact() {
        for text in [
            "BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Garnier;=C3=89lo=C3=AFse\n\
             NICKNAME:Élo\nTEL;CELL:0612\nEMAIL;INTERNET:eloise@example.test\nEND:VCARD\n",
            "BEGIN:VCARD\nVERSION:2.1\nFN;QUOTED-PRINTABLE;CHARSET=UTF-8:=C3=89lo=C3=AFse Garnier\nNICKNAME:Élo\n\
             EMAIL:eloise@example.test\nEND:VCARD",
            "\nbegin:vcard\nversion:3.0\nfn:Éloïse Gar\n nier\nnickname:Élo\n\
             item1.EMAIL;type=pref:eloise@example.test\n\
             PHOTO;ENCODING=b;TYPE=JPEG:AAAA\n AAAA\nADR:;;1 rue A;Paris\nend:vcard\n",
            "My contacts\nBEGIN:VCARD\nVERSION:4.0\nFN:Garnier\\, Éloïse\nN:Garnier;Éloïse;;;\nNICKNAME:Élo\n\
             EMAIL:mailto:eloise@example.test\nEND:VCARD\n\n",
        ] {
            for bytes in as_saved(text) {
                assert_eq!(
                    contacts("a.txt", bytes),
                    ["Éloïse Garnier | Élo | eloise@example.test"],
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn joined_files_give_every_card() {
        let text = "BEGIN:VCARD\nFN:Ana\nEND:VCARDBEGIN:VCARD\nFN:Bo\nEND:VCARD\n\u{feff}BEGIN:VCARD\nFN:Cy\nEND:VCARD";
        assert_eq!(
            contacts("a.vcf", text),
            ["Ana |  | ", "Bo |  | ", "Cy |  | "]
        );
    }

    #[test]
    fn a_bad_card_spares_the_others() {
        let text = "BEGIN:VCARD\nFN:Cut\nBEGIN:VCARD\nFN:Kofi\nEND:VCARD\nBEGIN:VCARD\nFN:+33 612\nEND:VCARD\n\
                    BEGIN:VCARD\nKIND:group\nFN:Team\nEND:VCARD\n";
        let expected = [
            "Kofi |  | ",
            "card 1: cut short, with no END:VCARD",
            "card 3: no name",
            "card 4: a list, a company or a place",
        ];
        assert_eq!(contacts("a.vcf", text), expected);
    }
}
