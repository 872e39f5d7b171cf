//! What commands ask of git.

use std::cell::OnceCell;
use std::fmt;
use std::path::Path;
use std::process::Command;

use serde::Serialize;

use crate::model::{Act, Check, CommandRefusal, Error, Result, refuse};
use crate::ops::views::RegisterView;
use crate::readers::checks::is_written_by_git;
use crate::text::{Document, counted, one_line};

const COMMITS_TRIED: &str = "--max-count=50";

/// What git printed. A git that fails is a refusal of `argument`.
pub(crate) fn git(repository: &Path, argument: &str, arguments: &[&str]) -> Result<String> {
    Ok(String::from_utf8_lossy(&git_bytes(repository, argument, arguments)?).into_owned())
}

pub(crate) fn git_bytes(repository: &Path, argument: &str, arguments: &[&str]) -> Result<Vec<u8>> {
    let ran = Command::new("git")
        .arg("-C")
        .arg(repository)
        .args(arguments)
        .output();
    let ran = ran.map_err(|error| {
        Error::fault(format!(
            "cannot run git ({error}); install it, or add it to PATH"
        ))
    })?;
    if !ran.status.success() {
        refuse!(
            argument,
            CommandRefusal::GitFailed {
                detail: one_line(&String::from_utf8_lossy(&ran.stderr))
            }
        );
    }
    Ok(ran.stdout)
}

/// The address that the user commits under.
pub(crate) fn own_address(repository: &Path) -> Option<String> {
    let configured = git(repository, "--author", &["config", "user.email"]).ok();
    let known = configured
        .into_iter()
        .chain(std::env::var("GIT_AUTHOR_EMAIL"));
    known
        .map(|address| address.trim().to_owned())
        .find(|address| !address.is_empty())
}

/// The latest messages of an author, newest first. `count` is a `--max-count` option.
pub(crate) fn messages_by(repository: &Path, author: &str, count: &str) -> Result<Vec<String>> {
    // Without its brackets, al@example.org would also find val@example.org.
    let is_address = author.contains('@') && !author.contains('<');
    let pattern = if is_address {
        format!("--author=<{author}>")
    } else {
        format!("--author={author}")
    };
    let options = [
        "log",
        "--no-merges",
        "--no-show-signature",
        "--encoding=UTF-8",
        "-z",
        "--format=%B",
        "-F",
        "-i",
        count,
        &pattern,
    ];
    Ok(git(repository, "path", &options)?
        .split_terminator('\0')
        .map(str::to_owned)
        .collect())
}

/// The user's last commits in this folder, read when a rule first needs them.
#[derive(Default)]
pub(crate) struct RecentCommits(OnceCell<Vec<String>>);

#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Trial {
    pub refused: usize,
    pub of: usize,
}

impl RecentCommits {
    /// Nothing unless one of `registers` is for commits, and the user has made some here.
    pub(crate) fn try_on(&self, checks: &[Check], registers: &[RegisterView]) -> Option<Trial> {
        let is_about_commits = checks
            .iter()
            .any(|check| check.kind().about().is_for_commits);
        registers.iter().find(|register| {
            register
                .act
                .map_or(is_about_commits, |act| act == Act::CommitMessage)
        })?;
        checks.first()?;
        let here = Path::new(".");
        let read = || messages_by(here, &own_address(here)?, COMMITS_TRIED).ok();
        let messages = self.0.get_or_init(|| read().unwrap_or_default());
        let is_refused = |message: &&String| {
            let document = Document::new(message.trim());
            !is_written_by_git(message) && checks.iter().any(|check| check.is_broken_by(&document))
        };
        (!messages.is_empty()).then(|| Trial {
            refused: messages.iter().filter(is_refused).count(),
            of: messages.len(),
        })
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "It would have refused {} of your last {}.",
            self.refused,
            counted(self.of, "commit")
        )
    }
}

fn setting(pattern: &str) -> Option<String> {
    let settings = git(Path::new("."), "", &["config", "--get-regexp", pattern]).ok()?;
    Some(settings.lines().last()?.split_once(' ')?.1.to_owned())
}

/// What git will keep of the file that it hands to a commit-msg hook, unless git wrote it.
pub(crate) fn message_as_committed(file: &str) -> Option<String> {
    let mark = setting(r"^core\.comment(char|string)$")
        .filter(|mark| !matches!(mark.as_str(), "" | "auto"));
    let mark = mark.as_deref().unwrap_or("#");
    // Git drops comments only after an editor, and tells its hooks when there was none. An editor
    // of `:` looks the same, but then the file has git's own help, in which a mark stands alone.
    let was_edited = std::env::var_os("GIT_EDITOR").is_none_or(|editor| editor != ":")
        || file.lines().any(|line| line == mark);
    let drops_comments =
        was_edited || setting(r"^commit\.cleanup$").is_some_and(|mode| mode == "strip");
    commit_message(file, drops_comments.then_some(mark))
}

fn commit_message(file: &str, comment: Option<&str>) -> Option<String> {
    let lines = file
        .lines()
        .take_while(|line| !line.ends_with("------------------------ >8 ------------------------"));
    let message = lines
        .filter(|line| comment.is_none_or(|mark| !line.starts_with(mark)))
        .collect::<Vec<_>>()
        .join("\n")
        .trim()
        .to_owned();
    (!message.is_empty() && !is_written_by_git(&message)).then_some(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_git_keeps_is_checked() {
        for (file, expected) in [
            (
                "Fix it\n\n# Please enter — a message\nWhy.\n",
                Some("Fix it\n\nWhy."),
            ),
            (
                "Fix it\n# ------------------------ >8 ------------------------\n+ a — b\n",
                Some("Fix it"),
            ),
            ("Merge branch 'a'\n", None),
            ("fixup! Fix it\n", None),
            ("\n# nothing\n", None),
        ] {
            assert_eq!(commit_message(file, Some("#")).as_deref(), expected);
        }
        assert_eq!(
            commit_message("#12 Fix it\n", None).as_deref(),
            Some("#12 Fix it")
        );
    }
}
