//! One small file for each kind of check, named after what it catches.

#[cfg(test)]
pub(crate) mod cases;
mod cues;
mod definition;
mod describe;
mod families;
mod grammar;
mod kinds;
mod length;
mod pattern_list;
mod phrase_pattern;
mod relations;
mod sentences;
mod subject;
#[cfg(test)]
mod tests;
mod violation;
mod words;

pub(crate) use definition::Reach;
pub(crate) use describe::kinds_in_brief;
pub(crate) use families::find_phrases;
pub(crate) use pattern_list::PatternList;
pub(crate) use phrase_pattern::sentences_of;
pub(crate) use subject::{is_commit_type, is_labelled, is_written_by_git, opens_with_commit_type};
pub(crate) use violation::{Fix, Violation, with_fixes};

/// Loads the lexicons of checks and returns what is wrong with them.
pub(crate) fn lexicon_faults() -> Vec<String> {
    [
        &cues::CUES.faults[..],
        &grammar::GRAMMARS.faults,
        &families::FAMILIES.faults,
    ]
    .concat()
}
