//! Forms of a text for comparing it: without case, accents or Unicode variants.

use std::hash::Hasher;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | '´' | '′')
}

/// Whether `c` belongs to a script whose words are not reliably set apart by spaces.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(u32::from(c),
        0x0E00..=0x0EFF | 0x1000..=0x109F | 0x1100..=0x11FF | 0x1780..=0x17FF | 0x3005
        | 0x3040..=0x30FF | 0x3400..=0x9FFF | 0xAC00..=0xD7AF | 0xF900..=0xFAFF | 0x20000..=0x2FFFF)
}

/// Lower case without accents, with one kind of apostrophe and single spaces.
pub(crate) fn fold(text: &str) -> CompactString {
    let mut folded = CompactString::default();
    for word in text.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        fold_word_into(word, &mut folded);
    }
    folded
}

pub(super) fn fold_word_into(word: &str, folded: &mut CompactString) {
    if word.is_ascii() {
        folded.push_str(word);
        folded.make_ascii_lowercase();
        return;
    }
    let plain = word
        .chars()
        .map(|c| if is_apostrophe(c) { '\'' } else { c });
    for c in plain.nfkd().flat_map(char::to_lowercase) {
        match c {
            // Only the accents of alphabets go: in kana or Devanagari a mark makes another letter.
            '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}' | '\u{feff}' => {}
            'ß' => folded.push_str("ss"),
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            '‐' | '‑' => folded.push('-'),
            other => folded.push(other),
        }
    }
}

/// Two atoms or traits are the same text when their keys are equal.
pub(crate) fn sameness_key(text: &str) -> CompactString {
    let mut key = fold(text);
    // Between quotation marks, case and accents are the point: say "résumé", not "resume".
    let quoted = text
        .split(['"', '“', '”', '«', '»', '`'])
        .skip(1)
        .step_by(2)
        .map(str::trim);
    let exact: String = quoted.flat_map(|words| words.nfc().chain(['\0'])).collect();
    // A full stop after a word is punctuation; after a space or a mark it is the subject ("never end with .").
    let ends_word = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "\"»”)%".contains(c);
    if key
        .strip_suffix('.')
        .is_some_and(|rest| rest.ends_with(ends_word))
    {
        key.pop();
    }
    key.push_str(
        &exact
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace(is_apostrophe, "'"),
    );
    key
}

/// Letters, digits and underscores, with hyphens in place of everything else.
pub(crate) fn slugify(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric() && c != '_');
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}

/// Users' text on a single line, so that it can never begin a line of a note.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    push_one_line(&mut line, text);
    line
}

pub(crate) fn push_one_line(line: &mut String, text: &str) {
    let words = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    for (index, word) in words.enumerate() {
        if index > 0 {
            line.push(' ');
        }
        line.push_str(word);
    }
}

/// One line of at most `limit` characters.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    let line = one_line(text);
    if line.chars().count() <= limit {
        return line;
    }
    line.chars()
        .take(limit.saturating_sub(1))
        .chain(['…'])
        .collect()
}

/// 64-bit FNV-1a over the parts, each followed by 0xFF. Sessions store these, so the algorithm is fixed.
pub(crate) fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a str>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write(&[0xFF]);
    }
    hasher.finish()
}

/// "1 atom", "2 atoms".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// `text` in capitals if `model` is, with a first capital if `model` has one, or else as it is.
pub(crate) fn in_case_of(text: &str, model: &str) -> String {
    let capitals = model.chars().filter(|c| c.is_uppercase()).count();
    if capitals > 1 && !model.contains(char::is_lowercase) && !text.contains(char::is_uppercase) {
        text.to_uppercase()
    } else if model.starts_with(char::is_uppercase) && !text.contains(char::is_uppercase) {
        capitalised(text)
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sameness_ignores_form_but_not_meaning() {
        for (a, b, same) in [
            ("Pas de tirets cadratins.", "pas de  tirets cadratins", true),
            ("He\u{301}le\u{300}ne", "HÉLÈNE", true),
            ("n’hésitez pas", "n'hesitez pas", true),
            ("Weiß", "weiss", true),
            ("never end with .", "never end with", false),
            ("no ...", "no ..", false),
            ("no !", "no ?", false),
            ("かき", "がぎ", false),
        ] {
            assert_eq!(sameness_key(a) == sameness_key(b), same, "{a} / {b}");
        }
    }

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        let by_hand = b"ab\xFF"
            .iter()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
            });
        assert_eq!(fingerprint(["ab"]), by_hand);
    }

    #[test]
    fn no_kind_of_line_break_survives() {
        assert_eq!(one_line("a\r\nb\u{2028}c\u{85}d\u{1c}e"), "a b c d e");
    }
}
