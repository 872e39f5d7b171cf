//! Each profile's index of names, built on first use and then kept in step with each contact that changes.

use std::collections::HashMap;
use std::sync::Arc;

use actix::{Actor, Context, Handler};

use super::changed::Changed;
use super::handle::{guarded, messages};
use crate::model::Contact;
use crate::model::id::ProfileId;
use crate::readers::mentions::NameIndex;
use crate::rules::world::{Record, World};

pub(crate) struct Mentions {
    world: Arc<World>,
    indexes: HashMap<ProfileId, Arc<NameIndex>>,
}

impl Actor for Mentions {
    type Context = Context<Self>;
}

messages! { Mentions:
    Names = names(profile: ProfileId) -> Arc<NameIndex>;
}

impl Mentions {
    pub(super) fn new(world: Arc<World>) -> Self {
        Self {
            world,
            indexes: HashMap::new(),
        }
    }

    /// Shared rather than queried, so that a caller's tokens serve mentions, intent and language alike.
    fn names(&mut self, profile: ProfileId) -> Arc<NameIndex> {
        let build = || Arc::new(self.world.contacts_in(profile).map(Arc::as_ref).collect());
        self.indexes.entry(profile).or_insert_with(build).clone()
    }

    fn update(&mut self, record: Option<&Record>, apply: fn(&mut NameIndex, &Contact)) {
        if let Some(Record::Contact(contact)) = record
            && let Some(index) = self.indexes.get_mut(&contact.profile)
        {
            apply(Arc::make_mut(index), contact);
        }
    }
}

impl Handler<Changed> for Mentions {
    type Result = ();

    fn handle(&mut self, Changed { world, changes }: Changed, _: &mut Context<Self>) {
        self.indexes
            .retain(|profile, _| world.profiles.contains_key(profile));
        self.world = world;
        let updated = guarded(|| {
            for change in changes.iter() {
                self.update(change.before(), NameIndex::remove);
                self.update(change.after(), NameIndex::add);
            }
        });
        if updated.is_err() {
            self.indexes.clear();
        }
    }
}
