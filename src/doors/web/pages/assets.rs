//! Styles, scripts and the icon, embedded in the binary.

use actix_web::{HttpResponse, web};
use include_dir::{Dir, include_dir};

const STYLES: &str = concat!(
    include_str!("../../../../assets/base.css"),
    include_str!("../../../../assets/layout.css"),
    include_str!("../../../../assets/forms.css"),
    include_str!("../../../../assets/parts.css"),
    include_str!("../../../../assets/figures.css"),
    include_str!("../../../../assets/pages.css"),
);
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(crate) async fn send(name: web::Path<String>) -> HttpResponse {
    let file = ASSETS
        .get_file(name.as_str())
        .and_then(|file| file.contents_utf8());
    let (kind, body) = match (name.rsplit('.').next(), file) {
        _ if *name == "dashboard.css" => ("text/css; charset=utf-8", STYLES),
        (Some("js"), Some(script)) => ("text/javascript; charset=utf-8", script),
        (Some("svg"), Some(image)) => ("image/svg+xml", image),
        _ => return HttpResponse::NotFound().finish(),
    };
    HttpResponse::Ok().content_type(kind).body(body)
}
