//! Everything that the dashboard says, in English and in French. A missing translation does not compile.

mod changes;
mod common;
mod names;
mod people;
mod phrases;
mod refusals;
mod report;
mod review;
mod voice;

pub(crate) use changes::ChangeWords;
pub(crate) use common::Common;
pub(crate) use names::{Named, check, language, operation};
pub(crate) use people::{ConflictWords, ContactWords, PersonaWords};
pub(crate) use refusals::{word_refusal, word_warning};
pub(crate) use report::{ReportWords, SettingsWords, TeamWords};
pub(crate) use review::{ActivityWords, InboxWords, PlaygroundWords};
pub(crate) use voice::{AtomWords, GroupWords, RegisterWords, VoiceWords};
