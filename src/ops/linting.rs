//! One text of a repository, checked for `voix lint`: against a rules file with no server, or
//! against the user's whole voice.

use std::collections::BTreeSet;
use std::sync::MutexGuard;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::check::{FindingView, role_of};
use super::context::{Context, Operation, run_blocking};
use super::written_files::review_with_voice;
use crate::model::id::AtomId;
use crate::model::{Act, Axes, Language, Probe, Result};
use crate::readers::checks::Fix;
use crate::readers::files::{Additions, FileTable, FileText};
use crate::readers::team_file::{TeamFile, TeamRule};
use crate::rules::draft::{CompiledRules, Enforcement, Review, Reviewed, review, review_file};
use crate::rules::voice::{TeamVoice, Voice};
use crate::rules::world::World;
use crate::text::{Document, detect_language};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum LintText {
    /// With `earlier`, only what was added since then.
    File {
        path: String,
        text: String,
        earlier: Option<String>,
    },
    Message {
        act: Act,
        text: String,
    },
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Linted {
    pub findings: Vec<FindingView>,
    pub fixes: Vec<Fix>,
    /// The rules whose act, paths and language fit the text.
    pub matched: BTreeSet<AtomId>,
    /// Those with a check that is meant for it.
    pub checked: BTreeSet<AtomId>,
}

impl From<Review> for Linted {
    fn from(review: Review) -> Self {
        let fixes = review
            .findings
            .iter()
            .filter_map(|finding| finding.violation.fix.clone())
            .collect();
        Self {
            fixes,
            matched: BTreeSet::new(),
            checked: review.checked,
            findings: review.findings.into_iter().map(FindingView::from).collect(),
        }
    }
}

fn probe_of(act: Act, text: &str) -> Probe {
    let language =
        detect_language(&Document::marked_up(text, act.markup())).map(Language::from_code);
    Probe::new(Axes {
        act: Some(act),
        language,
        ..Axes::default()
    })
}

fn review_message(voice: Enforcement, probe: &Probe, act: Act, text: &str) -> Review {
    review(
        &[voice],
        &[Reviewed::whole(
            role_of(probe, text),
            &Document::marked_up(text, act.markup()),
        )],
    )
}

/// A rules file, ready for many texts on many threads.
pub(crate) struct RulesFile {
    team: TeamVoice,
    compiled: Mutex<CompiledRules>,
}

impl RulesFile {
    pub(crate) fn new(file: TeamFile) -> Self {
        Self {
            team: TeamVoice::whole(Arc::new(file)),
            compiled: Mutex::default(),
        }
    }

    fn compiled(&self) -> MutexGuard<'_, CompiledRules> {
        self.compiled.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn file(&self) -> &TeamFile {
        &self.team.file
    }

    pub(crate) fn is_checked(&self, rule: &TeamRule) -> bool {
        !self.compiled().rule(&rule.atom).checks().is_empty()
    }

    fn run(&self, probe: Probe, review: impl FnOnce(Enforcement) -> Review) -> Linted {
        let mut voice = Voice::resolve(&World::default(), [], probe);
        self.team.add_to(&mut voice);
        let enforcement = Enforcement::new(&voice, &mut self.compiled());
        Linted {
            matched: voice.atoms().map(|atom| atom.id).collect(),
            ..review(enforcement).into()
        }
    }

    pub(crate) fn lint(&self, table: &FileTable, text: LintText) -> Linted {
        match text {
            LintText::File {
                path,
                text,
                earlier,
            } => {
                let Some(file) = table
                    .kind_of(&path)
                    .and_then(|kind| FileText::read(text, kind))
                else {
                    return Linted::default();
                };
                let additions = earlier.map(|earlier| Additions::between(&earlier, &file.source));
                self.run(file.probe(&path), |voice| {
                    review_file(voice, &file, additions.as_ref())
                })
            }
            LintText::Message { act, text } => {
                let probe = probe_of(act, &text);
                self.run(probe.clone(), |voice| {
                    review_message(voice, &probe, act, &text)
                })
            }
        }
    }
}

impl Operation for LintText {
    const NAME: &str = "lint_text";
    type Output = Linted;

    async fn run(self, context: &Context) -> Result<Linted> {
        match self {
            Self::File {
                path,
                text,
                earlier,
            } => Ok(review_with_voice(context, path, text, earlier)
                .await?
                .map(|(review, _)| review.into())
                .unwrap_or_default()),
            Self::Message { act, text } => {
                let (probe, text) = run_blocking(move || (probe_of(act, &text), text)).await?;
                let (_, voice) = context.enforce(probe.clone()).await?;
                run_blocking(move || review_message(voice, &probe, act, &text).into()).await
            }
        }
    }
}
