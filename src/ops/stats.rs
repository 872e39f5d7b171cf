//! How often each rule was kept at the first try.

use jiff::ToSpan;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::context::{Context, Operation, run_blocking};
use crate::model::id::AtomId;
use crate::model::{Result, Surface};
use crate::store::CountRow;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GetStats {
    pub days: u32,
    /// Counts one kind of text alone.
    pub surface: Option<Surface>,
}

#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TextCounts {
    pub sends: u32,
    pub replies: u32,
    pub files: u32,
}

impl TextCounts {
    pub(crate) fn of(mut self, surface: Surface) -> u32 {
        *self.slot(surface)
    }

    pub(crate) fn total(self) -> u32 {
        self.sends + self.replies + self.files
    }

    fn slot(&mut self, surface: Surface) -> &mut u32 {
        match surface {
            Surface::Send => &mut self.sends,
            Surface::Reply => &mut self.replies,
            Surface::File => &mut self.files,
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Figures {
    pub checked: TextCounts,
    /// The texts that broke at least one rule.
    pub broken: TextCounts,
    /// The most often broken first. A rule that is gone is left out.
    pub rules: Vec<RuleFigures>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RuleFigures {
    pub id: AtomId,
    pub text: String,
    pub checked: u32,
    pub broken: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Stats {
    #[serde(flatten)]
    pub all: Figures,
    pub days: u32,
    pub by_model: BTreeMap<String, Figures>,
    /// By the Monday that starts each week, in UTC.
    pub by_week: BTreeMap<Date, Figures>,
    /// For each model, its weeks.
    #[serde(skip)]
    pub weeks_by_model: BTreeMap<String, BTreeMap<Date, Figures>>,
}

fn monday_of(row: &CountRow) -> Date {
    row.day
        .saturating_sub(row.day.weekday().to_monday_zero_offset().days())
}

fn grouped<'a, K: Ord>(
    rows: impl IntoIterator<Item = &'a CountRow>,
    key: impl Fn(&CountRow) -> K,
) -> BTreeMap<K, Vec<&'a CountRow>> {
    let mut groups: BTreeMap<K, Vec<_>> = BTreeMap::new();
    rows.into_iter()
        .for_each(|row| groups.entry(key(row)).or_default().push(row));
    groups
}

fn sum(rows: Vec<&CountRow>, texts: &BTreeMap<AtomId, &str>) -> Figures {
    let mut figures = Figures::default();
    for (atom, rows) in grouped(rows, |row| row.atom) {
        for row in rows.iter().filter(|_| atom.is_none()) {
            *figures.checked.slot(row.surface) += row.checked;
            *figures.broken.slot(row.surface) += row.broken;
        }
        figures.rules.extend(atom.and_then(|id| {
            let (checked, broken) = (
                rows.iter().map(|row| row.checked).sum(),
                rows.iter().map(|row| row.broken).sum(),
            );
            Some(RuleFigures {
                id,
                text: (*texts.get(&id)?).to_owned(),
                checked,
                broken,
            })
        }));
    }
    figures
        .rules
        .sort_by_key(|rule| Reverse((rule.broken, rule.checked)));
    figures
}

impl Operation for GetStats {
    const NAME: &str = "get_stats";
    type Output = Stats;

    async fn run(self, context: &Context) -> Result<Stats> {
        context.actors().sessions.flush().await?;
        let mut rows = context
            .actors()
            .store
            .counts(context.profile, self.days)
            .await??;
        rows.retain(|row| self.surface.is_none_or(|surface| row.surface == surface));
        let (world, team) = (
            context.world(),
            context
                .team_checkout()
                .and_then(|checkout| checkout.file.ok()),
        );
        let add_up = move || {
            let atoms = world.atoms.values().chain(
                team.iter()
                    .flat_map(|file| &file.rules)
                    .map(|rule| &rule.atom),
            );
            let texts = atoms.map(|atom| (atom.id, atom.text.as_str())).collect();
            let by_week = |rows: Vec<_>| {
                grouped(rows, monday_of)
                    .into_iter()
                    .map(|(week, rows)| (week, sum(rows, &texts)))
                    .collect()
            };
            let models = || grouped(&rows, |row| row.model.clone()).into_iter();
            Stats {
                all: sum(rows.iter().collect(), &texts),
                days: self.days,
                by_model: models()
                    .map(|(model, rows)| (model, sum(rows, &texts)))
                    .collect(),
                by_week: by_week(rows.iter().collect()),
                weeks_by_model: models()
                    .map(|(model, rows)| (model, by_week(rows)))
                    .collect(),
            }
        };
        run_blocking(add_up).await
    }
}
