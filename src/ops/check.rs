//! Checking a draft on request, as the last check would.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::arguments::ProbeArguments;
use super::context::{Context, Operation, run_blocking};
use super::service::Service;
use super::views::BriefAtom;
use crate::model::id::AtomId;
use crate::model::{Act, CheckKind, Language, Level, Locale, Part, Probe, Result, Role, limits};
use crate::readers::checks::{Fix, is_labelled, with_fixes};
use crate::readers::files::{FileKind, FileText};
use crate::rules::draft::{Enforcement, Finding, Position, Review, Reviewed, review, review_file};
use crate::text::{Document, Markup, detect_language};

/// Check a draft against the user's voice for that occasion before you show or send it; axes as in get_resolved_voice. Fix every finding, and judge the unchecked atoms yourself.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct CheckDraft {
    pub text: String,
    #[serde(flatten)]
    pub axes: ProbeArguments,
}

/// More findings for one check tell the reader nothing new.
const FINDINGS_PER_CHECK: usize = 50;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FindingView {
    pub atom: AtomId,
    /// The atom's text.
    pub rule: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub team: bool,
    pub kind: CheckKind,
    pub level: Level,
    /// What is wrong, in English.
    pub problem: String,
    pub fix: Option<String>,
    #[serde(flatten)]
    pub place: Position,
    /// For a door in this process, which words it in its own way.
    #[serde(skip)]
    pub finding: Option<Finding>,
}

impl From<Finding> for FindingView {
    fn from(finding: Finding) -> Self {
        Self {
            atom: finding.atom.id,
            rule: finding.atom.text.clone(),
            team: finding.atom.id.is_teams(),
            kind: finding.check.kind(),
            level: finding.level,
            problem: finding.problem(Locale::English),
            fix: finding.violation.fix.as_ref().map(|fix| fix.text.clone()),
            place: finding.place.clone(),
            finding: Some(finding),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Verdict {
    /// No finding is an error.
    pub ok: bool,
    pub findings: Vec<FindingView>,
    /// How many rules had a check that ran.
    #[serde(default)]
    pub checked: usize,
    /// Every fix, for a caller that applies them.
    #[serde(skip)]
    pub fixes: Vec<Fix>,
    pub unchecked: Vec<AtomId>,
    /// Given or detected.
    pub language: Option<Language>,
    pub ask_waiting: bool,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub unchecked_atoms: Vec<BriefAtom>,
}

/// A description may be checked without its title. It then opens with a heading, a link to an
/// issue or a long sentence.
fn may_open_with_title(text: &str) -> bool {
    const LONGEST_TITLE: usize = 72;
    let line = text
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .trim_end();
    let is_issue_link = line
        .split_once(' ')
        .is_some_and(|(_, rest)| rest.starts_with('#') && !rest.contains(' '));
    !(line.starts_with("##")
        || is_issue_link
        || (line.ends_with('.') && line.chars().count() > LONGEST_TITLE))
}

/// A chat message has no subject, and an email's or an issue's is not part of its text unless it is labelled.
pub(super) fn role_of(probe: &Probe, text: &str) -> Role {
    match probe.act {
        Some(Act::SlackPost | Act::ChatPost | Act::PrReview) => Role::Body,
        Some(Act::ChatReply) if !probe.act_assumed => Role::Body,
        Some(Act::EmailSend | Act::IssueComment) if !is_labelled(text) => Role::Body,
        Some(Act::PrCreate) if !may_open_with_title(text) => Role::Body,
        _ if probe.path.is_some() => Role::Body,
        _ => Role::Message,
    }
}

enum Draft {
    Text(Part, Markup),
    /// Of source code, only the comments are checked.
    Source(FileText),
}

impl Draft {
    /// Also completes the probe with what the text shows.
    fn read(text: String, mut probe: Probe, has_own_act: bool, service: &Service) -> (Self, Probe) {
        let source = probe.path.as_deref().and_then(|path| {
            let kind = service.file_table().ok()?.kind_of(path)?;
            let file = matches!(kind, FileKind::Source(_))
                .then(|| FileText::read(text.clone(), kind))??;
            Some((file.probe(path), file))
        });
        if source.is_some() && !has_own_act {
            probe.act = Some(Act::CodeComment);
        }
        // With no comment mark in it, the text is taken for the words of a comment.
        if let Some((own, file)) = source.filter(|(_, file)| !file.passages.is_empty()) {
            probe.language = probe.language.take().or_else(|| own.language.clone());
            return (Self::Source(file), probe);
        }
        let markup = probe.act.map_or(Markup::Markdown, Act::markup);
        if probe.language.is_none() {
            probe.language =
                detect_language(&Document::marked_up(&text, markup)).map(Language::from_code);
        }
        let role = role_of(&probe, &text);
        (Self::Text(Part { role, text }, markup), probe)
    }

    fn review(&self, voice: Enforcement) -> Review {
        match self {
            Self::Text(part, markup) => {
                let document = Document::marked_up(&part.text, *markup);
                review(&[voice], &[Reviewed::whole(part.role, &document)])
            }
            Self::Source(file) => review_file(voice, file, None),
        }
    }
}

impl Operation for CheckDraft {
    const NAME: &str = "check_draft";
    type Output = Verdict;

    async fn run(self, context: &Context) -> Result<Verdict> {
        limits::draft("text", &self.text)?;
        let (world, service) = (context.world(), context.service.clone());
        let (probe, warnings) = self.axes.probe(&world, context.profile)?;
        let has_own_act = self.axes.axes.act.is_some() || self.axes.axes.direction.is_some();
        let read = move || Draft::read(self.text, probe, has_own_act, &service);
        let (draft, probe) = run_blocking(read).await?;
        let (voice, enforcement) = context.enforce(context.agent.complete(probe)).await?;
        let check = move || draft.review(enforcement);
        let Review {
            findings,
            unchecked,
            checked,
            ..
        } = run_blocking(check).await?;
        let mut counts = HashMap::new();
        let is_listed = |finding: &Finding| {
            let count = counts
                .entry((finding.atom.id, finding.check.kind()))
                .or_insert(0);
            *count += 1;
            *count <= FINDINGS_PER_CHECK
        };
        Ok(Verdict {
            ok: findings.iter().all(|finding| finding.level != Level::Error),
            fixes: findings
                .iter()
                .filter_map(|finding| finding.violation.fix.clone())
                .collect(),
            findings: findings
                .into_iter()
                .filter(is_listed)
                .map(FindingView::from)
                .collect(),
            checked: checked.len(),
            unchecked: unchecked.iter().map(|atom| atom.id).collect(),
            unchecked_atoms: unchecked.iter().map(|atom| BriefAtom::new(atom)).collect(),
            language: voice.probe.language,
            ask_waiting: context.is_ask_waiting(voice.guesses).await?,
            warnings,
        })
    }
}

/// Applies every fix to a draft.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FixDraft(pub CheckDraft);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Fixed {
    pub text: String,
    /// What the fixed text still breaks.
    pub verdict: Verdict,
}

impl Operation for FixDraft {
    const NAME: &str = "fix_draft";
    type Output = Fixed;

    async fn run(self, context: &Context) -> Result<Fixed> {
        let CheckDraft { text, axes } = self.0;
        let fixes = context
            .run(CheckDraft {
                text: text.clone(),
                axes: axes.clone(),
            })
            .await?
            .fixes;
        let text = with_fixes(&text, &fixes);
        Ok(Fixed {
            verdict: context
                .run(CheckDraft {
                    text: text.clone(),
                    axes,
                })
                .await?,
            text,
        })
    }
}
