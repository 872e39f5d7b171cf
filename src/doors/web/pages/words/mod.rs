//! Everything that the dashboard says, in English and in French. A missing translation does not compile.

mod common;
mod names;
mod people;
mod phrases;
mod refusals;
mod review;
mod voice;

pub(crate) use common::Common;
pub(crate) use names::{Named, check, language, operation};
pub(crate) use people::{ConflictWords, ContactWords, PersonaWords};
pub(crate) use refusals::{word_refusal, word_warning};
pub(crate) use review::{ActivityWords, InboxWords, PlaygroundWords};
pub(crate) use voice::{AtomWords, GroupWords, RegisterWords, VoiceWords};
