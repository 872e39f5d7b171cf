//! One contact: the summary, the traits, and how they are reached.

use maud::{Markup, html};

use super::components::parts::{self, contact_path};
use super::components::picker::Source;
use super::components::voice_parts::{link_to_rules, occasion};
use super::components::{Done, Form, Icon, Page, Pager, Section, Visit};
use super::notice::Notice;
use super::words::{ContactWords, Named};
use crate::model::id::TraitId;
use crate::model::{ContactKind, Error, InputRefusal, Result, Status, Trait, fill};
use crate::ops::Written;
use crate::ops::contacts::{GetPersona, ListSubjects, Persona, UpdateSubject, UpdateSummary};
use crate::ops::facts::{AddFact, DeleteFact, FactReport, UpdateFact};
use crate::ops::overview::ListMemberships;
use crate::ops::people_views::SubjectView;
use crate::ops::widening::KeepTraitHere;
use crate::rules::world::RecordKind;

const MEMBERS_LISTED: usize = 10;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = ContactWords::of(visit.locale);
    let persona = visit
        .run(GetPersona {
            subject: Some(visit.record.clone()),
        })
        .await?;
    let subject = &persona.subject;
    let body = html! {
        @if persona.conflicts > 0 {
            (parts::warning("conflicts", html! {
                (visit.locale.count(words.conflicts, persona.conflicts)) " "
                a href=(visit.link("/persona/conflicts")) { (words.settle) }
            }))
        }
        div.columns #columns {
            div {
                (parts::section("summary", words.summary, words.summary_help, summary(visit, &persona)))
                (parts::section("traits", words.traits, words.traits_help, traits(visit, &persona)))
            }
            div.side {
                (names(visit, "aliases", words.aliases, &subject.aliases))
                (names(visit, "handles", words.handles, &subject.handles))
                (parts::section("memberships", words.member_of, "", memberships(visit, subject).await?))
                @if subject.kind == ContactKind::Group {
                    (parts::section("members", words.members, "", members(visit, subject).await?))
                }
                @if subject.kind != ContactKind::User {
                    (parts::section("voices", words.voices, "", voices(visit, &persona)))
                }
            }
        }
    };
    let actions = html! {
        @if subject.kind != ContactKind::User {
            a.button href=(visit.link_with("/playground", &[("audience", &subject.name)])) { (words.try_voice) }
        }
        a.button href=(visit.link(format!("{}/edit", contact_path(subject.id)))) { (words.edit) }
    };
    let page = Page::new(
        Section::Persona,
        parts::shown_name(visit, &subject.name, subject.kind),
        body,
    )
    .under(visit.common.persona, visit.link("/persona"));
    Ok(page
        .lead(html! { span.badge.accent { (subject.kind.name(visit.locale)) } })
        .actions(actions))
}

fn summary(
    visit: &Visit,
    Persona {
        subject, summary, ..
    }: &Persona,
) -> Markup {
    let words = ContactWords::of(visit.locale);
    let form = visit
        .form("summarise")
        .guarding(RecordKind::Summary, subject.id);
    html! {
        div.card.editable {
            @if summary.text.is_empty() { p.quiet { (words.no_summary) } } @else { p.example { (summary.text) } }
            (form.folded(visit.common.edit, html! {
                (form.field("summary", words.summary).value(&summary.text).required().area(5))
                button.primary { (visit.common.save) }
            }))
            @if summary.stale {
                p.meta {
                    span.badge.warn { (words.needs_rewrite) }
                    (visit.locale.count(words.changes_since, summary.changes_since as usize))
                }
            }
        }
    }
}

fn traits(visit: &Visit, persona: &Persona) -> Markup {
    let words = ContactWords::of(visit.locale);
    let (pager, new) = (
        Pager::new(visit, "page", 25).within(persona.traits.len()),
        visit.form("add_trait"),
    );
    html! {
        ul.card.rows {
            @for fact in pager.of(&persona.traits) { (trait_row(visit, fact)) }
            @if persona.traits.is_empty() { li.quiet { (words.no_traits) } }
            li.adding #adding {
                (new.render(html! {
                    (new.field("content", words.new_trait).example(words.trait_example).required().line())
                    button { (visit.common.add) }
                    div.ticks {
                        (marks(visit, &new, false, false))
                        @if persona.subject.kind == ContactKind::User {
                            (new.checkbox("global", visit.common.every_profile, false))
                        }
                    }
                }))
            }
        }
        (pager.links(persona.traits.len()))
    }
}

fn marks(visit: &Visit, form: &Form, pinned: bool, sensitive: bool) -> Markup {
    let words = ContactWords::of(visit.locale);
    html! { (form.checkbox("pinned", words.pinned, pinned)) (form.checkbox("sensitive", words.keep_out, sensitive)) }
}

fn trait_row(visit: &Visit, fact: &Trait) -> Markup {
    let words = ContactWords::of(visit.locale);
    let form = visit
        .form_for("edit_trait", fact.id)
        .guarding(RecordKind::Trait, fact.id);
    html! {
        li.editable id=(fact.id) {
            div.grow {
                p.claim { (fact.content) }
                div.meta {
                    (parts::status(visit, fact.status))
                    @if fact.pinned { span.badge.accent { (words.pinned) } }
                    @if fact.sensitive { span.badge.bad { (words.sensitive) } }
                    @if fact.is_global() { span.badge { (visit.common.every_profile) } }
                    (parts::time(visit, fact.at))
                }
                (parts::folded_history(visit, &fact.history()))
            }
            (form.folded(visit.common.edit, html! {
                (form.field("content", words.one_trait).value(&fact.content).required().area(2))
                div.ticks {
                    (form.checkbox("verified", Status::Verified.name(visit.locale), fact.status == Status::Verified))
                    (marks(visit, &form, fact.pinned, fact.sensitive))
                }
                div.actions {
                    button.primary { (visit.common.save) }
                    @if fact.is_global() { button name="keep_here" value="on" { (words.keep_here) } }
                    button.danger name="delete" value="on" formnovalidate { (visit.common.delete) }
                }
            }))
        }
    }
}

fn names(visit: &Visit, id: &str, title: &str, names: &[String]) -> Markup {
    let list = html! {
        @if names.is_empty() { p.quiet { (ContactWords::of(visit.locale).none) } }
        @else { ul.meta { @for name in names { li.chip { (name) } } } }
    };
    parts::section(id, title, "", list)
}

fn contact_link(visit: &Visit, subject: &SubjectView) -> Markup {
    html! {
        span.grow {
            a href=(visit.link(contact_path(subject.id))) { (parts::shown_name(visit, &subject.name, subject.kind)) } " " (parts::kind(visit, subject.kind))
        }
    }
}

async fn memberships(visit: &Visit, subject: &SubjectView) -> Result<Markup> {
    let (words, new) = (ContactWords::of(visit.locale), visit.form("join"));
    let groups = visit
        .run(ListMemberships {
            subject: subject.id.to_string(),
        })
        .await?;
    let others = Source::ContactGroups.choices(visit).await?;
    let others = others.without(subject.member_of.iter().chain([&subject.name]));
    Ok(html! {
        ul.list {
            @for group in &groups {
                li {
                    (contact_link(visit, group))
                    (visit.form_for("leave", group.id).guarding(RecordKind::Contact, subject.id)
                        .icon_button(Icon::Cross, &fill(visit.common.remove, &group.name)))
                }
            }
        }
        (new.folded_to_add(words.join, html! {
            (new.field("member_of", visit.common.group).hint(words.join_help).required()
                .picker(visit.common.choose, &others))
            button.primary { (visit.common.add) }
        }))
    })
}

async fn members(visit: &Visit, group: &SubjectView) -> Result<Markup> {
    let (member_of, limit) = (Some(group.id.to_string()), Some(MEMBERS_LISTED as u32));
    let found = visit
        .run(ListSubjects {
            member_of,
            limit,
            ..ListSubjects::default()
        })
        .await?;
    Ok(html! {
        @if found.total == 0 { p.quiet { (ContactWords::of(visit.locale).no_members) } }
        ul.list { @for member in &found.subjects { li { (contact_link(visit, &member.subject)) } } }
        @if found.total > MEMBERS_LISTED {
            a href=(visit.link_with("/persona", &[("member_of", &group.name)])) {
                (fill(visit.common.more, found.total - MEMBERS_LISTED))
            }
        }
    })
}

fn voices(visit: &Visit, persona: &Persona) -> Markup {
    let pager = Pager::new(visit, "registers", 10).within(persona.registers.len());
    html! {
        ul.list {
            @for register in pager.of(&persona.registers) {
                li { div.meta { (occasion(visit, register)) (link_to_rules(visit, register)) } }
            }
        }
        (pager.links(persona.registers.len()))
        a.button.plain href=(visit.link_with("/voice/registers/new", &[("audience", &persona.subject.name)])) {
            (Icon::Plus) (ContactWords::of(visit.locale).add_voice)
        }
    }
}

fn saved(report: Written<FactReport>) -> Done {
    if report.result.conflict.is_some() {
        Notice::Conflicting
    } else {
        Notice::Saved
    }
    .here()
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (posted, id) = (&visit.posted, visit.posted.text("record"));
    let contact = visit
        .run(GetPersona {
            subject: Some(visit.record.clone()),
        })
        .await?
        .subject
        .id;
    let (subject, content) = (contact.to_string(), posted.text("content"));
    let (pinned, sensitive) = (Some(posted.has("pinned")), Some(posted.has("sensitive")));
    let fact = || visit.unchanged(RecordKind::Trait, posted.parsed::<TraitId>("record")?);
    match visit.action() {
        "summarise" => {
            let summary = UpdateSummary {
                summary: posted
                    .given("summary")
                    .ok_or_else(|| Error::refused("summary", InputRefusal::Empty))?,
                subject: Some(subject),
            };
            visit
                .unchanged(RecordKind::Summary, contact)?
                .run(summary)
                .await?;
        }
        "add_trait" => {
            // Saying a trait again must not take its marks away.
            let (pinned, sensitive) = (pinned.filter(|set| *set), sensitive.filter(|set| *set));
            let global = Some(posted.has("global"));
            return visit
                .run(AddFact {
                    summary: None,
                    content,
                    subject: Some(subject),
                    status: None,
                    pinned,
                    sensitive,
                    global,
                })
                .await
                .map(saved);
        }
        "edit_trait" if posted.has("delete") => {
            return fact()?
                .run(DeleteFact { id })
                .await
                .map(|_| Notice::Deleted.here());
        }
        "edit_trait" if posted.has("keep_here") => _ = fact()?.run(KeepTraitHere { id }).await?,
        "edit_trait" => {
            let status = Some(if posted.has("verified") {
                Status::Verified
            } else {
                Status::Unverified
            });
            return fact()?
                .run(UpdateFact {
                    id,
                    content: Some(content),
                    status,
                    pinned,
                    sensitive,
                })
                .await
                .map(saved);
        }
        "join" => {
            let member_of = Some(vec![posted.chosen("member_of")?]);
            visit
                .run(UpdateSubject {
                    subject,
                    member_of,
                    append: Some(true),
                    ..UpdateSubject::default()
                })
                .await?;
        }
        "leave" => {
            let groups = visit
                .run(ListMemberships {
                    subject: subject.clone(),
                })
                .await?;
            let member_of = Some(
                groups
                    .iter()
                    .map(|group| group.id.to_string())
                    .filter(|kept| *kept != id)
                    .collect(),
            );
            let update = UpdateSubject {
                subject,
                member_of,
                ..UpdateSubject::default()
            };
            visit
                .unchanged(RecordKind::Contact, contact)?
                .run(update)
                .await?;
        }
        _ => return visit.unknown_action(),
    }
    Ok(Notice::Saved.here())
}
