//! Bytes to text with plain line feeds, whatever encoding the file was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::Result;
use crate::refuse;

const SAMPLE_BYTES: usize = 4096;
const SAMPLE_LINES: usize = 2000;
/// With fewer bytes outside ASCII, the detector cannot tell the Latin code pages apart.
const TELLING_BYTES: usize = 64;

pub fn text(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        refuse!("file", "is a spreadsheet, a document or an archive; unpack it, or save it as CSV or plain text");
    }
    if bytes.starts_with(b"SQLite format 3") {
        refuse!("file", "is a database, such as a backup; import the JSON that `voix export` prints");
    }
    let rejoined = std::str::from_utf8(bytes).is_err().then(|| rejoin_characters(bytes)).flatten();
    let bytes = rejoined.as_deref().unwrap_or(bytes);
    // A byte order mark overrides the encoding given here, and is removed.
    let (text, _, _) = encoding(bytes).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        refuse!("file", "is not text; give vCard, CSV, Slack's users.json, .mailmap, Markdown or a voix export");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A vCard may fold a line in the middle of a character. Gives the text if that is all that keeps it from being UTF-8.
fn rejoin_characters(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut joined = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        if let [b' ' | b'\t', 0x80..0xC0, ..] = line {
            joined.truncate(joined.trim_ascii_end().len());
            joined.extend(&line[1..]);
        } else {
            joined.extend(line);
        }
    }
    std::str::from_utf8(&joined).is_ok().then_some(joined)
}

/// One stray byte must not turn every other accent into two letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let counts = bytes
        .utf8_chunks()
        .map(|chunk| (chunk.valid().matches(|c: char| !c.is_ascii()).count(), chunk.invalid().len()));
    let (sound, broken) = counts.fold((0, 0), |(sound, broken), (more, worse)| (sound + more, broken + worse));
    sound >= 2 * broken
}

/// Excel's "CSV (Macintosh)" ends lines with a bare CR, and keeps its accents where Windows has punctuation.
fn is_mac_roman(bytes: &[u8]) -> bool {
    let count = |wanted: std::ops::RangeInclusive<u8>| bytes.iter().filter(|byte| wanted.contains(byte)).count();
    bytes.contains(&b'\r') && !bytes.contains(&b'\n') && count(0x80..=0x9F) > count(0xC0..=0xFF)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // In UTF-16, every other byte of Latin text is zero.
    let is_zero_from =
        |first: usize| sample.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() * 3 > sample.len();
    if is_zero_from(1) {
        UTF_16LE
    } else if is_zero_from(0) {
        UTF_16BE
    } else if is_mostly_utf8(bytes) {
        UTF_8
    } else if is_mac_roman(bytes) {
        MACINTOSH
    } else {
        code_page(bytes)
    }
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut telling = 0;
    for line in bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| !line.is_ascii()).take(SAMPLE_LINES) {
        telling += line.iter().filter(|byte| !byte.is_ascii()).count();
        detector.feed(line, false);
    }
    detector.feed(b"", true);
    // The detector takes its prior as a top-level domain; this one stands for Western Europe.
    let western: &[u8] = b"fr";
    detector.guess((telling < TELLING_BYTES).then_some(western), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let original = "Éloïse Weiß\nJosé Muñoz\n";
        for bytes in super::super::as_saved(original) {
            assert_eq!(text(&bytes).unwrap().trim_end(), original.trim_end(), "{bytes:?}");
        }
    }

    #[test]
    fn a_macintosh_file_is_known_by_its_line_ends() {
        assert_eq!(text(&MACINTOSH.encode("Éloïse\rFrançois\r").0).unwrap(), "Éloïse\nFrançois\n");
    }

    #[test]
    fn odd_bytes_spoil_no_other_name() {
        assert_eq!(text(b"FN:Zo\xc3\r\n \xa9 Roy\r\n").unwrap(), "FN:Zoé Roy\n");
        assert_eq!(text(b"\xc3\x89lo\xc3\xafse\nZo\xe9").unwrap(), "Éloïse\nZo\u{fffd}");
    }

    #[test]
    fn a_longer_file_shows_its_own_code_page() {
        let original = "Иван Петров, Мария Смирнова, Алексей Кузнецов\n".repeat(4);
        assert_eq!(text(&encoding_rs::WINDOWS_1251.encode(&original).0).unwrap(), original);
    }
}
