//! One MCP tool: an operation with its hints and its form of answer.

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::prose::Prose;
use crate::model::{CommandRefusal, Error, Result};
use crate::ops::{Context, Operation};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Reads,
    /// Changes the store in a way that keeps what was there, or its history.
    Writes,
    /// Changes what was there.
    Revises,
    Destroys,
}

pub(super) struct Tool {
    pub name: &'static str,
    pub effect: Effect,
    pub has_prose: bool,
    pub describe: fn() -> schemars::Schema,
    /// Takes coerced arguments, and whether prose is wanted.
    pub run: fn(Context, Value, bool) -> LocalBoxFuture<'static, Result<String>>,
}

pub(super) async fn run<O: Operation + DeserializeOwned>(
    context: Context,
    arguments: Value,
) -> Result<O::Output> {
    let operation = serde_path_to_error::deserialize::<_, O>(arguments);
    context
        .run(operation.map_err(|error| {
            Error::refused(
                &error.path().to_string(),
                CommandRefusal::Unreadable {
                    detail: error.inner().to_string(),
                },
            )
        })?)
        .await
}

pub(super) fn json(output: &impl Serialize) -> Result<String> {
    serde_json::to_string(output).map_err(Error::fault)
}

pub(super) const fn tool<
    O: Operation<Output: Serialize> + DeserializeOwned + JsonSchema + 'static,
>(
    effect: Effect,
) -> Tool {
    Tool {
        name: O::NAME,
        effect,
        has_prose: false,
        describe: super::schema::generate::<O>,
        run: |context, arguments, _| {
            run::<O>(context, arguments)
                .map(|output| json(&output?))
                .boxed_local()
        },
    }
}

pub(super) const fn prose_tool<
    O: Operation<Output: Serialize + Prose> + DeserializeOwned + JsonSchema + 'static,
>(
    effect: Effect,
) -> Tool {
    Tool {
        has_prose: true,
        run: |context, arguments, wants_prose| {
            run::<O>(context, arguments)
                .map(move |output| {
                    if wants_prose {
                        Ok(output?.prose())
                    } else {
                        json(&output?)
                    }
                })
                .boxed_local()
        },
        ..tool::<O>(effect)
    }
}
