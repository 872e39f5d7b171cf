//! Claude Code's permission rules. Without them it asks the user before every fetch of the voice.

use std::path::PathBuf;

use jsonc_parser::cst::{CstArray, CstInputValue, CstNode};

use super::part::Part;
use crate::doors::setup::edit::json;
use crate::doors::setup::edit::plan::Plan;
use crate::doors::setup::fault::Result;

const LIST: [&str; 2] = ["permissions", "allow"];

pub(crate) struct AllowedTools {
    pub file: PathBuf,
    pub rules: Vec<String>,
}

impl Part for AllowedTools {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        json::edit(plan, &self.file, |document| {
            let list = document.array_or_create(&LIST)?;
            if list.elements().is_empty() {
                list.ensure_multiline();
            }
            for rule in &self.rules {
                if find(&list, rule).is_none() {
                    list.append(CstInputValue::String(rule.clone()));
                    document.remember(&keys(rule));
                }
            }
            Ok(())
        })
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        json::edit(plan, &self.file, |document| {
            let Some(list) = document.array(&LIST)? else {
                return Ok(());
            };
            // With no receipt, the full set is setup's work and a few rules are the user's.
            let is_full_set =
                document.guessing && self.rules.iter().all(|rule| find(&list, rule).is_some());
            let mut removed = false;
            for rule in &self.rules {
                if (document.forget(&keys(rule)) || is_full_set)
                    && let Some(item) = find(&list, rule)
                {
                    item.remove();
                    removed = true;
                }
            }
            if removed {
                document.prune(&LIST)
            } else {
                Ok(())
            }
        })
    }
}

fn keys(rule: &str) -> [&str; 3] {
    [LIST[0], LIST[1], rule]
}

fn find(list: &CstArray, rule: &str) -> Option<CstNode> {
    list.elements()
        .into_iter()
        .find(|item| json::value_of(item).as_str() == Some(rule))
}
