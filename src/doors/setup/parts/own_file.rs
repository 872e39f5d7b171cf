//! A file that voix writes whole. It carries a mark, and a file without that mark is the user's.

use std::path::{Path, PathBuf};

use super::part::Part;
use crate::doors::setup::edit::plan::{Kind, Plan};
use crate::doors::setup::edit::read_text;
use crate::doors::setup::fault::Result;

/// Installed files are recognised by these very words, so they must not change.
pub(crate) const MARK: &str =
    "Written by `voix setup`, which overwrites it while this line is here.";

const SKILL: &str = include_str!("../../../../plugin/skills/voice-register/SKILL.md");

pub(crate) struct OwnFile {
    pub path: PathBuf,
    /// Holds `MARK`.
    pub content: String,
}

impl OwnFile {
    /// The skill, in a harness's own folder.
    pub(crate) fn skill(folder: &Path) -> Self {
        Self {
            path: folder.join("skills/voice-register/SKILL.md"),
            content: format!("{SKILL}\n<!-- {MARK} -->\n"),
        }
    }
}

impl Part for OwnFile {
    fn add(&self, plan: &mut Plan) -> Result<()> {
        let current = read_text(&self.path)?;
        if current.is_empty() || current.contains(MARK) {
            return plan.put(&self.path, Kind::Own, Some(self.content.clone()));
        }
        let path = self.path.display();
        plan.notes.push(format!(
            "Kept your own {path}. Delete it and run setup again for voix's."
        ));
        Ok(())
    }

    fn remove(&self, plan: &mut Plan) -> Result<()> {
        if read_text(&self.path)?.contains(MARK) {
            plan.put(&self.path, Kind::Own, None)?;
        }
        Ok(())
    }
}
