//! Parsing, within a budget: the hook is waiting, and a command can be anything.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tree_sitter::{Language, Node, ParseOptions, ParseState, Parser, Point, Tree};

use super::prepare::{self, Heredoc};

const MAX_BYTES: usize = 2 << 20;
/// The parser reports once in a hundred steps; a script of a thousand lines needs about half of these.
const MAX_REPORTS: usize = 500;
/// A backstop for steps that are few but slow.
const MAX_TIME: Duration = Duration::from_millis(500);

thread_local! {
    static PARSER: RefCell<Option<Parser>> = RefCell::new(bash_parser());
}

pub(crate) struct Script<'s> {
    source: String,
    pub heredocs: Vec<Heredoc<'s>>,
    pub tree: Tree,
}

pub(crate) enum Unparsed {
    Invalid,
    TooLong,
}

impl<'s> Script<'s> {
    /// A tree with an error is refused: one repaired by guesswork could pass off part of a message
    /// as the whole.
    pub(crate) fn parse(text: &'s str) -> Result<Self, Unparsed> {
        if text.len() > MAX_BYTES {
            return Err(Unparsed::TooLong);
        }
        let (source, heredocs) = prepare::prepare(text).ok_or(Unparsed::Invalid)?;
        let tree = PARSER.with_borrow_mut(|parser| {
            parse_within_budget(parser.as_mut().ok_or(Unparsed::Invalid)?, source.as_bytes())
        })?;
        if tree.root_node().has_error() {
            return Err(Unparsed::Invalid);
        }
        Ok(Self {
            source,
            heredocs,
            tree,
        })
    }

    pub(crate) fn text(&self, node: Node<'_>) -> &str {
        self.between(node.start_byte(), node.end_byte())
    }

    pub(crate) fn between(&self, start: usize, end: usize) -> &str {
        self.source.get(start..end).unwrap_or_default()
    }
}

pub(crate) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    let mut cursor = node.walk();
    node.children(&mut cursor).collect()
}

fn bash_parser() -> Option<Parser> {
    let mut parser = Parser::new();
    parser
        .set_language(&Language::new(tree_sitter_bash::LANGUAGE))
        .ok()?;
    Some(parser)
}

fn parse_within_budget(parser: &mut Parser, source: &[u8]) -> Result<Tree, Unparsed> {
    let started = Instant::now();
    let (mut reports, mut has_error) = (0, false);
    let mut on_progress = |state: &ParseState| {
        reports += 1;
        has_error = state.has_error();
        if has_error || reports > MAX_REPORTS || started.elapsed() > MAX_TIME {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let mut read = |offset: usize, _: Point| source.get(offset..).unwrap_or_default();
    let options = ParseOptions::new().progress_callback(&mut on_progress);
    let tree = parser.parse_with_options(&mut read, None, Some(options));
    if tree.is_none() {
        // Otherwise the next parse would resume this one.
        parser.reset();
    }
    tree.ok_or(if has_error {
        Unparsed::Invalid
    } else {
        Unparsed::TooLong
    })
}
