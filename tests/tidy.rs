//! The shape of the source tree: which way imports point, how long a file is, and that its data loads.

#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

const LONGEST_FILE: usize = 400;

/// From the bottom up. A layer may use only those before it.
const LAYERS: [&str; 9] = [
    "text",
    "model",
    "readers",
    "rules",
    "store",
    "actors",
    "ops",
    "doors",
    "internals",
];
const WITH_IO: [&str; 5] = ["store", "actors", "ops", "doors", "internals"];

type Module = Vec<String>;

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| {
        if path.is_dir() {
            rust_files(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// Each module's code, without its comments and its tests. Tests run in the package's folder.
fn sources() -> BTreeMap<Module, String> {
    let read = |path: PathBuf| {
        let names = path.with_extension("");
        let names = names
            .iter()
            .skip(1)
            .map(|name| name.to_string_lossy().into_owned());
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .split_inclusive('\n');
        let code = code.filter(|line| !line.trim().starts_with("//")).collect();
        (names.filter(|name| name != "mod").collect::<Module>(), code)
    };
    let mut sources: BTreeMap<_, _> = rust_files(Path::new("src")).into_iter().map(read).collect();
    sources.retain(|module, _| {
        !module
            .iter()
            .any(|name| ["lib", "main", "tests"].contains(&name.as_str()))
    });
    sources
}

/// Every path of two names or more, with the lists of `use` spelt out.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let tokens = Regex::new(r"\w+|::|\S").unwrap();
    let (mut found, mut prefixes) = (Vec::new(), vec![Vec::new()]);
    let (mut path, mut continues) = (Vec::new(), false);
    for token in tokens.find_iter(code).map(|token| token.as_str()) {
        let is_name = token.starts_with(|c: char| c.is_alphabetic() || c == '_');
        if token == "{" && continues {
            prefixes.push(std::mem::take(&mut path));
        } else if token != "::" && !(is_name && continues) {
            found.push(std::mem::take(&mut path));
            match token {
                "}" if prefixes.len() > 1 => _ = prefixes.pop(),
                _ if is_name => path.clone_from(prefixes.last().unwrap()),
                _ => {}
            }
        }
        path.extend(is_name.then_some(token));
        continues = token == "::";
    }
    found.push(path);
    found.retain(|path| path.len() > 1);
    found
}

/// The modules that one module's code names. A re-export counts for the module that makes it.
fn imports(from: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let resolve = |path: Vec<&str>| {
        let mut module = from.clone();
        for name in path {
            match name {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if sources.contains_key(&[&module[..], &[name.to_owned()]].concat()) => {
                    module.push(name.to_owned())
                }
                _ => break,
            }
        }
        module
    };
    paths(&sources[from])
        .into_iter()
        .map(resolve)
        .filter(|module| module != from && !module.is_empty())
        .collect()
}

/// The modules that lead back to themselves. An import counts between the two modules that hold
/// its ends where their paths part, so two folders cannot import each other through different files.
fn in_cycles(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let mut edges: BTreeMap<(Module, Module), BTreeSet<Module>> = BTreeMap::new();
    for from in sources.keys() {
        for to in imports(from, sources) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let holder = |module: &Module| module[..module.len().min(shared + 1)].to_vec();
            edges
                .entry((from[..shared].to_vec(), holder(from)))
                .or_default()
                .insert(holder(&to));
        }
    }
    let loops = |(folder, start): &&(Module, Module)| {
        let (mut seen, mut unvisited) = (BTreeSet::new(), vec![start]);
        while let Some(module) = unvisited.pop() {
            let next = edges
                .get(&(folder.clone(), module.clone()))
                .into_iter()
                .flatten();
            unvisited.extend(next.filter(|next| seen.insert(*next)));
        }
        seen.contains(start)
    };
    edges
        .keys()
        .filter(loops)
        .map(|(_, module)| module.join("::"))
        .collect()
}

#[test]
fn every_form_of_cycle_is_seen() {
    for (files, expected) in [
        (
            &[
                ("a", "use crate::{\n b::{X, Y},\n c,\n};"),
                ("b", ""),
                ("c", "fn f() { crate::a::g() }"),
            ][..],
            &["a", "c"][..],
        ),
        (
            &[("a", "pub use x::X;"), ("a/x", "use super::Shared;")],
            &["a", "a::x"],
        ),
        (
            &[
                ("a", ""),
                ("a/x", "use crate::b::y::Y;"),
                ("a/z", ""),
                ("b", ""),
                ("b/y", "use crate::a::z::Z;"),
            ],
            &["a", "b"],
        ),
        (
            &[("a", "use x::X;"), ("a/x", "use super::z::Z;"), ("a/z", "")],
            &[],
        ),
    ] {
        let source = |(path, code): &(&str, &str)| {
            (
                path.split('/').map(str::to_owned).collect(),
                (*code).to_owned(),
            )
        };
        assert_eq!(
            in_cycles(&files.iter().map(source).collect()),
            expected,
            "{files:?}"
        );
    }
}

#[test]
fn no_two_modules_import_each_other_at_any_depth() {
    assert_eq!(in_cycles(&sources()), [""; 0]);
}

#[test]
fn imports_point_down_and_doors_reach_state_only_through_operations() {
    let sources = sources();
    let layer = |module: &Module| {
        LAYERS
            .iter()
            .position(|name| *name == module[0])
            .expect("a place in LAYERS")
    };
    let mut faults = Vec::new();
    for from in sources.keys() {
        for to in imports(from, &sources) {
            if layer(&to) > layer(from)
                || (from[0] == "doors" && ["store", "actors"].contains(&to[0].as_str()))
            {
                faults.push(format!("{} uses {}", from.join("::"), to.join("::")));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn plain_code_has_no_io_and_each_framework_stays_in_its_modules() {
    let mut faults = Vec::new();
    for (pattern, modules) in [
        (r"\brusqlite::", &["store"][..]),
        (r"\brmcp::", &["doors::mcp"]),
        (r"\bactix_web::", &["doors::web"]),
        (r"\bunsafe_code\b", &["doors::client::platform"]),
        (r"\b(actix|tokio)::", &WITH_IO),
        (r"\bstd::(\{[^;]*\b)?(fs|net|process|env)\b", &WITH_IO),
    ] {
        let pattern = Regex::new(pattern).unwrap();
        for (module, code) in sources() {
            let name = module.join("::");
            let found = pattern
                .find(&code)
                .filter(|_| modules.iter().all(|allowed| !name.starts_with(allowed)));
            faults.extend(found.map(|found| format!("{name} uses {}", found.as_str())));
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
fn every_lexicon_and_table_loads_without_fault() {
    assert_eq!(voix::internals::data_faults(), [""; 0]);
}
