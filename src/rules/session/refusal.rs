//! Why a send is held back, in words for the agent that retries and for the user who sees them too.

use std::sync::Arc;

use super::note::Note;
use super::note::QUESTION;
use crate::model::{Atom, Level};
use crate::rules::draft::{Finding, Position};
use crate::text::shorten;

/// Harnesses pass on at least this much of a reason.
const REASON_LIMIT: usize = 28_000;
const PLACES_PER_RULE: usize = 5;

pub(crate) struct SendRefusal<'a> {
    pub findings: &'a [Finding],
    /// The atoms that this agent has not been given, with the name of the contact whose voice they are.
    pub unseen: Vec<(Option<String>, &'a Arc<Atom>)>,
    /// The name of the person whom an unknown id was taken for, and that id.
    pub assumed: Option<(String, String)>,
    pub has_examples: bool,
    pub question_waiting: bool,
}

impl SendRefusal<'_> {
    pub(crate) fn for_agent(&self) -> String {
        let mut note = Note::default();
        if self.findings.is_empty() {
            note.line("voix: not sent yet. The user has a voice for this message that you have not seen. Revise the draft if it needs it, then send again.");
        } else if self
            .findings
            .iter()
            .all(|finding| finding.level == Level::Warning)
        {
            note.line("voix: not sent yet. These points may break the user's voice. Fix those that do, then send again: the next try goes through.");
        } else {
            note.line("voix: not sent. The draft breaks the user's voice. Fix each point, then send again.");
        }
        note.list(broken_rules(self.findings), 0, "check_draft lists them");
        if let Some((name, handle)) = &self.assumed {
            let handle = shorten(handle, 80);
            note.line(format!(
                "\"{handle}\" is not known, and was taken for {name}, whose voice you fetched last. If it \
                 is theirs, add it to their `handles` with update_persona_subject and append: true."
            ));
        }
        let is_unquoted = |(_, atom): &&(_, &Arc<Atom>)| {
            self.findings
                .iter()
                .all(|finding| finding.atom.id != atom.id)
        };
        let unseen: Vec<_> = self.unseen.iter().filter(is_unquoted).collect();
        for atoms in unseen.chunk_by(|a, b| a.0 == b.0) {
            let lead = if self.findings.is_empty() {
                "The voice"
            } else {
                "The rest of the voice"
            };
            let whose = atoms[0]
                .0
                .as_ref()
                .map(|name| format!(" for {name}"))
                .unwrap_or_default();
            note.line(format!(
                "{lead}{whose} (where two disagree, the earlier wins):"
            ));
            note.list(
                atoms.iter().map(|(_, atom)| format!("- {}", atom.quoted())),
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
    pub(crate) fn for_user(findings: &[Finding]) -> String {
        let mut note = Note::default();
        note.line("voix: after three tries, this draft still breaks your voice.");
        note.list(broken_rules(findings), 0, "check_draft lists them");
        note.finish(REASON_LIMIT)
    }
}

/// Each broken atom once, with where it is broken.
pub(super) fn broken_rules(findings: &[Finding]) -> Vec<String> {
    let mut rules: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        match rules
            .iter_mut()
            .find(|places| places[0].atom.id == finding.atom.id)
        {
            Some(places) => places.push(finding),
            None => rules.push(vec![finding]),
        }
    }
    let describe = |places: Vec<&Finding>| {
        let mut text = format!("- {}", places[0].atom.quoted());
        for finding in places.iter().take(PLACES_PER_RULE) {
            let Position {
                line,
                column,
                excerpt,
                ..
            } = &finding.place;
            let place = if finding.in_title {
                "title".to_owned()
            } else {
                format!("line {line}")
            };
            let excerpt = if excerpt.is_empty() {
                String::new()
            } else {
                format!(", in \"{excerpt}\"")
            };
            text.push_str(&format!(
                "\n    {place}, column {column}: {}{excerpt}",
                finding.advice()
            ));
        }
        if places.len() > PLACES_PER_RULE {
            text.push_str("\n    and further on");
        }
        text
    };
    rules.into_iter().map(describe).collect()
}
