//! How large each thing may be, and the refusals that say so.

use super::error::{Result, refuse};
use super::refusal::InputRefusal;

/// Characters of an atom, a trait, or a short explanation.
pub(crate) const CLAIM: usize = 2_000;
/// Characters of a name, a slug or a handle.
pub(crate) const NAME: usize = 200;
/// Characters of an example or a summary.
pub(crate) const LONG_TEXT: usize = 20_000;
/// Bytes of a draft or a prompt.
pub(crate) const DRAFT: usize = 1 << 20;
/// Bytes of any request.
pub(crate) const REQUEST: usize = 8 << 20;
/// Bytes of an imported file.
pub(crate) const IMPORT: usize = 200 << 20;
/// Levels of includes or memberships.
pub(crate) const DEPTH: usize = 32;
/// Characters of the words that break or keep a rule.
pub(crate) const SAMPLE: usize = 300;
/// Checks on one atom.
pub(crate) const CHECKS: usize = 200;
/// Contacts in one vCard file.
pub(crate) const CARDS: usize = 200_000;

/// Trimmed text that is neither empty nor longer than `limit` characters.
pub(crate) fn text(argument: &str, value: &str, limit: usize) -> Result<String> {
    let value = value.trim();
    if value.is_empty() {
        refuse!(argument, InputRefusal::Empty);
    }
    within(argument, value, limit)?;
    Ok(value.to_owned())
}

/// As [`text`], where a blank value means none.
pub(crate) fn optional_text(
    argument: &str,
    value: Option<&str>,
    limit: usize,
) -> Result<Option<String>> {
    value
        .filter(|value| !value.trim().is_empty())
        .map(|value| text(argument, value, limit))
        .transpose()
}

pub(crate) fn within(argument: &str, value: &str, limit: usize) -> Result<()> {
    if value.len() > limit && value.chars().count() > limit {
        refuse!(argument, InputRefusal::TooLong { limit });
    }
    Ok(())
}

pub(crate) fn draft(argument: &str, value: &str) -> Result<()> {
    if value.len() > DRAFT {
        refuse!(argument, InputRefusal::DraftTooLarge);
    }
    Ok(())
}
