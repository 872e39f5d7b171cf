//! MCP over streamable HTTP. Whoever mounts this has already checked the secret, the Host and the Origin.

use std::convert::Infallible;
use std::sync::Arc;

use actix::{Arbiter, ArbiterHandle};
use bytes::Bytes;
use http_body_util::Full;
use http_body_util::combinators::BoxBody;
use rmcp::RoleServer;
use rmcp::service::RequestContext;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use super::catalogue::call;
use super::handler::{Backend, Call, Handler};
use crate::model::{Author, Error, Result, limits};
use crate::ops::{Caller, Place, Service};

#[derive(Clone)]
struct InProcess {
    service: Service,
    /// rmcp wants futures that can change threads, which operations are not.
    arbiter: ArbiterHandle,
}

impl Backend for InProcess {
    async fn call(
        &self,
        Call {
            tool,
            arguments,
            session,
        }: Call,
        request: &RequestContext<RoleServer>,
    ) -> Result<String> {
        let parts = request.extensions.get::<http::request::Parts>();
        let place = parts
            .and_then(|parts| parts.extensions.get::<Place>())
            .cloned()
            .unwrap_or_default();
        let (service, caller) = (
            self.service.clone(),
            Caller {
                session,
                ..Caller::new(Author::Agent, place)
            },
        );
        let (sender, receiver) = tokio::sync::oneshot::channel();
        self.arbiter.spawn_fn(move || {
            actix::spawn(
                async move { sender.send(call(&service, caller, &tool, arguments).await) },
            );
        });
        receiver.await.map_err(|_| Error::panicked())?
    }
}

pub(crate) struct HttpEndpoint(StreamableHttpService<Handler<InProcess>, NeverSessionManager>);

impl HttpEndpoint {
    /// Calls run on the current arbiter.
    pub(crate) fn new(service: Service) -> Self {
        let backend = InProcess {
            service,
            arbiter: Arbiter::current(),
        };
        // Without protocol sessions, a client survives a restart of the server.
        let config = StreamableHttpServerConfig::default()
            .with_legacy_session_mode(false)
            .with_json_response(true)
            .with_max_request_body_bytes(limits::REQUEST);
        Self(StreamableHttpService::new(
            move || Ok(Handler(backend.clone())),
            Arc::default(),
            config,
        ))
    }

    pub(crate) async fn handle(
        &self,
        mut request: http::Request<Full<Bytes>>,
        place: Place,
    ) -> http::Response<BoxBody<Bytes, Infallible>> {
        request.extensions_mut().insert(place);
        self.0.handle(request).await
    }
}
