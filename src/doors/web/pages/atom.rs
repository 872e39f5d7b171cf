//! One atom, which pages call a rule: its wording, its checks, its groups and its history.

use maud::{Markup, html};

use super::components::picker::Source;
use super::components::voice_parts::{
    atom_link, check_with_level, enforcement, group_link, group_path, group_title, preview_target,
};
use super::components::{Done, Icon, Page, Section, Visit, parts};
use super::notice::Notice;
use super::preview::RULE_PREVIEW;
use super::words::{self, AtomWords, GroupWords, InboxWords, Named, VoiceWords};
use crate::model::{CheckKind, Facet, Level, Observation, Result, Status, fill};
use crate::ops::arguments::{CheckArgument, CheckArguments};
use crate::ops::atoms::{BindAtom, DeleteAtom, UnbindAtom, UpdateAtom};
use crate::ops::overview::InspectAtom;
use crate::ops::views::AtomView;
use crate::ops::widening::MakeGlobal;
use crate::rules::world::RecordKind;
use crate::text::shorten;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, common) = (AtomWords::of(visit.locale), visit.common);
    let report = visit
        .run(InspectAtom {
            id: visit.record.clone(),
        })
        .await?;
    let atom = &report.atom;
    let (form, delete) = (
        visit
            .form("save")
            .with("atom", atom.id)
            .guarding(RecordKind::Atom, atom.id)
            .previewed_at(RULE_PREVIEW),
        visit.form("delete"),
    );
    let body = html! {
        @for other in report.contradicts.iter().take(5) {
            (parts::warning(&other.id.to_string(), html! {
                (words.contradicts) " " a href=(atom_link(visit, other.id)) { (other.text) }
            }))
        }
        @if report.is_repeated {
            (parts::warning("repeated", html! {
                p { (words.repeated) }
                (visit.form("make_global").render(html! { button { (InboxWords::of(visit.locale).make_global) } }))
            }))
        }
        div.columns #columns {
            div {
                section.card.padded #wording {
                    (form.render(html! {
                        (form.field("text", VoiceWords::of(visit.locale).rule).value(&atom.text).hint(words.text_help)
                            .required().area(3))
                        div.fields {
                            (form.field("breaks", words.breaks).maybe(atom.breaks.as_ref()).area(2))
                            (form.field("keeps", words.keeps).maybe(atom.keeps.as_ref()).hint(words.keeps_help).area(2))
                        }
                        (preview_target(enforcement(visit, &atom.checks, &atom.warnings, report.proof)))
                        div.fields {
                            (form.field("level", words.level).maybe(atom.level).select(Some(words.usual_level), Level::ALL))
                            (form.field("facet", GroupWords::of(visit.locale).facet).value(atom.facet)
                                .select(None, Facet::ALL))
                            (form.field("status", words.status).value(atom.status).select(None, Status::ALL))
                        }
                        button.primary { (common.save) }
                    }))
                }
                @if let Some(evidence) = &atom.context {
                    (parts::section("evidence", words.evidence, "", html! { blockquote { (Observation::in_locale(evidence, visit.locale)) } }))
                }
                (parts::section("history", words.history, "", parts::history(visit, &atom.history)))
            }
            div.side {
                (parts::section("checks", common.enforced, "", checks(visit, atom)))
                (parts::section("groups", words.groups, "", groups(visit, atom).await?))
            }
        }
    };
    let delete = delete
        .guarding(RecordKind::Atom, atom.id)
        .render(html! { button.danger { (words.delete) } });
    let home = atom.groups.first().map_or("", String::as_str);
    Ok(Page::new(Section::Voice, shorten(&atom.text, 90), body)
        .under(&group_title(visit, home), visit.link(group_path(home)))
        .actions(delete))
}

fn checks(visit: &Visit, atom: &AtomView) -> Markup {
    let (words, new) = (AtomWords::of(visit.locale), visit.form("add_check"));
    let kinds: Vec<_> = CheckKind::ALL
        .iter()
        .map(|kind| (kind.to_string(), kind.label(visit.locale)))
        .collect();
    let source = match (atom.checks.is_empty(), atom.checks_given) {
        (true, _) => words.unchecked,
        (false, true) => words.checks_given,
        (false, false) => words.checks_read,
    };
    html! {
        p.quiet { (source) @if atom.status != Status::Verified { " " (words.not_verified) } }
        ul.list {
            @for (index, check) in atom.checks.iter().enumerate() {
                @let name = words::check(visit.locale, check);
                li {
                    span.grow { (check_with_level(visit, check, &atom.warnings)) }
                    (visit.form_for("remove_check", index).guarding(RecordKind::Atom, atom.id)
                        .icon_button(Icon::Cross, &fill(visit.common.remove, &name)))
                }
            }
        }
        @if atom.status == Status::Verified && !atom.checks.is_empty() {
            p.meta #enforced-in {
                span { (if atom.enforced_in.is_empty() { words.enforced_nowhere } else { words.enforced_in }) }
                @for surface in &atom.enforced_in { span.chip { (surface.name(visit.locale)) } }
            }
        }
        (new.folded_to_add(words.add_check, html! {
            (new.field("kind", words.check).select_among(None, &kinds))
            (new.field("checks", words.value).hint(words.value_help).line())
            (new.field("fix", words.fix).hint(words.fix_help).line())
            button.primary { (visit.common.add) }
        }))
        @if atom.checks_given {
            (visit.form("reread").guarding(RecordKind::Atom, atom.id).render(html! { button.plain { (words.reread) } }))
        }
    }
}

async fn groups(visit: &Visit, atom: &AtomView) -> Result<Markup> {
    let (words, new) = (AtomWords::of(visit.locale), visit.form("bind"));
    let others = Source::Groups.choices(visit).await?.without(&atom.groups);
    Ok(html! {
        ul.list {
            @for slug in &atom.groups {
                li {
                    span.grow { (group_link(visit, slug)) }
                    @if atom.groups.len() > 1 {
                        (visit.form_for("unbind", slug).icon_button(Icon::Cross, &fill(visit.common.remove, group_title(visit, slug))))
                    }
                }
            }
        }
        (new.folded_to_add(words.bind, html! {
            (new.field("group", visit.common.group).required().picker(visit.common.choose, &others))
            button.primary { (visit.common.add) }
        }))
    })
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (posted, id) = (&visit.posted, visit.record.clone());
    let atom = visit.run(InspectAtom { id: id.clone() }).await?.atom;
    let unchanged = || visit.unchanged(RecordKind::Atom, atom.id);
    let update = UpdateAtom {
        id: id.clone(),
        ..UpdateAtom::default()
    };
    match visit.action() {
        "save" => {
            let (facet, status) = (
                Some(posted.parsed("facet")?),
                Some(posted.parsed("status")?),
            );
            let level = posted.parsed("level").ok();
            let checks = CheckArguments {
                checks: None,
                breaks: Some(posted.text("breaks")),
                keeps: Some(posted.text("keeps")),
                level,
            };
            let is_reworded = posted.get("text").trim() != atom.text;
            let unchanged_checks = (atom.checks.iter())
                .filter(|_| is_reworded && atom.checks_given)
                .map(|check| {
                    let phrase = AtomWords::of(visit.locale).check_stays;
                    fill(phrase, check.describe(visit.locale))
                });
            let update = UpdateAtom {
                text: Some(posted.text("text")),
                facet,
                status,
                checks,
                resets_level: level.is_none(),
                ..update
            };
            // It may have merged into another that says the same.
            let saved = unchanged()?.run(update).await?.result.atom.id;
            let done = Notice::Saved.at(format!("/voice/rules/{saved}"));
            return Ok(done.with(unchanged_checks));
        }
        "delete" => {
            unchanged()?.run(DeleteAtom { id }).await?;
            return Ok(Notice::Deleted.at(atom
                .groups
                .first()
                .map_or_else(|| "/voice".to_owned(), group_path)));
        }
        "make_global" => {
            return Ok(Notice::Widened.at(format!(
                "/voice/rules/{}",
                visit.run(MakeGlobal { id }).await?
            )));
        }
        "add_check" => {
            let check = CheckArgument {
                kind: posted.parsed("kind")?,
                value: posted.given("checks"),
                fix: posted.given("fix"),
            };
            visit
                .run(UpdateAtom {
                    checks: vec![check].into(),
                    append: Some(true),
                    ..update
                })
                .await?;
        }
        "remove_check" => {
            let removed = atom.checks.get(posted.parsed::<usize>("record")?);
            let kept = atom.checks.iter().filter(|check| Some(*check) != removed);
            let checks: Vec<_> = kept.map(CheckArgument::from).collect();
            unchanged()?
                .run(UpdateAtom {
                    checks: checks.into(),
                    ..update
                })
                .await?;
        }
        "reread" => {
            _ = unchanged()?
                .run(UpdateAtom {
                    reread_checks: Some(true),
                    ..update
                })
                .await?
        }
        "bind" => {
            _ = visit
                .run(BindAtom {
                    id,
                    group: posted.chosen("group")?,
                })
                .await?
        }
        "unbind" => {
            _ = visit
                .run(UnbindAtom {
                    id,
                    group: posted.text("record"),
                })
                .await?
        }
        _ => return visit.unknown_action(),
    }
    Ok(Notice::Saved.here())
}
