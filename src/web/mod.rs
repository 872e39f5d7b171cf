//! What is served on loopback: the dashboard, and MCP over HTTP.

mod guard;
mod mcp;
mod pages;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

use crate::limits;
use crate::mcp::HttpEndpoint;
use crate::ops::Service;

pub struct Site {
    pub service: Service,
    /// Every form carries it. Unlike the secret, it may appear in a page.
    pub csrf: String,
    secret: String,
    port: u16,
    started: Instant,
    /// Seconds from `started` to the last request.
    last_used: AtomicU64,
}

/// Takes as long however much of a guess is right.
fn is_same(given: &str, expected: &str) -> bool {
    given.len() == expected.len()
        && given.bytes().zip(expected.bytes()).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
}

impl Site {
    /// Ready to use: it holds the secret.
    pub fn url(&self, path: &str, profile: &str) -> String {
        let query =
            serde_urlencoded::to_string([("secret", self.secret.as_str()), ("profile", profile)]).unwrap_or_default();
        format!("http://127.0.0.1:{}{path}?{query}", self.port)
    }

    pub fn is_csrf(&self, given: &str) -> bool {
        is_same(given, &self.csrf)
    }

    /// Marks the server as in use.
    pub fn touch(&self) {
        self.last_used.store(self.started.elapsed().as_secs(), Ordering::Relaxed);
    }

    pub fn idle_for(&self) -> Duration {
        self.started.elapsed().saturating_sub(Duration::from_secs(self.last_used.load(Ordering::Relaxed) + 1))
    }
}

/// Serves in the background. Needs a running actix system.
pub fn start(service: Service, listener: TcpListener, secret: String) -> io::Result<Arc<Site>> {
    let csrf = format!(
        "{:016x}{:016x}",
        getrandom::u64().map_err(io::Error::other)?,
        getrandom::u64().map_err(io::Error::other)?
    );
    let port = listener.local_addr()?.port();
    let site = Arc::new(Site { service, csrf, secret, port, started: Instant::now(), last_used: AtomicU64::new(0) });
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
    actix::spawn(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run());
    Ok(site)
}
