//! `lint`: a repository's files or commits against its rules file, with no server and no store.

mod formats;
mod sources;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use encoding_rs::Encoding;
use rayon::iter::{IntoParallelIterator, IntoParallelRefIterator, ParallelIterator};

use super::git::message_as_committed;
use super::terminal::{EncodingFlag, Exit, Output, inert, unreadable};
use crate::doors::client::Client;
use crate::model::{Act, Error, Result, is_path_among, limits};
use crate::ops::linting::{LintText, Linted, RulesFile};
use crate::ops::listing::ListRules;
use crate::readers::checks::{is_written_by_git, with_fixes};
use crate::readers::files::FileTable;
use crate::readers::meaning;
use crate::readers::proof::{Proof, prove, stated_checks};
use crate::readers::team_file::{TEAM_ACTS, TEAM_FILE, TeamFile};
use crate::text::decode;
use formats::{LintFormat, LintReport, LintedText};
use sources::{Since, commits_in, files_under, rewrite_file};

/// No one writes a longer file by hand.
const LARGEST_FILE: u64 = limits::DRAFT as u64;

#[derive(Args)]
pub(crate) struct Lint {
    /// Files or folders, or - for standard input [default: the whole repository]
    paths: Vec<PathBuf>,
    /// The rules [default: .voix.toml at the repository's root]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Use your whole voice instead
    #[arg(long, conflicts_with = "rules")]
    mine: bool,
    /// Check the messages of these commits, such as main..HEAD
    #[arg(long, value_name = "RANGE", conflicts_with_all = ["paths", "since", "fix", "act"])]
    commits: Option<String>,
    /// Only the lines added since this revision
    #[arg(long, value_name = "REV", conflicts_with = "act")]
    since: Option<String>,
    /// What the text is, for standard input or a file that holds one message
    #[arg(long, conflicts_with = "fix")]
    act: Option<Act>,
    /// Apply each fix in place
    #[arg(long)]
    fix: bool,
    #[arg(long, value_enum, default_value_t)]
    format: LintFormat,
    #[command(flatten)]
    encoding: EncodingFlag,
}

type CheckText<'a> = &'a (dyn Fn(LintText) -> Result<Linted> + Sync);

impl Lint {
    /// `client` is called only for `--mine`.
    pub(crate) fn run(
        self,
        client: impl FnOnce() -> Result<Client>,
        output: Output,
    ) -> Result<Exit> {
        // A refusal would exit 1, which CI reads as a finding.
        self.check_all(client, output).map_err(|error| {
            if let Error::Refused { .. } = error {
                Error::fault(error)
            } else {
                error
            }
        })
    }

    fn check_all(self, client: impl FnOnce() -> Result<Client>, output: Output) -> Result<Exit> {
        let here = std::env::current_dir()
            .and_then(|here| here.canonicalize())
            .map_err(Error::fault)?;
        let root = here
            .ancestors()
            .find(|folder| folder.join(".git").exists())
            .unwrap_or(&here);
        let mut report = LintReport::default();
        let reads_files = self.commits.is_none()
            && self.act.is_none()
            && !self.paths.iter().any(|path| path == Path::new("-"));
        let list_files = || {
            if reads_files {
                files_under(root, &self.paths)
            } else {
                Ok(Vec::new())
            }
        };
        if self.mine {
            let mut client = client()?;
            if client
                .run(&ListRules {
                    query: String::new(),
                })?
                .rules
                .iter()
                .all(|rule| rule.enforced.starts_with("nothing"))
            {
                return Err(Error::fault(
                    "none of your rules can be checked; add one with `voix add`",
                ));
            }
            let client = Mutex::new(client);
            self.check_texts(
                root,
                list_files()?,
                &|text| client.lock().map_err(Error::fault)?.run(&text),
                &mut report,
            )?;
        } else {
            // Reading the rules takes a third of a run, mostly to load lexicons, so the rest goes on meanwhile.
            let path = self.rules.clone().unwrap_or_else(|| root.join(TEAM_FILE));
            let (rules, (table, files)) = rayon::join(
                || load_rules(&path, &mut report),
                || {
                    meaning::load_conditions();
                    (FileTable::built_in(), list_files())
                },
            );
            let (rules, table, mut files) = (rules?, table.map_err(Error::fault)?, files?);
            files.retain(|path| {
                !is_path_among(&rules.file().ignore, path) && table.kind_of(path).is_some()
            });
            if let Some(act) = self.act.filter(|act| !TEAM_ACTS.contains(act)) {
                return Err(Error::fault(format!(
                    "a team's rules never apply to {act}; add --mine to use your own"
                )));
            }
            self.check_texts(
                root,
                files,
                &|text| Ok(rules.lint(&table, text)),
                &mut report,
            )?;
            let unapplied = rules
                .file()
                .rules
                .iter()
                .filter(|rule| rules.is_checked(rule) && report.passed_over(rule.atom.id));
            report.unapplied = unapplied.map(|rule| rule.atom.text.clone()).collect();
        }
        report.print(if output.json {
            LintFormat::Json
        } else {
            self.format
        });
        Ok(if report.has_errors() {
            Exit::Finding
        } else {
            Exit::Success
        })
    }

    fn check_texts(
        &self,
        root: &Path,
        mut files: Vec<String>,
        check: CheckText,
        report: &mut LintReport,
    ) -> Result<()> {
        let message = |act: Act, name: String, text: String| {
            Ok(LintedText {
                name,
                is_file: false,
                linted: check(LintText::Message { act, text })?,
                fixed: 0,
            })
        };
        let texts: Result<Vec<_>> = if let Some(range) = &self.commits {
            let own = commits_in(root, range)?
                .into_par_iter()
                .filter(|(_, text)| !is_written_by_git(text));
            own.map(|(hash, text)| message(Act::CommitMessage, hash, text))
                .collect()
        } else if let Some(act) = self.act {
            let paths = if self.paths.is_empty() {
                vec!["-".into()]
            } else {
                self.paths.clone()
            };
            let read = |path: &PathBuf| {
                let text = self.encoding.read(path, limits::IMPORT)?.text;
                let is_gits_file = act == Act::CommitMessage && path != Path::new("-");
                let text = if is_gits_file {
                    message_as_committed(&text).unwrap_or_default()
                } else {
                    text
                };
                limits::draft("text", &text)?;
                // Git itself refuses an empty message. An empty description may lack required wording.
                let is_gits_text = act == Act::CommitMessage
                    && (text.trim().is_empty() || is_written_by_git(&text));
                (!is_gits_text)
                    .then(|| message(act, path.display().to_string(), text))
                    .transpose()
            };
            paths
                .iter()
                .filter_map(|path| read(path).transpose())
                .collect()
        } else if self.paths.iter().any(|path| path == Path::new("-")) {
            return Err(Error::fault(
                "say what standard input holds, as in `voix lint --act pr_create -`",
            ));
        } else {
            let changed = self
                .since
                .as_ref()
                .map(|revision| Since::new(root, revision))
                .transpose()?;
            files.retain(|path| changed.as_ref().is_none_or(|since| since.has_changed(path)));
            files
                .par_iter()
                .filter_map(|path| {
                    self.check_file(root, path, changed.as_ref(), check)
                        .transpose()
                })
                .collect()
        };
        report.texts = texts?;
        Ok(())
    }

    fn check_file(
        &self,
        root: &Path,
        path: &str,
        since: Option<&Since>,
        check: CheckText,
    ) -> Result<Option<LintedText>> {
        let on_disk = root.join(path);
        if on_disk
            .metadata()
            .is_ok_and(|file| file.len() > LARGEST_FILE)
        {
            _ = writeln!(
                io::stderr(),
                "voix: left out {}, which is over 1 MiB",
                inert(path)
            );
            return Ok(None);
        }
        let bytes = fs::read(&on_disk).map_err(|error| unreadable(&on_disk, &error))?;
        let decoded = decode(&bytes, self.encoding.encoding);
        self.encoding.name_guess(
            Path::new(path),
            Encoding::for_bom(&bytes).is_some(),
            &decoded,
        );
        let earlier =
            since.map(|since| decode(&since.content_of(path), self.encoding.encoding).text);
        let lint = |text: &str| {
            check(LintText::File {
                path: path.to_owned(),
                text: text.to_owned(),
                earlier: earlier.clone(),
            })
        };
        let (mut linted, mut fixed) = (lint(&decoded.text)?, 0);
        if self.fix && !linted.fixes.is_empty() {
            let text = with_fixes(&decoded.text, &linted.fixes);
            if rewrite_file(&on_disk, &bytes, &decoded, &text)? {
                fixed = linted.fixes.len();
                linted = lint(&text)?;
            } else {
                _ = writeln!(
                    io::stderr(),
                    "voix: left {} unfixed, as {} cannot hold the fix unchanged",
                    inert(path),
                    decoded.encoding.name()
                );
            }
        }
        Ok(Some(LintedText {
            name: path.to_owned(),
            is_file: true,
            linted,
            fixed,
        }))
    }
}

/// A check that cannot fail must not pass, so a file with nothing to check is a fault.
fn load_rules(path: &Path, report: &mut LintReport) -> Result<RulesFile> {
    let name = path.display();
    if !path.exists() {
        return Err(Error::fault(format!(
            "there is no {name}; write one, or start from `voix export --team > {TEAM_FILE}`"
        )));
    }
    let source = EncodingFlag::default().read(path, limits::DRAFT)?.text;
    let rules = RulesFile::new(
        TeamFile::parse(&source).map_err(|fault| Error::fault(format!("{name}, {fault}")))?,
    );
    let disagreements = rules.file().rules.iter().filter_map(|rule| {
        let evidence =
            Some(rule.evidence()).filter(|evidence| evidence.texts().next().is_some())?;
        let problem = match prove(stated_checks(&rule.atom), &evidence) {
            (Some(Proof::Missed), _) => {
                "no check flags its `breaks`; give `checks`, or quote the exact words in `text`"
                    .to_owned()
            }
            (_, rejected) => format!(
                "its `keeps` is flagged by \"{}\"; narrow `checks`, or correct `keeps`",
                rejected.first()?
            ),
        };
        Some(format!("{name}, line {}: {problem}", rule.line))
    });
    if let Some(faults) =
        Some(disagreements.collect::<Vec<_>>()).filter(|faults| !faults.is_empty())
    {
        return Err(Error::fault(faults.join("\n")));
    }
    report.unchecked = rules
        .file()
        .rules
        .iter()
        .filter(|rule| !rules.is_checked(rule))
        .map(|rule| rule.atom.text.clone())
        .collect();
    if report.unchecked.len() == rules.file().rules.len() {
        return Err(Error::fault(format!(
            "{name} has no rule that can be checked; add a [[rule]] such as text = \"no em dashes\", or give one `checks`"
        )));
    }
    Ok(rules)
}
