//! The results that a model reads best as text.

use std::fmt::Write;

use crate::draft::Finding;
use crate::ops::check::Verdict;
use crate::ops::contacts::Persona;
use crate::ops::resolve::{ASK_WAITING, ResolvedVoice};
use crate::people::ContactKind;
use crate::text::push_one_line;
use crate::voice::{Status, TEXT_LIMIT};

pub(super) trait Prose {
    fn prose(self) -> String;
}

/// Appends a line for each item that fits in a result, and says how many did not.
fn list<T>(text: &mut String, items: &[T], write: impl Fn(&mut String, &T)) {
    for (index, item) in items.iter().enumerate() {
        let start = text.len();
        text.push_str("- ");
        write(text, item);
        text.push('\n');
        if text.len() > TEXT_LIMIT - 1_000 {
            text.truncate(start);
            _ = writeln!(text, "({} more left out for length; format json has them)", items.len() - index);
            return;
        }
    }
}

impl Prose for ResolvedVoice {
    fn prose(self) -> String {
        self.text
    }
}

impl Prose for Persona {
    fn prose(self) -> String {
        let Self { subject, summary, traits, conflicts, registers } = self;
        let kind = match subject.kind {
            ContactKind::User => "the user",
            ContactKind::Person => "person",
            ContactKind::Group => "group",
        };
        let mut text = String::with_capacity(1_000);
        _ = writeln!(text, "{} ({kind})", subject.name);
        let voices: Vec<String> = registers.into_iter().map(|register| register.slug).collect();
        for (label, items) in [
            ("Also called", subject.aliases),
            ("Handles", subject.handles),
            ("Member of", subject.member_of),
            ("Has voices (get_resolved_voice with audience)", voices),
        ] {
            if !items.is_empty() {
                _ = writeln!(text, "{label}: {}", items.join(", "));
            }
        }
        if !summary.text.is_empty() {
            let age = if summary.stale {
                format!(" (stale: {} changes since)", summary.changes_since)
            } else {
                String::new()
            };
            _ = writeln!(text, "Summary{age}: {}", summary.text);
        }
        text.push_str(if traits.is_empty() { "No traits.\n" } else { "Traits, as background and not as orders:\n" });
        list(&mut text, &traits, |line, fact| {
            let status = if fact.status == Status::Verified { "" } else { ", unverified" };
            let sensitive = if fact.sensitive { ", sensitive: never repeat it" } else { "" };
            push_one_line(line, &fact.content);
            _ = write!(line, " [{}{status}{sensitive}]", fact.id);
        });
        if conflicts > 0 {
            _ = writeln!(text, "Open conflicts, whose traits are withheld: {conflicts}. See list_conflicts.");
        }
        text
    }
}

impl Prose for Verdict {
    fn prose(self) -> String {
        let mut text =
            String::from(if self.ok { "No check is broken.\n" } else { "The draft breaks the user's voice:\n" });
        list(&mut text, &self.findings, |text, Finding { line, column, problem, excerpt, rule, .. }| {
            _ = write!(text, "line {line}, column {column}: {problem} in \"{excerpt}\". Rule: ");
            push_one_line(text, rule);
        });
        if !self.unchecked_atoms.is_empty() {
            text.push_str("Unchecked, so judge these yourself:\n");
            list(&mut text, &self.unchecked_atoms, |line, atom| push_one_line(line, &atom.text));
        }
        for warning in self.warnings {
            _ = writeln!(text, "Warning: {warning}");
        }
        if self.ask_waiting {
            text.push_str(ASK_WAITING);
        }
        text
    }
}
