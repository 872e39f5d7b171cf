//! Who a text names. Finding a name is easy; the work is in telling Will from "will".

use std::ops::Range;

use compact_str::CompactString;

use super::candidate::{CUES, Candidate, MentionCue, is_also_a_word};
use super::name_index::{FormKind, NameIndex};
use super::name_sense::Surroundings;
use crate::model::id::ContactId;
use crate::text::{Document, Joint, Kind};

/// Bounds the work on a pasted dump: nobody types this many names.
const MOST_CANDIDATES: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mention {
    pub contact: ContactId,
    /// Indexes into the document's tokens.
    pub tokens: Range<usize>,
}

/// Every mention, in the order of the text.
pub(crate) fn find_mentions(index: &NameIndex, document: &Document) -> Vec<Mention> {
    let candidates = candidates(index, document);
    if candidates.is_empty() {
        return Vec::new();
    }
    let mut blanked = document.tokens.clone();
    let people = candidates
        .iter()
        .filter(|found| !matches!(found.form.kind, FormKind::Group | FormKind::GroupNoun));
    for at in people.flat_map(|candidate| candidate.tokens.clone()) {
        blanked[at].folded.clear();
    }
    let verdicts = Surroundings::new(document, index, CUES.read(&blanked), &candidates).verdicts();
    let meant = candidates
        .into_iter()
        .zip(verdicts)
        .filter(|(_, is_meant)| *is_meant);
    meant
        .map(|(candidate, _)| Mention {
            contact: candidate.form.contact,
            tokens: candidate.tokens,
        })
        .collect()
}

fn candidates(index: &NameIndex, document: &Document) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut at = 0;
    while at < document.tokens.len() && found.len() < MOST_CANDIDATES {
        let exact = index.longest(&document.tokens[at..]);
        let exact = exact.map(|(length, form)| Candidate {
            tokens: at..at + length,
            form,
            misspelt: false,
        });
        let compound = compound_length(document, at);
        // "Jean-Piere" is a misspelt Jean-Pierre before it is Jean.
        let is_partial = exact
            .as_ref()
            .is_none_or(|exact| exact.tokens.len() < compound);
        let candidate = is_partial
            .then(|| inexact(index, document, at..at + compound))
            .flatten()
            .or(exact);
        let token = &document.tokens[at];
        let candidate = candidate.filter(|candidate| {
            // In "Mark will join", the second name is the verb of the first.
            let follows_name = found.last().is_some_and(|last| last.tokens.end == at);
            let is_verb = follows_name && CUES.lists(None, &token.folded, &MentionCue::HelperVerb);
            !(document.source(token).starts_with(char::is_lowercase)
                && (is_verb || candidate.form.kind == FormKind::Surname))
        });
        at = candidate
            .as_ref()
            .map_or(at + 1, |candidate| candidate.tokens.end);
        found.extend(candidate);
    }
    found
}

fn compound_length(document: &Document, at: usize) -> usize {
    1 + document.tokens[at + 1..]
        .iter()
        .take(2)
        .take_while(|token| token.joint == Joint::Hyphen)
        .count()
}

/// A name with a typo, or with the bare "s" of a German genitive.
fn inexact(index: &NameIndex, document: &Document, tokens: Range<usize>) -> Option<Candidate> {
    let first = &document.tokens[tokens.start];
    if first.kind != Kind::Word {
        return None;
    }
    let word: CompactString = document.tokens[tokens.clone()]
        .iter()
        .map(|token| token.folded.as_str())
        .collect();
    let genitive = word
        .strip_suffix('s')
        .filter(|name| name.len() >= 4)
        .and_then(|name| {
            let form = index
                .exactly(name)
                .filter(|form| matches!(form.kind, FormKind::Name | FormKind::FirstName))?;
            (!is_also_a_word(None, name)).then_some(form)
        });
    let typo = || {
        index
            .near(&word)
            .filter(|(_, name)| !is_other_gender(&word, name))
            .map(|(form, _)| form)
    };
    let form = genitive.or_else(typo)?;
    let is_known = CUES.lists(None, &word, &MentionCue::NoTypo) || is_also_a_word(None, &word);
    (!is_known).then_some(Candidate {
        tokens,
        form,
        misspelt: true,
    })
}

/// Françoise is not François misspelt, nor Antonia Antonio.
fn is_other_gender(word: &str, name: &str) -> bool {
    let stem = |text: &'_ str| text.strip_suffix(['a', 'e', 'o']).map(str::to_owned);
    stem(word).is_some_and(|stem_of_word| stem_of_word == name || Some(stem_of_word) == stem(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROSTER: [&str; 16] = [
        "Alice Moreau|Al",
        "Éloïse Garnier|Élo",
        "Jean-Pierre Dubois|JP",
        "Pierre Vasseur",
        "Will Harding",
        "Mark Ellery",
        "Max Brenner",
        "Ruby Castellanos",
        "Claire Besson",
        "Guillaume Perrault|@gperrault",
        "Rosa Díaz",
        "Дмитрий Волков|Дима",
        "田中",
        "ケン",
        "+the clients|les clients|los clientes",
        "+support",
    ];

    /// Each case is a text and the first word of the roster entry of each contact that it names.
    fn check(cases: &[(&str, &str)]) {
        let index = NameIndex::of(&ROSTER);
        for (text, expected) in cases {
            let entry = |mention: &Mention| ROSTER[u64::from(mention.contact) as usize - 1];
            let mentions = find_mentions(&index, &Document::new(text));
            let found: Vec<&str> = mentions
                .iter()
                .filter_map(|found| entry(found).split([' ', '|']).next())
                .collect();
            assert_eq!(found.join(" "), *expected, "{text}");
        }
    }

    #[test]
    fn names_are_found_however_they_are_written() {
        check(&[
            ("puisqu’eloise est en congé", "Éloïse"),
            ("rebase on Alice's branch", "Alice"),
            ("Guillame voudrait un export", "Guillaume"),
            ("Peirre a oublié de pousser", "Pierre"),
            ("Jean Pierre Dubois n'a pas signé", "Jean-Pierre"),
            ("cc @gperrault", "Guillaume"),
            ("Mme Garnier attend le devis", "Éloïse"),
            ("напиши Диме про релиз", "Дмитрий"),
            ("田中さんに返信して", "田中"),
        ]);
    }

    #[test]
    fn a_name_that_is_a_word_needs_evidence() {
        check(&[
            ("ask will and max to pair on it", "Will Max"),
            ("Mark will join later", "Mark"),
            ("add Mark as a reviewer", "Mark"),
            ("Max wants max retries set to 5", "Max"),
            ("review the branch Ruby pushed yesterday", "Ruby"),
            ("vois ça avec claire", "Claire"),
            ("dile a rosa que ya está", "Rosa"),
            ("Hat Max schon geantwortet?", "Max"),
            ("the compiler will ask for a lifetime", ""),
            ("Will return an error if the file is missing", ""),
            ("Mark failed jobs as retryable", ""),
            ("port this script from Ruby to Go", ""),
            ("la doc n'est pas très claire", ""),
            ("pon el botón rosa", ""),
            ("ich will das nicht", ""),
        ]);
    }

    #[test]
    fn code_and_namesakes_are_no_mentions() {
        check(&[
            ("rename alice_token in /home/alice/src", ""),
            (r#"{"name": "Alice"} fails validation"#, ""),
            ("use @Max(10) on the field", ""),
            ("Max Verstappen won again", ""),
            ("Marie-Claire réclame la facture", ""),
            ("ケンブリッジ大学", ""),
        ]);
    }

    #[test]
    fn groups_are_told_from_software() {
        check(&[
            ("rédige un mail aux clients", "+the"),
            ("tell support it's fixed", "+support"),
            ("the clients retry on every timeout", ""),
            ("los clientes de Redis no cierran el socket", ""),
            ("add support for webp", ""),
        ]);
    }
}
