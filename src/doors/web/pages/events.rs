//! Tells an open page that something changed. The event says nothing more: the page fetches itself again.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use super::components::Visit;
use crate::doors::web::site::Site;
use crate::ops::Context;
use crate::ops::team::ShowTeam;
use crate::text::TomlFault;

/// Finds out that a page was closed or the team's file edited, and keeps the server from leaving under an open page.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// A busy agent writes many times in a row; one event does for all of them.
const QUIET: Duration = Duration::from_millis(150);
const CHANGED: &str = "data: changed\n\n";

/// The team's file changes with no write to the store, so it has to be looked at.
async fn team_state(context: Option<&Context>) -> Option<(u64, Option<TomlFault>)> {
    let team = context?.run(ShowTeam).await.ok()??;
    Some((team.fingerprint, team.fault))
}

pub(crate) async fn stream(site: Data<Site>, request: HttpRequest) -> HttpResponse {
    let changes = site.service.changes();
    let visit = Visit::open(site.clone(), &request, &[]).await;
    let context = visit.ok().flatten().map(|visit| visit.context);
    let team = team_state(context.as_ref()).await;
    let later = stream::unfold(
        (site, changes, context, team),
        |(site, mut changes, context, old_team)| async move {
            let is_written = match timeout(HEARTBEAT, changes.changed()).await {
                Ok(Ok(())) => true,
                Ok(Err(_stopped)) => return None,
                Err(_quiet) => false,
            };
            if is_written {
                sleep(QUIET).await;
                changes.mark_unchanged();
            }
            let team = team_state(context.as_ref()).await;
            let event = if is_written || team != old_team {
                CHANGED
            } else {
                ":\n\n"
            };
            site.touch();
            Some((event, (site, changes, context, team)))
        },
    );
    // The first event covers whatever happened while the page was not listening.
    let events = stream::iter([CHANGED]).chain(later);
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .streaming(events.map(|event| Ok::<_, Infallible>(Bytes::from_static(event.as_bytes()))))
}
