//! What every reader of text shares: folding, one tokeniser, lexicons and language detection.

mod detect;
mod document;
mod fold;
mod glossary;
mod json;
pub mod lexicon;
mod reading;
mod token;
mod tokenise;

pub use detect::{detect_language, detect_prompt_language, is_detectable};
pub use document::{Document, MASK};
pub use fold::{counted, fingerprint, fold, is_unspaced, one_line, push_one_line, sameness_key, shorten, slugify};
pub use glossary::Cue;
pub use json::parse_json;
pub use reading::{Item, Reading, Topic};
pub use token::{Joint, Kind, Token};
