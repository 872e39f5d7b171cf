//! The frame around every page: the sidebar, the heading and the notice.

use maud::{DOCTYPE, Markup, html};

use super::icon::Icon;
use super::visit::Visit;
use crate::doors::web::pages::notice::Notice;
use crate::doors::web::pages::words::{Common, Named};
use crate::model::{Locale, Result};
use crate::ops::overview::{CountWaiting, Waiting};
use crate::ops::profiles::{ListProfiles, Profiles};

/// Fields worth showing again when their form is gone.
const PROSE_FIELDS: [&str; 5] = ["text", "content", "summary", "examples", "correction"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    Inbox,
    Voice,
    Persona,
    Playground,
    Report,
    Activity,
    Settings,
}

impl Section {
    const ALL: [Self; 7] = [
        Self::Inbox,
        Self::Voice,
        Self::Persona,
        Self::Playground,
        Self::Report,
        Self::Activity,
        Self::Settings,
    ];

    pub(crate) fn of(path: &str) -> Self {
        Self::ALL
            .into_iter()
            .rev()
            .find(|section| path.starts_with(section.path()))
            .unwrap_or(Self::Inbox)
    }

    pub(crate) fn path(self) -> &'static str {
        match self {
            Self::Inbox => "/",
            Self::Voice => "/voice",
            Self::Persona => "/persona",
            Self::Playground => "/playground",
            Self::Report => "/report",
            Self::Settings => "/settings",
            Self::Activity => "/activity",
        }
    }

    fn label(self, common: &Common) -> (Icon, &'static str) {
        match self {
            Self::Inbox => (Icon::Inbox, common.inbox),
            Self::Voice => (Icon::Voice, common.voice),
            Self::Persona => (Icon::Person, common.persona),
            Self::Playground => (Icon::Flask, common.playground),
            Self::Report => (Icon::Chart, common.report),
            Self::Settings => (Icon::Sliders, common.settings),
            Self::Activity => (Icon::Clock, common.activity),
        }
    }
}

pub(crate) struct Page {
    section: Section,
    title: String,
    /// The page above this one: its name and address.
    parent: Option<(String, String)>,
    lead: Option<Markup>,
    actions: Option<Markup>,
    body: Markup,
}

impl Page {
    pub(crate) fn new(section: Section, title: impl Into<String>, body: Markup) -> Self {
        Self {
            section,
            title: title.into(),
            parent: None,
            lead: None,
            actions: None,
            body,
        }
    }

    pub(crate) fn under(self, name: &str, address: String) -> Self {
        Self {
            parent: Some((name.to_owned(), address)),
            ..self
        }
    }

    pub(crate) fn lead(self, lead: impl maud::Render) -> Self {
        Self {
            lead: Some(lead.render()),
            ..self
        }
    }

    pub(crate) fn actions(self, actions: Markup) -> Self {
        Self {
            actions: Some(actions),
            ..self
        }
    }
}

fn head(title: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta name="color-scheme" content="light dark";
        title { (title) " · voix" }
        link rel="icon" href="/assets/icon.svg";
        link rel="stylesheet" href="/assets/dashboard.css";
    }
}

/// For when there is no profile to draw a sidebar for.
pub(crate) fn bare(locale: Locale, title: &str, text: &str) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(locale.code()) {
            head { (head(title)) }
            body {
                main.bare {
                    h1 { (title) }
                    p.lead { (text) }
                    a.button href="/" { (Common::of(locale).open_inbox) }
                }
            }
        }
    }
}

pub(crate) async fn document(visit: &Visit, page: Page) -> Result<Markup> {
    let (waiting, profiles) = (
        visit.run(CountWaiting).await?,
        visit.run(ListProfiles {}).await?,
    );
    Ok(html! {
        (DOCTYPE)
        html lang=(visit.locale.code()) {
            head {
                (head(&page.title))
                script type="module" src="/assets/dashboard.js" {}
            }
            body {
                a.skip href="#main" { (visit.common.skip) }
                div #app {
                    (sidebar(visit, page.section, &waiting, &profiles))
                    main #main tabindex="-1" {
                        header.page-head #page-head {
                            div {
                                @if let Some((name, address)) = &page.parent {
                                    a.parent href=(address) { (Icon::Back) span { (name) } }
                                }
                                h1 { (page.title) }
                                @if let Some(lead) = page.lead { div.lead { (lead) } }
                            }
                            @if let Some(actions) = page.actions { div.actions { (actions) } }
                        }
                        (page.body)
                    }
                }
                footer.notices {
                    div #notice role="status" { (notice(visit)) }
                    div #offline role="status" hidden { p.toast.bad { (visit.common.offline) } }
                }
            }
        }
    })
}

fn sidebar(visit: &Visit, current: Section, waiting: &Waiting, profiles: &Profiles) -> Markup {
    let (common, questions) = (
        visit.common,
        waiting.asks + waiting.voice_conflicts + usize::from(waiting.has_team_question),
    );
    let switch = |name: &str| {
        format!(
            "{}?{}",
            current.path(),
            serde_urlencoded::to_string([("profile", name)]).unwrap_or_default()
        )
    };
    let other = visit.locale.other();
    html! {
        header.sidebar #sidebar {
            a.brand href=(visit.link("/")) { img src="/assets/icon.svg" alt="" width="26" height="26"; "voix" }
            details.profiles #profiles {
                summary { span.caption { (common.profile) } strong { (visit.profile) } (Icon::Chevron) }
                ul {
                    @for profile in &profiles.profiles {
                        @let is_current = profile.name == visit.profile;
                        li {
                            a href=(switch(&profile.name)) aria-current=[is_current.then_some("true")] {
                                span { (profile.name) }
                                @if is_current { (Icon::Check) }
                            }
                        }
                    }
                }
            }
            nav aria-label=(common.sections) {
                @for section in Section::ALL.into_iter().filter(|section| *section != Section::Settings) {
                    @let (icon, label) = section.label(common);
                    a href=(visit.link(section.path())) aria-current=[(section == current).then_some("page")] {
                        (icon)
                        span.label { (label) }
                        @if section == Section::Inbox && questions > 0 {
                            span.count { (questions) span.unseen { " " (common.waiting) } }
                        }
                        @if section == Section::Persona && waiting.trait_conflicts > 0 {
                            @let meaning = visit.locale.count(common.open_conflicts, waiting.trait_conflicts);
                            span.count.warn role="img" aria-label=(meaning) title=(meaning) {
                                (Icon::Warning) (waiting.trait_conflicts)
                            }
                        }
                    }
                }
            }
            @let (icon, label) = Section::Settings.label(common);
            a.settings href=(visit.link(Section::Settings.path())) aria-current=[(current == Section::Settings).then_some("page")] {
                (icon) span { (label) }
            }
            a.switch href=(visit.here_with(&[("lang", other.code())])) lang=(other.code()) {
                (Icon::Globe) span { (other.own_name()) }
            }
        }
    }
}

/// What the last form did, or why it was refused if no form on the page has said so.
fn notice(visit: &Visit) -> Markup {
    let refusal = visit
        .refusal
        .get()
        .filter(|refusal| !refusal.is_shown.get());
    let close =
        html! { a.close href=(visit.here()) aria-label=(visit.common.close) { (Icon::Cross) } };
    html! {
        @if let Some(confirmation) = &visit.confirmation { (confirmation) } @else if let Some(refusal) = refusal {
            div.toast.bad {
                div {
                    p { (refusal.message) }
                    @for typed in PROSE_FIELDS.iter().filter_map(|name| visit.posted.given(name)) {
                        p.typed { (typed) }
                    }
                }
                (close)
            }
        } @else if let Ok(notice) = visit.query.parsed::<Notice>("done") {
            div.toast {
                p { (notice.name(visit.locale)) }
                @if let Ok(entry) = visit.query.parsed::<i64>("undo") {
                    (visit.form_for("undo", entry).renamed("undo-last").render(html! {
                        button.plain { (visit.common.undo) }
                    }))
                }
                (close)
            }
        }
    }
}
