//! voix beside the reference MCP memory server and Vale, on the same data.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use crate::store::{self, BANNED_WORDS, Store};
use crate::support::{Home, Mcp, Result};
use crate::timing::{Times, race, spawn};

pub fn folder() -> Option<PathBuf> {
    let folder = std::env::var_os("VOIX_PEERS").map(PathBuf::from);
    if folder.is_none() {
        println!("  The peers were not measured: scripts/bench installs and runs them.");
    }
    folder
}

pub fn run(store: &Store) -> Result<()> {
    let Some(peers) = folder() else {
        return Ok(());
    };
    memory_server(
        store,
        &peers.join("node_modules/@modelcontextprotocol/server-memory/dist/index.js"),
    )?;
    vale(store, &peers)
}

pub fn report(name: &str, peer: &str, [ours, theirs]: [Times; 2]) {
    ours.report(
        name,
        &format!("{:.0} times faster than", theirs.times(&ours)),
    );
    theirs.report(&format!("  {peer}"), "");
}

fn memory_server(Store { home, names }: &Store, script: &Path) -> Result<()> {
    let start_peer = || {
        let mut node = home.command("node");
        node.arg(script)
            .env("MEMORY_FILE_PATH", home.path().join("memory.jsonl"));
        Mcp::start(node)
    };
    let (mut ours, mut peer) = (home.mcp()?, start_peer()?);
    let entities = names.iter().enumerate().map(|(person, name)| {
        json!({ "name": name, "entityType": "person", "observations": store::traits(person).collect::<Vec<_>>() })
    });
    peer.call(
        "create_entities",
        json!({ "entities": entities.collect::<Vec<_>>() }),
    )?;

    let mut read = |run: usize| {
        ours.call("get_persona", json!({ "subject": names[run] }))
            .map(drop)
    };
    let mut peer_read = |run: usize| {
        peer.call("open_nodes", json!({ "names": [names[run]] }))
            .map(drop)
    };
    report(
        "get_persona",
        "open_nodes",
        race(300, [&mut read, &mut peer_read])?,
    );

    let fact = "knows the ledger";
    let mut write = |run: usize| {
        ours.call(
            "fact_add",
            json!({ "subject": names[run], "content": fact }),
        )
        .map(drop)
    };
    let mut peer_write = |run: usize| {
        let observations = json!([{ "entityName": names[run], "contents": [fact] }]);
        peer.call("add_observations", json!({ "observations": observations }))
            .map(drop)
    };
    report(
        "fact_add",
        "add_observations",
        race(300, [&mut write, &mut peer_write])?,
    );

    let list = |mut client: Mcp| client.request("tools/list", json!({})).map(drop);
    let times = race(
        30,
        [&mut |_| list(home.mcp()?), &mut |_| list(start_peer()?)],
    )?;
    report("start to first tool list", "server-memory", times);
    Ok(())
}

/// Gives Vale the same banned words as voix.
pub fn configure_vale(home: &Home) -> Result<()> {
    let styles = home.path().join("styles/Own");
    std::fs::create_dir_all(&styles)?;
    std::fs::write(
        home.path().join(".vale.ini"),
        "StylesPath = styles\n[*]\nBasedOnStyles = Own\n",
    )?;
    for number in 0..BANNED_WORDS {
        let rule = format!(
            "extends: existence\nlevel: error\nmessage: \"%s is banned\"\ntokens:\n  - banned{number}\n"
        );
        std::fs::write(styles.join(format!("Ban{number}.yml")), rule)?;
    }
    Ok(())
}

pub fn vale_command(home: &Home, peers: &Path, argument: &str) -> Command {
    let mut vale = home.command(peers.join("vale/bin/vale"));
    vale.args(["--no-global", argument]);
    vale
}

fn vale(Store { home, .. }: &Store, peers: &Path) -> Result<()> {
    configure_vale(home)?;
    let draft = store::draft();
    let mut peer = |_| spawn(vale_command(home, peers, "--ext=.md"), &draft, "banned7").map(drop);
    let mut ours = |_| spawn(home.voix(&["check"]), &draft, "banned7").map(drop);
    report("voix check", "Vale", race(50, [&mut ours, &mut peer])?);
    Ok(())
}
