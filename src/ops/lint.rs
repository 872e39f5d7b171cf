//! Split suggestions: listing, applying and dismissing them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::atoms::AtomOnly;
use super::context::{Context, Operation};
use super::replies::Written;
use super::views::SuggestionView;
use crate::model::id::AtomId;
use crate::model::{Atom, Result, VoiceRefusal, refuse};
use crate::rules::voice::{Suggestion, remainder};

async fn current(context: &Context) -> Result<Arc<[Suggestion]>> {
    let as_of = context.world();
    let names = context.actors().mentions.names(context.profile).await?;
    context
        .actors()
        .linter
        .suggestions(context.profile, names, as_of)
        .await
}

async fn current_for(context: &Context, id: &str) -> Result<(Arc<Atom>, Vec<Suggestion>)> {
    let id = context.world().find_atom("id", id)?.id;
    let found: Vec<Suggestion> = current(context)
        .await?
        .iter()
        .filter(|suggestion| suggestion.atom.id == id)
        .cloned()
        .collect();
    match found.first() {
        Some(first) => Ok((first.atom.clone(), found)),
        None => refuse!("id", VoiceRefusal::NoSuggestion),
    }
}

/// List atoms whose text names a contact, act or language that belongs on a register's axis.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct ListSuggestions {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Suggestions {
    pub suggestions: Vec<SuggestionView>,
    /// The same, atom by atom.
    #[serde(skip)]
    pub splits: Vec<Split>,
}

#[derive(Debug)]
pub(crate) struct Split {
    pub atom: AtomId,
    pub text: String,
    /// The text once the conditions are out of it.
    pub remainder: String,
    pub conditions: Vec<SuggestionView>,
    /// False where the rule must be reworded instead.
    pub is_ready: bool,
}

impl Operation for ListSuggestions {
    const NAME: &str = "list_voice_suggestions";
    type Output = Suggestions;

    async fn run(self, context: &Context) -> Result<Suggestions> {
        let (found, world) = (current(context).await?, context.world());
        let views = |found: &[Suggestion]| {
            found
                .iter()
                .map(|suggestion| SuggestionView::new(&world, suggestion))
                .collect()
        };
        let splits = found.chunk_by(|a, b| a.atom.id == b.atom.id).map(|found| {
            let Atom { id, text, .. } = &*found[0].atom;
            let remainder = remainder(text, found.iter().map(|suggestion| suggestion.span.clone()));
            Split {
                atom: *id,
                text: text.clone(),
                remainder,
                conditions: views(found),
                is_ready: found[0].is_ready,
            }
        });
        Ok(Suggestions {
            suggestions: views(&found),
            splits: splits.collect(),
        })
    }
}

/// Moves every suggested condition of an atom onto registers.
#[derive(Debug)]
pub(crate) struct ApplySplit {
    pub id: String,
    /// What the atom should then say, if not its remainder.
    pub text: Option<String>,
}

impl Operation for ApplySplit {
    const NAME: &str = "apply_split";
    type Output = Written<AtomOnly>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let (seen, found) = current_for(context, &self.id).await?;
        if !found.iter().all(|suggestion| suggestion.is_ready) {
            refuse!("id", VoiceRefusal::NoSuggestion);
        }
        let text = self.text.unwrap_or_else(|| {
            remainder(
                &seen.text,
                found.iter().map(|suggestion| suggestion.span.clone()),
            )
        });
        let conditions: Vec<_> = found
            .into_iter()
            .map(|suggestion| suggestion.condition)
            .collect();
        let split = context.write(move |edit| {
            edit.split(
                Atom::clone(edit.find_atom("id", &self.id)?),
                text,
                &conditions,
            )
        });
        AtomOnly::written(context, split.await?)
    }
}

/// Hides an atom's present suggestions for good.
#[derive(Debug)]
pub(crate) struct DismissSplit {
    pub id: String,
}

impl Operation for DismissSplit {
    const NAME: &str = "dismiss_split";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        let (_, found) = current_for(context, &self.id).await?;
        let dismissed = context.write(move |edit| {
            let atom = edit.find_atom("id", &self.id)?.id;
            found
                .into_iter()
                .for_each(|suggestion| edit.dismiss(atom, suggestion.condition));
            Ok(())
        });
        dismissed.await.map(drop)
    }
}
