//! What every page is made with.

mod fields;
mod form;
mod icon;
mod layout;
mod pager;
pub mod parts;
pub mod picker;
pub mod serve;
mod visit;
pub mod voice_parts;

pub use form::Form;
pub use icon::Icon;
pub use layout::{Page, Section};
pub use pager::Pager;
pub use picker::{Choices, Source};
pub use serve::{Done, Notice};
pub use visit::Visit;
