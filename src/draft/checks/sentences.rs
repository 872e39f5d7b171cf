//! Sentences, counted low when in doubt: a greeting line or a signature is none.

use std::ops::Range;

use super::{CUES, DraftCue, Fault, MOST_FAULTS, length, over_limit};
use crate::text::{Document, Joint, Kind};

/// An unpunctuated line shorter than this is a label, a greeting or a name.
const BARE_LINE_WORDS: usize = 4;
/// An unlisted abbreviation is no longer than this.
const ABBREVIATION_LETTERS: usize = 4;

pub fn find(document: &Document) -> Vec<Range<usize>> {
    let end = length::trailers_start(document);
    let tokens = &document.tokens[..document.tokens.partition_point(|token| token.span.start < end)];
    let mut sentences = Vec::new();
    let (mut start, mut words) = (None, 0);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| !token.quoted) {
        if token.is_word() {
            start = start.or(Some(token.span.start));
            words += usize::from(token.joint != Joint::Apostrophe);
        }
        let punctuated = token.is_mark(".!?。") && is_full_stop(document, index);
        let next = tokens.get(index + 1);
        // A single line break may only be wrapping.
        let ends_block = next.is_none_or(|next| {
            next.kind == Kind::LineBreak && tokens.get(index + 2).is_none_or(|after| !after.is_word())
        });
        if punctuated || ends_block {
            sentences.extend(
                start.take().filter(|_| punctuated || words >= BARE_LINE_WORDS).map(|start| start..token.span.end),
            );
            words = 0;
        }
    }
    sentences
}

fn is_full_stop(document: &Document, index: usize) -> bool {
    let tokens = &document.tokens;
    let next = tokens.get(index + 1);
    if next.is_some_and(|next| next.joint == Joint::Touching && (next.is_mark(".!?") || next.is_word()))
        && !tokens[index].is_mark("。")
    {
        return false;
    }
    let Some(before) = index.checked_sub(1).map(|at| &tokens[at]).filter(|_| tokens[index].is_mark(".")) else {
        return true;
    };
    if next.is_none_or(|next| next.kind == Kind::LineBreak) {
        return true;
    }
    let is_list_number = before.kind == Kind::Number && (index < 2 || tokens[index - 2].kind == Kind::LineBreak);
    let is_initial = before.kind == Kind::Word && before.folded.len() == 1 && before.joint == Joint::Space;
    let is_dotted = before.kind == Kind::Identifier
        && before.folded.split('.').all(|part| part.len() == 1 && part.contains(char::is_alphabetic));
    let is_ordinal = before.kind == Kind::Number
        && before.folded.len() <= 2
        && index >= 2
        && CUES.lists(None, &tokens[index - 2].folded, &DraftCue::BeforeOrdinal);
    // A writer who opens with a capital would start a new sentence with one.
    let uses_capitals = document.text.trim_start().starts_with(char::is_uppercase);
    let runs_on = next.is_some_and(|next| {
        let is_lower_case = next.kind == Kind::Word && document.source(next).chars().all(char::is_lowercase);
        let is_short = before.kind == Kind::Word && before.folded.len() <= ABBREVIATION_LETTERS;
        let may_run_on = before.is_mark(".") || (is_short && uses_capitals);
        (is_lower_case && may_run_on) || (next.kind == Kind::Number && is_short) || next.is_mark(",;:")
    });
    !(is_list_number
        || is_initial
        || is_dotted
        || is_ordinal
        || runs_on
        || CUES.lists(None, &before.folded, &DraftCue::Abbreviation))
}

pub fn too_long(document: &Document, most: u32) -> Vec<Fault> {
    let words = length::words(document);
    let within = |sentence: Range<usize>| {
        let first = words.partition_point(|word| word.end <= sentence.start);
        words[first..].iter().take_while(move |word| word.start < sentence.end).cloned()
    };
    find(document)
        .into_iter()
        .flat_map(|sentence| over_limit(within(sentence), most, "words in this sentence"))
        .take(MOST_FAULTS)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn count() {
        assert_finds(
            Check::MaxSentences(1),
            &[
                ("It is live. Tell me if it works.", &["Tell me if it works."]),
                ("M. Roy saw v1.2.3, e.g. in README.md, cf. the ticket.", &[]),
                ("Wir liefern am 3. Mai, max. zwei Tage später, siehe Art. 5.", &[]),
                ("it is live. tell me.", &["tell me."]),
                ("Hi Sam,\n\nIt is live... at last!\n\nNoor", &[]),
            ],
        );
    }

    #[test]
    fn length() {
        assert_finds(
            Check::MaxSentenceWords(3),
            &[("It is live. So is that.", &[]), ("It is live. This one runs on too", &["on too"])],
        );
    }
}
