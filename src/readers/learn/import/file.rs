//! Turns away the files that are no text, by what they are.

use encoding_rs::Encoding;

use super::vcard;
use crate::model::{CommandRefusal, Result, refuse};
use crate::text::{Decoded, decode};

/// The text with plain line feeds.
pub(crate) fn file_text(bytes: &[u8], stated: Option<&'static Encoding>) -> Result<Decoded> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        refuse!("file", CommandRefusal::Archive);
    } else if bytes.starts_with(b"SQLite format 3") {
        refuse!("file", CommandRefusal::Database);
    }
    let Decoded { text, encoding } = decode(&vcard::unfold(bytes), stated);
    if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        refuse!("file", CommandRefusal::NotText);
    }
    Ok(Decoded {
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        encoding,
    })
}
