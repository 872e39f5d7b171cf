//! The files of `lexicons/`, embedded at build time. A user's own files may add to them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use compact_str::CompactString;
use fnv::{FnvHashMap, FnvHashSet};
use include_dir::{Dir, include_dir};
use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::phrase_list::phrases;
use super::token::Token;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/lexicons");
static OWN: OnceLock<BTreeMap<String, String>> = OnceLock::new();
static LANGUAGES: LazyLock<Loaded<Vec<LanguageData>>> = LazyLock::new(load_languages);

/// What could be read, and a message for each file that could not.
pub(crate) struct Loaded<T> {
    pub value: T,
    pub faults: Vec<String>,
}

/// Takes the user's files, by path under `lexicons/`. Each adds to the built-in file of that path.
/// Only the first call counts, and it must come before any text is read.
pub(crate) fn install(files: BTreeMap<String, String>) {
    OWN.get_or_init(|| files);
}

/// The keys that hold one value. Every other text in a lexicon is a list.
const SINGLE_VALUES: [&str; 4] = ["iso_639_3", "stemmer", "place", "limit"];

/// Lists and tables gain the user's entries, and a single value gives way to theirs.
fn add_to(table: &mut toml::Table, own: toml::Table) {
    use toml::Value::{Array, String, Table};
    for (key, added) in own {
        match (table.get_mut(&key), added) {
            (Some(Table(known)), Table(added)) => add_to(known, added),
            (Some(Array(known)), Array(mut added)) => {
                added.retain(|item| !known.contains(item));
                known.extend(added);
            }
            (Some(String(known)), String(added)) if !SINGLE_VALUES.contains(&key.as_str()) => {
                *known = format!("{known}\n{added}");
            }
            (_, added) => _ = table.insert(key, added),
        }
    }
}

/// Parses one file. A user's file that is at fault is left out.
pub(crate) fn load<F: DeserializeOwned, T>(
    path: &str,
    faults: &mut Vec<String>,
    build: impl Fn(F) -> Result<T, String>,
) -> Option<T> {
    let own = OWN
        .get()
        .and_then(|files| files.get(path))
        .map(String::as_str);
    let built_in = BUILT_IN
        .get_file(path)
        .and_then(|file| file.contents_utf8());
    let read = |own: Option<&str>| {
        let mut table: toml::Table = toml::from_str(built_in.unwrap_or_default())?;
        add_to(
            &mut table,
            toml::from_str(own.unwrap_or_default().trim_start_matches('\u{feff}'))?,
        );
        table.try_into::<F>()
    };
    own.map(Some)
        .into_iter()
        .chain(built_in.map(|_| None))
        .find_map(|own| {
            let built = read(own)
                .map_err(|error| error.to_string())
                .and_then(&build);
            built
                .map_err(|fault| faults.push(format!("lexicons/{path}: {fault}")))
                .ok()
        })
}

/// One file in each language that has it, by the language's code.
pub(crate) fn load_each<F: DeserializeOwned, T>(
    name: &str,
    build: impl Fn(F) -> Result<T, String>,
) -> Loaded<Vec<(&'static str, T)>> {
    let mut faults = Vec::new();
    let load_one = |data: &'static LanguageData| {
        Some((
            data.code.as_str(),
            load(&format!("{}/{name}.toml", data.code), &mut faults, &build)?,
        ))
    };
    Loaded {
        value: languages().iter().filter_map(load_one).collect(),
        faults,
    }
}

impl<T> Loaded<Vec<(&'static str, T)>> {
    pub(crate) fn of(&self, language: &str) -> Option<&T> {
        self.value
            .iter()
            .find(|(code, _)| *code == language)
            .map(|(_, value)| value)
    }
}

/// The languages that have a lexicon, English first: it wins ties.
pub(crate) fn languages() -> &'static [LanguageData] {
    &LANGUAGES.value
}

pub(crate) fn faults() -> &'static [String] {
    &LANGUAGES.faults
}

/// The code of the language that a folded word names, in any lexicon.
pub(crate) fn language_named(word: &str) -> Option<&'static str> {
    languages()
        .iter()
        .find_map(|language_data| language_data.language_named(word))
}

fn load_languages() -> Loaded<Vec<LanguageData>> {
    let built_in = BUILT_IN.dirs().filter_map(|folder| folder.path().to_str());
    let own = OWN
        .get()
        .into_iter()
        .flatten()
        .filter_map(|(path, _)| Some(path.split_once('/')?.0));
    let mut codes: Vec<&str> = built_in
        .chain(own)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    codes.sort_by_key(|code| {
        ["en", "fr"]
            .iter()
            .position(|first| first == code)
            .unwrap_or(usize::MAX)
    });
    let mut faults = Vec::new();
    let mut load_one = |code| {
        load(&format!("{code}/language.toml"), &mut faults, |file| {
            LanguageData::new(code, file)
        })
    };
    let value = codes.into_iter().filter_map(&mut load_one).collect();
    Loaded { value, faults }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageFile {
    /// The ISO 639-3 code, by which whatlang knows the language.
    iso_639_3: String,
    stemmer: Option<Algorithm>,
    #[serde(default)]
    capitalises_nouns: bool,
    function_words: String,
    determiners: String,
    numbers: BTreeMap<String, String>,
    language_names: BTreeMap<String, String>,
}

/// What all readers need to know of one language.
pub(crate) struct LanguageData {
    pub code: String,
    pub capitalises_nouns: bool,
    pub(super) detected_as: whatlang::Lang,
    stemmer: Option<Stemmer>,
    function_words: FnvHashSet<CompactString>,
    determiners: FnvHashSet<CompactString>,
    numbers: FnvHashMap<CompactString, u32>,
    language_names: FnvHashMap<CompactString, String>,
}

fn single_words(list: &str) -> Result<impl Iterator<Item = CompactString>, String> {
    Ok(phrases(list)?
        .into_iter()
        .map(|words| words.join(" ").into()))
}

impl LanguageData {
    fn new(code: &str, file: LanguageFile) -> Result<Self, String> {
        let mut numbers = FnvHashMap::default();
        for (value, list) in &file.numbers {
            let value: u32 = value
                .parse()
                .map_err(|_| format!("numbers.{value} is not a number"))?;
            numbers.extend(single_words(list)?.map(|word| (word, value)));
        }
        let mut language_names = FnvHashMap::default();
        for (code, list) in &file.language_names {
            language_names.extend(single_words(list)?.map(|name| (name, code.clone())));
        }
        Ok(Self {
            code: code.to_owned(),
            capitalises_nouns: file.capitalises_nouns,
            detected_as: whatlang::Lang::from_code(&file.iso_639_3)
                .ok_or("whatlang does not know this iso_639_3 code")?,
            stemmer: file.stemmer.map(Stemmer::create),
            function_words: single_words(&file.function_words)?
                .chain(single_words(&file.determiners)?)
                .collect(),
            determiners: single_words(&file.determiners)?.collect(),
            numbers,
            language_names,
        })
    }

    pub(crate) fn stem(&self, word: &str) -> CompactString {
        match &self.stemmer {
            Some(stemmer) if (4..40).contains(&word.len()) => stemmer.stem(word).into(),
            _ => word.into(),
        }
    }

    pub(crate) fn is_function_word(&self, word: &str) -> bool {
        self.function_words.contains(word)
    }

    pub(crate) fn is_determiner(&self, word: &str) -> bool {
        self.determiners.contains(word)
    }

    /// The value of a number, in digits or as one word.
    pub(crate) fn number(&self, token: &Token) -> Option<u32> {
        token
            .digits()
            .or_else(|| self.numbers.get(&token.folded).copied())
    }

    pub(crate) fn language_named(&self, word: &str) -> Option<&str> {
        self.language_names.get(word).map(String::as_str)
    }
}

/// Whether a folded word is mere grammar in any language.
pub(crate) fn is_function_word(folded: &str) -> bool {
    languages()
        .iter()
        .any(|language| language.is_function_word(folded))
}
