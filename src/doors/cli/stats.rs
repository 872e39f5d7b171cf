//! `stats`.

use std::fmt::Write as _;

use clap::Args;
use console::style;

use super::terminal::{Output, inert};
use crate::doors::client::Client;
use crate::model::Result;
use crate::ops::stats::{Figures, GetStats, Stats, TextCounts};
use crate::text::{counted, shorten};

const RULES_LISTED: usize = 30;

#[derive(Args)]
pub(crate) struct StatsCommand {
    /// How far back to count
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
}

fn kept_line(checked: u32, broken: u32, what: &str) -> String {
    let kept = checked - broken;
    format!(
        "  {:>3}%  {:<13} {}\n",
        u64::from(kept) * 100 / u64::from(checked.max(1)),
        format!("{kept} of {checked}"),
        inert(&shorten(what, 100))
    )
}

impl StatsCommand {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        output.show(&client.run(&GetStats { days: self.days, surface: None })?, |Stats { all, days, by_model, by_week, .. }| {
            let (TextCounts { sends, replies, files }, days) = (all.checked, counted(*days as usize, "day"));
            if all.checked.total() == 0 {
                return format!("Nothing was checked in the last {days}. `voix doctor` says whether the hooks run.");
            }
            let mut text = format!("Checked in the last {days}: {sends} sent, {replies} replied, {files} written to files. voix caught {}.\n", all.broken.total());
            let mut section = |title: &str, lines: String| _ = write!(text, "\n{}\n{lines}", style(title).bold());
            let whole = |name: &str, figures: &Figures| kept_line(figures.checked.total(), figures.broken.total(), name);
            let more = (all.rules.len() > RULES_LISTED).then(|| format!("  and {} more; --json lists them\n", all.rules.len() - RULES_LISTED));
            section("Kept at the first try", all.rules.iter().take(RULES_LISTED).map(|rule| kept_line(rule.checked, rule.broken, &rule.text)).chain(more).collect());
            section("Every rule kept, by model", by_model.iter().map(|(model, figures)| whole(model, figures)).collect());
            section("Every rule kept, by week", by_week.iter().map(|(monday, figures)| whole(&format!("from {monday}"), figures)).collect());
            text
        });
        Ok(())
    }
}
