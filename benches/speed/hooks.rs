//! What a hook costs: in time, as a whole process, and in characters of the agent's context.

use std::time::Instant;

use serde_json::{Value, json};

use crate::store::{Store, draft};
use crate::support::{Home, Result};
use crate::timing::{Times, race, spawn};

fn hook(home: &Home, session: &str, mut event: Value, expected: &str) -> Result<String> {
    event["session_id"] = session.into();
    spawn(home.voix(&["hook"]), &event.to_string(), expected)
}

fn prompt(store: &Store, session: &str, run: usize) -> Result<()> {
    let prompt = format!(
        "Draft a note to {} about the late invoices",
        store.names[run % store.names.len()]
    );
    hook(
        &store.home,
        session,
        json!({ "hook_event_name": "UserPromptSubmit", "prompt": prompt }),
        "person:",
    )
    .map(drop)
}

fn shell(store: &Store, session: &str, command: &str, expected: &str) -> Result<()> {
    let event = json!({ "hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": { "command": command } });
    hook(&store.home, session, event, expected).map(drop)
}

fn send(store: &Store, session: &str) -> Result<()> {
    shell(
        store,
        session,
        &format!(
            "git add -A && git commit -m \"$(cat <<'EOF'\n{}EOF\n)\"",
            draft()
        ),
        "banned7",
    )
}

fn reply(store: &Store) -> Result<()> {
    let event = json!({ "hook_event_name": "Stop", "last_assistant_message": draft() });
    hook(&store.home, "replies", event, "").map(drop)
}

/// Both events of a new file of 10 kB.
fn file(store: &Store, session: &str) -> Result<()> {
    let (path, content) = (
        store.home.path().join("guide.md"),
        vec![draft(); 10].join("\n"),
    );
    let event = |name: &str| {
        let input = json!({ "file_path": path, "content": content });
        json!({ "hook_event_name": name, "tool_name": "Write", "tool_input": input, "cwd": store.home.path() })
    };
    hook(&store.home, session, event("PreToolUse"), "")?;
    std::fs::write(&path, &content)?;
    hook(&store.home, session, event("PostToolUse"), "guide.md:")?;
    Ok(std::fs::remove_file(&path)?)
}

fn floor(home: &Home) -> Result<()> {
    let program = if std::path::Path::new("/bin/true").exists() {
        "/bin/true"
    } else {
        "/usr/bin/true"
    };
    spawn(home.command(program), "", "").map(drop)
}

pub fn alone(store: &Store) -> Result<()> {
    let [floor, prompts, sends, others, replies, files] = race(
        1_000,
        [
            &mut |_| floor(&store.home),
            &mut |run| prompt(store, "alone", run),
            &mut |run| send(store, &format!("send-{run}")),
            &mut |_| shell(store, "alone", "cargo test --workspace 2>&1 | tail -20", ""),
            &mut |_| reply(store),
            &mut |run| file(store, &format!("file-{run}")),
        ],
    )?;
    // A reply's hook prints nothing, so the next note shows that it did its work.
    let next = json!({ "hook_event_name": "UserPromptSubmit", "prompt": "go on" });
    hook(&store.home, "replies", next, "[voix] reply:")?;
    floor.report("/bin/true", "");
    for (name, times) in [
        ("prompt hook", prompts),
        ("hook on a send", sends),
        ("hook on another command", others),
        ("hook on a reply", replies),
        ("both hooks on a 10 kB file", files),
    ] {
        times.report(name, &format!("{:.1} times /bin/true", times.times(&floor)));
    }
    Ok(())
}

/// Each agent prompts, reads, writes and sends without a pause.
pub fn eight_agents(store: &Store) -> Result<()> {
    let work = |agent: usize| {
        let (session, mut reader, mut writer) = (
            format!("agent-{agent}"),
            store.home.mcp()?,
            store.home.mcp()?,
        );
        let subject = |run: usize| &store.names[agent * 100 + run];
        race(
            100,
            [
                &mut |_| floor(&store.home),
                &mut |run| prompt(store, &session, run),
                &mut |_| send(store, &session),
                &mut |run| {
                    reader
                        .call("get_persona", json!({ "subject": subject(run) }))
                        .map(drop)
                },
                &mut |run| {
                    writer
                        .call(
                            "fact_add",
                            json!({ "subject": subject(run), "content": "runs audits" }),
                        )
                        .map(drop)
                },
            ],
        )
    };
    let mut all: [Times; 5] = Default::default();
    std::thread::scope(|scope| -> Result<()> {
        let agents: Vec<_> = (0..8)
            .map(|agent| scope.spawn(move || work(agent)))
            .collect();
        for agent in agents {
            let times = agent.join().map_err(|_| "an agent panicked")??;
            all.iter_mut()
                .zip(times)
                .for_each(|(all, times)| all.0.extend(times.0));
        }
        Ok(())
    })?;
    for (name, times) in [
        "/bin/true",
        "prompt hook",
        "hook on a send",
        "get_persona",
        "fact_add",
    ]
    .iter()
    .zip(all)
    {
        times.report(&format!("{name}, 8 agents"), "");
    }
    Ok(())
}

pub fn cold_start(store: &Store) -> Result<()> {
    let mut times = Times::default();
    for run in 0..10 {
        store.home.json(&["stop"])?;
        let began = Instant::now();
        prompt(store, "cold", run)?;
        times.0.push(began.elapsed());
    }
    times.report("first prompt, server stopped", "");
    Ok(())
}

/// 100 prompts by a user with a modest voice, whose agent fetches what it is pointed to.
pub fn conversation() -> Result<()> {
    let home = Home::new()?;
    let mut mcp = home.mcp()?;
    for mut rule in [
        json!({ "text": "no em dashes" }),
        json!({ "text": "lead with the answer" }),
        json!({ "text": "no small talk", "audience": "Marie", "act": "slack_post" }),
        json!({ "text": "use vous", "act": "email_send", "language": "fr" }),
        json!({ "text": "subject under 50 characters", "act": "commit_message" }),
        json!({ "text": "facts only", "situation": "incident", "when": "production is down" }),
    ] {
        rule["status"] = "verified".into();
        mcp.call("remember_voice", rule)?;
    }
    for content in crate::store::traits(0) {
        mcp.call("fact_add", json!({ "content": content }))?;
        mcp.call(
            "fact_add",
            json!({ "content": content, "subject": "Marie" }),
        )?;
    }
    let prompts = (1..=100).map(|number| match number % 10 {
        0 => "Tell Marie on Slack that the fix is in",
        5 => "Marie says the export is slow, have a look",
        _ => "Run the tests again and fix whatever still fails",
    });
    let prompts =
        prompts.map(|prompt| json!({ "hook_event_name": "UserPromptSubmit", "prompt": prompt }));
    let (session, mut characters) = ("7f3c1a52-9d0e-4b6a-8c21-5e4f6a7b8c9d", 0);
    for event in [json!({ "hook_event_name": "SessionStart", "source": "startup" })]
        .into_iter()
        .chain(prompts)
    {
        let answer: Value = serde_json::from_str(&hook(&home, session, event, "[voix]")?)?;
        let note = answer["hookSpecificOutput"]["additionalContext"]
            .as_str()
            .ok_or("no note")?;
        characters += note.chars().count();
        if note.contains("not fetched") {
            mcp.call("get_resolved_voice", json!({ "session": session }))?;
        }
        if note.contains("get_persona") {
            mcp.call(
                "get_persona",
                json!({ "session": session, "subject": "Marie" }),
            )?;
        }
    }
    println!("  {:<32} {characters} characters", "notes over 100 prompts");
    Ok(())
}
