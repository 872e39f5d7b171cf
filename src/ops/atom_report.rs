//! What the reply to a write says of an atom: what is enforced, where, and what to do next.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::views::{AtomView, BriefAtom, SuggestionView};
use crate::model::id::AtomId;
use crate::model::{Atom, Check, Facet, Level, Result, Status, Surface};
use crate::readers::checks::Reach;
use crate::readers::checks::kinds_in_brief;
use crate::readers::proof::{Proof, checks_of, prove, stated_checks};
use crate::readers::wording::looks_mechanical;
use crate::rules::draft::Rule;
use crate::rules::voice::{stated_conditions, suggestions};
use crate::rules::world::World;
use crate::text::sameness_key;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct AtomReport {
    pub atom: AtomView,
    /// What is checked and where, in words.
    pub enforced: String,
    pub proof: Option<Proof>,
    pub split_suggestion: Vec<SuggestionView>,
    pub contradicts: Vec<BriefAtom>,
    /// The user gave the same rule in another profile, and might want it global.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_repeated: bool,
    /// What the agent should do next.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<String>,
}

pub(super) const UNCHECKED: &str =
    "nothing: it is delivered to the agent, and drafts are unchecked against it";
const SPLIT_ADVICE: &str =
    "The text says when it applies. Move those words to that axis: remember_voice with `replaces`.";
const REWORD_ADVICE: &str = "The text holds an exception, or a rule for each of several occasions. Save one rule for each, with its axes.";
const CONTRADICTION_ADVICE: &str = "It contradicts these atoms, and the newer wins. Ask the user which holds, then delete the other.";
const GLOBAL_ADVICE: &str = "The user gave this rule in another project too. Offer to make it apply everywhere: save it with `global`.";

impl AtomReport {
    pub(super) async fn new(context: &Context, world: &World, id: AtomId) -> Result<Self> {
        let atom = world.find_atom("id", &id.to_string())?;
        let names = context.actors().mentions.names(context.profile).await?;
        let found = suggestions(
            world,
            context.profile,
            atom,
            &stated_conditions(&names, &atom.text),
        );
        let contradicts = context.actors().analyst.contradicting(id).await?;
        let view = AtomView::new(world, context.profile, atom);
        let (proof, rejected) = prove(stated_checks(atom), &atom.evidence_in(context.profile));
        let is_repeated = world.is_repeated_elsewhere(context.profile, atom);
        let advice = [
            found.first().map(|suggestion| {
                if suggestion.is_ready {
                    SPLIT_ADVICE
                } else {
                    REWORD_ADVICE
                }
                .to_owned()
            }),
            (!contradicts.is_empty()).then(|| CONTRADICTION_ADVICE.to_owned()),
            advice_on_checks(atom, proof, &rejected),
            is_repeated.then(|| GLOBAL_ADVICE.to_owned()),
        ];
        Ok(Self {
            enforced: enforced(&view),
            atom: view,
            is_repeated,
            proof,
            split_suggestion: found
                .iter()
                .map(|suggestion| SuggestionView::new(world, suggestion))
                .collect(),
            contradicts: contradicts
                .iter()
                .map(|other| BriefAtom::new(other))
                .collect(),
            advice: advice.into_iter().flatten().collect(),
        })
    }
}

fn advice_on_checks(atom: &Atom, proof: Option<Proof>, rejected: &[Check]) -> Option<String> {
    let is_unread = atom.given_checks.is_none() && checks_of(atom).is_empty();
    let problem = match proof {
        Some(Proof::Proved) => return None,
        Some(Proof::Missed) => "Nothing flags `breaks`.".to_owned(),
        Some(Proof::Rejected) => {
            let kinds: Vec<_> = rejected.iter().map(|check| check.kind().as_str()).collect();
            format!("{} flags `keeps`, so it is not enforced.", kinds.join(", "))
        }
        None if is_unread && (atom.facet == Facet::Mechanical || looks_mechanical(&atom.text)) => {
            "It looks checkable, but no check was read from its words.".to_owned()
        }
        None => return None,
    };
    Some(format!(
        "{problem} Save it again with `checks`, `breaks` and `keeps`. {}",
        kinds_in_brief()
    ))
}

pub(super) fn enforced(atom: &AtomView) -> String {
    let in_words = |check: &Check| {
        let level = if atom.warnings.contains(check) {
            ", as a warning"
        } else {
            ""
        };
        format!("{check}{level}")
    };
    let checks = atom
        .checks
        .iter()
        .map(in_words)
        .collect::<Vec<_>>()
        .join("; ");
    let places = atom.enforced_in.iter().map(|surface| match surface {
        Surface::Send => "before a send",
        Surface::Reply => "after a reply",
        Surface::File => "in written files",
    });
    let places = places.collect::<Vec<_>>().join(", ");
    let is_required = atom
        .checks
        .iter()
        .any(|check| check.reach() == Reach::Required);
    let checks = if places.is_empty() && is_required {
        format!(
            "{checks} (by check_draft alone, until it is saved for an act such as commit_message)"
        )
    } else if places.is_empty() {
        format!("{checks} (by check_draft alone: no hook reads such text)")
    } else {
        format!("{checks} ({places})")
    };
    match atom.status {
        Status::Verified if atom.checks.is_empty() => UNCHECKED.to_owned(),
        Status::Verified => checks,
        Status::Unverified if atom.checks.is_empty() => {
            "nothing: it is a guess, and not applied until the user accepts it".to_owned()
        }
        Status::Unverified => format!("nothing until the user accepts it; then: {checks}"),
        Status::Declined => "nothing: the user declined it".to_owned(),
    }
}

/// Says what a change did to other things than those that the call named.
pub(super) fn warn_of_side_effects(
    context: &Context,
    [before, after]: [&World; 2],
    named: &str,
    now: AtomId,
) {
    let Some((old, new)) = before
        .find_atom("id", named)
        .ok()
        .zip(after.atoms.get(&now))
    else {
        return;
    };
    let [before, after] = [old, new].map(|atom| Rule::new(atom.clone()));
    let now_refuses =
        |check: &Check| after.checks().contains(check) && after.level_of(check) == Level::Error;
    if old.level == new.level && old.text == new.text && before.warnings().iter().any(now_refuses) {
        context.warn("Its checks are now given, so those that only warned now refuse. Pass `level` to keep them as warnings.");
    }
    let is_reworded = sameness_key(&old.text) != sameness_key(&new.text);
    if old.id != now && old.given_checks.is_some() && old.given_checks != new.given_checks {
        context.warn(format!(
            "It now says the same as {now}, and was merged into it. That atom's checks hold."
        ));
    } else if is_reworded
        && new.given_checks == old.given_checks
        && !checks_of(new).is_empty()
        && new.given_checks.is_some()
    {
        context.warn("Its checks were given, so they did not follow the new words. Pass `checks` if they should.");
    }
}
