//! Every tool, once: its operation, what it may do to the store, and whether it answers in prose.

use std::sync::LazyLock;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::coerce::coerce;
use super::prose::Prose;
use super::schema::Described;
use crate::error::{Error, Result};
use crate::ops::{self, Caller, Context, Operation, Service};
use crate::session::SessionKey;
use crate::text::shorten;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Reads,
    /// Changes the store in a way that keeps what was there, or its history.
    Writes,
    Destroys,
}

pub(super) struct Tool {
    pub name: &'static str,
    pub effect: Effect,
    pub has_prose: bool,
    describe: fn() -> schemars::Schema,
    /// Takes coerced arguments, and whether prose is wanted.
    run: fn(Context, Value, bool) -> LocalBoxFuture<'static, Result<String>>,
}

async fn run<O: Operation + DeserializeOwned>(context: Context, arguments: Value) -> Result<O::Output> {
    let operation = serde_path_to_error::deserialize::<_, O>(arguments);
    context.run(operation.map_err(|error| Error::refused(&error.path().to_string(), error.inner().to_string()))?).await
}

fn json(output: &impl Serialize) -> Result<String> {
    serde_json::to_string(output).map_err(Error::fault)
}

const fn tool<O: Operation<Output: Serialize> + DeserializeOwned + JsonSchema + 'static>(effect: Effect) -> Tool {
    Tool {
        name: O::NAME,
        effect,
        has_prose: false,
        describe: super::schema::generate::<O>,
        run: |context, arguments, _| run::<O>(context, arguments).map(|output| json(&output?)).boxed_local(),
    }
}

const fn prose_tool<O: Operation<Output: Serialize + Prose> + DeserializeOwned + JsonSchema + 'static>() -> Tool {
    Tool {
        has_prose: true,
        run: |context, arguments, wants_prose| {
            run::<O>(context, arguments)
                .map(move |output| if wants_prose { Ok(output?.prose()) } else { json(&output?) })
                .boxed_local()
        },
        ..tool::<O>(Effect::Reads)
    }
}

pub(super) static TOOLS: &[Tool] = {
    use Effect::*;
    use ops::*;
    &[
        prose_tool::<resolve::GetResolvedVoice>(),
        tool::<remember::RememberVoice>(Writes),
        prose_tool::<check::CheckDraft>(),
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
        prose_tool::<contacts::GetPersona>(),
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
pub(super) static DESCRIBED: LazyLock<Vec<Described>> =
    LazyLock::new(|| TOOLS.iter().map(|tool| Described::new(tool, (tool.describe)())).collect());

pub fn tool_names() -> impl Iterator<Item = &'static str> {
    TOOLS.iter().map(|tool| tool.name)
}

/// Whether a tool answers in prose unless it is asked for JSON.
pub fn has_prose(name: &str) -> bool {
    TOOLS.iter().any(|tool| tool.name == name && tool.has_prose)
}

pub fn read_only_tools() -> Vec<&'static str> {
    TOOLS.iter().filter(|tool| tool.effect == Effect::Reads).map(|tool| tool.name).collect()
}

/// Runs a tool and returns the text of its result. A `session` argument beats the caller's.
pub async fn call(service: &Service, mut caller: Caller, name: &str, arguments: Map<String, Value>) -> Result<String> {
    let Some((tool, described)) = TOOLS.iter().zip(DESCRIBED.iter()).find(|(tool, _)| tool.name == name) else {
        return Err(Error::refused("name", format!("no tool is called \"{}\"; see tools/list", shorten(name, 80))));
    };
    let mut arguments = coerce(&described.schema, arguments)?;
    let mut take = |key: &str| arguments.remove(key).and_then(|value| value.as_str().map(str::to_owned));
    caller.session = take("session").as_deref().and_then(SessionKey::parse).or(caller.session);
    let wants_prose = take("format").is_none_or(|format| format != "json");
    (tool.run)(service.enter(caller).await?, Value::Object(arguments), wants_prose).await
}
