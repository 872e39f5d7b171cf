//! A greeting as the first words of a message, in any language that has a lexicon.

use std::ops::Range;

use crate::model::Bilingual;
use crate::readers::checks::cues::{CUES, DraftCue};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::subject;
use crate::readers::checks::violation::{Violation, found};
use crate::text::{Document, Joint, Token};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no opening greeting", "pas de salutation en ouverture"),
    problem: Bilingual("greeting", "salutation"),
    concept: Some("greeting"),
    ..Definition::LAYOUT
};

pub(super) fn find(document: &Document) -> Vec<Violation> {
    found(document, spans(document))
}

fn spans(document: &Document) -> Option<Range<usize>> {
    let body = subject::labelled_body_start(document);
    // A mention or an emoji may come before it: "@sam hi".
    let first = document.tokens.iter().position(|token| {
        token.span.start >= body && !token.quoted && (token.is_word() || token.is_technical())
    })?;
    let opening = &document.tokens[first..document.tokens.len().min(first + 8)];
    let readings: Vec<_> = CUES.read_in_each(opening).collect();
    let item = readings
        .iter()
        .filter_map(|reading| reading.items.first())
        .filter(|item| !item.cues.is_empty())
        .max_by_key(|item| item.tokens.end)?;
    let is_compound = opening
        .get(item.tokens.end)
        .is_some_and(|next| next.joint == Joint::Hyphen);
    let is_name = |token: &Token| document.source(token).starts_with(char::is_uppercase);
    let is_hailing = match &opening[item.tokens.end..] {
        [mark, ..] if mark.is_mark(",!") => true,
        [name, mark, ..] => is_name(name) && mark.is_mark(",!"),
        _ => false,
    };
    let has_addressee = match &opening[item.tokens.end..] {
        [name, ..] if is_name(name) => true,
        [word, mark, ..] => word.is_word() && mark.ends_clause(),
        _ => false,
    };
    let greets = item.is(DraftCue::Greeting)
        || (item.is(DraftCue::ShortGreeting) && is_hailing)
        || (item.is(DraftCue::Endearment) && has_addressee);
    (greets && !is_compound).then(|| document.span(first..first + item.tokens.end))
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::NoGreeting,
            &[
                ("Hi Dana, it is ready", &["Hi"]),
                ("👋 bonjour à tous", &["bonjour"]),
                ("Subject: Plan\n\nGood morning,", &["Good morning"]),
                ("High load again. Say hello to Sam.", &[]),
                ("Morning Sam, it is ready", &["Morning"]),
                ("Morning builds are slow", &[]),
                ("Chers collègues, c'est prêt", &["Chers"]),
                ("Lieber testen wir vorher.", &[]),
                ("Hi-res exports are back", &[]),
            ],
        );
    }
}
