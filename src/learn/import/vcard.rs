//! Contacts from vCard 2.1, 3.0 and 4.0.

use calcard::vcard::{VCard, VCardProperty};
use calcard::{Entry, Parser};

use super::cards::{Cards, addresses, full_name};
use super::{Card, Import};

const BEGIN: &str = "BEGIN:VCARD";
const END: &str = "END:VCARD";

fn is_line(line: &str, marker: &str) -> bool {
    line.trim().eq_ignore_ascii_case(marker)
}

pub(super) fn is_vcard(text: &str) -> bool {
    text.lines().take(20).any(|line| is_line(line, BEGIN))
}

pub(super) fn read(text: &str) -> Import {
    // Files joined end to end keep their byte order marks, and may lack the line break between them.
    let text = text.replace('\u{feff}', "").replace(&format!("{END}{BEGIN}"), &format!("{END}\n{BEGIN}"));
    // Version 2.1 may leave out the parameter's name.
    let text = text.replace(";QUOTED-PRINTABLE", ";ENCODING=QUOTED-PRINTABLE");
    let lines: Vec<&str> = text.lines().collect();
    let mut cards = Cards::default();
    // Each card is parsed apart, or one that lacks its end would take the next with it.
    for (index, body) in lines.split(|line| is_line(line, BEGIN)).enumerate().skip(1) {
        let origin = format!("card {index}");
        let Some(end) = body.iter().position(|line| is_line(line, END)) else {
            cards.skip(origin, "cut short, with no END:VCARD");
            continue;
        };
        let source = format!("{BEGIN}\n{}\n{END}\n", body[..end].join("\n"));
        match Parser::new(&source).entry() {
            Entry::VCard(vcard) if is_list(&vcard) => cards.skip(origin, "a list, not a person"),
            Entry::VCard(vcard) => cards.add(card(&vcard, origin)),
            _ => cards.skip(origin, "not a readable vCard"),
        }
    }
    cards.finish()
}

fn values(vcard: &VCard, wanted: impl Fn(&VCardProperty) -> bool) -> Vec<&str> {
    let entries = vcard.entries.iter().filter(|entry| wanted(&entry.name));
    entries.flat_map(|entry| &entry.values).map(|value| value.as_text().unwrap_or_default()).collect()
}

fn is_list(vcard: &VCard) -> bool {
    let kinds = values(vcard, |property| match property {
        VCardProperty::Other(name) => name.eq_ignore_ascii_case("X-ADDRESSBOOKSERVER-KIND"),
        other => *other == VCardProperty::Kind,
    });
    kinds.iter().any(|kind| kind.eq_ignore_ascii_case("group"))
}

fn card(vcard: &VCard, origin: String) -> Card {
    let all = |wanted: VCardProperty| values(vcard, move |property| *property == wanted);
    let parts = all(VCardProperty::N);
    let part = |index: usize| parts.get(index).copied().unwrap_or_default();
    let (family, given, middle) = (part(0), part(1), part(2));
    // Outlook may show "Mensah, Kofi", by which nobody calls him.
    let filed_as = format!("{family}, {given}");
    let shown = all(VCardProperty::Fn).into_iter().find(|name| !name.trim().is_empty() && *name != filed_as);
    Card {
        name: shown.map_or_else(|| full_name(&[given, middle, family]), str::to_owned),
        aliases: all(VCardProperty::Nickname).into_iter().map(str::to_owned).collect(),
        handles: all(VCardProperty::Email).into_iter().flat_map(addresses).collect(),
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
                assert_eq!(contacts("a.txt", bytes), ["Éloïse Garnier | Élo | eloise@example.test"], "{text}");
            }
        }
    }

    #[test]
    fn joined_files_give_every_card() {
        let text = "BEGIN:VCARD\nFN:Ana\nEND:VCARDBEGIN:VCARD\nFN:Bo\nEND:VCARD\n\u{feff}BEGIN:VCARD\nFN:Cy\nEND:VCARD";
        assert_eq!(contacts("a.vcf", text), ["Ana |  | ", "Bo |  | ", "Cy |  | "]);
    }

    #[test]
    fn a_bad_card_spares_the_others() {
        let text = "BEGIN:VCARD\nFN:Cut\nBEGIN:VCARD\nFN:Kofi\nEND:VCARD\nBEGIN:VCARD\nFN:+33 612\nEND:VCARD\n\
                    BEGIN:VCARD\nKIND:group\nFN:Team\nEND:VCARD\n";
        let expected =
            ["Kofi |  | ", "card 1: cut short, with no END:VCARD", "card 3: no name", "card 4: a list, not a person"];
        assert_eq!(contacts("a.vcf", text), expected);
    }
}
