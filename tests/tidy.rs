//! The shape of the source tree: which way imports point, how long a file is, and that its data loads.

#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

const LONGEST_FILE: usize = 400;

/// From the bottom up. A module may use those of its own layer and of the layers below.
const LAYERS: [&str; 8] = [
    "draft error id keywords learn limits meaning outbound people session text voice world",
    "store",
    "actors",
    "ops",
    "daemon",
    "harness mcp setup web",
    "server",
    "cli lib main",
];
const PLAIN: usize = 0;
const OPERATIONS: usize = 3;

struct Source {
    path: String,
    module: String,
    /// Without its comment lines.
    code: String,
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Tests run in the package's folder.
fn sources() -> Vec<Source> {
    let read = |path: PathBuf| Source {
        module: path.iter().nth(1).unwrap().to_string_lossy().trim_end_matches(".rs").to_owned(),
        code: fs::read_to_string(&path)
            .unwrap()
            .split_inclusive('\n')
            .filter(|line| !line.trim().starts_with("//"))
            .collect(),
        path: path.display().to_string(),
    };
    rust_files(Path::new("src")).into_iter().map(read).collect()
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.split(' ').any(|name| name == module))
}

/// The first name of each path that starts at `crate::`, in a list or not.
fn names_used(code: &str) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        let mut depth = 0;
        let mut starts = vec![0];
        for (index, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => starts.push(index + 1),
                _ => {}
            }
        }
        let name = |start: usize| rest[start..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
        names.extend(starts.into_iter().filter_map(name).filter(|name| !name.is_empty()));
    }
    names
}

#[test]
fn every_form_of_import_is_seen() {
    let code = "use crate::a::{x, y};\nuse crate::{\n    b::{z, w},\n    c,\n};\nfn f() { crate::d::g() }";
    assert_eq!(names_used(code), ["a", "b", "c", "d"].into());
}

#[test]
fn imports_point_down_and_doors_reach_state_only_through_operations() {
    let mut faults = Vec::new();
    for Source { path, module, code } in &sources() {
        let own = layer_of(module).unwrap_or_else(|| panic!("give `{module}` its place in LAYERS"));
        for (name, layer) in names_used(code).into_iter().filter_map(|name| Some((name, layer_of(name)?))) {
            if layer > own || (own > OPERATIONS && layer > PLAIN && layer < OPERATIONS) {
                faults.push(format!("{path} uses {name}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn plain_code_has_no_io_and_each_framework_stays_in_its_modules() {
    let outside_plain = LAYERS[PLAIN + 1..].join(" ");
    let mut faults = Vec::new();
    for (pattern, modules) in [
        (r"\brusqlite::", "store"),
        (r"\brmcp::", "mcp"),
        (r"\bactix_web::", "web"),
        (r"\b(actix|tokio)::", &outside_plain),
        (r"\bstd::(\{[^;]*\b)?(fs|net|process|env)\b", &outside_plain),
    ] {
        let pattern = Regex::new(pattern).unwrap();
        for source in sources().iter().filter(|source| modules.split(' ').all(|name| name != source.module)) {
            faults.extend(pattern.find(&source.code).map(|found| format!("{} uses {}", source.path, found.as_str())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_source_file_is_long() {
    let mut files = [rust_files(Path::new("src")), rust_files(Path::new("tests"))].concat();
    files.retain(|path| fs::read_to_string(path).unwrap().lines().count() > LONGEST_FILE);
    assert!(files.is_empty(), "over {LONGEST_FILE} lines: {files:?}");
}

#[test]
fn every_lexicon_and_the_table_of_senders_load_without_fault() {
    let faults = [
        voix::text::lexicon::faults().to_vec(),
        voix::people::lexicon_faults(),
        voix::meaning::lexicon_faults(),
        voix::draft::lexicon_faults(),
        voix::learn::lexicon_faults(),
    ];
    assert_eq!(faults.concat(), [""; 0]);
    voix::outbound::Senders::built_in().unwrap();
}
