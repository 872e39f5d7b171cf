//! The records that a picker offers: never more than a screenful, however many there are.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use maud::{Markup, html};

use super::group_search::find_groups;
use super::parts;
use super::visit::Visit;
use super::voice_parts::group_title;
use crate::doors::web::site::Site;
use crate::model::{ContactKind, Error, InputRefusal, Result, fill};
use crate::ops::contacts::ListSubjects;
use crate::ops::overview::{BrowseGroups, GroupCard};
use crate::text::keywords;

const LISTED: usize = 40;

keywords! {
    pub(crate) enum Source {
        Groups = "groups",
        AppliedGroups = "applied_groups",
        People = "people",
        Colleagues = "colleagues",
        ContactGroups = "contact_groups",
    }
}

#[derive(Clone)]
pub(crate) struct Choices {
    pub source: Source,
    /// Each value with its label.
    pub listed: Vec<(String, String)>,
    pub is_searchable: bool,
    /// The values that a search must not bring back either.
    pub left_out: Vec<String>,
}

impl Source {
    /// Groups of rules, as opposed to contacts.
    pub(crate) fn lists_groups(self) -> bool {
        matches!(self, Self::Groups | Self::AppliedGroups)
    }

    pub(crate) fn search_field(self) -> String {
        format!("search_{self}")
    }

    pub(crate) async fn choices(self, visit: &Visit) -> Result<Choices> {
        self.matching(visit, visit.posted.text(&self.search_field()))
            .await
    }

    async fn matching(self, visit: &Visit, query: String) -> Result<Choices> {
        let is_narrowed = !query.is_empty();
        let (listed, total) = if self.lists_groups() {
            let browse = BrowseGroups {
                query,
                only_applied: self == Self::AppliedGroups,
                by_name: true,
                offset: 0,
                limit: LISTED,
            };
            let found = find_groups(visit, browse).await?;
            let pair = |card: GroupCard| {
                let title = group_title(visit, &card.group.slug);
                (
                    card.group.slug,
                    if card.is_applied {
                        title
                    } else {
                        fill(visit.common.not_applied_here, title)
                    },
                )
            };
            (found.cards.into_iter().map(pair).collect(), found.total)
        } else {
            let kind = (self == Self::ContactGroups).then_some(ContactKind::Group);
            let list = ListSubjects {
                query: Some(query),
                kind,
                limit: Some(LISTED as u32),
                ..ListSubjects::default()
            };
            let found = visit.run(list).await?;
            let subjects = found.subjects.into_iter().map(|listed| listed.subject);
            let offered = subjects.filter(|subject| match self {
                Self::People => subject.kind != ContactKind::Group,
                _ => subject.kind != ContactKind::User,
            });
            let pairs = offered.map(|subject| {
                (
                    subject.name.clone(),
                    parts::label(visit, &subject.name, subject.kind),
                )
            });
            (pairs.collect(), found.total)
        };
        Ok(Choices {
            source: self,
            listed,
            is_searchable: is_narrowed || total > LISTED,
            left_out: Vec::new(),
        })
    }
}

impl Choices {
    pub(crate) fn without<'a>(mut self, values: impl IntoIterator<Item = &'a String>) -> Self {
        self.left_out = values.into_iter().cloned().collect();
        self.listed
            .retain(|(value, _)| !self.left_out.contains(value));
        self
    }
}

/// Without script, a search that chose nothing would pass for "anyone".
pub(crate) fn refuse_open_search(visit: &Visit) -> Result<()> {
    let is_open =
        visit.posted.has(&Source::Colleagues.search_field()) && !visit.posted.has("audience");
    if is_open {
        Err(Error::refused("audience", InputRefusal::NoChoice))
    } else {
        Ok(())
    }
}

/// The chosen value is always among them, listed or not.
pub(crate) fn options(listed: &[(String, String)], chosen: &str) -> Markup {
    html! {
        @if !chosen.is_empty() && listed.iter().all(|(value, _)| value != chosen) {
            option value=(chosen) selected { (chosen) }
        }
        @for (value, label) in listed { option value=(value) selected[value == chosen] { (label) } }
    }
}

/// Answers a picker's search as it is typed.
pub(crate) async fn search(site: Data<Site>, request: HttpRequest) -> HttpResponse {
    let found = async {
        let visit = Visit::open(site, &request, &[]).await.ok()??;
        visit
            .record
            .parse::<Source>()
            .ok()?
            .matching(&visit, visit.query.text("q"))
            .await
            .ok()
    };
    match found.await {
        Some(choices) => HttpResponse::Ok().json(choices.listed),
        None => HttpResponse::NotFound().finish(),
    }
}
