//! What waits for the user: guesses to confirm, voices that disagree, and rules that say when.

use maud::{Markup, html};

use super::components::picker::{Choices, Source};
use super::components::serve::stale;
use super::components::voice_parts::{atom_link, chip, group_link, occasion};
use super::components::{Done, Form, Icon, Page, Pager, Section, Visit, parts};
use super::notice::Notice;
use super::team;
use super::words::{self, InboxWords, Named};
use crate::model::id::{AtomId, RegisterId};
use crate::model::{Act, Axis, Error, Observation, Result, fill};
use crate::ops::asks::{Ask, AskOutcome, ListAsks, ResolveAsk, ResolveAsks};
use crate::ops::conflicts::ListConflicts;
use crate::ops::lint::{ApplySplit, DismissSplit, ListSuggestions, Split};
use crate::ops::overview::{BrowseGroups, CountWaiting};
use crate::ops::prefer::PreferRegister;
use crate::ops::registers::GetRegister;
use crate::ops::views::{SideView, SuggestionView, VoiceConflictView};
use crate::ops::widening::{ApplyAlways, KeepLocal, ListRepeated, MakeGlobal};
use crate::rules::world::RecordKind;

/// The form that each ask's checkbox belongs to.
const MANY: &str = "answer_many";

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = InboxWords::of(visit.locale);
    let waiting = visit.run(CountWaiting).await?;
    let lists = [
        team::question(visit).await?,
        asks(visit, waiting.asks).await?,
        voice_conflicts(visit).await?,
        repeated(visit).await?,
        suggestions(visit).await?,
    ];
    let is_clear = lists.iter().all(Option::is_none) && waiting.trait_conflicts == 0;
    let is_new = is_clear
        && visit
            .run(BrowseGroups {
                only_applied: true,
                ..BrowseGroups::default()
            })
            .await?
            .total
            == 0;
    let body = html! {
        @if waiting.trait_conflicts > 0 {
            (parts::warning("trait-conflicts", html! {
                (visit.locale.count(words.trait_conflicts, waiting.trait_conflicts)) " "
                a href=(visit.link("/persona/conflicts")) { (words.settle_them) }
            }))
        }
        @for list in lists.into_iter().flatten() { (list) }
        @if is_new {
            (parts::empty(Icon::Voice, words.welcome, words.welcome_help, html! {
                dl.steps {
                    dt { code { "voix setup" } } dd { (words.step_setup) }
                    dt { code { "voix learn git" } } dd { (words.step_learn) }
                }
                a.button.primary href=(visit.link_with("/voice", &[("new", "rule")])) { (words.first_rule) }
            }))
        } @else if is_clear {
            (parts::empty(Icon::Check, words.clear, words.clear_help, html! {
                a.button href=(visit.link("/playground")) { (words.try_voice) }
            }))
        }
    };
    Ok(Page::new(Section::Inbox, visit.common.inbox, body).lead(words.lead))
}

async fn asks(visit: &Visit, total: usize) -> Result<Option<Markup>> {
    if total == 0 {
        return Ok(None);
    }
    let words = InboxWords::of(visit.locale);
    let pager = Pager::new(visit, "page", 15).within(total);
    let pending = visit
        .run(ListAsks {
            offset: pager.offset(),
            limit: pager.size,
        })
        .await?;
    let (groups, many) = (
        Source::AppliedGroups.choices(visit).await?,
        visit.form(MANY),
    );
    let body = html! {
        div.card {
            ul.rows { @for ask in &pending.asks { (ask_row(visit, ask, &groups, total > 1)) } }
            @if total > 1 {
                div.bulk {
                    (many.render(html! {
                        label.tick.scripted { input type="checkbox" data-ticks="ask"; span { (words.select_all) } }
                        span.meta { (words.selected) }
                        (answers(visit, &many, &groups, false))
                    }))
                }
            }
        }
        (pager.links(pending.total))
    };
    Ok(Some(parts::section(
        "asks",
        words.asks,
        words.asks_help,
        body,
    )))
}

fn ask_row(visit: &Visit, ask: &Ask, groups: &Choices, is_one_of_many: bool) -> Markup {
    let form = visit
        .form_for("answer", ask.id)
        .guarding(RecordKind::Atom, ask.id);
    let ticket = ticket(visit, ask.id);
    let others = groups.clone().without(&ask.groups);
    html! {
        li.ask id=(ask.id) {
            @if is_one_of_many {
                input type="checkbox" name="ask" form=(MANY) value=(ticket) aria-label=(ask.text)
                    checked[visit.posted.all("ask").contains(&ticket.as_str())];
            }
            div.grow {
                a.claim href=(atom_link(visit, ask.id)) { (ask.text) }
                @if let Some(evidence) = &ask.context { blockquote { (Observation::in_locale(evidence, visit.locale)) } }
                div.meta {
                    @for register in &ask.registers { (occasion(visit, register)) }
                    @if ask.registers.is_empty() { @for group in &ask.groups { (group_link(visit, group)) } }
                    @for check in &ask.checks { span.check { (Icon::Shield) (words::check(visit.locale, check)) } }
                }
            }
            (form.render(answers(visit, &form, &others, true)))
        }
    }
}

/// An ask as it was shown, so that a yes never goes to words that have changed since.
fn ticket(visit: &Visit, id: AtomId) -> String {
    format!("{id}:{}", visit.context.version(RecordKind::Atom, id))
}

fn answers(visit: &Visit, form: &Form, groups: &Choices, is_single: bool) -> Markup {
    let words = InboxWords::of(visit.locale);
    let is_widening =
        form.was_posted() && (visit.posted.has("look") || visit.posted.get("outcome") == "widened");
    html! {
        div.answers {
            button.primary name="outcome" value=(AskOutcome::Accepted) { (words.yes) }
            button name="outcome" value=(AskOutcome::Declined) { (words.no) }
            details.fold.popover open[is_widening] {
                summary { (words.wider) }
                div {
                    @if is_single {
                        button name="outcome" value="always" { (words.always) }
                        button name="outcome" value="everywhere" { (words.everywhere) }
                    }
                    (form.field("group", words.wider_group).hint(words.wider_help).picker(visit.common.choose, groups))
                    button.primary name="outcome" value=(AskOutcome::Widened) { (words.widen) }
                }
            }
        }
    }
}

async fn voice_conflicts(visit: &Visit) -> Result<Option<Markup>> {
    let words = InboxWords::of(visit.locale);
    let all = visit.run(ListConflicts {}).await?.voice_conflicts;
    let pager = Pager::new(visit, "ties", 5).within(all.len());
    let mut cards = Vec::new();
    for VoiceConflictView { winner, loser } in pager.of(&all) {
        cards.push(html! {
            div.card.versus id={ "tie-" (winner.atom) "-" (loser.atom) } {
                (side(visit, winner, loser, true).await?)
                (side(visit, loser, winner, false).await?)
            }
        });
    }
    let body = html! { @for card in cards { (card) } (pager.links(all.len())) };
    Ok((!all.is_empty())
        .then(|| parts::section("voice-conflicts", words.ties, words.ties_help, body)))
}

async fn side(visit: &Visit, side: &SideView, other: &SideView, wins_now: bool) -> Result<Markup> {
    let words = InboxWords::of(visit.locale);
    let register = visit
        .run(GetRegister {
            register: side.register.clone(),
        })
        .await?
        .register;
    let form = visit
        .form_for("prefer", register.id)
        .renamed(format!("prefer-{}-{}", side.atom, other.atom));
    let form = form
        .with("loser", &other.register)
        .guarding(RecordKind::Register, register.id);
    Ok(html! {
        div {
            a.claim href=(atom_link(visit, side.atom)) { (side.text) }
            div.meta { (occasion(visit, &register)) @if wins_now { span { (words.wins_now) } } }
            (form.render(html! { button { (words.prefer) } }))
        }
    })
}

async fn repeated(visit: &Visit) -> Result<Option<Markup>> {
    let (words, all) = (InboxWords::of(visit.locale), visit.run(ListRepeated).await?);
    let pager = Pager::new(visit, "repeated", 5).within(all.len());
    let body = html! {
        ul.card.rows {
            @for atom in pager.of(&all) {
                @let form = |action| visit.form_for(action, atom.id).guarding(RecordKind::Atom, atom.id);
                li id={ "repeated-" (atom.id) } {
                    div.grow { a.claim href=(atom_link(visit, atom.id)) { (atom.text) } }
                    div.answers {
                        (form("make_global").render(html! { button { (words.make_global) } }))
                        (form("keep_local").render(html! { button.plain { (words.keep_local) } }))
                    }
                }
            }
        }
        (pager.links(all.len()))
    };
    Ok((!all.is_empty())
        .then(|| parts::section("repeated", words.repeated, words.repeated_help, body)))
}

async fn suggestions(visit: &Visit) -> Result<Option<Markup>> {
    let words = InboxWords::of(visit.locale);
    let all = visit.run(ListSuggestions {}).await?.splits;
    let pager = Pager::new(visit, "splits", 10).within(all.len());
    let body = html! {
        ul.card.rows { @for split in pager.of(&all) { (split_row(visit, split)) } }
        (pager.links(all.len()))
    };
    Ok((!all.is_empty())
        .then(|| parts::section("suggestions", words.splits, words.splits_help, body)))
}

fn split_row(visit: &Visit, split: &Split) -> Markup {
    let words = InboxWords::of(visit.locale);
    let form = |action| {
        visit
            .form_for(action, split.atom)
            .guarding(RecordKind::Atom, split.atom)
    };
    let value = |condition: &SuggestionView| match (condition.axis, condition.value.parse::<Act>())
    {
        (Axis::Act, Ok(act)) => act.name(visit.locale).to_owned(),
        (Axis::Language, _) => words::language(visit.locale, &condition.value),
        _ => condition.value.clone(),
    };
    html! {
        li id={ "split-" (split.atom) } {
            div.grow {
                a.claim href=(atom_link(visit, split.atom)) { (split.text) }
                @if split.is_ready {
                    @let apply = form("split");
                    (apply.render(html! {
                        (apply.field("text", words.becomes).value(&split.remainder).required().line())
                        div.meta {
                            span { (words.only_for) }
                            @for condition in &split.conditions { (chip(visit, condition.axis, &value(condition))) }
                        }
                        button { (words.split) }
                    }))
                } @else {
                    p.meta { (words.reword_help) }
                }
            }
            div.answers {
                @if !split.is_ready { a.button href=(atom_link(visit, split.atom)) { (words.reword) } }
                (form("dismiss").render(html! { button.plain { (words.dismiss) } }))
            }
        }
    }
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let (posted, id) = (&visit.posted, visit.posted.text("record"));
    let atom = || visit.unchanged(RecordKind::Atom, posted.parsed::<AtomId>("record")?);
    match visit.action() {
        "trust" | "decline" => team::act(visit).await,
        "make_global" => atom()?
            .run(MakeGlobal { id })
            .await
            .map(|_| Notice::Widened.here()),
        "keep_local" => atom()?
            .run(KeepLocal { id })
            .await
            .map(|()| Notice::Dismissed.here()),
        "answer" if matches!(posted.get("outcome"), "always" | "everywhere") => atom()?
            .run(ApplyAlways {
                id,
                global: posted.get("outcome") == "everywhere",
            })
            .await
            .map(|()| Notice::Widened.here()),
        "answer" => {
            let outcome = posted.parsed("outcome")?;
            atom()?
                .run(ResolveAsk {
                    id,
                    outcome,
                    group: posted.given("group"),
                })
                .await?;
            Ok(answered(outcome))
        }
        MANY => answer_many(visit).await,
        "prefer" => {
            let context =
                visit.unchanged(RecordKind::Register, posted.parsed::<RegisterId>("record")?)?;
            let decided = context
                .run(PreferRegister {
                    winner: id,
                    loser: posted.text("loser"),
                })
                .await?;
            let words = InboxWords::of(visit.locale);
            let describe = |it: &VoiceConflictView| {
                format!(
                    "{} {}",
                    fill(words.also_decides, &it.winner.text),
                    fill(words.other_rule, &it.loser.text)
                )
            };
            Ok(Notice::Settled
                .here()
                .with(decided.iter().filter(|_| decided.len() > 1).map(describe)))
        }
        "split" => atom()?
            .run(ApplySplit {
                id,
                text: posted.given("text"),
            })
            .await
            .map(|_| Notice::Saved.here()),
        "dismiss" => atom()?
            .run(DismissSplit { id })
            .await
            .map(|()| Notice::Dismissed.here()),
        _ => visit.unknown_action(),
    }
}

async fn answer_many(visit: &Visit) -> Result<Done> {
    let (posted, outcome) = (&visit.posted, visit.posted.parsed("outcome")?);
    posted.chosen("ask")?;
    let answer = |given: &str| {
        let id = given
            .split(':')
            .next()
            .and_then(|id| id.parse::<AtomId>().ok());
        let id = id
            .filter(|id| ticket(visit, *id) == given)
            .ok_or_else(stale)?;
        Ok::<_, Error>(ResolveAsk {
            id: id.to_string(),
            outcome,
            group: posted.given("group"),
        })
    };
    visit
        .run(ResolveAsks(
            posted
                .all("ask")
                .into_iter()
                .map(answer)
                .collect::<Result<_>>()?,
        ))
        .await?;
    Ok(answered(outcome))
}

fn answered(outcome: AskOutcome) -> Done {
    match outcome {
        AskOutcome::Declined => Notice::Declined,
        AskOutcome::Widened => Notice::Widened,
        _ => Notice::Accepted,
    }
    .here()
}
