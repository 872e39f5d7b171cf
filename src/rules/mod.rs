//! All that reads or edits the whole store. It is plain code, with no actors, SQL or I/O.

pub(crate) mod draft;
pub(crate) mod edit;
pub(crate) mod session;
pub(crate) mod voice;
pub(crate) mod world;
