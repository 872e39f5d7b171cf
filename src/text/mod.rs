//! What every reader of text shares: folding, one tokeniser, lexicons and language detection.

mod decode;
mod detect;
mod document;
pub(crate) mod emoji;
mod fold;
mod glossary;
mod json;
pub(crate) mod keyword_enum;
pub(crate) mod lexicon;
mod markdown;
mod markup;
mod phrase_list;
mod plain;
mod reading;
mod search;
mod token;
mod tokenise;
mod toml_file;

pub(crate) use decode::{Decoded, decode};
pub(crate) use detect::{detect_language, detect_prompt_language, is_detectable, likely_languages};
pub(crate) use document::{Document, MASK};
pub(crate) use fold::{
    capitalised, counted, fingerprint, fold, in_case_of, is_unspaced, one_line, push_one_line,
    sameness_key, shorten, slugify,
};
pub(crate) use glossary::Cue;
pub(crate) use json::parse_json;
pub(crate) use keyword_enum::{UnknownKeyword, keywords};
pub(crate) use markup::{Markup, is_quotation, lines};
pub(crate) use reading::{Item, Reading, Topic};
pub(crate) use search::Search;
pub(crate) use token::{Joint, Kind, Token};
pub(crate) use toml_file::{TomlFault, line_at, parse_toml};
