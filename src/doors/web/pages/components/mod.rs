//! What every page is made with.

mod axis_fields;
mod change_parts;
mod chart;
mod confirm;
mod done;
mod fields;
mod form;
mod group_search;
mod icon;
mod layout;
mod pager;
pub(crate) mod parts;
pub(crate) mod picker;
pub(crate) mod serve;
mod visit;
pub(crate) mod voice_parts;

pub(crate) use axis_fields::{axis_fields, posted_axes};
pub(crate) use change_parts::{change_lines, worth_listing};
pub(crate) use chart::{MOST_SERIES, Series, line_chart};
pub(crate) use done::Done;
pub(crate) use form::Form;
pub(crate) use group_search::find_groups;
pub(crate) use icon::Icon;
pub(crate) use layout::{Page, Section};
pub(crate) use pager::Pager;
pub(crate) use visit::Visit;
