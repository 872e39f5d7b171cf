//! The groups, and the quickest way to add a rule.

use maud::{Markup, html};

use super::components::voice_parts::{
    atom_link, group_path, group_title, occasion, preview_target,
};
use super::components::{Done, Icon, Page, Pager, Section, Visit, find_groups, parts};
use super::components::{axis_fields, posted_axes};
use super::notice::Notice;
use super::preview::RULE_PREVIEW;
use super::words::{TeamWords, VoiceWords};
use crate::model::{Axis, Profile, Result, fill};
use crate::ops::arguments::AxisArguments;
use crate::ops::groups::AddGroup;
use crate::ops::overview::{BrowseGroups, GroupCard};
use crate::ops::remember::RememberVoice;

const REGISTERS_ON_A_TILE: usize = 4;

/// The heading and the tabs that the lists of the voice share.
pub(crate) fn frame(visit: &Visit, body: Markup) -> Page {
    let words = VoiceWords::of(visit.locale);
    let tabs = [
        ("/voice", words.groups, 0),
        ("/voice/registers", words.registers, 0),
        ("/voice/map", words.map, 0),
        ("/voice/team", TeamWords::of(visit.locale).tab, 0),
    ];
    let body = html! { (parts::tabs(visit, visit.common.voice, &tabs)) (body) };
    Page::new(Section::Voice, visit.common.voice, body).lead(words.lead)
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = VoiceWords::of(visit.locale);
    let pager = Pager::new(visit, "page", 24);
    let browse = BrowseGroups {
        query: visit.query.text("q"),
        offset: pager.offset(),
        limit: pager.size,
        ..BrowseGroups::default()
    };
    let found = find_groups(visit, browse).await?;
    let (rule, group) = (
        visit
            .form("remember")
            .previewed_at(RULE_PREVIEW)
            .open_if(visit.query.has("new")),
        visit.form("add"),
    );
    // A first rule saved to the default profile would apply in no repository.
    let is_first_outside_project = visit.query.has("new") && visit.profile == Profile::DEFAULT;
    let axes = [Axis::Audience, Axis::Act, Axis::Language];
    let body = html! {
        div.toolbar #toolbar {
            (parts::search(visit, words.search))
            (group.folded(words.new_group, html! {
                (group.field("slug", visit.common.name).example(words.group_example).hint(words.shared).required()
                    .line())
                button.primary { (words.create_group) }
            }))
            (rule.folded_to_add(words.new_rule, html! {
                (rule.field("text", words.rule).example(words.rule_example).hint(words.rule_help).required().line())
                (preview_target(html! {}))
                (axis_fields(visit, &rule, &axes, &AxisArguments::default()).await?)
                (rule.checkbox("global", words.everywhere, is_first_outside_project))
                p.hint { (fill(words.only_here, &visit.profile)) }
                (rule.error("global"))
                button.primary { (words.add_rule) }
            }))
        }
        @if found.total > 0 {
            ul.tiles #groups { @for card in &found.cards { (tile(visit, card)) } }
            (pager.links(found.total))
        } @else if visit.query.has("q") {
            (parts::no_match(visit))
        } @else {
            (parts::empty(Icon::Voice, words.no_voice, words.no_voice_help, html! {
                code { "voix add \"no em dashes\"" }
            }))
        }
    };
    Ok(frame(visit, body))
}

fn tile(visit: &Visit, card: &GroupCard) -> Markup {
    let (words, group) = (VoiceWords::of(visit.locale), &card.group);
    html! {
        li.card id=(group.id) {
            header {
                h2 { a href=(visit.link(group_path(group.id))) { (group_title(visit, &group.slug)) } }
                span.meta { (visit.locale.count(visit.common.rules, group.atom_count)) }
            }
            ul.sample {
                @for atom in &card.sample {
                    li { @if card.is_sample_found { a href=(atom_link(visit, atom.id)) { (atom.text) } } @else { (atom.text) } }
                }
            }
            div.meta {
                @for register in card.registers.iter().take(REGISTERS_ON_A_TILE) { (occasion(visit, register)) }
                @if card.registers.len() > REGISTERS_ON_A_TILE {
                    span { (fill(visit.common.more, card.registers.len() - REGISTERS_ON_A_TILE)) }
                } @else if card.registers.is_empty() {
                    span { (if card.is_applied { words.only_included } else { words.unused }) }
                }
            }
        }
    }
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let posted = &visit.posted;
    match visit.action() {
        "remember" => {
            let rule = RememberVoice::verified(posted.text("text"), posted_axes(visit));
            let saved = visit
                .run(RememberVoice {
                    global: Some(posted.has("global")),
                    ..rule
                })
                .await?
                .result;
            let Some(saved) = saved.rules().first() else {
                return Ok(Notice::Added.here());
            };
            let notice = if saved.report.contradicts.is_empty() {
                Notice::Added
            } else {
                Notice::Contradicts
            };
            Ok(notice.at(group_path(saved.group.id)))
        }
        "add" => {
            let group = AddGroup {
                slug: posted.text("slug"),
                name: posted.given("slug"),
                ..AddGroup::default()
            };
            Ok(Notice::Added.at(group_path(visit.run(group).await?.result.group.id)))
        }
        _ => visit.unknown_action(),
    }
}
