//! One group: its rules and examples, where it applies, and what comes of it.

use maud::{Markup, html};

use super::components::picker::Source;
use super::components::serve::stale;
use super::components::voice_parts::{
    atom_link, check_with_level, checks, group_link, group_path, group_title, occasion,
    preview_target,
};
use super::components::{Done, Icon, Page, Pager, Section, Visit, parts};
use super::notice::Notice;
use super::preview::RULE_PREVIEW;
use super::words::{GroupWords, Named, VoiceWords};
use crate::model::{Facet, Result, Status, fill};
use crate::ops::arguments::CheckArguments;
use crate::ops::atoms::AddAtom;
use crate::ops::groups::{GetGroup, GroupDetail, UpdateGroup};
use crate::ops::overview::ListGroupChecks;
use crate::ops::views::{AtomView, GroupView};
use crate::rules::world::RecordKind;
use crate::text::fingerprint;

const INCLUDERS_LISTED: usize = 20;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, common) = (GroupWords::of(visit.locale), visit.common);
    let detail = visit
        .run(GetGroup {
            group: visit.record.clone(),
        })
        .await?;
    let statuses = visit
        .run(ListGroupChecks {
            group: visit.record.clone(),
        })
        .await?;
    let group = &detail.group;
    let enforced = html! {
        @if statuses.is_empty() { p.quiet { (common.nothing_enforced) } } @else { (checks(visit, &statuses)) }
    };
    let body = html! {
        div.columns #columns {
            div {
                (parts::section("rules", words.rules, "", rules(visit, &detail)))
                (parts::section("examples", words.examples, words.examples_help, examples(visit, group)))
                (parts::section("sent", common.sent, words.sent_help, html! { pre.card.sent { (detail.text) } }))
            }
            div.side {
                (parts::section("applies", words.applies, "", applies(visit, &detail)))
                (parts::section("enforced", common.enforced, "", enforced))
                (parts::section("includes", words.includes, words.includes_help, includes(visit, group).await?))
            }
        }
    };
    let edit = html! { a.button href=(visit.link(format!("{}/edit", group_path(group.id)))) { (words.settings) } };
    let page = Page::new(Section::Voice, group_title(visit, &group.slug), body)
        .under(common.voice, visit.link("/voice"));
    Ok(page
        .lead(html! { span.slug { (group.slug) } })
        .actions(edit))
}

fn rules(visit: &Visit, detail: &GroupDetail) -> Markup {
    let (words, voice) = (GroupWords::of(visit.locale), VoiceWords::of(visit.locale));
    let (pager, form) = (
        Pager::new(visit, "page", 30).within(detail.atoms.len()),
        visit.form("add_rule").previewed_at(RULE_PREVIEW),
    );
    html! {
        ul.card.rows {
            @for atom in pager.of(&detail.atoms) { (rule(visit, atom)) }
            @if detail.atoms.is_empty() { li.quiet { (words.no_rules) } }
            li.adding #adding {
                (form.render(html! {
                    (form.field("text", voice.new_rule).example(voice.rule_example).required().line())
                    (form.field("facet", words.facet).select(Some(words.automatic), Facet::ALL))
                    button { (visit.common.add) }
                    (preview_target(html! {}))
                }))
            }
        }
        (pager.links(detail.atoms.len()))
    }
}

fn rule(visit: &Visit, atom: &AtomView) -> Markup {
    html! {
        li id=(atom.id) {
            div.grow {
                p.claim.struck[atom.status == Status::Declined] { (atom.text) }
                div.meta {
                    (parts::status(visit, atom.status))
                    span { (atom.facet.name(visit.locale)) }
                    @for check in &atom.checks { (check_with_level(visit, check, &atom.warnings)) }
                }
                (parts::folded_history(visit, &atom.history))
            }
            a.button.plain href=(atom_link(visit, atom.id)) { (visit.common.edit) span.unseen { " " (atom.text) } }
        }
    }
}

fn examples(visit: &Visit, group: &GroupView) -> Markup {
    let words = GroupWords::of(visit.locale);
    let (pager, new) = (
        Pager::new(visit, "examples", 5).within(group.examples.len()),
        visit.form("add_example"),
    );
    html! {
        @for example in pager.of(&group.examples) {
            @let key = fingerprint([example.as_str()]);
            @let form = visit.form_for("edit_example", key);
            div.card.editable id={ "example-" (key) } {
                p.example { (example) }
                (form.folded(visit.common.edit, html! {
                    (form.field("examples", words.example).value(example).area(5))
                    div.actions {
                        button.primary { (visit.common.save) }
                        button.danger name="delete" value="on" { (visit.common.delete) }
                    }
                }))
            }
        }
        (pager.links(group.examples.len()))
        (new.folded_to_add(words.add_example, html! {
            (new.field("examples", words.example).hint(words.example_help).required().area(5))
            button.primary { (visit.common.add) }
        }))
    }
}

fn applies(visit: &Visit, detail: &GroupDetail) -> Markup {
    let words = GroupWords::of(visit.locale);
    let pager = Pager::new(visit, "registers", 10).within(detail.registers.len());
    let includers = &detail.included_by;
    html! {
        @if detail.registers.is_empty() && includers.is_empty() { p.quiet { (words.nowhere) } }
        ul.list { @for register in pager.of(&detail.registers) { li { (occasion(visit, register)) } } }
        (pager.links(detail.registers.len()))
        @if !includers.is_empty() {
            p.meta {
                span { (words.included_by) }
                @for slug in includers.iter().take(INCLUDERS_LISTED) { (group_link(visit, slug)) }
                @if includers.len() > INCLUDERS_LISTED { (fill(visit.common.more, includers.len() - INCLUDERS_LISTED)) }
            }
        }
        @if detail.registers_in_other_profiles > 0 {
            p.meta { (visit.locale.count(words.elsewhere, detail.registers_in_other_profiles)) }
        }
        a.button.plain href=(visit.link_with("/voice/registers/new", &[("group", &detail.group.slug)])) {
            (Icon::Plus) (words.apply)
        }
    }
}

async fn includes(visit: &Visit, group: &GroupView) -> Result<Markup> {
    let (words, new) = (GroupWords::of(visit.locale), visit.form("include"));
    let others = Source::Groups.choices(visit).await?;
    let others = others.without(group.includes.iter().chain([&group.slug]));
    let form = |action, slug| {
        visit
            .form_for(action, slug)
            .guarding(RecordKind::Group, group.id)
    };
    Ok(html! {
        ul.list {
            @for (index, slug) in group.includes.iter().enumerate() {
                li {
                    span.grow { (group_link(visit, slug)) }
                    @if index > 0 { (form("raise", slug).icon_button(Icon::Up, &fill(words.raise, group_title(visit, slug)))) }
                    (form("exclude", slug).icon_button(Icon::Cross, &fill(visit.common.remove, group_title(visit, slug))))
                }
            }
        }
        (new.folded_to_add(words.include, html! {
            (new.field("includes", visit.common.group).required().picker(visit.common.choose, &others))
            button.primary { (visit.common.add) }
        }))
    })
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let posted = &visit.posted;
    let GroupView {
        id,
        mut includes,
        mut examples,
        ..
    } = visit
        .run(GetGroup {
            group: visit.record.clone(),
        })
        .await?
        .group;
    let update = UpdateGroup {
        group: id.to_string(),
        ..UpdateGroup::default()
    };
    let update = match visit.action() {
        "add_rule" => {
            let (text, groups, facet) = (
                posted.text("text"),
                vec![id.to_string()],
                posted.parsed("facet").ok(),
            );
            let atom = AddAtom {
                text,
                groups,
                status: Status::Verified,
                facet,
                context: None,
                checks: CheckArguments::default(),
            };
            let is_sound = visit.run(atom).await?.result.contradicts.is_empty();
            return Ok(if is_sound {
                Notice::Added.here()
            } else {
                Notice::Contradicts.here()
            });
        }
        "add_example" => UpdateGroup {
            examples: Some(vec![posted.text("examples")]),
            append: Some(true),
            ..update
        },
        "include" => UpdateGroup {
            includes: Some(vec![posted.chosen("includes")?]),
            append: Some(true),
            ..update
        },
        "edit_example" => {
            // Saving drops a blank example.
            let key = posted.parsed::<u64>("record")?;
            let example = examples
                .iter_mut()
                .find(|example| fingerprint([example.as_str()]) == key)
                .ok_or_else(stale)?;
            *example = if posted.has("delete") {
                String::new()
            } else {
                posted.text("examples")
            };
            let notice = if example.trim().is_empty() {
                Notice::Deleted
            } else {
                Notice::Saved
            };
            return visit
                .run(UpdateGroup {
                    examples: Some(examples),
                    ..update
                })
                .await
                .map(|_| notice.here());
        }
        "exclude" => {
            includes.retain(|slug| slug != posted.get("record"));
            UpdateGroup {
                includes: Some(includes),
                ..update
            }
        }
        "raise" => {
            if let Some(index) = includes
                .iter()
                .position(|slug| slug == posted.get("record"))
            {
                includes.swap(index, index.saturating_sub(1));
            }
            UpdateGroup {
                includes: Some(includes),
                ..update
            }
        }
        _ => return visit.unknown_action(),
    };
    // Adding to a list overwrites nothing, so it cannot be stale.
    let context = if update.append.is_some() {
        visit.context.clone()
    } else {
        visit.unchanged(RecordKind::Group, id)?
    };
    context.run(update).await.map(|_| Notice::Saved.here())
}
