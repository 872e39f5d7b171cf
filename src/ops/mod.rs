//! Each operation once, whichever door it came through. A type holds the arguments; where it is an MCP tool,
//! its doc comments are the description that the agent reads.

pub mod activity;
pub mod arguments;
pub mod asks;
pub mod atoms;
pub mod check;
pub mod conflicts;
pub mod contacts;
mod context;
#[cfg(debug_assertions)]
pub mod drill;
pub mod explain;
pub mod facts;
mod gate;
pub mod groups;
pub mod hook;
pub mod learn;
pub mod lint;
pub mod overview;
mod place;
pub mod porting;
pub mod profiles;
pub mod registers;
pub mod remember;
mod repository;
pub mod resolve;
mod service;
pub mod views;

use serde::{Deserialize, Serialize};

pub use context::{Caller, Context};
pub use place::{Place, PlaceMemo};
pub use service::Service;

use crate::error::Result;
pub use crate::store::{Author, Receipt};

pub trait Operation {
    /// Its name on the socket, in the journal and, for a tool, over MCP.
    const NAME: &'static str;
    type Output;

    fn run(self, context: &Context) -> impl Future<Output = Result<Self::Output>>;
}

/// The reply to a write, which always names the profile.
#[derive(Debug, Serialize, Deserialize)]
pub struct Written<T> {
    #[serde(flatten)]
    pub result: T,
    pub profile: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Deleted {
    pub deleted: String,
}
