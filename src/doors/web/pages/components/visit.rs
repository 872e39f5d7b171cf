//! One request for a page: whose profile, in which language, and what was posted.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;
use actix_web::web::Data;
use maud::Markup;

use super::fields::Fields;
use crate::doors::web::pages::words::{Common, word_refusal};
use crate::doors::web::site::Site;
use crate::model::{Author, Error, InputRefusal, Locale, Refusal, Result};
use crate::ops::{Caller, Context, Operation, Place};
use crate::rules::world::RecordKind;

const LANGUAGE_COOKIE: &str = "voix-language";
/// Query fields that hold for one view, and that links must not carry on.
const PASSING: [&str; 4] = ["profile", "done", "undo", "lang"];

pub(crate) struct Visit {
    pub site: Data<Site>,
    pub context: Context,
    pub profile: String,
    pub locale: Locale,
    pub common: &'static Common,
    pub path: String,
    /// The part of the path that names a record, if any does.
    pub record: String,
    pub query: Fields,
    pub posted: Fields,
    pub refusal: OnceCell<ShownRefusal>,
    /// What the user must agree to before the posted form is applied.
    pub confirmation: Option<Markup>,
}

pub(crate) struct ShownRefusal {
    pub argument: String,
    pub message: String,
    /// Set by whatever shows it: its field, else its form, else the page.
    pub is_shown: Cell<bool>,
}

/// Cookies ignore ports, and another server has other profiles.
fn profile_cookie(site: &Site) -> String {
    format!("voix-{}-profile", site.port)
}

pub(crate) fn locale_of(request: &HttpRequest) -> Locale {
    let switched = Locale::parse(Fields::parse(request.query_string().as_bytes()).get("lang"));
    let kept = || Locale::parse(request.cookie(LANGUAGE_COOKIE)?.value());
    let accepted = || {
        Locale::preferred(
            request
                .headers()
                .get(header::ACCEPT_LANGUAGE)?
                .to_str()
                .ok()?,
        )
    };
    switched
        .or_else(kept)
        .or_else(accepted)
        .unwrap_or(Locale::English)
}

impl Visit {
    /// None if there is no such profile: looking at one must not create it.
    pub(crate) async fn open(
        site: Data<Site>,
        request: &HttpRequest,
        body: &[u8],
    ) -> Result<Option<Self>> {
        let query = Fields::parse(request.query_string().as_bytes());
        let exists = |name: &String| site.service.has_profile(name.trim());
        let last = || {
            request
                .cookie(&profile_cookie(&site))
                .map(|cookie| cookie.value().to_owned())
                .filter(exists)
        };
        let name = query
            .given("profile")
            .or_else(last)
            .or_else(|| site.service.first_profile());
        let Some(name) = name.filter(exists) else {
            return Ok(None);
        };
        let context = site
            .service
            .enter(Caller::new(Author::Dashboard, Place::named(Some(name))))
            .await?;
        let locale = locale_of(request);
        Ok(Some(Self {
            profile: context.profile_name(),
            site,
            context,
            locale,
            common: Common::of(locale),
            // Two slashes at the start of a link would name another host.
            path: format!("/{}", request.path().trim_start_matches(['/', '\\'])),
            record: request
                .match_info()
                .get("record")
                .unwrap_or_default()
                .to_owned(),
            query,
            posted: Fields::parse(body),
            refusal: OnceCell::new(),
            confirmation: None,
        }))
    }

    /// What an address without them should mean next time.
    pub(crate) fn cookies(&self) -> Vec<String> {
        let cookie = |name: String, value: &str| {
            let cookie = Cookie::build(name, value)
                .path("/")
                .http_only(true)
                .same_site(SameSite::Strict);
            cookie
                .max_age(Duration::days(365))
                .finish()
                .encoded()
                .to_string()
        };
        let language = self
            .query
            .has("lang")
            .then(|| cookie(LANGUAGE_COOKIE.to_owned(), self.locale.code()));
        language
            .into_iter()
            .chain([cookie(profile_cookie(&self.site), &self.profile)])
            .collect()
    }

    pub(crate) async fn run<O: Operation>(&self, operation: O) -> Result<O::Output> {
        self.context.run(operation).await
    }

    /// A context that refuses to write if the record has changed since the posted form was drawn.
    pub(crate) fn unchanged(&self, kind: RecordKind, id: impl Into<u64>) -> Result<Context> {
        Ok(self
            .context
            .expecting(kind, id, self.posted.parsed("version")?))
    }

    /// Keeps the first refusal for the page to show.
    pub(crate) fn refuse(&self, argument: String, refusal: &Refusal) {
        self.complain(argument, word_refusal(refusal, self.locale));
    }

    pub(crate) fn complain(&self, argument: String, message: String) {
        _ = self.refusal.set(ShownRefusal {
            argument,
            message,
            is_shown: Cell::new(false),
        });
    }

    pub(crate) fn action(&self) -> &str {
        self.posted.get("do")
    }

    pub(crate) fn unknown_action<T>(&self) -> Result<T> {
        Err(Error::refused("do", InputRefusal::Invalid))
    }

    /// Every link names the profile, so that two tabs can show two.
    pub(crate) fn link(&self, path: impl Display) -> String {
        self.link_with(path, &[])
    }

    pub(crate) fn link_with(&self, path: impl Display, fields: &[(&str, &str)]) -> String {
        let fields = [&[("profile", self.profile.as_str())], fields].concat();
        format!(
            "{path}?{}",
            serde_urlencoded::to_string(fields).unwrap_or_default()
        )
    }

    pub(crate) fn here(&self) -> String {
        self.here_with(&[])
    }

    /// This page's address, with these fields set.
    pub(crate) fn here_with(&self, fields: &[(&str, &str)]) -> String {
        let stays =
            |name: &str| !PASSING.contains(&name) && fields.iter().all(|(set, _)| *set != name);
        let kept = self.query.pairs().filter(|(name, _)| stays(name));
        self.link_with(
            &self.path,
            &kept.chain(fields.iter().copied()).collect::<Vec<_>>(),
        )
    }
}
