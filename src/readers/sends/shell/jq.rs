//! `jq -n --arg …`, as it is used to build the body of a request.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::interpreter::Interpreter;
use crate::model::limits;

/// A string, a variable, a bare key, or any other character of a filter.
static FILTER_PIECE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"(?s)"(?:\\.|[^"\\])*"|\$?\w+|\S"#).ok());

impl Interpreter<'_> {
    /// Nothing unless the filter is an object made of literals and variables.
    pub(crate) fn jq(&mut self, mut words: &[String], stdin: &str) -> Option<String> {
        let (mut variables, mut filter) = (Map::new(), None);
        while let [word, rest @ ..] = words {
            words = match (word.as_str(), rest) {
                ("--arg" | "--rawfile" | "--argjson", [name, given, rest @ ..]) => {
                    let value = match word.as_str() {
                        "--rawfile" => self.read_operand(given, stdin).into(),
                        "--argjson" => serde_json::from_str(given).unwrap_or_default(),
                        _ => given.as_str().into(),
                    };
                    variables.insert(name.clone(), value);
                    rest
                }
                (flag, _) if flag.starts_with('-') => rest,
                (operand, _) => filter.replace(operand).is_none().then_some(rest)?,
            };
        }
        let json = if filter?.trim() == "$ARGS.named" {
            Value::Object(variables).to_string()
        } else {
            as_json(filter?, &variables)?
        };
        Some(self.memory.copy(&json))
    }
}

fn as_json(filter: &str, variables: &Map<String, Value>) -> Option<String> {
    let pieces: Vec<&str> = FILTER_PIECE
        .as_ref()?
        .find_iter(filter)
        .map(|piece| piece.as_str())
        .collect();
    let mut json = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        match piece.strip_prefix('$') {
            // `{$body}` stands for `{body: $body}`.
            Some(name) if !json.ends_with([':', '[']) => {
                json += &format!("\"{name}\":{}", variables.get(name)?)
            }
            Some(name) => json += &variables.get(name)?.to_string(),
            None if pieces.get(index + 1) == Some(&":") && !piece.starts_with('"') => {
                json += &format!("\"{piece}\"")
            }
            None => json += piece,
        }
        if json.len() > limits::REQUEST {
            return None;
        }
    }
    serde_json::from_str::<Value>(&json).is_ok().then_some(json)
}
