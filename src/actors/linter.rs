//! Keeps each profile's split suggestions, and works them out again once changes have stopped coming.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, ActorFutureExt, AsyncContext, Context, Handler, SpawnHandle, WrapFuture};

use super::changed::Changed;
use super::handle::{Handle, guarded, messages};
use super::mentions::Mentions;
use crate::model::Status;
use crate::model::id::{AtomId, ProfileId};
use crate::readers::meaning::Stated;
use crate::readers::mentions::NameIndex;
use crate::rules::voice::{Suggestion, stated_conditions, suggestions};
use crate::rules::world::{Record, World};

/// An import or a busy agent makes many changes in a row; one pass does for all of them.
const QUIET: Duration = Duration::from_millis(500);

pub(crate) struct Linter {
    world: Arc<World>,
    mentions: Handle<Mentions>,
    profiles: HashMap<ProfileId, Lint>,
    next_pass: Option<SpawnHandle>,
}

#[derive(Default)]
struct Lint {
    /// What each atom's words state, which changes only with them and with the profile's names.
    stated: HashMap<AtomId, Vec<Stated>>,
    /// None while a change is not accounted for.
    suggestions: Option<Arc<[Suggestion]>>,
}

impl Actor for Linter {
    type Context = Context<Self>;
}

messages! { Linter:
    Suggestions = suggestions(profile: ProfileId, names: Arc<NameIndex>, as_of: Arc<World>) -> Arc<[Suggestion]>;
}

impl Linter {
    pub(super) fn new(world: Arc<World>, mentions: Handle<Mentions>) -> Self {
        Self {
            world,
            mentions,
            profiles: HashMap::new(),
            next_pass: None,
        }
    }

    /// `names` are no older than the world `as_of`.
    fn suggestions(
        &mut self,
        profile: ProfileId,
        names: Arc<NameIndex>,
        as_of: Arc<World>,
    ) -> Arc<[Suggestion]> {
        let (
            world,
            Lint {
                stated,
                suggestions: known,
            },
        ) = (&self.world, self.profiles.entry(profile).or_default());
        let lint = || {
            let applied =
                world.with_includes(world.registers_in(profile).map(|register| register.group));
            let mut found = Vec::new();
            for atom in world
                .atoms
                .values()
                .filter(|atom| atom.status != Status::Declined)
            {
                if !applied.is_disjoint(&atom.groups)
                    || (atom.origin == profile && world.concerns(profile, atom))
                {
                    let stated = stated
                        .entry(atom.id)
                        .or_insert_with(|| stated_conditions(&names, &atom.text));
                    found.extend(suggestions(world, profile, atom, stated));
                }
            }
            found.into()
        };
        let found = known.get_or_insert_with(lint).clone();
        // A contact changed while these names were on their way, so nothing read with them may be kept.
        if !as_of.contacts.ptr_eq(&world.contacts) {
            self.profiles.remove(&profile);
        }
        found
    }

    /// Whether the record bears on any suggestion.
    fn forget(&mut self, record: &Record) -> bool {
        match record {
            Record::Atom(atom) => self
                .profiles
                .values_mut()
                .for_each(|lint| _ = lint.stated.remove(&atom.id)),
            Record::Contact(contact) => _ = self.profiles.remove(&contact.profile),
            Record::Group(_) | Record::Register(_) | Record::Dismissal(_) => {}
            _ => return false,
        }
        true
    }

    fn lint_every_profile(&mut self, context: &mut Context<Self>) {
        for profile in self.world.profiles.keys().copied() {
            let mentions = self.mentions.clone();
            // Waiting holds back the mailbox, so a change to these names arrives after the pass and redoes it.
            let names = async move { mentions.names(profile).await }.into_actor(self);
            context.wait(names.map(move |names, linter, _| {
                _ = names.and_then(|names| {
                    guarded(|| linter.suggestions(profile, names, linter.world.clone()))
                });
            }));
        }
    }
}

impl Handler<Changed> for Linter {
    type Result = ();

    fn handle(&mut self, Changed { world, changes }: Changed, context: &mut Context<Self>) {
        self.world = world;
        if changes
            .iter()
            .filter(|change| self.forget(change.record()))
            .count()
            > 0
        {
            self.profiles
                .values_mut()
                .for_each(|lint| lint.suggestions = None);
            if let Some(earlier) = self
                .next_pass
                .replace(context.run_later(QUIET, Self::lint_every_profile))
            {
                context.cancel_future(earlier);
            }
        }
    }
}
