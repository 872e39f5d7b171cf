//! How large each thing may be, and the refusals that say so.

use crate::error::Result;
use crate::refuse;

/// Characters of an atom, a trait, or a short explanation.
pub const CLAIM: usize = 2_000;
/// Characters of a name, a slug or a handle.
pub const NAME: usize = 200;
/// Characters of an example or a summary.
pub const LONG_TEXT: usize = 20_000;
/// Bytes of a draft or a prompt.
pub const DRAFT: usize = 1 << 20;
/// Bytes of any request.
pub const REQUEST: usize = 8 << 20;
/// Bytes of an imported file.
pub const IMPORT: usize = 200 << 20;
/// Levels of includes or memberships.
pub const DEPTH: usize = 32;
/// Checks on one atom.
pub const CHECKS: usize = 200;

/// Trimmed text that is neither empty nor longer than `limit` characters.
pub fn text(argument: &str, value: &str, limit: usize) -> Result<String> {
    let value = value.trim();
    if value.is_empty() {
        refuse!(argument, "is empty; give some text");
    }
    within(argument, value, limit)?;
    Ok(value.to_owned())
}

/// As [`text`], where a blank value means none.
pub fn optional_text(argument: &str, value: Option<&str>, limit: usize) -> Result<Option<String>> {
    value.filter(|value| !value.trim().is_empty()).map(|value| text(argument, value, limit)).transpose()
}

pub fn within(argument: &str, value: &str, limit: usize) -> Result<()> {
    if value.len() > limit && value.chars().count() > limit {
        refuse!(argument, "is over the limit of {limit} characters; shorten it or split it");
    }
    Ok(())
}

pub fn draft(argument: &str, value: &str) -> Result<()> {
    if value.len() > DRAFT {
        refuse!(argument, "is over the limit of 1 MiB ({DRAFT} bytes); send it in parts");
    }
    Ok(())
}
