//! Reads a file that the user brings in. Its content says what it is; its name only settles doubts.

mod cards;
mod content;
pub(crate) mod file;
mod json;
mod mailmap;
mod table;
mod vcard;

use super::guide;
use crate::model::{CommandRefusal, Result, limits, refuse};

pub(crate) use cards::as_spoken;
pub(crate) use content::{Card, Import, Skipped};

pub(crate) fn read_import(file_name: &str, text: &str) -> Result<Import> {
    let content = text.trim_start();
    let name = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name);
    let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    match extension.as_str() {
        _ if content.matches("BEGIN:VCARD").count() > limits::CARDS => refuse!(
            "file",
            CommandRefusal::TooManyCards {
                limit: limits::CARDS
            }
        ),
        _ if content.is_empty() => refuse!("file", CommandRefusal::EmptyFile),
        "md" | "mdc" | "mdx" | "markdown" | "cursorrules" => {
            Ok(Import::Rules(guide::rules(name, text)))
        }
        _ if json::is_json(content) => json::read(content),
        _ if vcard::is_vcard(content) => Ok(vcard::read(content)),
        "json" => json::read(content),
        "vcf" | "vcard" => refuse!("file", CommandRefusal::NoVcard),
        "mailmap" => Ok(mailmap::read(text)),
        "csv" | "tsv" | "tab" => table::read(text),
        _ if is_mailbox(content) => refuse!("file", CommandRefusal::Mailbox),
        _ if table::is_table(text) => table::read(text),
        _ if mailmap::is_mailmap(content) => Ok(mailmap::read(text)),
        _ => Ok(Import::Rules(guide::rules(name, text))),
    }
}

fn is_mailbox(text: &str) -> bool {
    text.starts_with("From ")
        && text
            .lines()
            .take(200)
            .any(|line| line.starts_with("From: "))
}

/// Each card as `name | aliases | handles`, then each skipped entry as `origin: reason`.
#[cfg(test)]
fn read_bytes(file_name: &str, bytes: &[u8]) -> Result<Import> {
    read_import(file_name, &file::file_text(bytes.to_vec(), None)?.text)
}

#[cfg(test)]
#[track_caller]
fn contacts(file_name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let Import::Contacts { cards, skipped } = read_bytes(file_name, bytes.as_ref()).unwrap() else {
        panic!("{file_name} was not read as contacts");
    };
    let show = |card: &Card| {
        format!(
            "{} | {} | {}",
            card.name,
            card.aliases.join(", "),
            card.handles.join(", ")
        )
    };
    cards
        .iter()
        .map(show)
        .chain(
            skipped
                .iter()
                .map(|entry| format!("{}: {}", entry.origin, entry.reason)),
        )
        .collect()
}

/// One text in each encoding and line ending that people's programs save it in.
#[cfg(test)]
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.as_bytes().to_vec(),
        text.trim_end().as_bytes().to_vec(),
        text.replace('\n', "\r").into_bytes(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
    ]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_refusal_names_its_cause() {
        let cases: [(&str, &[u8], &str); 9] = [
            ("a.csv", b" \r\n", "empty"),
            ("a.xlsx", b"PK\x03\x04\x14\0\0\0", "spreadsheet"),
            ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
            ("a.csv", b"Kofi Mensah,kofi@example.test\n", "header"),
            (
                "a.csv",
                b"Name,Email\n\"Kofi,k@example.test\nSam,s@example.test\n",
                "row 2",
            ),
            ("a.vcf", b"FN:Kofi\n", "BEGIN:VCARD"),
            ("a.json", b"[{\"id\":", "line 1"),
            (
                "channels.json",
                b"[{\"id\":\"C1\",\"name\":\"general\"}]",
                "users.json",
            ),
            (
                "Sent",
                b"From a@example.test Mon Jan  5 10:00:00 2026\nFrom: a@example.test\n\nHi",
                "learn mbox",
            ),
        ];
        for (name, bytes, cause) in cases {
            let message = read_bytes(name, bytes).unwrap_err().to_string();
            assert!(
                message.starts_with("`file`") && message.contains(cause),
                "{name}: {message}"
            );
        }
    }

    #[test]
    fn rules_read_alike_however_saved() {
        let text = "# Writing\n\n- No clichés.\n- Be brief.\n";
        for name in ["AGENTS.MD", ".cursorrules", "notes.txt"] {
            let clean = read_bytes(name, text.as_bytes()).unwrap();
            assert!(
                matches!(&clean, Import::Rules(rules) if rules.len() == 2),
                "{clean:?}"
            );
            for bytes in as_saved(text) {
                assert_eq!(read_bytes(name, &bytes).unwrap(), clean);
            }
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_file_is_read_or_refused(
            name in "a\\.(csv|vcf|json|md|txt|mailmap)",
            text in "(\\PC|[\n,;\"<>@#:*-]|Name|Email|BEGIN:VCARD\n|END:VCARD\n|FN:|in emails|No ){0,40}",
            bytes in prop::collection::vec(any::<u8>(), 0..40),
        ) {
            let _ = read_bytes(&name, text.as_bytes());
            let _ = read_bytes(&name, &bytes);
        }
    }
}
