//! The occasion for which a voice is wanted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

use super::axes::{Act, Axis, Direction, Language};
use super::id::ContactId;
use super::register::Axes;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Probe {
    pub direction: Direction,
    pub audience: Option<ContactId>,
    pub act: Option<Act>,
    /// Nobody named an act or a direction, so the text could be anything.
    pub act_assumed: bool,
    pub language: Option<Language>,
    pub situation: Option<String>,
    pub model: Option<String>,
    /// A file, from the root of its repository.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl Probe {
    /// Fills in the direction and the act that go without saying.
    pub(crate) fn new(axes: Axes) -> Self {
        let by_audience = if axes.audience.is_some() {
            Direction::UserToColleague
        } else {
            Direction::AgentToUser
        };
        let direction = axes.likely_direction().unwrap_or(by_audience);
        Self {
            direction,
            audience: axes.audience,
            act: axes
                .act
                .or((direction == Direction::AgentToUser).then_some(Act::ChatReply)),
            act_assumed: axes.likely_direction().is_none(),
            language: axes.language,
            situation: axes.situation,
            model: axes.model.as_deref().and_then(Self::model_name),
            path: None,
        }
    }

    /// The voice in which an agent answers its user.
    pub(crate) fn everyday(language: Option<Language>, model: Option<String>) -> Self {
        Self::new(Axes {
            direction: Some(Direction::AgentToUser),
            language,
            model,
            ..Axes::default()
        })
    }

    /// A model's name in lower case; `unknown` is no name.
    pub(crate) fn model_name(name: &str) -> Option<String> {
        Some(name.trim().to_lowercase()).filter(|name| !name.is_empty() && name != "unknown")
    }

    /// The first axis on which a register does not match. `steps` are those of this probe's audience.
    pub(crate) fn mismatch(&self, axes: &Axes, steps: &Steps) -> Option<Axis> {
        fn fails<B, V>(bound: Option<B>, value: Option<V>, matches: impl Fn(B, V) -> bool) -> bool {
            bound.is_some_and(|bound| !value.is_some_and(|value| matches(bound, value)))
        }
        if axes
            .audience
            .is_some_and(|audience| !steps.contains_key(&audience))
        {
            Some(Axis::Audience)
        } else if axes
            .direction
            .is_some_and(|direction| direction != self.direction)
        {
            Some(Axis::Direction)
        } else if axes.act.is_some() && axes.act != self.act {
            Some(Axis::Act)
        } else if fails(
            axes.language.as_ref(),
            self.language.as_ref(),
            Language::covers,
        ) {
            Some(Axis::Language)
        } else if axes.situation.is_some() && axes.situation != self.situation {
            Some(Axis::Situation)
        } else if !axes.paths.is_empty()
            && !self
                .path
                .as_ref()
                .is_some_and(|path| is_path_among(&axes.paths, path))
        {
            Some(Axis::Path)
        } else {
            fails(axes.model.as_deref(), self.model.as_deref(), model_matches)
                .then_some(Axis::Model)
        }
    }
}

pub(crate) fn model_matches(pattern: &str, name: &str) -> bool {
    let glob = WildMatch::new(pattern);
    glob.matches(name)
        || (!pattern.contains('/')
            && name
                .rsplit('/')
                .next()
                .is_some_and(|last| glob.matches(last)))
}

/// A contact and each group that it belongs to, with the fewest membership steps to get there.
pub(crate) type Steps = BTreeMap<ContactId, usize>;

/// As in `.gitignore`, a glob without a slash matches at any depth, a folder holds its files, and
/// a glob after `!` makes an exception. Exceptions alone leave every other file.
pub(crate) fn is_path_among(globs: &[String], path: &str) -> bool {
    let matches = |glob: &str, path: &str| {
        fast_glob::glob_match(glob, path)
            || path
                .strip_prefix(glob)
                .is_some_and(|rest| rest.starts_with('/'))
    };
    let name = path.rsplit('/').next().unwrap_or(path);
    let holds = |glob: &str| {
        matches(glob.trim_end_matches('/'), path) || (!glob.contains('/') && matches(glob, name))
    };
    let (exceptions, named): (Vec<_>, Vec<_>) =
        globs.iter().partition(|glob| glob.starts_with('!'));
    let is_named =
        named.iter().any(|glob| holds(glob)) || (named.is_empty() && !exceptions.is_empty());
    is_named
        && !exceptions
            .iter()
            .any(|glob| holds(glob[1..].trim_start_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn globs_read_as_in_a_gitignore() {
        for (globs, path, expected) in [
            ("", "a.md", false),
            ("*.md", "docs/a.md", true),
            ("docs", "docs/api/a.md", true),
            ("docs/** !docs/api/**", "docs/a.md", true),
            ("docs/** !docs/api/**", "docs/api/a.md", false),
            ("docs/** !docs/api/**", "a.md", false),
            ("!docs", "a.md", true),
        ] {
            let list: Vec<_> = globs.split_whitespace().map(str::to_owned).collect();
            assert_eq!(is_path_among(&list, path), expected, "{globs} on {path}");
        }
    }
}
