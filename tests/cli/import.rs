//! `voix import` of contacts and rules, from files as people save them.

use crate::sandbox::*;

const ELOISE: &str = "Éloïse Garnier | Élo | eloise@acme.test";

/// One text in the encodings and line endings that programs save it in.
fn as_saved(text: &str) -> [(&'static str, Vec<u8>); 5] {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    [
        ("UTF-8", text.into()),
        ("no last line break", text.trim_end().into()),
        (
            "Windows-1252",
            encoding_rs::WINDOWS_1252.encode(&windows).0.into(),
        ),
        (
            "UTF-16",
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        ("BOM and CRLF", marked.into()),
    ]
}

/// Each colleague as `name | aliases | handles`.
fn contacts(voix: &Sandbox, profile: &str) -> Vec<String> {
    let listed = voix.json(&["call", "list_persona_subjects", "--profile", profile]);
    let describe = |contact: &Value| {
        ["name", "aliases", "handles"]
            .map(|field| contact.list(field).join(", "))
            .join(" | ")
    };
    listed["subjects"].as_array().unwrap()[1..]
        .iter()
        .map(describe)
        .collect()
}

/// Each text, however it is saved, gives this one contact in a fresh profile.
#[track_caller]
fn all_give(file: &str, texts: &[&str], expected: &str) {
    let voix = Sandbox::new();
    for (index, text) in texts.iter().enumerate() {
        for (variant, bytes) in as_saved(text) {
            let profile = format!("{index} {variant}");
            voix.write(file, bytes);
            voix.run(&["import", file, "--profile", &profile]);
            assert_eq!(
                contacts(&voix, &profile),
                [expected],
                "{variant} of:\n{text}"
            );
        }
    }
}

#[test]
fn a_table_reads_alike_in_every_layout() {
    let layouts = [
        "Name,Nickname,E-mail 1 - Value,Phone 1 - Value\nÉloïse Garnier,Élo,eloise@acme.test,0612345678\n",
        "First Name,Last Name,Nickname,E-mail Address,Home Street\n\
         Éloïse,Garnier,Élo,eloise@acme.test,\"1, rue Haute\"\n",
        "NAME\tNICKNAME\tEMAIL\nÉloïse Garnier\tÉlo\tEloise@ACME.test\n",
        "Équipe 2026;;;\n\nPrénom;Nom;Surnom;Adresse de messagerie\n;;;\nÉloïse;Garnier;Élo;eloise@acme.test\n\n",
    ];
    all_give("Contacts.CSV", &layouts, ELOISE);
}

#[test]
fn every_version_of_vcard_reads_alike() {
    let cards = [
        "BEGIN:VCARD\nVERSION:2.1\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C3=89lo=C3=AFse Garnier\nNICKNAME:Élo\n\
         EMAIL;INTERNET:eloise@acme.test\nTEL;CELL:0612345678\nEND:VCARD\n",
        "\nbegin:vcard\nversion:3.0\nn:Garnier;Éloïse;;;\nnickname:Élo\n\
         item1.email;type=work:eloise@acme.test\nend:vcard\n",
        "BEGIN:VCARD\nVERSION:4.0\nFN:Éloïse Gar\n nier\nNICKNAME:Élo\nEMAIL:eloise@acme.test\n\
         ADR:;;1 rue Haute;Lyon;;;\nPHOTO:data:image/png;base64,AAAA\nEND:VCARD\n",
    ];
    all_give("contacts.vcf", &cards, ELOISE);
}

#[test]
fn slack_users_come_without_bots_and_the_deleted() {
    let users = json!([
        {"id": "U1", "name": "elo", "real_name": "Éloïse Garnier",
         "profile": {"display_name": "Élo", "email": "eloise@acme.test"}},
        {"id": "U2", "name": "deploy", "real_name": "Deploy", "is_bot": true, "profile": {}},
        {"id": "U3", "name": "gone", "real_name": "Long Gone", "deleted": true, "profile": {}},
    ]);
    let texts = [
        format!("{users:#}\n"),
        json!({"ok": true, "members": users}).to_string(),
    ];
    all_give(
        "users.json",
        &[&texts[0], &texts[1]],
        &format!("{ELOISE}, U1, @elo"),
    );
}

#[test]
fn a_mailmap_gives_each_name_with_all_its_addresses() {
    let maps = [
        "Éloïse Garnier <eloise@acme.test> <elo@old.test>\n",
        "# The team\n\nÉloïse Garnier\t<Eloise@Acme.test>\n\
         Éloïse Garnier <eloise@acme.test> <elo@old.test> # before\n",
    ];
    all_give(
        ".mailmap",
        &maps,
        "Éloïse Garnier |  | eloise@acme.test, elo@old.test",
    );
}

#[test]
fn contacts_merge_by_handle_and_neither_a_dry_run_nor_a_second_run_adds_any() {
    let voix = Sandbox::new();
    voix.agent()
        .contact("Kofi", json!({"handles": ["kofi@acme.test"]}));
    voix.write(
        "team.csv",
        "Name,Email,Phone\nKofi Mensah,KOFI@acme.test,0612345678\n,nameless@acme.test,\nAda,,\n",
    );
    let counts = |report: Value| ["added", "updated", "unchanged"].map(|count| report.text(count));
    assert_eq!(
        counts(voix.json(&["import", "team.csv", "--dry-run"])),
        ["1", "1", "0"]
    );
    assert_eq!(contacts(&voix, "default"), ["Kofi |  | kofi@acme.test"]);

    has(
        voix.run(&["import", "team.csv"]),
        &["row 3", "no name", "1 added"],
    );
    assert_eq!(counts(voix.json(&["import", "team.csv"])), ["0", "0", "2"]);
    assert_eq!(
        contacts(&voix, "default"),
        ["Ada |  | ", "Kofi | Kofi Mensah | kofi@acme.test"]
    );
    assert_eq!(voix.files_holding("0612345678"), NONE);
}

#[test]
fn a_file_that_cannot_be_read_whole_names_the_cause_and_adds_nothing() {
    let voix = Sandbox::new();
    let cases: [(&str, &[u8], &str); 6] = [
        ("empty.csv", b"", "empty"),
        ("bare.csv", b"Kofi Mensah,kofi@acme.test\n", "header"),
        (
            "open.csv",
            b"Name,Email\nAda,ada@acme.test\n\"Kofi,kofi@acme.test\nSam,sam@acme.test\n",
            "row 3",
        ),
        ("team.xlsx", b"PK\x03\x04\x14\0\0\0", "spreadsheet"),
        (
            "users.json",
            br#"[{"id": "U1", "real_name": "Ada"}, {"id""#,
            "JSON",
        ),
        ("team.vcf", b"FN:Ada\n", "BEGIN:VCARD"),
    ];
    for (file, content, cause) in cases {
        voix.write(file, content);
        has(voix.command(&["import", file]).fails(1), &[cause]);
    }
    has(
        voix.command(&["import", "missing.csv"]).fails(2),
        &["missing.csv"],
    );
    assert_eq!(contacts(&voix, "default"), NONE);
}

const GUIDE: &str = "# Project

- Never push to main.
- Run `cargo test` before you finish.

## Writing style

- No clichés or em dashes.

## Commit messages

- Keep the subject under 50 characters.
";

#[test]
fn a_guide_gives_its_rules_on_writing_as_guesses_under_their_headings() {
    let voix = Sandbox::new();
    let rules = [
        "No clichés or em dashes.",
        "Keep the subject under 50 characters.",
    ];
    for file in ["CLAUDE.md", "AGENTS.MD", ".cursorrules", "style.mdc"] {
        for (variant, bytes) in as_saved(GUIDE) {
            voix.write(file, bytes);
            assert_eq!(
                voix.json(&["import", file, "--dry-run"])
                    .list("proposals.text"),
                rules,
                "{file} in {variant}"
            );
        }
    }
    assert_eq!(voix.json(&["review"]).list("asks"), NONE);

    assert_eq!(
        voix.json(&["import", "CLAUDE.md"]).list("proposals.status"),
        ["unverified"; 2]
    );
    assert_eq!(voix.json(&["import", "CLAUDE.md"]).list("proposals"), NONE);
    let agent = voix.agent();
    assert_eq!(agent.delivered(json!({"act": "commit_message"})), NONE);
    voix.command(&["review"]).input("yy").succeeds();
    assert_eq!(
        agent.delivered(json!({"act": "commit_message"})),
        [rules[1], rules[0]]
    );
    assert_eq!(agent.delivered(json!({"act": "email_send"})), [rules[0]]);
}

#[test]
fn namesakes_in_one_file_are_two_people() {
    let voix = Sandbox::new();
    voix.write(
        "team.csv",
        "Name,Email\nAlex Roy,a@example.test\nAlex Roy,b@example.test\n",
    );
    for _ in 0..2 {
        voix.run(&["import", "team.csv"]);
        assert_eq!(
            voix.agent().colleagues(),
            ["Alex Roy", "Alex Roy (b@example.test)"]
        );
    }
}

#[test]
fn someone_known_by_a_first_name_alone_is_pointed_out_and_not_merged() {
    let voix = Sandbox::new();
    voix.run(&["add", "no emoji", "--to", "Marie"]);
    voix.write(
        "team.csv",
        "Name,Email\nMarie Durand,marie@acme.test\nKofi,k@acme.test\nKofi Mensah,km@acme.test\n",
    );
    let report = voix.json(&["import", "team.csv", "--dry-run"]);
    assert_eq!(
        report["possible_duplicates"],
        json!([{"added": "Marie Durand", "known": "Marie"}])
    );
    has(
        voix.run(&["import", "team.csv"]),
        &["Marie Durand may be", "3 added"],
    );
}

#[test]
fn a_placeholder_or_a_shared_address_never_fuses_two_people() {
    let voix = Sandbox::new();
    for (file, content) in [
        (
            "cells.csv",
            "Name,Email,Slack\nIlse Navarro,ilse@port.test,none\nOmar Keita,omar@port.test,none\n",
        ),
        (
            "desk.csv",
            "Name,Email\nIlse Navarro,desk@port.test\nOmar Keita,desk@port.test\n",
        ),
        (
            "admin.csv",
            "First Name [Required],Last Name [Required]\nIlse,Navarro\nOmar,Keita\n",
        ),
        (
            ".mailmap",
            "Ilse Navarro <ilse@port.test> ilse <root@box.test>\nOmar Keita <omar@port.test> omar <root@box.test>\n",
        ),
    ] {
        voix.write(file, content);
        voix.run(&["import", file, "--profile", file]);
        assert_eq!(
            voix.agent_in(file).colleagues(),
            ["Ilse Navarro", "Omar Keita"],
            "{file}"
        );
    }
}
