//! The fields of a query or of a posted form. A name may repeat, and one that is missing reads as blank.

use std::str::FromStr;

use crate::model::{Error, InputRefusal, Result};

#[derive(Default)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn parse(encoded: &[u8]) -> Self {
        let pairs: Vec<(String, String)> =
            serde_urlencoded::from_bytes(encoded).unwrap_or_default();
        // Browsers send every line break as CRLF, whatever was typed.
        Self(
            pairs
                .into_iter()
                .map(|(name, value)| (name, value.replace("\r\n", "\n")))
                .collect(),
        )
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn all<'a>(&'a self, name: &str) -> Vec<&'a str> {
        self.pairs()
            .filter(|(key, _)| *key == name)
            .map(|(_, value)| value)
            .collect()
    }

    pub(crate) fn get(&self, name: &str) -> &str {
        self.pairs()
            .find(|(key, _)| *key == name)
            .map_or("", |(_, value)| value)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        !self.get(name).trim().is_empty()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        self.get(name).to_owned()
    }

    /// None if it is blank.
    pub(crate) fn given(&self, name: &str) -> Option<String> {
        self.has(name).then(|| self.text(name))
    }

    pub(crate) fn lines(&self, name: &str) -> Vec<String> {
        self.get(name)
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub(crate) fn parsed<T: FromStr>(&self, name: &str) -> Result<T> {
        self.get(name)
            .trim()
            .parse()
            .map_err(|_| Error::refused(name, InputRefusal::Invalid))
    }

    /// For a picker, whose blank first option is no answer.
    pub(crate) fn chosen(&self, name: &str) -> Result<String> {
        self.given(name)
            .ok_or_else(|| Error::refused(name, InputRefusal::NoChoice))
    }
}
