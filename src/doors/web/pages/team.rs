//! The team's file, which can be read and trusted here, and changed only in the repository.

use maud::{Markup, html};

use super::components::voice_parts::chip;
use super::components::{Done, Icon, Page, Visit, parts};
use super::notice::Notice;
use super::voice::frame;
use super::words::{self, Named, TeamWords};
use crate::model::{Axis, Level, Result, fill};
use crate::ops::team::{ShowTeam, TeamRuleView, TeamView, TrustTeam};

/// In the inbox, a longer file is read on its own page before it is trusted.
const RULES_IN_INBOX: usize = 12;

pub(crate) async fn show(visit: &Visit) -> Result<Page> {
    let words = TeamWords::of(visit.locale);
    let Some(team) = visit.run(ShowTeam).await? else {
        let step = html! { code { "voix export --team > .voix.toml" } };
        return Ok(frame(
            visit,
            parts::empty(Icon::People, words.none, words.none_help, step),
        ));
    };
    let body = html! {
        p.quiet #about { (fill(words.read_only, team.path.display())) }
        @if let Some((fault, problem)) = team.fault.as_ref().zip(team.problem.as_ref()) {
            (parts::warning("fault", html! {
                (fill(words.fault, fault.line)) " "
                @if let Some(key) = &problem.key { code { (key) } " " }
                (words::word_refusal(&problem.refusal, visit.locale))
            }))
        } @else if team.awaits_trust() {
            (parts::warning("untrusted", help(visit, &team)))
        } @else if team.trusted {
            p #trusted { (words.trusted) }
        } @else if team.declined {
            p #declined { (words.declined) }
        }
        @if !team.rules.is_empty() { ul.card.rows #team-rules { @for rule in &team.rules { (row(visit, rule)) } } }
        div.toolbar #trust {
            @if team.awaits_trust() || (team.declined && !team.rules.is_empty()) { (trust_form(visit, &team)) }
            (decline_form(visit, &team))
            @if team.trusted { (visit.form("revoke").render(html! { button { (words.revoke) } })) }
        }
    };
    Ok(frame(visit, body))
}

fn help(visit: &Visit, team: &TeamView) -> &'static str {
    let words = TeamWords::of(visit.locale);
    if team.trusted {
        words.new_help
    } else {
        words.ask_help
    }
}

fn trust_form(visit: &Visit, team: &TeamView) -> Markup {
    visit
        .form("trust")
        .with("seen", team.fingerprint)
        .render(html! { button.primary { (TeamWords::of(visit.locale).trust) } })
}

/// Only for a file that is not trusted at all: for one with new rules, a no would also stop the old ones.
fn decline_form(visit: &Visit, team: &TeamView) -> Markup {
    let button = html! { button.plain { (TeamWords::of(visit.locale).decline) } };
    html! { @if team.awaits_trust() && !team.trusted { (visit.form("decline").render(button)) } }
}

fn row(visit: &Visit, rule: &TeamRuleView) -> Markup {
    let (words, locale) = (TeamWords::of(visit.locale), visit.locale);
    html! {
        li {
            div.grow {
                p.claim { (rule.text) }
                div.meta {
                    @if rule.is_new { span.badge.warn { (words.new) } }
                    @if rule.acts.is_empty() && rule.paths.is_empty() { span.chip { (words.whole_repository) } }
                    @for act in &rule.acts { (chip(visit, Axis::Act, act.name(locale))) }
                    @for path in &rule.paths { (chip(visit, Axis::Path, path)) }
                    @if let Some(language) = &rule.language { (chip(visit, Axis::Language, &words::language(locale, language.as_str()))) }
                    @for check in &rule.checks { span.check { (Icon::Shield) (words::check(locale, check)) } }
                    @if rule.level == Some(Level::Warning) { span.badge.warn { (visit.common.warning) } }
                }
            }
        }
    }
}

/// The inbox's section on a file that waits for the user's trust.
pub(crate) async fn question(visit: &Visit) -> Result<Option<Markup>> {
    let words = TeamWords::of(visit.locale);
    Ok(visit.run(ShowTeam).await?.filter(TeamView::awaits_trust).map(|team| {
        let waiting: Vec<_> = team.rules.iter().filter(|rule| rule.is_new || !team.trusted).collect();
        let body = html! {
            ul.card.rows {
                @for rule in waiting.iter().take(RULES_IN_INBOX) { (row(visit, rule)) }
                li {
                    @if waiting.len() > RULES_IN_INBOX { a.button href=(visit.link("/voice/team")) { (words.see_all) } }
                    @else { (trust_form(visit, &team)) }
                    (decline_form(visit, &team))
                    span.slug.quiet { (team.path.display()) }
                }
            }
        };
        parts::section("team", words.ask, help(visit, &team), body)
    }))
}

pub(crate) async fn act(visit: &Visit) -> Result<Done> {
    let revoke = matches!(visit.action(), "revoke" | "decline");
    let seen = if revoke {
        None
    } else {
        Some(visit.posted.parsed("seen")?)
    };
    visit.run(TrustTeam { revoke, seen }).await?;
    let notice = match visit.action() {
        "revoke" => Notice::Revoked,
        "decline" => Notice::NotTrusted,
        _ => Notice::Trusted,
    };
    Ok(notice.here())
}
