//! The life of a request. A form that succeeds redirects; one that is refused gets its page again, as it was typed.

use actix_web::http::{Method, StatusCode, header};
use actix_web::web::{self, Bytes, Data};
use actix_web::{HttpRequest, HttpResponse, Route};
use maud::{Markup, html};

use super::confirm::confirmation;
use super::done::Done;
use super::icon::Icon;
use super::layout::{self, Page, Section};
use super::parts;
use super::picker::refuse_open_search;
use super::visit::{Visit, locale_of};
use crate::doors::web::pages::notice::Notice;
use crate::doors::web::pages::words::Common;
use crate::doors::web::site::Site;
use crate::model::{Author, Error, InputRefusal, Result};
use crate::ops::activity::{ListActivity, Undo};

pub(crate) trait Show: AsyncFn(&Visit) -> Result<Page> + Copy + 'static {}
impl<F: AsyncFn(&Visit) -> Result<Page> + Copy + 'static> Show for F {}

pub(crate) trait Act: AsyncFn(&Visit) -> Result<Done> + Copy + 'static {}
impl<F: AsyncFn(&Visit) -> Result<Done> + Copy + 'static> Act for F {}

pub(crate) async fn no_action(visit: &Visit) -> Result<Done> {
    visit.unknown_action()
}

/// For a form about several records, which no single version can guard.
pub(crate) fn stale() -> Error {
    Error::refused("version", InputRefusal::Outdated)
}

pub(crate) async fn no_page(_: &Visit) -> Result<Page> {
    Err(Error::refused("path", InputRefusal::NoPage))
}

pub(crate) fn page(show: impl Show, act: impl Act) -> Route {
    web::to(
        move |site: Data<Site>, request: HttpRequest, body: Bytes| async move {
            let locale = locale_of(&request);
            let common = Common::of(locale);
            let dead_end =
                |status, title, text: &str| send(status, layout::bare(locale, title, text), &[]);
            let is_post = request.method() == Method::POST;
            let response = match Visit::open(site, &request, if is_post { &body } else { &[] })
                .await
            {
                Ok(None) => Ok(dead_end(
                    StatusCode::NOT_FOUND,
                    common.no_profile,
                    common.no_profile_help,
                )),
                Ok(Some(visit)) if is_post && !visit.site.is_csrf(visit.posted.get("csrf")) => Ok(
                    dead_end(StatusCode::FORBIDDEN, common.expired, common.expired_help),
                ),
                Ok(Some(visit)) if is_post && !visit.posted.has("look") => {
                    post(visit, show, act).await
                }
                Ok(Some(visit)) => render(&visit, show).await,
                Err(error) => Err(error),
            };
            response.unwrap_or_else(|error| {
                dead_end(
                    StatusCode::INTERNAL_SERVER_ERROR,
                    common.fault,
                    &error.to_string(),
                )
            })
        },
    )
}

fn send(status: StatusCode, document: Markup, cookies: &[String]) -> HttpResponse {
    let mut response = HttpResponse::build(status);
    for cookie in cookies {
        response.append_header((header::SET_COOKIE, cookie.as_str()));
    }
    response
        .content_type("text/html; charset=utf-8")
        .body(document.into_string())
}

async fn render(visit: &Visit, show: impl Show) -> Result<HttpResponse> {
    let changes = visit.site.service.changes();
    let mut shown = show(visit).await;
    // A write in between could have paired a record's old text with its new version.
    if visit.refusal.get().is_none() && changes.has_changed().unwrap_or(false) {
        shown = show(visit).await;
    }
    let (status, page) = match shown {
        Ok(page) if visit.refusal.get().is_some() => (StatusCode::UNPROCESSABLE_ENTITY, page),
        Ok(page) if visit.confirmation.is_some() => (StatusCode::CONFLICT, page),
        Ok(page) => (StatusCode::OK, page),
        Err(Error::Refused { .. }) => (StatusCode::NOT_FOUND, missing(visit)),
        Err(fault) => return Err(fault),
    };
    Ok(send(
        status,
        layout::document(visit, page).await?,
        &visit.cookies(),
    ))
}

fn missing(visit: &Visit) -> Page {
    let common = visit.common;
    let way_out = html! { a.button href=(visit.link("/activity")) { (common.activity) } };
    let body = parts::empty(
        Icon::Search,
        common.missing_title,
        common.missing_help,
        way_out,
    );
    Page::new(Section::of(&visit.path), common.missing, body)
}

async fn apply(visit: &Visit, show: impl Show, act: impl Act) -> Result<Done> {
    refuse_open_search(visit)?;
    if visit.action() == "undo" {
        undo(visit, show).await
    } else {
        act(visit).await
    }
}

async fn post(mut visit: Visit, show: impl Show, act: impl Act) -> Result<HttpResponse> {
    let rehearsal = visit.context.rehearsal();
    let real = std::mem::replace(&mut visit.context, rehearsal);
    let rehearsed = apply(&visit, show, act).await;
    let effects = std::mem::replace(&mut visit.context, real).take_effects();
    visit.confirmation = rehearsed
        .as_ref()
        .ok()
        .and_then(|done| confirmation(&visit, done, &effects));
    if visit.confirmation.is_some() {
        return render(&visit, show).await;
    }
    let before = latest_own_entry(&visit).await?;
    let outcome = if rehearsed.is_ok() {
        apply(&visit, show, act).await
    } else {
        rehearsed
    };
    match outcome {
        Ok(Done { notice, path, .. }) => {
            let entry = latest_own_entry(&visit)
                .await?
                .filter(|entry| Some(*entry) > before);
            let entry = entry
                .filter(|_| notice != Notice::Undone)
                .map(|id| id.to_string());
            let mut fields = vec![("done", notice.as_str())];
            fields.extend(entry.as_deref().map(|entry| ("undo", entry)));
            let location = path.map_or_else(
                || visit.here_with(&fields),
                |path| visit.link_with(path, &fields),
            );
            Ok(HttpResponse::SeeOther()
                .insert_header((header::LOCATION, location))
                .finish())
        }
        Err(error) => {
            match error {
                Error::Refused { argument, refusal } => visit.refuse(argument, &refusal),
                Error::Fault(message) => visit.complain(String::new(), message),
            }
            render(&visit, show).await
        }
    }
}

/// The newest entry of the journal, if the dashboard made it and it can be undone.
async fn latest_own_entry(visit: &Visit) -> Result<Option<i64>> {
    let newest = visit
        .run(ListActivity {
            offset: 0,
            limit: 1,
        })
        .await?
        .entries;
    Ok(newest
        .first()
        .filter(|entry| entry.author == Author::Dashboard && entry.can_be_undone)
        .map(|entry| entry.id))
}

/// Any page takes an undo, since any notice offers one.
async fn undo(visit: &Visit, show: impl Show) -> Result<Done> {
    visit
        .run(Undo {
            entry: visit.posted.parsed("record")?,
        })
        .await?;
    let still_exists = show(visit).await.is_ok();
    Ok(if still_exists {
        Notice::Undone.here()
    } else {
        Notice::Undone.at(Section::of(&visit.path).path())
    })
}
