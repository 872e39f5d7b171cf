//! A trailer or footer that credits an AI. A human co-author is no such credit.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::cues::{CUES, DraftCue};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::{Document, Joint, Kind, Token};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no credit to an AI", "pas de mention d’une IA"),
    problem: Bilingual("credit to an AI", "mention d’une IA"),
    concept: Some("ai_credit"),
    ..Definition::WORDS
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

fn spans(document: &Document) -> Vec<Range<usize>> {
    let lines = document.tokens.split(|token| token.kind == Kind::LineBreak);
    let credits = lines.filter(|line| {
        line.first().is_some_and(|token| !token.quoted) && is_credit(document, line)
    });
    credits
        .filter_map(|line| Some(line.first()?.span.start..line.last()?.span.end))
        .collect()
}

const SESSION_LINKS: [&str; 5] = [
    "claude.ai/code/session",
    "chatgpt.com/codex/",
    "cursor.com/agents",
    "app.devin.ai/sessions",
    "ampcode.com/threads",
];

fn is_credit(document: &Document, line: &[Token]) -> bool {
    let line = &line[..line.len().min(40)];
    // A trailer named after an assistant, such as `Claude-Session:`, or a bare link to a session.
    let is_assistant = |token: &Token| CUES.lists(None, &token.folded, &DraftCue::Assistant);
    let key = line
        .iter()
        .position(|token| token.is_mark(":"))
        .map_or(&[][..], |end| &line[..end]);
    let is_trailer = key.len() > 1
        && is_assistant(&key[0])
        && key[1..].iter().all(|token| token.joint == Joint::Hyphen);
    let is_link = |token: &Token| {
        token.kind == Kind::Url
            && SESSION_LINKS
                .iter()
                .any(|link| document.source(token).contains(link))
    };
    if is_trailer || (line.len() <= 6 && line.iter().any(is_link)) {
        return true;
    }
    CUES.read_in_each(line).any(|reading| {
        // The credit opens its line; further in, it is what the message is about.
        let mut items = reading
            .items
            .iter()
            .filter(|item| item.first.kind != Kind::Mark);
        items.by_ref().take(4).any(|item| item.is(DraftCue::Credit))
            && items.take(5).any(|item| {
                item.is(DraftCue::Assistant) && !is_a_person(document, &line[item.tokens.end..])
            })
    })
}

/// Claude is also a first name: with a personal address after it, it is a colleague.
fn is_a_person(document: &Document, rest: &[Token]) -> bool {
    let is_personal = |address: &str| {
        // GitHub gives people an address at users.noreply.github.com.
        let mut parts = address
            .trim_end_matches("users.noreply.github.com")
            .split(['@', '.', '+', '_']);
        let impersonal = [
            "noreply",
            "no-reply",
            "bot",
            "agent",
            "cursoragent",
            "anthropic",
            "openai",
            "cursor",
        ];
        !parts.any(|part| impersonal.contains(&part))
    };
    let has_surname = rest.first().is_some_and(|next| {
        next.kind == Kind::Word && document.source(next).starts_with(char::is_uppercase)
    });
    let is_a_bot = rest.iter().any(|token| token.folded == "bot");
    has_surname
        && !is_a_bot
        && rest
            .iter()
            .any(|token| token.kind == Kind::Handle && is_personal(&token.folded))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoAiCredit,
            &[
                (
                    "Fix\n\nCo-Authored-By: Claude Opus <noreply@a.test>",
                    &["Co-Authored-By: Claude Opus <noreply@a.test>"],
                ),
                (
                    "🤖 Generated with [Claude Code](https://a.test)",
                    &["🤖 Generated with [Claude Code](https://a.test)"],
                ),
                ("Co-authored-by: Claude Martin <cm@acme.test>", &[]),
                (
                    "Co-authored-by: Claude Abbot <12+abbot@users.noreply.github.com>",
                    &[],
                ),
                (
                    "Co-authored-by: Copilot Autofix <1+fix[bot]@users.noreply.github.com>",
                    &["Co-authored-by: Copilot Autofix <1+fix[bot]@users.noreply.github.com>"],
                ),
                ("Co-authored-by: Léa Roy <lea@acme.test>", &[]),
                ("The report is generated with cron", &[]),
            ],
        );
    }
}
