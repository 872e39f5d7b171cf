//! What applies where: each group that this profile applies, with every occasion that leads to it.

use maud::{Markup, html};

use super::components::voice_parts::{atom_link, group_link, occasion};
use super::components::{Icon, Page, Pager, Visit, parts};
use super::voice::frame;
use super::words::VoiceWords;
use crate::model::Result;
use crate::ops::overview::{BrowseGroups, GroupCard};

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, pager) = (VoiceWords::of(visit.locale), Pager::new(visit, "page", 100));
    let browse = BrowseGroups {
        query: visit.query.text("q"),
        only_applied: true,
        by_name: false,
        offset: pager.offset(),
        limit: pager.size,
    };
    let found = visit.run(browse).await?;
    let body = html! {
        div.toolbar #toolbar { (parts::search(visit, words.search_map)) }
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
    html! {
        li.branch id=(group.id) {
            div.when {
                @for register in &card.registers { (occasion(visit, register)) }
                (links(words.through, &card.included_by))
            }
            div.what {
                p { (group_link(visit, &group.slug)) " " span.about { (visit.locale.count(visit.common.rules, group.atom_count)) } }
                @if card.is_sample_found {
                    ul.sample { @for atom in &card.sample { li { a href=(atom_link(visit, atom.id)) { (atom.text) } } } }
                }
                (links(words.includes, &group.includes))
            }
        }
    }
}
