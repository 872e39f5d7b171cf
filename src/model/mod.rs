//! What voix stores and passes around, as plain data. Nothing here reads text or needs the whole store.

mod atom;
mod author;
mod axes;
mod check;
mod check_value;
mod contact;
mod dismissal;
pub(crate) mod error;
pub(crate) mod id;
pub(crate) mod limits;
mod locale;
mod message;
mod observation;
mod probe;
mod profile;
mod proposal;
mod refusal;
mod register;
mod settings;
mod traits;

pub(crate) use atom::{Atom, Evidence, Facet, Group, Revision, Status};
pub(crate) use author::{Author, Receipt};
pub(crate) use axes::{Act, Axis, Direction, Language};
pub(crate) use check::{Check, CheckError, CheckKind, Level};
pub(crate) use check_value::{
    Address, Banned, Family, LetterCase, Pattern, Spelling, ValueType, WordForm,
};
pub(crate) use contact::{Contact, ContactKind, KeyKind, lookup_key};
pub(crate) use dismissal::{Condition, Dismissal};
pub(crate) use error::{Error, Result, refuse};
pub(crate) use locale::{Bilingual, Locale, fill};
pub(crate) use message::{Part, Role};
pub(crate) use observation::Observation;
pub(crate) use probe::{Probe, Steps, is_path_among, model_matches};
pub(crate) use profile::{Checkout, Offer, Profile};
pub(crate) use proposal::{Proposal, Recipient};
pub(crate) use refusal::{
    CommandRefusal, InputRefusal, Nearest, NotFound, PeopleRefusal, Refusal, Remedy, TeamRefusal,
    UndoRefusal, VoiceRefusal,
};
pub(crate) use register::{Axes, Register, Scope};
pub(crate) use settings::{ReplyMode, Settings, Surface, Switch, Trust};
pub(crate) use traits::{Clash, ClashState, Conflict, Summary, Tally, Trait, persona_fingerprint};
