//! `check`: findings under the offending line, as a compiler shows them.

use std::fmt::Write;
use std::io::{self, IsTerminal, Write as _};
use std::path::{Path, PathBuf};

use clap::Args;
use console::style;
use unicode_width::UnicodeWidthStr;

use super::axis_flags::ProbeFlags;
use super::git::message_as_committed;
use super::terminal::{EncodingFlag, Exit, Output, inert, print, to_json};
use crate::doors::client::Client;
use crate::model::{Act, CommandRefusal, Error, Level, Refusal, Result, limits};
use crate::ops::arguments::ProbeArguments;
use crate::ops::check::{CheckDraft, FindingView, FixDraft, Verdict};
use crate::text::{counted, one_line};

/// Characters shown on each side of a finding in a long line.
const MARGIN: usize = 50;

#[derive(Args)]
pub(crate) struct CheckCommand {
    /// The draft [default: standard input]
    file: Option<PathBuf>,
    /// Check a commit message file, without git's comments; for a commit-msg hook
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    git_message: Option<PathBuf>,
    /// Print the draft with each fix applied; what is left to mend goes to standard error
    #[arg(long, conflicts_with = "git_message")]
    fix: bool,
    #[command(flatten)]
    axes: ProbeFlags,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl CheckCommand {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<Exit> {
        let mut axes = ProbeArguments::from(self.axes);
        let read = |path: &Path, limit| match self.encoding.read(path, limit) {
            Err(Error::Refused {
                refusal:
                    Refusal::Command(
                        CommandRefusal::NotText
                        | CommandRefusal::Archive
                        | CommandRefusal::Database,
                    ),
                ..
            }) => Err(Error::fault(format!(
                "{} is not text; give plain text or Markdown",
                path.display()
            ))),
            read => read.map(|decoded| decoded.text),
        };
        let Some(path) = self.git_message else {
            let path = self.file.unwrap_or_else(|| "-".into());
            let name = if path == Path::new("-") {
                "draft".to_owned()
            } else {
                path.display().to_string()
            };
            let draft = CheckDraft {
                text: read(&path, limits::DRAFT)?,
                axes,
            };
            return if self.fix {
                fix(client, output, &name, draft)
            } else {
                check(client, output, &name, draft, false)
            };
        };
        axes.axes
            .act
            .get_or_insert_with(|| Act::CommitMessage.to_string());
        // With --verbose the file holds the whole diff as well.
        let checked =
            read(&path, limits::IMPORT).and_then(|file| match message_as_committed(&file) {
                Some(text) => check(
                    client,
                    output,
                    "commit message",
                    CheckDraft { text, axes },
                    true,
                ),
                None => Ok(Exit::Success),
            });
        // Exit code 1 stops the commit, and only a finding may do that.
        checked.map_err(Error::fault)
    }
}

fn fix(client: &mut Client, output: Output, name: &str, draft: CheckDraft) -> Result<Exit> {
    let fixed = client.run(&FixDraft(draft))?;
    if output.json {
        print(&to_json(&fixed));
    } else {
        // In a pipe the draft is data, and must come out byte for byte.
        let text = if io::stdout().is_terminal() {
            inert(&fixed.text)
        } else {
            fixed.text.clone()
        };
        _ = io::stdout().lock().write_all(text.as_bytes());
        if !fixed.verdict.findings.is_empty() {
            _ = writeln!(
                io::stderr(),
                "{}",
                report(name, &fixed.text, &fixed.verdict)
            );
        }
    }
    Ok(if fixed.verdict.ok {
        Exit::Success
    } else {
        Exit::Finding
    })
}

fn check(
    client: &mut Client,
    output: Output,
    name: &str,
    draft: CheckDraft,
    is_quiet: bool,
) -> Result<Exit> {
    let verdict = client.run(&draft)?;
    if !(is_quiet && verdict.findings.is_empty()) {
        output.show(&verdict, |verdict| report(name, &draft.text, verdict));
    }
    Ok(if verdict.ok {
        Exit::Success
    } else {
        Exit::Finding
    })
}

fn report(name: &str, draft: &str, verdict: &Verdict) -> String {
    let lines: Vec<&str> = draft.split('\n').collect();
    let mut text = String::new();
    for finding in &verdict.findings {
        write_finding(
            &mut text,
            name,
            lines.get(finding.place.line - 1).unwrap_or(&""),
            finding,
        );
    }
    for warning in &verdict.warnings {
        _ = writeln!(
            text,
            "{}: {}",
            style("warning").yellow().bold(),
            inert(warning)
        );
    }
    text += &match verdict.findings.len() {
        0 if verdict.checked + verdict.unchecked.len() == 0 => {
            "No rule applies to this text, so nothing was checked. `voix list` shows the rules."
                .to_owned()
        }
        0 if verdict.checked == 0 => "No check applies to this text.".to_owned(),
        0 => "No check is broken.".to_owned(),
        count => format!("{}.", counted(count, "finding")),
    };
    if !verdict.unchecked.is_empty() {
        _ = write!(
            text,
            " Unchecked: {} that only a reader can judge.",
            counted(verdict.unchecked.len(), "rule")
        );
    }
    text
}

pub(super) fn write_finding(text: &mut String, name: &str, line: &str, finding: &FindingView) {
    let (start, name) = (finding.place.column - 1, inert(name));
    let piece = |from: usize, length: usize| {
        inert(&line.chars().skip(from).take(length).collect::<String>()).replace('\t', " ")
    };
    let lead = format!(
        "{}{}",
        if start > MARGIN { "…" } else { "" },
        piece(start.saturating_sub(MARGIN), start.min(MARGIN))
    );
    let length = finding.place.length.min(2 * MARGIN);
    let (marked, rest) = (piece(start, length), piece(start + length, MARGIN));
    let (number, bar) = (finding.place.line.to_string(), style("|").blue());
    let gutter = " ".repeat(number.len());
    let carets = style("^".repeat(marked.width().max(1))).red().bold();
    let label = if finding.level == Level::Error {
        style("voice").red()
    } else {
        style("warning").yellow()
    };
    let fix = finding
        .fix
        .as_ref()
        .filter(|fix| !fix.is_empty())
        .map(|fix| format!("; write \"{}\"", inert(fix)));
    _ = writeln!(
        text,
        "{}: {}",
        label.bold(),
        style(
            one_line(&finding.rule)
                + if finding.team {
                    " (the team's rule)"
                } else {
                    ""
                }
        )
        .bold()
    );
    _ = writeln!(
        text,
        "{gutter}{} {name}:{number}:{}",
        style("-->").blue(),
        finding.place.column
    );
    _ = writeln!(text, "{} {bar} {lead}{marked}{rest}", style(&number).blue());
    _ = writeln!(
        text,
        "{gutter} {bar} {}{carets} {}\n",
        " ".repeat(lead.width()),
        one_line(&finding.problem) + &fix.unwrap_or_default()
    );
}
