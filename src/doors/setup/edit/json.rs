//! Edits JSON through its syntax tree, so that key order, layout and comments stay as they were.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstObjectProp, CstRootNode};
use serde_json::Value;

use super::plan::{Direction, Plan};
use super::{backup, disk};
use crate::doors::setup::fault::{Fault, Result};

/// Comments and trailing commas pass. Anything looser is a mistake for the user to look at.
const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// A settings file. Methods take the keys that lead from the top to a value.
pub(crate) struct Document {
    path: PathBuf,
    root: CstRootNode,
    top: CstObject,
    added: BTreeSet<String>,
    /// There is no record of what setup added.
    pub guessing: bool,
}

/// Runs a change on the file, and puts the result in the plan if anything differs.
pub(crate) fn edit(
    plan: &mut Plan,
    path: &Path,
    change: impl FnOnce(&mut Document) -> Result<()>,
) -> Result<()> {
    let mut document = Document::parse(path, &plan.settings(path)?)?;
    document.added = plan.receipt.settings.remove(path).unwrap_or_default();
    document.guessing = plan.guessing;
    let before = document.root.to_string();
    change(&mut document)?;
    let after = document.root.to_string();
    if !document.added.is_empty() {
        plan.receipt
            .settings
            .insert(path.to_owned(), document.added);
    }
    if after == before {
        return Ok(());
    }
    let after = match plan.direction {
        Direction::Add => after,
        Direction::Remove => original_layout(path, &after).unwrap_or(after),
    };
    plan.set_settings(path, &after)
}

/// Adding to a one-line object spreads it over several, and removing does not join them again.
/// A backup that differs only in such spacing gives the user their own bytes back.
fn original_layout(path: &Path, text: &str) -> Option<String> {
    let essence = |text: &str| {
        let document = Document::parse(path, text).ok()?;
        Some((
            without_spacing(&document.root.to_string()),
            document.value(),
        ))
    };
    let wanted = essence(text)?;
    let backups = backup::existing(path);
    let mut texts = backups
        .iter()
        .rev()
        .filter_map(|backup| disk::read_text(backup).ok());
    texts.find(|text| essence(text).as_ref() == Some(&wanted))
}

impl Document {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::parse(path, &disk::read_text(path)?)
    }

    fn parse(path: &Path, text: &str) -> Result<Self> {
        let root = CstRootNode::parse(text, &SYNTAX)
            .map_err(|error| Fault::content(path, format!("it is not valid JSON ({error})")))?;
        let top = root
            .object_value_or_create()
            .ok_or_else(|| Fault::content(path, "it does not hold a JSON object"))?;
        Ok(Self {
            path: path.to_owned(),
            root,
            top,
            added: BTreeSet::new(),
            guessing: false,
        })
    }

    pub(crate) fn value(&self) -> Value {
        value_of(&self.top.clone().into())
    }

    pub(crate) fn property(&self, keys: &[&str]) -> Result<Option<CstObjectProp>> {
        let Some((name, parents)) = keys.split_last() else {
            return Ok(None);
        };
        let Some(parent) = self.object(parents)? else {
            return Ok(None);
        };
        let mut found = parent.properties();
        found.retain(|property| property.decoded_name().as_deref() == Some(*name));
        if found.len() > 1 {
            return Err(self.misshapen(keys, "appears twice"));
        }
        Ok(found.pop())
    }

    pub(crate) fn object(&self, keys: &[&str]) -> Result<Option<CstObject>> {
        if keys.is_empty() {
            return Ok(Some(self.top.clone()));
        }
        self.property(keys)?
            .map(|property| self.object_in(&property, keys))
            .transpose()
    }

    pub(crate) fn array(&self, keys: &[&str]) -> Result<Option<CstArray>> {
        self.property(keys)?
            .map(|property| self.array_in(&property, keys))
            .transpose()
    }

    pub(crate) fn object_or_create(&mut self, keys: &[&str]) -> Result<CstObject> {
        if let Some(object) = self.object(keys)? {
            return Ok(object);
        }
        let property = self.create(keys, CstInputValue::Object(Vec::new()))?;
        self.object_in(&property, keys)
    }

    pub(crate) fn array_or_create(&mut self, keys: &[&str]) -> Result<CstArray> {
        if let Some(array) = self.array(keys)? {
            return Ok(array);
        }
        let property = self.create(keys, CstInputValue::Array(Vec::new()))?;
        self.array_in(&property, keys)
    }

    /// Removes the container and then its parents, as long as they are empty and setup made them.
    pub(crate) fn prune(&mut self, keys: &[&str]) -> Result<()> {
        for depth in (1..=keys.len()).rev() {
            let keys = &keys[..depth];
            let Some(property) = self.property(keys)? else {
                continue;
            };
            // Judged on the text, so that a container with only a comment in it stays.
            let text = property
                .value()
                .map(|value| without_spacing(&value.to_string()));
            if matches!(text.as_deref(), Some("{}" | "[]")) && (self.forget(keys) || self.guessing)
            {
                property.remove();
            }
        }
        Ok(())
    }

    /// Records that setup added something.
    pub(crate) fn remember(&mut self, keys: &[&str]) {
        self.added.insert(keys.join("/"));
    }

    /// Drops that record, and says whether there was one.
    pub(crate) fn forget(&mut self, keys: &[&str]) -> bool {
        self.added.remove(&keys.join("/"))
    }

    fn create(&mut self, keys: &[&str], value: CstInputValue) -> Result<CstObjectProp> {
        let (name, parents) = keys.split_last().expect("the top object always exists");
        let parent = self.object_or_create(parents)?;
        self.remember(keys);
        Ok(parent.append(name, value))
    }

    fn object_in(&self, property: &CstObjectProp, keys: &[&str]) -> Result<CstObject> {
        property
            .object_value()
            .ok_or_else(|| self.misshapen(keys, "is not an object"))
    }

    fn array_in(&self, property: &CstObjectProp, keys: &[&str]) -> Result<CstArray> {
        property
            .array_value()
            .ok_or_else(|| self.misshapen(keys, "is not a list"))
    }

    fn misshapen(&self, keys: &[&str], problem: &str) -> Fault {
        Fault::content(&self.path, format!("`{}` {problem}", keys.join(".")))
    }
}

/// Sets a property, and leaves its text untouched if it already has that value.
pub(crate) fn set(object: &CstObject, name: &str, value: &Value) {
    let Some(property) = object.get(name) else {
        object.append(name, input(value));
        return;
    };
    if property
        .value()
        .is_none_or(|current| value_of(&current) != *value)
    {
        property.set_value(input(value));
    }
}

pub(crate) fn value_of(node: &CstNode) -> Value {
    jsonc_parser::parse_to_serde_value(&node.to_string(), &SYNTAX).unwrap_or(Value::Null)
}

pub(crate) fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(entries) => {
            let entries = entries
                .iter()
                .map(|(key, value)| (key.clone(), input(value)));
            CstInputValue::Object(entries.collect())
        }
    }
}

fn without_spacing(text: &str) -> String {
    text.split_whitespace().collect()
}
