//! `add`, `show` and `undo`.

use std::fmt::Write;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use console::style;

use super::arguments::AxisFlags;
use super::terminal::{Output, inert, occasion};
use crate::daemon::Client;
use crate::error::Result;
use crate::ops::Written;
use crate::ops::activity::UndoLast;
use crate::ops::explain::{ExplainVoice, Explanation, Reason};
use crate::ops::remember::{RememberVoice, Remembered};
use crate::voice::Facet;

const UNMATCHED_LISTED: usize = 30;

#[derive(Args)]
pub struct Add {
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
    /// Revise this atom instead of adding one
    #[arg(long, value_name = "ID")]
    replaces: Option<String>,
    #[command(flatten)]
    axes: AxisFlags,
}

impl Add {
    pub fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let Self { text, global, when, facet, replaces, axes } = self;
        let remember =
            RememberVoice { global: Some(global), when, facet, replaces, ..RememberVoice::verified(text, axes.into()) };
        output.show(&client.run(&remember)?, |remembered| inert(&describe_remembered(remembered)));
        Ok(())
    }
}

fn describe_remembered(Written { result, profile }: &Written<Remembered>) -> String {
    let Remembered { report, register, ties, warnings, .. } = result;
    let is_global = register.as_ref().is_some_and(|register| register.global);
    let scope = if is_global { "every profile".to_owned() } else { format!("profile {profile}") };
    let mut text = format!("Saved \"{}\" ({}) in {scope}.\n", report.atom.text, report.atom.id);
    _ = writeln!(text, "  applies:  {}", register.as_ref().map_or_else(|| "nowhere yet".to_owned(), occasion));
    _ = writeln!(text, "  enforced: {}", report.enforced);
    for suggestion in &report.split_suggestion {
        _ = writeln!(
            text,
            "  \"{}\" says when: it belongs on the {} axis, as {}. `voix ui` can move it.",
            suggestion.words, suggestion.axis, suggestion.value
        );
    }
    for other in &report.contradicts {
        _ = writeln!(text, "  contradicts \"{}\" ({}); the newer wins.", other.text, other.id);
    }
    for tie in ties {
        _ = writeln!(
            text,
            "  could tie with {} ({}); the older wins until one has a higher priority.",
            tie.slug,
            occasion(tie)
        );
    }
    warnings.iter().fold(text, |text, warning| format!("{text}  {warning}\n"))
}

#[derive(Args)]
pub struct Show {
    /// Say why each register won, lost, was lifted or did not match
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    axes: AxisFlags,
}

impl Show {
    pub fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let explanation = client.run(&ExplainVoice { axes: self.axes.into() })?;
        match self.explain {
            true => output.show(&explanation, explain),
            false => output.show(&explanation.voice, |_| inert(&explanation.text)),
        }
        Ok(())
    }
}

fn explain(explanation: &Explanation) -> String {
    let Explanation { voice, text, direction, act, ranked, unmatched, checks } = explanation;
    let mut out = format!("{}\n", inert(text));
    let mut section = |title: &str, lines: Vec<String>| {
        if !lines.is_empty() {
            _ = writeln!(out, "{}\n  {}\n", style(title).bold(), inert(&lines.join("\n  ")));
        }
    };
    section("Occasion", vec![format!("{direction}, {}", act.map_or("any act", |act| act.as_str()))]);
    let ranks = ranked.iter().enumerate().map(|(index, entry)| {
        let why = match entry.beats_next {
            Some(Reason::Situation) => "; wins over the next: a situation outranks the rest",
            Some(Reason::NearerAudience) => "; lifted above the next: a person's voice beats their group's",
            Some(Reason::MoreAxes) => "; wins over the next: more axes bound",
            Some(Reason::Priority) => "; wins over the next: higher priority",
            Some(Reason::Older) => "; ties with the next, and wins as the older",
            None => "",
        };
        let again = if entry.is_redundant { " (already a higher layer)" } else { "" };
        format!(
            "{}. {} ({}) gives {}{again}{why}",
            index + 1,
            entry.register.slug,
            occasion(&entry.register),
            entry.register.group
        )
    });
    section("Matched", ranks.collect());
    section(
        "Included by a layer above",
        voice.layers.iter().filter(|layer| layer.register.is_none()).map(|layer| layer.group.clone()).collect(),
    );
    let statuses = checks.iter().map(|status| match (&status.lifted_by, status.in_force) {
        (Some(other), _) => format!("{}: lifted by \"{other}\"", status.check),
        (None, false) => format!("{}: not for this kind of text", status.check),
        (None, true) => format!("{}: enforced", status.check),
    });
    section("Checks", statuses.collect());
    let missed = unmatched.iter().take(UNMATCHED_LISTED).map(|entry| {
        format!("{} ({}): the {} does not match", entry.register.slug, occasion(&entry.register), entry.axis)
    });
    let more = (unmatched.len() > UNMATCHED_LISTED)
        .then(|| format!("and {} more; --json lists them", unmatched.len() - UNMATCHED_LISTED));
    section("Did not match", missed.chain(more).collect());
    out
}

pub fn undo(client: &mut Client, output: Output) -> Result<()> {
    output.show(&client.run(&UndoLast {})?, |Written { result, profile }| {
        inert(&format!("Undid {} in profile {profile}: {}", result.operation, result.touched.join("; ")))
    });
    Ok(())
}
