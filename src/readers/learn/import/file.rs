//! Turns away the files that are no text, by what they are.

use encoding_rs::Encoding;

use super::vcard;
use crate::model::{CommandRefusal, Result, refuse};
use crate::text::{Decoded, decode};

/// The text with plain line feeds. A file can be large, so no more than two copies are held at once.
pub(crate) fn file_text(mut bytes: Vec<u8>, stated: Option<&'static Encoding>) -> Result<Decoded> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        refuse!("file", CommandRefusal::Archive);
    } else if bytes.starts_with(b"SQLite format 3") {
        refuse!("file", CommandRefusal::Database);
    }
    bytes = vcard::unfold(bytes);
    let Decoded { mut text, encoding } = decode(&bytes, stated);
    drop(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        refuse!("file", CommandRefusal::NotText);
    }
    text = text.replace("\r\n", "\n");
    Ok(Decoded {
        text: text.replace('\r', "\n"),
        encoding,
    })
}
