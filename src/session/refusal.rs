//! Why a send is held back, in words for the agent that retries and for the user who sees them too.

use std::sync::Arc;

use super::briefing::QUESTION;
use super::note::Note;
use crate::draft::Finding;
use crate::text::one_line;
use crate::voice::Atom;

/// Harnesses pass on at least this much of a reason.
const REASON_LIMIT: usize = 28_000;
const PLACES_PER_RULE: usize = 5;

pub struct Refusal<'a> {
    pub findings: &'a [Finding],
    /// The atoms that this agent has not been given.
    pub unseen: Vec<&'a Arc<Atom>>,
    pub has_examples: bool,
    pub question_waiting: bool,
}

impl Refusal<'_> {
    pub fn for_agent(&self) -> String {
        let mut note = Note::default();
        if self.findings.is_empty() {
            note.line("voix: not sent yet. The user has a voice for this message that you have not seen. Revise the draft if it needs it, then send again.");
        } else {
            note.line("voix: not sent. The draft breaks the user's voice. Fix each point, then send again.");
            note.list(broken_rules(self.findings), 0, "check_draft lists them");
        }
        let unseen: Vec<_> =
            self.unseen.iter().filter(|atom| self.findings.iter().all(|finding| finding.atom != atom.id)).collect();
        if !unseen.is_empty() {
            let lead = if self.findings.is_empty() { "The voice" } else { "The rest of the voice" };
            note.line(format!("{lead} (where two disagree, the earlier wins):"));
            note.list(
                unseen.iter().map(|atom| format!("- {}", one_line(&atom.text))),
                0,
                "get_resolved_voice has them",
            );
        }
        if self.has_examples && !self.unseen.is_empty() {
            note.line("get_resolved_voice also has examples of it.");
        }
        if self.question_waiting {
            note.line(format!("{QUESTION}."));
        }
        note.finish(REASON_LIMIT)
    }

    /// For a draft that keeps breaking checks, which is the user's to decide on.
    pub fn for_user(findings: &[Finding]) -> String {
        let mut note = Note::default();
        note.line("voix: after three tries, this draft still breaks your voice.");
        note.list(broken_rules(findings), 0, "check_draft lists them");
        note.finish(REASON_LIMIT)
    }
}

/// Each broken atom once, with where it is broken.
fn broken_rules(findings: &[Finding]) -> Vec<String> {
    let mut rules: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        match rules.iter_mut().find(|places| places[0].atom == finding.atom) {
            Some(places) => places.push(finding),
            None => rules.push(vec![finding]),
        }
    }
    let describe = |places: Vec<&Finding>| {
        let mut text = format!("- \"{}\"", one_line(&places[0].rule));
        for Finding { in_title, line, column, problem, excerpt, .. } in places.iter().take(PLACES_PER_RULE) {
            let place = if *in_title { "title".to_owned() } else { format!("line {line}") };
            let excerpt = if excerpt.is_empty() { String::new() } else { format!(", in \"{excerpt}\"") };
            text.push_str(&format!("\n    {place}, column {column}: {}{excerpt}", one_line(problem)));
        }
        if places.len() > PLACES_PER_RULE {
            text.push_str("\n    and further on");
        }
        text
    };
    rules.into_iter().map(describe).collect()
}
