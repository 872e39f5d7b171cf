//! Which profile a call is made from.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::repository::{Repository, mark_in};
use super::service::Service;
use crate::actors::Write;
use crate::model::id::ProfileId;
use crate::model::{Checkout, Error, Profile, Result};
use crate::rules::edit::Edit;
use crate::rules::world::{Table, World};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Place {
    /// A name given outright, which beats the folder.
    pub profile: Option<String>,
    pub folder: Option<PathBuf>,
    #[serde(skip)]
    pub memo: PlaceMemo,
}

/// Shared by the calls of one connection, so that they do not each search the disk for the same repository.
#[derive(Debug, Clone, Default)]
pub(crate) struct PlaceMemo(Arc<Mutex<Option<Found>>>);

#[derive(Debug)]
struct Found {
    folder: Option<PathBuf>,
    profile: ProfileId,
    /// Linking, renaming or adding a profile calls for another look.
    among: Table<ProfileId, Profile>,
}

impl Place {
    pub(crate) fn new(profile: Option<String>, folder: Option<PathBuf>) -> Self {
        Self {
            profile,
            folder,
            memo: PlaceMemo::default(),
        }
    }

    pub(crate) fn named(profile: Option<String>) -> Self {
        Self::new(profile, None)
    }

    fn recall(&self, world: &World) -> Option<ProfileId> {
        let memo = self.memo.0.lock().ok()?;
        let found = memo
            .as_ref()
            .filter(|found| found.folder == self.folder && self.profile.is_none())?;
        // A connection outlives its folder when a repository is moved or a worktree removed, and keeps its profile.
        let is_gone = || self.folder.as_ref().is_some_and(|folder| !folder.exists());
        let stands = found.among.ptr_eq(&world.profiles)
            || (is_gone() && world.profiles.contains_key(&found.profile));
        stands.then_some(found.profile)
    }
}

impl Service {
    pub(super) async fn profile_at(&self, place: &Place) -> Result<ProfileId> {
        let world = self.world();
        if let Some(profile) = place.recall(&world) {
            return Ok(profile);
        }
        let profile = self.find_profile_at(place).await?;
        if let (None, Ok(mut memo)) = (&place.profile, place.memo.0.lock()) {
            *memo = Some(Found {
                folder: place.folder.clone(),
                profile,
                among: world.profiles.clone(),
            });
        }
        Ok(profile)
    }

    async fn find_profile_at(&self, place: &Place) -> Result<ProfileId> {
        let name = place
            .profile
            .as_deref()
            .map(str::trim)
            .filter(|name| !name.is_empty());
        let repository = place
            .folder
            .as_deref()
            .filter(|_| name.is_none())
            .and_then(Repository::around);
        let name = name.unwrap_or(Profile::DEFAULT).to_owned();
        let world = self.world();
        let repository = repository.map(|repository| outermost_unless_known(&world, repository));
        let known = match &repository {
            Some(repository) => settled_profile(&world, repository),
            None => world.profile_named(&name).map(|profile| profile.id),
        };
        if let Some(profile) = known {
            return Ok(profile);
        }
        // Decided again by the only writer, so that two first calls make one profile.
        let work = Box::new(move |edit: &mut Edit| match repository {
            Some(repository) => Ok(admit(edit, &repository)?.to_string()),
            None => Ok(edit.profile_or_new(&name)?.to_string()),
        });
        let (profile, operation) = (ProfileId::from(0), "enter");
        let write = Write {
            profile,
            author: None,
            operation,
            receipt: None,
            expects: None,
            undoes: None,
            is_dry_run: false,
            deadline: None,
            work,
        };
        self.actors
            .store
            .apply(write)
            .await??
            .result
            .parse()
            .map_err(Error::fault)
    }
}

/// A submodule takes its parent's profile, unless it already has one.
fn outermost_unless_known(world: &World, repository: Repository) -> Repository {
    let is_known = |mark: String| find_checkout(world, |known| known.mark == mark).is_some();
    match repository
        .superproject()
        .filter(|_| !is_known(repository.mark()))
    {
        Some(parent) => outermost_unless_known(world, parent),
        None => repository,
    }
}

fn find_checkout(
    world: &World,
    wanted: impl Fn(&Checkout) -> bool,
) -> Option<(ProfileId, Checkout)> {
    let found = |profile: &Profile| {
        profile
            .checkouts
            .iter()
            .find(|checkout| wanted(checkout))
            .cloned()
    };
    world
        .profiles
        .values()
        .find_map(|profile| Some((profile.id, found(profile)?)))
}

/// The profile of a repository that is known, and still where it was.
fn settled_profile(world: &World, repository: &Repository) -> Option<ProfileId> {
    let mark = repository.mark();
    find_checkout(world, |known| {
        known.mark == mark && known.git_folder == repository.git_folder
    })
    .map(|(profile, _)| profile)
}

/// Gives a repository a mark of its own, and returns the profile that it already belongs to.
pub(super) fn identify(world: &World, repository: &Repository) -> Option<ProfileId> {
    let seen = repository.checkout();
    if let Some((profile, known)) = find_checkout(world, |known| known.mark == seen.mark) {
        let is_copy =
            known.git_folder != seen.git_folder && mark_in(&known.git_folder) == Some(known.mark);
        if !is_copy {
            return Some(profile);
        }
        repository.leave_mark(None);
    } else if mark_in(&seen.git_folder).is_none() {
        let is_recloned = |known: &Checkout| {
            known.git_folder == seen.git_folder
                && known.remote.is_some()
                && known.remote == seen.remote
        };
        let earlier = find_checkout(world, is_recloned);
        repository.leave_mark(earlier.as_ref().map(|(_, known)| known.mark.as_str()));
        return earlier.map(|(profile, _)| profile);
    }
    None
}

fn admit(edit: &mut Edit, repository: &Repository) -> Result<ProfileId> {
    let profile = match identify(edit, repository) {
        Some(profile) => profile,
        None => edit.new_profile_for(&repository.name)?,
    };
    edit.link_checkout(profile, repository.checkout());
    Ok(profile)
}
