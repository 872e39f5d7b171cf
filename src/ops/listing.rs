//! Every rule that can apply in a profile, with when it applies and what is enforced.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::atom_report::{UNCHECKED, enforced};
use super::context::{Context, Operation, run_blocking};
use super::team::{ShowTeam, TeamRuleView};
use super::views::{AtomView, RegisterView};
use crate::model::id::{AtomId, ProfileId};
use crate::model::{Atom, Register, Result, Scope, Status};
use crate::readers::team_file::TEAM_FILE;
use crate::rules::world::World;
use crate::text::Search;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ListRules {
    pub query: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RuleList {
    pub rules: Vec<ListedRule>,
    /// What the user should know about the team's file.
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ListedRule {
    pub id: AtomId,
    pub text: String,
    pub status: Status,
    pub applies: Vec<String>,
    pub enforced: String,
    /// It comes from the repository's `.voix.toml`.
    pub team: bool,
}

impl World {
    /// Each occasion on which an atom applies in a profile, in words.
    pub(super) fn occasions_of(&self, profile: ProfileId, atom: &Atom) -> Vec<String> {
        let registers = self.registers_reaching(atom.groups.iter().copied());
        let describe = |register: &Arc<Register>| {
            let reach = if register.scope == Scope::Global {
                ", in every project"
            } else {
                ""
            };
            RegisterView::new(self, register).occasion() + reach
        };
        registers
            .into_iter()
            .filter(|register| register.scope.includes(profile))
            .map(describe)
            .collect()
    }
}

impl Operation for ListRules {
    const NAME: &str = "list_rules";
    type Output = RuleList;

    async fn run(self, context: &Context) -> Result<RuleList> {
        let (world, profile, team) = (
            context.world(),
            context.profile,
            context.run(ShowTeam).await?,
        );
        let list = move || {
            let groups =
                world.with_includes(world.registers_in(profile).map(|register| register.group));
            let atoms: BTreeMap<_, _> = groups
                .iter()
                .flat_map(|group| world.atoms_in(*group))
                .map(|atom| (atom.id, atom))
                .collect();
            let query = Search::new(&self.query);
            let own = atoms
                .values()
                .filter(|atom| atom.status != Status::Declined)
                .filter_map(|atom| {
                    let applies = world.occasions_of(profile, atom);
                    query
                        .finds(applies.iter().chain([&atom.text]))
                        .then(|| ListedRule {
                            id: atom.id,
                            text: atom.text.clone(),
                            status: atom.status,
                            applies,
                            enforced: enforced(&AtomView::new(&world, profile, atom)),
                            team: false,
                        })
                });
            let trusted = team
                .iter()
                .filter(|team| team.trusted)
                .flat_map(|team| &team.rules);
            let shared = trusted
                .filter(|rule| query.finds([&rule.text, &rule.applies]))
                .map(ListedRule::of_team);
            let warnings = team.iter().filter_map(|team| match &team.fault {
                Some(fault) => Some(format!("{TEAM_FILE} is left out, for a fault on {fault}.")),
                None => team
                    .awaits_trust()
                    .then(|| format!("{TEAM_FILE} has rules that wait for `voix trust`.")),
            });
            RuleList {
                rules: own.chain(shared).collect(),
                warnings: warnings.collect(),
            }
        };
        run_blocking(list).await
    }
}

impl ListedRule {
    fn of_team(rule: &TeamRuleView) -> Self {
        let checks = rule
            .checks
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("; ");
        let enforced = if checks.is_empty() {
            UNCHECKED.to_owned()
        } else {
            checks
        };
        Self {
            id: rule.id,
            text: rule.text.clone(),
            status: Status::Verified,
            applies: vec![
                rule.applies.clone()
                    + if rule.is_new {
                        ", new since `voix trust`"
                    } else {
                        ""
                    },
            ],
            enforced,
            team: true,
        }
    }
}
