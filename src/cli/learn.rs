//! `learn`: reads commits or mail in this process, so that the server only ever sees the proposals.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::terminal::{Output, inert, unreadable};
use crate::daemon::Client;
use crate::error::{Error, Result};
use crate::learn::{CommitHabits, MailHabits, Proposal};
use crate::ops::Written;
use crate::ops::learn::{Proposals, Propose};
use crate::refuse;
use crate::text::counted;

/// More than are kept, since reverts and generated messages do not count.
const COMMITS_READ: &str = "--max-count=1000";

#[derive(Args)]
pub struct Learn {
    #[command(subcommand)]
    source: Source,
    /// Whose writing to read: an address or a name [default: git's user.email, or whoever wrote to the most people in a mailbox]
    #[arg(long, global = true, value_name = "WHO")]
    author: Option<String>,
    /// Show the proposals, and save nothing
    #[arg(long, global = true)]
    dry_run: bool,
}

#[derive(Subcommand)]
enum Source {
    /// From your commit messages
    Git {
        /// The repository [default: this one]
        path: Option<PathBuf>,
    },
    /// From your sent mail, without quoted replies and signatures
    Mbox {
        /// The mailbox [default: standard input]
        path: Option<PathBuf>,
    },
}

impl Learn {
    pub fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let (read, proposals) = match self.source {
            Source::Git { path } => from_commits(path.as_deref().unwrap_or(Path::new(".")), self.author)?,
            Source::Mbox { path } => from_mail(path.as_deref().unwrap_or(Path::new("-")), self.author.as_deref())?,
        };
        let filed = client.run(&Propose { proposals, dry_run: self.dry_run })?;
        output.show(&filed, |filed| format!("Read {}.\n{}", inert(&read), describe_proposals(filed, self.dry_run)));
        Ok(())
    }
}

fn git(repository: &Path, arguments: &[&str]) -> Result<std::process::Output> {
    let ran = Command::new("git").arg("-C").arg(repository).args(arguments).output();
    ran.map_err(|error| Error::fault(format!("cannot run git ({error}); install it, or add it to PATH")))
}

fn from_commits(repository: &Path, author: Option<String>) -> Result<(String, Vec<Proposal>)> {
    let configured =
        || git(repository, &["config", "user.email"]).map(|ran| String::from_utf8_lossy(&ran.stdout).trim().to_owned());
    let author = author.map_or_else(configured, Ok)?;
    let author = if author.is_empty() { std::env::var("GIT_AUTHOR_EMAIL").unwrap_or_default() } else { author };
    if author.trim().is_empty() {
        refuse!("--author", "is needed, since git has no user.email here");
    }
    // Without its brackets, al@example.org would also find val@example.org.
    let pattern = if author.contains('@') && !author.contains('<') {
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
        COMMITS_READ,
        &pattern,
    ];
    let ran = git(repository, &options)?;
    if !ran.status.success() {
        refuse!(
            "path",
            "git cannot list commits there ({}); name a repository that has some",
            String::from_utf8_lossy(&ran.stderr).trim()
        );
    } else if ran.stdout.is_empty() {
        refuse!("--author", "no commit here is by {author}; `git shortlog -se` lists the authors");
    }
    let mut habits = CommitHabits::default();
    String::from_utf8_lossy(&ran.stdout).split_terminator('\0').for_each(|message| habits.add(message));
    Ok((format!("{} by {author}", counted(habits.seen(), "commit")), habits.proposals()))
}

fn from_mail(path: &Path, author: Option<&str>) -> Result<(String, Vec<Proposal>)> {
    let mut habits = MailHabits::new(author);
    let read = if path == Path::new("-") {
        habits.read(io::stdin().lock())
    } else {
        // Apple Mail exports a folder, with the mailbox inside.
        File::open(if path.is_dir() { path.join("mbox") } else { path.to_owned() }).and_then(|file| {
            let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(file.metadata()?.len()).with_style(style).with_finish(ProgressFinish::AndClear);
            habits.read(BufReader::with_capacity(1 << 18, bar.wrap_read(file)))
        })
    };
    read.map_err(|error| {
        if error.kind() == io::ErrorKind::InvalidData {
            Error::refused("path", error.to_string())
        } else {
            unreadable(path, &error)
        }
    })?;
    match habits.author().filter(|_| habits.seen() > 0) {
        Some(author) => Ok((format!("{} from {author}", counted(habits.seen(), "mail")), habits.proposals())),
        None => {
            refuse!("--author", "no mail here is from {}; give the address that you send from", author.unwrap_or("you"))
        }
    }
}

pub fn describe_proposals(Written { result, profile }: &Written<Proposals>, is_dry_run: bool) -> String {
    let mut text = String::new();
    for proposal in &result.proposals {
        let applies = proposal.applies.join("; ");
        _ = writeln!(
            text,
            "  {}\n    {applies}: {}",
            proposal.atom.text,
            proposal.atom.context.as_deref().unwrap_or_default()
        );
    }
    let found = counted(result.proposals.len(), "proposal");
    text += &match (result.proposals.len(), result.already_known) {
        (0, 0) => "Found no rule clear enough to propose.".to_owned(),
        (0, known) => format!("Nothing new: profile {profile} already has {}.", counted(known, "such rule")),
        _ if is_dry_run => format!("{found}. This was a dry run: nothing was saved."),
        _ => format!("{found} in profile {profile}. None applies until you say yes: run `voix review`."),
    };
    inert(&text)
}
