//! Tells an open page that something changed. The event says nothing more: the page fetches itself again.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::web::{Bytes, Data};
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use crate::doors::web::site::Site;

/// Finds out that a page was closed, and keeps the server from leaving under one that is open.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// A busy agent writes many times in a row; one event does for all of them.
const QUIET: Duration = Duration::from_millis(150);
const CHANGED: &str = "data: changed\n\n";

pub(crate) async fn stream(site: Data<Site>) -> HttpResponse {
    let changes = site.service.changes();
    let later = stream::unfold((site, changes), |(site, mut changes)| async move {
        let event = match timeout(HEARTBEAT, changes.changed()).await {
            Ok(Ok(())) => {
                sleep(QUIET).await;
                changes.mark_unchanged();
                CHANGED
            }
            Ok(Err(_stopped)) => return None,
            Err(_quiet) => ":\n\n",
        };
        site.touch();
        Some((event, (site, changes)))
    });
    // The first event covers whatever happened while the page was not listening.
    let events = stream::iter([CHANGED]).chain(later);
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .streaming(events.map(|event| Ok::<_, Infallible>(Bytes::from_static(event.as_bytes()))))
}
