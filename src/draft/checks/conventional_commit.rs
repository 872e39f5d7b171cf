//! A subject that is not `type(scope): summary`. Subjects that git writes itself are left alone.

use std::ops::Range;

use super::subject;
use crate::text::Document;

const TYPES: [&str; 11] =
    ["feat", "fix", "docs", "style", "refactor", "perf", "test", "build", "ci", "chore", "revert"];
const MERGED: [&str; 6] = ["branch", "remote-tracking", "pull request", "tag ", "commit ", "'"];
const OTHER_GIT_SUBJECTS: [&str; 5] = ["Revert \"", "Reapply \"", "fixup! ", "squash! ", "amend! "];

pub fn is_written_by_git(message: &str) -> bool {
    message.strip_prefix("Merge ").is_some_and(|rest| MERGED.iter().any(|what| rest.starts_with(what)))
        || OTHER_GIT_SUBJECTS.iter().any(|start| message.starts_with(start))
}

pub fn find(document: &Document) -> Option<Range<usize>> {
    let span = subject::span(document);
    let is_exempt = is_written_by_git(&document.text[span.clone()]);
    (!is_exempt && prefix_end(document).is_none()).then_some(span)
}

/// The offset just past the colon of a valid prefix.
pub fn prefix_end(document: &Document) -> Option<usize> {
    let span = subject::span(document);
    let (prefix, summary) = document.text[span.clone()].split_once(": ")?;
    let bare = prefix.strip_suffix('!').unwrap_or(prefix);
    let kind = match bare.split_once('(') {
        Some((kind, scope)) => scope.strip_suffix(')').filter(|scope| !scope.is_empty()).map(|_| kind)?,
        None => bare,
    };
    (TYPES.iter().any(|known| known.eq_ignore_ascii_case(kind)) && !summary.trim().is_empty())
        .then_some(span.start + prefix.len() + 1)
}

#[cfg(test)]
mod tests {
    use super::super::{Check, assert_finds};

    #[test]
    fn examples_and_counter_examples() {
        assert_finds(
            Check::ConventionalCommit,
            &[
                ("Fix the pool\n\nfix: it", &["Fix the pool"]),
                ("Merge the two parsers", &["Merge the two parsers"]),
                ("wip: try", &["wip: try"]),
                ("fix():x", &["fix():x"]),
                ("feat(api)!: drop v1", &[]),
                ("Merge branch 'main'", &[]),
            ],
        );
    }
}
