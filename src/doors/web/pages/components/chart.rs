//! A line chart of shares, week by week.

use maud::{Markup, html};

use crate::model::fill;

const WIDTH: usize = 640;
const HEIGHT: usize = 260;
/// Room for the labels, which a phone draws larger.
const LEFT: usize = 72;
const RIGHT: usize = 40;
const TOP: usize = 16;
const BOTTOM: usize = 36;
const MOST_LABELS: usize = 4;

/// The style sheet has a colour and a dash for this many.
pub(crate) const MOST_SERIES: usize = 6;

pub(crate) struct Series {
    pub name: String,
    /// A percentage for each column that has one.
    pub shares: Vec<Option<u32>>,
}

/// `percent` is the phrase for a percentage.
pub(crate) fn line_chart(
    label: &str,
    columns: &[String],
    series: &[Series],
    percent: &str,
) -> Markup {
    let span = WIDTH - LEFT - RIGHT;
    let x = |column: usize| {
        LEFT + (column * span)
            .checked_div(columns.len().saturating_sub(1))
            .unwrap_or(span / 2)
    };
    let y = |share: u32| TOP + (HEIGHT - TOP - BOTTOM) * (100 - share as usize) / 100;
    let points = |line: &Series| -> Vec<_> {
        line.shares
            .iter()
            .enumerate()
            .filter_map(|(column, share)| Some((x(column), y((*share)?))))
            .collect()
    };
    html! {
        figure.chart {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(label) {
                @for share in [0, 50, 100] {
                    line.axis.grid[share > 0] x1=(LEFT) x2=(WIDTH - RIGHT) y1=(y(share)) y2=(y(share)) {}
                    text x=(LEFT - 8) y=(y(share)) text-anchor="end" dominant-baseline="middle" { (fill(percent, share)) }
                }
                @for (column, name) in columns.iter().enumerate().rev().step_by(columns.len().div_ceil(MOST_LABELS).max(1)) {
                    text x=(x(column)) y=(HEIGHT - 8) text-anchor="middle" { (name) }
                }
                @for (index, line) in series.iter().enumerate() {
                    g class={ "series-" (index) } {
                        polyline points=(points(line).iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")) {}
                        @for (x, y) in points(line) { circle cx=(x) cy=(y) r="3" {} }
                    }
                }
            }
            ul.legend {
                @for (index, line) in series.iter().enumerate() {
                    li class={ "series-" (index) } { svg viewBox="0 0 32 8" aria-hidden="true" { line x1="0" y1="4" x2="32" y2="4" {} } (line.name) }
                }
            }
        }
    }
}
