//! The wrong "you": tu for vous, du for Sie, tú for usted, or the reverse.

use std::ops::Range;

use crate::model::{Address, Bilingual};
use crate::readers::checks::cues::{CUES, DraftCue};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::violation::{Violation, found};
use crate::text::{Document, Item, Joint};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual(
        "address the reader as {value}",
        "s’adresser au lecteur en disant {value}",
    ),
    problem: Bilingual(
        "\"{found}\", where the reader should be addressed as {value}",
        "« {found} », alors qu’il faut dire {value}",
    ),
    ..Definition::WHOLE
};

pub(super) fn find(document: &Document, wanted: &Address) -> Vec<Violation> {
    found(document, spans(document, *wanted))
}

fn spans(document: &Document, wanted: Address) -> Vec<Range<usize>> {
    let reading = CUES.read(&document.tokens);
    let quotations = document.quotations();
    let is_quoted = |index: usize| {
        let position = quotations.partition_point(|quotation| quotation.end <= index);
        quotations
            .get(position)
            .is_some_and(|quotation| quotation.contains(&index))
    };
    let own_words = || {
        reading
            .items
            .iter()
            .filter(|item| !item.first.quoted && !is_quoted(item.tokens.start))
    };
    let with =
        |address| own_words().filter(move |item| address_of(document, item) == Some(address));
    let wrong = match wanted {
        Address::Vous => Address::Tu,
        // Beside a "tu", or said to a team, "vous" is a plural.
        Address::Tu
            if with(Address::Tu).next().is_some()
                || own_words().any(|item| item.is(DraftCue::Plural)) =>
        {
            return Vec::new();
        }
        Address::Tu => Address::Vous,
    };
    with(wrong)
        .map(|item| document.span(item.tokens.clone()))
        .collect()
}

fn address_of(document: &Document, item: &Item<DraftCue>) -> Option<Address> {
    let word = document.source(item.first);
    let is_acronym = word.len() > 1 && !word.contains(char::is_lowercase);
    let is_elided = document
        .tokens
        .get(item.tokens.end)
        .is_some_and(|next| next.joint == Joint::Apostrophe);
    let is_mid_sentence = item.tokens.start.checked_sub(1).is_some_and(|before| {
        document.tokens[before].is_word() || document.tokens[before].is_mark(",")
    });
    // Folding made "té" look like "te", and "dû" like "du".
    let is_other_word = item.first.folded.len() <= 3 && word.contains(['é', 'û']);
    if is_acronym || is_other_word || (word.len() == 1 && !is_elided) {
        None
    } else if item.is(DraftCue::Informal) {
        Some(Address::Tu)
    } else {
        let is_formal = item.is(DraftCue::Formal)
            || (item.is(DraftCue::FormalCapitalised)
                && is_mid_sentence
                && word.starts_with(char::is_uppercase));
        is_formal.then_some(Address::Vous)
    }
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::readers::checks::cases::assert_finds;

    #[test]
    fn formal() {
        assert_finds(
            Check::Address(crate::model::Address::Vous),
            &[
                ("Merci pour ton retour, je t'appelle demain.", &["ton", "t"]),
                ("Kannst du mir das schicken?", &["du"]),
                ("Le ton du courrier a-t-il changé pour vous ?", &[]),
            ],
        );
    }

    #[test]
    fn informal() {
        assert_finds(
            Check::Address(crate::model::Address::Tu),
            &[
                ("Pouvez-vous relire le devis ?", &["vous"]),
                ("Un rendez-vous est prévu pour jeudi.", &[]),
                ("Tu viens ? Je vous attends tous les deux.", &[]),
                ("Ich habe sie gestern gefragt.", &[]),
            ],
        );
    }
}
