//! What `lint` found, for a person, a program, GitHub's annotations or a reader of SARIF.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::doors::cli::terminal::{inert, print, to_json};
use crate::model::Level;
use crate::model::id::AtomId;
use crate::ops::check::FindingView;
use crate::ops::linting::Linted;
use crate::rules::draft::Position;
use crate::text::{counted, one_line};

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum LintFormat {
    #[default]
    Text,
    Json,
    Github,
    Sarif,
}

pub(crate) struct LintedText {
    /// A path from the repository's root, or a commit's hash.
    pub name: String,
    pub is_file: bool,
    pub linted: Linted,
    pub fixed: usize,
}

#[derive(Default)]
pub(crate) struct LintReport {
    pub texts: Vec<LintedText>,
    /// The rules that no check covers.
    pub unchecked: Vec<String>,
    /// The rules whose checks were meant for none of the texts.
    pub unapplied: Vec<String>,
}

fn message(finding: &FindingView) -> String {
    let fix = finding
        .fix
        .as_ref()
        .filter(|fix| !fix.is_empty())
        .map(|fix| format!("; write \"{fix}\""));
    one_line(&format!(
        "{}{} [{}]",
        finding.problem,
        fix.unwrap_or_default(),
        finding.rule
    ))
}

/// Percent-encodes each byte that `is_kept` refuses.
fn escaped(text: &str, is_kept: impl Fn(char) -> bool) -> String {
    let escape = |c: char| {
        c.to_string()
            .bytes()
            .map(|byte| format!("%{byte:02X}"))
            .collect()
    };
    text.chars()
        .map(|c| if is_kept(c) { c.to_string() } else { escape(c) })
        .collect()
}

impl LintReport {
    fn findings(&self) -> impl Iterator<Item = (&LintedText, &FindingView)> {
        self.texts.iter().flat_map(|text| {
            text.linted
                .findings
                .iter()
                .map(move |finding| (text, finding))
        })
    }

    fn fixed(&self) -> usize {
        self.texts.iter().map(|text| text.fixed).sum()
    }

    /// Whether a rule fitted some text, and yet none of its checks was run.
    pub(crate) fn passed_over(&self, rule: AtomId) -> bool {
        let results = || self.texts.iter().map(|text| &text.linted);
        results().any(|linted| linted.matched.contains(&rule))
            && results().all(|linted| !linted.checked.contains(&rule))
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.findings()
            .any(|(_, finding)| finding.level == Level::Error)
    }

    pub(crate) fn print(&self, format: LintFormat) {
        let lines = |line: fn(&LintedText, &FindingView) -> String| {
            self.findings()
                .map(|(text, finding)| line(text, finding))
                .collect::<String>()
        };
        print(&match format {
            LintFormat::Text => inert(&(lines(text_line) + &self.summary())),
            LintFormat::Github => inert(&(lines(github_line) + &self.summary())),
            LintFormat::Json => to_json(&self.json()),
            LintFormat::Sarif => to_json(&self.sarif()),
        });
    }

    fn summary(&self) -> String {
        let count = |level| {
            self.findings()
                .filter(|(_, finding)| finding.level == level)
                .count()
        };
        let unchecked = self.unchecked.iter().map(|rule| {
            format!(
                "Not checked, as only a reader can judge it: \"{}\"\n",
                one_line(rule)
            )
        });
        let unapplied = self.unapplied.iter().map(|rule| {
            format!(
                "Not applied to these texts; `act` or `paths` says where it holds: \"{}\"\n",
                one_line(rule)
            )
        });
        let fixed = Some(self.fixed())
            .filter(|fixed| *fixed > 0)
            .map(|fixed| format!(" Fixed {fixed}."));
        format!(
            "{}{} and {} in {}.{}",
            unchecked.chain(unapplied).collect::<String>(),
            counted(count(Level::Error), "error"),
            counted(count(Level::Warning), "warning"),
            counted(self.texts.len(), "text"),
            fixed.unwrap_or_default()
        )
    }

    fn json(&self) -> Value {
        let findings = self.findings().map(|(text, FindingView { rule, kind, level, fix, problem, place, .. })| {
            json!({ "path": text.name, "line": place.line, "column": place.column, "rule": rule, "kind": kind, "level": level,
                "fix": fix, "problem": problem, "excerpt": place.excerpt })
        });
        json!({ "findings": findings.collect::<Vec<_>>(), "unchecked": self.unchecked, "unapplied": self.unapplied, "texts": self.texts.len(), "fixed": self.fixed() })
    }

    fn sarif(&self) -> Value {
        let rules: BTreeMap<_, _> = self
            .findings()
            .map(|(_, finding)| (finding.atom, &finding.rule))
            .collect();
        let rules = rules
            .iter()
            .map(|(id, text)| json!({ "id": id, "shortDescription": { "text": text } }));
        let results = self.findings().map(|(text, finding)| {
            let uri = escaped(&text.name, |c| c.is_ascii_alphanumeric() || "/-._~".contains(c));
            let region = json!({ "startLine": finding.place.line, "startColumn": finding.place.column });
            let location = match text.is_file {
                true => json!({ "physicalLocation": { "artifactLocation": { "uri": uri }, "region": region } }),
                false => json!({ "logicalLocations": [{ "name": text.name }] }),
            };
            json!({ "ruleId": finding.atom, "level": finding.level, "message": { "text": message(finding) }, "locations": [location] })
        });
        let driver = json!({ "name": "voix", "version": env!("CARGO_PKG_VERSION"), "rules": rules.collect::<Vec<_>>() });
        json!({ "version": "2.1.0", "runs": [{ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results.collect::<Vec<_>>() }] })
    }
}

fn text_line(text: &LintedText, finding: &FindingView) -> String {
    let Position { line, column, .. } = finding.place;
    format!(
        "{}:{line}:{column}: {}: {}\n",
        text.name.replace('\n', " "),
        finding.level,
        message(finding)
    )
}

fn github_line(text: &LintedText, finding: &FindingView) -> String {
    let (name, Position { line, column, .. }) = (
        escaped(&text.name, |c| !"%\r\n:,".contains(c)),
        &finding.place,
    );
    let place = if text.is_file {
        format!("file={name},line={line},col={column}")
    } else {
        format!("title={name} line {line}")
    };
    format!(
        "::{} {place}::{}\n",
        finding.level,
        escaped(&message(finding), |c| c != '%')
    )
}
