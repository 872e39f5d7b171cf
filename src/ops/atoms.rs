//! Adding, changing, binding and deleting atoms.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::{CheckArgument, checks, update_list};
use super::views::{AtomView, BriefAtom, SuggestionView};
use super::{Context, Deleted, Operation, Written};
use crate::error::Result;
use crate::id::AtomId;
use crate::voice::{Atom, Facet, Status, stated_conditions, suggestions};
use crate::world::{AtomChange, NewAtom, World};

#[derive(Debug, Serialize, Deserialize)]
pub struct AtomReport {
    pub atom: AtomView,
    /// What the last check will do about it, in words.
    pub enforced: String,
    pub split_suggestion: Vec<SuggestionView>,
    pub contradicts: Vec<BriefAtom>,
    /// What the agent should do next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<String>,
}

impl AtomReport {
    pub(super) async fn new(context: &Context, world: &World, id: AtomId) -> Result<Self> {
        let atom = world.find_atom("id", &id.to_string())?;
        let names = context.actors().mentions.names(context.profile).await?;
        let found = suggestions(world, context.profile, atom, &stated_conditions(&names, &atom.text));
        let contradicts = context.actors().resolver.contradicting(id).await?;
        let advice = [
            (
                !found.is_empty(),
                "The text says when it applies. Move those words to that axis: remember_voice with `replaces`.",
            ),
            (
                !contradicts.is_empty(),
                "It contradicts these atoms, and the newer wins. Ask the user which holds, then delete the other.",
            ),
        ];
        Ok(Self {
            atom: AtomView::new(world, context.profile, atom),
            enforced: enforced(atom),
            split_suggestion: found.iter().map(|suggestion| SuggestionView::new(world, suggestion)).collect(),
            contradicts: contradicts.iter().map(|other| BriefAtom::new(other)).collect(),
            advice: advice.into_iter().filter(|(applies, _)| *applies).map(|(_, advice)| advice.to_owned()).collect(),
        })
    }
}

fn enforced(atom: &Atom) -> String {
    let checks = atom.checks.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ");
    match atom.status {
        Status::Verified if checks.is_empty() => {
            "nothing: it is delivered to the agent, and drafts are unchecked against it".to_owned()
        }
        Status::Verified => checks,
        Status::Unverified if checks.is_empty() => {
            "nothing: it is a guess, and not applied until the user accepts it".to_owned()
        }
        Status::Unverified => format!("nothing until the user accepts it; then: {checks}"),
        Status::Declined => "nothing: the user declined it".to_owned(),
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AtomOnly {
    pub atom: AtomView,
}

impl AtomOnly {
    pub(super) fn written(context: &Context, (id, world): (AtomId, std::sync::Arc<World>)) -> Result<Written<Self>> {
        Ok(context
            .written(Self { atom: AtomView::new(&world, context.profile, world.find_atom("id", &id.to_string())?) }))
    }
}

/// Add one claim on how to write to existing groups (remember_voice is simpler). Say what, never when. The text is shared with every profile: no names or private matters.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct AddAtom {
    pub text: String,
    pub groups: Vec<String>,
    /// verified: the user said it. unverified: you inferred it
    pub status: Status,
    pub facet: Option<Facet>,
    /// Your evidence; stays in this profile
    pub context: Option<String>,
    /// Leave out to read them from the text; [] for none
    pub checks: Option<Vec<CheckArgument>>,
}

impl Operation for AddAtom {
    const NAME: &str = "add_voice_atom";
    type Output = Written<AtomReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let new = NewAtom {
            text: self.text,
            status: self.status,
            facet: self.facet,
            context: self.context,
            checks: checks(self.checks)?,
        };
        let (id, world) = context
            .write(move |edit| {
                let groups = self.groups.iter().map(|group| Ok(edit.find_group("groups", group)?.id));
                edit.add_atom(new, &groups.collect::<Result<Vec<_>>>()?)
            })
            .await?;
        Ok(context.written(AtomReport::new(context, &world, id).await?))
    }
}

/// Revise an atom in every group that has it. History is kept. Checks as in add_voice_atom.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct UpdateAtom {
    pub id: String,
    pub text: Option<String>,
    pub facet: Option<Facet>,
    pub status: Option<Status>,
    pub checks: Option<Vec<CheckArgument>>,
    pub append: Option<bool>,
    /// Drop checks that were given and read them from the text again
    pub reread_checks: Option<bool>,
}

impl Operation for UpdateAtom {
    const NAME: &str = "update_voice_atom";
    type Output = Written<AtomReport>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let given = checks(self.checks)?;
        let (id, world) = context
            .write(move |edit| {
                let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
                if self.reread_checks == Some(true) {
                    atom.reread_checks();
                }
                let checks = given.map(|given| {
                    let mut checks = atom.checks.clone();
                    update_list(&mut checks, Some(given), self.append);
                    checks
                });
                edit.update_atom(
                    atom,
                    AtomChange { text: self.text, status: self.status, facet: self.facet, context: None, checks },
                )
            })
            .await?;
        Ok(context.written(AtomReport::new(context, &world, id).await?))
    }
}

/// Delete an atom from every group. To take it out of one, use unbind_voice_atom.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct DeleteAtom {
    pub id: String,
}

impl Operation for DeleteAtom {
    const NAME: &str = "delete_voice_atom";
    type Output = Written<Deleted>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (id, _) = context
            .write(move |edit| {
                let id = edit.find_atom("id", &self.id)?.id;
                edit.delete_atom(id);
                Ok(id)
            })
            .await?;
        Ok(context.written(Deleted { deleted: id.to_string() }))
    }
}

/// Put an existing atom in one more group, without copying it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct BindAtom {
    pub id: String,
    pub group: String,
}

impl Operation for BindAtom {
    const NAME: &str = "bind_voice_atom";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let bound = context.write(move |edit| {
            let mut atom = Atom::clone(edit.find_atom("id", &self.id)?);
            atom.groups.insert(edit.find_group("group", &self.group)?.id);
            Ok(edit.save_atom(atom))
        });
        AtomOnly::written(context, bound.await?)
    }
}

/// Take an atom out of one group. Its last group is refused.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct UnbindAtom {
    pub id: String,
    pub group: String,
}

impl Operation for UnbindAtom {
    const NAME: &str = "unbind_voice_atom";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let unbound = context.write(move |edit| {
            let atom = Atom::clone(edit.find_atom("id", &self.id)?);
            let (id, group) = (atom.id, edit.find_group("group", &self.group)?.id);
            edit.unbind_atom(atom, group).map(|()| id)
        });
        AtomOnly::written(context, unbound.await?)
    }
}
