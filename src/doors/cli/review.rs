//! `review`: pending asks, one key each.

use std::io::{self, BufRead, IsTerminal};

use console::{Key, Term, style};

use super::git::RecentCommits;
use super::terminal::{Output, inert, print};
use crate::doors::client::Client;
use crate::model::{Error, Result};
use crate::ops::asks::{Ask, AskOutcome, ListAsks, ResolveAsk};
use crate::ops::groups::ListGroups;
use crate::ops::views::RegisterView;
use crate::text::counted;

const GROUPS_LISTED: usize = 30;
const KEYS: &str = "[y]es  [n]o  [w]ider group  [s]kip  [q]uit";

/// A terminal gives keys as they are pressed; anything else, such as a script, gives its characters.
struct Keyboard(Option<Term>);

impl Keyboard {
    fn new() -> Self {
        Self(
            Some(Term::stdout()).filter(|terminal| terminal.is_term() && io::stdin().is_terminal()),
        )
    }

    /// The end of the input is `q`.
    fn key(&self) -> io::Result<char> {
        let Some(terminal) = &self.0 else {
            let mut input = io::stdin().lock();
            let byte = input.fill_buf()?.first().copied();
            input.consume(byte.map_or(0, |_| 1));
            return Ok(byte.map_or('q', char::from));
        };
        Ok(match terminal.read_key_raw()? {
            Key::Char(c) => c,
            Key::Escape | Key::CtrlC => 'q',
            _ => ' ',
        })
    }

    fn line(&self) -> io::Result<String> {
        let is_answer = |line: &io::Result<String>| {
            self.0.is_some() || !line.as_ref().is_ok_and(|line| line.trim().is_empty())
        };
        io::stdin()
            .lock()
            .lines()
            .find(is_answer)
            .unwrap_or_else(|| Ok(String::new()))
    }
}

enum Step {
    Answered,
    Skipped,
    Quit,
}

pub(crate) fn run(client: &mut Client, output: Output) -> Result<()> {
    let pending = client.run(&ListAsks {
        offset: 0,
        limit: usize::MAX,
    })?;
    if output.json || pending.asks.is_empty() {
        output.show(&pending, |_| {
            "No question is waiting. `voix learn git` proposes rules from your commits.".to_owned()
        });
        return Ok(());
    }
    let (keyboard, commits, mut answered) = (Keyboard::new(), RecentCommits::default(), 0);
    for (index, ask) in pending.asks.iter().enumerate() {
        print(&format!(
            "\n{} {}",
            style(format!("{}/{}", index + 1, pending.total)).dim(),
            describe(ask, &commits)
        ));
        match answer(client, &keyboard, ask)? {
            Step::Answered => answered += 1,
            Step::Skipped => {}
            Step::Quit => break,
        }
    }
    print(&format!(
        "\n{} answered, {} left.",
        counted(answered, "question"),
        pending.total - answered
    ));
    Ok(())
}

fn describe(ask: &Ask, commits: &RecentCommits) -> String {
    let applies: Vec<String> = ask.registers.iter().map(RegisterView::occasion).collect();
    let checks: Vec<String> = ask.checks.iter().map(ToString::to_string).collect();
    let details = [
        ("applies", applies.join("; ")),
        ("evidence", ask.context.clone().unwrap_or_default()),
        ("enforces", checks.join("; ")),
        (
            "tried",
            commits
                .try_on(&ask.checks, &ask.registers)
                .map(|trial| trial.to_string())
                .unwrap_or_default(),
        ),
    ];
    let details = details
        .iter()
        .filter(|(_, words)| !words.is_empty())
        .map(|(label, words)| format!("\n    {label:<9}{}", inert(words)));
    format!(
        "{}{}\n    {}",
        style(inert(&ask.text)).bold(),
        details.collect::<String>(),
        style(KEYS).dim()
    )
}

fn answer(client: &mut Client, keyboard: &Keyboard, ask: &Ask) -> Result<Step> {
    loop {
        let (outcome, group) = match keyboard.key().map_err(Error::fault)?.to_ascii_lowercase() {
            'y' | 'o' => (AskOutcome::Accepted, None),
            'n' => (AskOutcome::Declined, None),
            'w' => {
                let groups = client.run(&ListGroups {})?.groups;
                let slugs: Vec<&str> = groups
                    .iter()
                    .map(|group| group.slug.as_str())
                    .take(GROUPS_LISTED)
                    .collect();
                print(&format!(
                    "    Which group should it move to? ({})",
                    inert(&slugs.join(", "))
                ));
                (
                    AskOutcome::Widened,
                    Some(keyboard.line().map_err(Error::fault)?),
                )
            }
            's' => return Ok(Step::Skipped),
            'q' => return Ok(Step::Quit),
            _ => continue,
        };
        match client.run(&ResolveAsk {
            id: ask.id.to_string(),
            outcome,
            group,
        }) {
            Ok(_) => print(&format!("    {outcome}")),
            Err(refusal @ Error::Refused { .. }) => {
                print(&format!(
                    "    {}\n    {}",
                    inert(&refusal.to_string()),
                    style(KEYS).dim()
                ));
                continue;
            }
            Err(fault) => return Err(fault),
        }
        return Ok(Step::Answered);
    }
}
