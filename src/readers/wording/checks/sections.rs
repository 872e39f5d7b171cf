//! The parts of a description: its sections, its trailers, its link to an issue, its bullets.

use std::sync::LazyLock;

use regex::Regex;

use super::commit_format::{Compiled, captured};
use super::read_check::{ReadCheck, held};
use crate::model::{Act, Check};
use crate::readers::clauses::ClauseCue;
use crate::readers::meaning::acts_named;
use crate::readers::wording::cues::{CUES, WordingCue as Cue};
use crate::readers::wording::order::Force;
use crate::readers::wording::sentence::Sentence;
use crate::readers::wording::styles::{STYLES, StyleCue};
use crate::readers::wording::word::Word;
use crate::text::lexicon::is_function_word;
use crate::text::{Kind, Token, capitalised, fold};

/// With more unknown words than this, a clause says which texts it is for.
const MOST_STRAY_WORDS: usize = 2;

/// `## Test plan`, up to what cannot be part of a title.
static HEADING: Compiled = LazyLock::new(|| Regex::new(r"(?m)\B#{2,4} (\p{Lu}[\p{L} ]*)").ok());
/// `Closes #XXX`.
static ISSUE_LINK: Compiled = LazyLock::new(|| {
    Regex::new(
        r"(?i)\b(closes|fixes|resolves|refs?):? #(?:[<{\[][^>}\]]+[>}\]]|x+\b|n+\b|\d+(?:\n|`))",
    )
    .ok()
});

/// `PAY-XXX`, `[PAY-123]`.
static TICKET: Compiled =
    LazyLock::new(|| Regex::new(r"\b([A-Z]{2,10})-(?:X{2,}|N{2,}|\d+|[<{][^>}]+[>}])").ok());

pub(super) fn checks(sentence: &Sentence) -> Vec<ReadCheck> {
    let (whole, source) = (sentence.with_template(), sentence.source);
    let mut checks = Vec::from_iter(bullet_mark(sentence));
    // Any other format is that of one kind of document, such as a report.
    let is_format_of_description = sentence.has_style(&StyleCue::Format)
        && (sentence.has(&Cue::Body) || acts_named(&sentence.document).contains(&Act::PrCreate));
    let includes = sentence.has(&Cue::Include);
    let adds_template = (includes || is_format_of_description) && !source.template.is_empty();
    let is_ordered = is_format_of_description && sentence.has(&Cue::Want);
    let is_compulsory = (sentence.has_style(&StyleCue::Must) || adds_template || is_ordered)
        && !sentence.says(ClauseCue::Allow);
    let is_example = sentence.has_style(&StyleCue::OpenList);
    let mut found = Vec::new();
    let sections = sections(&whole, sentence).into_iter();
    if sentence.is_ban() {
        checks.extend(sections.map(Check::ForbidSection));
    } else if is_compulsory {
        // "Every PR that adds a tool must have" asks it of some only.
        let is_for_all = sentence
            .orders
            .iter()
            .all(|order| order.is_bracketed || order.unknown_count() <= MOST_STRAY_WORDS);
        let force = if is_for_all && !is_example {
            Force::Firm
        } else {
            Force::Soft
        };
        let bans = sentence.orders.iter().filter(|order| order.bans());
        let banned: Vec<_> = bans.flat_map(|order| order.wordings()).collect();
        let wanted = sections.filter(|title| !banned.contains(&title.as_str()));
        found.extend(held(
            sentence.force().min(force),
            wanted.map(Check::RequireSection),
        ));
        let keys = source
            .template
            .lines()
            .filter_map(|line| Some(line.split_once(": ")?.0));
        let signatures = keys
            .filter(|key| includes && key.to_lowercase().ends_with("-by") && !key.contains(' '));
        checks.extend(signatures.map(|key| Check::RequireTrailer(key.to_owned())));
    }
    if !sentence.is_ban() && (is_compulsory || includes) {
        checks.extend(trailers(sentence).map(Check::RequireTrailer));
    }
    found.extend(held(sentence.force(), checks));
    // Headings that a rule spells out are expected, even where no word insists.
    let names_parts = sentence.has_style(&StyleCue::Section)
        || is_format_of_description
        || sentence.has(&Cue::Body);
    if names_parts
        && !is_compulsory
        && !sentence.is_ban()
        && !sentence.says(ClauseCue::Allow)
        && !is_example
    {
        let titles = headings(&whole).into_iter().map(Check::RequireSection);
        found.extend(held(sentence.force().min(Force::Soft), titles));
    }
    // Not every change has an issue, unless the rule insists.
    let asks = includes
        || sentence.has(&Cue::End)
        || sentence.has(&Cue::Start)
        || sentence.has_style(&StyleCue::Format);
    if !sentence.is_ban() && (is_compulsory || asks) {
        let force = if is_compulsory {
            Force::Firm
        } else {
            Force::Soft
        };
        found.extend(held(sentence.force().min(force), issue_link(&whole)));
    }
    found
}

fn issue_link(text: &str) -> Option<Check> {
    let (pattern, words) = match (
        captured(&ISSUE_LINK, text).next(),
        captured(&TICKET, text).next(),
    ) {
        // GitHub takes any of these verbs, and a rule that names one rarely minds which.
        (Some(verb), _) => (
            r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?):? \S*#\d+".to_owned(),
            format!("\"{verb} #\" and a number"),
        ),
        (None, Some(_)) if text.contains("XX") || text.contains("-123") => (
            r"\b[A-Z]{2,10}-\d+".to_owned(),
            "the key of a ticket".to_owned(),
        ),
        _ => return None,
    };
    Some(Check::RequirePattern(pattern.into()).standing_for(&words))
}

/// "Use `-` for bullets" bans the other marks, and "no `*` bullets" that one.
fn bullet_mark(sentence: &Sentence) -> Option<Check> {
    const MARKS: [&str; 3] = ["-", "*", "+"];
    let mut features = sentence.orders.iter().flat_map(|order| &order.features);
    features.find(|feature| feature.banned == [Check::NoBullets])?;
    let has = |mark: &str, bans: bool| {
        let mut orders = sentence.orders.iter().filter(|order| order.bans() == bans);
        orders.any(|order| order.wordings().any(|own| own == mark))
    };
    let asks_for_one = MARKS.iter().any(|mark| has(mark, false));
    let is_banned = |mark: &&str| has(mark, true) || (asks_for_one && !has(mark, false));
    let banned: Vec<_> = MARKS.into_iter().filter(is_banned).collect();
    let pattern = format!(r"(?m)^[ \t]*[{}] ", regex::escape(&banned.concat()));
    (!banned.is_empty()).then(|| {
        Check::ForbidPattern(pattern.into())
            .standing_for(&format!("{} as a bullet", banned.join(" or ")))
    })
}

/// A title ends before a word such as "section" or "and".
fn title(text: &str) -> String {
    let ends_it = |word: &str| {
        let word = fold(word);
        let joins = [ClauseCue::Conjunction, ClauseCue::Alternative].map(Cue::Grammar);
        STYLES.lists(None, &word, &StyleCue::Section)
            || joins.iter().any(|cue| CUES.lists(None, &word, cue))
    };
    let words = text.split(' ').take_while(|word| !ends_it(word));
    words.take(4).collect::<Vec<_>>().join(" ")
}

fn headings(text: &str) -> Vec<String> {
    if !text.contains("##") {
        return Vec::new();
    }
    captured(&HEADING, text)
        .map(title)
        .filter(|title| !title.is_empty())
        .collect()
}

/// The titles that a sentence gives as headings, or quotes or capitalises beside the word "section".
fn sections(whole: &str, sentence: &Sentence) -> Vec<String> {
    let document = &sentence.document;
    let mut titles = headings(whole);
    let are_headings = !titles.is_empty();
    // Beside the name of a style, a quotation is a sample of it.
    let is_style = |word: &Word| {
        word.feature().is_some_and(|feature| {
            feature.is_style && !matches!(feature.banned[..], [Check::ForbidSection(_)])
        })
    };
    if titles.is_empty()
        && sentence.has_style(&StyleCue::Section)
        && !sentence.words.iter().any(is_style)
    {
        let quotes = sentence
            .orders
            .iter()
            .flat_map(|order| &order.words)
            .filter_map(Word::quote);
        titles.extend(
            quotes
                .filter(|quote| {
                    quote.starts_with(char::is_alphabetic) && quote.matches(' ').count() < 4
                })
                .map(str::to_owned),
        );
    }
    let is_about_sections = ["section", "headings:", "rubrique"].iter().any(|word| {
        document
            .text
            .split(" (")
            .next()
            .is_some_and(|text| text.contains(word))
    });
    if titles.is_empty()
        && is_about_sections
        && sentence
            .orders
            .iter()
            .all(|order| order.scope == Force::Firm)
    {
        let is_title = |token: &&Token| {
            token.kind == Kind::Word
                && token.span.start > 0
                && !is_function_word(&token.folded)
                && document.source(token) == capitalised(&token.folded)
        };
        let rest = |token: &Token| {
            title(
                document.text[token.span.start..]
                    .split([',', '.', ':', '('])
                    .next()
                    .unwrap_or_default(),
            )
        };
        titles.extend(document.tokens.iter().filter(is_title).map(rest));
        titles.dedup_by(|later, earlier| earlier.ends_with(later.as_str()));
    }
    titles.retain(|title| !title.is_empty());
    if !are_headings
        && !titles
            .iter()
            .any(|title| is_beside_section(sentence, title))
    {
        titles.clear();
    }
    titles
}

/// In `end each section with a short "Takeaway"`, the quotation is not a section's title.
fn is_beside_section(sentence: &Sentence, title: &str) -> bool {
    let document = &sentence.document;
    let cues = sentence
        .styles
        .iter()
        .filter(|(_, cue)| *cue == StyleCue::Section);
    let mut sections = cues.map(|(tokens, _)| document.span(tokens.clone()));
    document.text.find(title).is_some_and(|start| {
        sections.any(|section| {
            let between = document
                .text
                .get(section.end..start)
                .or_else(|| document.text.get(start + title.len()..section.start));
            between.is_some_and(|between| {
                between.contains(':')
                    || between
                        .split_whitespace()
                        .filter(|word| word.contains(char::is_alphabetic))
                        .count()
                        <= 2
            })
        })
    })
}

/// The keys of quoted lines such as `Refs: PAY-1`, in a sentence about trailers.
fn trailers(sentence: &Sentence) -> impl Iterator<Item = String> {
    let orders = sentence.orders.iter().filter(|order| !order.is_bracketed);
    let keys = orders
        .flat_map(|order| order.wordings())
        .filter_map(|text| text.split(':').next());
    let is_trailer = |key: &&str| {
        let is_key = key.starts_with(char::is_uppercase)
            && key.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        is_key && (sentence.has_style(&StyleCue::Trailer) || key.to_lowercase().ends_with("-by"))
    };
    keys.filter(is_trailer).map(str::to_owned)
}
