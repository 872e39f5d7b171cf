//! Records as one profile may see them: groups by slug, contacts by name, and nothing of other profiles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::id::{AtomId, GroupId, ProfileId, RegisterId};
use crate::model::{
    Act, Atom, Axes, Axis, Check, Condition, ContactKind, Direction, Evidence, Facet, Group,
    Language, Level, Register, Revision, Scope, Status, Surface,
};
use crate::rules::draft::{Rule, Side, VoiceConflict, surfaces};
use crate::rules::voice::Suggestion;
use crate::rules::world::World;
use crate::text::{one_line, slugify};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct AtomView {
    pub id: AtomId,
    pub text: String,
    pub facet: Facet,
    pub status: Status,
    pub groups: Vec<String>,
    pub checks: Vec<Check>,
    /// Those of `checks` that only warn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Check>,
    /// The checks were given, and do not follow the wording.
    pub checks_given: bool,
    pub level: Option<Level>,
    /// Where hooks run its checks, once it is verified.
    pub enforced_in: Vec<Surface>,
    pub context: Option<String>,
    pub breaks: Option<String>,
    pub keeps: Option<String>,
    pub history: Vec<Revision>,
}

impl AtomView {
    pub(super) fn new(world: &World, profile: ProfileId, atom: &Arc<Atom>) -> Self {
        let rule = Arc::new(Rule::new(atom.clone()));
        let Evidence {
            context,
            breaks,
            keeps,
        } = atom.evidence_in(profile);
        Self {
            id: atom.id,
            text: atom.text.clone(),
            facet: atom.facet,
            status: atom.status,
            groups: atom
                .groups
                .iter()
                .map(|group| world.group_slug(*group))
                .collect(),
            enforced_in: surfaces(world, profile, &rule),
            checks: rule.checks().to_vec(),
            warnings: rule.warnings(),
            checks_given: atom.given_checks.is_some(),
            level: atom.level,
            context,
            breaks,
            keeps,
            history: atom.history(),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct BriefAtom {
    pub id: AtomId,
    pub text: String,
    pub facet: Facet,
}

impl BriefAtom {
    pub(super) fn new(atom: &Atom) -> Self {
        Self {
            id: atom.id,
            text: atom.text.clone(),
            facet: atom.facet,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct GroupView {
    pub id: GroupId,
    pub slug: String,
    pub name: String,
    /// Its name, or for a group that voix named, whose it is and when it applies in this profile.
    pub label: String,
    pub includes: Vec<String>,
    pub examples: Vec<String>,
    /// How many of its own atoms are verified.
    pub atom_count: usize,
}

impl World {
    /// The register that a group was made for, if nobody has named that group.
    pub(super) fn register_naming(
        &self,
        profile: ProfileId,
        group: &Group,
    ) -> Option<RegisterView> {
        let register = self
            .registers_of(group.id)
            .find(|register| register.scope.includes(profile))?;
        (group.name == group.slug && is_generated_slug(&group.slug, &register.axes))
            .then(|| RegisterView::new(self, register))
    }

    pub(super) fn group_heading(&self, profile: ProfileId, group: &Group) -> GroupHeading {
        if let Some(register) = self.register_naming(profile, group) {
            return GroupHeading::Occasion(register);
        }
        let naming = self.registers_of(group.id).find(|register| {
            group.name == group.slug && is_generated_slug(&group.slug, &register.axes)
        });
        naming.map_or_else(
            || GroupHeading::Name(group.name.clone()),
            |register| GroupHeading::Elsewhere {
                register: RegisterView {
                    audience: None,
                    ..RegisterView::new(self, register)
                },
                is_for_a_contact: register.axes.audience.is_some(),
            },
        )
    }

    /// A group's slug, with what it stands for where the slug does not say.
    pub(super) fn layer_heading(&self, profile: ProfileId, group: &Group) -> String {
        match self.register_naming(profile, group) {
            Some(register) if group.slug != "general" => {
                format!("{} ({})", group.slug, one_line(&register.occasion()))
            }
            _ => group.slug.clone(),
        }
    }

    pub(super) fn group_label(&self, profile: ProfileId, group: &Group) -> String {
        self.register_naming(profile, group)
            .map_or_else(|| group.name.clone(), |register| register.occasion())
    }
}

/// What a page calls a group.
#[derive(Debug, Clone)]
pub(crate) enum GroupHeading {
    Name(String),
    /// voix made it for this register.
    Occasion(RegisterView),
    /// voix made it for a register of another profile, whose audience is not this one's to see.
    Elsewhere {
        register: RegisterView,
        is_for_a_contact: bool,
    },
}

/// Whether a slug has no word but those that voix takes from the axes, and a number.
fn is_generated_slug(slug: &str, axes: &Axes) -> bool {
    let values = [
        axes.act.map(Act::as_str),
        axes.direction.map(Direction::as_str),
        axes.language.as_ref().map(Language::as_str),
        axes.situation.as_deref(),
        axes.model.as_deref(),
    ];
    let words = slugify(&format!(
        "general contact situation model files {} {}",
        values.map(Option::unwrap_or_default).join(" "),
        axes.paths.join(" ")
    ));
    slug.split(['-', '_']).all(|word| {
        word.parse::<u64>().is_ok() || words.split(['-', '_']).any(|known| known == word)
    })
}

impl GroupView {
    pub(super) fn new(world: &World, profile: ProfileId, group: &Group) -> Self {
        Self {
            label: world.group_label(profile, group),
            id: group.id,
            slug: group.slug.clone(),
            name: group.name.clone(),
            includes: group
                .includes
                .iter()
                .map(|included| world.group_slug(*included))
                .collect(),
            examples: group.examples.clone(),
            atom_count: world
                .atoms_in(group.id)
                .filter(|atom| atom.status == Status::Verified)
                .count(),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct RegisterView {
    pub id: RegisterId,
    pub slug: String,
    pub name: Option<String>,
    pub group: String,
    pub specificity: usize,
    pub direction: Option<Direction>,
    pub audience: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience_kind: Option<ContactKind>,
    pub act: Option<Act>,
    pub language: Option<Language>,
    pub situation: Option<String>,
    pub model: Option<String>,
    pub paths: Vec<String>,
    pub when: Option<String>,
    pub priority: i32,
    pub global: bool,
    /// Empty when it is global.
    pub profiles: Vec<String>,
}

impl RegisterView {
    /// When it applies, in words.
    pub(crate) fn occasion(&self) -> String {
        let group_mark = if self.audience_kind == Some(ContactKind::Group) {
            " (group)"
        } else {
            ""
        };
        let parts = [
            self.situation
                .as_ref()
                .map(|slug| format!("situation {slug}")),
            self.audience
                .as_ref()
                .map(|name| format!("to {name}{group_mark}")),
            self.act.map(|act| act.to_string()),
            self.direction.map(|direction| direction.to_string()),
            self.language
                .as_ref()
                .map(|language| format!("in {language}")),
            self.model
                .as_ref()
                .map(|model| format!("model {}", one_line(model))),
            (!self.paths.is_empty())
                .then(|| format!("files {}", one_line(&self.paths.join(" or ")))),
        ];
        let words = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        if words.is_empty() {
            "always".to_owned()
        } else {
            words
        }
    }

    pub(super) fn new(world: &World, register: &Register) -> Self {
        let Register {
            id,
            slug,
            name,
            group,
            axes,
            when,
            priority,
            scope,
        } = register.clone();
        let audience = axes
            .audience
            .and_then(|audience| world.contacts.get(&audience));
        let profiles = match &scope {
            Scope::Global => Vec::new(),
            Scope::Profiles(ids) => ids
                .iter()
                .filter_map(|id| Some(world.profiles.get(id)?.name.clone()))
                .collect(),
        };
        Self {
            id,
            slug,
            name,
            group: world.group_slug(group),
            specificity: axes.specificity(),
            direction: axes.direction,
            audience: audience.map(|contact| contact.name.clone()),
            audience_kind: audience.map(|contact| contact.kind),
            act: axes.act,
            language: axes.language,
            situation: axes.situation,
            model: axes.model,
            paths: axes.paths,
            when,
            priority,
            global: scope == Scope::Global,
            profiles,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SuggestionView {
    pub atom: AtomId,
    pub words: String,
    pub axis: Axis,
    pub value: String,
    /// False where the text must be reworded, as it holds an exception or two rules.
    pub ready: bool,
}

impl SuggestionView {
    pub(super) fn new(world: &World, suggestion: &Suggestion) -> Self {
        let (axis, value) = match &suggestion.condition {
            Condition::Audience(contact) => (Axis::Audience, world.contact_name(*contact)),
            Condition::Act(act) => (Axis::Act, act.to_string()),
            Condition::Language(language) => (Axis::Language, language.to_string()),
        };
        Self {
            atom: suggestion.atom.id,
            words: suggestion.atom.text[suggestion.span.clone()].to_owned(),
            axis,
            value,
            ready: suggestion.is_ready,
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct VoiceConflictView {
    pub winner: SideView,
    pub loser: SideView,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SideView {
    pub register: String,
    pub group: String,
    pub atom: AtomId,
    pub text: String,
}

impl VoiceConflictView {
    pub(super) fn new(world: &World, conflict: &VoiceConflict) -> Self {
        let side = |Side { register, atom }: &Side| SideView {
            register: register.slug.clone(),
            group: world.group_slug(register.group),
            atom: atom.id,
            text: atom.text.clone(),
        };
        Self {
            winner: side(&conflict.winner),
            loser: side(&conflict.loser),
        }
    }
}
