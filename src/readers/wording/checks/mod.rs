//! One file for each family of checks that a sentence can ask for.

mod banned;
mod commit_format;
mod families;
mod features;
mod language;
mod limits;
mod literal;
mod read_check;
mod required;
mod sections;
mod word_lists;

use super::sentence::Sentence;
use super::styles::StyleCue;
use crate::model::Check;

pub(super) use commit_format::{any_type, led_type};
pub(super) use language::language_checks;
pub(super) use literal::is_inflection;
pub(crate) use read_check::ReadCheck;

/// All that one sentence asks for but a language, which only the whole rule can tell.
pub(super) fn sentence_checks(sentence: &Sentence) -> Vec<ReadCheck> {
    let forms = [commit_format::checks(sentence), sections::checks(sentence)].concat();
    // Beside these, what the rule quotes is the name of a part, and no wording.
    let is_about_form = sentence.has_style(&StyleCue::CommitScope)
        || forms.iter().any(|read| {
            matches!(
                read.check,
                Check::ForbidSection(_)
                    | Check::RequireSection(_)
                    | Check::CommitTypes(_)
                    | Check::RequireSubjectPattern(_)
                    | Check::ConventionalCommit
                    | Check::CommitScopes(_)
                    | Check::RequireTrailer(_)
            )
        });
    let mut found = Vec::new();
    for order in &sentence.orders {
        found.extend(features::checks(order, sentence));
        found.extend(limits::checks(order, sentence));
        if !is_about_form {
            found.extend(banned::checks(order, sentence));
            found.extend(required::checks(order, sentence));
        }
    }
    if is_about_form {
        found.retain(|read| read.check != Check::NoHeadings);
    } else {
        found.extend(word_lists::checks(sentence));
    }
    [found, families::checks(sentence), forms].concat()
}
