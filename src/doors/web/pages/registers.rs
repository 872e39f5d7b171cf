//! The registers that apply in this profile.

use maud::html;

use super::components::voice_parts::{
    group_title, link_to_rules, occasion, occasion_text, register_path,
};
use super::components::{Icon, Page, Pager, Visit, parts};
use super::voice::frame;
use super::words::RegisterWords;
use crate::model::{Result, fill};
use crate::ops::registers::ListRegisters;
use crate::text::Search;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, query) = (
        RegisterWords::of(visit.locale),
        Search::new(visit.query.get("q")),
    );
    let mut all = visit.run(ListRegisters {}).await?.registers;
    all.retain(|register| {
        let names = [
            occasion_text(visit, register),
            register.slug.clone(),
            group_title(visit, &register.group),
            register.group.clone(),
        ];
        query.finds(names.iter().chain(&register.name).chain(&register.when))
    });
    let pager = Pager::new(visit, "page", 30).within(all.len());
    let body = html! {
        div.toolbar #toolbar {
            (parts::search(visit, words.search))
            a.button.primary href=(visit.link("/voice/registers/new")) { (Icon::Plus) (words.new) }
        }
        @if !all.is_empty() {
            ul.card.rows #registers {
                @for register in pager.of(&all) {
                    li.register id=(register.id) {
                        div.grow {
                            (occasion(visit, register))
                            @if let Some(words) = register.when.as_ref().or(register.name.as_ref()) {
                                p.meta { (words) }
                            }
                        }
                        div.meta {
                            @if register.priority != 0 { span.badge { (fill(words.with_priority, register.priority)) } }
                            @if register.global { span.badge { (visit.common.every_profile) } }
                            @if register.profiles.len() > 1 { span.badge { (register.profiles.join(", ")) } }
                        }
                        span.leads { span aria-hidden="true" { "→ " } (link_to_rules(visit, register)) }
                        a.button.plain href=(visit.link(register_path(register))) { (visit.common.edit) }
                    }
                }
            }
            (pager.links(all.len()))
        } @else if query.is_empty() {
            (parts::empty(Icon::Voice, words.none, words.none_help, html! {}))
        } @else {
            (parts::no_match(visit))
        }
    };
    Ok(frame(visit, body))
}
