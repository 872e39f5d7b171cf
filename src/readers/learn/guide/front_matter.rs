//! What a rules file says about itself: its topic, the files that it is for, and the files that it takes in.

use crate::text::{Document, Markup, one_line};

#[derive(Debug, Default, PartialEq)]
pub(super) struct FrontMatter {
    pub description: Option<String>,
    /// Empty when it applies everywhere.
    pub paths: Vec<String>,
}

/// Cursor writes `globs`, Copilot `applyTo` and Claude Code `paths`, as a text or as a list.
pub(super) fn read(source: &str) -> FrontMatter {
    let head = source
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---"))
        .map_or("", |(head, _)| head);
    let value = |key: &str| {
        let mut lines = head
            .lines()
            .skip_while(|line| line.split_once(':').is_none_or(|(name, _)| name != key));
        let first = lines
            .next()?
            .split_once(':')?
            .1
            .trim()
            .trim_matches(['>', '|'])
            .trim_start_matches('-');
        Some(
            [first]
                .into_iter()
                .chain(lines.take_while(|line| line.starts_with([' ', '-'])))
                .collect::<Vec<_>>(),
        )
    };
    let listed = ["globs", "applyTo", "paths"]
        .into_iter()
        .filter_map(value)
        .flatten();
    let mut paths: Vec<String> = listed.flat_map(split_globs).map(str::to_owned).collect();
    let is_always = value("alwaysApply").is_some_and(|lines| lines[0] == "true");
    if is_always
        || paths
            .iter()
            .any(|glob| matches!(glob.as_str(), "*" | "**" | "**/*"))
    {
        paths.clear();
    }
    FrontMatter {
        description: value("description").map(|lines| one_line(&lines.join(" ")).replace('"', "")),
        paths,
    }
}

/// At commas, except those inside `{md,mdx}`.
fn split_globs(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let pieces = list.split(move |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    let globs = pieces.map(|glob| {
        glob.trim()
            .trim_start_matches("- ")
            .trim_matches([' ', '"', '\'', '[', ']'])
            .trim_start_matches("./")
    });
    globs.filter(|glob| !glob.is_empty() && fast_glob::validate(glob).is_ok())
}

/// The files that a guide takes in with `@path`, outside its code.
pub(crate) fn included_files(source: &str) -> Vec<&str> {
    let document = Document::marked_up(source, Markup::Markdown);
    let starts = document
        .prose()
        .match_indices('@')
        .filter(|(at, _)| *at == 0 || source[..*at].ends_with(char::is_whitespace));
    let names = starts.filter_map(|(at, _)| source[at + 1..].split_whitespace().next());
    let is_guide = |name: &&str| {
        [".md", ".mdc", ".txt"]
            .iter()
            .any(|ending| name.to_lowercase().ends_with(ending))
    };
    names
        .map(|name| name.trim_end_matches(['.', ',', ')']))
        .filter(is_guide)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_own_scope_is_read_in_each_form() {
        for (head, paths) in [
            ("globs: docs/**,*.{md,mdx}", &["docs/**", "*.{md,mdx}"][..]),
            ("applyTo: \"**/*.md\"", &["**/*.md"]),
            ("paths:\n  - \"a/**\"\n  - b/**\nname: x", &["a/**", "b/**"]),
            ("globs: [\"a/**\"]\nalwaysApply: true", &[]),
            ("applyTo: '**'", &[]),
        ] {
            assert_eq!(read(&format!("---\n{head}\n---\n")).paths, paths, "{head}");
        }
    }

    #[test]
    fn included_files_are_found_outside_code() {
        assert_eq!(
            included_files("@AGENTS.md\n\nSee @docs/style.md. Ask @sam, or `@no.md`."),
            ["AGENTS.md", "docs/style.md"]
        );
    }
}
