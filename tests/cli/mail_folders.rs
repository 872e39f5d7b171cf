//! Learning from mail reads only what the user wrote and sent, however it is kept.

use crate::sandbox::*;

fn letter(number: usize, body: &str) -> String {
    format!(
        "From: Noor Vidal <noor@example.test>\nTo: Omar <omar@shop.test>\nSubject: Order {number}\n\
         Message-ID: <{number}@example.test>\n\n{body}\n"
    )
}

fn body(number: usize, sign_off: &str) -> String {
    format!(
        "Hello Omar,\n\nThe order numbered {number} left the warehouse this morning.\n\n{sign_off},\nNoor"
    )
}

fn learnt(voix: &Sandbox, folder: &str) -> String {
    let learn = [
        "learn",
        "mbox",
        folder,
        "--author",
        "noor@example.test",
        "--profile",
        folder,
    ];
    voix.json(&learn).list("proposals.text").join("\n")
}

#[test]
fn a_maildir_and_a_folder_of_eml_files_read_like_a_mailbox_without_drafts_or_deleted_mail() {
    let voix = Sandbox::new();
    let mut mailbox = String::new();
    for number in 0..30 {
        let sent = letter(number, &body(number, "Cheers"));
        voix.write(format!("maildir/cur/{number}:2,S"), &sent);
        voix.write(format!("files/{number}.eml"), &sent);
        mailbox += &format!("From noor Mon Jan  5 10:00:00 2026\n{sent}\n");
        for (offset, folder) in [(100, ".Brouillons"), (200, ".Trash")] {
            let unsent = letter(offset + number, &body(offset + number, "Regards"));
            voix.write(format!("maildir/{folder}/cur/{number}:2,S"), unsent);
        }
    }
    voix.write("mailbox", mailbox);
    let expected = learnt(&voix, "mailbox");
    has(&expected, &["Cheers"]);
    assert_eq!(learnt(&voix, "maildir"), expected);
    assert_eq!(learnt(&voix, "files"), expected);
}

#[test]
fn a_quoted_thread_is_left_out_whatever_the_language_of_its_header() {
    let voix = Sandbox::new();
    for number in 0..30 {
        let thread = "Van: Omar <omar@shop.test>\nVerzonden: maandag 5 januari 2026 10:00\n\
                      Aan: Noor <noor@example.test>\nOnderwerp: Order\n\nHi Noor,\n\nAny news?\n\nRegards,\nOmar";
        let text = format!("{}\n\n{thread}", body(number, "Cheers"));
        voix.write(format!("sent/{number}.eml"), letter(number, &text));
    }
    let rules = learnt(&voix, "sent");
    has(&rules, &["Cheers"]);
    lacks(&rules, &["Regards"]);
}
