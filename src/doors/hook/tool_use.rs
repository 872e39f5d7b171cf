//! A harness's call of a tool, as the events before and after it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::own_call::OwnCall;
use super::payload::Parsed;
use crate::doors::mcp::{read_only_tools, tool_names};
use crate::ops::disk::in_home;
use crate::readers::sends::{ToolCall, file_of_patch_line};
use crate::rules::session::{Event, ToolPlace};

pub(crate) enum ToolUse {
    Own(OwnCall),
    Other(ToolCall, ToolPlace),
}

impl ToolUse {
    /// `folder_field` names the argument by which the shell tool takes a working directory of its own.
    pub(crate) fn shell(input: &Value, folder_field: &str, place: ToolPlace) -> Option<Self> {
        let command = input.get("command")?.as_str()?.to_owned();
        let env = BTreeMap::deserialize(&input["env"]).unwrap_or_default();
        let own_folder = input[folder_field]
            .as_str()
            .and_then(|folder| in_home(place.likely_file(Path::new(folder))?));
        Some(Self::Other(
            ToolCall::Shell { command, env },
            own_folder.map_or(place, ToolPlace::In),
        ))
    }

    /// A tool that takes a path, or a patch that names its files.
    pub(crate) fn write(input: &Value, place: ToolPlace) -> Option<Self> {
        let named = ["file_path", "filePath", "path"]
            .into_iter()
            .filter_map(|key| input[key].as_str());
        let patches = ["command", "patchText", "input"]
            .into_iter()
            .map(|key| &input[key])
            .chain([input]);
        let patched = patches
            .filter_map(Value::as_str)
            .flat_map(str::lines)
            .filter_map(|line| {
                let tagged = || {
                    Some(
                        line.strip_prefix('[')?
                            .strip_suffix(']')?
                            .rsplit_once('#')?
                            .0,
                    )
                };
                file_of_patch_line(line).or_else(tagged)
            });
        let paths: BTreeSet<_> = named
            .chain(patched)
            .filter(|path| !path.contains("://"))
            .map(PathBuf::from)
            .collect();
        (!paths.is_empty()).then(|| {
            Self::Other(
                ToolCall::Write {
                    paths: paths.into_iter().collect(),
                },
                place,
            )
        })
    }

    pub(crate) fn mcp(name: &str, input: Value, place: ToolPlace) -> Self {
        let is_ours = |tool: &&str| {
            name.strip_suffix(tool).is_some_and(|server| {
                server
                    .to_lowercase()
                    .trim_end_matches(['_', '-'])
                    .ends_with("voix")
            })
        };
        match (tool_names().find(is_ours), input) {
            (Some(tool), Value::Object(arguments)) => Self::Own(OwnCall { tool, arguments }),
            (_, input) => Self::Other(
                ToolCall::Mcp {
                    name: name.to_owned(),
                    input,
                },
                place,
            ),
        }
    }

    pub(crate) fn before(self) -> Parsed {
        match self {
            Self::Own(call) => Parsed {
                event: Event::Activity,
                own_call: Some(call),
            },
            Self::Other(call, place) => Event::Tool(call, place).into(),
        }
    }

    pub(crate) fn after(self) -> Option<Parsed> {
        match self {
            Self::Own(call) => {
                (!read_only_tools().contains(&call.tool)).then(|| Event::OwnToolDone.into())
            }
            Self::Other(call, place) => call
                .may_write_files()
                .then(|| Event::ToolDone(call, place).into()),
        }
    }
}
