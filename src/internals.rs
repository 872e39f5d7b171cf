//! What the crate's own tests, benchmarks and fuzzers need from it. Nothing here is an interface.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::Value;

use crate::doors::client::{Client, Home};
use crate::doors::hook::Harness;
use crate::model::{Act, Author, Check};
use crate::ops::{Caller, Place};
use crate::readers::correction::is_correction;
use crate::readers::files::{Additions, FileTable, FileText};
use crate::readers::learn::{Import, MailHabits, file_text, read_import};
use crate::readers::meaning::{Claims, Subject, asks_to_write};
use crate::readers::quoted_draft::without_drafts;
use crate::readers::sends::{Senders, ToolCall};
use crate::readers::team_file::TeamFile;
use crate::readers::wording::read_checks;
use crate::rules::session::{Event, SessionKey};
use crate::rules::world::Export;
use crate::text::{Document, detect_language};

/// The most bytes that a draft may have.
pub const DRAFT_LIMIT: usize = crate::model::limits::DRAFT;

/// Runs operations that no tool or command gives by themselves, over the server's socket.
pub struct Connection(Client);

impl Connection {
    pub fn new(data_folder: &Path, profile: &str) -> Result<Self, String> {
        let home = Home::find(Some(data_folder.to_owned())).map_err(|error| error.to_string())?;
        let place = Place::new(Some(profile.to_owned()), None);
        Ok(Self(Client::new(
            home,
            Caller::new(Author::CommandLine, place),
        )))
    }

    pub fn set_session(&mut self, session: &str) {
        self.0.caller.session = SessionKey::parse(session);
    }

    /// An error comes back in its `Debug` form, which tells a refusal from a fault.
    pub fn run(&mut self, operation: &str, arguments: &Value) -> Result<Value, String> {
        self.0
            .run_named(operation, arguments)
            .map_err(|error| format!("{error:?}"))
    }
}

pub fn act_names() -> Vec<&'static str> {
    Act::ALL.iter().map(|act| act.as_str()).collect()
}

/// Loads every built-in lexicon and table, and returns what is wrong with them.
pub fn data_faults() -> Vec<String> {
    let senders = Senders::built_in().err().map(|error| error.to_string());
    let files = FileTable::built_in().err().map(|error| error.to_string());
    crate::readers::lexicon_faults()
        .into_iter()
        .chain(senders)
        .chain(files)
        .collect()
}

static SENDERS: LazyLock<Senders> =
    LazyLock::new(|| Senders::built_in().expect("the built-in table loads"));

/// Any payload, through each harness's adapter and on to the readers of prompts and tool calls.
pub fn fuzz_hook(payload: &[u8]) {
    for parsed in Harness::ALL
        .iter()
        .filter_map(|harness| harness.parse(payload))
    {
        match parsed.event {
            Event::Prompt(text) => {
                let document = Document::new(&text);
                _ = (
                    detect_language(&document),
                    asks_to_write(&document, &[]),
                    is_correction(&document),
                );
            }
            Event::Tool(call, _) => _ = SENDERS.recognise(&call, &|_| None),
            _ => {}
        }
    }
}

/// Any bytes, as each kind of file that can be imported and as a mailbox.
pub fn fuzz_import(bytes: &[u8]) {
    for name in ["file", "a.csv", ".mailmap", "a.json", "a.md"] {
        if let Ok(Import::Export(text)) =
            file_text(bytes.to_vec(), None).and_then(|file| read_import(name, &file.text))
        {
            _ = Export::parse(&text);
        }
    }
    let mut habits = MailHabits::new(None);
    if habits.read(bytes).is_ok() {
        habits.proposals();
    }
}

/// Any shell command. Every file that it names seems to exist.
pub fn fuzz_shell(command: &str) {
    let call = ToolCall::Shell {
        env: Default::default(),
        command: command.to_owned(),
    };
    for message in SENDERS
        .recognise(&call, &|path| Some(format!("Body of {}", path.display())))
        .unwrap_or_default()
    {
        assert!(!message.parts.is_empty(), "a send with nothing to read");
    }
}

/// A first line read as a rule, whose checks then run on the rest.
pub fn fuzz_wording(text: &str) {
    let (rule, draft) = text.split_once('\n').unwrap_or((text, text));
    let document = Document::new(draft);
    for check in read_checks(rule) {
        // A form or an export gives a check back as its kind and value.
        let given_back = Check::parse(
            check.kind(),
            check.value().as_deref(),
            check.fix().as_deref(),
        );
        assert!(
            given_back.is_ok(),
            "{check:?} is read, but refused as an argument: {given_back:?}"
        );
        check.is_broken_by(&document);
    }
    for subject in [Subject::Atom, Subject::Trait] {
        Claims::read(rule, subject).contradict(&Claims::read(draft, subject), subject);
    }
}

static FILES: LazyLock<FileTable> =
    LazyLock::new(|| FileTable::built_in().expect("the built-in table loads"));

/// A first line that names a file, whose prose is then found in the rest. The whole is also read as a reply.
pub fn fuzz_file(text: &str) {
    assert_eq!(
        without_drafts(text).len(),
        text.len(),
        "a reply's spans moved"
    );
    let (path, source) = text.split_once('\n').unwrap_or((text, ""));
    let kind = FILES.kind_of(path);
    let Some(file) = kind.and_then(|kind| FileText::read(source.to_owned(), kind)) else {
        return;
    };
    let earlier = &source[..source.floor_char_boundary(source.len() / 2)];
    let additions = Additions::between(earlier, source);
    for passage in &file.passages {
        for token in &Document::marked_up(&passage.text, file.markup).tokens {
            let span = passage.in_file(&token.span);
            assert!(span.end <= source.len(), "{span:?} is no part of the file");
            additions.hold(&span);
        }
    }
}

/// Any text, as a team's file.
pub fn fuzz_team(text: &str) {
    _ = TeamFile::parse(text);
}
