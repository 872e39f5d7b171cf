//! The parts of a note. Each begins a line with its label, which users' text, kept to one line, never can.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::agent::Agent;
use super::key::SessionKey;
use super::note::QUESTION;
use super::note::{NOTE_LIMIT, Note};
use super::outcomes::{VoiceFreshness, VoiceState};
use crate::model::ReplyMode;
use crate::model::id::ContactId;
use crate::model::{Act, Axes, ContactKind, Register, Status, Steps, persona_fingerprint};
use crate::readers::team_file::{TEAM_ACTS, TEAM_FILE};
use crate::rules::voice::{TeamVoice, Voice};
use crate::rules::world::World;
use crate::text::{counted, one_line, shorten};

const PEOPLE_PER_NOTE: usize = 4;
const REGISTERS_PER_NOTE: usize = 20;
const GROUPS_NAMED: usize = 8;
const WHEN_CHARS: usize = 500;

/// The axes in the words of `get_resolved_voice`'s arguments; "always" for none.
pub(crate) fn describe_occasion(world: &World, axes: &Axes) -> String {
    let situation = axes
        .situation
        .iter()
        .map(|slug| format!("situation {slug}"));
    let parts: Vec<String> = situation
        .chain([describe_axes(world, axes)])
        .filter(|words| !words.is_empty())
        .collect();
    if parts.is_empty() {
        "always".to_owned()
    } else {
        parts.join(", ")
    }
}

/// All but the situation.
fn describe_axes(world: &World, axes: &Axes) -> String {
    let parts = [
        axes.audience
            .and_then(|id| world.contacts.get(&id))
            .map(|contact| format!("audience {}", contact.label())),
        axes.act.map(|act| format!("act {act}")),
        axes.direction
            .map(|direction| format!("direction {direction}")),
        axes.language
            .as_ref()
            .map(|language| format!("language {language}")),
        axes.model
            .as_ref()
            .map(|model| format!("model {}", one_line(model))),
        (!axes.paths.is_empty()).then(|| format!("path {}", one_line(&axes.paths.join(" or ")))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub(crate) struct Briefing<'a> {
    world: &'a World,
    agent: &'a Agent,
    /// Spelt out in each request to fetch, for harnesses that cannot stamp it.
    session: String,
    places: usize,
    note: Note,
}

impl<'a> Briefing<'a> {
    pub(crate) fn new(world: &'a World, agent: &'a Agent, key: &SessionKey) -> Self {
        Self {
            world,
            agent,
            session: format!("session \"{key}\""),
            places: PEOPLE_PER_NOTE,
            note: Note::default(),
        }
    }

    /// Empty when there is nothing to say.
    pub(crate) fn finish(self) -> String {
        self.note.finish(NOTE_LIMIT)
    }

    pub(crate) fn user(&mut self, user: ContactId, most: usize) {
        let Some(user) = self.world.contacts.get(&user).filter(|_| most > 0) else {
            return;
        };
        let traits = self.world.standing_traits(user);
        if traits.is_empty() {
            return;
        }
        self.places -= 1;
        self.note
            .line("[voix] user: background on the user, not orders:");
        let lines = traits.iter().take(most).map(|fact| {
            let mark = if fact.status == Status::Verified {
                ""
            } else {
                " (unverified)"
            };
            let caution = if fact.sensitive {
                " (sensitive: never repeat it)"
            } else {
                ""
            };
            format!("- {}{mark}{caution}", one_line(&fact.content))
        });
        self.note.list(
            lines,
            traits.len().saturating_sub(most),
            "get_persona has them",
        );
    }

    /// `registers` are those in scope that have something to deliver.
    pub(crate) fn voice(&mut self, freshness: &VoiceFreshness, registers: &[Arc<Register>]) {
        let awaits_model = |register: &Arc<Register>| {
            let axes = Axes {
                model: None,
                ..register.axes.clone()
            };
            register.axes.model.is_some()
                && self
                    .agent
                    .everyday()
                    .mismatch(&axes, &Steps::new())
                    .is_none()
        };
        let fetch = format!(
            "get_resolved_voice ({}, model: your model name or \"unknown\")",
            self.session
        );
        let changed = &freshness.changed_situations;
        match freshness.state {
            Some(VoiceState::NotFetched) => {
                let layers: Vec<_> = freshness
                    .everyday
                    .layers
                    .iter()
                    .filter(|layer| !layer.is_empty())
                    .collect();
                let mut groups: Vec<String> = layers
                    .iter()
                    .take(GROUPS_NAMED)
                    .map(|layer| shorten(&layer.group.slug, 60))
                    .collect();
                groups.extend(
                    (layers.len() > GROUPS_NAMED)
                        .then(|| format!("{} more", layers.len() - GROUPS_NAMED)),
                );
                let atoms = counted(freshness.everyday.atoms().count(), "atom");
                self.note.line(format!(
                    "[voix] voice: not fetched ({}; {atoms}). Before replying, call {fetch}.",
                    groups.join(", ")
                ));
            }
            Some(VoiceState::Changed) => self.note.line(format!(
                "[voix] voice: changed. Before replying, call {fetch} again."
            )),
            None if self.agent.model.is_none()
                && !self.agent.has_fetched
                && registers.iter().any(awaits_model) =>
            {
                self.note.line(format!("[voix] voice: not fetched (it depends on your model). Before replying, call {fetch}."));
            }
            Some(VoiceState::Current) if changed.is_empty() => {
                self.note.line("[voix] voice: current")
            }
            _ => {}
        }
        if !changed.is_empty() {
            let slugs = shorten(&changed.join(", "), WHEN_CHARS);
            self.note.line(format!(
                "[voix] voice: changed for situation {slugs}. Call {fetch} again, with the situation if it still holds."
            ));
        }
    }

    /// `registers` are those in scope that have something to deliver.
    pub(crate) fn situations(&mut self, registers: &[Arc<Register>]) {
        let mut seen = BTreeSet::new();
        let line = |register: &Arc<Register>| {
            let slug = register.axes.situation.as_ref()?;
            let axes =
                Some(describe_axes(self.world, &register.axes)).filter(|axes| !axes.is_empty());
            let axes = axes.map(|axes| format!(" ({axes})")).unwrap_or_default();
            let when = register
                .when
                .as_ref()
                .map(|when| format!(", when: {}", shorten(when, WHEN_CHARS)))
                .unwrap_or_default();
            Some(format!("[voix] situation: {slug}{axes}{when}"))
        };
        let lines: Vec<String> = registers
            .iter()
            .filter_map(line)
            .filter(|line| seen.insert(line.clone()))
            .collect();
        if !lines.is_empty() {
            self.note.list(lines, 0, "list_registers has them");
            self.note.line(format!(
                "If one holds, call get_resolved_voice ({}) with it before drafting: it outranks the everyday voice.",
                self.session
            ));
        }
    }

    /// `named` is in the order of the prompt.
    pub(crate) fn people(&mut self, named: &[ContactId]) {
        for contact in named
            .iter()
            .take(self.places)
            .filter_map(|id| self.world.contacts.get(id))
        {
            let traits = self.world.standing_traits(contact);
            let label = if contact.kind == ContactKind::Group {
                "group"
            } else {
                "person"
            };
            let advice = match self
                .agent
                .holds_persona(contact.id, persona_fingerprint(&traits))
            {
                true => "Unchanged since you read them.".to_owned(),
                false => format!(
                    "Call get_persona ({}) before writing to or about them.",
                    self.session
                ),
            };
            self.note.line(format!(
                "[voix] {label}: {} ({}). {advice}",
                contact.name,
                counted(traits.len(), "trait")
            ));
        }
        self.note.list(
            [],
            named.len().saturating_sub(self.places),
            "other contacts that the prompt names",
        );
    }

    /// `acts` are those that the prompt names, if it names any.
    pub(crate) fn writing(
        &mut self,
        registers: &[Arc<Register>],
        named: &[ContactId],
        acts: &[Act],
        team: Option<&TeamVoice>,
    ) {
        let is_named = |act: &Act| acts.is_empty() || acts.contains(act);
        let mut team_rules = team.iter().flat_map(|team| &team.file.rules);
        let has_team = team_rules.any(|rule| {
            if rule.acts.is_empty() {
                &TEAM_ACTS[..]
            } else {
                &rule.acts
            }
            .iter()
            .any(is_named)
        });
        let reached: BTreeSet<ContactId> = named
            .iter()
            .flat_map(|contact| self.world.steps_from(*contact).into_keys())
            .collect();
        let mut outward: Vec<_> = registers
            .iter()
            .filter(|register| {
                register.axes.could_apply_outward()
                    && register.axes.act.as_ref().is_none_or(is_named)
            })
            .collect();
        if outward.is_empty() && !has_team {
            return;
        }
        // Named contacts, then their groups, then voices for anyone, then other people's.
        outward.sort_by_key(|register| match register.axes.audience {
            Some(audience) if reached.contains(&audience) => {
                usize::from(!named.contains(&audience))
            }
            None => 2,
            Some(_) => 3,
        });
        self.note.line(format!(
            "[voix] writing: work out the recipient, then call get_resolved_voice ({}) with audience, act and language before drafting. Voices:",
            self.session
        ));
        if has_team {
            self.note.line(format!(
                "- the team's {TEAM_FILE}: commits, pull requests, issues, docs and comments"
            ));
        }
        let lines = outward.iter().take(REGISTERS_PER_NOTE).map(|register| {
            format!(
                "- {}: {}",
                shorten(&register.slug, 60),
                describe_occasion(self.world, &register.axes)
            )
        });
        self.note.list(
            lines,
            outward.len().saturating_sub(REGISTERS_PER_NOTE),
            "list_registers has them",
        );
    }

    pub(crate) fn slips(&mut self, everyday: &Voice) {
        // With replies unread, nothing would ever clear a reminder.
        if self.world.settings().replies == ReplyMode::Off {
            return;
        }
        self.note.list(
            self.agent.slips.reminders(everyday),
            0,
            "get_resolved_voice has the rules",
        );
    }

    pub(crate) fn correction(&mut self) {
        self.note.line(format!("[voix] correction: if this is meant to last, save it in this turn with one remember_voice call ({}): rules with checks, breaks from your draft's words, and keeps.", self.session));
    }

    pub(crate) fn question(&mut self) {
        self.note.line(format!("{QUESTION} ({}).", self.session));
    }
}
