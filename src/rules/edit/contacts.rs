//! In one profile a name or a handle means one contact, and memberships never loop.

use super::pending::{Edit, without_repeats};
use crate::model::id::ContactId;
use crate::model::{
    Contact, ContactKind, KeyKind, PeopleRefusal, Register, Result, Summary, limits, lookup_key,
    refuse,
};
use crate::rules::world::{RecordKind, longest_chain};
use crate::text::one_line;

/// People paste addresses as a mail program lists them: `Ann <a@x.fr>, b@x.fr`.
fn handles_in(typed: &str) -> Vec<String> {
    let words = typed.split(|c: char| c.is_whitespace() || ",;<>\"".contains(c));
    let addresses: Vec<_> = words
        .filter(|word| {
            word.split_once('@')
                .is_some_and(|(_, host)| host.contains('.'))
        })
        .map(str::to_owned)
        .collect();
    if addresses.is_empty() {
        vec![typed.to_owned()]
    } else {
        addresses
    }
}

fn tidy(argument: &str, list: &mut Vec<String>) -> Result<()> {
    list.iter()
        .try_for_each(|text| limits::within(argument, text, limits::NAME))?;
    list.iter_mut().for_each(|text| *text = one_line(text));
    list.retain(|text| !lookup_key(text).is_empty());
    without_repeats(list, |text| lookup_key(text));
    Ok(())
}

impl Edit {
    pub(crate) fn blank_contact(&mut self, kind: ContactKind, name: &str) -> Contact {
        Contact::new(self.new_id(), self.profile, kind, name.to_owned())
    }

    /// The contact that `name` means, added as a person if it is new and no slip for a known one.
    pub(crate) fn contact_or_new_person(
        &mut self,
        argument: &str,
        name: &str,
    ) -> Result<ContactId> {
        if let Some(contact) = self.lookup_contact(self.profile, argument, name)? {
            return Ok(contact.id);
        }
        limits::text(argument, name, limits::NAME)?;
        if name.parse::<ContactId>().is_ok() {
            refuse!(argument, self.no_such_contact(self.profile, name));
        }
        if let Some(known) = self.near_miss(self.profile, name) {
            refuse!(
                argument,
                PeopleRefusal::NearMiss {
                    known: known.label()
                }
            );
        }
        let contact = self.blank_contact(ContactKind::Person, name);
        self.save_contact(contact)
    }

    /// Adds handles and memberships to a contact. A group that is not known yet is added too.
    pub(crate) fn describe_contact(
        &mut self,
        id: ContactId,
        handles: Vec<String>,
        groups: &[String],
    ) -> Result<()> {
        let mut contact =
            Contact::clone(self.find_contact(self.profile, "audience", &id.to_string())?);
        for name in groups {
            let known = self
                .lookup_contact(self.profile, "member_of", name)?
                .map(|group| group.id);
            contact.member_of.push(match known {
                Some(group) => group,
                None => {
                    let group = self.blank_contact(ContactKind::Group, name);
                    self.save_contact(group)?
                }
            });
        }
        // Only a group has a whole domain.
        if handles
            .iter()
            .any(|handle| handle.starts_with('@') && handle.contains('.'))
            && contact.handles.is_empty()
            && !contact.name.starts_with(char::is_uppercase)
        {
            contact.kind = ContactKind::Group;
        }
        contact.handles.extend(handles);
        self.save_contact(contact).map(drop)
    }

    pub(crate) fn save_contact(&mut self, mut contact: Contact) -> Result<ContactId> {
        contact.name = limits::text("name", &one_line(&contact.name), limits::NAME)?;
        tidy("aliases", &mut contact.aliases)?;
        contact.handles = contact
            .handles
            .iter()
            .flat_map(|typed| handles_in(typed))
            .collect();
        tidy("handles", &mut contact.handles)?;
        without_repeats(&mut contact.member_of, |group| *group);
        let is_renamed = self
            .contacts
            .get(&contact.id)
            .is_none_or(|before| lookup_key(&before.name) != lookup_key(&contact.name));
        if let Some(other) = self
            .holder_of(&contact, &contact.name, &[KeyKind::Name, KeyKind::Alias])
            .filter(|_| is_renamed)
        {
            refuse!(
                "name",
                PeopleRefusal::NameTaken {
                    holder: other.label()
                }
            );
        }
        if let Some(before) = self.contacts.get(&contact.id) {
            let kept: Vec<_> = contact.keys().map(|(_, key)| key).collect();
            contact.former_keys.extend(
                before
                    .keys()
                    .map(|(_, key)| key)
                    .filter(|key| !kept.contains(key))
                    .map(Into::into),
            );
            without_repeats(&mut contact.former_keys, String::clone);
        }
        let id = contact.id;
        self.put(contact.clone());
        self.check_contact(&contact)?;
        Ok(id)
    }

    /// A group that was first named as an audience was added as a person.
    pub(crate) fn change_kind(&self, contact: &mut Contact, kind: ContactKind) -> Result<()> {
        if (kind == ContactKind::User) != (contact.kind == ContactKind::User) {
            refuse!("kind", PeopleRefusal::KindOfUser);
        } else if let Some(member) = self
            .members_of(contact.id)
            .next()
            .filter(|_| kind != ContactKind::Group)
        {
            refuse!(
                "kind",
                PeopleRefusal::HasMembers {
                    member: member.name.clone()
                }
            );
        }
        contact.kind = kind;
        Ok(())
    }

    /// Another contact of the same profile for whom `text` is a key of one of these kinds.
    pub(crate) fn holder_of(
        &self,
        contact: &Contact,
        text: &str,
        kinds: &[KeyKind],
    ) -> Option<&Contact> {
        let key = lookup_key(text);
        let mut others = self
            .contacts_keyed(contact.profile, text)
            .into_iter()
            .map(|(_, other)| &**other);
        others.find(|other| {
            other.id != contact.id
                && other
                    .keys()
                    .any(|(kind, theirs)| kinds.contains(&kind) && theirs == key)
        })
    }

    pub(super) fn check_contact(&self, contact: &Contact) -> Result<()> {
        for handle in &contact.handles {
            if let Some(other) = self.holder_of(contact, handle, &[KeyKind::Handle]) {
                refuse!(
                    "handles",
                    PeopleRefusal::HandleTaken {
                        handle: handle.to_string(),
                        holder: other.label()
                    }
                );
            }
        }
        let mut groups = contact
            .member_of
            .iter()
            .filter_map(|group| self.contacts.get(group));
        if let Some(person) = groups.find(|group| group.kind != ContactKind::Group) {
            refuse!(
                "member_of",
                PeopleRefusal::NotAGroup {
                    name: person.name.clone()
                }
            );
        }
        let above = longest_chain(contact.id, |member| self.memberships_of(member));
        let below = longest_chain(contact.id, |group| {
            self.members_of(group).map(|member| member.id).collect()
        });
        match above.zip(below) {
            None => refuse!(
                "member_of",
                PeopleRefusal::MembershipCycle {
                    name: contact.label()
                }
            ),
            Some((above, below)) if above + below > limits::DEPTH => {
                refuse!(
                    "member_of",
                    PeopleRefusal::MembershipsTooDeep {
                        limit: limits::DEPTH
                    }
                )
            }
            Some(_) => Ok(()),
        }
    }

    /// Moves everything of `source` to `target`; its name becomes an alias.
    pub(crate) fn merge_contact(
        &mut self,
        source: Contact,
        mut target: Contact,
    ) -> Result<ContactId> {
        let registers: Vec<Register> = self
            .registers_for(source.id)
            .map(|register| Register::clone(register))
            .collect();
        if source.id == target.id {
            refuse!("merge_into", PeopleRefusal::MergeWithItself);
        } else if source.kind == ContactKind::User {
            refuse!("subject", PeopleRefusal::MergeUserAway);
        } else if (source.kind == ContactKind::Group) != (target.kind == ContactKind::Group) {
            refuse!("merge_into", PeopleRefusal::MergePersonAndGroup);
        } else if target.kind == ContactKind::User && !registers.is_empty() {
            refuse!(
                "merge_into",
                PeopleRefusal::MergeAudienceIntoUser {
                    name: source.name.clone()
                }
            );
        }
        for mut register in registers {
            register.axes.audience = Some(target.id);
            self.put(register);
        }
        for mut member in self
            .members_of(source.id)
            .map(|member| Contact::clone(member))
            .collect::<Vec<_>>()
        {
            member
                .member_of
                .iter_mut()
                .filter(|group| **group == source.id)
                .for_each(|group| *group = target.id);
            without_repeats(&mut member.member_of, |group| *group);
            self.put(member);
        }
        self.move_traits(source.id, target.id);
        self.merge_summaries(source.id, target.id);
        self.remove(RecordKind::Contact, source.id);
        target.aliases.extend(source.names().map(str::to_owned));
        target.handles.extend(source.handles);
        target.former_keys.extend(source.former_keys);
        target.member_of.extend(source.member_of);
        target
            .member_of
            .retain(|group| ![source.id, target.id].contains(group));
        target
            .absorbed
            .extend(source.absorbed.into_iter().chain([source.id]));
        self.save_contact(target)
    }

    fn merge_summaries(&mut self, source: ContactId, target: ContactId) {
        if let Some(theirs) = self.summaries.get(&source).cloned() {
            let ours = self.summaries.get(&target);
            let text = ours.map_or_else(
                || theirs.text.clone(),
                |ours| format!("{}\n\n{}", ours.text, theirs.text),
            );
            let written_after = ours.map_or(0, |ours| ours.written_after);
            self.remove(RecordKind::Summary, source);
            self.put(Summary {
                id: target,
                text,
                written_after,
            });
        }
    }

    pub(crate) fn write_summary(&mut self, contact: &Contact, text: &str) -> Result<()> {
        limits::within("summary", text, limits::LONG_TEXT)?;
        self.put(Summary {
            id: contact.id,
            text: text.trim().to_owned(),
            written_after: self.tally(contact),
        });
        Ok(())
    }
}
