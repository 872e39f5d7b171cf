//! Whether the condition that an atom states is already bound by a register that reaches it.

use std::cell::LazyCell;
use std::mem::discriminant;
use std::ops::Range;
use std::sync::Arc;

use crate::model::id::{GroupId, ProfileId};
use crate::model::{Atom, Condition};
use crate::readers::meaning::{Stated, find_conditions, has_exception};
use crate::readers::mentions::{NameIndex, find_mentions};
use crate::rules::world::World;
use crate::text::{Document, one_line};

const LONGEST_JOINT: usize = " and ".len();

/// Words of an atom that belong on an axis.
#[derive(Debug, Clone)]
pub(crate) struct Suggestion {
    pub atom: Arc<Atom>,
    pub condition: Condition,
    pub span: Range<usize>,
    /// Without its conditions, the atom is still a whole rule with the same meaning.
    pub is_ready: bool,
}

fn can_be_split(text: &str, stated: &[Stated]) -> bool {
    // In "tu with Marie and vous with Paul", each condition has a rule of its own.
    let are_apart = |a: &Stated, b: &Stated| b.span.start > a.span.end + LONGEST_JOINT;
    let has_two_rules = stated.iter().enumerate().any(|(at, a)| {
        stated[at + 1..]
            .iter()
            .find(|b| discriminant(&a.condition) == discriminant(&b.condition))
            .is_some_and(|b| are_apart(a, b))
    });
    // In "short commit messages", the act is what the rule is about.
    let left = remainder(text, stated.iter().map(|stated| stated.span.clone()));
    let is_fragment = left.is_empty()
        || (!left.contains(' ')
            && stated
                .iter()
                .any(|stated| matches!(stated.condition, Condition::Act(_))));
    !has_two_rules && !is_fragment && !has_exception(&Document::new(text))
}

pub(crate) fn stated_conditions(names: &NameIndex, text: &str) -> Vec<Stated> {
    let document = Document::new(text);
    find_conditions(&document, &find_mentions(names, &document))
}

/// Those of an atom's `stated` conditions that no register binds and the user has not dismissed.
pub(crate) fn suggestions(
    world: &World,
    profile: ProfileId,
    atom: &Arc<Atom>,
    stated: &[Stated],
) -> Vec<Suggestion> {
    let is_dismissed = |condition: &Condition| {
        world
            .dismissals_of(atom.id)
            .any(|dismissal| dismissal.profile == profile && dismissal.condition == *condition)
    };
    let is_bound =
        |condition: &Condition| is_covered(world, profile, atom.groups.iter().copied(), condition);
    let is_ready = LazyCell::new(|| can_be_split(&atom.text, stated));
    let open = stated
        .iter()
        .filter(|stated| !is_bound(&stated.condition) && !is_dismissed(&stated.condition));
    open.map(|stated| Suggestion {
        atom: atom.clone(),
        condition: stated.condition.clone(),
        span: stated.span.clone(),
        is_ready: *is_ready,
    })
    .collect()
}

/// The text without these spans, nor the conjunctions and commas that held them.
pub(crate) fn remainder(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut spans: Vec<_> = spans.into_iter().collect();
    spans.sort_by_key(|span| span.start);
    let (mut kept, mut end) = (Vec::new(), 0);
    for span in spans {
        if end == 0 || span.start > end + LONGEST_JOINT {
            kept.push(&text[end..span.start]);
        }
        end = end.max(span.end);
    }
    kept.push(&text[end..]);
    let loose = |c: char| c.is_whitespace() || ",:;.()".contains(c);
    one_line(
        &kept
            .iter()
            .map(|piece| piece.trim_matches(loose))
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// Whether a register that reaches one of these groups binds the condition.
pub(crate) fn is_covered(
    world: &World,
    profile: ProfileId,
    groups: impl IntoIterator<Item = GroupId>,
    condition: &Condition,
) -> bool {
    let mut reaching = world.registers_reaching(groups);
    reaching.retain(|register| register.scope.includes(profile));
    reaching.iter().any(|register| match condition {
        Condition::Audience(contact) => register.axes.audience == Some(*contact),
        Condition::Act(act) => register.axes.act == Some(*act),
        Condition::Language(language) => register
            .axes
            .language
            .as_ref()
            .is_some_and(|bound| language.covers(bound)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_remains_reads_as_a_rule() {
        for (text, conditions, expected) in [
            ("On Slack, no greeting.", &["On Slack"][..], "no greeting"),
            (
                "be brief in emails and on Slack",
                &["in emails", "on Slack"],
                "be brief",
            ),
            (
                "with Marie, skip the small talk on Slack",
                &["with Marie", "on Slack"],
                "skip the small talk",
            ),
        ] {
            let spans = conditions
                .iter()
                .map(|words| text.find(words).map(|at| at..at + words.len()).unwrap());
            assert_eq!(remainder(text, spans), expected);
        }
    }
}
