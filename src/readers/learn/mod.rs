//! Proposes rules from what the user has already written, and reads the files that they bring in.
//!
//! Nothing here is applied by itself: a proposal becomes an unverified atom, and the user decides.

mod commits;
mod cues;
mod edit;
mod frame;
mod guide;
mod habit;
mod import;
mod mail;

pub(crate) use commits::CommitHabits;
pub(crate) use edit::from_edit;
pub(crate) use guide::included_files;
pub(crate) use import::file::file_text;
pub(crate) use import::{Card, Import, Skipped, read_import};
pub(crate) use mail::{MailHabits, is_unsent_folder};

/// Loads the lexicons and the tables of habits, and returns what is wrong with them.
pub(crate) fn lexicon_faults() -> Vec<String> {
    [
        &cues::CUES.faults[..],
        &commits::HABITS.faults[..],
        &mail::HABITS.faults[..],
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_built_in_data_loads() {
        assert_eq!(super::lexicon_faults(), Vec::<String>::new());
    }
}
