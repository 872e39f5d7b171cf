//! Every tool, once: its operation, what it may do to the store, and whether it answers in prose.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::coerce::coerce;
use super::described::Described;
use super::tool::{Effect, Tool, prose_tool, tool};
use crate::model::{CommandRefusal, Error, Result};
use crate::ops::{self, Caller, Service};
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
        tool::<atoms::UpdateAtom>(Writes),
        tool::<atoms::DeleteAtom>(Destroys),
        tool::<atoms::BindAtom>(Writes),
        tool::<atoms::UnbindAtom>(Writes),
        tool::<groups::AddGroup>(Writes),
        tool::<groups::ListGroups>(Reads),
        tool::<groups::GetGroup>(Reads),
        tool::<groups::UpdateGroup>(Writes),
        tool::<groups::DeleteGroup>(Destroys),
        tool::<registers::AddRegister>(Writes),
        tool::<registers::ListRegisters>(Reads),
        tool::<registers::GetRegister>(Reads),
        tool::<registers::UpdateRegister>(Writes),
        tool::<registers::DeleteRegister>(Destroys),
        tool::<lint::ListSuggestions>(Reads),
        prose_tool::<contacts::GetPersona>(Reads),
        tool::<contacts::ListSubjects>(Reads),
        tool::<contacts::AddSubject>(Writes),
        tool::<contacts::UpdateSubject>(Writes),
        tool::<contacts::DeleteSubject>(Destroys),
        tool::<contacts::UpdateSummary>(Writes),
        tool::<facts::AddFact>(Writes),
        tool::<facts::UpdateFact>(Writes),
        tool::<facts::DeleteFact>(Destroys),
        tool::<facts::ResolveFact>(Writes),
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
    let mut take = |key: &str| {
        arguments
            .remove(key)
            .and_then(|value| value.as_str().map(str::to_owned))
    };
    caller.session = take("session")
        .as_deref()
        .and_then(SessionKey::parse)
        .or(caller.session);
    let wants_prose = take("format").is_none_or(|format| format != "json");
    (tool.run)(
        service.enter(caller).await?,
        Value::Object(arguments),
        wants_prose,
    )
    .await
}
