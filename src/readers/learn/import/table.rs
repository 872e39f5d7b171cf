//! Contacts from CSV or TSV, as Google, Outlook and spreadsheets save them.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::cards::{Cards, addresses, as_spoken, full_name, is_address};
use super::content::{Card, Import};
use crate::model::{CommandRefusal, Error, Result, refuse};
use crate::readers::learn::cues::{CUES, Column, LearnCue, lists};
use crate::text::{Document, Kind, Token, fold};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// A title or a note may stand above the header.
const ROWS_ABOVE: usize = 20;
const HEADER_BYTES: usize = 60;

struct Header {
    separator: u8,
    /// Its index among the records.
    index: usize,
    cells: StringRecord,
    columns: Vec<Option<Column>>,
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// Numbers, marks and a note in square brackets are left out, so that "E-mail 2 - Value" is "e-mail value".
fn column(cell: &str) -> Option<Column> {
    if cell.len() > HEADER_BYTES || cell.contains('@') {
        return None;
    }
    let cell = cell.split('[').next().unwrap_or(cell);
    let spaced = cell.replace(|c: char| !c.is_alphabetic() && c.is_ascii(), " ");
    let words: Vec<Token> = Document::new(spaced.trim())
        .tokens
        .into_iter()
        .filter(|word| word.kind == Kind::Word)
        .collect();
    let mut wholes = CUES
        .read_in_each(&words)
        .filter(|reading| reading.items.len() == 1);
    wholes.find_map(|reading| {
        reading.items[0].cues.iter().find_map(|cue| match cue {
            LearnCue::Column(column) => Some(*column),
            _ => None,
        })
    })
}

impl Header {
    /// The first row, under any separator, with the most columns that are known.
    fn find(text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for separator in SEPARATORS {
            for (index, record) in reader(text, separator)
                .into_records()
                .take(ROWS_ABOVE)
                .enumerate()
            {
                let Ok(cells) = record else { continue };
                let columns = cells.iter().map(column).collect();
                let header = Self {
                    separator,
                    index,
                    cells,
                    columns,
                };
                if header.known() > best.as_ref().map_or(0, Self::known) {
                    best = Some(header);
                }
            }
        }
        best
    }

    fn known(&self) -> usize {
        self.columns.iter().flatten().count()
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    fn has_names(&self) -> bool {
        self.has(Column::Name) || self.has(Column::Given) || self.has(Column::Family)
    }

    /// The cells of one kind of column that are not blank.
    fn values<'a>(&self, row: &'a StringRecord, wanted: Column) -> Vec<&'a str> {
        let cells = row
            .iter()
            .zip(&self.columns)
            .filter(|(_, column)| **column == Some(wanted));
        cells
            .map(|(cell, _)| cell.trim())
            .filter(|cell| !cell.is_empty())
            .collect()
    }

    fn name(&self, row: &StringRecord) -> String {
        let first = |column: Column| {
            self.values(row, column)
                .first()
                .copied()
                .unwrap_or_default()
        };
        let (name, given, middle, family) = (
            first(Column::Name),
            first(Column::Given),
            first(Column::Middle),
            first(Column::Family),
        );
        let holds = |part: &str| format!(" {} ", fold(name)).contains(&format!(" {} ", fold(part)));
        match (self.has(Column::Given), self.has(Column::Family)) {
            _ if name.is_empty() => full_name(&[given, middle, family]),
            (true, false) if !holds(given) => full_name(&[given, middle, name]),
            (false, true) if !holds(family) => full_name(&[name, middle, family]),
            _ => as_spoken(name),
        }
    }

    fn card(&self, row: &StringRecord, origin: String) -> Card {
        let listed = |column: Column| -> Vec<String> {
            let values = self
                .values(row, column)
                .into_iter()
                .flat_map(|cell| cell.split(":::"));
            values
                .flat_map(|value| value.split([',', ';']))
                .map(str::to_owned)
                .collect()
        };
        let mut handles: Vec<String> = self
            .values(row, Column::Email)
            .into_iter()
            .flat_map(addresses)
            .collect();
        if !self.has(Column::Email) {
            // Under a header that no lexicon knows, an address still shows for what it is.
            handles.extend(
                row.iter()
                    .map(str::trim)
                    .filter(|cell| is_address(cell))
                    .flat_map(addresses),
            );
        }
        handles.extend(listed(Column::Handle));
        Card {
            name: self.name(row),
            aliases: listed(Column::Nickname),
            handles,
            origin,
        }
    }
}

/// Whether a text of unknown kind is a table of contacts. One known word on a line could be prose.
pub(super) fn is_table(text: &str) -> bool {
    Header::find(text).is_some_and(|header| header.known() >= 2 && header.has_names())
}

pub(super) fn read(text: &str) -> Result<Import> {
    let Some(header) = Header::find(text).filter(Header::has_names) else {
        refuse!("file", CommandRefusal::NoHeaderRow);
    };
    let mut cards = Cards::default();
    let mut runs_on = None;
    for record in reader(text, header.separator)
        .into_records()
        .skip(header.index + 1)
    {
        let row = record.map_err(|error| {
            Error::refused(
                "file",
                CommandRefusal::BadCsv {
                    error: error.to_string(),
                },
            )
        })?;
        let origin = format!("row {}", line(text, &row));
        runs_on = row
            .iter()
            .any(|cell| cell.trim_end().contains('\n'))
            .then(|| origin.clone());
        let is_blank = |cell: &str| cell.trim().is_empty();
        if row.iter().all(is_blank) || row.iter().eq(header.cells.iter()) {
            continue;
        }
        if let Some(status) = header
            .values(&row, Column::Status)
            .iter()
            .find(|cell| lists(cell, &LearnCue::Inactive))
        {
            cards.skip(origin, &status.to_lowercase());
        } else if row.iter().skip(header.columns.len()).all(is_blank) {
            cards.add(header.card(&row, origin));
        } else {
            cards.skip(
                origin,
                "more cells than the header; quote any cell that holds the separator",
            );
        }
    }
    // An open quotation mark swallows every row after it.
    if let Some(origin) = runs_on.filter(|_| text.matches('"').count() % 2 == 1) {
        refuse!(
            "file",
            CommandRefusal::UnclosedQuote {
                origin: origin.to_string()
            }
        );
    }
    Ok(cards.finish())
}

/// The reader places a record before the empty lines that it skipped to reach it.
fn line(text: &str, row: &StringRecord) -> u64 {
    let Some(position) = row.position() else {
        return 0;
    };
    let rest = text
        .as_bytes()
        .iter()
        .skip(usize::try_from(position.byte()).unwrap_or(usize::MAX));
    position.line() + rest.take_while(|byte| **byte == b'\n').count() as u64
}

#[cfg(test)]
mod tests {
    use super::super::{as_saved, contacts};

    #[test]
    fn every_layout_gives_the_same_contact() {
        for text in [
            "Name,Nickname,E-mail Address\nÉloïse Garnier,Élo,eloise@example.test\n",
            "NAME\tNICKNAME\tEMAIL\nÉloïse Garnier\tÉlo\tEloise@Example.test\n",
            "Contacts 2026\n\nNom;Surnom;Adresse de messagerie\n\nÉloïse Garnier;Élo;eloise@example.test\n;;\n",
            "sep=;\nPrénom;Nom;Surnom;Courriel;Téléphone;Adresse\n\
             Éloïse;Garnier;Élo;eloise@example.test;0612;1 rue A\n",
            "Vorname;Nachname;Spitzname;E-Mail-Adresse;E-Mail-Typ\nÉloïse;Garnier;Élo;eloise@example.test;SMTP\n",
            "Nom;Surnom;Email pro;Email perso\n\"Garnier, Éloïse\";Élo;eloise@example.test;\n",
            "Name,Nickname,Write to\nÉloïse Garnier,Élo,eloise@example.test\n",
            "Nombre,Apellidos,Apodo,Correo electrónico\nÉloïse,Garnier,Élo,eloise@example.test\n",
            "first_name | last_name | nickname | email\nÉloïse | Garnier | Élo | eloise@example.test\n",
            "Name,Given Name,Family Name,Nickname,E-mail 1 - Type,E-mail 1 - Value\n\
             Éloïse Garnier,Éloïse,Garnier,Élo,* Work,eloise@example.test ::: eloise@example.test\n",
            "\"First Name\",\"Last Name\",\"Nickname\",\"Notes\",\"E-mail 2 Address\",\"E-mail Display Name\"\n\
             \"Éloïse\",\"Garnier\",\"Élo\",\"two\nlines\",\"eloise@example.test\",\"É (other@example.test)\"\n",
        ] {
            for bytes in as_saved(text) {
                for name in ["contacts.CSV", "contacts.txt"] {
                    assert_eq!(
                        contacts(name, &bytes),
                        ["Éloïse Garnier | Élo | eloise@example.test"],
                        "{text}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_suffix_is_no_first_name() {
        assert_eq!(
            contacts("a.csv", "Name,Email\n\"Sam Lee, Jr\",\n"),
            ["Sam Lee, Jr |  | "]
        );
    }

    #[test]
    fn a_list_of_slack_members_comes_without_bots() {
        let text =
            "username,status,userid,fullname\nkofi,Member,U1,Kofi Mensah\nci,Bot,U2,Deploy\n";
        assert_eq!(
            contacts("a.csv", text),
            ["Kofi Mensah |  | kofi, U1", "row 3: bot"]
        );
    }

    #[test]
    fn skipped_rows_are_named() {
        let found = contacts(
            "a.csv",
            "Name,Email\nKofi,\n\n,k@example.test\nMensah, Kofi,k@example.test\nName,Email\n",
        );
        assert_eq!(found[..2], ["Kofi |  | ", "row 4: no name"]);
        assert!(
            found[2].starts_with("row 5: more cells") && found.len() == 3,
            "{found:?}"
        );
    }
}
