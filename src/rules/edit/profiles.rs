//! Making, linking, renaming and deleting profiles.

use super::pending::{Edit, first_free};
use crate::model::id::ProfileId;
use crate::model::{
    Atom, Checkout, CommandRefusal, Contact, ContactKind, Profile, Register, Result, Scope, limits,
    refuse,
};
use crate::rules::world::RecordKind;
use crate::text::one_line;

pub(super) const USER_NAME: &str = "me";

fn profile_name(name: &str) -> Result<String> {
    limits::text("profile", &one_line(name), limits::NAME)
}

impl Edit {
    pub(crate) fn profile_or_new(&mut self, name: &str) -> Result<ProfileId> {
        let name = profile_name(name)?;
        if let Some(profile) = self.profile_named(&name) {
            return Ok(profile.id);
        }
        let (id, user) = (self.new_id(), self.new_id());
        self.put(Profile {
            id,
            name,
            user,
            checkouts: Vec::new(),
        });
        self.put(Contact::new(
            user,
            id,
            ContactKind::User,
            USER_NAME.to_owned(),
        ));
        Ok(id)
    }

    /// A profile for a repository seen for the first time, named after its folder.
    pub(crate) fn new_profile_for(&mut self, folder_name: &str) -> Result<ProfileId> {
        let base = crate::text::shorten(folder_name, 100);
        let is_taken = |name: &str| name == Profile::DEFAULT || self.profile_named(name).is_some();
        self.profile_or_new(&first_free(
            if base.is_empty() { "repository" } else { &base },
            is_taken,
        ))
    }

    /// Puts a repository in a profile, and in no other.
    pub(crate) fn link_checkout(&mut self, id: ProfileId, checkout: Checkout) {
        for mut profile in self
            .profiles
            .values()
            .map(|profile| Profile::clone(profile))
            .collect::<Vec<_>>()
        {
            profile
                .checkouts
                .retain(|known| known.mark != checkout.mark);
            profile
                .checkouts
                .extend((profile.id == id).then(|| checkout.clone()));
            self.put(profile);
        }
    }

    pub(crate) fn rename_profile(&mut self, profile: Profile, name: &str) -> Result<()> {
        let name = profile_name(name)?;
        if self
            .profile_named(&name)
            .is_some_and(|other| other.id != profile.id)
        {
            refuse!("name", CommandRefusal::ProfileNameTaken { name });
        }
        self.put(Profile { name, ..profile });
        Ok(())
    }

    /// Whether it holds no register, contact or trait of its own.
    pub(crate) fn is_blank(&self, profile: &Profile) -> bool {
        self.registers
            .values()
            .all(|register| register.scope != Scope::only(profile.id))
            && self
                .contacts_in(profile.id)
                .all(|contact| contact.id == profile.user)
            && self.traits_owned_by(profile.user).next().is_none()
    }

    /// Erases its contacts and deletes the registers that applied there alone. Atoms and groups are shared, and stay.
    pub(crate) fn delete_profile(&mut self, profile: &Profile, force: bool) -> Result<()> {
        let before = self.world.clone();
        if !force && !self.is_blank(profile) {
            refuse!(
                "force",
                CommandRefusal::ProfileNotEmpty {
                    name: profile.name.clone()
                }
            );
        }
        for atom in before
            .atoms
            .values()
            .filter(|atom| atom.evidence.contains_key(&profile.id))
        {
            let mut atom = Atom::clone(atom);
            atom.evidence.remove(&profile.id);
            self.put(atom);
        }
        self.erase(
            profile.id,
            &before
                .contacts_in(profile.id)
                .map(|contact| &**contact)
                .collect::<Vec<_>>(),
        );
        for register in self.world.clone().registers_in(profile.id) {
            let mut register = Register::clone(register);
            if let Scope::Profiles(profiles) = &mut register.scope {
                profiles.remove(&profile.id);
                if profiles.is_empty() {
                    self.delete_register(register.id)
                } else {
                    self.put(register)
                }
            }
        }

        for dismissal in before
            .dismissals
            .values()
            .filter(|dismissal| dismissal.profile == profile.id)
        {
            self.remove(RecordKind::Dismissal, dismissal.id);
        }
        self.remove(RecordKind::Profile, profile.id);
        Ok(())
    }
}
