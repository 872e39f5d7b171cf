//! Writes the Markdown that other formats are turned into.

/// `text` between two marks, with its outer spaces left outside, where Markdown wants them.
pub(super) fn marked(text: &str, mark: &str) -> String {
    let core = text.trim();
    if core.is_empty() {
        return text.to_owned();
    }
    let before = &text[..text.len() - text.trim_start().len()];
    let after = &text[text.trim_end().len()..];
    format!("{before}{mark}{core}{mark}{after}")
}

pub(super) fn quoted(text: &str) -> String {
    format!("> {}", text.replace('\n', "\n> "))
}

pub(super) fn fenced(code: &str) -> String {
    format!("```\n{code}\n```")
}
