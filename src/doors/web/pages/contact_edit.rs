//! Renaming, merging and erasing a contact.

use maud::{Markup, html};

use super::components::parts::{self, contact_path};
use super::components::picker::Source;
use super::components::{Done, Page, Section, Visit};
use super::notice::Notice;
use super::words::ContactWords;
use crate::model::{ContactKind, Result, fill};
use crate::ops::contacts::{DeleteSubject, GetPersona, Persona, UpdateSubject};
use crate::rules::world::RecordKind;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, common) = (ContactWords::of(visit.locale), visit.common);
    let persona = visit
        .run(GetPersona {
            subject: Some(visit.record.clone()),
        })
        .await?;
    let subject = &persona.subject;
    let form = |action| visit.form(action).guarding(RecordKind::Contact, subject.id);
    let (save, merge) = (form("save"), form("merge"));
    let alike = if subject.kind == ContactKind::Group {
        Source::ContactGroups
    } else {
        Source::Everyone
    };
    let others = alike
        .choices(visit)
        .await?
        .without(|name| *name == subject.name);
    let body = html! {
        div.narrow #settings {
            section.card.padded {
                (save.render(html! {
                    (save.field("name", common.name).value(&subject.name).required().line())
                    (save.field("aliases", words.aliases).value(subject.aliases.join("\n")).hint(words.aliases_help)
                        .area(3))
                    (save.field("handles", words.handles).value(subject.handles.join("\n")).hint(words.handles_help)
                        .area(3))
                    button.primary { (common.save) }
                }))
            }
            @if subject.kind != ContactKind::User {
                (parts::section("merging", words.merge, words.merge_help, merge.render(html! {
                    (merge.field("merge_into", words.merge_into).required().picker(common.choose, &others))
                    button { (words.merge) }
                })))
                (parts::section("erasing", words.erase, words.erase_help, erase(visit, &persona)))
            }
        }
    };
    let known_as: Vec<_> = subject
        .aliases
        .iter()
        .chain(&subject.handles)
        .take(20)
        .map(String::as_str)
        .collect();
    let page = Page::new(Section::Persona, words.edit, body).lead(known_as.join(" · "));
    Ok(page.under(
        &parts::label(visit, &subject.name, subject.kind),
        visit.link(contact_path(subject.id)),
    ))
}

fn erase(
    visit: &Visit,
    Persona {
        subject, registers, ..
    }: &Persona,
) -> Markup {
    let words = ContactWords::of(visit.locale);
    let form = visit
        .form("erase")
        .guarding(RecordKind::Contact, subject.id)
        .with("force", !registers.is_empty());
    form.render(html! {
        @if !registers.is_empty() { p.quiet { (visit.locale.count(words.erase_registers, registers.len())) } }
        label.tick { input type="checkbox" name="sure" required; span { (fill(words.erase_sure, &subject.name)) } }
        (form.error("sure"))
        button.danger { (words.erase) }
    })
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let posted = &visit.posted;
    let id = visit
        .run(GetPersona {
            subject: Some(visit.record.clone()),
        })
        .await?
        .subject
        .id;
    let context = visit.unchanged(RecordKind::Contact, id)?;
    let update = UpdateSubject {
        subject: id.to_string(),
        ..UpdateSubject::default()
    };
    match visit.action() {
        "save" => {
            let (aliases, handles) = (Some(posted.lines("aliases")), Some(posted.lines("handles")));
            context
                .run(UpdateSubject {
                    name: Some(posted.text("name")),
                    aliases,
                    handles,
                    ..update
                })
                .await?;
            Ok(Notice::Saved.at(contact_path(id)))
        }
        "merge" => {
            let merged = context
                .run(UpdateSubject {
                    merge_into: Some(posted.chosen("merge_into")?),
                    ..update
                })
                .await?;
            Ok(Notice::Merged.at(contact_path(merged.result.subject.id)))
        }
        "erase" => {
            posted.chosen("sure")?;
            context
                .run(DeleteSubject {
                    subject: id.to_string(),
                    force: Some(posted.parsed("force")?),
                })
                .await?;
            Ok(Notice::Erased.at("/persona"))
        }
        _ => visit.unknown_action(),
    }
}
