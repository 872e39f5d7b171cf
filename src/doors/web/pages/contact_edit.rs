//! Renaming, merging and erasing a contact.

use maud::{Markup, html};

use super::components::parts::{self, contact_path};
use super::components::picker::Source;
use super::components::voice_parts::occasion_text;
use super::components::{Done, Page, Section, Visit};
use super::notice::Notice;
use super::words::{ChangeWords, ContactWords, Named, PersonaWords};
use crate::model::{ContactKind, Result, fill};
use crate::ops::conflicts::ListConflicts;
use crate::ops::contacts::{
    DeleteSubject, ErasurePreview, GetPersona, Persona, PreviewErasure, UpdateSubject,
};
use crate::ops::people_views::SubjectView;
use crate::rules::world::RecordKind;
use crate::text::{fold, shorten};

const EXCERPT: usize = 200;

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
        Source::People
    };
    let others = alike.choices(visit).await?.without([&subject.name]);
    let body = html! {
        div.narrow #settings {
            section.card.padded {
                (save.render(html! {
                    (save.field("name", common.name).value(&subject.name).required().line())
                    @if subject.kind != ContactKind::User {
                        (save.checkbox("keep_name", words.keep_name, true))
                        (save.field("kind", PersonaWords::of(visit.locale).kind).value(subject.kind).select(None, &[ContactKind::Person, ContactKind::Group]))
                    }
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
                (parts::section("erasing", words.erase, words.erase_help, erase(visit, &persona).await?))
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

async fn erase(
    visit: &Visit,
    Persona {
        subject,
        registers,
        traits,
        summary,
        ..
    }: &Persona,
) -> Result<Markup> {
    let ErasurePreview {
        rules,
        examples,
        still_named,
    } = visit
        .run(PreviewErasure {
            subject: subject.id.to_string(),
        })
        .await?;
    let conflicts = visit.run(ListConflicts {}).await?.conflicts;
    let withheld = (conflicts.into_iter())
        .filter(|conflict| conflict.subject_id == subject.id)
        .flat_map(|conflict| conflict.traits);
    let summary = Some(summary.text.clone()).filter(|text| !text.is_empty());
    let line = |kind: &str, words: String| html! { li.change { span.meta.kind { (kind) } span { (words) } } };
    let named = |kind: RecordKind, words: String| line(kind.name(visit.locale), words);
    let example = |text: String| {
        line(
            ChangeWords::of(visit.locale).example,
            shorten(&text, EXCERPT),
        )
    };
    let gone: Vec<_> = (registers
        .iter()
        .map(|register| named(RecordKind::Register, occasion_text(visit, register))))
    .chain(rules.into_iter().map(|rule| named(RecordKind::Atom, rule)))
    .chain(examples.into_iter().map(example))
    .chain(
        traits
            .iter()
            .map(|fact| named(RecordKind::Trait, fact.content.clone())),
    )
    .chain(withheld.map(|fact| named(RecordKind::Trait, fact.content)))
    .chain(summary.map(|text| named(RecordKind::Summary, text)))
    .collect();
    let words = ContactWords::of(visit.locale);
    let form = visit
        .form("erase")
        .guarding(RecordKind::Contact, subject.id)
        .with("force", !registers.is_empty());
    Ok(form.render(html! {
        @if !gone.is_empty() { p.quiet { (words.erase_goes) } ul { @for item in &gone { (item) } } }
        @if !still_named.is_empty() { p.quiet { (words.erase_stays) } ul.list { @for left in &still_named { li { (left.text) } } } }
        label.tick { input type="checkbox" name="sure" required; span { (fill(words.erase_sure, &subject.name)) } }
        (form.error("sure"))
        button.danger { (words.erase) }
    }))
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let posted = &visit.posted;
    let SubjectView {
        id,
        name: old_name,
        aliases: old_aliases,
        ..
    } = visit
        .run(GetPersona {
            subject: Some(visit.record.clone()),
        })
        .await?
        .subject;
    let context = visit.unchanged(RecordKind::Contact, id)?;
    let update = UpdateSubject {
        subject: id.to_string(),
        ..UpdateSubject::default()
    };
    match visit.action() {
        "save" => {
            let (name, mut aliases, mut shared) =
                (posted.text("name"), posted.lines("aliases"), Vec::new());
            for alias in aliases.iter().filter(|alias| !old_aliases.contains(alias)) {
                let holder = visit
                    .run(GetPersona {
                        subject: Some(alias.clone()),
                    })
                    .await
                    .ok()
                    .filter(|persona| persona.subject.id != id);
                shared.extend(
                    holder.map(|_| fill(ContactWords::of(visit.locale).alias_shared, alias)),
                );
            }
            aliases.extend(
                (posted.has("keep_name") && fold(name.trim()) != fold(&old_name))
                    .then_some(old_name),
            );
            let (kind, handles) = (posted.parsed("kind").ok(), Some(posted.lines("handles")));
            context
                .run(UpdateSubject {
                    name: Some(name),
                    kind,
                    aliases: Some(aliases),
                    handles,
                    ..update
                })
                .await?;
            Ok(Notice::Saved.at(contact_path(id)).with(shared))
        }
        "merge" => {
            let merged = context
                .run(UpdateSubject {
                    merge_into: Some(posted.chosen("merge_into")?),
                    ..update
                })
                .await?;
            let (words, kept) = (ContactWords::of(visit.locale), merged.result.subject);
            let outcome = format!(
                "{} {}",
                fill(words.merged, old_name),
                fill(
                    words.merged_into,
                    parts::shown_name(visit, &kept.name, kept.kind)
                )
            );
            Ok(Notice::Merged.at(contact_path(kept.id)).with([outcome]))
        }
        "erase" => {
            posted.chosen("sure")?;
            let erased = context
                .run(DeleteSubject {
                    subject: id.to_string(),
                    force: Some(posted.parsed("force")?),
                })
                .await?;
            // What served only this contact reaches no other profile, so a warning can only be about the files.
            let notice = if erased.warnings.is_empty() {
                Notice::Erased
            } else {
                Notice::ErasedWithTraces
            };
            Ok(notice.at("/persona"))
        }
        _ => visit.unknown_action(),
    }
}
