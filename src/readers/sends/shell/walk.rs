//! Follows statements in order. Running one gives what it would print, which is all that pipes, redirections
//! and `$(…)` need.

use tree_sitter::Node;

use super::interpreter::Interpreter;
use super::prepare::{HERE_STRING_PATH, HEREDOC_PATH};
use super::script::Unparsed;
use super::script::{Script, children};

const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Next,
    Pipe,
    Otherwise,
}

/// One command of a chain, with how it follows the one before.
struct Stage<'t> {
    link: Link,
    node: Node<'t>,
    redirects: Vec<Node<'t>>,
}

#[derive(Default)]
struct Streams {
    input: Option<String>,
    output: Option<String>,
    appends: bool,
    /// The grammar files the words after a redirection under it, though they are the command's.
    arguments: Vec<String>,
}

/// The grammar reads `a && b > f | c` as `((a && b) > f) | c`. Only the order of its leaves can be trusted.
fn stages(statement: Node<'_>) -> Vec<Stage<'_>> {
    let mut stages: Vec<Stage<'_>> = Vec::new();
    let mut link = Link::Next;
    let mut stack = vec![statement];
    while let Some(node) = stack.pop() {
        match node.kind() {
            "redirected_statement" if node.child_by_field_name("body").is_none() => {
                stages.push(Stage {
                    link,
                    node,
                    redirects: children(node),
                });
            }
            "list"
            | "pipeline"
            | "redirected_statement"
            | "negated_command"
            | "variable_assignments" => {
                stack.extend(children(node).into_iter().rev());
            }
            "file_redirect" => match stages.last_mut() {
                Some(stage) => stage.redirects.push(node),
                None => stages.push(Stage {
                    link,
                    node,
                    redirects: vec![node],
                }),
            },
            "&&" => link = Link::Next,
            "|" | "|&" => link = Link::Pipe,
            "||" => link = Link::Otherwise,
            _ if node.is_named() => {
                let mut redirects = if node.kind() == "command" {
                    children(node)
                } else {
                    Vec::new()
                };
                redirects.retain(|child| child.kind() == "file_redirect");
                stages.push(Stage {
                    link,
                    node,
                    redirects,
                });
            }
            _ => {}
        }
    }
    stages
}

impl Interpreter<'_> {
    pub(crate) fn run_script(&mut self, text: &str, stdin: &str) -> String {
        match Script::parse(text) {
            Ok(script) => self.run_subshell(&script, script.tree.root_node(), stdin),
            Err(Unparsed::Invalid) => self.memory.unknown(),
            Err(Unparsed::TooLong) => {
                self.memory.give_up();
                self.memory.unknown()
            }
        }
    }

    pub(crate) fn run_subshell(
        &mut self,
        script: &Script<'_>,
        node: Node<'_>,
        stdin: &str,
    ) -> String {
        let entered = self.memory.mark();
        let output = self.run_block(script, node, stdin);
        self.memory.leave_subshell(entered);
        output
    }

    /// Every path of recursion passes through here.
    fn run_block(&mut self, script: &Script<'_>, block: Node<'_>, stdin: &str) -> String {
        if self.depth >= MAX_DEPTH {
            self.memory.give_up();
        }
        self.depth += 1;
        let entered = self.memory.mark();
        let mut output = String::new();
        for statement in children(block) {
            if self.memory.is_exhausted() {
                break;
            }
            if matches!(
                statement.kind(),
                "elif_clause" | "else_clause" | "case_item"
            ) {
                self.memory.leave_branch(entered);
            }
            output.push_str(&self.run_chain(script, statement, stdin));
        }
        self.depth -= 1;
        output
    }

    fn run_chain(&mut self, script: &Script<'_>, statement: Node<'_>, stdin: &str) -> String {
        let stages = stages(statement);
        let mut output = String::new();
        let mut piped: Option<String> = None;
        let mut branch = None;
        for (index, stage) in stages.iter().enumerate() {
            let entered = self.memory.mark();
            if stage.link == Link::Otherwise || stage.node.kind() == "test_command" {
                branch = branch.or(Some(entered));
            }
            let input = piped.take();
            let printed = self.run_stage(script, stage, input.as_deref().unwrap_or(stdin));
            let feeds_next = stages
                .get(index + 1)
                .is_some_and(|next| next.link == Link::Pipe);
            if feeds_next || stage.link == Link::Pipe {
                self.memory.leave_subshell(entered);
            }
            if feeds_next {
                piped = Some(printed);
            } else if branch.is_some() && !printed.is_empty() {
                output.push_str(&self.memory.unknown());
            } else {
                output.push_str(&printed);
            }
        }
        if let Some(entered) = branch {
            self.memory.leave_branch(entered);
        }
        output
    }

    fn run_stage(&mut self, script: &Script<'_>, stage: &Stage<'_>, stdin: &str) -> String {
        let node = stage.node;
        let mut streams = Streams::default();
        for redirect in &stage.redirects {
            self.redirect(script, *redirect, &mut streams);
        }
        let stdin = streams.input.as_deref().unwrap_or(stdin);
        let printed = match node.kind() {
            "command" => {
                let mut words = self.command_words(script, node);
                words.append(&mut streams.arguments);
                self.run_words(&words, stdin)
            }
            "subshell" => self.run_subshell(script, node, stdin),
            "compound_statement" | "do_group" | "elif_clause" | "else_clause" | "case_item" => {
                self.run_block(script, node, stdin)
            }
            "if_statement"
            | "case_statement"
            | "for_statement"
            | "c_style_for_statement"
            | "while_statement" => {
                let entered = self.memory.mark();
                self.run_block(script, node, stdin);
                self.memory.leave_branch(entered);
                self.memory.unknown()
            }
            // `$(<file)`
            "file_redirect" => self.memory.copy(stdin),
            _ => {
                self.declare(script, node);
                String::new()
            }
        };
        match &streams.output {
            Some(file) => {
                self.memory.write(file, &printed, streams.appends);
                String::new()
            }
            None => printed,
        }
    }

    /// Applies a statement that only changes variables; any other is passed over.
    fn declare(&mut self, script: &Script<'_>, node: Node<'_>) {
        match node.kind() {
            "variable_assignment" => self.assign(script, node),
            // The variable of a `for` loop.
            "variable_name" => self.memory.forget(script.text(node)),
            "declaration_command" | "unset_command" => {
                for child in children(node) {
                    if child.kind() == "variable_assignment" {
                        self.assign(script, child);
                    } else if node.kind() == "unset_command" {
                        self.memory.forget(script.text(child));
                    }
                }
            }
            _ => {}
        }
    }

    fn redirect(&mut self, script: &Script<'_>, redirect: Node<'_>, streams: &mut Streams) {
        let (mut descriptor, mut operator, mut target) = ("", "", None);
        for child in children(redirect) {
            if child.kind() == "file_descriptor" {
                descriptor = script.text(child);
            } else if operator.is_empty() {
                operator = child.kind();
            } else if target.is_none() {
                target = Some(self.word(script, child));
            } else {
                streams.arguments.push(self.word(script, child));
            }
        }
        let Some(target) = target else {
            return;
        };
        match (descriptor, operator) {
            ("" | "0", "<") => streams.input = Some(self.input_from(script, &target)),
            ("" | "1", ">" | ">|" | "&>" | ">>" | "&>>" | ">&") => {
                streams.appends = operator.ends_with(">>");
                streams.output = Some(target);
            }
            (_, ">" | ">>") => self.memory.forget_file(&target),
            _ => {}
        }
    }

    fn input_from(&mut self, script: &Script<'_>, target: &str) -> String {
        if let Some(text) = target.strip_prefix(HERE_STRING_PATH) {
            return format!("{text}\n");
        }
        let number = target
            .strip_prefix(HEREDOC_PATH)
            .and_then(|number| number.parse::<usize>().ok());
        match number.and_then(|number| script.heredocs.get(number)) {
            Some(heredoc) => self.heredoc(heredoc),
            None => self.memory.read(target),
        }
    }
}
