//! Styles, scripts and the icon, embedded in the binary.

use actix_web::{HttpResponse, web};

const STYLES: &str = concat!(
    include_str!("../../../../assets/base.css"),
    include_str!("../../../../assets/layout.css"),
    include_str!("../../../../assets/forms.css"),
    include_str!("../../../../assets/parts.css"),
    include_str!("../../../../assets/pages.css"),
);
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub(crate) async fn send(name: web::Path<String>) -> HttpResponse {
    let (kind, body) = match name.as_str() {
        "dashboard.css" => ("text/css; charset=utf-8", STYLES),
        "dashboard.js" => (SCRIPT, include_str!("../../../../assets/dashboard.js")),
        "morph.js" => (SCRIPT, include_str!("../../../../assets/morph.js")),
        "picker.js" => (SCRIPT, include_str!("../../../../assets/picker.js")),
        "icon.svg" => ("image/svg+xml", include_str!("../../../../assets/icon.svg")),
        _ => return HttpResponse::NotFound().finish(),
    };
    HttpResponse::Ok().content_type(kind).body(body)
}
