//! Large inputs: an address book, a mailbox and a draft at its limit.

use std::io::{BufWriter, Write};
use std::process::Stdio;
use std::time::Instant;

use crate::store::{draft, name};
use crate::support::{Home, Result};
use crate::timing::{race, spawn};

pub fn run() -> Result<()> {
    let home = Home::new()?;
    home.json(&["add", "no em dashes, no emoji, and never write \"banned7\""])?;
    drafts(&home)?;
    contacts(&home)?;
    mailbox(&home)
}

fn drafts(home: &Home) -> Result<()> {
    for kilobytes in [10, 100, 1_000] {
        let text = draft()
            .replace("banned7", "more")
            .repeat(kilobytes * 1_000 / draft().len())
            + "banned7";
        let [times] = race(
            20,
            [&mut |_| spawn(home.voix(&["check"]), &text, "banned7").map(drop)],
        )?;
        times.report(&format!("voix check, {kilobytes} kB"), "");
    }
    Ok(())
}

fn contacts(home: &Home) -> Result<()> {
    let card = |person| {
        format!(
            "BEGIN:VCARD\nVERSION:4.0\nFN:{}\nEMAIL:p{person}@example.org\nEND:VCARD\n",
            name(person)
        )
    };
    std::fs::write(
        home.path().join("all.vcf"),
        (0..10_000).map(card).collect::<String>(),
    )?;
    let began = Instant::now();
    home.json(&["import", "all.vcf"])?;
    let seconds = began.elapsed().as_secs_f64();
    let total = home.json(&["call", "list_persona_subjects"])?["total"]
        .as_u64()
        .ok_or("no total")?;
    println!(
        "  {:<32} {seconds:.2} s",
        format!("import of {} contacts", total - 1)
    );
    Ok(())
}

/// Piped, so that the benchmark needs no gigabyte of disk.
fn mailbox(home: &Home) -> Result<()> {
    let began = Instant::now();
    let mut learner = home
        .voix(&["learn", "mbox"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let mut input = BufWriter::new(learner.stdin.take().ok_or("no input")?);
    let (quoted, mut written, mut number) = (format!("> {}\n", draft().trim()).repeat(8), 0, 0);
    while written < 1_000_000_000 {
        let (to, person) = (name(number % 3_000), number % 3_000);
        let mail = format!(
            "From me@example.org Mon Jan  5 09:00:00 2026\nFrom: Noor <me@example.org>\n\
             To: {to} <p{person}@example.org>\nSubject: Export {number}\n\nHi {to},\n\n{}\nBest,\nNoor\n\n{quoted}\n",
            draft()
        );
        input.write_all(mail.as_bytes())?;
        (written, number) = (written + mail.len(), number + 1);
    }
    input.flush()?;
    let peak = peak_megabytes(learner.id())
        .map_or("memory not measured: no /proc".to_owned(), |peak| {
            format!("{peak:.0} MB at most")
        });
    drop(input);
    if !learner.wait()?.success() {
        return Err("voix learn mbox failed".into());
    }
    println!(
        "  {:<32} {:.0} s, {peak}",
        format!("1 GB mailbox, {number} mails"),
        began.elapsed().as_secs_f64()
    );
    Ok(())
}

fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
