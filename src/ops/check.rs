//! Checking a draft on request, as the last check would.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::AxisArguments;
use super::views::BriefAtom;
use super::{Context, Operation};
use crate::draft::{Finding, Part, Role, is_labelled, review};
use crate::error::Result;
use crate::id::AtomId;
use crate::limits;
use crate::text::{Document, detect_language};
use crate::voice::{Act, Language, Probe};

/// Check a draft against the user's voice for that occasion before you show or send it; axes as in get_resolved_voice. Fix every finding, and judge the unchecked atoms yourself.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct CheckDraft {
    pub text: String,
    #[serde(flatten)]
    pub axes: AxisArguments,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub ok: bool,
    pub findings: Vec<Finding>,
    pub unchecked: Vec<AtomId>,
    /// Given or detected.
    pub language: Option<Language>,
    pub ask_waiting: bool,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub unchecked_atoms: Vec<BriefAtom>,
}

/// A chat message has no subject, and an email's or an issue's is not part of its text unless it is labelled.
fn role(probe: &Probe, text: &str) -> Role {
    match probe.act {
        Some(Act::SlackPost | Act::ChatPost | Act::PrReview) => Role::Body,
        Some(Act::ChatReply) if !probe.act_assumed => Role::Body,
        Some(Act::EmailSend | Act::IssueComment) if !is_labelled(text) => Role::Body,
        _ => Role::Message,
    }
}

impl Operation for CheckDraft {
    const NAME: &str = "check_draft";
    type Output = Verdict;

    async fn run(self, context: &Context) -> Result<Verdict> {
        limits::draft("text", &self.text)?;
        let (mut probe, warnings) = self.axes.probe(&context.world(), context.profile)?;
        let part = Part { role: role(&probe, &self.text), text: self.text };
        let document = Document::new(&part.text);
        probe.language = probe.language.or_else(|| detect_language(&document).map(Language::from_code));
        let (voice, enforcement) =
            context.actors().resolver.enforce(context.profile, context.agent.complete(probe)).await?;
        let review = review(&[enforcement], &[(&part, &document)]);
        Ok(Verdict {
            ok: review.findings.is_empty(),
            findings: review.findings,
            unchecked: review.unchecked,
            unchecked_atoms: voice
                .atoms()
                .filter(|atom| atom.checks.is_empty())
                .map(|atom| BriefAtom::new(atom))
                .collect(),
            language: voice.probe.language,
            ask_waiting: context.is_ask_waiting(voice.guesses).await?,
            warnings,
        })
    }
}
