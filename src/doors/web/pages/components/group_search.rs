//! Finds groups by the words that the pages show, as well as by those that the store holds.

use std::collections::BTreeSet;

use super::visit::Visit;
use super::voice_parts::scoped_occasion_text;
use crate::model::Result;
use crate::ops::overview::{BrowseGroups, GroupCard, GroupCards};
use crate::text::Search;

/// The core knows an occasion as `chat_post, in fr`, where the user reads and types "Discord" and "French".
pub(crate) async fn find_groups(visit: &Visit, browse: BrowseGroups) -> Result<GroupCards> {
    let query = Search::new(&browse.query);
    if query.is_empty() {
        return visit.run(browse).await;
    }
    let every = |query: &str| BrowseGroups {
        query: query.to_owned(),
        only_applied: browse.only_applied,
        by_name: browse.by_name,
        offset: 0,
        limit: usize::MAX,
    };
    let mut cards = visit.run(every(&browse.query)).await?.cards;
    let found: BTreeSet<_> = cards.iter().map(|card| card.group.id).collect();
    let is_found_as_shown = |card: &GroupCard| {
        let occasions = card.registers.iter();
        !found.contains(&card.group.id)
            && query.finds(occasions.map(|register| scoped_occasion_text(visit, register)))
    };
    let all = visit.run(every("")).await?.cards;
    cards.extend(all.into_iter().filter(is_found_as_shown));
    let total = cards.len();
    let page = cards.into_iter().skip(browse.offset).take(browse.limit);
    Ok(GroupCards {
        cards: page.collect(),
        total,
    })
}
