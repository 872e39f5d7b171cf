//! `add`, `show` and `undo`.

use std::fmt::Write;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::style;
use serde::Serialize;

use super::axis_flags::{AxisFlags, ProbeFlags};
use super::git::{RecentCommits, Trial};
use super::rules::full_id;
use super::terminal::{Output, inert};
use crate::doors::client::Client;
use crate::model::{Facet, Level, Result};
use crate::ops::Written;
use crate::ops::activity::UndoLast;
use crate::ops::arguments::CheckArguments;
use crate::ops::explain::{ExplainVoice, Explanation, Reason};
use crate::ops::remember::{RememberVoice, Remembered, Saved};
use crate::ops::views::RegisterView;
use crate::readers::proof::Proof;
use crate::text::counted;

const UNMATCHED_LISTED: usize = 30;

#[derive(Args)]
pub(crate) struct Add {
    /// The rule, with no "when" in it: "no em dashes"
    text: String,
    /// Apply in every profile
    #[arg(long)]
    global: bool,
    /// In words, when the situation holds
    #[arg(long, value_name = "WORDS", requires = "situation")]
    when: Option<String>,
    /// The heading under which an agent gets it
    #[arg(long, value_parser = PossibleValuesParser::new(Facet::ALL.iter().map(|facet| facet.as_str())).try_map(|word| word.parse::<Facet>()))]
    facet: Option<Facet>,
    /// An address, Slack id or login of the person named by --to; may be repeated
    #[arg(long = "handle", value_name = "HANDLE", requires = "to")]
    handles: Vec<String>,
    /// Reword this rule instead of adding one
    #[arg(long, value_name = "ID")]
    replaces: Option<String>,
    /// Apply to these files alone; a glob such as 'docs/**', which may be repeated
    #[arg(long = "path", value_name = "GLOB")]
    paths: Vec<String>,
    /// A few words that break the rule, to prove its checks on
    #[arg(long, value_name = "WORDS")]
    breaks: Option<String>,
    /// A few words that obey it; a check that flags them is not enforced
    #[arg(long, value_name = "WORDS")]
    keeps: Option<String>,
    /// error refuses a draft until it is mended, warning refuses it once
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    axes: AxisFlags,
}

impl Add {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let Self {
            text,
            global,
            when,
            facet,
            handles,
            replaces,
            paths,
            breaks,
            keeps,
            level,
            axes,
        } = self;
        let (checks, paths) = (
            CheckArguments {
                checks: None,
                breaks,
                keeps,
                level,
            },
            Some(paths),
        );
        let remember = RememberVoice {
            global: Some(global),
            when,
            facet,
            handles: Some(handles),
            replaces: replaces.map(full_id),
            paths,
            checks,
            ..RememberVoice::verified(text, axes.into())
        };
        let saved = client.run(&remember)?;
        let commits = RecentCommits::default();
        let trial =
            saved.result.rules().first().and_then(|rule| {
                commits.try_on(&rule.report.atom.checks, rule.register.as_slice())
            });
        output.show(
            &Tried {
                report: &saved,
                last_commits: trial,
            },
            |_| {
                let rules = saved
                    .result
                    .rules()
                    .iter()
                    .map(|rule| describe_remembered(rule, &saved.profile));
                let notes = trial
                    .iter()
                    .map(ToString::to_string)
                    .chain(saved.warnings.iter().cloned());
                inert(
                    &rules
                        .chain(notes.map(|note| format!("  {note}\n")))
                        .collect::<String>(),
                )
            },
        );
        Ok(())
    }
}

#[derive(Serialize)]
struct Tried<'a> {
    #[serde(flatten)]
    report: &'a Written<Saved>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_commits: Option<Trial>,
}

fn describe_remembered(
    Remembered {
        report, register, ..
    }: &Remembered,
    profile: &str,
) -> String {
    let is_global = register.as_ref().is_some_and(|register| register.global);
    let scope = if is_global {
        "every profile".to_owned()
    } else {
        format!("profile {profile}")
    };
    let mut text = format!(
        "Saved \"{}\" ({}) in {scope}.\n",
        report.atom.text, report.atom.id
    );
    _ = writeln!(
        text,
        "  applies:  {}",
        register
            .as_ref()
            .map_or_else(|| "nowhere yet".to_owned(), RegisterView::occasion)
    );
    _ = writeln!(text, "  enforced: {}", report.enforced);
    if report
        .split_suggestion
        .iter()
        .any(|suggestion| !suggestion.ready)
    {
        text += "  It holds an exception, or several rules: add one rule for each occasion, with --to, --act or --lang.\n";
    }
    for suggestion in report
        .split_suggestion
        .iter()
        .filter(|suggestion| suggestion.ready)
    {
        _ = writeln!(
            text,
            "  \"{}\" says when, so it belongs in the rule's {}, as {}. `voix ui` can move it.",
            suggestion.words, suggestion.axis, suggestion.value
        );
    }
    if let Some(level) = report.atom.level {
        _ = writeln!(text, "  level:    {level}");
    }
    for other in &report.contradicts {
        _ = writeln!(
            text,
            "  contradicts \"{}\" ({}); the newer wins.",
            other.text, other.id
        );
    }
    match report.proof {
        Some(Proof::Proved) => text += "  proved:   it flags --breaks\n",
        Some(Proof::Missed) => {
            text += "  not proved: nothing flags --breaks; quote the exact words in the rule\n"
        }
        Some(Proof::Rejected) => text += "  a check flagged --keeps, and is not enforced\n",
        None => {}
    }
    if report.is_repeated {
        text += "  You gave this rule in another project too. To have it everywhere, add it with --global.\n";
    }
    text
}

#[derive(Args)]
pub(crate) struct Show {
    /// Say why each register won, lost, was lifted or did not match
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    axes: ProbeFlags,
}

impl Show {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let explanation = client.run(&ExplainVoice {
            axes: self.axes.into(),
        })?;
        match self.explain {
            true => output.show(&explanation, explain),
            false => output.show(&explanation.voice, |_| inert(&explanation.text)),
        }
        Ok(())
    }
}

fn explain(explanation: &Explanation) -> String {
    let Explanation {
        voice,
        text,
        direction,
        act,
        ranked,
        unmatched,
        checks,
    } = explanation;
    let mut out = format!("{}\n", inert(text));
    let mut section = |title: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            _ = writeln!(
                out,
                "{}\n  {}\n",
                style(title).bold(),
                inert(&lines.join("\n  "))
            );
        }
    };
    section(
        "Occasion",
        vec![format!(
            "{direction}, {}",
            act.map_or("any act", |act| act.as_str())
        )],
    );
    let ranks = ranked.iter().enumerate().map(|(index, entry)| {
        let why = match entry.beats_next {
            Some(Reason::Situation) => "; wins over the next: a situation outranks the rest",
            Some(Reason::NearerAudience) => {
                "; lifted above the next: a person's voice beats their group's"
            }
            Some(Reason::MoreAxes) => "; wins over the next: more axes bound",
            Some(Reason::Priority) => "; wins over the next: higher priority",
            Some(Reason::Older) => "; ties with the next, and wins as the older",
            None => "",
        };
        let again = if entry.is_redundant {
            " (already a higher layer)"
        } else {
            ""
        };
        format!(
            "{}. {} ({}) gives {}{again}{why}",
            index + 1,
            entry.register.slug,
            entry.register.occasion(),
            entry.register.group
        )
    });
    section("Matched", ranks.collect());
    section(
        "Included by a layer above",
        voice
            .layers
            .iter()
            .filter(|layer| layer.register.is_none() && !layer.team)
            .map(|layer| layer.group.clone())
            .collect(),
    );
    let team = voice
        .layers
        .iter()
        .enumerate()
        .filter(|(_, layer)| layer.team);
    section(
        "The team's",
        team.map(|(index, layer)| {
            format!(
                "layer {} of {}: {} from .voix.toml",
                index + 1,
                voice.layers.len(),
                counted(layer.atoms.len(), "rule")
            )
        })
        .collect(),
    );
    let statuses = checks
        .iter()
        .map(|status| match (&status.lifted_by, status.in_force) {
            (Some(other), _) => format!("{}: lifted by \"{other}\"", status.check),
            (None, false) => format!("{}: not for this kind of text", status.check),
            (None, true) => format!("{}: enforced", status.check),
        });
    section("Checks", statuses.collect());
    let missed = unmatched.iter().take(UNMATCHED_LISTED).map(|entry| {
        format!(
            "{} ({}): the {} does not match",
            entry.register.slug,
            entry.register.occasion(),
            entry.axis
        )
    });
    let more = (unmatched.len() > UNMATCHED_LISTED).then(|| {
        format!(
            "and {} more; --json lists them",
            unmatched.len() - UNMATCHED_LISTED
        )
    });
    section("Did not match", missed.chain(more).collect());
    out
}

pub(crate) fn undo(client: &mut Client, output: Output, redo: bool) -> Result<()> {
    output.show(
        &client.run(&UndoLast { redo })?,
        |Written {
             result,
             profile,
             warnings,
         }| {
            let (done, back) = if redo { ("Put back", "undo") } else { ("Took back", "redo") };
            let outcome: String = result.outcome.iter().map(|line| format!("  {line}\n")).collect();
            inert(&format!(
                "{done} the last change in profile {profile}.\n{outcome}`voix {back}` reverses this.\n{}",
                warnings.join("\n")
            ))
        },
    );
    Ok(())
}
