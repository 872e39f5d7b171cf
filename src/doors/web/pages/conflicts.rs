//! Traits that contradict each other, and the four ways to settle them.

use maud::{Markup, html};

use super::components::serve::stale;
use super::components::{Done, Icon, Page, Pager, Visit, parts};
use super::notice::Notice;
use super::persona::frame;
use super::words::ConflictWords;
use crate::model::{ContactKind, Result};
use crate::ops::conflicts::{ConflictOutcome, ListConflicts, ResolveConflict};
use crate::ops::contacts::GetPersona;
use crate::ops::people_views::ConflictView;
use crate::text::fingerprint;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = ConflictWords::of(visit.locale);
    let all = visit.run(ListConflicts {}).await?.conflicts;
    let user = visit.run(GetPersona { subject: None }).await?.subject.id;
    let pager = Pager::new(visit, "page", 10).within(all.len());
    let body = html! {
        @if all.is_empty() {
            (parts::empty(Icon::Check, words.none, words.none_help, html! {}))
        } @else {
            p.quiet #withheld { (words.withheld) }
            @for conflict in pager.of(&all) { (card(visit, conflict, conflict.subject_id == user)) }
            (pager.links(all.len()))
        }
    };
    Ok(frame(visit, all.len(), body))
}

/// A conflict can gain a trait, which an older page must not retire unseen.
fn seen(conflict: &ConflictView) -> u64 {
    fingerprint(conflict.traits.iter().map(|fact| fact.content.as_str()))
}

fn card(visit: &Visit, conflict: &ConflictView, is_users: bool) -> Markup {
    let words = ConflictWords::of(visit.locale);
    let form = |outcome: ConflictOutcome| {
        visit
            .form_for(outcome.as_str(), conflict.id)
            .with("seen", seen(conflict))
    };
    let name = if is_users {
        parts::shown_name(visit, &conflict.subject, ContactKind::User)
    } else {
        conflict.subject.clone()
    };
    let correct = form(ConflictOutcome::Corrected);
    let (keep_all, retire_all) = if conflict.traits.len() == 2 {
        (words.keep_both, words.retire_both)
    } else {
        (words.keep_all, words.retire_all)
    };
    html! {
        section.card.conflict id=(conflict.id) {
            h2 { a href=(visit.link(parts::contact_path(conflict.subject_id))) { (name) } }
            div.versus {
                @for fact in &conflict.traits {
                    div {
                        p.claim { (fact.content) }
                        div.meta {
                            (parts::status(visit, fact.status))
                            @if let Some(revision) = fact.history.last() { (parts::time(visit, revision.at)) }
                        }
                        (form(ConflictOutcome::Promoted).renamed(format!("keep-{}", fact.id)).with("winner", fact.id)
                            .render(html! { button { (words.keep) } }))
                    }
                }
            }
            div.toolbar {
                (form(ConflictOutcome::Compatible).render(html! { button.plain { (keep_all) } }))
                (form(ConflictOutcome::RetiredAll).render(html! { button.plain { (retire_all) } }))
                (correct.folded(words.correct, html! {
                    (correct.field("correction", words.correction).required().line())
                    button.primary { (words.replace) }
                }))
            }
        }
    }
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (posted, id) = (&visit.posted, visit.posted.text("record"));
    let (all, expected) = (
        visit.run(ListConflicts {}).await?.conflicts,
        posted.parsed::<u64>("seen")?,
    );
    if all
        .iter()
        .any(|conflict| conflict.id.to_string() == id && seen(conflict) != expected)
    {
        return Err(stale());
    }
    let (outcome, winner, correction) = (
        posted.parsed("do")?,
        posted.given("winner"),
        Some(posted.text("correction")),
    );
    visit
        .run(ResolveConflict {
            id,
            outcome,
            winner,
            correction,
        })
        .await
        .map(|_| Notice::Settled.here())
}
