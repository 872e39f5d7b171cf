//! Registers, checks and axes, as several pages show and read them.

use std::fmt::Display;

use maud::{Markup, html};

use super::icon::Icon;
use super::parts;
use super::visit::Visit;
use crate::doors::web::pages::words::{self, Named};
use crate::model::{Axis, Check, ContactKind, fill};
use crate::ops::explain::CheckStatus;
use crate::ops::views::{GroupHeading, RegisterView};
use crate::readers::proof::Proof;

/// `group` is an id or a slug, which may hold any letter.
pub(crate) fn group_path(group: impl Display) -> String {
    let encoded = serde_urlencoded::to_string([("", group.to_string())]).unwrap_or_default();
    format!("/voice/groups/{}", encoded.trim_start_matches('='))
}

pub(crate) fn group_link(visit: &Visit, slug: &str) -> Markup {
    html! { a href=(visit.link(group_path(slug))) { (group_title(visit, slug)) } }
}

/// The link to a register's group, for beside its occasion, which the group's title may only repeat.
pub(crate) fn link_to_rules(visit: &Visit, register: &RegisterView) -> Markup {
    let title = group_title(visit, &register.group);
    let is_repeat = title == scoped_occasion_text(visit, register);
    html! {
        a href=(visit.link(group_path(&register.group))) {
            @if is_repeat { (visit.common.its_rules) span.unseen { " " (title) } } @else { (title) }
        }
    }
}

pub(crate) fn group_title(visit: &Visit, slug: &str) -> String {
    heading_text(visit, &visit.context.group_heading(slug))
}

/// A group's name, or for one that voix made, whose it is and when it applies.
pub(crate) fn heading_text(visit: &Visit, heading: &GroupHeading) -> String {
    match heading {
        GroupHeading::Name(name) => name.clone(),
        GroupHeading::Occasion(register) => scoped_occasion_text(visit, register),
        GroupHeading::Elsewhere {
            register,
            is_for_a_contact,
        } => {
            let axes = bindings(visit, register)
                .into_iter()
                .map(|(_, value)| value);
            let contact = is_for_a_contact.then(|| visit.common.a_contact.to_owned());
            let mut words: Vec<_> = contact.into_iter().chain(axes).collect();
            words.extend(words.is_empty().then(|| visit.common.always.to_owned()));
            words.push(fill(visit.common.in_profile, register.profiles.join(", ")));
            words.join(" · ")
        }
    }
}

pub(crate) fn scoped_occasion_text(visit: &Visit, register: &RegisterView) -> String {
    let occasion = occasion_text(visit, register);
    if register.global {
        format!("{occasion} · {}", visit.common.every_profile)
    } else {
        occasion
    }
}

/// What is enforced for a rule, and what its examples prove.
pub(crate) fn enforcement(
    visit: &Visit,
    checks: &[Check],
    warnings: &[Check],
    proof: Option<Proof>,
) -> Markup {
    html! {
        div.meta {
            @if checks.is_empty() { span { (visit.common.would_not_check) } } @else { span { (visit.common.would_check) } }
            @for check in checks { (check_with_level(visit, check, warnings)) }
            @if let Some(proof) = proof { span.badge.good[proof == Proof::Proved].warn[proof != Proof::Proved] { (proof.name(visit.locale)) } }
        }
    }
}

/// A check in words, marked if it is among those that only warn.
pub(crate) fn check_with_level(visit: &Visit, check: &Check, warnings: &[Check]) -> Markup {
    html! {
        span.check {
            (Icon::Shield) (words::check(visit.locale, check))
            @if warnings.contains(check) { ", " (visit.common.as_a_warning) }
        }
    }
}

/// Where the script puts a form's preview.
pub(crate) fn preview_target(content: Markup) -> Markup {
    html! { div data-preview-target aria-live="polite" { (content) } }
}

pub(crate) fn atom_link(visit: &Visit, id: impl Display) -> String {
    visit.link(format!("/voice/rules/{id}"))
}

pub(crate) fn register_path(register: &RegisterView) -> String {
    format!("/voice/registers/{}", register.id)
}

/// Each bound axis, in words.
fn bindings(visit: &Visit, register: &RegisterView) -> Vec<(Axis, String)> {
    let (locale, kind) = (
        visit.locale,
        register.audience_kind.unwrap_or(ContactKind::Person),
    );
    let values = [
        (
            Axis::Situation,
            register
                .situation
                .as_ref()
                .map(|slug| fill(visit.common.in_situation, slug)),
        ),
        (
            Axis::Audience,
            register
                .audience
                .as_ref()
                .map(|name| parts::label(visit, name, kind)),
        ),
        (
            Axis::Direction,
            register
                .direction
                .map(|direction| direction.name(locale).to_owned()),
        ),
        (
            Axis::Act,
            register.act.map(|act| act.name(locale).to_owned()),
        ),
        (
            Axis::Language,
            register
                .language
                .as_ref()
                .map(|tag| words::language(locale, tag.as_str())),
        ),
        (Axis::Model, register.model.clone()),
        (
            Axis::Path,
            Some(register.paths.join(", ")).filter(|paths| !paths.is_empty()),
        ),
    ];
    values
        .into_iter()
        .filter_map(|(axis, value)| Some((axis, value?)))
        .collect()
}

/// When a register applies, as plain text.
pub(crate) fn occasion_text(visit: &Visit, register: &RegisterView) -> String {
    let values: Vec<_> = bindings(visit, register)
        .into_iter()
        .map(|(_, value)| value)
        .collect();
    if values.is_empty() {
        visit.common.always.to_owned()
    } else {
        values.join(" · ")
    }
}

pub(crate) fn chip(visit: &Visit, axis: Axis, value: &str) -> Markup {
    html! { span class={ "chip " (axis) } title=(axis.name(visit.locale)) { (value) } }
}

/// When a register applies, as a link to it.
pub(crate) fn occasion(visit: &Visit, register: &RegisterView) -> Markup {
    let bindings = bindings(visit, register);
    html! {
        a.occasion href=(visit.link(register_path(register))) {
            @for (axis, value) in &bindings { (chip(visit, *axis, value)) " " }
            @if bindings.is_empty() { span.chip { (visit.common.always) } }
        }
    }
}

pub(crate) fn checks(visit: &Visit, statuses: &[CheckStatus]) -> Markup {
    html! {
        ul.checks {
            @for status in statuses {
                li.lifted[!status.in_force] title=(status.rule) {
                    (if status.in_force { Icon::Shield } else { Icon::Cross })
                    div {
                        span { (words::check(visit.locale, &status.check)) }
                        @if let Some(other) = &status.lifted_by {
                            p.meta { (fill(visit.common.lifted_by, other)) }
                        } @else if !status.in_force {
                            p.meta { (visit.common.other_kind_of_text) }
                        } @else if matches!(status.check, Check::ForbidPattern(_) | Check::RequirePattern(_) | Check::RequireSubjectPattern(_)) {
                            // A pattern does not say what it is for.
                            p.meta { (status.rule) }
                        }
                    }
                }
            }
        }
    }
}
