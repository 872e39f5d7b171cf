//! The large store: for each 1,000 contacts, 10,000 traits, 2,000 atoms in 200 groups, and 200 registers.

use serde_json::json;

use crate::support::{Home, Result};

pub const BANNED_WORDS: usize = 20;

pub struct Store {
    pub home: Home,
    pub names: Vec<String>,
}

/// A made-up word, different for each number.
pub fn word(number: usize) -> String {
    const SYLLABLES: usize = 14 * 5;
    // 7,919 is prime to the number of words, so this spreads the numbers without a collision.
    let spread = number * 7_919 % SYLLABLES.pow(4);
    let syllable = |place| spread / SYLLABLES.pow(place) % SYLLABLES;
    (0..4)
        .map(syllable)
        .flat_map(|at| [b"bdfgklmnprstvz"[at / 5], b"aeiou"[at % 5]])
        .map(char::from)
        .collect()
}

pub fn name(person: usize) -> String {
    let capitalised = |word: String| word[..1].to_uppercase() + &word[1..];
    format!(
        "{} {}",
        capitalised(word(2 * person + 1)),
        capitalised(word(2 * person + 2))
    )
}

pub fn traits(person: usize) -> impl Iterator<Item = String> {
    (0..10).map(move |number| format!("knows the {} service", word(100_000 + 10 * person + number)))
}

/// About 180 words, of which one is banned.
pub fn draft() -> String {
    "The export ran overnight and the totals match the ledger, so we can close the month. "
        .repeat(11)
        + "One banned7 word.\n"
}

impl Store {
    pub fn fill(contacts: usize) -> Result<Self> {
        let home = Home::new()?;
        let mut mcp = home.mcp()?;
        let names: Vec<String> = (0..contacts).map(name).collect();
        for (person, name) in names.iter().enumerate() {
            mcp.call("add_persona_subject", json!({ "name": name }))?;
            for content in traits(person) {
                mcp.call("fact_add", json!({ "subject": name, "content": content }))?;
            }
        }
        for number in 0..BANNED_WORDS {
            let text = format!("never write \"banned{number}\"");
            mcp.call(
                "remember_voice",
                json!({ "text": text, "status": "verified" }),
            )?;
        }
        for number in 0..2 * contacts {
            let text = format!("mention the {} early", word(1_000_000 + number));
            mcp.call(
                "remember_voice",
                json!({ "text": text, "status": "verified", "audience": names[number / 10] }),
            )?;
        }
        Ok(Self { home, names })
    }

    pub fn report_memory(&self) -> Result<()> {
        let pid = self.home.json(&["status"])?["pid"].to_string();
        let output = self
            .home
            .command("ps")
            .args(["-o", "rss=", "-p", &pid])
            .output()?;
        let kibibytes: f64 = String::from_utf8(output.stdout)?.trim().parse()?;
        println!(
            "  {:<32} {:.0} MB resident",
            "server",
            kibibytes * 1024.0 / 1e6
        );
        Ok(())
    }
}
