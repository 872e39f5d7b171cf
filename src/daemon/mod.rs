//! Reaching the server from another process: its folder, its socket, and starting it on demand.

mod client;
mod home;
mod launch;
pub mod platform;
pub mod wire;

pub use client::Client;
pub use home::Home;
