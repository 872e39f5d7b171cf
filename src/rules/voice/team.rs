//! A team's file as layers of a voice.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::resolve::{Layer, Voice};
use crate::model::id::GroupId;
use crate::model::{Group, Probe, is_path_among};
use crate::readers::team_file::TeamFile;

const TEAM_SLUG: &str = "team (.voix.toml)";

/// A file that the user has trusted.
#[derive(Debug, Clone)]
pub(crate) struct TeamVoice {
    pub file: Arc<TeamFile>,
    /// The fingerprints of the rules that it had then.
    pub trusted: BTreeSet<u64>,
}

impl TeamVoice {
    /// For a file that is applied with no user's voice beside it.
    pub(crate) fn whole(file: Arc<TeamFile>) -> Self {
        Self {
            trusted: file.rules.iter().map(|rule| rule.fingerprint).collect(),
            file,
        }
    }

    fn layer(&self, probe: &Probe, is_trusted: bool) -> Option<Layer> {
        let rules = self
            .file
            .rules
            .iter()
            .filter(|rule| self.trusted.contains(&rule.fingerprint) == is_trusted);
        let mut atoms: Vec<_> = rules
            .filter(|rule| rule.matches(probe))
            .map(|rule| rule.atom.clone())
            .collect();
        atoms.dedup_by_key(|atom| atom.id);
        let slug = TEAM_SLUG.to_owned();
        let group = Group {
            id: GroupId::TEAM,
            name: slug.clone(),
            slug,
            includes: Vec::new(),
            examples: Vec::new(),
        };
        (!atoms.is_empty()).then(|| Layer {
            group: Arc::new(group),
            register: None,
            atoms,
        })
    }

    /// Puts the team's rules below the user's situations and audiences and above the rest. A rule
    /// that is new since the file was trusted goes last, where it can lift nothing.
    pub(crate) fn add_to(&self, voice: &mut Voice) {
        if voice
            .probe
            .path
            .as_ref()
            .is_some_and(|path| is_path_among(&self.file.ignore, path))
        {
            return;
        }
        let is_personal = |layer: &Layer| {
            layer.register.as_ref().is_some_and(|register| {
                register.axes.situation.is_some() || register.axes.audience.is_some()
            })
        };
        let below = voice
            .layers
            .iter()
            .rposition(is_personal)
            .map_or(0, |last| {
                last + 1
                    + voice.layers[last + 1..]
                        .iter()
                        .take_while(|layer| layer.register.is_none())
                        .count()
            });
        voice
            .layers
            .splice(below..below, self.layer(&voice.probe, true));
        voice.layers.extend(self.layer(&voice.probe, false));
    }
}
