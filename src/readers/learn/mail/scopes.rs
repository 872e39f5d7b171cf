//! Finds habits in all of a sender's mail, then in each language and with each person, where those differ.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::letter::Letter;
use crate::model::{Act, Check, Facet, Language, Proposal, Recipient};
use crate::readers::learn::frame;
use crate::readers::learn::habit::{self, Counted, ENOUGH, Habit, Support, commonest, holding};
use crate::text::lexicon::Loaded;
use crate::text::{Document, detect_language};

/// How many of the newest mails of one scope are measured.
const SAMPLE: usize = 300;
/// People keep to one manner with one person, so fewer mails show it.
const ENOUGH_FOR_A_PERSON: usize = 5;
/// Fewer mails in another language may only be misdetected.
const SECOND_LANGUAGE: usize = 3;
const MOST_GENERAL: usize = 14;
const MOST_PERSONAL: usize = 10;

#[derive(Clone, Copy)]
struct Mail<'a> {
    letter: &'a Letter,
    language: Option<&'static str>,
}

/// `letters` come newest first.
pub(super) fn proposals(letters: &[&Letter], sender_name: &str) -> Vec<Proposal> {
    let all: Vec<Mail> = letters
        .iter()
        .copied()
        .map(|letter| Mail {
            letter,
            language: detect_language(&Document::new(&letter.text)),
        })
        .collect();
    let mut by_language = grouped(&all, |mail| mail.language);
    by_language.retain(|mails| mails.len() >= SECOND_LANGUAGE);

    let mut found: Vec<Proposal> = Vec::new();
    let sample = documents(&all);
    // A greeting that is required of every mail would refuse those in the rarer language.
    if by_language.len() <= 1 {
        found.extend(manners(&sample, language_of(&all), ENOUGH, Counted::Emails));
    }
    found.extend(form(&sample, sender_name, Counted::Emails));
    drop(sample);

    for mails in by_language.iter().filter(|_| by_language.len() > 1) {
        let (code, sample) = (language_of(mails), documents(mails));
        let counted = Counted::EmailsIn(code.unwrap_or_default());
        let habits = [
            manners(&sample, code, ENOUGH, counted),
            form(&sample, sender_name, counted),
        ]
        .concat();
        for habit in habits {
            if !is_known(&found, &habit, code) {
                found.push(Proposal {
                    language: code.map(Language::from_code),
                    ..habit
                });
            }
        }
    }
    found.truncate(MOST_GENERAL);

    let by_person = grouped(&all, |mail| {
        mail.letter.recipient.as_ref().map(|to| to.address.clone())
    });
    let mut personal: Vec<Proposal> = by_person
        .iter()
        .flat_map(|mails| with_one_person(mails, &found))
        .collect();
    // The wrong "you" offends more than the wrong greeting.
    personal.sort_by_key(|habit| !matches!(habit.checks[..], [Check::Address(_)]));
    found.extend(personal.into_iter().take(MOST_PERSONAL));
    found
        .into_iter()
        .map(|habit| Proposal {
            act: Some(Act::EmailSend),
            ..habit
        })
        .collect()
}

/// The largest group first.
fn grouped<'a, K: Ord>(
    mails: &[Mail<'a>],
    key: impl Fn(&Mail<'a>) -> Option<K>,
) -> Vec<Vec<Mail<'a>>> {
    let mut groups: BTreeMap<K, Vec<Mail<'a>>> = BTreeMap::new();
    for mail in mails {
        if let Some(key) = key(mail) {
            groups.entry(key).or_default().push(*mail);
        }
    }
    let mut groups: Vec<Vec<Mail<'a>>> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

fn documents<'a>(mails: &[Mail<'a>]) -> Vec<Document<'a>> {
    mails
        .iter()
        .take(SAMPLE)
        .map(|mail| mail.letter)
        .map(|letter| Document::new(&letter.text))
        .collect()
}

fn language_of(mails: &[Mail]) -> Option<&'static str> {
    commonest(mails.iter().filter_map(|mail| mail.language))
}

/// Whether a wider proposal already says as much about mail in that language.
fn is_known(found: &[Proposal], habit: &Proposal, language: Option<&str>) -> bool {
    let reaches = |wider: &&Proposal| {
        wider
            .language
            .as_ref()
            .is_none_or(|own| Some(own.as_str()) == language)
    };
    found
        .iter()
        .filter(reaches)
        .any(|wider| match (&wider.checks[..], &habit.checks[..]) {
            ([Check::MaxWords(_)], [Check::MaxWords(_)]) => true,
            (theirs, ours) => theirs == ours,
        })
}

fn with_one_person(mails: &[Mail], found: &[Proposal]) -> Vec<Proposal> {
    let shown = || {
        mails
            .iter()
            .filter_map(|mail| mail.letter.recipient.as_ref())
    };
    let Some(first) = shown()
        .next()
        .filter(|_| mails.len() >= ENOUGH_FOR_A_PERSON)
    else {
        return Vec::new();
    };
    let name = commonest(
        shown()
            .map(|to| to.name.as_str())
            .filter(|name| !name.is_empty()),
    );
    let recipient = Recipient {
        name: name.unwrap_or(first.address.as_str()).to_owned(),
        address: first.address.clone(),
    };
    let (language, counted) = (language_of(mails), Counted::EmailsTo(&recipient.name));
    let habits = manners(&documents(mails), language, ENOUGH_FOR_A_PERSON, counted);
    let new = habits
        .into_iter()
        .filter(|habit| !is_known(found, habit, language));
    new.map(|habit| Proposal {
        audience: Some(recipient.clone()),
        ..habit
    })
    .collect()
}

/// The form of address, the greeting and the sign-off: what depends on the language and the reader.
fn manners(
    sample: &[Document],
    language: Option<&str>,
    least: usize,
    counted: Counted,
) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    let addresses: Vec<_> = sample.iter().filter_map(frame::address).collect();
    if let Some(usual) = commonest(addresses.iter().copied()) {
        let kept: Vec<bool> = addresses.iter().map(|address| *address == usual).collect();
        if let Some(support) = Support::of(&kept, least) {
            let (text, evidence) = (
                frame::address_rule(usual, language),
                support.evidence(counted),
            );
            proposals.push(Proposal::new(
                &text,
                Facet::Tone,
                Some(Check::Address(usual)),
                &evidence,
            ));
        }
    }
    let greeting =
        commonest(sample.iter().filter_map(|mail| frame::greeting(mail.text))).map(|words| {
            Habit::new(
                "greeting",
                format!("Open with \"{words}\"."),
                Facet::Tone,
                Check::StartsWith(words),
            )
        });
    let sign_off =
        commonest(sample.iter().filter_map(|mail| frame::sign_off(mail.text))).map(|words| {
            Habit::new(
                "sign-off",
                format!("Sign off with \"{words}\"."),
                Facet::Tone,
                Check::EndsWith(words),
            )
        });
    let habits: Vec<Habit> = greeting.into_iter().chain(sign_off).collect();
    proposals.extend(holding(&habits, sample, least, counted));
    proposals
}

/// The signature, length and punctuation.
fn form(sample: &[Document], sender_name: &str, counted: Counted) -> Vec<Proposal> {
    let signing = |how: &str, name: &str| {
        // A pattern, since a second `ends_with` would replace the sign-off's.
        let check = Check::RequirePattern(
            format!(r"(?i)(?:\n|[,.!?] )[-– ]*{}[.\s]*\z", regex::escape(name)).into(),
        )
        .standing_for(&format!("\"{name}\" at the end"));
        Habit::new(
            "name",
            format!("Sign with the {how}: \"{name}\"."),
            Facet::Structure,
            check,
        )
    };
    let first_name = sender_name.split(' ').next().unwrap_or_default();
    let names = [("first name", first_name), ("full name", sender_name)];
    let habits: Vec<Habit> = names
        .iter()
        .filter(|(_, name)| !name.is_empty())
        .map(|(how, name)| signing(how, name))
        .collect();
    [
        holding(&habits, sample, ENOUGH, counted),
        holding(&HABITS.value, sample, ENOUGH, counted),
    ]
    .concat()
}

pub(crate) static HABITS: LazyLock<Loaded<Vec<Habit>>> =
    LazyLock::new(|| habit::load("habits.toml", include_str!("habits.toml")));
