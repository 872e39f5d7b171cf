//! Whether a statement is a rule on writing. No one sign settles it, so each adds to a score or takes
//! from it: its titles, its checks, its verb and its other words.

use super::section::{Section, Subject};
use crate::model::{Check, CheckKind, Facet};
use crate::readers::learn::cues::{CUES, LearnCue};
use crate::text::{Document, Item, Kind};

/// The score of an item of a list with one word on prose, or of any order right under a title on writing.
/// The weights below were rounded from a logistic fit to the rules and look-alikes of public guides.
const LEAST_SCORE: i32 = 6;
/// What none, one, two and more words of each kind add.
const PROSE_WEIGHTS: [i32; 4] = [0, 5, 6, 8];
const TECHNICAL_WEIGHTS: [i32; 4] = [0, -4, -6, -7];
/// A label is no longer than this: "Tests: run them".
const LABEL_ITEMS: usize = 5;

/// What the lexicon finds in a statement, outside its quotations.
#[derive(Default)]
pub(super) struct Signs {
    pub facet: Option<Facet>,
    pub names_replies: bool,
    prose_words: usize,
    /// Words of code, tools and process, and the paths and commands that it names.
    technical_words: usize,
    verb: Option<Verb>,
    is_order: bool,
    words: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    /// "explain", "mention".
    Speech,
    /// "run", "merge".
    Deed,
}

impl Signs {
    pub(super) fn of(document: &Document) -> Self {
        let (reading, quotations) = (CUES.read(&document.tokens), document.quotations());
        let is_own = |item: &&Item<LearnCue>| {
            !quotations
                .iter()
                .any(|quoted| quoted.contains(&item.tokens.start))
        };
        let items: Vec<_> = reading.items.iter().filter(is_own).collect();
        let facet = |item: &&Item<LearnCue>| {
            item.cues.iter().find_map(|cue| match cue {
                LearnCue::Prose(facet) => Some(*facet),
                _ => None,
            })
        };
        let is_technical = |item: &&&Item<LearnCue>| {
            let source = document.source(item.first).trim_matches('`');
            let is_command = item.first.kind == Kind::Code
                && (source.contains(['/', '=', '@'])
                    || source.contains(" -")
                    || source.starts_with("--"));
            let is_file = matches!(item.first.kind, Kind::Path | Kind::Identifier);
            item.is(LearnCue::Code) || item.is(LearnCue::Process) || is_command || is_file
        };
        let is_lead =
            |item: &Item<LearnCue>| item.is(LearnCue::Negation) || item.is(LearnCue::Adverb);
        let verb = main_verb(&items, is_lead);
        Self {
            facet: items.iter().find_map(facet),
            names_replies: items.iter().any(|item| item.is(LearnCue::Talk)),
            prose_words: items.iter().filter_map(facet).count() + quotations.len().min(1),
            technical_words: items.iter().filter(is_technical).count(),
            verb,
            is_order: verb.is_some()
                || items
                    .iter()
                    .any(|item| is_lead(item) || item.is(LearnCue::Order)),
            words: document
                .tokens
                .iter()
                .filter(|token| token.kind == Kind::Word)
                .count(),
        }
    }

    pub(super) fn is_rule(
        &self,
        checks: &[Check],
        names_act: bool,
        is_listed: bool,
        section: &Section,
    ) -> bool {
        let has_act = names_act || !section.acts.is_empty();
        let by_title = match section.subject {
            Subject::Writing => 3 + i32::from(section.is_on_writing),
            Subject::Unknown => 0,
            Subject::Code => -4,
            Subject::Examples => -7,
        } + i32::from(has_act)
            + i32::from(section.ban.is_some());
        let by_check = checks
            .iter()
            .map(|check| check_weight(check, has_act))
            .max();
        let by_verb = match self.verb {
            Some(Verb::Speech) => 4,
            Some(Verb::Deed) => -8,
            None => 0,
        };
        let by_words =
            PROSE_WEIGHTS[self.prose_words.min(3)] + TECHNICAL_WEIGHTS[self.technical_words.min(3)];
        let by_form = match () {
            () if self.is_order => 2,
            () if is_listed || !checks.is_empty() => 1,
            // A sentence of a paragraph that gives no order explains one.
            () => -9,
        };
        let is_whole = self.words >= 2 || checks.iter().any(is_only_about_prose);
        is_whole && by_title + by_check.unwrap_or(0) + by_verb + by_words + by_form >= LEAST_SCORE
    }
}

/// The verb that opens the statement, its label's rest, or the main clause after a condition.
fn main_verb(items: &[&Item<LearnCue>], is_lead: impl Fn(&Item<LearnCue>) -> bool) -> Option<Verb> {
    let label = items
        .iter()
        .take(LABEL_ITEMS)
        .position(|item| item.first.is_mark(":—"));
    let opens_with_condition = items
        .first()
        .is_some_and(|first| first.is(LearnCue::Occasion));
    let condition = items
        .iter()
        .position(|item| item.first.is_mark(","))
        .filter(|_| opens_with_condition);
    let starts = [condition.or(label).map_or(0, |at| at + 1), 0];
    starts.into_iter().find_map(|start| {
        let verb = items[start..]
            .iter()
            .find(|item| item.first.kind != Kind::Mark && !is_lead(item))?;
        match () {
            () if verb.is(LearnCue::Action) => Some(Verb::Deed),
            () => verb.is(LearnCue::Speech).then_some(Verb::Speech),
        }
    })
}

fn check_weight(check: &Check, has_act: bool) -> i32 {
    // A banned word, a length or a language may as well be about code.
    let may_be_code = matches!(
        check.kind(),
        CheckKind::ForbidText
            | CheckKind::ForbidWord
            | CheckKind::ForbidPattern
            | CheckKind::MaxLineChars
            | CheckKind::MaxLines
            | CheckKind::Language
            | CheckKind::NoExclamation
    );
    match () {
        () if is_only_about_prose(check) => 12,
        () if may_be_code && !has_act => 2,
        () => 3,
    }
}

/// No rule on code asks for these.
pub(super) fn is_only_about_prose(check: &Check) -> bool {
    let is_listed = matches!(
        check,
        Check::NoPhrases(_)
            | Check::NoAiCredit
            | Check::NoEmDash
            | Check::NoPassive
            | Check::NoHardWrap
            | Check::HeadingCase(_)
            | Check::FenceLanguage
            | Check::FrenchQuotes
            | Check::FrenchSpacing
            | Check::OxfordComma
            | Check::MaxSubjectChars(_)
    );
    is_listed || check.kind().about().is_for_commits
}
