//! Groups have unique slugs, and includes that neither loop nor run too deep.

use super::pending::{Edit, any_free, without_repeats};
use crate::model::id::GroupId;
use crate::model::{Atom, Group, InputRefusal, Result, Scope, VoiceRefusal, limits, refuse};
use crate::rules::world::{RecordKind, longest_chain};
use crate::text::{one_line, slugify};

pub(super) fn slug(text: &str) -> Result<String> {
    limits::within("slug", text, limits::NAME)?;
    let slug = slugify(text);
    if slug.is_empty() {
        refuse!("slug", InputRefusal::NoLetter);
    }
    Ok(slug)
}

impl Edit {
    pub(crate) fn blank_group(&mut self, slug: &str) -> Group {
        Group {
            id: self.new_id(),
            slug: slug.to_owned(),
            name: String::new(),
            includes: Vec::new(),
            examples: Vec::new(),
        }
    }

    pub(crate) fn free_group_slug(&self, base: &str) -> String {
        any_free(base, |slug| self.group_with_slug(slug).is_some())
    }

    pub(crate) fn save_group(&mut self, mut group: Group) -> Result<GroupId> {
        group.slug = slug(&group.slug)?;
        if self
            .group_with_slug(&group.slug)
            .is_some_and(|other| other.id != group.id)
        {
            refuse!(
                "slug",
                VoiceRefusal::GroupSlugTaken {
                    slug: group.slug.clone()
                }
            );
        }
        group.name = limits::optional_text("name", Some(&one_line(&group.name)), limits::NAME)?
            .unwrap_or_else(|| group.slug.clone());
        group.examples.retain(|example| !example.trim().is_empty());
        group
            .examples
            .iter()
            .try_for_each(|example| limits::within("examples", example, limits::LONG_TEXT))?;
        without_repeats(&mut group.examples, String::clone);
        without_repeats(&mut group.includes, |included| *included);
        let id = group.id;
        self.put(group);
        self.check_includes(id)?;
        Ok(id)
    }

    pub(super) fn check_includes(&self, id: GroupId) -> Result<()> {
        let below = longest_chain(id, |group| self.includes_of(group));
        let above = longest_chain(id, |group| {
            self.includers_of(group)
                .map(|includer| includer.id)
                .collect()
        });
        match below.zip(above) {
            None => refuse!(
                "includes",
                VoiceRefusal::IncludeCycle {
                    slug: self.group_slug(id)
                }
            ),
            Some((below, above)) if below + above > limits::DEPTH => {
                refuse!(
                    "includes",
                    VoiceRefusal::IncludesTooDeep {
                        limit: limits::DEPTH
                    }
                )
            }
            Some(_) => Ok(()),
        }
    }

    pub(crate) fn delete_group(&mut self, id: GroupId, force: bool) -> Result<()> {
        let reaching = self.registers_reaching([id]);
        let own = Scope::only(self.profile);
        let is_alone = self.profiles.len() == 1;
        let elsewhere = reaching
            .iter()
            .filter(|register| register.scope != own && !is_alone)
            .count();
        if elsewhere > 0 {
            refuse!("group", VoiceRefusal::AppliedElsewhere { elsewhere });
        }
        let registers: Vec<_> = self.registers_of(id).cloned().collect();
        let includers: Vec<_> = self.includers_of(id).cloned().collect();
        if !force && registers.len() + includers.len() > 0 {
            let registers = registers
                .iter()
                .map(|register| format!("register {}", register.slug));
            let users: Vec<String> = registers
                .chain(
                    includers
                        .iter()
                        .map(|group| format!("group {}", group.slug)),
                )
                .take(20)
                .collect();
            refuse!(
                "force",
                VoiceRefusal::GroupInUse {
                    users: users.join(", ")
                }
            );
        }
        for register in registers {
            self.delete_register(register.id);
        }
        for includer in includers {
            let includes = includer
                .includes
                .iter()
                .copied()
                .filter(|included| *included != id)
                .collect();
            self.put(Group {
                includes,
                ..Group::clone(&includer)
            });
        }
        for mut atom in self
            .atoms_in(id)
            .map(|atom| Atom::clone(atom))
            .collect::<Vec<_>>()
        {
            atom.groups.remove(&id);
            self.put_or_delete(atom);
        }
        self.remove(RecordKind::Group, id);
        Ok(())
    }
}
