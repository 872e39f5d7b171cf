//! What an agent is told after it has written files.

use std::sync::Arc;

use super::note::{NOTE_LIMIT, Note};
use crate::model::{Atom, Level};
use crate::rules::draft::Finding;
use crate::text::{one_line, shorten};

const FINDINGS_LISTED: usize = 12;

/// `findings` come with the path of their file, and `unseen` are the atoms not yet given.
pub(crate) fn file_note(findings: &[(String, Finding)], unseen: &[Arc<Atom>]) -> String {
    let mut note = Note::default();
    if !findings.is_empty() {
        note.line("[voix] file: saved, but what you added breaks the user's voice. Mend these places, and nothing else:");
        let lines = findings
            .iter()
            .take(FINDINGS_LISTED)
            .map(|(path, finding)| {
                let doubt = if finding.level == Level::Warning {
                    "possibly "
                } else {
                    ""
                };
                format!(
                    "- {}:{}: {doubt}{}, against {}",
                    one_line(path),
                    finding.place.line,
                    finding.advice(),
                    shorten(&finding.atom.quoted(), 300)
                )
            });
        note.list(
            lines,
            findings.len().saturating_sub(FINDINGS_LISTED),
            "mend the same in the rest of what you added",
        );
    }
    let is_listed = |atom: &Atom| {
        findings
            .iter()
            .take(FINDINGS_LISTED)
            .any(|(_, finding)| finding.atom.id == atom.id)
    };
    let rest: Vec<_> = unseen
        .iter()
        .filter(|atom| !is_listed(atom))
        .map(|atom| format!("- {}", atom.quoted()))
        .collect();
    if !rest.is_empty() {
        note.line("[voix] file: the user's voice for the prose and comments of such files (where two disagree, the earlier wins):");
        note.list(rest, 0, "get_resolved_voice has them");
    }
    note.finish(NOTE_LIMIT)
}
