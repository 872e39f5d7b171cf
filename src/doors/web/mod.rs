//! What is served on loopback: the dashboard, and MCP over HTTP.

mod guard;
mod mcp;
mod pages;
mod site;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Instant;

use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

use crate::doors::mcp::HttpEndpoint;
use crate::model::limits;
use crate::ops::Service;

pub(crate) use site::Site;

/// Serves in the background. Needs a running actix system.
pub(crate) fn start(
    service: Service,
    listener: TcpListener,
    secret: String,
) -> io::Result<Arc<Site>> {
    let csrf = format!(
        "{:016x}{:016x}",
        getrandom::u64().map_err(io::Error::other)?,
        getrandom::u64().map_err(io::Error::other)?
    );
    let port = listener.local_addr()?.port();
    let site = Arc::new(Site {
        service,
        csrf,
        secret,
        port,
        started: Instant::now(),
        tokens: Default::default(),
        last_used: AtomicU64::new(0),
    });
    let shared = web::Data::from(site.clone());
    let endpoint = web::Data::new(HttpEndpoint::new(site.service.clone()));
    let app = move || {
        App::new()
            .app_data(shared.clone())
            .app_data(endpoint.clone())
            .app_data(web::PayloadConfig::new(limits::REQUEST))
            .app_data(web::FormConfig::default().limit(limits::REQUEST))
            .wrap(from_fn(guard::guard))
            .route("/mcp", web::route().to(mcp::handle))
            .configure(pages::routes)
    };
    actix::spawn(
        HttpServer::new(app)
            .workers(1)
            .disable_signals()
            .listen(listener)?
            .run(),
    );
    Ok(site)
}
