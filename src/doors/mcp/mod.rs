//! The MCP door: the catalogue of tools, arguments as models send them, and the two transports.

mod batches;
mod catalogue;
mod coerce;
mod described;
mod handler;
mod http;
mod lines;
mod prose;
mod schema;
mod stdio;
mod tool;

pub(crate) use catalogue::{
    EVERYDAY_WRITES, call, call_in, deletes, has_prose, read_only_tools, tool_names,
};
pub(crate) use http::HttpEndpoint;
pub(crate) use stdio::serve_stdio;
