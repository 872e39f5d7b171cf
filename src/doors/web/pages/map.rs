//! A picture of which registers lead to which groups, and of what those include.
//! Each group has rows of its own and includes arc round the right, so no line ever runs behind a box.

use std::collections::HashMap;

use maud::{Markup, html};

use super::components::voice_parts::{group_path, occasion_text, register_path};
use super::components::{Icon, Page, Pager, Visit, parts};
use super::voice::frame;
use super::words::VoiceWords;
use crate::model::{Result, fill};
use crate::ops::overview::{BrowseGroups, GroupCard};
use crate::text::shorten;

const HEADING: usize = 34;
const ROW: usize = 46;
const BOX_HEIGHT: usize = 34;

/// Where the columns are. A picture cannot reflow, so there are two, and the style sheet shows the one that fits.
struct Columns {
    name: &'static str,
    register_right: usize,
    group_left: usize,
    group_right: usize,
    width: usize,
    register_letters: usize,
    group_letters: usize,
}

const WIDE: Columns = Columns {
    name: "wide",
    register_right: 330,
    group_left: 420,
    group_right: 740,
    width: 900,
    register_letters: 44,
    group_letters: 30,
};
const SLIM: Columns = Columns {
    name: "slim",
    register_right: 160,
    group_left: 182,
    group_right: 332,
    width: 370,
    register_letters: 20,
    group_letters: 19,
};

/// A group, with the top of its rows and the height of their middle.
struct Placed<'a> {
    card: &'a GroupCard,
    top: usize,
    middle: usize,
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = VoiceWords::of(visit.locale);
    let pager = Pager::new(visit, "page", 20);
    let found = visit
        .run(BrowseGroups {
            query: String::new(),
            offset: pager.offset(),
            limit: pager.size,
        })
        .await?;
    let (mut placed, mut top) = (Vec::new(), HEADING);
    for card in found.cards.iter().chain(&found.included) {
        let rows =
            card.registers.len().max(1) + usize::from(card.register_count > card.registers.len());
        placed.push(Placed {
            card,
            top,
            middle: top + rows * ROW / 2,
        });
        top += rows * ROW;
    }
    let body = html! {
        @if found.total == 0 {
            (parts::empty(Icon::Voice, words.no_map, words.no_map_help, html! {
                a.button.primary href=(visit.link("/voice")) { (words.add_rule) }
            }))
        } @else {
            div.card.map #map { @for columns in [WIDE, SLIM] { (picture(visit, &columns, &placed, top)) } }
            (pager.links(found.total))
        }
    };
    Ok(frame(visit, body))
}

fn picture(visit: &Visit, columns: &Columns, placed: &[Placed], height: usize) -> Markup {
    let words = VoiceWords::of(visit.locale);
    let middles: HashMap<&str, usize> = placed
        .iter()
        .map(|at| (at.card.group.slug.as_str(), at.middle))
        .collect();
    html! {
        svg class=(columns.name) viewBox={ "0 0 " (columns.width) " " (height) } role="group"
            aria-label=(words.map_label) {
            marker id={ "arrow-" (columns.name) } viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6"
                orient="auto" { path d="M0 0l8 4-8 4z" {} }
            text.heading x="2" y="16" { (words.registers) }
            text.heading x=(columns.group_left + 2) y="16" { (words.groups) }
            text.heading x=((columns.group_right + 90).min(columns.width)) y="16" text-anchor="end" { (words.includes) }
            @for at in placed {
                g.branch {
                    (registers(visit, columns, at))
                    @for included in at.card.group.includes.iter().filter_map(|slug| middles.get(slug.as_str())) {
                        (arc(columns, at.middle, *included))
                    }
                    (group(visit, columns, at))
                }
            }
        }
    }
}

fn registers(visit: &Visit, columns: &Columns, at: &Placed) -> Markup {
    let (card, start, end) = (at.card, columns.register_right, columns.group_left);
    let (bend, middle_of) = ((start + end) / 2, |row: usize| at.top + row * ROW + ROW / 2);
    html! {
        @for (row, register) in card.registers.iter().enumerate() {
            @let (y, to, occasion) = (middle_of(row), at.middle, occasion_text(visit, register));
            path.edge d=(format!("M{start} {y}C{bend} {y} {bend} {to} {end} {to}")) {}
            a.when href=(visit.link(register_path(register))) {
                title { (occasion) " → " (card.group.name) }
                rect x="1" y=(y - BOX_HEIGHT / 2) width=(start - 1) height=(BOX_HEIGHT) rx="17" {}
                text x="14" y=(y + 4) { (shorten(&occasion, columns.register_letters)) }
            }
        }
        @if card.register_count > card.registers.len() {
            text.note x="14" y=(middle_of(card.registers.len())) {
                (fill(visit.common.more, card.register_count - card.registers.len()))
            }
        }
    }
}

/// Leaves just below the middle and arrives just above, so that the two ends of a chain stay apart.
fn arc(columns: &Columns, from: usize, to: usize) -> Markup {
    let (edge, room) = (columns.group_right, columns.width - columns.group_right);
    // A curve goes three quarters of the way to its control points.
    let reach = edge + room * (100 + from.abs_diff(to) / 2).min(320) / 250;
    let (from, to) = (from + 5, to - 5);
    html! {
        path.edge.includes d=(format!("M{edge} {from}C{reach} {from} {reach} {to} {} {to}", edge + 2))
            marker-end={ "url(#arrow-" (columns.name) ")" } {}
    }
}

fn group(visit: &Visit, columns: &Columns, at: &Placed) -> Markup {
    let (words, card, group) = (VoiceWords::of(visit.locale), at.card, &at.card.group);
    let (left, right) = (columns.group_left, columns.group_right);
    html! {
        a.what.unused[card.register_count == 0 && !card.is_included] href=(visit.link(group_path(group.id))) {
            title {
                (group.name)
                @if !group.includes.is_empty() { ". " (fill(words.includes_these, group.includes.join(", "))) }
            }
            rect x=(left) y=(at.middle - BOX_HEIGHT / 2) width=(right - left) height=(BOX_HEIGHT) rx="8" {}
            text x=(left + 12) y=(at.middle + 4) { (shorten(&group.name, columns.group_letters)) }
            text.note x=(right - 12) y=(at.middle + 4) text-anchor="end" {
                (visit.locale.count(visit.common.rules, group.atom_count))
            }
        }
    }
}
