//! The closed vocabularies of the axes, and language tags.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{Markup, fold, keywords, lexicon};

keywords! {
    pub(crate) enum Direction {
        AgentToUser = "agent_to_user",
        UserToColleague = "user_to_colleague",
        AgentToMachine = "agent_to_machine",
    }
}

keywords! {
    pub(crate) enum Act {
        SlackPost = "slack_post",
        ChatPost = "chat_post",
        EmailSend = "email_send",
        PrCreate = "pr_create",
        PrReview = "pr_review",
        IssueComment = "issue_comment",
        NotionWrite = "notion_write",
        DocWrite = "doc_write",
        ReleaseNote = "release_note",
        CommitMessage = "commit_message",
        RecordWrite = "record_write",
        CodeComment = "code_comment",
        ChatReply = "chat_reply",
    }
}

impl Act {
    /// How the text of this act marks its code, quotes and links.
    pub(crate) fn markup(self) -> Markup {
        match self {
            Self::SlackPost
            | Self::ChatPost
            | Self::EmailSend
            | Self::CommitMessage
            | Self::CodeComment => Markup::Plain,
            _ => Markup::Markdown,
        }
    }

    pub(crate) fn is_file(self) -> bool {
        matches!(self, Self::DocWrite | Self::ReleaseNote | Self::CodeComment)
    }

    pub(crate) fn usual_direction(self) -> Direction {
        match self {
            Self::CommitMessage | Self::RecordWrite | Self::CodeComment => {
                Direction::AgentToMachine
            }
            Self::ChatReply => Direction::AgentToUser,
            _ => Direction::UserToColleague,
        }
    }
}

keywords! {
    pub(crate) enum Axis {
        Direction = "direction",
        Audience = "audience",
        Act = "act",
        Language = "language",
        Situation = "situation",
        Model = "model",
        Path = "path",
    }
}

/// A lower-case tag such as `fr` or `pt-br`.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub(crate) struct Language(String);

/// ISO 639-2 gives a few languages a second code, which whatlang does not know.
const LIBRARY_CODES: [(&str, &str); 6] = [
    ("fre", "fr"),
    ("ger", "de"),
    ("dut", "nl"),
    ("chi", "zh"),
    ("gre", "el"),
    ("cze", "cs"),
];

impl Language {
    /// Reads a tag, or a language's name in any lexicon.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = fold(text).replace('_', "-");
        let mut parts = text.split('-');
        let primary = parts.next()?;
        let is_tag = (2..=3).contains(&primary.len())
            && primary.bytes().all(|byte| byte.is_ascii_lowercase())
            && parts.all(|part| {
                (2..=8).contains(&part.len())
                    && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
            });
        // Detection gives "fr", which "fra" would never match.
        let text = LIBRARY_CODES
            .iter()
            .find(|(code, _)| *code == text)
            .map_or(text.clone(), |(_, tag)| (*tag).to_owned());
        let by_long_code = whatlang::Lang::from_code(&text)
            .and_then(|known| lexicon::language_named(&fold(known.eng_name())));
        if is_tag && text.len() <= 35 {
            return Some(by_long_code.map_or(Self(text), Self::from_code));
        }
        lexicon::language_named(&text).map(Self::from_code)
    }

    /// For a code that came from a lexicon or from detection.
    pub(crate) fn from_code(code: &str) -> Self {
        Self(code.to_owned())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// `pt` for `pt-br`.
    pub(crate) fn primary(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// `pt` covers `pt` and `pt-br`, but not the reverse.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        other
            .0
            .strip_prefix(&self.0)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
