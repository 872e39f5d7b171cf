//! The few commands whose effect on text is followed. Any other prints something unknown.

use super::escapes;
use super::interpreter::Interpreter;
use crate::readers::sends::patch::file_of_patch_line;
use crate::readers::sends::unknown;

impl Interpreter<'_> {
    pub(crate) fn run_words(&mut self, words: &[String], stdin: &str) -> String {
        let Some((program, arguments)) = self
            .without_launchers(words)
            .and_then(<[String]>::split_first)
        else {
            return self.memory.unknown();
        };
        let name = program_name(program);
        let operands = || arguments.iter().filter(|word| !word.starts_with('-'));
        let printed = match name {
            "echo" => Some(echo(arguments)),
            "printf" => self.printf(arguments),
            "cat" => self.cat(arguments, stdin),
            "jq" => self.jq(arguments, stdin),
            "tee" => {
                let appends = arguments
                    .iter()
                    .any(|word| word == "-a" || word == "--append");
                for file in operands() {
                    self.memory.write(file, stdin, appends);
                }
                Some(self.memory.copy(stdin))
            }
            "cd" | "pushd" | "popd" => {
                let directory = operands()
                    .next()
                    .cloned()
                    .unwrap_or_else(|| self.memory.unknown());
                self.memory.change_directory(&directory);
                Some(String::new())
            }
            "read" | "mapfile" | "readarray" => {
                self.read(arguments, stdin);
                Some(String::new())
            }
            "bash" | "sh" | "zsh" | "dash" | "ksh" => self.nested_shell(arguments, stdin),
            "patch" | "apply_patch" => self.patch(stdin),
            "git" if arguments.first().is_some_and(|word| word == "apply") => self.patch(stdin),
            "true" | ":" | "set" | "mkdir" => Some(String::new()),
            "wc" | "ls" | "head" | "tail" | "grep" | "test" | "diff" | "stat" | "chmod" => None,
            _ if self
                .table
                .commands
                .iter()
                .any(|command| !command.is_launcher() && command.belongs_to(name)) =>
            {
                self.run_sender(name, arguments, stdin);
                None
            }
            _ => {
                // It may rewrite any file it is given (`sed -i`, `cp`, `--output=f`).
                for word in arguments {
                    self.memory
                        .forget_file(word.rsplit('=').next().unwrap_or_default());
                }
                None
            }
        };
        printed.unwrap_or_else(|| self.memory.unknown())
    }

    /// A file named on a command line, where `-` is standard input.
    pub(crate) fn read_operand(&mut self, file: &str, stdin: &str) -> String {
        match file {
            "-" | "/dev/stdin" => self.memory.copy(stdin),
            _ => self.memory.read(file),
        }
    }

    fn patch(&mut self, patch: &str) -> Option<String> {
        for file in patch.lines().filter_map(file_of_patch_line) {
            self.memory.forget_file(file);
            self.memory.note_authored(file);
        }
        None
    }

    fn cat(&mut self, files: &[String], stdin: &str) -> Option<String> {
        if files.is_empty() {
            return Some(self.memory.copy(stdin));
        }
        if files
            .iter()
            .any(|word| word.starts_with('-') && word != "-")
        {
            return None;
        }
        Some(
            files
                .iter()
                .map(|file| self.read_operand(file, stdin))
                .collect(),
        )
    }

    fn printf(&mut self, arguments: &[String]) -> Option<String> {
        let (variable, arguments) = match arguments {
            [flag, name, rest @ ..] if flag == "-v" => (Some(name), rest),
            [flag, rest @ ..] if flag == "--" => (None, rest),
            _ => (None, arguments),
        };
        let (format, values) = arguments.split_first()?;
        let printed = escapes::printf(format, values).unwrap_or_else(|| self.memory.unknown());
        let printed = self.memory.copy(&printed);
        let Some(name) = variable else {
            return Some(printed);
        };
        self.memory.set(name, printed);
        Some(String::new())
    }

    /// Only `read -r -d '' NAME`, the idiom that takes in a whole heredoc, gives a known value.
    fn read(&mut self, arguments: &[String], stdin: &str) {
        let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
        match words.as_slice() {
            ["-r", "-d", "", name] | ["-d", "", "-r", name] | ["-rd", "", name] => {
                let value = self.memory.copy(stdin.trim());
                self.memory.set(name, value);
            }
            names => {
                for name in names {
                    self.memory.forget(name);
                }
            }
        }
    }

    fn nested_shell(&mut self, arguments: &[String], stdin: &str) -> Option<String> {
        let is_dash_c =
            |word: &String| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
        let (script, input) = match arguments.iter().position(is_dash_c) {
            Some(at) => (
                arguments
                    .iter()
                    .skip(at)
                    .find(|word| !word.starts_with('-'))?
                    .as_str(),
                stdin,
            ),
            None if arguments.iter().all(|word| word.starts_with('-')) => (stdin, ""),
            None => return None,
        };
        self.memory.charge_for_script();
        // An unknown stretch of a script could be any syntax at all.
        if self.memory.is_exhausted() || unknown::occurs_in(script) {
            return None;
        }
        Some(self.run_script(script, input))
    }
}

pub(crate) fn program_name(word: &str) -> &str {
    word.rsplit(['/', '\\'])
        .next()
        .unwrap_or(word)
        .trim_end_matches(".exe")
}

fn echo(arguments: &[String]) -> String {
    let is_option = |word: &str| {
        word.strip_prefix('-').is_some_and(|letters| {
            !letters.is_empty() && letters.chars().all(|c| "neE".contains(c))
        })
    };
    let (options, words) =
        arguments.split_at(arguments.iter().take_while(|word| is_option(word)).count());
    let has = |letter: char| options.iter().any(|option| option.contains(letter));
    let mut text = words.join(" ");
    if has('e') {
        text = escapes::decode(&text);
    }
    if !has('n') {
        text.push('\n');
    }
    text
}
