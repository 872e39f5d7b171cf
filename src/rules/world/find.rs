//! Finds a record from what a user or an agent typed, or refuses with the way out.
//! What another profile holds is not found, exactly as if it did not exist.

use std::sync::Arc;

use super::index::{Link, contact_key, text_key};
use super::tables::World;
use crate::model::id::{AtomId, ContactId, GroupId, ProfileId, TraitId};
use crate::model::{
    Atom, Contact, ContactKind, Error, Group, KeyKind, Nearest, NotFound, PeopleRefusal, Profile,
    Register, Result, Scope, Trait, lookup_key, refuse,
};
use crate::text::{fold, shorten, slugify};

/// What agents call the user, whatever the user's name is.
const USER_WORDS: [&str; 8] = ["me", "i", "user", "the user", "self", "myself", "moi", "je"];

/// The few names that are close to `wanted`, the closest first.
fn nearest<'a>(wanted: &str, names: impl Iterator<Item = &'a str>) -> Nearest {
    let wanted = fold(&shorten(wanted, crate::model::limits::NAME));
    let likeness = |name: &str| {
        let name = fold(name);
        name.split(' ')
            .chain([name.as_str()])
            .map(|part| strsim::jaro_winkler(part, &wanted))
            .fold(0.0, f64::max)
    };
    let mut close: Vec<_> = names
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness > 0.75)
        .collect();
    close.sort_by(|a, b| b.0.total_cmp(&a.0));
    Nearest(
        close
            .iter()
            .take(3)
            .map(|(_, name)| (*name).to_owned())
            .collect(),
    )
}

impl World {
    pub(crate) fn profile(&self, id: ProfileId) -> Result<&Arc<Profile>> {
        self.profiles
            .get(&id)
            .ok_or_else(|| Error::refused("profile", NotFound::ProfileDeleted))
    }

    pub(crate) fn profile_named(&self, name: &str) -> Option<&Arc<Profile>> {
        let exact = self.profiles.values().find(|profile| profile.name == name);
        exact.or_else(|| {
            self.profiles
                .values()
                .find(|profile| fold(&profile.name) == fold(name))
        })
    }

    pub(crate) fn find_profile(&self, argument: &str, name: &str) -> Result<&Arc<Profile>> {
        self.profile_named(name).ok_or_else(|| {
            let near = nearest(
                name,
                self.profiles.values().map(|profile| profile.name.as_str()),
            );
            Error::refused(
                argument,
                NotFound::Profile {
                    name: shorten(name, 80),
                    near,
                },
            )
        })
    }

    pub(crate) fn find_atom(&self, argument: &str, id: &str) -> Result<&Arc<Atom>> {
        let found = id.parse::<AtomId>().ok().and_then(|id| self.atoms.get(&id));
        found.ok_or_else(|| {
            Error::refused(
                argument,
                NotFound::Atom {
                    id: shorten(id, 80),
                },
            )
        })
    }

    pub(crate) fn group_with_slug(&self, slug: &str) -> Option<&Arc<Group>> {
        self.linked(&self.groups, Link::GroupWithSlug, text_key(slug))
            .find(|group| group.slug == slug)
    }

    pub(crate) fn find_group(&self, argument: &str, slug_or_id: &str) -> Result<&Arc<Group>> {
        let by_id = || self.groups.get(&slug_or_id.parse::<GroupId>().ok()?);
        self.group_with_slug(&slugify(slug_or_id))
            .or_else(by_id)
            .ok_or_else(|| {
                let near = nearest(
                    slug_or_id,
                    self.groups.values().map(|group| group.slug.as_str()),
                );
                Error::refused(
                    argument,
                    NotFound::Group {
                        name: shorten(slug_or_id, 80),
                        near,
                    },
                )
            })
    }

    pub(crate) fn groups_with_slug(&self, slug: &str) -> impl Iterator<Item = &Arc<Group>> {
        self.linked(&self.groups, Link::GroupWithSlug, text_key(slug))
            .filter(move |group| group.slug == slug)
    }

    pub(crate) fn group_slug(&self, id: GroupId) -> String {
        self.groups
            .get(&id)
            .map_or_else(|| id.to_string(), |group| group.slug.clone())
    }

    pub(crate) fn find_register(
        &self,
        profile: ProfileId,
        slug_or_id: &str,
    ) -> Result<&Arc<Register>> {
        let (slug, id) = (slugify(slug_or_id), slug_or_id.parse().ok());
        let found = self
            .registers_in(profile)
            .filter(|register| register.slug == slug || Some(register.id) == id);
        // A shared register may come to bear the slug of one of this profile's own.
        found
            .min_by_key(|register| register.scope != Scope::only(profile))
            .ok_or_else(|| {
                let near = nearest(
                    slug_or_id,
                    self.registers_in(profile)
                        .map(|register| register.slug.as_str()),
                );
                Error::refused(
                    "register",
                    NotFound::Register {
                        name: shorten(slug_or_id, 80),
                        near,
                    },
                )
            })
    }

    pub(crate) fn user(&self, profile: ProfileId) -> Result<&Arc<Contact>> {
        self.contacts
            .get(&self.profile(profile)?.user)
            .ok_or_else(|| Error::fault("the profile has lost its user; run `voix doctor`"))
    }

    pub(crate) fn contact_name(&self, id: ContactId) -> String {
        self.contacts
            .get(&id)
            .map_or_else(|| id.to_string(), |contact| contact.name.clone())
    }

    /// Each contact that `text` is a key of, with the strongest way in which it is.
    pub(crate) fn contacts_keyed(
        &self,
        profile: ProfileId,
        text: &str,
    ) -> Vec<(KeyKind, &Arc<Contact>)> {
        let wanted = lookup_key(text);
        let hashed = self.linked(
            &self.contacts,
            Link::ContactsWithKey,
            contact_key(profile, &wanted),
        );
        let strongest = |contact: &Contact| {
            contact
                .keys()
                .filter(|(_, key)| *key == wanted)
                .map(|(kind, _)| kind)
                .min()
        };
        hashed
            .filter(|contact| contact.profile == profile)
            .filter_map(|contact| Some((strongest(contact)?, contact)))
            .collect()
    }

    /// The contact with this id, name, alias, handle or first name. Refuses when several fit equally.
    pub(crate) fn lookup_contact(
        &self,
        profile: ProfileId,
        argument: &str,
        text: &str,
    ) -> Result<Option<&Arc<Contact>>> {
        let by_id = text
            .parse::<ContactId>()
            .ok()
            .and_then(|id| self.contacts.get(&id))
            .filter(|contact| contact.profile == profile);
        if by_id.is_some() {
            return Ok(by_id);
        }
        let mut found = self.contacts_keyed(profile, text);
        let best = found.iter().map(|(kind, _)| *kind).min();
        found.retain(|(kind, _)| Some(*kind) == best);
        match found[..] {
            [] if USER_WORDS.contains(&lookup_key(text).as_str()) => self.user(profile).map(Some),
            [] => Ok(None),
            [(_, contact)] => Ok(Some(contact)),
            _ => {
                let names: Vec<String> = found
                    .iter()
                    .take(10)
                    .map(|(_, contact)| contact.label())
                    .collect();
                refuse!(
                    argument,
                    PeopleRefusal::Ambiguous {
                        name: shorten(text, 80),
                        candidates: names
                    }
                )
            }
        }
    }

    /// Whom a send goes to, if that is sure.
    pub(crate) fn recipient(
        &self,
        profile: ProfileId,
        handle: &str,
        display_name: Option<&str>,
    ) -> Option<&Arc<Contact>> {
        let lookup = |text: &str| {
            self.lookup_contact(profile, "audience", text)
                .ok()
                .flatten()
        };
        if handle.starts_with('#') {
            // The channel #sam is not the person Sam.
            let is_channel = |contact: &&Arc<Contact>| {
                let mut own = contact
                    .handles
                    .iter()
                    .chain(&contact.aliases)
                    .chain([&contact.name]);
                contact.kind == ContactKind::Group
                    || own.any(|key| key.starts_with('#') && fold(key) == fold(handle))
            };
            let mut channels = self
                .contacts_keyed(profile, handle)
                .into_iter()
                .map(|(_, contact)| contact)
                .filter(is_channel);
            return channels.next().filter(|_| channels.next().is_none());
        }
        // At an unknown address, "Sam" could be any Sam.
        lookup(handle)
            .or_else(|| lookup(display_name.filter(|name| name.contains(' '))?))
            .or_else(|| self.domain_group(profile, handle))
    }

    pub(crate) fn find_contact(
        &self,
        profile: ProfileId,
        argument: &str,
        text: &str,
    ) -> Result<&Arc<Contact>> {
        self.lookup_contact(profile, argument, text)?
            .ok_or_else(|| Error::refused(argument, self.no_such_contact(profile, text)))
    }

    /// The contact named by a `subject` argument, which means the user when left out.
    pub(crate) fn find_subject(
        &self,
        profile: ProfileId,
        subject: Option<&str>,
    ) -> Result<&Arc<Contact>> {
        match subject.filter(|subject| !subject.trim().is_empty()) {
            Some(subject) => self.find_contact(profile, "subject", subject),
            None => self.user(profile),
        }
    }

    pub(crate) fn no_such_contact(&self, profile: ProfileId, text: &str) -> NotFound {
        let near = nearest(
            text,
            self.colleagues(profile).flat_map(|contact| contact.names()),
        );
        NotFound::Contact {
            name: shorten(text, 80),
            near,
        }
    }

    /// Whether a profile knows hardly anyone while another does, as a second repository would.
    pub(crate) fn may_share_colleagues(&self, profile: ProfileId) -> bool {
        let others = || self.profiles.keys().filter(|other| **other != profile);
        self.colleagues(profile).next().is_none()
            && others().any(|other| self.colleagues(*other).next().is_some())
    }

    fn colleagues(&self, profile: ProfileId) -> impl Iterator<Item = &Arc<Contact>> {
        self.contacts_in(profile)
            .filter(|contact| contact.kind != ContactKind::User)
    }

    /// A contact whom `name` probably means: a typo of a name, or one word of it.
    pub(crate) fn near_miss(&self, profile: ProfileId, name: &str) -> Option<&Arc<Contact>> {
        let wanted = lookup_key(name);
        let length = wanted.chars().count();
        let digits = |text: &str| {
            text.chars()
                .filter(char::is_ascii_digit)
                .collect::<String>()
        };
        let is_close = |key: &str| {
            let theirs = key.chars().count();
            let slips = match length.max(theirs) {
                0..4 => 0,
                4..12 => 1,
                _ => 2,
            };
            length.abs_diff(theirs) <= slips
                && strsim::osa_distance(key, &wanted) <= slips
                && digits(key) == digits(&wanted)
        };
        self.colleagues(profile).find(|contact| {
            let mut keys = contact.keys().filter(|(kind, _)| *kind != KeyKind::Handle);
            keys.any(|(kind, key)| {
                is_close(&key)
                    || (kind == KeyKind::Name
                        && key.split_once(' ').is_some_and(|(_, rest)| rest == wanted))
            })
        })
    }

    pub(crate) fn find_trait(
        &self,
        profile: ProfileId,
        argument: &str,
        id: &str,
    ) -> Result<&Arc<Trait>> {
        let found = id
            .parse::<TraitId>()
            .ok()
            .and_then(|id| self.traits.get(&id))
            .filter(|fact| self.subject_of(profile, fact).is_some());
        found.ok_or_else(|| {
            Error::refused(
                argument,
                NotFound::Trait {
                    id: shorten(id, 80),
                },
            )
        })
    }
}
