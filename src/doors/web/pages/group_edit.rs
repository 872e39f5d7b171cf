//! Renaming and deleting a group.

use maud::html;

use super::components::voice_parts::{group_path, group_title};
use super::components::{Done, Page, Section, Visit, parts};
use super::notice::Notice;
use super::words::{GroupWords, VoiceWords, word_refusal};
use crate::model::{Error, Result};
use crate::ops::groups::{DeleteGroup, GetGroup, UpdateGroup};
use crate::rules::world::RecordKind;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, common) = (GroupWords::of(visit.locale), visit.common);
    let detail = visit
        .run(GetGroup {
            group: visit.record.clone(),
        })
        .await?;
    let group = &detail.group;
    let rehearsed = visit
        .context
        .rehearsal()
        .run(DeleteGroup {
            group: group.id.to_string(),
            force: Some(true),
        })
        .await;
    let obstacle = if let Err(Error::Refused { refusal, .. }) = &rehearsed {
        Some(word_refusal(refusal, visit.locale))
    } else {
        None
    };
    let rename = visit.form("rename").guarding(RecordKind::Group, group.id);
    let delete = visit.form("delete").guarding(RecordKind::Group, group.id);
    let body = html! {
        div.narrow #settings {
            section.card.padded {
                (rename.render(html! {
                    (rename.field("name", common.name).value(&group.name).hint(VoiceWords::of(visit.locale).shared)
                        .line())
                    (rename.field("slug", words.slug).value(&group.slug).hint(words.slug_help).required().line())
                    button.primary { (common.save) }
                }))
            }
            (parts::section("deleting", words.delete, words.delete_help, delete.render(html! {
                @if let Some(obstacle) = &obstacle {
                    p.quiet { (words.delete_blocked) " " (obstacle) }
                } @else {
                    p.quiet { (common.can_be_undone) }
                    button.danger { (words.delete) }
                }
            })))
        }
    };
    Ok(Page::new(Section::Voice, words.settings, body).under(
        &group_title(visit, &group.slug),
        visit.link(group_path(group.id)),
    ))
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let posted = &visit.posted;
    let id = visit
        .run(GetGroup {
            group: visit.record.clone(),
        })
        .await?
        .group
        .id;
    let (context, group) = (visit.unchanged(RecordKind::Group, id)?, id.to_string());
    match visit.action() {
        "rename" => {
            let (slug, name) = (Some(posted.text("slug")), Some(posted.text("name")));
            context
                .run(UpdateGroup {
                    group,
                    slug,
                    name,
                    ..UpdateGroup::default()
                })
                .await?;
            Ok(Notice::Saved.at(group_path(id)))
        }
        "delete" => {
            context
                .run(DeleteGroup {
                    group,
                    force: Some(true),
                })
                .await?;
            Ok(Notice::Deleted.at("/voice"))
        }
        _ => visit.unknown_action(),
    }
}
