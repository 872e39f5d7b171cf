//! JSON as JavaScript programs write it: cutting a string in the middle of an emoji leaves half a surrogate pair.

use serde::de::DeserializeOwned;

/// Invalid bytes and lone surrogates are read as U+FFFD.
pub(crate) fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes).or_else(|_| {
        serde_json::from_str(&without_lone_surrogates(&String::from_utf8_lossy(bytes)))
    })
}

fn without_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut repaired = String::with_capacity(json.len());
    let mut rest = json.trim_start_matches('\u{feff}');
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        repaired.push_str(before);
        let (length, is_lone) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => (12, false),
            (Some(0xD800..=0xDFFF), _) => (6, true),
            _ => (escape.chars().take(2).map(char::len_utf8).sum(), false),
        };
        repaired.push_str(if is_lone {
            "\u{fffd}"
        } else {
            &escape[..length]
        });
        rest = &escape[length..];
    }
    repaired + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_halves_are_replaced() {
        for (json, expected) in [
            (r#""a\ud83d""#, "a\u{fffd}"),
            (r#""\ude00\ud83d\ude00""#, "\u{fffd}😀"),
            (r#""\\ud83d\ud83dé""#, "\\ud83d\u{fffd}é"),
        ] {
            assert_eq!(parse_json::<String>(json.as_bytes()).unwrap(), expected);
        }
    }
}
