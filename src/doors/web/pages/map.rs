//! What applies where: each group that this profile applies, with every occasion that leads to it.

use maud::{Markup, html};

use super::components::voice_parts::{
    atom_link, group_link, group_path, group_title, occasion, scoped_occasion_text,
};
use super::components::{Icon, Page, Pager, Visit, find_groups, parts};
use super::voice::frame;
use super::words::{TeamWords, VoiceWords};
use crate::model::Result;
use crate::ops::overview::{BrowseGroups, GroupCard};
use crate::ops::team::ShowTeam;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, pager) = (VoiceWords::of(visit.locale), Pager::new(visit, "page", 100));
    let browse = BrowseGroups {
        query: visit.query.text("q"),
        only_applied: true,
        by_name: false,
        offset: pager.offset(),
        limit: pager.size,
    };
    let found = find_groups(visit, browse).await?;
    let team = visit.run(ShowTeam).await?;
    let team = team.filter(|team| team.trusted && !team.rules.is_empty());
    let body = html! {
        div.toolbar #toolbar { (parts::search(visit, words.search_map)) }
        @if let Some(team) = &team {
            p.meta #team {
                a href=(visit.link("/voice/team")) { (visit.locale.count(TeamWords::of(visit.locale).also_apply, team.rules.len())) }
            }
        }
        @if found.total > 0 {
            div.card.map #map {
                div.branch.heading aria-hidden="true" { span { (words.registers) } span { (words.groups) } }
                ul { @for card in &found.cards { (branch(visit, card)) } }
            }
            (pager.links(found.total))
        } @else if visit.query.has("q") {
            (parts::no_match(visit))
        } @else {
            (parts::empty(Icon::Voice, words.no_map, words.no_map_help, html! {
                a.button.primary href=(visit.link_with("/voice", &[("new", "rule")])) { (words.add_rule) }
            }))
        }
    };
    Ok(frame(visit, body))
}

fn branch(visit: &Visit, card: &GroupCard) -> Markup {
    let (words, group) = (VoiceWords::of(visit.locale), &card.group);
    let links = |label: &str, slugs: &[String]| {
        html! { @if !slugs.is_empty() { p.meta { span { (label) } @for slug in slugs { (group_link(visit, slug)) } } } }
    };
    let (title, count) = (
        group_title(visit, &group.slug),
        visit.locale.count(visit.common.rules, group.atom_count),
    );
    // A group that goes by its occasion would only repeat what stands beside it.
    let has_own_name = (card.registers.iter()).all(|it| scoped_occasion_text(visit, it) != title);
    html! {
        li.branch id=(group.id) {
            div.when {
                @for register in &card.registers {
                    div.meta {
                        (occasion(visit, register))
                        @if register.global { span { (visit.common.every_profile) } }
                        @if let Some(when) = &register.when { span { (when) } }
                    }
                }
                (links(words.through, &card.included_by))
            }
            div.what {
                p {
                    a href=(visit.link(group_path(group.id))) {
                        @if has_own_name { (title) } @else { (count) span.unseen { " " (title) } }
                    }
                    @if has_own_name { " " span.quiet { (count) } }
                }
                ul.sample {
                    @for atom in &card.sample {
                        li { @if card.is_sample_found { a href=(atom_link(visit, atom.id)) { (atom.text) } } @else { (atom.text) } }
                    }
                    @if !card.is_sample_found && group.atom_count > card.sample.len() { li { "…" } }
                }
                (links(words.includes, &group.includes))
            }
        }
    }
}
