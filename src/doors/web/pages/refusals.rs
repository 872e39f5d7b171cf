//! The sends that the last check stopped, by rule and act. No draft is kept, so none can be shown.

use maud::html;

use super::activity::frame;
use super::components::voice_parts::{atom_link, chip};
use super::components::{Icon, Page, Pager, Visit, parts};
use super::words::{ActivityWords, Named};
use crate::model::{Axis, Result};
use crate::ops::activity::{ListRefusals, RefusalCause};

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
                            @match &refused.cause {
                                RefusalCause::Rule(id, text) if id.is_teams() => {
                                    a.claim href=(visit.link("/voice/team")) { (text) } " " span.badge { (visit.common.teams) }
                                }
                                RefusalCause::Rule(id, text) => { a.claim href=(atom_link(visit, id)) { (text) } }
                                RefusalCause::DeletedRule => { p.claim { (words.deleted_rule) } }
                                RefusalCause::UnseenVoice => { p.claim { (words.unseen_voice) } }
                            }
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
