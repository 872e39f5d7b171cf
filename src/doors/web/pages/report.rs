//! How often the agent kept each rule at the first try.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};

use super::components::voice_parts::{atom_link, group_title};
use super::components::{
    Icon, MOST_SERIES, Page, Pager, Section, Series, Visit, line_chart, parts,
};
use super::words::{Named, ReportWords};
use crate::model::id::AtomId;
use crate::model::{Result, Surface, fill};
use crate::ops::overview::InspectAtom;
use crate::ops::stats::{Figures, GetStats, RuleFigures, Stats};

const PERIODS: [u32; 3] = [30, 90, 365];

/// Texts checked and texts broken, for one rule or for all.
fn counts_of(figures: &Figures, rule: Option<AtomId>) -> (u32, u32) {
    match rule {
        Some(id) => figures
            .rules
            .iter()
            .find(|rule| rule.id == id)
            .map_or((0, 0), |rule| (rule.checked, rule.broken)),
        None => (figures.checked.total(), figures.broken.total()),
    }
}

fn share_kept((checked, broken): (u32, u32)) -> Option<u32> {
    u32::try_from((u64::from(checked - broken) * 100).checked_div(checked.into())?).ok()
}

fn model_name<'a>(visit: &Visit, model: &'a str) -> &'a str {
    if model == "unknown" {
        ReportWords::of(visit.locale).unknown_model
    } else {
        model
    }
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = ReportWords::of(visit.locale);
    let days = visit
        .query
        .parsed("days")
        .ok()
        .filter(|days| PERIODS.contains(days))
        .unwrap_or(PERIODS[1]);
    let surface = visit.query.parsed::<Surface>("kind").ok();
    let stats = visit.run(GetStats { days, surface }).await?;
    let rule = visit
        .query
        .parsed::<AtomId>("rule")
        .ok()
        .and_then(|id| stats.all.rules.iter().find(|rule| rule.id == id));
    let (id, pager) = (
        rule.map(|rule| rule.id),
        Pager::new(visit, "page", 25).within(stats.all.rules.len()),
    );
    let about = rule.map_or_else(
        || words.every_rule_kept.to_owned(),
        |rule| fill(words.rule_kept, &rule.text),
    );
    let kinds = Surface::ALL.iter().map(|kind| {
        (
            html! { (kind.name(visit.locale)) },
            (stats.all.checked.of(*kind), stats.all.broken.of(*kind)),
        )
    });
    let models = stats
        .by_model
        .iter()
        .map(|(model, figures)| (html! { (model_name(visit, model)) }, counts_of(figures, id)));
    let mut rules = Vec::new();
    for rule in pager.of(&stats.all.rules) {
        let name = rule_name(visit, &stats, rule).await?;
        rules.push((name, (rule.checked, rule.broken)));
    }
    let body = html! {
        (filters(visit, days, surface))
        @if stats.all.checked.total() == 0 {
            (parts::empty(Icon::Chart, words.none, words.none_help, html! { code { "voix setup" } }))
        } @else {
            (parts::section("weeks", words.by_week, &about, weeks(visit, &stats, id, &about)))
            (parts::section("models", words.by_model, "", table(visit, words.model, models)))
            @if id.is_none() { (parts::section("kinds", words.by_kind, "", table(visit, words.kind, kinds))) }
            (parts::section("rules", words.rules, words.rules_help, html! {
                (table(visit, words.rule, rules.into_iter()))
                (pager.links(stats.all.rules.len()))
            }))
        }
    };
    let actions = html! {
        @if let Some(id) = id {
            @let address = if id.is_teams() { visit.link("/voice/team") } else { atom_link(visit, id) };
            a.button href=(address) { (words.open_rule) }
            a.button href=(visit.here_with(&[("rule", "")])) { (words.all_rules) }
        }
    };
    Ok(Page::new(Section::Report, visit.common.report, body)
        .lead(words.lead)
        .actions(actions))
}

/// A link to a rule's own figures. Its groups tell it from another that says the same.
async fn rule_name(visit: &Visit, stats: &Stats, rule: &RuleFigures) -> Result<Markup> {
    let id = rule.id.to_string();
    let has_twin = (stats.all.rules.iter()).any(|it| it.id != rule.id && it.text == rule.text);
    let groups = if has_twin && !rule.id.is_teams() {
        let report = visit.run(InspectAtom { id: id.clone() }).await?;
        report.atom.groups
    } else {
        Vec::new()
    };
    let is_shown = visit.query.get("rule") == id;
    Ok(html! {
        a href=(visit.here_with(&[("rule", &id)])) aria-current=[is_shown.then_some("true")] { (rule.text) }
        @if rule.id.is_teams() { " " span.badge { (visit.common.teams) } }
        @for slug in &groups { span.about { " · " (group_title(visit, slug)) } }
    })
}

fn filters(visit: &Visit, days: u32, surface: Option<Surface>) -> Markup {
    let words = ReportWords::of(visit.locale);
    let link = |field: &str, value: &str, label: &str, is_current: bool| {
        html! { a href=(visit.here_with(&[(field, value)])) aria-current=[is_current.then_some("true")] { (label) } }
    };
    html! {
        div.filters #filters {
            nav.tabs aria-label=(words.kind) {
                (link("kind", "", words.all_texts, surface.is_none()))
                @for kind in Surface::ALL { (link("kind", kind.as_str(), kind.name(visit.locale), surface == Some(*kind))) }
            }
            nav.tabs aria-label=(words.period) {
                @for period in PERIODS { (link("days", &period.to_string(), &fill(words.days, period), period == days)) }
            }
        }
    }
}

fn weeks(visit: &Visit, stats: &Stats, rule: Option<AtomId>, label: &str) -> Markup {
    let words = ReportWords::of(visit.locale);
    let (first, last) = (stats.by_week.keys().next(), stats.by_week.keys().last());
    let mondays: Vec<Date> = first
        .into_iter()
        .flat_map(|first| first.series(1.week()))
        .take_while(|monday| Some(monday) <= last)
        .collect();
    let mut models: Vec<_> = stats.weeks_by_model.iter().collect();
    models.sort_by_key(|(model, _)| {
        Reverse(
            stats
                .by_model
                .get(*model)
                .map(|figures| counts_of(figures, rule).0),
        )
    });
    let line = |(model, weeks): &(&String, &BTreeMap<Date, Figures>)| Series {
        name: model_name(visit, model).to_owned(),
        shares: mondays
            .iter()
            .map(|monday| share_kept(counts_of(weeks.get(monday)?, rule)))
            .collect(),
    };
    let series: Vec<_> = models
        .iter()
        .map(line)
        .filter(|line| line.shares.iter().any(Option::is_some))
        .take(MOST_SERIES)
        .collect();
    let columns: Vec<_> = mondays
        .iter()
        .map(|monday| {
            monday
                .strftime(visit.locale.pick("%-d %b", "%d/%m"))
                .to_string()
        })
        .collect();
    let rows = stats
        .by_week
        .iter()
        .map(|(monday, figures)| (html! { (monday) }, counts_of(figures, rule)));
    html! {
        div.card.padded { (line_chart(label, &columns, &series, words.percent)) }
        details.aside #week-table { summary { (words.as_table) } (table(visit, words.week, rows)) }
    }
}

fn table(visit: &Visit, heading: &str, rows: impl Iterator<Item = (Markup, (u32, u32))>) -> Markup {
    let words = ReportWords::of(visit.locale);
    html! {
        div.card {
            table.figures {
                thead { tr { th { (heading) } th { (words.kept) } th.number { (words.checked) } th.number { (words.broken) } } }
                tbody {
                    @for (name, counts) in rows {
                        @if let Some(share) = share_kept(counts) {
                            tr {
                                td { (name) }
                                td { span.meter { meter max="100" value=(share) aria-label=(words.kept) {} (fill(words.percent, share)) } }
                                td.number { (counts.0) }
                                td.number { (counts.1) }
                            }
                        }
                    }
                }
            }
        }
    }
}
