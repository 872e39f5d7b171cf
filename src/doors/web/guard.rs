//! Only the owner gets in. Any web page can make a browser call loopback, and DNS rebinding lets it read the reply,
//! so the Host, the Origin and the secret are all checked, on every route.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpResponse, web};

use super::site::{Site, is_same};

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, browsers send `Origin: null` even to the page's own server.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(super) async fn guard(
    site: web::Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let mut response = match intercept(&site, &request) {
        Some(response) => request.into_response(response),
        None => {
            site.touch();
            next.call(request).await?.map_into_boxed_body()
        }
    };
    for (name, value) in HEADERS {
        if !response.headers().contains_key(&name) {
            response
                .headers_mut()
                .insert(name, HeaderValue::from_static(value));
        }
    }
    Ok(response)
}

/// The response for a request that goes no further.
fn intercept(site: &Site, request: &ServiceRequest) -> Option<HttpResponse> {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|value: &HeaderValue| value.to_str().unwrap_or_default())
    };
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host.eq_ignore_ascii_case(&format!("{name}:{}", site.port)))
    };
    if !text(header::HOST).is_some_and(is_ours)
        || text(header::ORIGIN)
            .is_some_and(|origin| !origin.strip_prefix("http://").is_some_and(is_ours))
    {
        return Some(
            HttpResponse::Forbidden()
                .content_type("text/plain")
                .body("voix answers only its own pages, on this machine."),
        );
    }
    let mut query: Vec<(String, String)> =
        serde_urlencoded::from_str(request.query_string()).unwrap_or_default();
    let in_url = query
        .iter()
        .any(|(name, value)| name == "secret" && is_same(value, &site.secret));
    let as_bearer = text(header::AUTHORIZATION)
        .and_then(|value| value.strip_prefix("Bearer "))
        .is_some_and(|token| is_same(token, &site.secret));
    // Cookies ignore ports, so each server's has a name of its own.
    let cookie_name = format!("voix-{}", site.port);
    let in_cookie = request
        .cookie(&cookie_name)
        .is_some_and(|cookie| is_same(cookie.value(), &site.secret));
    let is_mcp = request.path() == "/mcp";

    let has_token = || {
        query
            .iter()
            .any(|(name, value)| name == "token" && site.redeem(value))
    };
    if !is_mcp && request.method() == Method::GET && (in_url || has_token()) {
        // Out of the address bar and the history at once.
        query.retain(|(name, _)| name != "secret" && name != "token");
        let query = serde_urlencoded::to_string(query).unwrap_or_default();
        let location = format!(
            "/{}{}{query}",
            request.path().trim_start_matches(['/', '\\']),
            if query.is_empty() { "" } else { "?" }
        );
        let cookie = Cookie::build(cookie_name, &site.secret)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Strict)
            .finish();
        // After a click in another site's page, a redirect would go without the cookie.
        if text(HeaderName::from_static("sec-fetch-site")) == Some("cross-site") {
            let page = maud::html! { (maud::DOCTYPE) meta http-equiv="refresh" content={ "0;url=" (location) }; a href=(location) { "voix" } };
            return Some(
                HttpResponse::Ok()
                    .cookie(cookie)
                    .content_type("text/html; charset=utf-8")
                    .body(page.into_string()),
            );
        }
        return Some(
            HttpResponse::SeeOther()
                .cookie(cookie)
                .insert_header((header::LOCATION, location))
                .finish(),
        );
    }
    let is_owner = if is_mcp {
        in_url || as_bearer
    } else {
        in_cookie
    };
    let remedy = if is_mcp {
        "Use the mcp_url that `voix status` prints."
    } else {
        "Open the dashboard with `voix ui`."
    };
    // A 401 would send MCP clients looking for OAuth.
    (!is_owner).then(|| {
        HttpResponse::Forbidden()
            .content_type("text/plain")
            .body(remedy)
    })
}
