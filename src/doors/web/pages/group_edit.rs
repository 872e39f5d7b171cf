//! Renaming and deleting a group.

use maud::html;

use super::components::voice_parts::group_path;
use super::components::{Done, Page, Section, Visit, parts};
use super::notice::Notice;
use super::words::{GroupWords, VoiceWords};
use crate::model::Result;
use crate::ops::groups::{DeleteGroup, GetGroup, UpdateGroup};
use crate::rules::world::RecordKind;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, common) = (GroupWords::of(visit.locale), visit.common);
    let detail = visit
        .run(GetGroup {
            group: visit.record.clone(),
        })
        .await?;
    let (group, uses) = (
        &detail.group,
        detail.registers.len() + detail.included_by.len(),
    );
    let rename = visit.form("rename").guarding(RecordKind::Group, group.id);
    let delete = visit
        .form("delete")
        .guarding(RecordKind::Group, group.id)
        .with("force", uses > 0);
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
                p.quiet {
                    @if uses > 0 { (visit.locale.count(words.delete_uses, uses)) " " }
                    (common.can_be_undone)
                }
                button.danger { (words.delete) }
            })))
        }
    };
    Ok(Page::new(Section::Voice, words.settings, body)
        .under(&group.name, visit.link(group_path(group.id))))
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
                    force: Some(posted.parsed("force")?),
                })
                .await?;
            Ok(Notice::Deleted.at("/voice"))
        }
        _ => visit.unknown_action(),
    }
}
