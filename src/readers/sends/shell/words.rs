//! The value of a word once quotes are removed and what is known is substituted.

use tree_sitter::Node;

use super::interpreter::Interpreter;
use super::prepare::{Heredoc, is_name_character, substitution_len};
use super::script::{Script, children};

#[derive(Clone, Copy)]
enum Quoting {
    Bare,
    Double,
    Heredoc,
}

impl Quoting {
    fn escapes(self, character: char) -> bool {
        match self {
            Self::Bare => true,
            Self::Double => "$`\\\"".contains(character),
            Self::Heredoc => "$`\\".contains(character),
        }
    }
}

impl Interpreter<'_> {
    /// The program and its arguments. Assignments before the program do not apply to them.
    pub(crate) fn command_words(&mut self, script: &Script<'_>, command: Node<'_>) -> Vec<String> {
        let mut words = Vec::new();
        for child in children(command) {
            match child.kind() {
                "variable_assignment" | "file_redirect" => {}
                "command_name" => words.extend(child.child(0).map(|name| self.word(script, name))),
                _ => words.push(self.word(script, child)),
            }
        }
        words
    }

    pub(crate) fn assign(&mut self, script: &Script<'_>, assignment: Node<'_>) {
        let parts = children(assignment);
        let [name, operator, value @ ..] = parts.as_slice() else {
            return;
        };
        let name = script.text(*name);
        if let Some((array, _)) = name.split_once('[') {
            self.memory.forget(array);
            return;
        }
        let mut text = if operator.kind() == "+=" {
            self.memory.variable(name)
        } else {
            String::new()
        };
        for piece in value.iter().copied().flat_map(pieces) {
            text.push_str(&self.piece(script, piece));
        }
        self.memory.set(name, text);
    }

    pub(crate) fn word(&mut self, script: &Script<'_>, word: Node<'_>) -> String {
        let mut text = String::new();
        for piece in pieces(word) {
            let mut value = self.piece(script, piece);
            let is_expansion = matches!(piece.kind(), "expansion" | "command_substitution");
            // Unquoted, it would be split into several words.
            if is_expansion && value.contains([' ', '\t', '\n']) {
                value = self.memory.unknown();
            }
            text.push_str(&value);
        }
        text
    }

    pub(crate) fn heredoc(&mut self, heredoc: &Heredoc<'_>) -> String {
        let mut body = self.memory.copy(heredoc.body);
        if heredoc.strips_tabs {
            body = body
                .split_inclusive('\n')
                .map(|line| line.trim_start_matches('\t'))
                .collect();
        }
        if heredoc.literal {
            body
        } else {
            self.expand(&body, Quoting::Heredoc)
        }
    }

    fn piece(&mut self, script: &Script<'_>, node: Node<'_>) -> String {
        let text = script.text(node).trim_start_matches([' ', '\n']);
        match node.kind() {
            "raw_string" => text
                .strip_prefix('\'')
                .and_then(|text| text.strip_suffix('\''))
                .unwrap_or(text)
                .to_owned(),
            "string" => self.double_quoted(script, node),
            "command_substitution" | "subshell" => self.output_of(script, node),
            "process_substitution" => {
                let output = self.output_of(script, node);
                let file = self.memory.unknown();
                self.memory.write(&file, &output, false);
                file
            }
            "word" if text.starts_with("~/") => {
                self.expand(&text.replacen('~', "${HOME}", 1), Quoting::Bare)
            }
            "word" | "number" | "expansion" | "variable_name" => self.expand(text, Quoting::Bare),
            _ if !node.is_named() => text.to_owned(),
            _ => self.memory.unknown(),
        }
    }

    fn output_of(&mut self, script: &Script<'_>, node: Node<'_>) -> String {
        let stdin = self.memory.unknown();
        let mut output = self.run_subshell(script, node, &stdin);
        output.truncate(output.trim_end_matches('\n').len());
        output
    }

    /// Reads the source between substitutions, because the grammar's own pieces leave out line breaks.
    fn double_quoted(&mut self, script: &Script<'_>, string: Node<'_>) -> String {
        let mut text = String::new();
        // A node's range may take in the blanks before its first token.
        let start_of = |node: Node<'_>, first: char| {
            node.start_byte() + script.text(node).find(first).unwrap_or(0)
        };
        let mut from = start_of(string, '"') + 1;
        for child in children(string) {
            if child.kind() == "command_substitution" {
                text.push_str(
                    &self.expand(script.between(from, start_of(child, '$')), Quoting::Double),
                );
                text.push_str(&self.output_of(script, child));
                from = child.end_byte();
            }
        }
        let last = script.between(from, string.end_byte().saturating_sub(1));
        text.push_str(&self.expand(last, Quoting::Double));
        text
    }

    fn expand(&mut self, text: &str, quoting: Quoting) -> String {
        let mut out = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(at) = rest.find(['\\', '$', '`']) {
            out.push_str(&rest[..at]);
            let special = &rest[at..];
            let (value, len) = match special.strip_prefix('\\').map(|after| after.chars().next()) {
                Some(Some('\n')) => (String::new(), 2),
                Some(Some(next)) if quoting.escapes(next) => {
                    (next.to_string(), 1 + next.len_utf8())
                }
                Some(_) => ("\\".to_owned(), 1),
                None => self.substitute(special),
            };
            out.push_str(&value);
            rest = &special[len..];
        }
        out.push_str(rest);
        out
    }

    /// The value and the length of what starts at a `$` or a backtick.
    fn substitute(&mut self, text: &str) -> (String, usize) {
        let after = &text[1..];
        if text.starts_with('`') || after.starts_with(['(', '{']) {
            let len = substitution_len(text);
            let name = text[..len]
                .strip_prefix("${")
                .and_then(|rest| rest.strip_suffix('}'));
            return match name {
                Some(name) if name.chars().all(is_name_character) => {
                    (self.memory.variable(name), len)
                }
                _ => (self.memory.unknown(), len),
            };
        }
        if after.starts_with(|c: char| c.is_ascii_digit() || "@*#?$!-".contains(c)) {
            return (self.memory.unknown(), 2);
        }
        match after.len() - after.trim_start_matches(is_name_character).len() {
            0 => ("$".to_owned(), 1),
            len => (self.memory.variable(&after[..len]), 1 + len),
        }
    }
}

fn pieces(word: Node<'_>) -> Vec<Node<'_>> {
    if word.kind() == "concatenation" {
        children(word)
    } else {
        vec![word]
    }
}
