//! Listing, linking, renaming and deleting profiles. None of these is an MCP tool.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use super::place::identify;
use super::repository::Repository;
use crate::model::{CommandRefusal, Profile, Result, refuse};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ListProfiles {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Profiles {
    pub current: String,
    pub profiles: Vec<ProfileView>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ProfileView {
    pub name: String,
    pub repositories: Vec<PathBuf>,
    pub registers: usize,
}

impl Operation for ListProfiles {
    const NAME: &str = "list_profiles";
    type Output = Profiles;

    async fn run(self, context: &Context) -> Result<Profiles> {
        let world = context.world();
        let folder = |git_folder: &PathBuf| {
            git_folder
                .parent()
                .filter(|_| git_folder.ends_with(".git"))
                .unwrap_or(git_folder)
                .to_owned()
        };
        let profiles = world.profiles.values().map(|profile| ProfileView {
            name: profile.name.clone(),
            repositories: profile
                .checkouts
                .iter()
                .map(|checkout| folder(&checkout.git_folder))
                .collect(),
            registers: world.registers_in(profile.id).count(),
        });
        Ok(Profiles {
            current: context.profile_name(),
            profiles: profiles.collect(),
        })
    }
}

/// Puts the repository around `folder` in the caller's profile.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct LinkProfile {
    pub folder: PathBuf,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Linked {
    pub profile: String,
    /// The profile that it was in, if that holds anything and so was kept.
    pub left: Option<String>,
}

impl Operation for LinkProfile {
    const NAME: &str = "link_profile";
    type Output = Linked;

    async fn run(self, context: &Context) -> Result<Linked> {
        let Some(repository) = Repository::around(&self.folder) else {
            refuse!("folder", CommandRefusal::NoRepository);
        };
        let (left, _) = context
            .write(move |edit| {
                let earlier =
                    identify(edit, &repository).filter(|earlier| *earlier != edit.profile);
                edit.link_checkout(edit.profile, repository.checkout());
                Ok(earlier
                    .and_then(|id| edit.profiles.get(&id))
                    .filter(|profile| !edit.is_blank(profile))
                    .map(|profile| profile.name.clone()))
            })
            .await?;
        Ok(Linked {
            profile: context.profile_name(),
            left,
        })
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RenameProfile {
    pub profile: String,
    pub name: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ProfileOnly {
    pub profile: String,
}

impl Operation for RenameProfile {
    const NAME: &str = "rename_profile";
    type Output = ProfileOnly;

    async fn run(self, context: &Context) -> Result<ProfileOnly> {
        let renamed = context.write(move |edit| {
            edit.rename_profile(
                Profile::clone(edit.find_profile("profile", &self.profile)?),
                &self.name,
            )?;
            Ok(ProfileOnly { profile: self.name })
        });
        Ok(renamed.await?.0)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct DeleteProfile {
    pub profile: String,
    pub force: bool,
}

impl Operation for DeleteProfile {
    const NAME: &str = "delete_profile";
    type Output = ProfileOnly;

    async fn run(self, context: &Context) -> Result<ProfileOnly> {
        let deleted = context.write(move |edit| {
            let profile = edit.find_profile("profile", &self.profile)?.clone();
            edit.delete_profile(&profile, self.force)
                .map(|()| ProfileOnly {
                    profile: profile.name.clone(),
                })
        });
        Ok(deleted.await?.0)
    }
}
