//! The subject of a text is its first line, less a `Subject:` label.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::text::Document;

const LABELS: [&str; 4] = ["subject", "objet", "betreff", "asunto"];

fn first_line(document: &Document) -> Range<usize> {
    let content = document.text.trim_start();
    let start = document.text.len() - content.len();
    start..start + content.lines().next().unwrap_or_default().trim_end().len()
}

fn after_label(line: &str) -> Option<&str> {
    let (label, subject) = line.split_once(':')?;
    LABELS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(label.trim()))
        .then(|| subject.trim_start())
}

pub(crate) fn span(document: &Document) -> Range<usize> {
    let line = first_line(document);
    after_label(&document.text[line.clone()])
        .map_or(line.clone(), |subject| line.end - subject.len()..line.end)
}

/// What may stand before a subject's first word: `type(scope):`, `[area]`, a ticket, an emoji.
static PREFIXES: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let area = r"[A-Za-z0-9_./,*+@-]+(?: [A-Za-z]+){0,2}(?:\([^)]*\))?!? ?: ";
    Regex::new(&format!(r#"^(?: *(?:\[[^\]]*\]|\([^)]*\)|:[a-z_]+:|[A-Z][A-Z0-9]+-[0-9]+:?|#[0-9]+:?|{area}|[\x{{2000}}-\x{{1FFFF}}]+|- ))* *"#)).ok()
});

/// The subject without its prefixes.
pub(crate) fn summary(document: &Document) -> Range<usize> {
    let span = span(document);
    let prefixes = PREFIXES
        .as_ref()
        .and_then(|prefixes| prefixes.find(&document.text[span.clone()]));
    span.start + prefixes.map_or(0, |found| found.end())..span.end
}

/// The spans of the type and the scope in `type(scope)!: summary`, whatever the type is.
pub(crate) fn type_and_scope(document: &Document) -> Option<(Range<usize>, Option<Range<usize>>)> {
    let span = span(document);
    let (prefix, summary) = document.text[span.clone()].split_once(": ")?;
    let bare = prefix.strip_suffix('!').unwrap_or(prefix);
    let (kind, scope) = match bare.split_once('(') {
        Some((kind, scope)) => (
            kind,
            Some(scope.strip_suffix(')').filter(|scope| !scope.is_empty())?),
        ),
        None => (bare, None),
    };
    let is_word = !kind.is_empty() && kind.chars().all(|c| c.is_alphanumeric() || c == '-');
    let end = span.start + kind.len();
    (is_word && !summary.trim().is_empty()).then(|| {
        (
            span.start..end,
            scope.map(|scope| end + 1..end + 1 + scope.len()),
        )
    })
}

/// Where the body starts: past a labelled subject line, if there is one.
pub(crate) fn labelled_body_start(document: &Document) -> usize {
    let line = first_line(document);
    after_label(&document.text[line.clone()]).map_or(0, |_| line.end)
}

/// Whether a text opens with a label such as `Subject:`.
pub(crate) fn is_labelled(text: &str) -> bool {
    text.trim_start()
        .lines()
        .next()
        .and_then(after_label)
        .is_some()
}

pub(super) const TYPES: [&str; 11] = [
    "feat", "fix", "docs", "style", "refactor", "perf", "test", "build", "ci", "chore", "revert",
];

pub(super) const MERGED: [&str; 6] = [
    "branch",
    "remote-tracking",
    "pull request",
    "tag ",
    "commit ",
    "'",
];

pub(super) const OTHER_GIT_SUBJECTS: [&str; 6] = [
    "Squashed commit of the following:",
    "Revert \"",
    "Reapply \"",
    "fixup! ",
    "squash! ",
    "amend! ",
];

pub(crate) fn is_written_by_git(message: &str) -> bool {
    message
        .strip_prefix("Merge ")
        .is_some_and(|rest| MERGED.iter().any(|what| rest.starts_with(what)))
        || OTHER_GIT_SUBJECTS
            .iter()
            .any(|start| message.starts_with(start))
}

/// The offset just past the colon of a valid prefix.
pub(crate) fn prefix_end(document: &Document) -> Option<usize> {
    let (kind, _) = type_and_scope(document)?;
    let colon = kind.end + document.text[kind.end..].find(": ")?;
    is_commit_type(&document.text[kind]).then_some(colon + 1)
}

/// Whether a word is one of the usual types of Conventional Commits.
pub(crate) fn is_commit_type(word: &str) -> bool {
    TYPES.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether an item of a list or a line of a template starts with such a type, however it is marked up.
pub(crate) fn opens_with_commit_type(item: &str) -> bool {
    let rest = item.trim_start_matches(['`', '*', ' ']);
    rest.split(['`', '*', '(', ':', ' '])
        .next()
        .is_some_and(is_commit_type)
}
