//! Trying an occasion, a draft and a prompt. It writes nothing, and is posted so that no draft is ever in an address.

use maud::{Markup, html};

use super::components::voice_parts::{checks, group_link, link_to_rules, occasion};
use super::components::{Form, Icon, Page, Section, Visit, parts};
use super::components::{axis_fields, posted_axes};
use super::words::{self, Named, PlaygroundWords};
use crate::model::{Axis, Error, Level, Result, fill};
use crate::ops::arguments::{AxisArguments, ProbeArguments};
use crate::ops::check::{CheckDraft, FindingView, Verdict};
use crate::ops::contacts::GetPersona;
use crate::ops::explain::{ExplainVoice, Explanation, Unmatched};
use crate::ops::hook::PreviewNote;
use crate::readers::checks::Fix;

const AXES: [Axis; 7] = [
    Axis::Audience,
    Axis::Act,
    Axis::Language,
    Axis::Situation,
    Axis::Model,
    Axis::Direction,
    Axis::Path,
];
const LISTED: usize = 30;

/// A refusal is a result here, shown beside its field while the rest of the page goes on working.
fn tolerate<T>(visit: &Visit, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Refused { argument, refusal }) => {
            visit.refuse(argument, &refusal);
            Ok(None)
        }
        other => other.map(Some),
    }
}

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let (words, posted) = (PlaygroundWords::of(visit.locale), &visit.posted);
    let form = visit.form("try").with("look", "on");
    let given = AxisArguments {
        audience: visit.query.given("audience"),
        ..AxisArguments::default()
    };
    let mut axes = if form.was_posted() {
        // Left blank, the core works these out, from a file's path among other things.
        AxisArguments {
            act: posted.given("act"),
            direction: posted.given("direction"),
            ..posted_axes(visit)
        }
    } else {
        given.clone()
    };
    let (mut verdict, mut note) = (None, None);
    let path = posted.given("path");
    // A recipient may have been renamed or erased since they were chosen.
    let subject = axes.audience.clone().filter(|name| !name.trim().is_empty());
    let found = visit
        .run(GetPersona { subject })
        .await
        .map_err(|error| match error {
            Error::Refused { refusal, .. } => Error::refused("audience", refusal),
            fault => fault,
        });
    let is_known = tolerate(visit, found)?.is_some();
    if let Some(text) = posted.given("text").filter(|_| is_known) {
        verdict = tolerate(
            visit,
            visit
                .run(CheckDraft {
                    text,
                    axes: ProbeArguments {
                        axes: axes.clone(),
                        path: path.clone(),
                    },
                })
                .await,
        )?;
    }
    // The ranking must be that of the language in which the draft was checked.
    if let Some(language) = verdict
        .as_ref()
        .and_then(|verdict| verdict.language.as_ref())
    {
        axes.language = Some(language.to_string());
    }
    let explanation = tolerate(
        visit,
        visit
            .run(ExplainVoice {
                axes: ProbeArguments { axes, path },
            })
            .await,
    )?
    .filter(|_| is_known);
    if let Some(prompt) = posted.given("prompt") {
        note = tolerate(
            visit,
            visit
                .run(PreviewNote {
                    prompt,
                    model: posted.given("model"),
                })
                .await,
        )?;
    }
    let body = form.render(html! {
        div.card.padded #occasion { (axis_fields(visit, &form, &AXES, &given).await?) }
        div.columns.even {
            div {
                section #draft { (draft(visit, &form, verdict.as_ref())) }
                section #note {
                    (form.field("prompt", words.prompt).example(words.prompt_example).hint(words.prompt_help).area(2))
                    @match note.as_deref() {
                        Some("") => { p.quiet { (words.no_note) } }
                        Some(note) => { pre.card.sent { (note) } }
                        None => {}
                    }
                }
                noscript { button.primary { (words.update) } }
            }
            div { @if let Some(explanation) = &explanation { (voice(visit, explanation)) } }
        }
    });
    Ok(Page::new(Section::Playground, visit.common.playground, body).lead(words.lead))
}

fn draft(visit: &Visit, form: &Form, verdict: Option<&Verdict>) -> Markup {
    let (words, locale) = (PlaygroundWords::of(visit.locale), visit.locale);
    let marked = verdict
        .map(|verdict| mark(visit.posted.get("text"), &verdict.findings))
        .unwrap_or_default();
    html! {
        (form.field("text", words.draft).example(words.draft_example).area_over(7, marked))
        p.verdict #verdict role="status" {
            @if let Some(verdict) = verdict {
                @if !verdict.findings.is_empty() {
                    span.badge.warn[verdict.ok].bad[!verdict.ok] { (locale.count(words.findings, verdict.findings.len())) }
                } @else if verdict.checked == 0 {
                    span.badge { (words.not_checked) }
                } @else {
                    span.badge.good { (Icon::Check) (words.passes) }
                }
                @if let Some(language) = verdict.language.as_ref().filter(|_| !visit.posted.has("language")) {
                    " " span.meta { (fill(words.detected, words::language(locale, language.as_str()))) }
                }
            }
        }
        @if let Some(verdict) = verdict {
            ol.findings {
                @for finding in verdict.findings.iter().take(LISTED) {
                    li {
                        span.slug { (finding.place.line) ":" (finding.place.column) }
                        div {
                            p {
                                (finding.rule)
                                @if finding.team { " " span.badge { (visit.common.teams) } }
                                @if finding.level == Level::Warning { " " span.badge.warn { (visit.common.warning) } }
                            }
                            p.meta { (finding.finding.as_ref().map(|found| found.problem(locale)).unwrap_or_default()) }
                            @if let Some(fix) = finding.finding.as_ref().and_then(|found| found.violation.fix.as_ref()) { (fix_button(visit, fix)) }
                        }
                    }
                }
            }
            @if !verdict.unchecked_atoms.is_empty() {
                details.aside #unchecked {
                    summary { (locale.count(words.unchecked, verdict.unchecked_atoms.len())) }
                    ul.sample { @for atom in verdict.unchecked_atoms.iter().take(LISTED) { li { (atom.text) } } }
                }
            }
        }
    }
}

/// The script applies it, if the draft still has those words there. It counts in UTF-16.
fn fix_button(visit: &Visit, fix: &Fix) -> Markup {
    let (words, text) = (PlaygroundWords::of(visit.locale), visit.posted.get("text"));
    let start = text
        .get(..fix.span.start)
        .unwrap_or_default()
        .encode_utf16()
        .count();
    html! {
        button.scripted type="button" data-fix=(fix.text) data-start=(start) data-replaces=[text.get(fix.span.clone())] {
            @if fix.text.is_empty() { (words.remove_words) } @else { (fill(words.write_instead, &fix.text)) }
        }
    }
}

/// The draft with each finding marked. Findings may overlap, so the text is cut wherever one starts or ends.
fn mark(text: &str, findings: &[FindingView]) -> Markup {
    let findings: Vec<_> = findings
        .iter()
        .filter_map(|view| Some(&view.finding.as_ref()?.violation))
        .collect();
    let edges = findings
        .iter()
        .flat_map(|finding| [finding.span.start, finding.span.end]);
    let mut cuts: Vec<usize> = edges
        .chain([0, text.len()])
        .filter(|at| text.is_char_boundary(*at))
        .collect();
    cuts.sort_unstable();
    cuts.dedup();
    html! {
        @for cut in cuts.windows(2) {
            @let piece = &text[cut[0]..cut[1]];
            @if findings.iter().any(|finding| finding.span.contains(&cut[0])) { mark { (piece) } } @else { (piece) }
        }
        // A last line that is empty takes up room only with something after it.
        "\n"
    }
}

fn voice(visit: &Visit, explanation: &Explanation) -> Markup {
    let (words, common, locale) = (
        PlaygroundWords::of(visit.locale),
        visit.common,
        visit.locale,
    );
    let mut probe = explanation.direction.name(locale).to_owned();
    probe.extend(
        explanation
            .act
            .map(|act| format!(" · {}", act.name(locale))),
    );
    let enforced = &explanation.checks[..explanation.checks.len().min(LISTED)];
    html! {
        (parts::section("ranking", words.ranking, &probe, ranking(visit, explanation)))
        @if !enforced.is_empty() {
            (parts::section("enforced", common.enforced, "", html! {
                (checks(visit, enforced))
                (more(visit, explanation.checks.len()))
            }))
        }
        (parts::section("sent", common.sent, "", html! { pre.card.sent { (explanation.text) } }))
    }
}

fn more(visit: &Visit, total: usize) -> Markup {
    html! { @if total > LISTED { p.meta { (fill(visit.common.more, total - LISTED)) } } }
}

/// Each register that matches and the team's file, the highest first.
fn places(visit: &Visit, explanation: &Explanation) -> Vec<Markup> {
    let words = PlaygroundWords::of(visit.locale);
    let (layers, ranked) = (&explanation.voice.layers, &explanation.ranked);
    let team_at = layers.iter().position(|layer| layer.team).map(|team| {
        let is_above = |slug: &str| layers[..team].iter().any(|layer| layer.group == slug);
        let above = ranked.iter().take_while(|it| is_above(&it.register.group));
        above.count()
    });
    let mut places = Vec::new();
    for (index, it) in ranked.iter().enumerate() {
        let reason = it.beats_next.filter(|_| team_at != Some(index + 1));
        places.push(html! {
            div.meta { (occasion(visit, &it.register)) (link_to_rules(visit, &it.register)) }
            @if let Some(reason) = reason { p.meta { (reason.name(visit.locale)) } }
            @if it.is_redundant { p.meta { (words.redundant) } }
        });
    }
    if let Some(index) = team_at {
        let team = html! {
            div.meta { a href=(visit.link("/voice/team")) { (words.team_rules) } }
            p.meta { (words.team_rank) }
        };
        places.insert(index, team);
    }
    places
}

fn ranking(visit: &Visit, explanation: &Explanation) -> Markup {
    let (words, locale) = (PlaygroundWords::of(visit.locale), visit.locale);
    let places = places(visit, explanation);
    let included = explanation
        .voice
        .layers
        .iter()
        .filter(|layer| layer.register.is_none() && !layer.team)
        .take(LISTED);
    let included: Vec<_> = included
        .map(|layer| group_link(visit, &layer.group))
        .collect();
    // Near misses say more than the many registers that are for someone else.
    let mut unmatched: Vec<&Unmatched> = explanation.unmatched.iter().collect();
    unmatched.sort_by_key(|unmatched| unmatched.axis == Axis::Audience);
    html! {
        @for (index, conflict) in explanation.voice.conflicts.iter().enumerate().take(3) {
            (parts::warning(&format!("tie-{index}"), html! {
                (fill(words.wins, &conflict.winner.text)) " " (fill(words.over, &conflict.loser.text)) " "
                a href=(visit.link("/")) { (words.choose) }
            }))
        }
        @if places.is_empty() {
            p.quiet { (words.no_match) " " a href=(visit.link("/voice")) { (words.add_rule) } }
        } @else {
            ol.card.rows {
                @for (index, place) in places.iter().enumerate().take(LISTED) {
                    li { span.rank { (index + 1) } div.grow { (place) } }
                }
            }
            (more(visit, places.len()))
        }
        @if !included.is_empty() { p.meta { span { (words.included) } @for link in included { (link) } } }
        @if !unmatched.is_empty() {
            details.aside #unmatched {
                summary { (locale.count(words.unmatched, unmatched.len())) }
                ul.list {
                    @for lost in unmatched.iter().take(LISTED) {
                        li {
                            span.grow { (occasion(visit, &lost.register)) }
                            span.meta { (fill(words.differs, lost.axis.name(locale))) }
                        }
                    }
                }
                (more(visit, unmatched.len()))
            }
        }
    }
}
