//! Before a form deletes, merges, widens or reaches another profile, the user is shown what will
//! change. Every form is first rehearsed, so no page has to know which of its actions do.

use maud::{Markup, html};

use super::change_parts::{change_lines, examples_only_in, worth_listing};
use super::done::Done;
use super::visit::Visit;
use crate::doors::web::pages::notice::Notice;
use crate::doors::web::pages::words::ChangeWords;
use crate::model::{ContactKind, fill};
use crate::ops::changes::{ChangeView, Effects, RecordState};
use crate::ops::views::RegisterView;
use crate::readers::proof::checks_of;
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

fn loses_one<T: PartialEq>(old: &[T], new: &[T]) -> bool {
    old.iter().any(|item| !new.contains(item))
}

fn deletes_or_widens(change: &ChangeView) -> bool {
    let loses_example = || {
        examples_only_in(&change.before, &change.after).len()
            > examples_only_in(&change.after, &change.before).len()
    };
    match (&change.before, &change.after) {
        (Some(RecordState::Words(_)), _) | (None, _) => false,
        (Some(_), None) => true,
        (Some(RecordState::Register(old, _)), Some(RecordState::Register(new, _))) => {
            widens(old, new)
        }
        (Some(RecordState::Atom(old, ..)), Some(RecordState::Atom(new, ..))) => {
            let loses_check =
                old.given_checks != new.given_checks && loses_one(&checks_of(old), &checks_of(new));
            loses_check || (new.groups.len() < old.groups.len())
        }
        (Some(RecordState::Group(old, _)), Some(RecordState::Group(new, _))) => {
            loses_one(&old.includes, &new.includes) || loses_example()
        }
        (Some(RecordState::Contact(old)), Some(RecordState::Contact(new))) => {
            loses_one(&old.member_of, &new.member_of)
        }
        _ => false,
    }
}

/// Nothing if the form may go ahead: it needs no agreement, or it carries one to these very effects.
pub(crate) fn confirmation(visit: &Visit, done: &Done, effects: &Effects) -> Option<Markup> {
    let words = ChangeWords::of(visit.locale);
    let is_risky = match done.notice {
        // Erasing has a page of its own that lists it all.
        Notice::Erased | Notice::ErasedWithTraces => return None,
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
