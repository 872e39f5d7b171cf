//! What an edit changed in the greeting, the sign-off and the form of address.

use crate::model::{Check, Facet, Language, Observation, Proposal};
use crate::readers::learn::frame::{self, breaks};
use crate::text::{Document, fold};

pub(super) fn greeting(
    draft: &Document,
    sent: &Document,
    language: Option<&str>,
) -> Option<Proposal> {
    match (
        breaks(Check::NoGreeting, draft),
        breaks(Check::NoGreeting, sent),
    ) {
        (true, false) => Some(Proposal::new(
            "No greeting.",
            Facet::Tone,
            Some(Check::NoGreeting),
            Observation::RemovedGreeting.text(),
        )),
        (false, true) => {
            let new = frame::greeting(sent.text)?;
            let text = format!("Open with \"{new}\".");
            Some(requiring(
                &text,
                Check::StartsWith(new),
                Observation::AddedGreeting.text(),
                language,
            ))
        }
        (true, true) => {
            let (old, new) = (frame::greeting(draft.text)?, frame::greeting(sent.text)?);
            // "Cher" to "Chère" corrects who is greeted, not how.
            let (before, after) = (fold(&old), fold(&new));
            let shared = before
                .chars()
                .zip(after.chars())
                .take_while(|(a, b)| a == b)
                .count();
            if before == after || (shared >= 4 && shared + 2 >= before.len().max(after.len())) {
                return None;
            }
            let check = Check::ForbidPattern(format!(r"(?i)\A\s*{}\b", pattern(&old)).into())
                .standing_for(&format!("\"{old}\" at the start"));
            let text = format!("Open with \"{new}\", not \"{old}\".");
            Some(Proposal::new(
                &text,
                Facet::Tone,
                Some(check),
                Observation::ChangedGreeting.text(),
            ))
        }
        (false, false) => None,
    }
}

pub(super) fn sign_off(
    draft: &Document,
    sent: &Document,
    language: Option<&str>,
) -> Option<Proposal> {
    let ban = |old: &str| {
        Some(
            Check::ForbidPattern(
                format!(r"(?im)^{}[ \t]*(?:[,.!][^\n]{{0,30}})?\r?$", pattern(old)).into(),
            )
            .standing_for(&format!("\"{old}\" as a sign-off")),
        )
    };
    match (frame::sign_off(draft.text), frame::sign_off(sent.text)) {
        // It may only have moved to the end of the last sentence.
        (Some(old), None) if sent.find(&old).is_empty() => Some(Proposal::new(
            "No sign-off.",
            Facet::Tone,
            ban(&old),
            &Observation::RemovedWords.with(&[&old]),
        )),
        (None, Some(new)) if draft.find(&new).is_empty() => {
            let text = format!("Sign off with \"{new}\".");
            Some(requiring(
                &text,
                Check::EndsWith(new),
                Observation::AddedSignOff.text(),
                language,
            ))
        }
        (Some(old), Some(new)) if fold(&old) != fold(&new) => {
            let text = format!("Sign off with \"{new}\", not \"{old}\".");
            Some(Proposal::new(
                &text,
                Facet::Tone,
                ban(&old),
                Observation::ChangedSignOff.text(),
            ))
        }
        _ => None,
    }
}

pub(super) fn address(
    draft: &Document,
    sent: &Document,
    language: Option<&str>,
) -> Option<Proposal> {
    let (old, new) = (frame::address(draft)?, frame::address(sent)?);
    let text = frame::address_rule(new, language);
    let evidence = Observation::ChangedAddress.text();
    (old != new).then(|| Proposal::new(&text, Facet::Tone, Some(Check::Address(new)), evidence))
}

/// Required wording holds in one language only, unlike a ban.
fn requiring(text: &str, check: Check, evidence: &str, language: Option<&str>) -> Proposal {
    Proposal {
        language: language.map(Language::from_code),
        ..Proposal::new(text, Facet::Tone, Some(check), evidence)
    }
}

fn pattern(phrase: &str) -> String {
    regex::escape(phrase).replace(['\'', '’'], "['’]")
}
