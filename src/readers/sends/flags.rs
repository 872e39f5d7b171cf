//! Splits a command line into flags and operands, as getopt does: `-am text`, `-m"text"`, `--flag=text`, `--`.

use serde::Deserialize;

/// A flag as the table writes it, dashes included.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Flag(String);

impl TryFrom<String> for Flag {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if name.starts_with("--") || (name.starts_with('-') && name.len() == 2) {
            Ok(Self(name))
        } else {
            Err(format!("`{name}` is not a flag: write `-x` or `--name`"))
        }
    }
}

impl Flag {
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.0 == name
    }
}

pub(crate) fn is_among(name: &str, flags: &[Flag]) -> bool {
    flags.iter().any(|flag| flag.is(name))
}

#[derive(PartialEq)]
pub(crate) enum Takes {
    Nothing,
    Value,
    /// A value only if it is in the same word, like git's `-unormal`.
    AttachedValue,
}

#[derive(Default)]
pub(crate) struct Arguments<'w> {
    /// In order. A flag that takes nothing has an empty value.
    pub flags: Vec<(String, &'w str)>,
    pub operands: Vec<&'w str>,
}

impl<'w> Arguments<'w> {
    pub(crate) fn parse(mut words: &'w [String], takes: &dyn Fn(&str) -> Takes) -> Self {
        let mut arguments = Self::default();
        while let Some((operand, rest)) = arguments.take_flags(words, takes).split_first() {
            arguments.operands.push(operand);
            if arguments.flags.last().is_some_and(|(name, _)| name == "--") {
                arguments.operands.extend(rest.iter().map(String::as_str));
                break;
            }
            words = rest;
        }
        arguments
    }

    /// Takes the flags at the front of `words`, and gives the rest.
    pub(crate) fn take_flags(
        &mut self,
        mut words: &'w [String],
        takes: &dyn Fn(&str) -> Takes,
    ) -> &'w [String] {
        while let Some((word, rest)) = words.split_first() {
            if word.len() < 2 || !word.starts_with('-') {
                break;
            }
            words = rest;
            if let Some(name) = self.take_word(word, takes)
                && let Some((value, rest)) = words.split_first()
            {
                self.flags.push((name, value.as_str()));
                words = rest;
            }
            if word == "--" {
                break;
            }
        }
        words
    }

    /// Records the flags in one word, except a last one that wants the next word, which it gives back.
    fn take_word(&mut self, word: &'w str, takes: &dyn Fn(&str) -> Takes) -> Option<String> {
        if word.starts_with("--") {
            if takes(word) == Takes::Value {
                return Some(word.to_owned());
            }
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            self.flags.push((name.to_owned(), value));
            return None;
        }
        // No real cluster of one-letter flags is longer than the alphabet.
        for (at, letter) in word.char_indices().skip(1).take(26) {
            let name = format!("-{letter}");
            let attached = &word[at + letter.len_utf8()..];
            match takes(&name) {
                Takes::Nothing => self.flags.push((name, "")),
                Takes::Value if attached.is_empty() => return Some(name),
                Takes::Value | Takes::AttachedValue => {
                    self.flags
                        .push((name, attached.strip_prefix('=').unwrap_or(attached)));
                    break;
                }
            }
        }
        None
    }

    pub(crate) fn values(&self, flags: &[Flag]) -> Vec<&'w str> {
        self.flags
            .iter()
            .filter(|(name, _)| is_among(name, flags))
            .map(|(_, value)| *value)
            .collect()
    }

    pub(crate) fn has(&self, flags: &[Flag]) -> bool {
        self.flags
            .iter()
            .any(|(name, value)| is_among(name, flags) && *value != "false")
    }

    /// Whether a flag is there as the table writes it, with its value if that has one: `--cleanup=strip`.
    pub(crate) fn has_setting(&self, settings: &[impl AsRef<str>]) -> bool {
        let is_given = |setting: &str| {
            self.flags
                .iter()
                .any(|(name, value)| setting == name || setting == format!("{name}={value}"))
        };
        settings.iter().any(|setting| is_given(setting.as_ref()))
    }
}
