//! Reaching the server from another process: its folder, its socket, and starting it on demand.

mod connection;
mod home;
mod launch;
pub(crate) mod platform;
pub(crate) mod wire;

pub(crate) use connection::Client;
pub(crate) use home::Home;
