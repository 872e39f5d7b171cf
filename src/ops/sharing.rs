//! A profile's rules in the forms that a team, or an agent with no hooks, can use.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::arguments::CheckArgument;
use super::context::{Context, Operation, run_blocking};
use super::views::RegisterView;
use crate::model::Direction;
use crate::model::{Act, Atom, Error, Language, Level, Register, Result, Scope};
use crate::readers::mentions::find_mentions;
use crate::readers::proof::checks_of;
use crate::readers::team_file::TEAM_ACTS;
use crate::readers::wording::read_checks;
use crate::rules::draft::is_meant_for;
use crate::rules::edit::without_repeats;
use crate::rules::voice::Voice;
use crate::rules::world::World;
use crate::text::{Document, capitalised, one_line};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum ExportRules {
    /// As a `.voix.toml`.
    Team,
    /// For an `AGENTS.md`.
    Markdown,
}

impl Operation for ExportRules {
    const NAME: &str = "export_rules";
    type Output = String;

    async fn run(self, context: &Context) -> Result<String> {
        let (world, profile) = (context.world(), context.profile);
        let names = context.actors().mentions.names(profile).await?;
        let write = move || {
            // A rule's own words may name someone, whatever its register says.
            let atoms_of = |register: &Register| {
                let voice = Voice::of_group(&world, register.group);
                voice
                    .atoms()
                    .filter(|atom| find_mentions(&names, &Document::new(&atom.text)).is_empty())
                    .cloned()
                    .collect()
            };
            let registers = world
                .registers_in(profile)
                .filter(|register| register.axes.audience.is_none());
            let rules: Vec<_> = registers
                .map(|register| (&**register, atoms_of(register)))
                .collect();
            if self == Self::Team {
                team_file(&rules)
            } else {
                Ok(markdown(&world, &rules))
            }
        };
        run_blocking(write).await?
    }
}

#[derive(Serialize)]
struct SharedRule<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    act: Vec<Act>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    paths: &'a [String],
    language: Option<&'a Language>,
    level: Option<Level>,
    checks: Option<Vec<CheckArgument>>,
}

fn team_file(rules: &[(&Register, Vec<Arc<Atom>>)]) -> Result<String> {
    let mut written = vec!["version = 1\n".to_owned()];
    for (Register { axes, scope, .. }, atoms) in rules {
        let is_shareable =
            *scope != Scope::Global && axes.situation.is_none() && axes.model.is_none();
        for atom in atoms.iter().filter(|_| is_shareable) {
            let acts: Vec<Act> = TEAM_ACTS
                .into_iter()
                .filter(|act| is_meant_for(atom, axes, *act))
                .collect();
            if acts.is_empty() {
                continue;
            }
            // `keeps` stays private, so the checks that it ruled out must be left out by name.
            let checks = Some(checks_of(atom)).filter(|checks| *checks != read_checks(&atom.text));
            let rule = SharedRule {
                text: &atom.text,
                act: if acts == TEAM_ACTS {
                    Vec::new()
                } else {
                    acts.clone()
                },
                paths: &axes.paths,
                language: axes.language.as_ref(),
                level: atom.level,
                checks: checks.map(|checks| checks.iter().map(CheckArgument::from).collect()),
            };
            let table = toml_edit::ser::to_string(&rule).map_err(Error::fault)?;
            written.push(format!("[[rule]]\n{table}"));
        }
    }
    without_repeats(&mut written, String::clone);
    Ok(written.join("\n"))
}

/// An occasion, for an agent that knows nothing of voix's acts.
fn heading(register: RegisterView) -> String {
    let texts = register.act.map(|act| match act {
        Act::SlackPost => "Slack messages",
        Act::ChatPost => "chat messages",
        Act::EmailSend => "emails",
        Act::PrCreate => "pull requests",
        Act::PrReview => "reviews of pull requests",
        Act::IssueComment => "issues and their comments",
        Act::NotionWrite => "Notion pages",
        Act::DocWrite => "documentation",
        Act::ReleaseNote => "release notes",
        Act::CommitMessage => "commit messages",
        Act::RecordWrite => "records",
        Act::CodeComment => "code comments",
        Act::ChatReply => "replies to me",
    });
    let readers = register.direction.map(|direction| match direction {
        Direction::AgentToUser => "replies to me",
        Direction::UserToColleague => "what you write to others for me",
        Direction::AgentToMachine => "commits, comments and records",
    });
    let when = register
        .when
        .as_ref()
        .map(|when| format!("when {}", one_line(when)));
    let rest = RegisterView {
        act: None,
        direction: None,
        situation: register.situation.clone().filter(|_| when.is_none()),
        ..register
    };
    let mut parts = Vec::from_iter(texts.or(readers).map(str::to_owned));
    parts.extend(when);
    parts.extend(Some(rest.occasion()).filter(|rest| parts.is_empty() || rest != "always"));
    capitalised(&parts.join(", "))
}

fn markdown(world: &World, rules: &[(&Register, Vec<Arc<Atom>>)]) -> String {
    let mut sections: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for (register, atoms) in rules.iter().filter(|(_, atoms)| !atoms.is_empty()) {
        let rank = (
            register.axes.situation.is_some(),
            register.axes.specificity(),
            register.priority,
        );
        let lines = sections
            .entry((rank, heading(RegisterView::new(world, register))))
            .or_default();
        lines.extend(
            atoms
                .iter()
                .map(|atom| format!("- {}\n", one_line(&atom.text))),
        );
        without_repeats(lines, String::clone);
    }
    let sections = sections
        .into_iter()
        .map(|((_, occasion), lines)| format!("\n### {occasion}\n\n{}", lines.concat()));
    format!(
        "## Writing\n\nWhere two sections disagree, the later one wins.\n{}",
        sections.collect::<String>()
    )
}
