//! Files go in, and the text that is read comes out.

use super::{Additions, FileTable, FileText};
use crate::model::Act;
use crate::text::Document;
use proptest::prelude::*;
use std::sync::LazyLock;
static TABLE: LazyLock<FileTable> = LazyLock::new(|| FileTable::built_in().unwrap());

fn read(path: &str, source: &str) -> Option<FileText> {
    FileText::read(source.to_owned(), TABLE.kind_of(path)?)
}

/// The lines on which the word PROSE is read, and on which the word CODE is.
fn assert_reads_only_prose(path: &str, source: &str) {
    let file = read(path, source).unwrap();
    let mut found = Vec::new();
    for passage in &file.passages {
        let document = Document::marked_up(&passage.text, file.markup);
        assert!(
            !document.prose().contains("CODE"),
            "{path} reads code in {:?}",
            document.prose()
        );
        found.extend(
            document
                .prose()
                .match_indices("PROSE")
                .map(|(at, _)| passage.in_file(&(at..at)).start),
        );
    }
    assert_eq!(
        found,
        source
            .match_indices("PROSE")
            .map(|(at, _)| at)
            .collect::<Vec<_>>(),
        "{path}"
    );
}

#[test]
fn comments_are_read_and_strings_are_not() {
    for (path, source) in [
        (
            "a.rs",
            "let a = r#\"\" // CODE\"#; // PROSE\nfn f<'a>(c: &'a str) { '\"'; } /* é /* PROSE */ PROSE */\n/// PROSE\n/// ```\n/// CODE\n/// ```\n",
        ),
        (
            "a.c",
            "char *s = \"/* CODE */\"; /*\n * PROSE\n */\n// call(CODE);\n",
        ),
        ("a.cpp", "auto s = R\"x(\" // CODE)x\"; // PROSE\n"),
        (
            "a.cs",
            "var s = @\"a\\\"; // PROSE\nvar t = \"\"\"\n// CODE\n\"\"\";\n",
        ),
        (
            "a.java",
            "String s = \"\"\"\n// CODE\n\"\"\";\n/** PROSE */\n",
        ),
        ("a.kt", "val s = \"${f(\"// CODE\")}\" // PROSE\n"),
        ("a.swift", "let s = #\"\" // CODE\"# // PROSE\n"),
        ("a.go", "s := `\n// CODE\n` // PROSE\n//go:generate CODE\n"),
        (
            "a.py",
            "#!/bin/CODE\ndef f():\n    \"\"\"PROSE.\n\n    PROSE\n    >>> CODE\n    \"\"\"\n    x = \"\"\"CODE\"\"\"  # PROSE\n",
        ),
        (
            "a.js",
            "const r = /\\/\\/ CODE[/]/, s = `${a /* CODE */}// CODE`; // PROSE\nx = a / b; // PROSE\n",
        ),
        (
            "a.tsx",
            "<a>https://CODE</a>;\n{/* PROSE */}\n// eslint-disable CODE\n",
        ),
        ("a.rb", "s = <<~T\n  # CODE\nT\nt = %w(# CODE) # PROSE\n"),
        ("a.php", "# CODE\n<?php // PROSE\n#[CODE]\n?> // CODE\n"),
        ("a.pl", "my $n = $#CODE; # PROSE\n"),
        (
            "a.sh",
            "echo ${#CODE} a#CODE # PROSE\ncat <<EOF\n# CODE\nEOF\n",
        ),
        ("a.ps1", "<# PROSE #>\n$s = '# CODE'\n"),
        ("a.lua", "s = [[-- CODE]] -- PROSE\n--[[ PROSE ]]\n"),
        (
            "b.js",
            "/**\n * PROSE {@link CODE}\n * @param {CODE} [CODE] PROSE\n * @example\n * CODE\n * @returns {CODE} PROSE\n */\n",
        ),
        (
            "b.py",
            "def f():\n    \"\"\"PROSE\n\n    >>> f()\n    CODE\n\n    PROSE\n    :param CODE: PROSE\n    \"\"\"\n",
        ),
        ("b.go", "// PROSE\n//\tCODE\n"),
        (
            "b.rb",
            "# PROSE\n#\n#   CODE\n#\n#     CODE\n#\n# - PROSE\n#\n#   PROSE\n",
        ),
        ("a.sql", "select '-- CODE' -- PROSE\n"),
        ("a.hs", "{-# CODE #-}\nf' = 1 -- PROSE\n"),
        ("a.ex", "@doc \"\"\"\nPROSE\n\"\"\"\ns = \"# CODE\"\n"),
        ("a.css", "a { background: url(//CODE) } /* PROSE */\n"),
        ("a.html", "<p>CODE</p><!-- PROSE -->\n"),
        ("Dockerfile", "\u{feff}# PROSE\r\nRUN a # CODE\r\n"),
        (
            "b.rs",
            "// Copyright CODE\n\n// voix off\n// CODE\n// voix on\n// PROSE\n",
        ),
    ] {
        assert_reads_only_prose(path, source);
    }
}

#[test]
fn a_document_is_read_without_its_code() {
    for (path, source) in [
        (
            "a.md",
            "\u{feff}---\r\na: CODE\r\n---\r\n# PROSE\r\n[PROSE](CODE) `CODE`\r\n",
        ),
        (
            "b.md",
            "`<!-- voix off -->` PROSE\n\n<!-- voix off -->\nCODE é\n<!-- voix on -->\n\nPROSE\n",
        ),
        (
            "c.md",
            "> [!NOTE]\n> PROSE\n\n> CODE\n\n!!! note\n\n    PROSE\n\n$$\nCODE\n$$\n\nPROSE {{ CODE }} {% CODE %}\n",
        ),
        (
            "b.rst",
            ".. py:function:: CODE\n   :CODE:\n\n   PROSE\n\n   >>> CODE\n   CODE\n\nPROSE\n",
        ),
        ("c.rst", ".. warning::\n\n    PROSE\n\nPROSE\n    PROSE\n"),
        ("b.adoc", "PROSE\n\n CODE\n"),
        (
            "a.mdx",
            "import CODE from 'a'\n\n<Note a=\"CODE\">PROSE {CODE}</Note>\n",
        ),
        (
            "a.rst",
            "PROSE::\n\n  CODE\n\n.. note:: PROSE\n\n   PROSE ``CODE``\n\n.. code-block:: sh\n\n   CODE\n\n.. CODE\n\nPROSE\n",
        ),
        (
            "a.adoc",
            "= PROSE\n:a: CODE\n\n[source,CODE]\n----\nCODE\n----\n// CODE\nPROSE\n",
        ),
    ] {
        assert_reads_only_prose(path, source);
    }
}

#[test]
fn the_path_says_what_a_file_is() {
    for (path, act) in [
        ("docs/guide.md", Some(Act::DocWrite)),
        ("README", Some(Act::DocWrite)),
        ("api/ChangeLog.rst", Some(Act::ReleaseNote)),
        (".changeset/red-cats.md", Some(Act::ReleaseNote)),
        ("src/history.py", Some(Act::CodeComment)),
        ("CMakeLists.txt", Some(Act::CodeComment)),
        ("requirements.txt", None),
        ("LICENSE.md", None),
        ("api/AGENTS.md", None),
        ("Cargo.lock", None),
    ] {
        assert_eq!(read(path, "Text").map(|file| file.act), act, "{path}");
    }
    assert!(
        read("a.md", "a\0b").is_none() && read("a.go", "// Code generated. DO NOT EDIT.").is_none()
    );
}

#[test]
fn a_users_entries_come_first() {
    let own = "skip = ['drafts/**']\n[[prose]]\nmarkup = 'markdown'\nglobs = ['*.qmd', 'SKILL.md']";
    let table = FileTable::built_in().unwrap().extended_with(own).unwrap();
    assert_eq!(
        ["a.qmd", "SKILL.md", "a.md", "drafts/a.md"].map(|path| table.kind_of(path).is_some()),
        [true, true, true, false]
    );
    assert_eq!(
        FileTable::built_in()
            .unwrap()
            .extended_with("\nskipp = []")
            .unwrap_err()
            .line,
        2
    );
}

#[test]
fn only_what_was_added_is_new() {
    for (earlier, text, is_new) in [
        ("a\n", "a\nb — c\n", true),
        ("b — c\na\n", "a\n  b — c\n", false),
        ("Old — line.\n", "Old — line, now longer.\n", false),
        ("one two\n— three\n", "one two —\nthree\n", false),
        ("Old — line.\n", "Older — line.\n", false),
        ("Old — line.\n", "Quite — different.\n", true),
        ("Old — line.\n", "— A list.\n", true),
    ] {
        let at = text.find('—').unwrap();
        assert_eq!(
            Additions::between(earlier, text).hold(&(at..at + "—".len())),
            is_new,
            "{text}"
        );
    }
}

#[test]
fn a_span_may_end_inside_a_character() {
    assert!(Additions::between("gone\n", "a é\n").hold(&(0..3)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_passage_leads_back_to_its_own_text(
        source in r##"([a é\n\r"'`\\#/*{}$<>()\[\]=.:-]|<<A|"""|r#"|\u{feff}|<!-- voix off -->){0,60}"##,
        path in proptest::sample::select(&["a.rs", "a.py", "a.js", "a.rb", "a.php", "a.sh", "a.cpp", "a.lua", "a.md", "a.mdx", "a.rst", "a.adoc"][..]),
    ) {
        let file = read(path, &source).unwrap();
        for passage in &file.passages {
            for (at, _) in passage.text.match_indices('é') {
                prop_assert_eq!(source.get(passage.in_file(&(at..at + 2))), Some("é"));
            }
        }
    }
}
