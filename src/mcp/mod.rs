//! The MCP door: the catalogue of tools, arguments as models send them, and the two transports.

mod catalogue;
mod coerce;
mod handler;
mod http;
mod lines;
mod prose;
mod schema;
mod shortcut;
mod stdio;

pub use catalogue::{call, has_prose, read_only_tools, tool_names};
pub use http::HttpEndpoint;
pub use stdio::serve_stdio;
