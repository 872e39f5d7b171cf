//! `learn`: reads commits or mail in this process, so that the server only ever sees the proposals.

use std::fmt::Write;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::git::{RecentCommits, messages_by, own_address};
use super::mail_files::mail_files;
use super::terminal::{Output, inert, unreadable};
use crate::doors::client::Client;
use crate::model::{CommandRefusal, Error, Proposal, Result, refuse};
use crate::ops::Written;
use crate::ops::learn::{Proposals, Propose};
use crate::readers::learn::{CommitHabits, MailHabits};
use crate::text::counted;

/// More than are kept, since reverts and generated messages do not count.
const COMMITS_READ: &str = "--max-count=1000";

#[derive(Args)]
pub(crate) struct Learn {
    #[command(subcommand)]
    source: Source,
    /// Whose writing to read: an address or a name [default: git's user.email, or whoever wrote to the most people in a mailbox]
    #[arg(long, global = true, value_name = "WHO")]
    author: Option<String>,
    /// Show the proposals, and save nothing
    #[arg(long, global = true)]
    dry_run: bool,
    /// Propose them for every profile
    #[arg(long, global = true)]
    global: bool,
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
        /// An mbox file, a Maildir, an .eml file or a folder of them [default: standard input]
        path: Option<PathBuf>,
    },
}

impl Learn {
    pub(crate) fn run(self, client: &mut Client, output: Output) -> Result<()> {
        let (read, proposals) = match self.source {
            Source::Git { path } => {
                from_commits(path.as_deref().unwrap_or(Path::new(".")), self.author)?
            }
            Source::Mbox { path } => from_mail(
                path.as_deref().unwrap_or(Path::new("-")),
                self.author.as_deref(),
            )?,
        };
        let filed = client.run(&Propose {
            proposals,
            dry_run: self.dry_run,
            global: self.global,
        })?;
        output.show(&filed, |filed| {
            format!(
                "Read {}.\n{}",
                inert(&read),
                describe_proposals(filed, self.dry_run)
            )
        });
        Ok(())
    }
}

fn from_commits(repository: &Path, author: Option<String>) -> Result<(String, Vec<Proposal>)> {
    let Some(author) = author
        .filter(|author| !author.trim().is_empty())
        .or_else(|| own_address(repository))
    else {
        refuse!("--author", CommandRefusal::NoGitAuthor);
    };
    let messages = messages_by(repository, &author, COMMITS_READ)?;
    if messages.is_empty() {
        refuse!("--author", CommandRefusal::NoCommitBy { author });
    }
    let mut habits = CommitHabits::default();
    messages.iter().for_each(|message| habits.add(message));
    Ok((
        format!("{} by {author}", counted(habits.seen(), "commit")),
        habits.proposals(),
    ))
}

fn from_mail(path: &Path, author: Option<&str>) -> Result<(String, Vec<Proposal>)> {
    let mut habits = MailHabits::new(author);
    let read = if path == Path::new("-") {
        habits.read(io::stdin().lock())
    } else {
        let files = mail_files(path);
        let size = files
            .iter()
            .filter_map(|file| file.metadata().ok())
            .map(|file| file.len())
            .sum();
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(size)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let read = |file| habits.read(BufReader::new(bar.wrap_read(File::open(file)?)));
        // In a folder, one stray file must not cost the rest.
        let outcomes = files.iter().map(read).reduce(io::Result::or);
        outcomes.unwrap_or_else(|| {
            Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "holds no mail; give an mbox file, a Maildir or a folder of .eml files",
            ))
        })
    };
    read.map_err(|error| {
        if error.kind() == io::ErrorKind::InvalidData {
            Error::refused(
                "path",
                CommandRefusal::Unreadable {
                    detail: error.to_string(),
                },
            )
        } else {
            unreadable(path, &error)
        }
    })?;
    match habits.author().filter(|_| habits.seen() > 0) {
        Some(author) => Ok((
            format!("{} from {author}", counted(habits.seen(), "mail")),
            habits.proposals(),
        )),
        None => {
            refuse!(
                "--author",
                CommandRefusal::NoMailFrom {
                    author: author.unwrap_or("you").to_owned()
                }
            )
        }
    }
}

pub(crate) fn describe_proposals(
    Written {
        result,
        profile,
        warnings,
    }: &Written<Proposals>,
    is_dry_run: bool,
) -> String {
    let (mut text, commits) = (String::new(), RecentCommits::default());
    for proposal in &result.proposals {
        let applies = proposal.applies.join("; ");
        _ = writeln!(
            text,
            "  {}\n    {applies}: {}",
            proposal.atom.text,
            proposal.atom.context.as_deref().unwrap_or_default()
        );
        let checks: Vec<_> = proposal
            .atom
            .checks
            .iter()
            .map(ToString::to_string)
            .collect();
        if !checks.is_empty() {
            let trial = commits
                .try_on(&proposal.atom.checks, &proposal.registers)
                .map(|trial| format!(" {trial}"));
            _ = writeln!(
                text,
                "    Would enforce: {}.{}",
                checks.join("; "),
                trial.unwrap_or_default()
            );
        }
    }
    let found = counted(result.proposals.len(), "proposal");
    text += &match (result.proposals.len(), result.already_known) {
        (0, 0) => "Found no rule clear enough to propose.".to_owned(),
        (0, known) => format!(
            "Nothing new: profile {profile} already has {}.",
            counted(known, "such rule")
        ),
        _ if is_dry_run => format!("{found}. This was a dry run: nothing was saved."),
        _ => format!(
            "{found} in profile {profile}. None applies until you say yes: run `voix review`."
        ),
    };
    inert(&format!("{text}\n{}", warnings.join("\n")))
}
