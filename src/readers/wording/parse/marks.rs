//! Punctuation and symbols, which may be what a rule is about.

use super::{Parser, Word, feature_of};
use crate::readers::wording::cues::WordingCue::*;
use crate::readers::wording::phrase::{Link, Wording};
use crate::text::emoji;
use crate::text::{Joint, Kind};

impl Parser<'_> {
    pub(super) fn read_mark(&mut self, item: &Word, next: Option<&Word>) {
        let text = self.source(item);
        let in_range = self.phrase.is_counted()
            && self.phrase.measure.is_none()
            && next.is_some_and(|next| next.first.kind == Kind::Number);
        let answers = self.done.last().is_some_and(|last| last.stance.is_none());
        let is_governed = self.phrase.governs && !self.phrase.has_content() && !answers;
        if let Some(feature) = feature_of(item).filter(|_| self.names_mark(item, next)) {
            self.phrase.add_feature(feature);
        } else if item.is(Conjunction) || item.is(Alternative) {
            self.join(item, next);
        } else if item.first.is_mark(",)") {
            if !is_governed {
                self.finish(Link::Comma);
            }
        } else if item.first.is_mark(":(") {
            self.finish(Link::Colon);
        } else if item.first.ends_clause() && !item.is(Becomes) {
            if !(in_range && item.first.is_mark("–-")) {
                self.finish(Link::Stop);
            }
        } else if (item.cues.is_empty() || self.phrase.has_verb) && emoji::is_emoji(text) {
            // The picture is the thing in "the 🙏 emoji", and an ornament in "no emoji please 🙏".
            if !self.phrase.has_things()
                || !self.previous.is_some_and(|previous| previous.is(Padding))
            {
                self.phrase.add_quote(text);
            }
        } else if feature_of(item).is_none() || item.is(Becomes) {
            self.read_cues(item, next);
        }
    }

    /// A mark is a thing in "no !", and punctuation in "no emoji!" or "emoji : jamais !".
    pub(super) fn names_mark(&self, item: &Word, next: Option<&Word>) -> bool {
        let phrase = &self.phrase;
        if phrase.has_content() || item.first.joint != Joint::Space {
            return false;
        }
        let is_listed = phrase.is_blank()
            && matches!(
                phrase.link,
                Link::And | Link::Or | Link::Example | Link::Swap
            );
        let is_object =
            phrase.has_verb && self.done.last().is_none_or(|last| last.stance.is_some());
        let starts_clause = next.is_some_and(|next| next.is(Want) || next.is(Negation));
        let is_banned = phrase.bans() && !starts_clause && phrase.wording != Wording::Category;
        let is_sure =
            self.done.is_empty() || is_object || phrase.swaps || !item.first.is_mark("!?;.");
        is_listed || (is_banned && is_sure) || self.previous.is_none()
    }
}
