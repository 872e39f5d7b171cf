//! A picture of which registers lead to which groups, and of what those include.
//! Each group has rows of its own and includes arc round the right, so no line ever runs behind a box.

use std::collections::HashMap;

use maud::{Markup, html};

use super::kit::voice_parts::{group_path, occasion_text, register_path};
use super::kit::{Icon, Page, Pager, Visit, parts};
use super::voice::frame;
use super::words::{VoiceWords, fill};
use crate::error::Result;
use crate::ops::overview::{BrowseGroups, GroupCard};
use crate::text::shorten;

const WIDTH: usize = 900;
const HEADING: usize = 34;
const ROW: usize = 46;
const BOX_HEIGHT: usize = 34;
const REGISTER_WIDTH: usize = 330;
const GROUP_LEFT: usize = 420;
const GROUP_RIGHT: usize = 740;

/// A group, with the top of its rows and the height of their middle.
struct Placed<'a> {
    card: &'a GroupCard,
    top: usize,
    middle: usize,
}

pub async fn show(visit: &Visit) -> Result<Page> {
    let words = VoiceWords::of(visit.locale);
    let pager = Pager::new(visit, "page", 20);
    let found = visit.run(BrowseGroups { query: String::new(), offset: pager.offset(), limit: pager.size }).await?;
    let (mut placed, mut top) = (Vec::new(), HEADING);
    for card in found.cards.iter().chain(&found.included) {
        let rows = card.registers.len().max(1) + usize::from(card.register_count > card.registers.len());
        placed.push(Placed { card, top, middle: top + rows * ROW / 2 });
        top += rows * ROW;
    }
    let body = html! {
        @if found.total == 0 {
            (parts::empty(Icon::Voice, words.no_map, words.no_map_help, html! {
                a.button.primary href=(visit.link("/voice")) { (words.add_rule) }
            }))
        } @else {
            div.card.map #map { (picture(visit, &placed, top)) }
            (pager.links(found.total))
        }
    };
    Ok(frame(visit, body))
}

fn picture(visit: &Visit, placed: &[Placed], height: usize) -> Markup {
    let words = VoiceWords::of(visit.locale);
    let middles: HashMap<&str, usize> = placed.iter().map(|at| (at.card.group.slug.as_str(), at.middle)).collect();
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (height) } role="group" aria-label=(words.map_label) {
            defs {
                marker #arrow viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto" {
                    path d="M0 0l8 4-8 4z" {}
                }
            }
            text.heading x="2" y="16" { (words.registers) }
            text.heading x=(GROUP_LEFT + 2) y="16" { (words.groups) }
            text.heading x=(GROUP_RIGHT + 24) y="16" { (words.includes) }
            @for at in placed {
                g.branch {
                    (registers(visit, at))
                    @for included in at.card.group.includes.iter().filter_map(|slug| middles.get(slug.as_str())) {
                        (arc(at.middle, *included))
                    }
                    (group(visit, at))
                }
            }
        }
    }
}

fn registers(visit: &Visit, at: &Placed) -> Markup {
    let (card, bend) = (at.card, (REGISTER_WIDTH + GROUP_LEFT) / 2);
    let middle_of = |row: usize| at.top + row * ROW + ROW / 2;
    html! {
        @for (row, register) in card.registers.iter().enumerate() {
            @let (y, to, occasion) = (middle_of(row), at.middle, occasion_text(visit, register));
            path.edge d=(format!("M{REGISTER_WIDTH} {y}C{bend} {y} {bend} {to} {GROUP_LEFT} {to}")) {}
            a.when href=(visit.link(register_path(register))) {
                title { (occasion) " → " (card.group.name) }
                rect x="1" y=(y - BOX_HEIGHT / 2) width=(REGISTER_WIDTH - 1) height=(BOX_HEIGHT) rx="17" {}
                text x="16" y=(y + 4) { (shorten(&occasion, 44)) }
            }
        }
        @if card.register_count > card.registers.len() {
            text.note x="16" y=(middle_of(card.registers.len())) {
                (fill(visit.common.more, card.register_count - card.registers.len()))
            }
        }
    }
}

/// Leaves just below the middle and arrives just above, so that the two ends of a chain stay apart.
fn arc(from: usize, to: usize) -> Markup {
    let reach = GROUP_RIGHT + (50 + from.abs_diff(to) / 3).min(200);
    let (from, to) = (from + 5, to - 5);
    html! {
        path.edge.includes d=(format!("M{GROUP_RIGHT} {from}C{reach} {from} {reach} {to} {} {to}", GROUP_RIGHT + 2))
            marker-end="url(#arrow)" {}
    }
}

fn group(visit: &Visit, at: &Placed) -> Markup {
    let (words, card, group) = (VoiceWords::of(visit.locale), at.card, &at.card.group);
    html! {
        a.what.unused[card.register_count == 0 && !card.is_included] href=(visit.link(group_path(group.id))) {
            title {
                (group.name)
                @if !group.includes.is_empty() { ". " (fill(words.includes_these, group.includes.join(", "))) }
            }
            rect x=(GROUP_LEFT) y=(at.middle - BOX_HEIGHT / 2) width=(GROUP_RIGHT - GROUP_LEFT) height=(BOX_HEIGHT) rx="8" {}
            text x=(GROUP_LEFT + 14) y=(at.middle + 4) { (shorten(&group.name, 30)) }
            text.note x=(GROUP_RIGHT - 12) y=(at.middle + 4) text-anchor="end" {
                (visit.locale.count(visit.common.rules, group.atom_count))
            }
        }
    }
}
