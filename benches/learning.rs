//! How well `voix learn git` predicts: it learns on the older half of an author's latest commits, and its proposals
//! are checked on the newer half. Usage: `cargo bench --bench learning -- REPOSITORY...`

mod support;

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use support::{Home, Result};

const AUTHORS: usize = 3;
const COMMITS: std::ops::RangeInclusive<usize> = 60..=400;

#[derive(Default)]
struct Score {
    proposals: usize,
    /// Proposals that hold on nine newer commits in ten.
    lasting: usize,
    /// Pairs of a proposal and a newer commit.
    trials: usize,
    held: usize,
}

fn main() -> Result<()> {
    let repositories: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    if repositories.is_empty() {
        println!("Name some git repositories: cargo bench --bench learning -- REPOSITORY...");
    }
    let mut total = Score::default();
    for repository in repositories {
        let repository = std::fs::canonicalize(repository)?;
        let by_commits = git(&repository, &["shortlog", "-sne", "--no-merges", "HEAD"])?;
        let authors = by_commits.lines().filter(|line| !line.contains("[bot]"));
        for (rank, author) in authors
            .filter_map(|line| line.rsplit_once('<')?.1.strip_suffix('>'))
            .take(AUTHORS)
            .enumerate()
        {
            println!("{}, author {}", repository.display(), rank + 1);
            measure(&repository, author, &mut total)?;
        }
    }
    if let Some(per_thousand) = (total.held * 1_000).checked_div(total.trials) {
        let Score {
            proposals,
            lasting,
            trials,
            ..
        } = total;
        println!(
            "\n{proposals} proposals held in {:.1}% of {trials} trials;",
            per_thousand as f64 / 10.0
        );
        println!("{lasting} of them held on at least nine newer commits in ten.");
    }
    Ok(())
}

fn git(repository: &Path, arguments: &[&str]) -> Result<String> {
    let output = std::process::Command::new("git")
        .arg("-C")
        .arg(repository)
        .args(arguments)
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn measure(repository: &Path, author: &str, total: &mut Score) -> Result<()> {
    let (by, most) = (
        format!("--author=<{author}>"),
        format!("--max-count={}", COMMITS.end()),
    );
    let log = git(
        repository,
        &[
            "log",
            "--no-merges",
            "-z",
            "--format=%H %B",
            "-F",
            "-i",
            &by,
            &most,
        ],
    )?;
    let commits: Vec<(&str, &str)> = log
        .split_terminator('\0')
        .filter_map(|commit| commit.split_once(' '))
        .collect();
    if !COMMITS.contains(&commits.len()) {
        println!("  too few commits");
        return Ok(());
    }
    let (newer, older) = commits.split_at(commits.len() / 2);
    let home = Home::new()?;
    git(
        home.path(),
        &[
            "clone",
            "--quiet",
            "--bare",
            "--shared",
            &repository.to_string_lossy(),
            "past",
        ],
    )?;
    git(
        &home.path().join("past"),
        &["update-ref", "HEAD", older[0].0],
    )?;
    let learnt = home.json(&["learn", "git", "past", "--author", author])?;
    let proposals = learnt["proposals"].as_array().ok_or("no proposals")?;

    let mut mcp = home.mcp()?;
    for proposal in proposals {
        mcp.call(
            "resolve_voice_ask",
            json!({ "id": proposal["id"], "outcome": "accepted" }),
        )?;
    }
    let mut broken = BTreeMap::<String, usize>::new();
    let mut unchecked = Value::Null;
    for (_, message) in newer {
        let draft = json!({ "text": message.trim(), "act": "commit_message", "format": "json" });
        let mut verdict: Value = serde_json::from_str(&mcp.call("check_draft", draft)?)?;
        let findings = verdict["findings"].as_array().ok_or("no findings")?;
        for proposal in proposals
            .iter()
            .filter(|proposal| findings.iter().any(|found| found["atom"] == proposal["id"]))
        {
            *broken.entry(proposal["id"].to_string()).or_default() += 1;
        }
        unchecked = verdict["unchecked"].take();
    }
    for proposal in proposals {
        // It could not fail, so it must not count as holding.
        if unchecked
            .as_array()
            .is_some_and(|ids| ids.contains(&proposal["id"]))
        {
            println!("  unchecked    {}", proposal["text"]);
            continue;
        }
        let held = newer.len() - broken.get(&proposal["id"].to_string()).unwrap_or(&0);
        println!("  {held:>3} of {:>3}   {}", newer.len(), proposal["text"]);
        total.proposals += 1;
        total.lasting += usize::from(held * 10 >= newer.len() * 9);
        total.trials += newer.len();
        total.held += held;
    }
    Ok(())
}
