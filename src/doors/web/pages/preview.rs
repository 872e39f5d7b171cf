//! What would be enforced for a rule, as it is typed.

use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};

use super::components::Visit;
use super::components::voice_parts::enforcement;
use crate::doors::web::site::Site;
use crate::model::Evidence;
use crate::ops::overview::PreviewRule;

pub(crate) const RULE_PREVIEW: &str = "/preview";

pub(crate) async fn rule(site: Data<Site>, request: HttpRequest, body: Bytes) -> HttpResponse {
    let preview = async {
        let visit = Visit::open(site, &request, &body).await.ok()??;
        let posted = Some(&visit.posted).filter(|posted| visit.site.is_csrf(posted.get("csrf")))?;
        let evidence = Evidence {
            context: None,
            breaks: posted.given("breaks"),
            keeps: posted.given("keeps"),
        };
        let preview = visit
            .run(PreviewRule {
                text: posted.given("text")?,
                id: posted.parsed("atom").ok(),
                evidence,
                level: posted.parsed("level").ok(),
            })
            .await
            .ok()?;
        Some(enforcement(
            &visit,
            &preview.checks,
            &preview.warnings,
            preview.proof,
        ))
    };
    HttpResponse::Ok()
        .content_type("text/html; charset=utf-8")
        .body(preview.await.unwrap_or_default().into_string())
}
