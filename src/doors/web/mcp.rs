//! Carries `/mcp` between actix-web and rmcp, which use different versions of the `http` types.

use actix_web::error::{ErrorBadRequest, ErrorInternalServerError, ErrorPayloadTooLarge};
use actix_web::http::StatusCode;
use actix_web::{HttpRequest, HttpResponse, web};
use http_body_util::{BodyExt, Full};
use serde::Deserialize;

use crate::doors::mcp::HttpEndpoint;
use crate::model::limits;
use crate::ops::Place;

#[derive(Deserialize)]
pub(super) struct Query {
    profile: Option<String>,
}

pub(super) async fn handle(
    endpoint: web::Data<HttpEndpoint>,
    query: web::Query<Query>,
    request: HttpRequest,
    body: web::Payload,
) -> actix_web::Result<HttpResponse> {
    let too_large =
        |_| ErrorPayloadTooLarge("The request is over the limit of 8 MiB; send less at once.");
    let body = body
        .to_bytes_limited(limits::REQUEST)
        .await
        .map_err(too_large)??;
    let mut converted = http::Request::builder()
        .method(request.method().as_str())
        .uri(request.path());
    for (name, value) in request.headers() {
        converted = converted.header(name.as_str(), value.as_bytes());
    }
    let converted = converted.body(Full::new(body)).map_err(ErrorBadRequest)?;
    let (head, body) = endpoint
        .handle(converted, Place::named(query.into_inner().profile))
        .await
        .into_parts();

    let mut response = HttpResponse::build(
        StatusCode::from_u16(head.status.as_u16()).map_err(ErrorInternalServerError)?,
    );
    for (name, value) in &head.headers {
        response.append_header((name.as_str(), value.as_bytes()));
    }
    Ok(response.streaming(body.into_data_stream()))
}
