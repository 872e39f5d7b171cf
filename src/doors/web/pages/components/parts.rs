//! Small pieces of markup that several pages share.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use maud::{Markup, Render, html};

use super::icon::Icon;
use super::visit::Visit;
use crate::doors::web::pages::words::Named;
use crate::model::{ContactKind, Revision, Status, fill};
use crate::ops::people_views::SubjectView;

const REVISIONS_LISTED: usize = 50;

/// What a page shows in place of a list, with the first step towards one.
pub(crate) fn empty(icon: Icon, title: &str, help: &str, step: Markup) -> Markup {
    html! { div.empty #empty { span.emblem { (icon) } h2 { (title) } p { (help) } (step) } }
}

pub(crate) fn no_match(visit: &Visit) -> Markup {
    let step = html! { a.button href=(visit.link(&visit.path)) { (visit.common.show_all) } };
    empty(
        Icon::Search,
        visit.common.no_match,
        visit.common.no_match_help,
        step,
    )
}

/// The id lets a live update tell the section from its neighbours.
pub(crate) fn section(id: &str, title: &str, help: &str, body: Markup) -> Markup {
    html! {
        section id=(id) {
            header { h2 { (title) } @if !help.is_empty() { p { (help) } } }
            (body)
        }
    }
}

pub(crate) fn warning(id: &str, body: impl Render) -> Markup {
    html! { div.callout id=(id) { (Icon::Warning) div { (body) } } }
}

/// Each tab is a path, a name, and a count that calls for attention.
pub(crate) fn tabs(visit: &Visit, name: &str, tabs: &[(&str, &str, usize)]) -> Markup {
    html! {
        nav.tabs #tabs aria-label=(name) {
            @for (path, label, count) in tabs {
                a href=(visit.link(path)) aria-current=[(*path == visit.path).then_some("page")] {
                    (label)
                    @if *count > 0 { " " span.count.warn { (count) } }
                }
            }
        }
    }
}

pub(crate) fn search(visit: &Visit, label: &str) -> Markup {
    html! {
        form.search #search role="search" action=(visit.path) {
            input type="hidden" name="profile" value=(visit.profile);
            (Icon::Search)
            input type="search" name="q" value=(visit.query.get("q")) placeholder=(label) aria-label=(label);
        }
    }
}

pub(crate) fn time(visit: &Visit, at: Timestamp) -> Markup {
    let (common, locale) = (visit.common, visit.locale);
    let exact = at.to_zoned_datetime(TimeZone::system());
    let minutes =
        usize::try_from((Timestamp::now().as_second() - at.as_second()) / 60).unwrap_or(0);
    let words = match minutes {
        0 => common.just_now.to_owned(),
        1..60 => fill(common.minutes_ago, minutes),
        60..1_440 => fill(common.hours_ago, minutes / 60),
        1_440..20_160 => locale.count(common.days_ago, minutes / 1_440),
        _ => exact.date().to_string(),
    };
    html! { time datetime=(at.strftime("%FT%TZ")) title=(exact.strftime("%F %R")) { (words) } }
}

/// Nothing for what is verified, which goes without saying.
pub(crate) fn status(visit: &Visit, status: Status) -> Markup {
    html! {
        @if status != Status::Verified { span.badge.warn[status == Status::Unverified] { (status.name(visit.locale)) } }
    }
}

/// The newest first.
pub(crate) fn history(visit: &Visit, revisions: &[Revision]) -> Markup {
    html! {
        ol.history {
            @for revision in revisions.iter().rev().take(REVISIONS_LISTED) {
                li {
                    p { (revision.text) }
                    p.meta { span { (revision.status.name(visit.locale)) } (time(visit, revision.at)) }
                }
            }
        }
    }
}

/// Nothing for what was never revised.
pub(crate) fn folded_history(visit: &Visit, revisions: &[Revision]) -> Markup {
    html! {
        @if revisions.len() > 1 {
            details.aside {
                summary { (visit.locale.count(visit.common.revisions, revisions.len())) }
                (history(visit, revisions))
            }
        }
    }
}

/// A name as plain text, marked if it is a group's.
pub(crate) fn label(visit: &Visit, name: &str, kind: ContactKind) -> String {
    match kind {
        ContactKind::Group => fill(visit.common.marked_group, name),
        _ => shown_name(visit, name, kind),
    }
}

/// The user's contact starts with a name that is English, and nobody's.
pub(crate) fn shown_name(visit: &Visit, name: &str, kind: ContactKind) -> String {
    if kind == ContactKind::User && name == "me" {
        visit.common.me
    } else {
        name
    }
    .to_owned()
}

pub(crate) fn kind(visit: &Visit, kind: ContactKind) -> Markup {
    html! { @if kind != ContactKind::Person { span.badge.accent { (kind.name(visit.locale)) } } }
}

pub(crate) fn avatar(subject: &SubjectView) -> Markup {
    let initials = subject
        .name
        .split_whitespace()
        .filter_map(|word| word.chars().next())
        .take(2);
    html! {
        span class={ "avatar hue-" (u64::from(subject.id) % 5) } aria-hidden="true" {
            @match subject.kind {
                ContactKind::Group => { (Icon::People) }
                ContactKind::User => { (Icon::Person) }
                ContactKind::Person => { (initials.flat_map(char::to_uppercase).collect::<String>()) }
            }
        }
    }
}

pub(crate) fn contact_path(id: impl std::fmt::Display) -> String {
    format!("/persona/{id}")
}
