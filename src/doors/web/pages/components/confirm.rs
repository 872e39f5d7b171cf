//! Before a form deletes, merges, widens or reaches another profile, the user is shown what will
//! change. Every form is first rehearsed, so no page has to know which of its actions do.

use maud::{Markup, html};

use super::change_parts::{CHANGES_IN_ACTIVITY, change_lines, examples_only_in, worth_listing};
use super::done::Done;
use super::visit::Visit;
use crate::doors::web::pages::notice::Notice;
use crate::doors::web::pages::words::ChangeWords;
use crate::model::{ContactKind, fill};
use crate::ops::changes::{ChangeView, Effects, RecordState};
use crate::ops::views::RegisterView;
use crate::rules::world::RecordKind;
use crate::text::fingerprint;

const CHANGES_LISTED: usize = 100;

/// Whether a register will match an occasion of a kind that it ruled out.
fn widens(old: &RegisterView, new: &RegisterView) -> bool {
    let limits = |it: &RegisterView| {
        [
            it.direction.is_some(),
            it.audience.is_some(),
            it.audience_kind == Some(ContactKind::Person),
            it.act.is_some(),
            it.language.is_some(),
            it.situation.is_some(),
            it.model.is_some(),
            !it.paths.is_empty(),
            !it.global,
        ]
    };
    let mut pairs = limits(old).into_iter().zip(limits(new));
    pairs.any(|(had, has)| had && !has)
}

fn deletes_or_widens(change: &ChangeView) -> bool {
    let loses_example = || {
        examples_only_in(&change.before, &change.after).len()
            > examples_only_in(&change.after, &change.before).len()
    };
    match (&change.before, &change.after) {
        (Some(RecordState::Words(_)), _) | (None, _) => false,
        (Some(_), None) => true,
        (Some(RecordState::Register(old)), Some(RecordState::Register(new))) => widens(old, new),
        _ => loses_example(),
    }
}

/// Nothing if the form may go ahead: it needs no agreement, or it carries one to these very effects.
pub(crate) fn confirmation(visit: &Visit, done: &Done, effects: &Effects) -> Option<Markup> {
    let words = ChangeWords::of(visit.locale);
    let is_risky = match done.notice {
        // Erasing has a page of its own that lists it all, and so has an undo, unless it deletes more than Activity lists.
        Notice::Erased | Notice::ErasedWithTraces => return None,
        Notice::Undone => {
            let deleted = effects.changes.iter().filter(|it| it.after.is_none());
            deleted.count() > CHANGES_IN_ACTIVITY
        }
        Notice::Widened | Notice::Merged => true,
        _ => effects.changes.iter().any(deletes_or_widens),
    };
    if !is_risky && effects.reached.is_empty() && done.consequences.is_empty() {
        return None;
    }
    // A settled conflict would show the trait that is kept as struck out.
    let changes: Vec<_> = worth_listing(&effects.changes)
        .into_iter()
        .filter(|change| change.kind != RecordKind::Clash)
        .collect();
    let listing = html! {
        @for consequence in &done.consequences { p { (consequence) } }
        @if !effects.reached.is_empty() { p { strong { (fill(words.reaches, Vec::from_iter(effects.reached.iter().cloned()).join(", "))) } } }
        @for change in changes.iter().take(CHANGES_LISTED) { (change_lines(visit, change, false)) }
        @if changes.len() > CHANGES_LISTED { p.meta { (fill(visit.common.more, changes.len() - CHANGES_LISTED)) } }
    };
    let agreed = fingerprint([listing.0.as_str()]).to_string();
    (visit.posted.get("agreed") != agreed).then(|| html! {
        div.toast.confirm #confirm role="alertdialog" aria-labelledby="confirm-title" aria-describedby="confirm-changes" {
            h2 #confirm-title { (words.title) }
            div #confirm-changes tabindex="0" { (listing) }
            form method="post" action=(visit.here()) {
                @for (name, value) in visit.posted.pairs().filter(|(name, _)| *name != "agreed") { input type="hidden" name=(name) value=(value); }
                input type="hidden" name="agreed" value=(agreed);
                div.actions { a.button.close href=(visit.here()) { (words.cancel) } button.primary { (words.confirm) } }
            }
        }
    })
}
