//! The helper with which each kind of check is tested.

use super::violation::with_fixes;
use crate::model::Check;
use crate::text::Document;

/// Each case is a text and what the check must point at in it; nothing, for a counter-example.
#[track_caller]
pub(crate) fn assert_finds(check: Check, cases: &[(&str, &[&str])]) {
    for (text, expected) in cases {
        let violations = check.violations(&Document::new(text));
        let found: Vec<&str> = violations
            .iter()
            .map(|found| &text[found.span.clone()])
            .collect();
        assert_eq!(&found, expected, "{check:?} on {text:?}");
    }
}

/// Each case is a text and what the check's fixes make of it.
#[track_caller]
pub(crate) fn assert_fixes(check: Check, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let violations = check.violations(&Document::new(text));
        assert_eq!(
            with_fixes(
                text,
                violations.iter().filter_map(|found| found.fix.as_ref())
            ),
            *expected
        );
    }
}
