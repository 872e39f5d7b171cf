//! Rules that a title states together with the list, the table or the template below it.

use std::ops::Range;

use super::section::{Section, Subject};
use crate::model::{Check, limits};
use crate::readers::checks::opens_with_commit_type;
use crate::readers::learn::cues::{CUES, LearnCue, opening};
use crate::readers::wording::read_checks;
use crate::text::Document;

/// Whether a check needs the whole of a list or a template, where one item alone would mislead.
fn needs_the_whole(check: &Check) -> bool {
    matches!(
        check,
        Check::CommitTypes(_)
            | Check::CommitScopes(_)
            | Check::ConventionalCommit
            | Check::RequireSection(_)
            | Check::RequireTrailer(_)
            | Check::RequirePattern(_)
            | Check::RequireSubjectPattern(_)
            | Check::ForbidWord(_)
    )
}

/// The title with what stands below it, if together they give a check that the title alone does not.
fn if_checked(title: &str, below: &str) -> Option<String> {
    let (text, alone) = (format!("{title}:\n{below}"), read_checks(title));
    let is_new = |check: &Check| needs_the_whole(check) && !alone.contains(check);
    (text.len() < limits::CLAIM && read_checks(&text).iter().any(is_new)).then_some(text)
}

/// Where a list of commit types stands among other items. It runs on over types that voix does not know.
pub(super) fn types_among(items: &[String]) -> Option<Range<usize>> {
    let first = items.iter().position(|item| opens_with_commit_type(item))?;
    let last = items
        .iter()
        .rposition(|item| opens_with_commit_type(item))?;
    let is_alike = |item: &&String| {
        item.starts_with('`')
            || item
                .split(' ')
                .next()
                .is_some_and(|lead| lead.ends_with(':') || lead == lead.to_lowercase())
    };
    let before = items[..first].iter().rev().take_while(is_alike).count();
    Some(first - before..last + 1 + items[last + 1..].iter().take_while(is_alike).count())
}

pub(super) fn with_list(title: &str, items: &[String]) -> Option<String> {
    let is_of_types = items
        .iter()
        .filter(|item| opens_with_commit_type(item))
        .count()
        >= 3;
    let is_of_words = items.iter().all(|item| item.matches(' ').count() < 3);
    let listed: Vec<_> = items.iter().map(|item| format!("- {item}")).collect();
    (items.len() >= 2 && (is_of_types || is_of_words))
        .then(|| if_checked(title, &listed.join("\n")))
        .flatten()
}

pub(super) fn with_template(title: &str, template: &str) -> Option<String> {
    if_checked(title, &format!("```\n{template}```"))
}

/// A rule for each row of a table of substitutions, or one for a table of commit types.
pub(super) fn from_table(section: &Section, rows: &[Vec<String>]) -> Vec<String> {
    let (title, is_about_writing) = (section.title.as_str(), section.subject == Subject::Writing);
    let Some((header, rows)) = rows.split_first() else {
        return Vec::new();
    };
    let column = |cue: LearnCue| {
        header.iter().position(|cell| {
            CUES.read_in_each(&Document::new(cell).tokens)
                .any(|reading| reading.items.iter().any(|item| item.cues.contains(&cue)))
        })
    };
    let before_replacement = || {
        (is_about_writing && header.len() == 2 && column(LearnCue::Replacement) == Some(1))
            .then_some(0)
    };
    let Some(banned) = column(LearnCue::Replaced).or_else(before_replacement) else {
        let items: Vec<_> = rows
            .iter()
            .map(|row| row.iter().take(2).cloned().collect::<Vec<_>>().join(" "))
            .collect();
        let is_of_types = items
            .iter()
            .any(|item| item.trim_start_matches('`').starts_with("feat"));
        return with_list(header.first().map_or(title, String::as_str), &items)
            .filter(|_| is_of_types)
            .into_iter()
            .collect();
    };
    let wanted = (0..header.len()).find(|at| *at != banned);
    let wording = |cell: &String| {
        let text = cell.trim_matches(['"', '“', '”', '«', '»', ' ', '\u{a0}']);
        // Elsewhere, backticks hold code.
        let text = text.split(" (").next().unwrap_or(text);
        let text = text.trim_matches(|c| c == '`' && is_about_writing);
        let is_words = text
            .chars()
            .all(|c| c.is_alphabetic() || " -'’".contains(c))
            && (1..=4).contains(&text.split_whitespace().count());
        is_words.then(|| text.to_owned())
    };
    let rule = |row: &Vec<String>| {
        Some(format!(
            "Say \"{}\", not \"{}\"",
            wording(row.get(wanted?)?)?,
            wording(row.get(banned)?)?
        ))
    };
    rows.iter().filter_map(rule).collect()
}

/// Under a title on writing, each row of a table of two columns is a topic and its rule.
pub(super) fn rows_as_statements(section: &Section, rows: &[Vec<String>]) -> Vec<String> {
    let is_sample =
        |cell: &String| opening(&Document::new(cell).tokens, &LearnCue::SampleMark).is_some();
    let holds_rules = section.subject == Subject::Writing
        && rows
            .first()
            .is_some_and(|header| header.len() == 2 && !header.iter().any(is_sample));
    let rows = rows.iter().skip(1).filter(|_| holds_rules);
    rows.map(|row| row.join(": "))
        .filter(|row| row.len() < limits::CLAIM)
        .collect()
}
