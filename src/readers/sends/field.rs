//! Where an entry finds a piece of text, and how that text is encoded: `htmlBody:html`, `-F:file`.

use serde::de::value::StrDeserializer;
use serde::de::{Deserialize, Deserializer, Error};

use super::format::Format;

/// `Source` is a path into a tool's arguments, or a command's flag.
#[derive(Debug)]
pub(crate) struct Field<Source> {
    pub source: Source,
    pub format: Format,
}

impl<'de, Source: TryFrom<String, Error = String>> Deserialize<'de> for Field<Source> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        let (source, format) = written
            .rsplit_once(':')
            .unwrap_or((written.as_str(), "plain"));
        Ok(Self {
            source: Source::try_from(source.to_owned()).map_err(D::Error::custom)?,
            format: Format::deserialize(StrDeserializer::<D::Error>::new(format))?,
        })
    }
}
