//! The rules that an agent's replies have broken lately.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::note::{NOTE_LIMIT, Note};
use super::refusal::broken_rules;
use crate::model::Atom;
use crate::model::id::AtomId;
use crate::rules::draft::{Finding, Review};
use crate::rules::voice::Voice;
use crate::text::shorten;

/// A rule is recalled until this many replies running have kept it.
const REPLIES_TO_FORGET: u8 = 3;
const WORDS_RECALLED: usize = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Slips {
    by_atom: BTreeMap<AtomId, Slip>,
    /// The reply has been asked for again since the last prompt.
    pub is_rewrite_asked: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Slip {
    replies_kept: u8,
    /// The reply that broke it was asked for again, so it is no longer the last.
    #[serde(skip)]
    is_rewritten: bool,
    /// No text of a reply is stored, so after a restart only the rule is recalled.
    #[serde(skip)]
    problems: Vec<String>,
}

impl Slips {
    pub(crate) fn note_reply(&mut self, review: &Review) {
        self.by_atom
            .values_mut()
            .for_each(|slip| slip.replies_kept += 1);
        self.by_atom.retain(|atom, slip| {
            slip.replies_kept < REPLIES_TO_FORGET && !review.broken.contains(atom)
        });
        for finding in &review.findings {
            let (problems, problem) = (
                &mut self.by_atom.entry(finding.atom.id).or_default().problems,
                words_at_fault(finding),
            );
            if problems.len() < WORDS_RECALLED && !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }

    pub(crate) fn note_rewrite(&mut self) {
        self.is_rewrite_asked = true;
        self.by_atom
            .values_mut()
            .for_each(|slip| slip.is_rewritten = true);
    }

    /// A line for each rule that is still part of `voice`.
    pub(crate) fn reminders(&self, voice: &Voice) -> Vec<String> {
        let line = |atom: &Arc<Atom>| {
            let slip = self.by_atom.get(&atom.id)?;
            let rule = shorten(&atom.text, 300);
            Some(match slip.replies_kept {
                0 if slip.is_rewritten => format!("{REPLY_LABEL} keep to \"{rule}\"."),
                0 if slip.problems.is_empty() => {
                    format!("{REPLY_LABEL} your last reply broke \"{rule}\".")
                }
                0 => format!(
                    "{REPLY_LABEL} your last reply broke \"{rule}\": {}.",
                    slip.problems.join("; ")
                ),
                _ => format!("{REPLY_LABEL} keep to \"{rule}\"."),
            })
        };
        voice.atoms().filter_map(line).collect()
    }
}

/// A mark's name does not show where it stood, so the words around it are added.
fn words_at_fault(finding: &Finding) -> String {
    let advice = finding.advice();
    if advice.contains('"') || !finding.check.kind().about().is_local {
        advice
    } else {
        format!("{advice} in \"{}\"", finding.place.excerpt)
    }
}

pub(crate) const REPLY_LABEL: &str = "[voix] reply:";

pub(crate) fn rewrite_request(findings: &[Finding]) -> String {
    let mut note = Note::default();
    note.line(format!("{REPLY_LABEL} it breaks the user's voice. Give the same reply again with each point fixed, and no remark on it."));
    note.list(broken_rules(findings), 0, "check_draft lists them");
    note.finish(NOTE_LIMIT)
}
