//! The values that a GraphQL request gives to one argument, as literals or through variables.

use serde_json::Value;

use crate::readers::sends::json_path;

pub(crate) fn graphql_values(request: &Value, argument: &'static str) -> Vec<String> {
    let query = request
        .as_str()
        .or(request["query"].as_str())
        .unwrap_or_default();
    let variables =
        json_path::decoded(&request["variables"]).unwrap_or_else(|| request["variables"].clone());
    let variable = |named: &str| {
        let name = named
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()?;
        variables.get(name).or(request.get(name))
    };
    let given_to = |key: &'static str| {
        let after_key = query.match_indices(key).filter(move |(at, _)| {
            !query[..*at].ends_with(|c: char| c.is_alphanumeric() || c == '$')
        });
        after_key.filter_map(|(at, key)| {
            Some(
                query[at + key.len()..]
                    .trim_start()
                    .strip_prefix(':')?
                    .trim_start(),
            )
        })
    };
    let text_of = |given: &str| {
        if let Some(block) = given.strip_prefix("\"\"\"") {
            return block
                .split_once("\"\"\"")
                .map(|(text, _)| text.trim().to_owned());
        }
        match given.strip_prefix('$') {
            Some(name) => variable(name)?.as_str().map(str::to_owned),
            // GraphQL escapes a one-line string as JSON does.
            None => serde_json::Deserializer::from_str(given)
                .into_iter::<String>()
                .next()?
                .ok(),
        }
    };
    let in_input = |given: &str| {
        let input = variable(given.strip_prefix('$')?)?;
        // `gh api -f input[body]=…` is read as a list of members.
        let members = input
            .as_array()
            .map_or(std::slice::from_ref(input), Vec::as_slice);
        members
            .iter()
            .find_map(|member| member[argument].as_str())
            .map(str::to_owned)
    };
    given_to(argument)
        .filter_map(text_of)
        .chain(given_to("input").filter_map(in_input))
        .collect()
}
