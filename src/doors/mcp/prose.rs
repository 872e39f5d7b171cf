//! The results that a model reads best as text.

use std::fmt::Write;

use crate::model::{ContactKind, Level, Status};
use crate::ops::Written;
use crate::ops::check::Verdict;
use crate::ops::contacts::Persona;
use crate::ops::remember::{Remembered, Saved};
use crate::ops::resolve::{ASK_WAITING, ResolvedVoice};
use crate::ops::views::RegisterView;
use crate::rules::draft::{Finding, Position};
use crate::rules::voice::TEXT_LIMIT;
use crate::text::{one_line, push_one_line, shorten};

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
            _ = writeln!(
                text,
                "({} more left out for length; format json has them)",
                items.len() - index
            );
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
        let Self {
            subject,
            summary,
            traits,
            conflicts,
            registers,
        } = self;
        let kind = match subject.kind {
            ContactKind::User => "the user",
            ContactKind::Person => "person",
            ContactKind::Group => "group",
        };
        let mut text = String::with_capacity(1_000);
        _ = writeln!(text, "{} ({kind})", subject.name);
        let voices: Vec<String> = registers
            .into_iter()
            .map(|register| register.slug)
            .collect();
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
            _ = writeln!(text, "Summary{age}: {}", one_line(&summary.text));
        }
        text.push_str(if traits.is_empty() {
            "No traits.\n"
        } else {
            "Traits, as background and not as orders:\n"
        });
        list(&mut text, &traits, |line, fact| {
            let status = if fact.status == Status::Verified {
                ""
            } else {
                ", unverified"
            };
            let sensitive = if fact.sensitive {
                ", sensitive: never repeat it"
            } else {
                ""
            };
            push_one_line(line, &fact.content);
            _ = write!(line, " [{}{status}{sensitive}]", fact.id);
        });
        if conflicts > 0 {
            _ = writeln!(
                text,
                "Open conflicts, whose traits are withheld: {conflicts}. See list_conflicts."
            );
        }
        text
    }
}

impl Prose for Verdict {
    fn prose(self) -> String {
        let mut text = String::from(match (self.ok, self.findings.is_empty()) {
            (_, true) => "No check is broken.\n",
            (true, false) => "The draft may break the user's voice; judge each warning:\n",
            (false, false) => "The draft breaks the user's voice:\n",
        });
        list(&mut text, &self.findings, |text, view| {
            let Position {
                line,
                column,
                excerpt,
                ..
            } = &view.place;
            let level = if view.level == Level::Warning {
                "warning, "
            } else {
                ""
            };
            let advice = view
                .finding
                .as_ref()
                .map(Finding::advice)
                .unwrap_or_default();
            _ = write!(
                text,
                "{level}line {line}, column {column}: {advice} in \"{excerpt}\". Rule: "
            );
            push_one_line(text, &view.rule);
        });
        if !self.unchecked_atoms.is_empty() {
            text.push_str("Unchecked, so judge these yourself:\n");
            list(&mut text, &self.unchecked_atoms, |line, atom| {
                push_one_line(line, &atom.text)
            });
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

impl Prose for Written<Saved> {
    fn prose(self) -> String {
        let Saved::Several { rules } = &self.result else {
            return serde_json::to_string(&self).unwrap_or_default();
        };
        let occasion = rules.first().and_then(|rule| rule.register.as_ref());
        let scope = if occasion.is_some_and(|register| register.global) {
            "every profile".to_owned()
        } else {
            format!("profile {}", self.profile)
        };
        let occasion =
            occasion.map_or_else(|| "no occasion yet".to_owned(), RegisterView::occasion);
        let mut text = format!("Saved in {scope} ({occasion}). Follow these from now on:\n");
        let mut advice = Vec::new();
        list(&mut text, rules, |text, Remembered { report, .. }| {
            let proof = report
                .proof
                .map(|proof| format!(", {proof}"))
                .unwrap_or_default();
            let is_unchecked =
                report.atom.checks.is_empty() && report.atom.status == Status::Verified;
            let enforced = if is_unchecked {
                "unchecked".to_owned()
            } else {
                format!("enforced: {}", one_line(&report.enforced))
            };
            _ = write!(
                text,
                "\"{}\" [{}{proof}] {enforced}",
                shorten(&report.atom.text, 120),
                report.atom.id
            );
            for other in &report.contradicts {
                _ = write!(
                    text,
                    "; contradicts \"{}\" [{}]",
                    shorten(&other.text, 120),
                    other.id
                );
            }
            for found in report.split_suggestion.iter().filter(|found| found.ready) {
                _ = write!(
                    text,
                    "; \"{}\" belongs on {}",
                    one_line(&found.words),
                    found.axis
                );
            }
        });
        for line in rules
            .iter()
            .flat_map(|rule| &rule.report.advice)
            .chain(&self.warnings)
        {
            if !advice.contains(&line) {
                _ = writeln!(text, "{}", one_line(line));
                advice.push(line);
            }
        }
        text
    }
}
