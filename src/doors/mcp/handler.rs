//! What an MCP client sees, over either transport. It keeps no state: newer protocols rebuild it for each request.

use std::sync::Arc;

use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock,
    GetPromptRequestParams, GetPromptResponse, GetPromptResult, Implementation, ListPromptsResult,
    ListToolsResult, MetaObject, PaginatedRequestParams, Prompt, PromptMessage, Role,
    ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::{Map, Value};

use super::catalogue::{DESCRIBED, TOOLS, tool_names};
use super::described::LOADED_UP_FRONT;
use super::tool::Effect;
use crate::model::Result;
use crate::rules::session::SessionKey;

const INSTRUCTIONS: &str = include_str!("../../../data/instructions.md");
/// For clients that run no hooks and may ignore instructions, where the user picks it from a menu.
const PROMPT: &str = "my-voice";
const PROMPT_DESCRIPTION: &str =
    "Write the way I do in this conversation, and remember my corrections";
/// The lists change only with the binary.
const LIST_LIFETIME_MS: u64 = 600_000;

pub(super) struct Call {
    pub tool: String,
    pub arguments: Map<String, Value>,
    /// Codex names its session on each call, and cannot be stamped.
    pub session: Option<SessionKey>,
}

/// Gets a call to the operations.
pub(super) trait Backend: Send + Sync + 'static {
    fn call(
        &self,
        call: Call,
        request: &RequestContext<RoleServer>,
    ) -> impl Future<Output = Result<String>> + Send;
}

pub(super) struct Handler<B>(pub B);

/// A protocol error may never reach the model, so a fault is a result too.
pub(super) fn tool_result(outcome: Result<String>) -> CallToolResult {
    match outcome {
        Ok(text) => CallToolResult::success(vec![ContentBlock::text(text)]),
        Err(error) => CallToolResult::error(vec![ContentBlock::text(error.to_string())]),
    }
}

fn listed_tools() -> Vec<Tool> {
    let listed = TOOLS.iter().zip(DESCRIBED.iter()).map(|(tool, described)| {
        let hints = ToolAnnotations::new()
            .read_only(tool.effect == Effect::Reads)
            .destructive(matches!(tool.effect, Effect::Revises | Effect::Destroys))
            .open_world(false);
        let listed = Tool::new(
            tool.name,
            described.description.as_str(),
            Arc::new(described.schema.clone()),
        )
        .with_annotations(hints);
        match LOADED_UP_FRONT.contains(&tool.name) {
            true => listed.with_meta(MetaObject(Map::from_iter([(
                "anthropic/alwaysLoad".to_owned(),
                true.into(),
            )]))),
            false => listed,
        }
    });
    listed.collect()
}

impl<B: Backend> ServerHandler for Handler<B> {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(
            ServerCapabilities::builder()
                .enable_tools()
                .enable_prompts()
                .build(),
        )
        .with_server_info(Implementation::new("voix", env!("CARGO_PKG_VERSION")))
        .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = ListToolsResult::with_all_items(listed_tools());
        Ok(ListToolsResult {
            ttl_ms: Some(LIST_LIFETIME_MS),
            cache_scope: Some(CacheScope::Public),
            ..tools
        })
    }

    async fn call_tool(
        &self,
        params: CallToolRequestParams,
        request: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if tool_names().all(|name| name != params.name) {
            return Err(ErrorData::invalid_params(
                "no such tool; see tools/list",
                None,
            ));
        }
        let meta = |key| request.meta.0.0.get(key).and_then(Value::as_str);
        // In a subagent, Codex's session is the root thread, and its thread is the caller.
        let subagent = meta("threadId").filter(|thread| Some(*thread) != meta("sessionId"));
        let session = meta("sessionId")
            .and_then(SessionKey::parse)
            .map(|root| subagent.map_or(root.clone(), |id| root.subagent(id)));
        let call = Call {
            tool: params.name.into_owned(),
            arguments: params.arguments.unwrap_or_default(),
            session,
        };
        Ok(tool_result(self.0.call(call, &request).await).into())
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListPromptsResult, ErrorData> {
        let prompts = ListPromptsResult::with_all_items(vec![Prompt::new(
            PROMPT,
            Some(PROMPT_DESCRIPTION),
            None,
        )]);
        Ok(ListPromptsResult {
            ttl_ms: Some(LIST_LIFETIME_MS),
            cache_scope: Some(CacheScope::Public),
            ..prompts
        })
    }

    async fn get_prompt(
        &self,
        params: GetPromptRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<GetPromptResponse, ErrorData> {
        if params.name != PROMPT {
            return Err(ErrorData::invalid_params(
                format!("the only prompt is {PROMPT}"),
                None,
            ));
        }
        let text = format!(
            "Use the voix tools throughout this conversation. No [voix] notes will arrive here.\n\n{INSTRUCTIONS}"
        );
        Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text)]).into())
    }
}
