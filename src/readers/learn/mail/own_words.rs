//! What the sender typed: a mail less the messages that it quotes and its signature.

use mail_parser::decoders::html::html_to_text;

use crate::readers::learn::cues::{LearnCue, lists, opening};
use crate::readers::learn::frame::{is_signature_line, sign_off_line};
use crate::text::{Document, fold};

/// A line that a mail program writes is no longer.
const MARKER_BYTES: usize = 250;
const SIGNATURE_LINES: usize = 12;
/// Where mail programs start a quoted message or a signature in HTML.
const HTML_ENDS: [&str; 6] = [
    "<blockquote",
    "gmail_quote",
    "gmail_signature",
    "divrplyfwdmsg",
    "moz-signature",
    "moz-cite-prefix",
];

pub(super) fn from_html(html: &str) -> String {
    let lower = html.to_ascii_lowercase();
    let marker = HTML_ENDS
        .iter()
        .filter_map(|marker| lower.find(marker))
        .min();
    let end = marker
        .and_then(|at| lower[..=at].rfind('<'))
        .unwrap_or(html.len());
    // The converter breaks lines at `br` and `p` alone.
    html_to_text(
        &html[..end]
            .replace("</div>", "<br>")
            .replace("<li>", "<br>- "),
    )
}

pub(super) fn own_words(body: &str, sender_name: &str) -> String {
    let lines: Vec<&str> = body.lines().map(str::trim_end).collect();
    let mut own: Vec<&str> = Vec::new();
    let mut at = 0;
    while at < lines.len() && !ends_own_words(&lines[at..], at == 0 || lines[at - 1].is_empty()) {
        if let Some(length) = attribution(&lines[at..]) {
            at += length;
            // Answers may follow between marked quotes; an unmarked quote runs to the end.
            if !quote_follows(&lines[at..]) {
                break;
            }
        } else {
            let is_first_blank =
                lines[at].is_empty() && own.last().is_some_and(|last| !last.is_empty());
            if is_first_blank || !(lines[at].is_empty() || is_quote(lines[at])) {
                own.push(lines[at]);
            }
            at += 1;
        }
    }
    own.truncate(signature_start(&own, sender_name));
    own.join("\n").trim().to_owned()
}

fn is_quote(line: &str) -> bool {
    line.trim_start().starts_with('>')
}

fn quote_follows(lines: &[&str]) -> bool {
    lines
        .iter()
        .find(|line| !line.is_empty())
        .is_some_and(|line| is_quote(line))
}

fn ends_own_words(lines: &[&str], starts_paragraph: bool) -> bool {
    let Some(line) = lines
        .first()
        .map(|line| line.trim())
        .filter(|line| line.len() <= MARKER_BYTES && !is_quote(line))
    else {
        return false;
    };
    let is_rule = line == "--" || (line.len() >= 8 && line.bytes().all(|byte| byte == b'_'));
    // Outlook quotes a message under a copy of its headers.
    let is_header = line.split_once(':').is_some_and(|(label, _)| {
        lists(label, &LearnCue::Sender)
            || (label.chars().count() < 12 && line.contains('@') && !label.contains('@'))
    }) && lines
        .iter()
        .skip(1)
        .take(4)
        .filter(|next| next.contains(':'))
        .count()
        >= 2;
    let words = line.trim_start_matches(['-', '_', '*', ' ']);
    let stands_out = starts_paragraph || words.len() < line.len();
    is_rule
        || is_header
        || (stands_out && opening(&Document::new(words).tokens, &LearnCue::Footer).is_some())
}

/// How many lines "On Monday, Sam wrote:" takes, if `lines` start with it.
fn attribution(lines: &[&str]) -> Option<usize> {
    let first = *lines
        .first()
        .filter(|line| line.len() <= MARKER_BYTES && !is_quote(line))?;
    let is_verb = |word: &str| lists(word, &LearnCue::Wrote);
    let attributes = |text: &str| text.ends_with(':') && text.split_whitespace().any(is_verb);
    let is_dated = first.contains(|c: char| c.is_ascii_digit())
        && first
            .split_whitespace()
            .next()
            .is_some_and(|word| lists(word, &LearnCue::Dated));
    if attributes(first) && (is_dated || first.contains('@') || quote_follows(&lines[1..])) {
        return Some(1);
    }
    // In any language, it gives a year with an address or a time, and ends in a colon.
    let has_form = |text: &str| {
        let numbers = || text.split(|c: char| !c.is_ascii_digit() && c != ':');
        let has_year = numbers().any(|number| number.len() == 4 && number.starts_with("20"));
        let has_time = numbers().any(|number| {
            number
                .split_once(':')
                .is_some_and(|(hour, rest)| !hour.is_empty() && rest.len() >= 2)
        });
        text.ends_with([':', '：']) && has_year && (has_time || text.contains('@'))
    };
    if has_form(first) {
        return Some(1);
    }
    let is_wrapped = |second: &&&str| {
        let whole = format!("{first} {second}");
        (is_dated && attributes(&whole)) || (has_form(&whole) && !has_form(second))
    };
    lines.get(1).filter(is_wrapped).map(|_| 2)
}

/// A signature with no `--` above it starts below the sender's name, or else one line below the sign-off.
fn signature_start(lines: &[&str], sender_name: &str) -> usize {
    let written = (1..lines.len())
        .rev()
        .filter(|&at| !lines[at].is_empty())
        .take(SIGNATURE_LINES);
    let mut closing: Vec<usize> = written
        .take_while(|&at| is_signature_line(lines[at]))
        .collect();
    closing.reverse();
    let name = fold(sender_name);
    let is_name = |at: usize| {
        let line = fold(lines[at].trim_matches(|c: char| !c.is_alphanumeric()));
        !line.is_empty() && (line == name || name.split(' ').next() == Some(line.as_str()))
    };
    let below_sign_off = || {
        let position = closing
            .iter()
            .rposition(|&at| sign_off_line(lines[at]).is_some())?;
        closing.get(position + 1).copied()
    };
    closing
        .iter()
        .copied()
        .find(|&at| is_name(at))
        .or_else(below_sign_off)
        .map_or(lines.len(), |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_signatures_are_left_out() {
        for tail in [
            "",
            "\r\n-- \r\nExample Ltd 🎉",
            "\n\nNoor Haddad\nHead of Things | Example Ltd\n+33 6 12 34 56 78",
            "\n\nSent from my iPhone",
            "\n\nOn Mon, 5 Jan 2026 at 10:00, Sam <s@x.test> wrote:\n> Is it done?",
            "\n\nOn Mon, 5 Jan 2026 at 10:00, Sam <\ns@x.test> wrote:\n\nIs it done?",
            "\n\nLe 5 janv. 2026 à 10:00, Sam a écrit\u{a0}:\n> C'est fait ?",
            "\n\nAm 05.01.2026 um 10:00 schrieb Sam:\n> Fertig?",
            "\n\n-----Original Message-----\nIs it done?",
            "\n\nDe : Sam\nEnvoyé : lundi\nObjet : fait\n\nC'est fait ?",
        ] {
            assert_eq!(
                own_words(&format!("It is done.\n\nNoor{tail}"), "Noor Haddad"),
                "It is done.\n\nNoor",
                "{tail}"
            );
        }
    }

    #[test]
    fn answers_between_quotes_stay() {
        assert_eq!(
            own_words("Sam wrote:\n> One?\nYes.\n\n> Two?\n\nNo.", ""),
            "Yes.\n\nNo."
        );
    }

    #[test]
    fn html_stops_at_the_quote() {
        let text =
            from_html("<div>Hi Sam,</div><div>Done.</div><div class=\"gmail_quote\">Is it?</div>");
        assert_eq!(own_words(&text, ""), "Hi Sam,\nDone.");
    }
}
