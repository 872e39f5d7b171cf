//! Every change, who made it, and undo.

use maud::{Markup, html};

use super::components::{Icon, Page, Pager, Section, Visit, change_lines, parts, worth_listing};
use super::words::{self, ActivityWords, ChangeWords, Named};
use crate::model::{Author, Result, fill};
use crate::ops::activity::{EntryView, ListActivity};

const CHANGES_LISTED: usize = 4;

/// The heading and the tabs, shared with the refused sends.
pub(crate) fn frame(visit: &Visit, body: Markup) -> Page {
    let words = ActivityWords::of(visit.locale);
    let tabs = [
        ("/activity", words.changes, 0),
        ("/activity/refused", words.refused, 0),
    ];
    let body = html! { (parts::tabs(visit, visit.common.activity, &tabs)) (body) };
    Page::new(Section::Activity, visit.common.activity, body).lead(words.lead)
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, pager) = (
        ActivityWords::of(visit.locale),
        Pager::new(visit, "page", 25),
    );
    let activity = visit
        .run(ListActivity {
            offset: pager.offset() as u32,
            limit: pager.size as u32,
        })
        .await?;
    let body = html! {
        @if activity.total == 0 {
            (parts::empty(Icon::Clock, words.none, words.none_help, html! {
                a.button.primary href=(visit.link_with("/voice", &[("new", "rule")])) { (words.first_rule) }
            }))
        } @else {
            ol.card.rows #journal { @for entry in &activity.entries { (row(visit, entry)) } }
            (pager.links(activity.total))
        }
    };
    Ok(frame(visit, body))
}

fn row(visit: &Visit, entry: &EntryView) -> Markup {
    let (words, locale) = (ActivityWords::of(visit.locale), visit.locale);
    let changes = worth_listing(&entry.changes);
    html! {
        li.entry id={ "entry-" (entry.id) } {
            div.grow {
                div.meta {
                    strong.struck[entry.undone] { (words::operation(locale, &entry.operation)) }
                    span.badge.accent[entry.author != Author::Agent] { (entry.author.name(locale)) }
                    (parts::time(visit, entry.at))
                    @if entry.undone { span.badge { (words.undone) } }
                    @if let Some(profile) = &entry.made_in { span.badge { (fill(ChangeWords::of(locale).made_in, profile)) } }
                }
                @for change in changes.iter().take(CHANGES_LISTED) { (change_lines(visit, change, true)) }
                @if entry.size == 0 {
                    p.meta { (ChangeWords::of(locale).nothing_kept) }
                } @else if changes.is_empty() {
                    p.meta { (locale.count(words.records, entry.size)) }
                } @else if changes.len() > CHANGES_LISTED {
                    p.meta { (fill(visit.common.more, changes.len() - CHANGES_LISTED)) }
                }
            }
            @if entry.can_be_undone {
                (visit.form_for("undo", entry.id).render(html! { button.plain { (visit.common.undo) } }))
            }
        }
    }
}
