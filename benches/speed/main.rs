//! Speed, memory and the size of notes. `scripts/bench` runs it with the peers; `docs/performance.md` has the method.

mod files;
mod hooks;
mod lint;
mod peers;
mod store;
#[path = "../support/mod.rs"]
mod support;
mod timing;

use store::Store;
use support::Result;

type Part = fn() -> Result<()>;

const PARTS: [(&str, Part); 5] = [
    ("large", large_store),
    ("tenfold", tenfold_store),
    ("notes", hooks::conversation),
    ("files", files::run),
    ("lint", lint::run),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|name| PARTS.iter().all(|(part, _)| part != name))
    {
        return Err(format!(
            "no part is called {unknown}; choose among {:?}",
            PARTS.map(|(name, _)| name)
        )
        .into());
    }
    for (name, run) in PARTS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| part == name))
    {
        println!("\n{name}");
        run()?;
    }
    Ok(())
}

fn large_store() -> Result<()> {
    let store = Store::fill(1_000)?;
    hooks::alone(&store)?;
    hooks::eight_agents(&store)?;
    peers::run(&store)?;
    store.report_memory()?;
    hooks::cold_start(&store)
}

fn tenfold_store() -> Result<()> {
    let store = Store::fill(10_000)?;
    hooks::alone(&store)?;
    store.report_memory()?;
    hooks::cold_start(&store)
}
