//! Everyone whom this profile knows, the user included.

use maud::{Markup, html};

use super::components::parts::{self, contact_path};
use super::components::{Done, Icon, Page, Pager, Section, Visit};
use super::notice::Notice;
use super::words::PersonaWords;
use crate::model::{ContactKind, Result, fill};
use crate::ops::contacts::{AddSubject, ListSubjects, ListedSubject};
use crate::ops::overview::CountWaiting;

/// The heading and the tabs, shared with the conflicts.
pub(crate) fn frame(visit: &Visit, conflicts: usize, body: Markup) -> Page {
    let words = PersonaWords::of(visit.locale);
    let tabs = [
        ("/persona", words.everyone, 0),
        ("/persona/conflicts", words.conflicts, conflicts),
    ];
    let body = html! { (parts::tabs(visit, visit.common.persona, &tabs)) (body) };
    Page::new(Section::Persona, visit.common.persona, body).lead(words.lead)
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = PersonaWords::of(visit.locale);
    let (pager, form) = (Pager::new(visit, "page", 30), visit.form("add"));
    let (query, member_of) = (visit.query.given("q"), visit.query.given("member_of"));
    let is_whole = query.is_none() && member_of.is_none();
    let (limit, offset) = (Some(pager.size as u32), Some(pager.offset() as u32));
    let found = visit
        .run(ListSubjects {
            query,
            member_of: member_of.clone(),
            kind: None,
            limit,
            offset,
        })
        .await?;
    let body = html! {
        div.toolbar #toolbar {
            (parts::search(visit, words.search))
            (form.folded_to_add(words.new, html! {
                div.fields {
                    (form.field("name", visit.common.name).required().line())
                    (form.field("kind", words.kind).select(None, &[ContactKind::Person, ContactKind::Group]))
                }
                button.primary { (words.add) }
            }))
        }
        @if let Some(group) = &member_of {
            p.meta #filter {
                span { (fill(words.members_of, group)) }
                a href=(visit.link("/persona")) { (visit.common.show_all) }
            }
        }
        @if found.total == 0 {
            (parts::no_match(visit))
        } @else {
            ul.card.rows.people #people { @for listed in &found.subjects { (row(visit, listed)) } }
            (pager.links(found.total))
        }
        @if is_whole && found.total == 1 {
            (parts::empty(Icon::People, words.alone, words.alone_help, html! { code { "voix import contacts.vcf" } }))
        }
    };
    Ok(frame(
        visit,
        visit.run(CountWaiting).await?.trait_conflicts,
        body,
    ))
}

fn row(
    visit: &Visit,
    ListedSubject {
        subject,
        trait_count,
    }: &ListedSubject,
) -> Markup {
    let words = PersonaWords::of(visit.locale);
    let known_as: Vec<_> = subject
        .aliases
        .iter()
        .chain(&subject.handles)
        .take(3)
        .map(String::as_str)
        .collect();
    html! {
        li id=(subject.id) {
            (parts::avatar(subject))
            div.grow {
                a.claim href=(visit.link(contact_path(subject.id))) { (parts::shown_name(visit, &subject.name, subject.kind)) }
                " " (parts::kind(visit, subject.kind))
                @if !known_as.is_empty() { p.meta.handles { (known_as.join(" · ")) } }
            }
            div.meta.memberships { @for group in subject.member_of.iter().take(3) { span.chip.audience { (group) } } }
            span.meta.tally { (visit.locale.count(words.traits, *trait_count)) }
        }
    }
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (name, kind) = (
        visit.posted.text("name"),
        Some(visit.posted.parsed("kind")?),
    );
    let added = visit
        .run(AddSubject {
            name,
            kind,
            ..AddSubject::default()
        })
        .await?;
    Ok(Notice::Added.at(contact_path(added.result.subject.id)))
}
