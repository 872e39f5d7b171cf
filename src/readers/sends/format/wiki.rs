//! The wiki markup of Jira and Confluence.

use regex::Captures;
use std::sync::LazyLock;

use regex::Regex;

use super::markdown::{fenced, marked, quoted};

static MARKUP: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let blocks = r"(?s:\{(?:code|noformat)(?::[^}\n]*)?\}(?<code>.*?)\{(?:code|noformat)\}|\{quote\}(?<quote>.*?)\{quote\})";
    Regex::new(&format!(
        r"(?m){blocks}|\{{\{{(?<span>[^\n]+?)\}}\}}|^[ \t]*(?:bq|h(?<level>[1-6]))\. "
    ))
    .ok()
});

pub(crate) fn wiki_text(text: &str) -> String {
    let respell = |found: &Captures| {
        let group = |name| found.name(name).map(|group| group.as_str());
        (group("code").map(|code| format!("\n{}\n", fenced(code.trim()))))
            .or_else(|| group("quote").map(|quote| format!("\n{}\n\n", quoted(quote.trim()))))
            .or_else(|| group("span").map(|code| marked(code, "`")))
            .unwrap_or_else(|| if group("level").is_some() { "# " } else { "> " }.to_owned())
    };
    MARKUP.as_ref().map_or_else(
        || text.to_owned(),
        |markup| markup.replace_all(text, respell).into_owned(),
    )
}
