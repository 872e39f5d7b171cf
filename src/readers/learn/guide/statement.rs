//! Tells a rule on writing from any other statement, and takes its "when" out of it.

use std::ops::Range;

use super::banned::{listed_wording, recased, under_ban};
use super::relevance::{Signs, is_only_about_prose};
use super::section::{Section, Subject};
use crate::model::{
    Act, Check, CheckKind, Condition, Facet, Language, Level, Observation, Proposal,
};
use crate::readers::checks::Reach;
use crate::readers::learn::cues::{LearnCue, lists, opening};
use crate::readers::meaning::{Stated, find_conditions, is_about_replies};
use crate::readers::wording::{LONGEST_SUBJECT, read_checks};
use crate::text::{Document, Kind, shorten};

/// Room for ", and " between two conditions.
const GAP_BYTES: usize = 10;

/// One proposal for each act that the statement is about, or none if it is no rule on writing.
pub(super) fn proposals(
    statement: &str,
    is_listed: bool,
    section: &Section,
    file_name: &str,
) -> Vec<Proposal> {
    let given = Document::new(statement);
    let wording = section
        .ban
        .as_ref()
        .and_then(|ban| listed_wording(statement, ban));
    let is_about_guide = opening(&given.tokens, &LearnCue::AboutGuide).is_some()
        && read_checks(statement).is_empty();
    let worded = match &section.ban {
        _ if wording.is_some() => wording,
        _ if is_sample(&given) || is_about_guide => None,
        Some(ban) => under_ban(statement, is_listed, ban),
        None => Some(statement.to_owned()),
    };
    let Some(statement) = worded else {
        return Vec::new();
    };
    let document = Document::new(&statement);
    let signs = Signs::of(&document);
    let (mut acts, mut language, mut spans) = (Vec::<Act>::new(), None::<Language>, Vec::new());
    let asked = read_checks(&statement);
    let mut conditions = find_conditions(&document, &[]);
    conditions.retain(|stated| match &stated.condition {
        Condition::Language(language) => !asked.contains(&Check::Language(language.clone())),
        // A noun in passing, as in "never log user emails", is no occasion where a title gives one.
        Condition::Act(_) => {
            section.acts.is_empty()
                || stated.span.start == 0
                || opens_with_where(&statement[stated.span.clone()])
        }
        Condition::Audience(_) => true,
    });
    if let Some(halves) = split_off_commit_language(&statement, &conditions, section) {
        return halves
            .iter()
            .flat_map(|half| {
                proposals(
                    half,
                    true,
                    &Section {
                        ban: None,
                        ..section.clone()
                    },
                    file_name,
                )
            })
            .collect();
    }
    // A guide that says which language to answer in may want another for commits.
    let sets_language = asked
        .iter()
        .any(|check| check.kind() == CheckKind::Language);
    let is_about_talk = is_about_replies(&document) || (sets_language && signs.names_replies);
    acts.extend((section.acts.is_empty() && is_about_talk).then_some(Act::ChatReply));
    for stated in conditions {
        match stated.condition {
            Condition::Act(act) => acts.push(act),
            Condition::Language(own) => language = Some(own),
            Condition::Audience(_) => continue,
        }
        spans.push(stated.span);
    }
    let text = without_conditions(&statement, spans).unwrap_or_else(|| statement.clone());
    let checks = read_checks(&text);

    let is_listed = is_listed || section.ban.is_some();
    if !signs.is_rule(&checks, !acts.is_empty(), is_listed, section) {
        return Vec::new();
    }

    let section = Section {
        is_mixed: section.is_mixed && acts.is_empty(),
        acts: if acts.is_empty() {
            section.acts.clone()
        } else {
            acts
        },
        language: language.or_else(|| section.language.clone()),
        ..section.clone()
    };
    for_each_act(&text, checks, signs.facet, &section, file_name)
}

/// Proposes a text that is known to be a rule.
pub(super) fn whole(text: &str, section: &Section, file_name: &str) -> Vec<Proposal> {
    let checks = read_checks(text);
    let is_about_writing =
        section.subject != Subject::Code || checks.iter().any(is_only_about_prose);
    // What a description must hold is nothing to ask of every text.
    let is_placed =
        !section.acts.is_empty() || checks.iter().all(|check| check.reach() != Reach::Required);
    if section.subject == Subject::Examples || !is_about_writing || !is_placed {
        Vec::new()
    } else {
        for_each_act(text, checks, None, section, file_name)
    }
}

fn for_each_act(
    text: &str,
    checks: Vec<Check>,
    facet: Option<Facet>,
    section: &Section,
    file_name: &str,
) -> Vec<Proposal> {
    let evidence = if section.title.is_empty() {
        file_name.to_owned()
    } else {
        Observation::InGuide.with(&[&file_name, &shorten(&section.title, 60)])
    };
    let facet = facet.unwrap_or(if checks.is_empty() {
        Facet::Other
    } else {
        Facet::Mechanical
    });
    let language = section.language.clone().filter(|_| {
        checks
            .iter()
            .all(|check| check.kind() != CheckKind::Language)
    });
    // A title such as "Commits and style" keeps to commits only what could be about them.
    let is_for_any_text = section.is_mixed
        && !checks.is_empty()
        && !checks.iter().any(|check| check.reach() == Reach::Subject);
    let acts = if is_for_any_text {
        &[][..]
    } else {
        &section.acts
    };
    let as_subject = |check| match check {
        Check::MaxChars(most)
            if matches!(acts, [Act::CommitMessage | Act::PrCreate]) && most <= LONGEST_SUBJECT =>
        {
            Check::MaxSubjectChars(most)
        }
        other => other,
    };
    let checks: Vec<_> = checks.into_iter().map(as_subject).collect();
    // A length or a required part is seldom meant for every text, nor for every page.
    let is_unplaced = acts.iter().all(|act| *act == Act::DocWrite) && section.situation.is_none();
    let proposal = Proposal {
        level: (is_unplaced && checks.iter().any(is_for_one_kind_of_text))
            .then_some(Level::Warning),
        checks,
        situation: section.situation.clone(),
        language,
        ..Proposal::new(text, facet, None, &evidence)
    };
    if acts.is_empty() {
        return vec![proposal];
    }
    acts.iter()
        .map(|act| Proposal {
            act: Some(*act),
            ..proposal.clone()
        })
        .collect()
}

fn is_for_one_kind_of_text(check: &Check) -> bool {
    use CheckKind::{
        Lowercase, LowercaseSubject, MaxChars, MaxLines, MaxParagraphs, MaxSentences, MaxWords,
        NoBullets, NoHeadings,
    };
    let is_layout = matches!(check, Check::ForbidPattern(pattern) if pattern.is_layout);
    let kinds = [
        MaxChars,
        MaxLines,
        MaxParagraphs,
        MaxSentences,
        MaxWords,
        Lowercase,
        LowercaseSubject,
        NoBullets,
        NoHeadings,
    ];
    is_layout || check.reach() == Reach::Required || kinds.contains(&check.kind())
}

fn opens_with_where(words: &str) -> bool {
    words
        .split_whitespace()
        .next()
        .is_some_and(|word| lists(word, &LearnCue::Where))
}

/// `Bad: "It was decided"`, or a line that is nothing but code. A short quotation that is struck
/// out is wording to avoid, and stays.
fn is_sample(statement: &Document) -> bool {
    let tokens = &statement.tokens;
    let mark = opening(tokens, &LearnCue::SampleMark);
    let rest = &tokens[mark.unwrap_or(0)..];
    let is_labelled = mark.is_some()
        && tokens[0].is_word()
        && rest.iter().take(2).any(|token| token.is_mark(":"));
    let quoted: usize = statement
        .quotations()
        .iter()
        .map(|quoted| quoted.len())
        .sum();
    let is_only_quoted = mark.is_some() && quoted > 0 && rest.len() <= quoted + 1;
    let is_open_ended = statement.text.contains("...") || statement.text.contains('…');
    let is_wording = is_only_quoted && is_open_ended && !read_checks(statement.text).is_empty();
    let is_blank_to_fill = statement.text.starts_with('[') && statement.text.ends_with(']');
    is_labelled
        || is_blank_to_fill
        || (is_only_quoted && !is_wording)
        || (rest.iter().all(|token| token.kind != Kind::Word)
            && !read_checks(statement.text).iter().any(is_only_about_prose))
}

/// A repository's commits are in one language, so under their title "In English, no emoji" is two rules.
fn split_off_commit_language(
    statement: &str,
    conditions: &[Stated],
    section: &Section,
) -> Option<[String; 2]> {
    let [
        Stated {
            condition: Condition::Language(_),
            span,
        },
    ] = conditions
    else {
        return None;
    };
    let (language, rest) = statement.split_at(span.end);
    let is_order = lists(statement[span.clone()].split(' ').next()?, &LearnCue::In);
    let rest = rest
        .trim_start()
        .strip_prefix(',')
        .filter(|_| section.acts == [Act::CommitMessage] && is_order)?;
    Some([
        language.to_owned(),
        recased(rest.trim_start(), str::to_uppercase),
    ])
}

/// The rule less a condition that opens or closes it. One in the middle is part of the sentence, and stays.
fn without_conditions(text: &str, mut spans: Vec<Range<usize>>) -> Option<String> {
    spans.sort_by_key(|span| span.start);
    if spans
        .windows(2)
        .any(|pair| pair[1].start > pair[0].end + GAP_BYTES)
    {
        return None;
    }
    let (start, end) = (
        spans.first()?.start,
        spans.iter().map(|span| span.end).max()?,
    );
    let (before, after) = (
        text[..start].trim_end_matches([' ', ',']),
        text[end..].trim_start(),
    );
    let is_adjunct = text[start..]
        .split_whitespace()
        .next()
        .is_some_and(|word| lists(word, &LearnCue::Where));
    let rest = if before.is_empty() {
        let rule = after
            .strip_prefix(':')
            .or_else(|| after.strip_prefix(',').filter(|_| is_adjunct))?;
        recased(rule.trim_start(), str::to_uppercase)
    } else if is_adjunct && matches!(after, "" | "." | "!") {
        format!("{before}{after}")
    } else {
        return None;
    };
    rest.contains(' ').then_some(rest)
}
