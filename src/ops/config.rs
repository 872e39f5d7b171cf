//! Reading and changing the settings, which hold in every profile.

use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use crate::model::{ReplyMode, Result, Settings, Switch};
use crate::rules::edit::Edit;

/// What is left out stays as it is.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Configure {
    pub replies: Option<ReplyMode>,
    pub files: Option<Switch>,
}

impl Operation for Configure {
    const NAME: &str = "configure";
    type Output = Settings;

    async fn run(self, context: &Context) -> Result<Settings> {
        if self.replies.is_none() && self.files.is_none() {
            return Ok(context.world().settings());
        }
        let change = move |edit: &mut Edit| {
            let old = edit.settings();
            let new = Settings {
                replies: self.replies.unwrap_or(old.replies),
                files: self.files.unwrap_or(old.files),
                ..old
            };
            edit.put(new);
            Ok(new)
        };
        Ok(context.write(change).await?.0)
    }
}
