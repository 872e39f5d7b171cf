//! `voix lint` on a folder of pages, beside Vale with the same rules.

use std::fs;

use crate::peers;
use crate::store::BANNED_WORDS;
use crate::support::{Home, Result};
use crate::timing::{race, spawn};

const PAGES: usize = 300;
const TEXTS: [&str; 2] = [
    include_str!("../../tests/texts/en-guide.md"),
    include_str!("../../tests/texts/fr-guide.md"),
];

/// Returns the name of the last page, which a linter must report.
fn write_pages(home: &Home, folder: &str, pages: usize) -> Result<String> {
    fs::create_dir(home.path().join(folder))?;
    for number in 1..=pages {
        let text = format!("{}\nOne banned7 word.\n", TEXTS[number % 2].repeat(2));
        fs::write(home.path().join(format!("{folder}/page{number}.md")), text)?;
    }
    Ok(format!("page{pages}.md"))
}

pub fn run() -> Result<()> {
    let home = Home::new()?;
    // A repository of its own, or the ignore rules of the one around it would hide every page.
    home.command("git").args(["init", "-q"]).status()?;
    let rules: String = (0..BANNED_WORDS)
        .map(|number| format!("[[rule]]\ntext = 'never write \"banned{number}\"'\n"))
        .collect();
    fs::write(
        home.path().join(".voix.toml"),
        format!("version = 1\n{rules}"),
    )?;
    let last = write_pages(&home, "docs", PAGES)?;
    let last_of_more = write_pages(&home, "more", 10 * PAGES)?;

    let mut ours = |_| spawn(home.voix(&["lint", "docs"]), "", &last).map(drop);
    let mut tenfold = |_| spawn(home.voix(&["lint", "more"]), "", &last_of_more).map(drop);
    let [once, ten_times] = race(5, [&mut ours, &mut tenfold])?;
    once.report("300 pages", "");
    ten_times.report(
        "3,000 pages",
        &format!("{:.1} times as long", ten_times.times(&once)),
    );

    if let Some(folder) = peers::folder() {
        peers::configure_vale(&home)?;
        let mut peer = |_| spawn(peers::vale_command(&home, &folder, "docs"), "", &last).map(drop);
        peers::report("voix lint", "Vale", race(5, [&mut ours, &mut peer])?);
    }
    Ok(())
}
