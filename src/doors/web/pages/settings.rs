//! What voix does with replies and files.

use maud::html;

use super::components::{Done, Page, Section, Visit};
use super::notice::Notice;
use super::words::{Named, SettingsWords};
use crate::model::{ReplyMode, Result, Switch};
use crate::ops::config::Configure;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, form) = (SettingsWords::of(visit.locale), visit.form("save"));
    let settings = visit.run(Configure::default()).await?;
    let fields = html! {
        fieldset {
            legend { (words.replies) }
            p.hint { (words.replies_help) }
            @for mode in ReplyMode::ALL { (form.tick("radio", "replies", mode.as_str(), mode.name(visit.locale), *mode == settings.replies)) }
        }
        fieldset {
            legend { (words.files) }
            p.hint { (words.files_help) }
            @for switch in Switch::ALL { (form.tick("radio", "files", switch.as_str(), switch.name(visit.locale), *switch == settings.files)) }
        }
        button.primary { (visit.common.save) }
    };
    let body = html! { div.narrow #settings { section.card.padded { (form.render(fields)) } } };
    Ok(Page::new(Section::Settings, visit.common.settings, body).lead(words.lead))
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let change = Configure {
        replies: Some(visit.posted.parsed("replies")?),
        files: Some(visit.posted.parsed("files")?),
    };
    visit.run(change).await.map(|_| Notice::Saved.here())
}
