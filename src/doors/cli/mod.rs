//! The command line: parse, call an operation, print.

mod arguments;
mod axis_flags;
mod check;
mod config;
mod demo;
mod doctor;
mod git;
mod learn;
mod lint;
mod mail_files;
mod profile;
mod review;
mod rules;
mod service;
mod setup;
mod stats;
mod terminal;
mod transfer;
pub(crate) mod voice;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::doors::client::{Client, Home};
use crate::model::{Author, Error, Result};
use crate::ops::{Caller, Place};
use arguments::{Arguments, Command};
use terminal::{Exit, Output};

pub(crate) fn main() -> ExitCode {
    if is_hook() {
        crate::doors::hook::run(std::env::args_os().skip(1));
        return ExitCode::SUCCESS;
    }
    let arguments = Arguments::parse();
    let output = Output {
        json: arguments.json,
    };
    let exit = run(arguments, output).unwrap_or_else(|error| {
        output.error(&error);
        if matches!(error, Error::Refused { .. }) {
            Exit::Finding
        } else {
            Exit::Fault
        }
    });
    ExitCode::from(exit as u8)
}

/// Decided before clap, which is slow for a hook and whose exit code 2 would block the user's prompt.
fn is_hook() -> bool {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let takes_value = |index: usize| {
        index > 0 && (arguments[index - 1] == "--home" || arguments[index - 1] == "--profile")
    };
    let command = (0..arguments.len()).find(|index| {
        !arguments[*index].as_encoded_bytes().starts_with(b"-") && !takes_value(*index)
    });
    command.is_some_and(|index| arguments[index] == "hook")
        && !arguments
            .iter()
            .any(|argument| argument == "--help" || argument == "-h")
}

fn run(
    Arguments {
        command,
        profile,
        home,
        ..
    }: Arguments,
    output: Output,
) -> Result<Exit> {
    let folder = std::env::current_dir()
        .ok()
        .filter(|folder| folder.to_str().is_some());
    let profile = profile.filter(|name| !name.trim().is_empty());
    let client = || {
        Ok(Client::new(
            Home::find(home.clone())?,
            Caller::new(
                Author::CommandLine,
                Place::new(profile.clone(), folder.clone()),
            ),
        ))
    };
    let done = |result: Result<()>| result.map(|()| Exit::Success);
    match command {
        Command::Add(add) => done(add.run(&mut client()?, output)),
        Command::Show(show) => done(show.run(&mut client()?, output)),
        Command::Check(check) => check.run(&mut client()?, output),
        Command::List(list) => done(list.run(&mut client()?, output)),
        Command::Rm(remove) => done(remove.run(&mut client()?, output)),
        Command::Lint(lint) => lint.run(client, output),
        Command::Trust(trust) => done(trust.run(&mut client()?, output)),
        Command::Stats(stats) => done(stats.run(&mut client()?, output)),
        Command::Config(config) => done(config.run(&mut client()?, output)),
        Command::Redo => done(voice::undo(&mut client()?, output, true)),
        Command::Review => done(review::run(&mut client()?, output)),
        Command::Undo => done(voice::undo(&mut client()?, output, false)),
        Command::Ui(ui) => done(ui.run(&mut client()?, output)),
        Command::Demo(demo) => done(demo.run(output)),
        Command::Learn(learn) => done(learn.run(&mut client()?, output)),
        Command::Import(import) => done(import.run(&mut client()?, output)),
        Command::Export(export) => done(export.run(&mut client()?)),
        Command::Backup(backup) => done(backup.run(&mut client()?, output)),
        Command::Setup(setup) => setup.run(&mut client()?, output),
        Command::Doctor => Ok(doctor::run(&mut client()?, output)),
        Command::Profile(profile) => done(profile.run(&mut client()?, output)),
        Command::Serve(serve) => done(serve.run(client()?, output)),
        Command::Status => done(
            client()?
                .status()
                .map(|status| service::print_status(&status, output)),
        ),
        Command::Stop => done(service::stop(&mut client()?, output)),
        Command::Call(call) => call.run(&mut client()?, output),
        Command::Mcp => done(service::mcp(client()?)),
        Command::Hook { .. } => Ok(Exit::Success),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "voix", &mut script);
            terminal::print(&String::from_utf8_lossy(&script));
            Ok(Exit::Success)
        }
    }
}
