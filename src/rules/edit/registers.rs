//! A register with an audience never leaves that contact's profile.

use super::groups;
use super::pending::{Edit, any_free};
use crate::model::id::{GroupId, RegisterId};
use crate::model::{Axes, ContactKind, Register, Result, Scope, VoiceRefusal, limits, refuse};
use crate::rules::world::RecordKind;
use crate::text::{one_line, slugify};

impl Edit {
    pub(crate) fn blank_register(&mut self, group: GroupId, axes: Axes) -> Register {
        let slug = any_free(&self.shareable_slug_for(&axes), |slug| {
            self.registers_with_slug(self.profile, slug)
                .next()
                .is_some()
        });
        Register {
            id: self.new_id(),
            slug,
            name: None,
            group,
            axes,
            when: None,
            priority: 0,
            scope: Scope::only(self.profile),
        }
    }

    /// Describes the axes without naming a contact, since a group or a shared register is seen by other profiles.
    pub(super) fn shareable_slug_for(&self, axes: &Axes) -> String {
        let may_name_someone = |situation: &str| {
            let is_inside = |word: &str| match word.len() {
                ..3 => situation.split('-').any(|own| own == word),
                _ => situation.contains(word),
            };
            let colleagues = self
                .contacts_in(self.profile)
                .filter(|contact| contact.kind != ContactKind::User);
            let mut keys = colleagues.flat_map(|contact| contact.keys());
            axes.audience.is_some() || keys.any(|(_, key)| slugify(&key).split('-').any(is_inside))
        };
        let words = [
            axes.situation.as_deref().map(|slug| {
                if may_name_someone(slug) {
                    "situation"
                } else {
                    slug
                }
            }),
            axes.audience.map(|_| "contact"),
            axes.act
                .map(|act| act.as_str())
                .or(axes.direction.map(|direction| direction.as_str())),
            axes.language.as_ref().map(|language| language.as_str()),
            axes.model.as_ref().map(|_| "model"),
            axes.paths.first().map(|_| "files"),
        ];
        let slug: String = words
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("-")
            .replace('_', "-")
            .chars()
            .take(60)
            .collect();
        if slug.is_empty() {
            "general".to_owned()
        } else {
            slugify(&slug)
        }
    }

    pub(crate) fn save_register(&mut self, mut register: Register) -> Result<RegisterId> {
        register.slug = groups::slug(&register.slug)?;
        let is_renamed = self
            .registers
            .get(&register.id)
            .is_none_or(|before| before.slug != register.slug);
        if is_renamed
            && self
                .registers_with_slug(self.profile, &register.slug)
                .next()
                .is_some()
        {
            refuse!(
                "slug",
                VoiceRefusal::RegisterSlugTaken {
                    slug: register.slug.clone()
                }
            );
        }
        register.name = limits::optional_text(
            "name",
            register.name.as_deref().map(one_line).as_deref(),
            limits::NAME,
        )?;
        register.when = limits::optional_text("when", register.when.as_deref(), limits::CLAIM)?;
        if let Some(contact) = register
            .axes
            .audience
            .and_then(|audience| self.contacts.get(&audience))
        {
            if contact.kind == ContactKind::User {
                refuse!("audience", VoiceRefusal::AudienceIsUser);
            }
            if register.scope != Scope::only(contact.profile) {
                let argument = if register.scope == Scope::Global {
                    "global"
                } else {
                    "profiles"
                };
                refuse!(
                    argument,
                    VoiceRefusal::AudienceShared {
                        name: contact.label()
                    }
                );
            }
        }
        let id = register.id;
        self.put(register);
        Ok(id)
    }

    pub(crate) fn delete_register(&mut self, id: RegisterId) {
        self.remove(RecordKind::Register, id);
    }
}
