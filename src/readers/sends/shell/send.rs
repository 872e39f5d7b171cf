//! Turns the arguments of a program that the table knows into a message.

use serde_json::Value;

use super::builtins::program_name;
use super::interpreter::Interpreter;
use crate::model::{Part, Role};
use crate::readers::sends::command_entry::{Command, Program, Source};
use crate::readers::sends::field::Field;
use crate::readers::sends::flags::Arguments;
use crate::readers::sends::format::{MailHeaders, html_to_text};
use crate::readers::sends::outgoing::{Outgoing, is_copy};
use crate::readers::sends::table::Table;

fn program_named<'t>(table: &'t Table, name: &str) -> Option<&'t Program> {
    table
        .programs
        .iter()
        .find(|program| program.names.iter().any(|known| known == name))
}

impl Interpreter<'_> {
    /// The command that `sudo`, `env` and the like would run; `None` if that cannot be followed.
    pub(crate) fn without_launchers<'w>(&self, mut words: &'w [String]) -> Option<&'w [String]> {
        loop {
            let (first, rest) = words.split_first()?;
            let program = program_named(self.table, program_name(first));
            let unlisted = Program::default();
            let mut launchers = self
                .table
                .commands
                .iter()
                .filter(|entry| entry.is_launcher() && entry.belongs_to(program_name(first)));
            if let Some(launched) =
                launchers.find_map(|entry| entry.launched(program.unwrap_or(&unlisted), rest))
            {
                words = launched;
                continue;
            }
            let Some((launcher, operands)) =
                program.and_then(|entry| Some((entry, entry.launches_after?)))
            else {
                return Some(words);
            };
            let mut own = Arguments::default();
            let rest = own
                .take_flags(rest, &|name| launcher.takes(name))
                .get(operands..)?;
            if own.has(&launcher.silent_with) {
                return None;
            }
            words = &rest[rest.iter().take_while(|word| word.contains('=')).count()..];
        }
    }

    pub(crate) fn run_sender(&mut self, name: &str, words: &[String], stdin: &str) {
        let table = self.table;
        let unlisted = Program::default();
        let program = program_named(table, name).unwrap_or(&unlisted);
        let mut commands = table
            .commands
            .iter()
            .filter(|command| command.belongs_to(name));
        let Some((command, (global, arguments))) =
            commands.find_map(|command| Some((command, command.arguments(program, words)?)))
        else {
            return;
        };
        if global.has(&program.silent_with)
            || arguments.has(&program.silent_with)
            || arguments.has(&command.silent_with)
        {
            return;
        }
        let entered = self.memory.mark();
        for directory in global.values(&program.directory) {
            self.memory.change_directory(directory);
        }
        let sends = match &command.request {
            Some(flags) => self.request(flags, &arguments, stdin),
            None => self
                .message(command, &arguments, stdin)
                .into_iter()
                .collect(),
        };
        self.sends.extend(sends);
        self.memory.leave_subshell(entered);
    }

    fn message(
        &mut self,
        command: &Command,
        arguments: &Arguments<'_>,
        stdin: &str,
    ) -> Option<Outgoing> {
        let act = command.act?;
        let is_partial = arguments.has(&command.partial_with);
        let (mut parts, mut headers) = (Vec::new(), MailHeaders::default());
        let drops_comments = arguments.has_setting(&command.drops_comments_with)
            || (command.drops_comments
                && !arguments.has_setting(&["--cleanup=verbatim", "--cleanup=whitespace"]));
        for (role, fields) in command.fields() {
            let mut texts = self.texts(fields, arguments, stdin, &mut headers);
            let text = if command.paragraphs {
                texts.join("\n\n")
            } else {
                texts.pop().unwrap_or_default()
            };
            let text = match role {
                Role::Body if arguments.has(&command.html_with) => html_to_text(&text),
                _ if drops_comments => text
                    .lines()
                    .filter(|line| !line.starts_with('#'))
                    .collect::<Vec<_>>()
                    .join("\n"),
                _ => text,
            };
            if !text.is_empty() {
                let role = if is_partial && role != Role::Title {
                    Role::Fragment
                } else {
                    role
                };
                parts.push(Part { role, text });
            }
        }
        let mut trailers = arguments.values(&command.trailers);
        if arguments.has(&command.sign_off) && !parts.is_empty() {
            // Git fills in the name; this stand-in breaks no ban.
            trailers.push("Signed-off-by: x");
        }
        if !trailers.is_empty() {
            let text = trailers
                .into_iter()
                .map(trailer_line)
                .collect::<Vec<_>>()
                .join("\n");
            match parts.last_mut() {
                Some(last) => last.text = format!("{}\n\n{text}", last.text),
                None => parts.push(Part {
                    role: Role::Fragment,
                    text,
                }),
            }
        }
        let recipients = command.to.iter().flat_map(|flag| {
            let lists = arguments.values(std::slice::from_ref(flag)).into_iter();
            lists.map(|list| (is_copy(flag.name()), list.to_owned()))
        });
        let operands = arguments
            .operands
            .iter()
            .filter(|_| command.to_operands)
            .map(|to| (false, (*to).to_owned()));
        parts.extend(headers.subject.map(|text| Part {
            role: Role::Title,
            text,
        }));
        Outgoing::assemble(
            act,
            parts,
            recipients
                .chain(operands)
                .chain(headers.recipients)
                .collect(),
        )
    }

    /// The texts that `fields` find, in the order of the command line.
    fn texts(
        &mut self,
        fields: &[Field<Source>],
        arguments: &Arguments<'_>,
        stdin: &str,
        headers: &mut MailHeaders,
    ) -> Vec<String> {
        let mut found = Vec::new();
        for (name, value) in &arguments.flags {
            let field = fields.iter().find(|field| field.source.is_flag(name));
            found.extend(field.map(|field| (field.format, Value::from(*value))));
        }
        for field in fields {
            if let Source::Operands(from) = field.source
                && let Some(operands) = arguments
                    .operands
                    .get(from..)
                    .filter(|rest| !rest.is_empty())
            {
                found.push((field.format, Value::from(operands.join(" "))));
            }
        }
        let piped = fields
            .iter()
            .find(|field| matches!(field.source, Source::StandardInput) && found.is_empty());
        found.extend(piped.map(|field| (field.format, Value::from(stdin))));
        found
            .into_iter()
            .flat_map(|(format, value)| {
                format.read_headers(&value, headers);
                format.read(&value, |file| Some(self.read_operand(file, stdin)))
            })
            .map(|text| text.trim_start_matches('\n').trim_end().to_owned())
            // To glab, a description of `-` means "open an editor".
            .filter(|text| !text.is_empty() && text != "-")
            .collect()
    }
}

/// Git takes `key=value` too, and writes it as `key: value`.
fn trailer_line(trailer: &str) -> String {
    match trailer.split_once([':', '=']) {
        Some((key, value)) => format!("{}: {}", key.trim(), value.trim()),
        None => trailer.to_owned(),
    }
}
