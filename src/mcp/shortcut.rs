//! Answers a tool call without waking rmcp, whose tasks and channels cost as much as the call itself.
//!
//! No rule of the protocol is repeated here. rmcp takes the first call; the next ones made on the same terms get a
//! result of the shape that it gave. Any other line goes to rmcp, and so does the call after it.

use rmcp::RoleServer;
use rmcp::model::{CallToolResult, JsonRpcMessage, JsonRpcResponse, JsonRpcVersion2_0, RequestId, ServerResult};
use rmcp::service::TxJsonRpcMessage;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::handler::tool_result;
use crate::daemon::Client;
use crate::session::SessionKey;

#[derive(Default)]
pub(super) struct Shortcut {
    /// Those of the last line that went to rmcp, if it was a tool call.
    terms: Option<Terms>,
    /// rmcp's result for that call, without its content.
    shape: Option<CallToolResult>,
}

/// The protocol version and capabilities as written, where the protocol has each request state them.
type Terms = [Option<Box<str>>; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToolCall<'a> {
    jsonrpc: &'a str,
    id: RequestId,
    method: &'a str,
    #[serde(borrow)]
    params: Params<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Params<'a> {
    name: &'a str,
    arguments: &'a RawValue,
    #[serde(borrow, default, rename = "_meta")]
    meta: Meta<'a>,
}

#[derive(Default, Deserialize)]
struct Meta<'a> {
    #[serde(borrow, rename = "io.modelcontextprotocol/protocolVersion")]
    version: Option<&'a RawValue>,
    #[serde(borrow, rename = "io.modelcontextprotocol/clientCapabilities")]
    capabilities: Option<&'a RawValue>,
    #[serde(rename = "sessionId")]
    session: Option<&'a str>,
}

impl<'a> ToolCall<'a> {
    fn parse(line: &'a [u8]) -> Option<Self> {
        serde_json::from_slice::<Self>(line).ok().filter(|Self { jsonrpc, method, params, .. }| {
            (*jsonrpc, *method) == ("2.0", "tools/call")
                && params.arguments.get().starts_with('{')
                && super::tool_names().any(|name| name == params.name)
        })
    }

    fn terms(&self) -> Terms {
        [self.params.meta.version, self.params.meta.capabilities].map(|term| term.map(|json| json.get().into()))
    }
}

impl Shortcut {
    /// Nothing if the line is for rmcp, and then nothing was done.
    pub fn answer(&mut self, line: &[u8], client: &mut Client) -> Option<JsonRpcResponse<CallToolResult>> {
        let call = ToolCall::parse(line);
        let terms = call.as_ref().map(ToolCall::terms);
        let (Some(ToolCall { id, params, .. }), Some(shape), true) = (call, &self.shape, terms == self.terms) else {
            *self = Self { terms, shape: None };
            return None;
        };
        client.caller.session = params.meta.session.and_then(SessionKey::parse);
        let outcome = tool_result(client.tool(params.name, params.arguments));
        let mut result = shape.clone();
        (result.content, result.is_error) = (outcome.content, outcome.is_error);
        Some(JsonRpcResponse { jsonrpc: JsonRpcVersion2_0, id, result })
    }

    /// To be shown each message that rmcp sends.
    pub fn learn_from(&mut self, message: TxJsonRpcMessage<RoleServer>) {
        if let JsonRpcMessage::Response(JsonRpcResponse { result: ServerResult::CallToolResult(mut shape), .. }) =
            message
        {
            shape.content = Vec::new();
            self.shape = Some(shape);
        }
    }
}
