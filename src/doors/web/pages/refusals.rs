//! The sends that the last check stopped, by rule and act. No draft is kept, so none can be shown.

use maud::html;

use super::activity::frame;
use super::components::voice_parts::chip;
use super::components::{Icon, Page, Pager, Visit, parts};
use super::words::{ActivityWords, Named};
use crate::model::{Axis, Result};
use crate::ops::activity::ListRefusals;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = ActivityWords::of(visit.locale);
    let all = visit.run(ListRefusals).await?;
    let pager = Pager::new(visit, "page", 25).within(all.len());
    let body = html! {
        @if all.is_empty() {
            (parts::empty(Icon::Shield, words.no_refusals, words.no_refusals_help, html! { code { "voix setup" } }))
        } @else {
            p.quiet #about { (words.refused_help) }
            ul.card.rows #refusals {
                @for refused in pager.of(&all) {
                    li {
                        div.grow {
                            p.claim { (refused.rule.as_deref().unwrap_or(words.deleted_rule)) }
                            div.meta {
                                (chip(visit, Axis::Act, refused.act.name(visit.locale)))
                                (parts::time(visit, refused.last_at))
                            }
                        }
                        span.badge.bad { (visit.locale.count(words.times, refused.count)) }
                    }
                }
            }
            (pager.links(all.len()))
        }
    };
    Ok(frame(visit, body))
}
