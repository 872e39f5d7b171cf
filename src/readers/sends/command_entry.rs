//! The table's entries for programs and their commands; `docs/senders.md` describes the keys.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use wildmatch::WildMatch;

use super::field::Field;
use super::flags::{Arguments, Flag, Takes, is_among};
use crate::model::{Act, Role};

/// A `[[program]]` entry: the flags that hold for all of a program's commands.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Program {
    pub names: Vec<String>,
    #[serde(default)]
    values: Vec<Flag>,
    #[serde(default)]
    pub directory: Vec<Flag>,
    #[serde(default)]
    pub silent_with: Vec<Flag>,
    /// For a launcher such as `sudo`: how many operands come before the command it runs.
    pub launches_after: Option<usize>,
    #[serde(default)]
    abbreviated_options: bool,
}

/// A `[[command]]` entry.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Command {
    words: Words,
    pub act: Option<Act>,
    pub request: Option<RequestFlags>,
    silent: bool,
    pub silent_with: Vec<Flag>,
    pub partial_with: Vec<Flag>,
    title: Vec<Field<Source>>,
    body: Vec<Field<Source>>,
    message: Vec<Field<Source>>,
    fragment: Vec<Field<Source>>,
    pub paragraphs: bool,
    pub trailers: Vec<Flag>,
    pub sign_off: Vec<Flag>,
    pub to: Vec<Flag>,
    values: Vec<Flag>,
    attached_values: Vec<Flag>,
    pub needs_any: Vec<Flag>,
    pub to_operands: bool,
    pub html_with: Vec<Flag>,
    pub drops_comments: bool,
    pub drops_comments_with: Vec<String>,
    launches_after: Option<usize>,
    launches_with: Vec<String>,
}

/// `gh pr create|new`: the spellings allowed for each word in turn.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "String")]
struct Words(Vec<Vec<String>>);

impl From<String> for Words {
    fn from(words: String) -> Self {
        Self(
            words
                .split_whitespace()
                .map(|word| word.split('|').map(str::to_owned).collect())
                .collect(),
        )
    }
}

#[derive(Debug)]
pub(crate) enum Source {
    Flag(Flag),
    /// The operands from this index on; `$2` is index 1.
    Operands(usize),
    StandardInput,
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let position = written
            .strip_prefix('$')
            .and_then(|number| number.parse::<usize>().ok());
        match position.and_then(|position| position.checked_sub(1)) {
            Some(index) => Ok(Self::Operands(index)),
            None if written == "$stdin" => Ok(Self::StandardInput),
            None => Flag::try_from(written).map(Self::Flag),
        }
    }
}

impl Source {
    pub(crate) fn is_flag(&self, name: &str) -> bool {
        matches!(self, Self::Flag(flag) if flag.is(name))
    }
}

impl Program {
    pub(crate) fn takes(&self, name: &str) -> Takes {
        if is_among(name, &self.values) || is_among(name, &self.directory) {
            Takes::Value
        } else {
            Takes::Nothing
        }
    }
}

impl Command {
    pub(crate) fn problem(&self) -> Option<&'static str> {
        let has_text = self.fields().iter().any(|(_, fields)| !fields.is_empty());
        if self.words.0.is_empty() {
            Some("`words` is missing")
        } else if self.request.is_some() {
            self.act.map(|_| "a `request` takes its act from its route")
        } else if self.is_launcher() {
            self.act.map(|_| "a launcher takes no `act`")
        } else if self.silent {
            self.act.map(|_| "a `silent` entry takes no `act`")
        } else if self.act.is_none() {
            Some("give an `act`, a `request`, or `silent = true`")
        } else {
            (!has_text)
                .then_some("say where the text is, with `title`, `body`, `message` or `fragment`")
        }
    }

    pub(crate) fn fields(&self) -> [(Role, &[Field<Source>]); 4] {
        [
            (Role::Title, self.title.as_slice()),
            (Role::Body, self.body.as_slice()),
            (Role::Message, self.message.as_slice()),
            (Role::Fragment, self.fragment.as_slice()),
        ]
    }

    /// Whether each of the command's words appears somewhere in `text`: a test that needs no parsing.
    pub(crate) fn is_mentioned_in(&self, text: &str) -> bool {
        self.words
            .0
            .iter()
            .all(|spellings| spellings.iter().any(|word| has_word(text, word)))
    }

    pub(crate) fn belongs_to(&self, program: &str) -> bool {
        self.words
            .0
            .first()
            .is_some_and(|names| names.iter().any(|name| name == program))
    }

    pub(crate) fn is_launcher(&self) -> bool {
        self.launches_after.is_some() || !self.launches_with.is_empty()
    }

    /// The program's own flags and the words that follow this command's, if `words` (after the program) call it.
    fn called_by<'w>(
        &self,
        program: &Program,
        mut words: &'w [String],
    ) -> Option<(Arguments<'w>, &'w [String])> {
        let mut global = Arguments::default();
        for spellings in self.words.0.iter().skip(1) {
            let (word, rest) = global
                .take_flags(words, &|name| program.takes(name))
                .split_first()?;
            words = spellings.contains(word).then_some(rest)?;
        }
        Some((global, words))
    }

    /// The program's own flags and this command's arguments, if `words` (after the program) call it.
    pub(crate) fn arguments<'w>(
        &self,
        program: &Program,
        words: &'w [String],
    ) -> Option<(Arguments<'w>, Arguments<'w>)> {
        let (global, words) = self.called_by(program, words)?;
        let in_full = |name: &str| {
            self.option_abbreviated(program, name)
                .unwrap_or(name)
                .to_owned()
        };
        let mut arguments = Arguments::parse(words, &|name| self.takes(program, &in_full(name)));
        arguments
            .flags
            .iter_mut()
            .for_each(|(name, _)| *name = in_full(name));
        (self.needs_any.is_empty() || arguments.has(&self.needs_any)).then_some((global, arguments))
    }

    /// The command that this launcher would run, given the words after the program.
    pub(crate) fn launched<'w>(
        &self,
        program: &Program,
        words: &'w [String],
    ) -> Option<&'w [String]> {
        let (_, words) = self.called_by(program, words)?;
        let Some(operands) = self.launches_after else {
            return words.get(
                words
                    .iter()
                    .position(|word| self.launches_with.contains(word))?
                    + 1..,
            );
        };
        let mut own = Arguments::default();
        let rest = own
            .take_flags(words, &|name| self.takes(program, name))
            .get(operands..)?;
        (!own.has(&self.silent_with)).then_some(&rest[usize::from(rest.first()? == "--")..])
    }

    /// The one long option of this entry that `name` is the start of.
    fn option_abbreviated<'a>(&'a self, program: &'a Program, name: &str) -> Option<&'a str> {
        let fields = self.fields().into_iter().flat_map(|(_, fields)| fields);
        let sources = fields.filter_map(|field| {
            if let Source::Flag(flag) = &field.source {
                Some(flag)
            } else {
                None
            }
        });
        let lists = [
            &self.silent_with,
            &self.partial_with,
            &self.trailers,
            &self.sign_off,
            &self.values,
            &self.attached_values,
            &program.silent_with,
        ];
        let known = sources.chain(lists.into_iter().flatten()).map(Flag::name);
        let may_be = program.abbreviated_options && name.starts_with("--") && name.len() > 2;
        let longer: BTreeSet<&str> = known
            .filter(|known| may_be && known.starts_with(name))
            .collect();
        longer.first().copied().filter(|_| longer.len() == 1)
    }

    fn takes(&self, program: &Program, name: &str) -> Takes {
        let mut fields = self.fields().into_iter().flat_map(|(_, fields)| fields);
        let takes_value = fields.any(|field| field.source.is_flag(name))
            || [&self.values, &self.to, &self.trailers]
                .iter()
                .any(|flags| is_among(name, flags))
            || self
                .request
                .as_ref()
                .is_some_and(|request| request.includes(name));
        if takes_value {
            Takes::Value
        } else if is_among(name, &self.attached_values) {
            Takes::AttachedValue
        } else {
            program.takes(name)
        }
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}

/// The `request` key of a `[[command]]` entry. The URL is the first operand.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RequestFlags {
    pub api: Option<String>,
    /// In place of `api`, the globs of each API's URLs.
    pub apis: BTreeMap<String, Vec<String>>,
    pub url: Vec<Flag>,
    pub method: Vec<Flag>,
    /// `key=text`
    pub fields: Vec<Flag>,
    /// `key=text` or `key=@file`
    pub file_fields: Vec<Flag>,
    /// A file holding the whole body, as JSON.
    pub input: Vec<Flag>,
    /// A body in JSON or as a form, or `@file`.
    pub data: Vec<Flag>,
}

impl RequestFlags {
    pub(crate) fn includes(&self, name: &str) -> bool {
        [
            &self.url,
            &self.method,
            &self.fields,
            &self.file_fields,
            &self.input,
            &self.data,
        ]
        .iter()
        .any(|flags| is_among(name, flags))
    }

    pub(crate) fn api_at(&self, url: &str) -> Option<&str> {
        let serves = |globs: &[String]| {
            globs
                .iter()
                .any(|glob| WildMatch::new_case_insensitive(glob).matches(url))
        };
        self.api
            .as_ref()
            .or_else(|| {
                self.apis
                    .iter()
                    .find(|(_, globs)| serves(globs))
                    .map(|(api, _)| api)
            })
            .map(String::as_str)
    }
}
