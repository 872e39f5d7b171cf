//! The table of senders as a whole: loading it, laying a user's entries over it, and rejecting entries that
//! could never work. Each kind of entry is defined beside the code that interprets it.

use serde::Deserialize;

use super::command_entry::{Command, Program};
use super::tool_entry::{Batch, Route, ServerEntry, Tool, Wrapper};
use crate::text::{TomlFault, parse_toml};

/// What is wrong with a table of senders, and where.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub(crate) struct TableError {
    place: String,
    problem: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Table {
    #[serde(rename = "tool")]
    pub tools: Vec<Tool>,
    #[serde(rename = "server")]
    pub servers: Vec<ServerEntry>,
    #[serde(rename = "wrapper")]
    pub wrappers: Vec<Wrapper>,
    #[serde(rename = "batch")]
    pub batches: Vec<Batch>,
    #[serde(rename = "route")]
    pub routes: Vec<Route>,
    #[serde(rename = "program")]
    pub programs: Vec<Program>,
    #[serde(rename = "command")]
    pub commands: Vec<Command>,
}

impl Table {
    pub(crate) fn parse(source: &str) -> Result<Self, TableError> {
        parse_toml(source).map_err(|TomlFault { line, problem }| TableError {
            place: format!("line {line}"),
            problem,
        })
    }

    pub(crate) fn followed_by(mut self, later: Self) -> Self {
        self.tools.extend(later.tools);
        self.servers.extend(later.servers);
        self.wrappers.extend(later.wrappers);
        self.batches.extend(later.batches);
        self.routes.extend(later.routes);
        self.programs.extend(later.programs);
        self.commands.extend(later.commands);
        self
    }

    pub(crate) fn validated(self) -> Result<Self, TableError> {
        check("tool", &self.tools, Tool::problem)?;
        check("batch", &self.batches, |batch| self.api_problem(&batch.api))?;
        check("route", &self.routes, |route| {
            let known = self
                .tools
                .iter()
                .any(|tool| tool.names.contains(&route.tool));
            (!known).then_some("`tool` names no [[tool]] entry")
        })?;
        check("command", &self.commands, |command| {
            command.problem().or_else(|| {
                let request = command.request.as_ref()?;
                let mut apis = request.api.iter().chain(request.apis.keys()).peekable();
                if apis.peek().is_none() {
                    Some("a `request` needs an `api`")
                } else {
                    apis.find_map(|api| self.api_problem(api))
                }
            })
        })?;
        Ok(self)
    }

    fn api_problem(&self, api: &str) -> Option<&'static str> {
        let known = self.routes.iter().any(|route| route.api == api);
        (!known).then_some("no [[route]] entry has this `api`")
    }
}

/// A user's entries come first, so the number in an error is the entry's rank in their own file.
fn check<T>(
    kind: &str,
    entries: &[T],
    problem_of: impl Fn(&T) -> Option<&'static str>,
) -> Result<(), TableError> {
    for (index, entry) in entries.iter().enumerate() {
        if let Some(problem) = problem_of(entry) {
            let place = format!("[[{kind}]] number {}", index + 1);
            return Err(TableError {
                place,
                problem: problem.to_owned(),
            });
        }
    }
    Ok(())
}
