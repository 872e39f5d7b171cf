//! Every tool, once: its operation, what it may do to the store, and whether it answers in prose.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::coerce::coerce;
use super::described::Described;
use super::tool::{Effect, Tool, prose_tool, tool};
use crate::model::{CommandRefusal, Error, Result};
use crate::ops::{self, Caller, Context, Service};
use crate::rules::session::SessionKey;
use crate::text::shorten;

pub(super) static TOOLS: &[Tool] = {
    use Effect::*;
    use ops::*;
    &[
        prose_tool::<resolve::GetResolvedVoice>(Reads),
        prose_tool::<remember::RememberVoice>(Writes),
        prose_tool::<check::CheckDraft>(Reads),
        tool::<learn::LearnFromEdit>(Writes),
        // It only marks its question as handed over, and must not cost the user a permission prompt.
        tool::<asks::GetAsk>(Reads),
        tool::<asks::ResolveAsk>(Writes),
        tool::<atoms::AddAtom>(Writes),
        tool::<atoms::UpdateAtom>(Revises),
        tool::<atoms::DeleteAtom>(Destroys),
        tool::<atoms::BindAtom>(Writes),
        tool::<atoms::UnbindAtom>(Revises),
        tool::<groups::AddGroup>(Writes),
        tool::<groups::ListGroups>(Reads),
        tool::<groups::GetGroup>(Reads),
        tool::<groups::UpdateGroup>(Revises),
        tool::<groups::DeleteGroup>(Destroys),
        tool::<registers::AddRegister>(Writes),
        tool::<registers::ListRegisters>(Reads),
        tool::<registers::GetRegister>(Reads),
        tool::<registers::UpdateRegister>(Revises),
        tool::<registers::DeleteRegister>(Destroys),
        tool::<lint::ListSuggestions>(Reads),
        prose_tool::<contacts::GetPersona>(Reads),
        tool::<contacts::ListSubjects>(Reads),
        tool::<contacts::AddSubject>(Writes),
        tool::<contacts::UpdateSubject>(Revises),
        tool::<contacts::DeleteSubject>(Destroys),
        tool::<contacts::UpdateSummary>(Writes),
        tool::<facts::AddFact>(Writes),
        tool::<facts::UpdateFact>(Revises),
        tool::<facts::DeleteFact>(Destroys),
        tool::<facts::ResolveFact>(Revises),
        tool::<conflicts::ListConflicts>(Reads),
        tool::<conflicts::ResolveConflict>(Destroys),
    ]
};

/// Each tool's description and flat schema, in the order of [`TOOLS`].
pub(super) static DESCRIBED: LazyLock<Vec<Described>> = LazyLock::new(|| {
    TOOLS
        .iter()
        .map(|tool| Described::new(tool, (tool.describe)()))
        .collect()
});

pub(crate) fn tool_names() -> impl Iterator<Item = &'static str> {
    TOOLS.iter().map(|tool| tool.name)
}

/// Whether a tool answers in prose unless it is asked for JSON.
pub(crate) fn has_prose(name: &str) -> bool {
    TOOLS.iter().any(|tool| tool.name == name && tool.has_prose)
}

/// The writes that `setup` allows where the user is shown each one. All can be undone.
pub(crate) const EVERYDAY_WRITES: [&str; 6] = [
    "remember_voice",
    "learn_from_edit",
    "resolve_voice_ask",
    "fact_add",
    "add_persona_subject",
    "update_persona_summary",
];

pub(crate) fn deletes(name: &str) -> bool {
    TOOLS
        .iter()
        .any(|tool| tool.name == name && tool.effect == Effect::Destroys)
}

pub(crate) fn read_only_tools() -> Vec<&'static str> {
    TOOLS
        .iter()
        .filter(|tool| tool.effect == Effect::Reads)
        .map(|tool| tool.name)
        .collect()
}

/// Runs a tool and returns the text of its result. A `session` argument beats the caller's.
pub(crate) async fn call(
    service: &Service,
    mut caller: Caller,
    name: &str,
    arguments: Map<String, Value>,
) -> Result<String> {
    caller.session = arguments
        .get("session")
        .and_then(Value::as_str)
        .and_then(SessionKey::parse)
        .or(caller.session);
    call_in(service.enter(caller).await?, name, arguments).await
}

pub(crate) async fn call_in(
    context: Context,
    name: &str,
    arguments: Map<String, Value>,
) -> Result<String> {
    let Some((tool, described)) = TOOLS
        .iter()
        .zip(DESCRIBED.iter())
        .find(|(tool, _)| tool.name == name)
    else {
        return Err(Error::refused(
            "name",
            CommandRefusal::UnknownTool {
                name: shorten(name, 80),
            },
        ));
    };
    let mut arguments = coerce(&described.schema, arguments)?;
    arguments.remove("session");
    let wants_prose = arguments
        .remove("format")
        .is_none_or(|format| format != "json");
    (tool.run)(context, Value::Object(arguments), wants_prose).await
}
