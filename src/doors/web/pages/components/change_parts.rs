//! What a write did to a record, before and after, in words.

use maud::{Markup, html};

use super::parts;
use super::visit::Visit;
use super::voice_parts::{
    atom_link, group_path, group_title, heading_text, occasion_text, scoped_occasion_text,
};
use crate::doors::web::pages::words::{ChangeWords, Named};
use crate::model::{Status, fill};
use crate::ops::changes::{ChangeView, RecordLink, RecordState};
use crate::ops::people_views::SubjectView;
use crate::readers::proof::checks_of;
use crate::rules::world::RecordKind;
use crate::text::shorten;

const EXCERPT: usize = 200;

/// A record's own words, whom or what it is for, and each of its other properties by name.
#[derive(Default)]
struct Described {
    words: String,
    about: String,
    properties: Vec<(&'static str, String)>,
}

fn describe(visit: &Visit, state: &RecordState) -> Described {
    let (words, locale) = (ChangeWords::of(visit.locale), visit.locale);
    let yes_or_no = |is_set: bool| if is_set { words.yes } else { words.no }.to_owned();
    let name = |subject: &Option<SubjectView>| {
        subject
            .as_ref()
            .map(|it| parts::label(visit, &it.name, it.kind))
            .unwrap_or_default()
    };
    let titles = |slugs: &[String]| {
        slugs
            .iter()
            .map(|slug| group_title(visit, slug))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (own, about, properties) = match state {
        RecordState::Atom(atom, evidence, registers) => {
            let applies = registers
                .iter()
                .map(|register| scoped_occasion_text(visit, register))
                .collect::<Vec<_>>()
                .join("; ");
            let checks = checks_of(atom);
            let checks: Vec<_> = checks.iter().map(|check| check.describe(locale)).collect();
            let properties = vec![
                (words.status, atom.status.name(locale).to_owned()),
                (words.applies, applies.clone()),
                (words.checks, checks.join("; ")),
                (words.from_wording, yes_or_no(atom.given_checks.is_none())),
                (
                    words.level,
                    atom.level
                        .map(|level| level.name(locale).to_owned())
                        .unwrap_or_default(),
                ),
                (words.facet, atom.facet.name(locale).to_owned()),
                (words.breaks, evidence.breaks.clone().unwrap_or_default()),
                (words.keeps, evidence.keeps.clone().unwrap_or_default()),
            ];
            let doubt = (atom.status != Status::Verified)
                .then(|| format!(" · {}", atom.status.name(locale)));
            (
                atom.text.clone(),
                applies + &doubt.unwrap_or_default(),
                properties,
            )
        }
        RecordState::Group(group, heading) => {
            let properties = vec![
                (words.slug, group.slug.clone()),
                (words.includes, titles(&group.includes)),
            ];
            (heading_text(visit, heading), String::new(), properties)
        }
        RecordState::Register(register, heading) => {
            let title = heading_text(visit, heading);
            let properties = vec![
                (visit.common.group, title.clone()),
                (
                    words.profiles,
                    if register.global {
                        visit.common.every_profile.to_owned()
                    } else {
                        register.profiles.join(", ")
                    },
                ),
                (words.priority, register.priority.to_string()),
                (words.when, register.when.clone().unwrap_or_default()),
                (visit.common.name, register.name.clone().unwrap_or_default()),
                (words.slug, register.slug.clone()),
            ];
            let has_own_name = title != scoped_occasion_text(visit, register);
            let about = if has_own_name { title } else { String::new() };
            (occasion_text(visit, register), about, properties)
        }
        RecordState::Contact(contact) => {
            let lists = [
                (words.aliases, &contact.aliases),
                (words.handles, &contact.handles),
                (words.member_of, &contact.member_of),
            ];
            (
                parts::label(visit, &contact.name, contact.kind),
                String::new(),
                lists.map(|(label, list)| (label, list.join(", "))).into(),
            )
        }
        RecordState::Trait(fact, subject) => {
            let properties = vec![
                (words.status, fact.status.name(locale).to_owned()),
                (words.about, name(subject)),
                (words.pinned, yes_or_no(fact.pinned)),
                (words.sensitive, yes_or_no(fact.sensitive)),
                (visit.common.every_profile, yes_or_no(fact.is_global())),
            ];
            (fact.content.clone(), name(subject), properties)
        }
        RecordState::Summary(text, subject) => (text.clone(), name(subject), Vec::new()),
        RecordState::Settings(settings) => {
            let (replies, files) = (settings.replies.name(locale), settings.files.name(locale));
            let own = [fill(words.replies, replies), fill(words.files, files)].join(" · ");
            (own, visit.common.every_profile.to_owned(), Vec::new())
        }
        RecordState::Trust(rules) => {
            let own = rules.map_or_else(
                || words.not_trusted.to_owned(),
                |rules| locale.count(words.trusted, rules),
            );
            (own, String::new(), Vec::new())
        }
        RecordState::Words(text) => (text.clone(), String::new(), Vec::new()),
    };
    Described {
        words: own,
        about,
        properties,
    }
}

/// The examples of a group that one side has and the other lacks.
pub(crate) fn examples_only_in<'a>(
    side: &'a Option<RecordState>,
    other: &Option<RecordState>,
) -> Vec<&'a String> {
    let Some(RecordState::Group(group, _)) = side else {
        return Vec::new();
    };
    let is_kept = |example| matches!(other, Some(RecordState::Group(other, _)) if other.examples.contains(example));
    group
        .examples
        .iter()
        .filter(|example| !is_kept(*example))
        .collect()
}

/// Leaves out a group and a register that voix made to hold a rule, whose own line says when it applies.
pub(crate) fn worth_listing(changes: &[ChangeView]) -> Vec<&ChangeView> {
    let has_rule = changes.iter().any(|change| change.kind == RecordKind::Atom);
    let added = changes.iter().filter(|change| change.before.is_none());
    let made: Vec<&String> = added
        .filter_map(|change| match &change.after {
            Some(RecordState::Group(group, _)) if has_rule && group.label != group.name => {
                Some(&group.slug)
            }
            _ => None,
        })
        .collect();
    let is_implied = |change: &ChangeView| match (&change.before, &change.after) {
        (None, Some(RecordState::Group(group, _))) => made.contains(&&group.slug),
        (None, Some(RecordState::Register(register, _))) => made.contains(&&register.group),
        _ => false,
    };
    changes.iter().filter(|it| !is_implied(it)).collect()
}

fn replaced(before: &str, after: &str) -> Markup {
    html! {
        @if !before.is_empty() { del { (shorten(before, EXCERPT)) } }
        @if !before.is_empty() && !after.is_empty() { " → " }
        @if !after.is_empty() { ins { (shorten(after, EXCERPT)) } }
    }
}

pub(crate) fn change_lines(visit: &Visit, change: &ChangeView, is_linked: bool) -> Markup {
    let [before, after] = [&change.before, &change.after].map(|side| {
        side.as_ref()
            .map(|state| describe(visit, state))
            .unwrap_or_default()
    });
    let altered: Vec<_> = before
        .properties
        .iter()
        .zip(&after.properties)
        .filter(|(old, new)| old.1 != new.1)
        .collect();
    let about = if change.after.is_some() {
        &after.about
    } else {
        &before.about
    };
    // A conflict that ends takes no trait with it.
    let is_settled = change.kind == RecordKind::Clash && change.after.is_none();
    let words = if before.words == after.words || is_settled {
        html! { (shorten(&before.words, EXCERPT)) }
    } else {
        replaced(&before.words, &after.words)
    };
    let address = change.link.filter(|_| is_linked).map(|link| match link {
        RecordLink::Atom(id) => atom_link(visit, id),
        RecordLink::Group(id) => visit.link(group_path(id)),
        RecordLink::Register(id) => visit.link(format!("/voice/registers/{id}")),
        RecordLink::Contact(id) => visit.link(parts::contact_path(id)),
    });
    let ChangeWords {
        example, deletion, ..
    } = ChangeWords::of(visit.locale);
    html! {
        div.change {
            span.meta.kind { (change.kind.name(visit.locale)) }
            div.diff {
                @if let Some(address) = address { a href=(address) { (words) } } @else { (words) }
                @if !about.is_empty() && altered.iter().all(|(_, new)| new.1 != *about) { span.about { " · " (shorten(about, EXCERPT)) } }
                @if change.after.is_none() && !is_settled { " " span.badge.bad { (deletion) } }
                @for ((label, old), (_, new)) in altered { p { span.about { (label) } " " (replaced(old, new)) } }
                @for gone in examples_only_in(&change.before, &change.after) { p { span.about { (example) } " " (replaced(gone, "")) } }
                @for added in examples_only_in(&change.after, &change.before) { p { span.about { (example) } " " (replaced("", added)) } }
            }
        }
    }
}
