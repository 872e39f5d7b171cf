//! Habits in the mail that one person sent, from a mailbox of any size.

mod letter;
mod mbox;
mod own_words;
mod scopes;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead};

use mail_parser::MessageParser;

use crate::model::{Proposal, Recipient};
use crate::text::{fingerprint, fold};
use letter::{Letter, person};

pub(crate) use letter::is_unsent_folder;
pub(crate) use scopes::HABITS;

/// How many of a sender's newest mails are kept.
const KEPT: usize = 2000;
/// The author may be known only at the end, so everybody's mail is kept, up to this much.
const MEMORY_BYTES: usize = 24 << 20;
const SENDER_BYTES: usize = 2048;

#[derive(Debug)]
pub(crate) struct MailHabits {
    /// An address or a name; with one, `senders` holds that key alone.
    wanted: Option<String>,
    senders: BTreeMap<String, Sender>,
    bytes: usize,
    messages: u64,
}

#[derive(Debug, Default)]
struct Sender {
    name: String,
    sent: usize,
    /// By date, then by a hash of the message's id: a mail filed in two folders counts once.
    letters: BTreeMap<(i64, u64), Letter>,
}

impl Sender {
    fn rank(&self) -> (usize, usize) {
        let recipients = self
            .letters
            .values()
            .filter_map(|letter| Some(&letter.recipient.as_ref()?.address));
        (recipients.collect::<BTreeSet<_>>().len().max(1), self.sent)
    }

    fn bytes(&self) -> usize {
        SENDER_BYTES + self.letters.values().map(Letter::bytes).sum::<usize>()
    }
}

impl MailHabits {
    /// With no author, the sender who wrote to the most people is taken: a newsletter writes often, but to one.
    pub(crate) fn new(author: Option<&str>) -> Self {
        let wanted = author
            .map(str::trim)
            .filter(|author| !author.is_empty())
            .map(str::to_owned);
        Self {
            wanted,
            senders: BTreeMap::new(),
            bytes: 0,
            messages: 0,
        }
    }

    /// May be called for several mailboxes. Fails with `InvalidData` on content that holds no mail.
    pub(crate) fn read(&mut self, mbox: impl BufRead) -> io::Result<()> {
        let parser = MessageParser::new();
        let (mut has_content, mut has_mail) = (false, false);
        mbox::each_message(mbox, |raw| {
            has_content = true;
            let headers = parser.parse_headers(raw);
            if let Some(from) = headers
                .as_ref()
                .and_then(|headers| headers.from()?.first().and_then(person))
            {
                has_mail = true;
                self.add(&parser, raw, from);
            }
        })?;
        if has_content && !has_mail {
            let message =
                "holds no mail; unpack it if it is an archive, or export the sent folder as mbox";
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        Ok(())
    }

    /// How many of the author's mails the proposals rest on.
    pub(crate) fn seen(&self) -> usize {
        self.leader().map_or(0, |(_, sender)| sender.letters.len())
    }

    pub(crate) fn author(&self) -> Option<&str> {
        self.wanted
            .as_deref()
            .or_else(|| self.leader().map(|(address, _)| address.as_str()))
    }

    pub(crate) fn proposals(&self) -> Vec<Proposal> {
        let Some((_, sender)) = self.leader() else {
            return Vec::new();
        };
        let newest_first: Vec<&Letter> = sender.letters.values().rev().collect();
        scopes::proposals(&newest_first, &sender.name)
    }

    fn leader(&self) -> Option<(&String, &Sender)> {
        self.senders.iter().max_by_key(|(_, sender)| sender.rank())
    }

    fn add(&mut self, parser: &MessageParser, raw: &[u8], from: Recipient) {
        let key = match &self.wanted {
            Some(wanted) if is_author(wanted, &from) => wanted.clone(),
            Some(_) => return,
            None => from.address.clone(),
        };
        let Some(message) = parser.parse(raw) else {
            return;
        };
        let Some(letter) = Letter::read(&message, &from) else {
            return;
        };
        self.messages += 1;
        let date = message.date().map_or(0, |date| date.to_timestamp());
        let id = message
            .message_id()
            .map_or(self.messages, |id| fingerprint([id]));
        self.bytes += letter.bytes()
            + if self.senders.contains_key(&key) {
                0
            } else {
                SENDER_BYTES
            };
        let sender = self.senders.entry(key).or_default();
        if from.name.len() > sender.name.len() {
            sender.name = from.name;
        }
        let copy = sender.letters.insert((date, id), letter);
        sender.sent += usize::from(copy.is_none());
        let oldest = if sender.letters.len() > KEPT {
            sender.letters.pop_first().map(|(_, old)| old)
        } else {
            None
        };
        self.bytes -= copy.or(oldest).map_or(0, |dropped| dropped.bytes());
        if self.bytes > MEMORY_BYTES {
            self.forget_rare_senders();
        }
    }

    fn forget_rare_senders(&mut self) {
        let mut senders: Vec<(String, Sender)> =
            std::mem::take(&mut self.senders).into_iter().collect();
        senders.sort_by_cached_key(|(_, sender)| Reverse(sender.rank()));
        self.bytes = 0;
        for (address, sender) in senders {
            if self.bytes >= MEMORY_BYTES / 2 {
                break;
            }
            self.bytes += sender.bytes();
            self.senders.insert(address, sender);
        }
    }
}

/// `wanted` is an address, `Name <address>`, a whole name, a first name or the part of an address before the `@`.
fn is_author(wanted: &str, from: &Recipient) -> bool {
    let wanted = fold(
        wanted
            .trim_end_matches('>')
            .rsplit('<')
            .next()
            .unwrap_or(wanted),
    );
    let name = fold(&from.name);
    let forms = [
        Some(from.address.as_str()),
        from.address.split('@').next(),
        Some(name.as_str()),
        name.split(' ').next(),
    ];
    forms.contains(&Some(wanted.as_str()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const NOOR: &str = "Noor Haddad <Noor@example.test>";

    fn mail(from: &str, to: &str, body: &str) -> String {
        let headers = format!(
            "From: {from}\nTo: {to}\nSubject: News\nContent-Type: text/plain; charset=utf-8"
        );
        format!("From - Mon Jan  5 10:00:00 2026\n{headers}\n\n{body}\n\n")
    }

    fn read(author: Option<&str>, mbox: &str) -> MailHabits {
        let mut habits = MailHabits::new(author);
        habits.read(mbox.as_bytes()).unwrap();
        habits
    }

    fn mailbox() -> String {
        let english = "Hi Sam,\n\nThe report is in the folder, and you can read it.\n\nCheers,\nNoor Haddad\n\n\
                       On 5 Jan 2026, Sam wrote:\n> Where is it?! 🎉";
        let formal =
            "Bonjour Madame,\n\nJe vous envoie le rapport avec les chiffres de la semaine.\n\nNoor";
        let informal =
            "Bonjour Léo,\n\nJe te laisse le rapport avec les chiffres de la semaine.\n\nNoor";
        [
            mail(NOOR, "Sam <sam@example.test>", english).repeat(12),
            mail(NOOR, "\"Fontaine, Marie\" <marie@example.test>", formal).repeat(6),
            mail(NOOR, "leo@example.test", informal).repeat(6),
            mail(
                "Sam <sam@example.test>",
                NOOR,
                "Yo! 🎉 It is all there — thanks!",
            )
            .repeat(10),
        ]
        .concat()
    }

    #[test]
    fn habits_are_bound_where_they_differ() {
        let proposals = read(None, &mailbox()).proposals();
        let places = |text: &str| -> Vec<String> {
            let place = |found: &Proposal| match (&found.language, &found.audience) {
                (_, Some(to)) => to.name.clone(),
                (Some(language), None) => language.to_string(),
                (None, None) => "all".to_owned(),
            };
            proposals
                .iter()
                .filter(|found| found.text == text)
                .map(place)
                .collect()
        };
        for (text, expected) in [
            ("No emoji.", "all"),
            ("Open with \"Hi\".", "en"),
            ("Open with \"Bonjour\".", "fr"),
            ("Sign off with \"Cheers\".", "en"),
            ("Sign with the first name: \"Noor\".", "fr"),
            ("Sign with the full name: \"Noor Haddad\".", "en"),
            ("Address the reader as \"vous\".", "Marie Fontaine"),
            ("Address the reader as \"tu\".", "leo@example.test"),
        ] {
            assert_eq!(places(text), [expected], "{text}: {proposals:#?}");
        }
    }

    #[test]
    fn only_the_authors_mail_counts() {
        let mbox = mailbox().replace('\n', "\r\n");
        assert_eq!(read(None, &mbox).author(), Some("noor@example.test"));
        for (author, seen) in [
            (None, 24),
            (Some(NOOR), 24),
            (Some("noor haddad"), 24),
            (Some("Sam"), 10),
            (Some("x"), 0),
        ] {
            assert_eq!(read(author, &mbox).seen(), seen, "{author:?}");
        }
    }

    #[test]
    fn copies_and_automatic_mail_do_not_count() {
        let with = |header: &str| mail(NOOR, &format!("sam@example.test\n{header}"), "It is done.");
        let mbox = [
            with("Message-ID: <1@example.test>").repeat(3),
            with("Auto-Submitted: auto-replied"),
        ]
        .concat();
        assert_eq!(read(None, &mbox).seen(), 1);
    }

    #[test]
    fn another_kind_of_file_is_an_error() {
        assert!(
            MailHabits::new(None)
                .read("Name,Email\n".as_bytes())
                .is_err()
        );
    }

    proptest! {
        #![proptest_config(crate::seeded(32))]

        #[test]
        fn any_body_is_read(body in "(\\PC|[\n\r>:-]|On 5 |wrote:|Noor|Thanks|Hi |\nFrom ){0,40}") {
            let habits = read(None, &mail(NOOR, "sam@example.test", &body).repeat(10));
            prop_assert!(habits.proposals().iter().all(|proposal| !proposal.checks.is_empty()));
        }
    }
}
