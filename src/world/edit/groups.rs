//! Groups have unique slugs, and includes that neither loop nor run too deep.

use super::{Edit, first_free, without_repeats};
use crate::error::Result;
use crate::id::GroupId;
use crate::text::{one_line, slugify};
use crate::voice::{Atom, Group, Scope};
use crate::world::RecordKind;
use crate::world::graph::longest_chain;
use crate::{limits, refuse};

pub(super) fn slug(text: &str) -> Result<String> {
    limits::within("slug", text, limits::NAME)?;
    let slug = slugify(text);
    if slug.is_empty() {
        refuse!("slug", "needs a letter or a digit, as in \"blunt-slack\"");
    }
    Ok(slug)
}

impl Edit {
    pub fn blank_group(&mut self, slug: &str) -> Group {
        Group {
            id: self.new_id(),
            slug: slug.to_owned(),
            name: String::new(),
            includes: Vec::new(),
            examples: Vec::new(),
        }
    }

    pub fn free_group_slug(&self, base: &str) -> String {
        first_free(base, |slug| self.group_with_slug(slug).is_some())
    }

    pub fn save_group(&mut self, mut group: Group) -> Result<GroupId> {
        group.slug = slug(&group.slug)?;
        if self.group_with_slug(&group.slug).is_some_and(|other| other.id != group.id) {
            refuse!("slug", "a group is already called \"{}\"; reuse it, or choose another slug", group.slug);
        }
        group.name = limits::optional_text("name", Some(&one_line(&group.name)), limits::NAME)?
            .unwrap_or_else(|| group.slug.clone());
        group.examples.retain(|example| !example.trim().is_empty());
        group.examples.iter().try_for_each(|example| limits::within("examples", example, limits::LONG_TEXT))?;
        without_repeats(&mut group.examples, String::clone);
        without_repeats(&mut group.includes, |included| *included);
        let id = group.id;
        self.put(group);
        self.check_includes(id)?;
        Ok(id)
    }

    pub(super) fn check_includes(&self, id: GroupId) -> Result<()> {
        let below = longest_chain(id, |group| self.includes_of(group));
        let above = longest_chain(id, |group| self.includers_of(group).map(|includer| includer.id).collect());
        match below.zip(above) {
            None => refuse!(
                "includes",
                "would make a cycle back to \"{}\"; leave out the group that includes it",
                self.group_slug(id)
            ),
            Some((below, above)) if below + above > limits::DEPTH => {
                refuse!(
                    "includes",
                    "would nest groups over the limit of {} deep; include the inner group directly",
                    limits::DEPTH
                )
            }
            Some(_) => Ok(()),
        }
    }

    pub fn delete_group(&mut self, id: GroupId, force: bool) -> Result<()> {
        let reaching = self.registers_reaching([id]);
        let own = Scope::only(self.profile);
        let is_alone = self.profiles.len() == 1;
        let elsewhere = reaching.iter().filter(|register| register.scope != own && !is_alone).count();
        if elsewhere > 0 {
            refuse!(
                "group",
                "applies in other profiles through {elsewhere} register(s); delete those, or narrow their scope, first"
            );
        }
        let registers: Vec<_> = self.registers_of(id).cloned().collect();
        let includers: Vec<_> = self.includers_of(id).cloned().collect();
        if !force && registers.len() + includers.len() > 0 {
            let registers = registers.iter().map(|register| format!("register {}", register.slug));
            let users: Vec<String> =
                registers.chain(includers.iter().map(|group| format!("group {}", group.slug))).take(20).collect();
            refuse!(
                "force",
                "the group is used by {}; pass force: true to remove those registers and links too",
                users.join(", ")
            );
        }
        for register in registers {
            self.delete_register(register.id);
        }
        for includer in includers {
            let includes = includer.includes.iter().copied().filter(|included| *included != id).collect();
            self.put(Group { includes, ..Group::clone(&includer) });
        }
        for mut atom in self.atoms_in(id).map(|atom| Atom::clone(atom)).collect::<Vec<_>>() {
            atom.groups.remove(&id);
            self.put_or_delete(atom);
        }
        self.remove(RecordKind::Group, id);
        Ok(())
    }
}
