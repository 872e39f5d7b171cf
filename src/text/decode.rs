//! Bytes to text, for every reader of a file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

pub(crate) struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
}

/// A byte order mark comes first and is removed, then `stated`, then chardetng's guess.
pub(crate) fn decode(bytes: &[u8], stated: Option<&'static Encoding>) -> Decoded {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    let valid = || str::from_utf8(bytes).ok().map(|_| UTF_8);
    let (text, encoding, _) = stated.or_else(valid).unwrap_or_else(guess).decode(bytes);
    Decoded {
        text: text.into_owned(),
        encoding,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_encoding_is_guessed_or_taken_as_stated() {
        let (french, russian) = (
            "Éloïse Garnier, chargée de clientèle à Genève",
            "Иван Петров, Мария Смирнова",
        );
        let (latin, mac) = (encoding_rs::WINDOWS_1252, encoding_rs::MACINTOSH);
        for (text, encoding, stated) in [
            (french, UTF_8, None),
            (french, latin, None),
            (russian, encoding_rs::WINDOWS_1251, None),
            (french, mac, Some(mac)),
        ] {
            let decoded = decode(&encoding.encode(text).0, stated);
            assert_eq!((decoded.text.as_str(), decoded.encoding), (text, encoding));
        }
        assert_eq!(decode(b"\xff\xfe\xe9\0", None).text, "é");
    }
}
