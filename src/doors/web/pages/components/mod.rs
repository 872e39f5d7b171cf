//! What every page is made with.

mod done;
mod fields;
mod form;
mod icon;
mod layout;
mod pager;
pub(crate) mod parts;
pub(crate) mod picker;
pub(crate) mod serve;
mod visit;
pub(crate) mod voice_parts;

pub(crate) use done::Done;
pub(crate) use form::Form;
pub(crate) use icon::Icon;
pub(crate) use layout::{Page, Section};
pub(crate) use pager::Pager;
pub(crate) use visit::Visit;
