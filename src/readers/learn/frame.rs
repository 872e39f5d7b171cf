//! What frames a message: its greeting, its sign-off and the "you" that it uses.

use super::cues::{LearnCue, opening};
use crate::model::{Address, Check};
use crate::text::{Document, Kind, Token, shorten};

/// A greeting or a sign-off lies within this many characters of its line's start.
const LINE_CHARS: usize = 100;
const GREETING_WORDS: usize = 5;
/// A name and a short signature may follow the sign-off.
const CLOSING_LINES: usize = 5;

pub(super) fn breaks(check: Check, document: &Document) -> bool {
    check.is_broken_by(document)
}

/// The fewest first words that make a greeting, which leaves out whoever is greeted.
pub(super) fn greeting(text: &str) -> Option<String> {
    let line = shorten(text.trim_start().lines().next()?, LINE_CHARS);
    let document = Document::new(&line);
    if !breaks(Check::NoGreeting, &document) {
        return None;
    }
    let words: Vec<&Token> = document
        .tokens
        .iter()
        .filter(|token| token.is_word())
        .take(GREETING_WORDS)
        .collect();
    let start = words.first()?.span.start;
    let mut openings = words.iter().map(|word| &line[start..word.span.end]);
    // "Cher" is a greeting only before a name, and the real one must stay out of a rule.
    let found = openings
        .find(|words| breaks(Check::NoGreeting, &Document::new(&format!("{words} Sam,"))))?;
    Some(found.to_owned())
}

/// The sign-off that a line consists of, give or take a name after it.
pub(super) fn sign_off_line(line: &str) -> Option<String> {
    let line = shorten(line, LINE_CHARS);
    let document = Document::new(&line);
    let length = opening(&document.tokens, &LearnCue::SignOff)?;
    let rest: Vec<&Token> = document.tokens[length..]
        .iter()
        .filter(|token| token.kind != Kind::Mark)
        .collect();
    let is_name = rest.len() <= 2
        && rest
            .iter()
            .all(|token| document.source(token).starts_with(char::is_uppercase));
    is_name.then(|| line[document.span(0..length)].to_owned())
}

/// Whether a line could belong to a signature, as a sentence could not.
pub(super) fn is_signature_line(line: &str) -> bool {
    let words = line.split_whitespace().count();
    line.len() <= LINE_CHARS && (words <= 3 || !line.trim_end().ends_with(['.', '?', '!']))
}

pub(super) fn sign_off(text: &str) -> Option<String> {
    // "Thanks!" as the first line is the message itself.
    let (_, rest) = text.trim().split_once('\n')?;
    let last_lines = rest
        .lines()
        .rev()
        .filter(|line| !line.trim().is_empty())
        .take(CLOSING_LINES);
    last_lines
        .take_while(|line| is_signature_line(line))
        .find_map(sign_off_line)
}

pub(super) fn address(document: &Document) -> Option<Address> {
    if breaks(Check::Address(Address::Vous), document) {
        Some(Address::Tu)
    } else {
        breaks(Check::Address(Address::Tu), document).then_some(Address::Vous)
    }
}

/// The rule as a speaker of that language would put it.
pub(super) fn address_rule(address: Address, language: Option<&str>) -> String {
    let pronoun = match (address, language) {
        (Address::Tu, Some("de")) => "du",
        (Address::Vous, Some("de")) => "Sie",
        (Address::Tu, Some("es")) => "tú",
        (Address::Vous, Some("es")) => "usted",
        _ => address.as_str(),
    };
    format!("Address the reader as \"{pronoun}\".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_greeting_comes_without_the_name() {
        for (text, expected) in [
            ("Hi Sam,\nit works.", Some("Hi")),
            ("\nGood morning Ms Weiß,", Some("Good morning")),
            ("Bonjour Éloïse,", Some("Bonjour")),
            ("Chère Dominique,", Some("Chère")),
            ("Hello world is printed twice.", None),
            ("", None),
        ] {
            assert_eq!(greeting(text).as_deref(), expected, "{text}");
        }
    }

    #[test]
    fn a_sign_off_has_its_own_line_at_the_end() {
        for (text, expected) in [
            (
                "It works.\n\nBest regards,\nNoor Haddad\nExample Ltd",
                Some("Best regards"),
            ),
            ("C'est fait.\nBien à vous, Noor", Some("Bien à vous")),
            ("Hi,\nThanks for the report.", None),
            ("Hi,\nThanks!\nI will look at it on Monday.", None),
            ("Thanks!", None),
        ] {
            assert_eq!(sign_off(text).as_deref(), expected, "{text}");
        }
    }
}
