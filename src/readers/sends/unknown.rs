//! Text that only running a command would reveal.
//!
//! Each unknown stretch is one private-use character inside an ordinary string, so it survives quoting,
//! pipes, files and JSON with no special care. Different unknowns get different characters: that is how the
//! file written to `$(mktemp)` is known to be the one sent later.

const FIRST: u32 = 0x10_0000;
const PER_KIND: u32 = 0x7ff0;

/// What a draft shows in place of an unknown stretch. It is neither a word nor punctuation, so it breaks no
/// check, and it leaves code spans and lines around it whole.
const PLACEHOLDER: char = '\u{fffc}';

/// The result of the `serial`th computation in a command.
pub(crate) fn computed(serial: u32) -> char {
    character(serial % PER_KIND)
}

/// The value that a variable had before the command began.
pub(crate) fn inherited(name: &str) -> char {
    let hash = name
        .bytes()
        .fold(0, |hash, byte| (hash * 131 + u32::from(byte)) % PER_KIND);
    character(PER_KIND + hash)
}

fn character(offset: u32) -> char {
    char::from_u32(FIRST + offset).unwrap_or(char::MAX)
}

pub(crate) fn is_unknown(character: char) -> bool {
    u32::from(character) >= FIRST
}

pub(crate) fn occurs_in(text: &str) -> bool {
    text.contains(is_unknown)
}

pub(crate) fn with_placeholders(text: &str) -> String {
    text.chars()
        .map(|c| if is_unknown(c) { PLACEHOLDER } else { c })
        .collect()
}
