//! A habit is a check that the user's own messages pass, measured by running that very check.

use std::collections::BTreeMap;
use std::fmt::Display;

use regex::Regex;
use serde::Deserialize;

use crate::model::{Check, Facet, Observation, Proposal};
use crate::text::Document;
use crate::text::lexicon::Loaded;

/// Fewer messages than this show no general habit.
pub(super) const ENOUGH: usize = 10;
/// A habit that was taken up lately is measured on this many messages alone.
const LATELY: usize = 100;
/// A habit must still hold on this many of the newest messages.
const NEWEST: usize = 30;
/// The least chance, in percent, that the next message keeps the habit.
const LIKELY: usize = 91;
/// Of several limits, the tightest that passes has often passed by luck, so it needs more.
const LIKELY_FOR_A_LIMIT: usize = 95;

pub(super) struct Habit {
    /// Habits of one family are alternatives: the first that holds is the one proposed.
    family: String,
    text: String,
    facet: Facet,
    check: Check,
    /// The messages that can show the habit, when not all can.
    among: Option<Regex>,
}

#[derive(Deserialize)]
struct Table {
    habit: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    family: String,
    text: String,
    facet: Facet,
    check: Check,
    among: Option<String>,
}

/// Reads a table of habits, the most telling first.
pub(super) fn load(name: &str, source: &str) -> Loaded<Vec<Habit>> {
    let table = toml::from_str::<Table>(source).map_err(|error| error.to_string());
    match table.and_then(|table| {
        table
            .habit
            .into_iter()
            .map(Habit::from_row)
            .collect::<Result<Vec<_>, String>>()
    }) {
        Ok(value) => Loaded {
            value,
            faults: Vec::new(),
        },
        Err(fault) => Loaded {
            value: Vec::new(),
            faults: vec![format!("{name}: {fault}")],
        },
    }
}

impl Habit {
    pub(crate) fn new(family: &str, text: String, facet: Facet, check: Check) -> Self {
        Self {
            family: family.to_owned(),
            text,
            facet,
            check,
            among: None,
        }
    }

    fn from_row(row: Row) -> Result<Self, String> {
        // A pattern that does not compile would never be broken, and so pass for a habit.
        Check::parse(row.check.kind(), row.check.value().as_deref(), None)
            .map_err(|error| error.to_string())?;
        let among = row
            .among
            .as_deref()
            .map(Regex::new)
            .transpose()
            .map_err(|error| error.to_string())?;
        Ok(Self {
            among,
            ..Self::new(&row.family, row.text, row.facet, row.check)
        })
    }

    fn support(&self, messages: &[Document], least: usize) -> Option<Support> {
        let can_show = |message: &&Document| {
            self.among
                .as_ref()
                .is_none_or(|re| re.is_match(message.text))
        };
        let kept: Vec<bool> = messages
            .iter()
            .filter(can_show)
            .map(|message| !self.check.is_broken_by(message))
            .collect();
        // What few messages can show is not worth a question, nor is what only old ones can.
        if kept.len() * 5 < messages.len()
            || messages.iter().take(NEWEST).filter(can_show).count() * 10 < NEWEST
        {
            return None;
        }
        let is_limit = self.check.kind().as_str().starts_with("max_");
        Support::above(
            &kept,
            least,
            if is_limit { LIKELY_FOR_A_LIMIT } else { LIKELY },
        )
    }
}

/// The first habit of each family that holds on `messages`, which come newest first.
pub(super) fn holding(
    habits: &[Habit],
    messages: &[Document],
    least: usize,
    counted: Counted,
) -> Vec<Proposal> {
    let mut settled: Vec<&str> = Vec::new();
    let mut proposals = Vec::new();
    for habit in habits {
        if !settled.contains(&habit.family.as_str())
            && let Some(support) = habit.support(messages, least)
        {
            settled.push(&habit.family);
            let check = habit.check.clone();
            proposals.push(Proposal::new(
                &habit.text,
                habit.facet,
                Some(check),
                &support.evidence(counted),
            ));
        }
    }
    proposals
}

/// How many messages bear a habit out.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Support {
    kept: usize,
    of: usize,
    only_lately: bool,
}

impl Support {
    /// `kept` says for each message, newest first, whether it keeps the habit.
    pub(crate) fn of(kept: &[bool], least: usize) -> Option<Self> {
        Self::above(kept, least, LIKELY)
    }

    fn above(kept: &[bool], least: usize, percent: usize) -> Option<Self> {
        let latest = |most: usize| {
            let of = kept.len().min(most);
            Self {
                kept: kept[..of].iter().filter(|kept| **kept).count(),
                of,
                only_lately: of < kept.len(),
            }
        };
        let newest = latest(NEWEST);
        if kept.len() < least || newest.kept * 10 < newest.of * 9 {
            return None;
        }
        // Laplace's rule of succession: the smaller the sample, the more a miss costs.
        let is_likely = |tally: &Self| {
            tally.kept == tally.of || (tally.kept + 1) * 100 >= (tally.of + 2) * percent
        };
        let lately = Some(latest(LATELY)).filter(is_likely)?;
        Some(latest(usize::MAX)).filter(is_likely).or(Some(lately))
    }
}

/// The messages that were counted.
#[derive(Debug, Clone, Copy)]
pub(super) enum Counted<'a> {
    Commits,
    Emails,
    /// With the code of their language.
    EmailsIn(&'a str),
    EmailsTo(&'a str),
}

impl Support {
    pub(super) fn evidence(self, counted: Counted) -> String {
        use Observation::*;
        let (all, latest, detail) = match counted {
            Counted::Commits => (Commits, LatestCommits, ""),
            Counted::Emails => (Emails, LatestEmails, ""),
            Counted::EmailsIn(code) => (EmailsIn, LatestEmailsIn, code),
            Counted::EmailsTo(name) => (EmailsTo, LatestEmailsTo, name),
        };
        let observation = if self.only_lately { latest } else { all };
        let values: [&dyn Display; 3] = [&self.kept, &self.of, &detail];
        observation.with(&values)
    }
}

pub(super) fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|(_, count)| *count)
        .map(|(value, _)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_habit_needs_enough_messages_and_must_still_hold() {
        // Runs of messages, newest first, that alternately keep and miss the habit.
        let cases: [(&[usize], Option<&str>); 8] = [
            (&[9], None),
            (&[10], Some("10 of 10 commits")),
            (&[9, 1], None),
            (&[47, 3], Some("47 of 50 commits")),
            (&[45, 5], None),
            (&[0, 5, 295], None),
            (&[40, 15, 245], None),
            (&[120, 180], Some("100 of the latest 100 commits")),
        ];
        for (runs, expected) in cases {
            let kept: Vec<bool> = runs
                .iter()
                .enumerate()
                .flat_map(|(at, run)| vec![at % 2 == 0; *run])
                .collect();
            let support =
                Support::of(&kept, ENOUGH).map(|support| support.evidence(Counted::Commits));
            assert_eq!(support.as_deref(), expected, "{runs:?}");
        }
    }
}
