//! Making, changing and deleting one register.

use maud::{Markup, html};

use super::components::picker::Source;
use super::components::voice_parts::{
    group_link, link_to_rules, occasion, occasion_text, register_path,
};
use super::components::{Done, Form, Page, Section, Visit, parts};
use super::components::{axis_fields, posted_axes};
use super::notice::Notice;
use super::words::{Named, RegisterWords, VoiceWords, word_warning};
use crate::model::id::RegisterId;
use crate::model::{Axis, Error, InputRefusal, Result, fill};
use crate::ops::arguments::AxisArguments;
use crate::ops::overview::InspectRegister;
use crate::ops::profiles::ListProfiles;
use crate::ops::registers::{
    AddRegister, DeleteRegister, ListRegisters, RegisterFields, UpdateRegister,
};
use crate::ops::views::RegisterView;
use crate::rules::world::RecordKind;

const AXES: [Axis; 6] = [
    Axis::Audience,
    Axis::Act,
    Axis::Language,
    Axis::Direction,
    Axis::Model,
    Axis::Situation,
];
const LIST: &str = "/voice/registers";

pub(crate) async fn show_new(visit: &Visit) -> Result<Page> {
    let words = RegisterWords::of(visit.locale);
    let body = editor(visit, &visit.form("add"), None).await?;
    let page = Page::new(Section::Voice, words.new, body).lead(words.lead);
    Ok(page.under(VoiceWords::of(visit.locale).registers, visit.link(LIST)))
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = RegisterWords::of(visit.locale);
    let detail = visit
        .run(InspectRegister {
            register: visit.record.clone(),
        })
        .await?;
    let register = &detail.register;
    let form = |action| {
        visit
            .form_for(action, register.id)
            .guarding(RecordKind::Register, register.id)
    };
    let ties = html! {
        ul.card.rows {
            @for other in &detail.ties {
                li { span.grow { (occasion(visit, other)) } (link_to_rules(visit, other)) }
            }
        }
    };
    let body = html! {
        @for (index, warning) in detail.warnings.iter().enumerate() {
            (parts::warning(&format!("warning-{index}"), word_warning(warning, visit.locale)))
        }
        (editor(visit, &form("save"), Some(register)).await?)
        @if !detail.ties.is_empty() { (parts::section("ties", words.ties, words.ties_help, ties)) }
    };
    let lead = html! {
        (words.leads_to) " " (group_link(visit, &register.group)) " · " (fill(words.with_priority, register.priority))
    };
    let delete = form("delete").render(html! { button.danger { (words.delete) } });
    let page = Page::new(Section::Voice, occasion_text(visit, register), body)
        .lead(lead)
        .actions(delete);
    Ok(page.under(VoiceWords::of(visit.locale).registers, visit.link(LIST)))
}

async fn editor(visit: &Visit, form: &Form<'_>, stored: Option<&RegisterView>) -> Result<Markup> {
    let (words, common) = (RegisterWords::of(visit.locale), visit.common);
    let groups = Source::Groups.choices(visit).await?;
    let profiles = visit.run(ListProfiles {}).await?.profiles;
    let group = stored.map_or(visit.query.get("group"), |register| &register.group);
    let axes = stored.map_or_else(
        || AxisArguments {
            audience: visit.query.given("audience"),
            ..AxisArguments::default()
        },
        axes_of,
    );
    let is_global = stored.is_some_and(|register| register.global);
    let is_in =
        |name: &String| stored.map_or(*name == visit.profile, |it| it.profiles.contains(name));
    let fields = html! {
        (form.field("group", common.group).value(group).hint(words.group_help).required()
            .picker(common.choose, &groups))
        fieldset {
            legend { (words.when_it_applies) }
            p.hint { (words.axes_help) }
            (axis_fields(visit, form, &AXES, &axes).await?)
            (form.field("when", words.when).maybe(stored.and_then(|it| it.when.as_ref())).example(words.when_example)
                .line())
            (form.field("paths", Axis::Path.name(visit.locale)).maybe(stored.map(|it| it.paths.join("\n"))).hint(words.paths_help).area(2))
        }
        fieldset {
            legend { (words.scope) }
            div.ticks {
                @for profile in &profiles {
                    (form.tick("checkbox", "profiles", &profile.name, &profile.name, is_in(&profile.name)))
                }
            }
            (form.error("profiles"))
            (form.checkbox("global", words.global, is_global))
            (form.error("global"))
            @if is_global { input type="hidden" name="was_global" value="on"; }
        }
        fieldset {
            legend { (words.details) }
            div.fields {
                (form.field("priority", words.priority).value(stored.map_or(0, |it| it.priority))
                    .hint(words.priority_help).line())
                (form.field("name", common.name).maybe(stored.and_then(|it| it.name.as_ref())).example(words.optional)
                    .line())
                (form.field("slug", words.slug).maybe(stored.map(|it| &it.slug)).example(words.optional).line())
            }
        }
        button.primary { (common.save) }
    };
    Ok(html! { section.card.padded #editor { (form.render(fields)) } })
}

fn axes_of(register: &RegisterView) -> AxisArguments {
    AxisArguments {
        direction: register.direction.map(|direction| direction.to_string()),
        audience: register.audience.clone(),
        act: register.act.map(|act| act.to_string()),
        language: register.language.as_ref().map(ToString::to_string),
        situation: register.situation.clone(),
        model: register.model.clone(),
    }
}

fn posted_fields(visit: &Visit) -> Result<RegisterFields> {
    let (posted, is_global) = (&visit.posted, visit.posted.has("global"));
    if !is_global {
        posted.chosen("profiles")?;
    }
    Ok(RegisterFields {
        slug: posted.given("slug"),
        name: Some(posted.text("name")),
        axes: posted_axes(visit),
        when: Some(posted.text("when")),
        paths: Some(posted.text("paths").lines().map(str::to_owned).collect()),
        priority: Some(if posted.has("priority") {
            posted.parsed("priority")?
        } else {
            0
        }),
        global: Some(is_global),
        profiles: (!is_global).then(|| {
            posted
                .all("profiles")
                .into_iter()
                .map(str::to_owned)
                .collect()
        }),
    })
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (posted, register) = (&visit.posted, visit.posted.text("record"));
    let unchanged =
        || visit.unchanged(RecordKind::Register, posted.parsed::<RegisterId>("record")?);
    let saved = match visit.action() {
        "add" => {
            let added = visit
                .run(AddRegister {
                    group: posted.chosen("group")?,
                    fields: posted_fields(visit)?,
                })
                .await?;
            // The same form, sent twice, has already made this register.
            let new = &added.result.register;
            let says_the_same = |old: &RegisterView| {
                (
                    old.occasion(),
                    &old.group,
                    &old.when,
                    old.global,
                    &old.profiles,
                ) == (
                    new.occasion(),
                    &new.group,
                    &new.when,
                    new.global,
                    &new.profiles,
                )
            };
            if visit
                .run(ListRegisters {})
                .await?
                .registers
                .iter()
                .any(|old| old.id != new.id && says_the_same(old))
            {
                return Err(Error::refused("group", InputRefusal::AlreadyThere));
            }
            added
        }
        "save" if posted.has("global") && posted.has("profiles") && posted.has("was_global") => {
            return Err(Error::refused("profiles", InputRefusal::GlobalAndProfiles));
        }
        "save" => {
            let (group, fields) = (Some(posted.chosen("group")?), posted_fields(visit)?);
            unchanged()?
                .run(UpdateRegister {
                    register,
                    group,
                    fields,
                    append: None,
                })
                .await?
        }
        "delete" => {
            return unchanged()?
                .run(DeleteRegister { register })
                .await
                .map(|_| Notice::Deleted.at(LIST));
        }
        _ => return visit.unknown_action(),
    };
    let saved = saved.result.register;
    let is_still_here = saved.global || saved.profiles.contains(&visit.profile);
    Ok(if is_still_here {
        Notice::Saved.at(register_path(&saved))
    } else {
        Notice::Saved.at(LIST)
    })
}
