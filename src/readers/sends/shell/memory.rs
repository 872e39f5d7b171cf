//! What the command has done so far: variables set, files written, directories entered.
//!
//! Both lists only grow, and the latest entry wins, so leaving a subshell or a branch is a matter of going
//! back to a mark. Every copy and search is charged to one budget: `A=$A$A`, repeated, must not fill memory.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use crate::readers::sends::outgoing::ReadFile;
use crate::readers::sends::unknown;

const BUDGET: usize = 32 << 20;
/// The working directory is scoped like a variable, so it is kept as one, under a name that no script can use.
const DIRECTORY: &str = ".";

pub(crate) struct Memory<'a> {
    read_file: ReadFile<'a>,
    variables: Vec<(String, String)>,
    files: Vec<(PathBuf, String)>,
    /// The files that got text which the command itself spells out.
    pub authored: BTreeSet<PathBuf>,
    budget: usize,
    unknowns: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    variables: usize,
    files: usize,
}

impl<'a> Memory<'a> {
    pub(crate) fn new(read_file: ReadFile<'a>) -> Self {
        let variables = vec![(DIRECTORY.to_owned(), String::new())];
        Self {
            read_file,
            variables,
            files: Vec::new(),
            authored: BTreeSet::new(),
            budget: BUDGET,
            unknowns: 0,
        }
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.budget == 0
    }

    pub(crate) fn give_up(&mut self) {
        self.budget = 0;
    }

    fn spend(&mut self, amount: usize) {
        self.budget = self.budget.saturating_sub(amount);
    }

    /// Each nested script gets a parse budget of its own, so there can only be a few.
    pub(crate) fn charge_for_script(&mut self) {
        self.spend(BUDGET / 16);
    }

    pub(crate) fn unknown(&mut self) -> String {
        self.unknowns += 1;
        unknown::computed(self.unknowns).to_string()
    }

    pub(crate) fn copy(&mut self, text: &str) -> String {
        self.spend(text.len());
        if self.is_exhausted() {
            String::new()
        } else {
            text.to_owned()
        }
    }

    pub(crate) fn variable(&mut self, name: &str) -> String {
        self.spend(self.variables.len());
        if self.is_exhausted() {
            return String::new();
        }
        let value = match self.variables.iter().rfind(|(known, _)| known == name) {
            Some((_, value)) => value.clone(),
            None => unknown::inherited(name).to_string(),
        };
        self.spend(value.len());
        value
    }

    pub(crate) fn set(&mut self, name: &str, value: String) {
        self.variables.push((name.to_owned(), value));
    }

    pub(crate) fn forget(&mut self, name: &str) {
        let value = self.unknown();
        self.set(name, value);
    }

    pub(crate) fn change_directory(&mut self, to: &str) {
        let path = self.resolve(to);
        self.set(DIRECTORY, path.to_string_lossy().into_owned());
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark {
            variables: self.variables.len(),
            files: self.files.len(),
        }
    }

    /// A subshell's variables and directory end with it; its files stay.
    pub(crate) fn leave_subshell(&mut self, entered: Mark) {
        self.variables.truncate(entered.variables);
    }

    /// A branch may not have run, so whatever it changed could hold either value.
    pub(crate) fn leave_branch(&mut self, entered: Mark) {
        self.spend(self.variables.len() + self.files.len());
        let unknown = self.unknown();
        for (_, value) in self.variables.iter_mut().skip(entered.variables) {
            value.clone_from(&unknown);
        }
        for (_, text) in self.files.iter_mut().skip(entered.files) {
            text.clone_from(&unknown);
        }
    }

    pub(crate) fn read(&mut self, file: &str) -> String {
        let path = self.resolve(file);
        self.spend(self.files.len() * 64);
        if self.is_exhausted() {
            return String::new();
        }
        let written = self
            .files
            .iter()
            .rfind(|(known, _)| *known == path || may_be_same_file(known, &path));
        let text = match written {
            Some((known, text)) => (*known == path).then(|| text.clone()),
            // A device would give the hook's own input, or never end.
            None if path.starts_with("/dev") || path.starts_with("/proc") => None,
            None => Some(with_tilde(path))
                .filter(|path| is_fully_known(path))
                .and_then(|path| (self.read_file)(&path)),
        };
        let text = text.unwrap_or_else(|| self.unknown());
        self.spend(text.len());
        text
    }

    pub(crate) fn write(&mut self, file: &str, text: &str, append: bool) {
        let mut content = if append {
            self.read(file)
        } else {
            String::new()
        };
        content.push_str(&self.copy(text));
        if text.contains(char::is_alphabetic) {
            self.note_authored(file);
        }
        let path = self.resolve(file);
        self.files.push((path, content));
    }

    pub(crate) fn note_authored(&mut self, file: &str) {
        let on_disk = with_tilde(self.resolve(file));
        self.authored
            .extend(Some(on_disk).filter(|path| is_fully_known(path)));
    }

    pub(crate) fn forget_file(&mut self, file: &str) {
        let text = self.unknown();
        self.write(file, &text, false);
    }

    fn resolve(&mut self, file: &str) -> PathBuf {
        // `$TMPDIR/x` and `$(mktemp)` are taken to be absolute: the same file from any directory.
        let mut path = PathBuf::new();
        if !file.starts_with(unknown::is_unknown) {
            path.push(self.variable(DIRECTORY));
        }
        for component in Path::new(file).components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir
                    if path
                        .file_name()
                        .is_some_and(|name| is_fully_known(Path::new(name))) =>
                {
                    path.pop();
                }
                other => path.push(other),
            }
        }
        path
    }
}

/// `$HOME` is the one inherited variable whose value whoever reads the file knows too.
fn with_tilde(path: PathBuf) -> PathBuf {
    match path.strip_prefix(unknown::inherited("HOME").to_string()) {
        Ok(rest) => Path::new("~").join(rest),
        Err(_) => path,
    }
}

fn is_fully_known(path: &Path) -> bool {
    !unknown::occurs_in(&path.to_string_lossy())
}

/// The working directory is not known here, so a relative path and an absolute one cannot be told apart.
fn may_be_same_file(one: &Path, other: &Path) -> bool {
    one.file_name() == other.file_name()
        && (one.has_root() != other.has_root() || !is_fully_known(one) || !is_fully_known(other))
}
