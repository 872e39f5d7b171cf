//! Filing what was inferred from real writing, always as guesses.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::AxisArguments;
use super::context::{Context, Operation, run_blocking};
use super::remember::occasion;
use super::replies::Written;
use super::views::{AtomView, RegisterView};
use crate::model::id::AtomId;
use crate::model::{Axes, Proposal, Result, Scope, Status, limits};
use crate::readers::learn::from_edit;
use crate::rules::edit::Occasion;
use crate::rules::session::describe_occasion;
use crate::rules::world::World;
use crate::text::slugify;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Proposals {
    pub proposals: Vec<ProposalView>,
    /// How many more were found that the store already has.
    pub already_known: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ProposalView {
    #[serde(flatten)]
    pub atom: AtomView,
    /// Each occasion on which it would apply, in words.
    pub applies: Vec<String>,
    pub registers: Vec<RegisterView>,
}

fn report(
    context: &Context,
    (filed, world): (Vec<Option<AtomId>>, Arc<World>),
) -> Written<Proposals> {
    let ids: std::collections::BTreeSet<_> = filed.iter().flatten().collect();
    let guesses = ids
        .into_iter()
        .filter_map(|id| world.atoms.get(id))
        .filter(|atom| atom.status == Status::Unverified);
    let proposals = guesses.map(|atom| {
        let registers = world
            .registers_reaching(atom.groups.iter().copied())
            .into_iter()
            .filter(|register| register.scope.includes(context.profile));
        let (applies, registers) = registers
            .map(|register| {
                (
                    describe_occasion(&world, &register.axes),
                    RegisterView::new(&world, register),
                )
            })
            .unzip();
        ProposalView {
            atom: AtomView::new(&world, context.profile, atom),
            applies,
            registers,
        }
    });
    context.written(Proposals {
        proposals: proposals.collect(),
        already_known: filed.iter().filter(|id| id.is_none()).count(),
    })
}

/// Call this when the user rewrites your draft or shows what they really sent; axes as in remember_voice. What changed in style is filed as guesses, to be asked later: do not apply or list them.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct LearnFromEdit {
    /// What you wrote
    pub draft: String,
    /// What they sent
    #[serde(rename = "final")]
    pub sent: String,
    #[serde(flatten)]
    pub axes: AxisArguments,
}

impl Operation for LearnFromEdit {
    const NAME: &str = "learn_from_edit";
    type Output = Written<Proposals>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self { draft, sent, axes } = self;
        limits::draft("draft", &draft)?;
        limits::draft("final", &sent)?;
        axes.over(Axes::default(), None)?;
        let proposals = run_blocking(move || from_edit(&draft, &sent)).await?;
        let filed = context.write(move |edit| {
            let file = |proposal: Proposal| {
                let occasion = occasion(edit, &axes, Vec::new(), None, false)?;
                edit.propose(proposal, occasion)
            };
            proposals.into_iter().map(file).collect()
        });
        Ok(report(context, filed.await?))
    }
}

/// Files habits or imported rules. Only those new to the store are reported.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Propose {
    pub proposals: Vec<Proposal>,
    pub dry_run: bool,
    /// They apply in every profile, except those for one correspondent.
    #[serde(default)]
    pub global: bool,
}

impl Operation for Propose {
    const NAME: &str = "propose";
    type Output = Written<Proposals>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self {
            proposals,
            dry_run,
            global,
        } = self;
        let filed = context.write_with(
            |write| write.is_dry_run = dry_run,
            move |edit| {
                let before = World::clone(edit);
                let file = |proposal: Proposal| {
                    let audience = proposal
                        .audience
                        .as_ref()
                        .map(|recipient| edit.correspondent(recipient))
                        .transpose()?;
                    let (act, language, when) = (
                        proposal.act,
                        proposal.language.clone(),
                        proposal.situation.clone(),
                    );
                    let situation = when.as_deref().map(slugify);
                    let axes = Axes {
                        audience,
                        act,
                        language,
                        situation,
                        paths: proposal.paths.clone(),
                        ..Axes::default()
                    };
                    let scope = if global && audience.is_none() {
                        Scope::Global
                    } else {
                        Scope::only(edit.profile)
                    };
                    let id = edit.propose(proposal, Occasion { axes, when, scope })?;
                    Ok(id.filter(|id| {
                        before.atoms.get(id).map(|atom| &atom.groups)
                            != edit.atoms.get(id).map(|atom| &atom.groups)
                    }))
                };
                proposals.into_iter().map(file).collect()
            },
        );
        Ok(report(context, filed.await?))
    }
}
