//! Checks on the form of a commit or a description: its types, scopes, sections and trailers.

use std::sync::LazyLock;

use regex::Regex;

use super::clause::{Clause, Thing};
use super::clauses::Parsed;
use super::cues::{CUES, WordingCue as Cue};
use super::sentences::RuleSentence;
use super::styles::{STYLES, StyleCue, style_cues};
use crate::model::Act;
use crate::model::Check;
use crate::readers::checks::is_commit_type;
use crate::readers::meaning::acts_named;
use crate::text::{Document, Kind, Token, capitalised, fold};

type Compiled = LazyLock<Option<Regex>>;

/// `type(scope): summary`, with or without angle brackets.
static CONVENTIONAL: Compiled = LazyLock::new(|| {
    Regex::new(r"(?im)(?:^|[`\s])<?(?:type|tipo|typ)>?(?:[\[(][^\n:]*[\])])?!?: \S").ok()
});
/// `type: description`, which needs its second word to be told from a field in code.
static TYPED_SUBJECT: Compiled = LazyLock::new(|| {
    Regex::new(r"(?i)\b(?:type|tipo|typ): (?:short |brief )?(?:descri|subject|summary|message|sujet|résumé|beschreibung)").ok()
});
/// `## Test plan`, up to what cannot be part of a title.
static HEADING: Compiled =
    LazyLock::new(|| Regex::new(r"(?m)(?:^|[\s`\x22])#{1,4} (\p{Lu}[\p{L} ]*)").ok());
/// `Closes #XXX`.
static ISSUE_LINK: Compiled = LazyLock::new(|| {
    Regex::new(r"(?i)\b(closes|fixes|resolves|refs?):? #(?:<[^>]+>|x+\b|n+\b|\d+\n)").ok()
});

fn captured<'a>(pattern: &'a Compiled, text: &'a str) -> impl Iterator<Item = &'a str> {
    pattern
        .iter()
        .flat_map(move |pattern| pattern.captures_iter(text))
        .filter_map(|found| Some(found.iter().flatten().last()?.as_str().trim()))
}

pub(super) fn checks(sentence: &RuleSentence, document: &Document, parsed: &Parsed) -> Vec<Check> {
    let is_ban = parsed
        .clauses
        .iter()
        .find(|clause| clause.stance.is_some())
        .is_some_and(Clause::bans);
    let whole = format!("{}\n{}", sentence.text, sentence.template);
    let mut checks = types(sentence, document, parsed, is_ban);
    if parsed.is_qualified || parsed.says(&Cue::Hedge) {
        return checks;
    } else if !is_ban
        && whole.contains(": ")
        && (captured(&CONVENTIONAL, &whole).any(|found| found.contains(['(', '<', '[']))
            || captured(&TYPED_SUBJECT, &whole).next().is_some())
    {
        checks.push(Check::ConventionalCommit);
    }
    checks.extend(bullet_mark(parsed));
    // Any other format is that of one kind of document, such as a report.
    let is_format_of_description =
        parsed.has(&StyleCue::Format) && acts_named(document).contains(&Act::PrCreate);
    let adds_template =
        (parsed.says(&Cue::Include) || is_format_of_description) && !sentence.template.is_empty();
    let is_compulsory =
        !is_ban && (parsed.has(&StyleCue::Must) || adds_template) && !parsed.says(&Cue::Allow);
    let sections = sections(&whole, document, parsed).into_iter();
    if is_ban {
        checks.extend(sections.map(Check::ForbidSection));
    } else if is_compulsory {
        checks.extend(sections.map(Check::RequireSection));
        checks.extend(trailers(parsed).map(Check::RequireTrailer));
        let keys = sentence
            .template
            .lines()
            .filter_map(|line| Some(line.split_once(": ")?.0));
        let signatures = keys.filter(|key| {
            parsed.says(&Cue::Include) && key.to_lowercase().ends_with("-by") && !key.contains(' ')
        });
        checks.extend(signatures.map(|key| Check::RequireTrailer(key.to_owned())));
        checks.extend(captured(&ISSUE_LINK, &whole).take(1).map(|verb| {
            Check::RequirePattern(format!(r"(?i)\b{verb}:? \S*#\d+").into())
                .standing_for(&format!("\"{verb} #\" and a number"))
        }));
    }
    checks
}

/// "Use `-` for bullets" bans the other marks, and "no `*` bullets" that one.
fn bullet_mark(parsed: &Parsed) -> Option<Check> {
    const MARKS: [&str; 3] = ["-", "*", "+"];
    let things = || {
        parsed
            .clauses
            .iter()
            .flat_map(|clause| clause.things.iter().map(move |thing| (clause, thing)))
    };
    things().find(|(_, thing)| matches!(thing, Thing::Feature(feature) if feature.banned == [Check::NoBullets]))?;
    let marks: Vec<_> = things()
        .filter_map(|(clause, thing)| match thing {
            Thing::Quote(mark) | Thing::Code(mark) => {
                Some((clause.bans(), mark.as_str())).filter(|(_, mark)| MARKS.contains(mark))
            }
            _ => None,
        })
        .collect();
    let is_banned = |mark: &&str| {
        marks.contains(&(true, mark))
            || (marks.iter().any(|(bans, _)| !bans) && !marks.contains(&(false, mark)))
    };
    let banned: Vec<_> = MARKS.into_iter().filter(is_banned).collect();
    let pattern = format!(r"(?m)^[ \t]*[{}] ", regex::escape(&banned.concat()));
    (!banned.is_empty()).then(|| {
        Check::ForbidPattern(pattern.into())
            .standing_for(&format!("{} as a bullet", banned.join(" or ")))
    })
}

fn bare(word: &str) -> &str {
    word.split(['(', ':'])
        .next()
        .unwrap_or_default()
        .trim_matches(|c: char| !c.is_alphanumeric())
}

fn types(
    sentence: &RuleSentence,
    document: &Document,
    parsed: &Parsed,
    is_ban: bool,
) -> Vec<Check> {
    let scopes_from = style_cues(&document.tokens)
        .into_iter()
        .find(|(_, cue)| *cue == StyleCue::CommitScope);
    let scopes_from = scopes_from.map_or(document.tokens.len(), |(tokens, _)| tokens.start);
    let (before, after) = document.tokens.split_at(scopes_from);
    let is_one_word =
        |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let written = |token: &Token| document.source(token).trim_matches('`');
    let is_code = |token: &&Token| token.kind == Kind::Code && !written(token).contains(' ');
    let leads = || {
        sentence
            .items
            .iter()
            .filter_map(|item| {
                item.split_whitespace()
                    .find(|word| word.contains(char::is_alphabetic))
            })
            .map(bare)
    };
    // A team's own types stand in a bare list among the usual ones.
    let after_colon = document.text[..document.span(0..scopes_from).end]
        .split_once(": ")
        .map(|(_, list)| list);
    let bare_types: Vec<_> = after_colon
        .iter()
        .flat_map(|list| list.split([',', '|', '/']))
        .map(|word| word.trim_matches([' ', '.']))
        .collect();
    let mut listed: Vec<&str> = if bare_types.len() > 2 && bare_types.iter().all(is_one_word) {
        bare_types
    } else if before.iter().filter(is_code).count() > 1 {
        before
            .iter()
            .filter(is_code)
            .map(|token| bare(written(token)))
            .collect()
    } else {
        let words = before
            .iter()
            .flat_map(|token| written(token).split(['/', '|', ',', ' ']))
            .map(bare);
        words.filter(|word| is_commit_type(word)).collect()
    };
    listed.extend(leads().filter(|_| after.is_empty()));
    listed.retain(is_one_word);
    listed.dedup();
    let (known, is_named) = (
        listed.iter().filter(|word| is_commit_type(word)).count(),
        parsed.has(&StyleCue::CommitType),
    );
    let is_gloss = !is_named
        && parsed.clauses.iter().any(|clause| clause.is_bracketed)
        && !parsed.says(&Cue::AtMost);
    let is_closed = !parsed.has(&StyleCue::OpenList) && !parsed.says(&Cue::Hedge) && !is_gloss;
    let mut checks = Vec::new();
    if is_ban
        && known > 0
        && known == listed.len()
        && (is_named || sentence.text.contains(&format!("{}:", listed[0])))
        && !parsed.is_qualified
    {
        let pattern = format!(r"(?i)\A\s*(?:{})(?:\([^)]*\))?!?: ", listed.join("|"));
        checks.push(
            Check::ForbidPattern(pattern.into())
                .standing_for(&format!("commit type {}", listed.join(", "))),
        );
    } else if !is_ban
        && ((listed.contains(&"feat") && listed.contains(&"fix")) || (is_named && known >= 3))
        && known * 2 > listed.len()
        && listed.len() >= 3
    {
        checks.push(if is_closed {
            Check::CommitTypes(listed.iter().map(ToString::to_string).collect())
        } else {
            Check::ConventionalCommit
        });
    }
    // Without backticks, only a bare list after a colon is surely one of scopes.
    let bare_list = after
        .iter()
        .take(3)
        .find(|token| token.is_mark(":"))
        .map(|colon| &document.text[colon.span.end..]);
    let bare_list = bare_list
        .into_iter()
        .flat_map(|list| list.trim_end_matches('.').split(','))
        .map(str::trim);
    let scopes: Vec<_> = after
        .iter()
        .filter(is_code)
        .map(written)
        .chain(leads().filter(|_| !after.is_empty()))
        .chain(
            bare_list
                .clone()
                .filter(|_| bare_list.clone().all(|word| is_one_word(&word))),
        )
        .filter(is_one_word)
        .collect();
    if !is_ban && is_closed && scopes.len() >= 3 {
        checks.push(Check::CommitScopes(
            scopes.into_iter().map(str::to_owned).collect(),
        ));
    }
    checks
}

/// The titles that a sentence gives as headings, or quotes or capitalises beside the word "section".
fn sections(whole: &str, document: &Document, parsed: &Parsed) -> Vec<String> {
    let is_grammar = |word: &str| {
        let word = fold(word);
        STYLES.lists(None, &word, &StyleCue::Section)
            || CUES.lists(None, &word, &Cue::Conjunction)
            || CUES.lists(None, &word, &Cue::Alternative)
    };
    let title = |text: &str| {
        text.split(' ')
            .take_while(|word| !is_grammar(word))
            .take(4)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut titles: Vec<_> = captured(&HEADING, whole).map(title).collect();
    let are_headings = !titles.is_empty();
    if titles.is_empty()
        && parsed.has(&StyleCue::Section)
        && parsed
            .named
            .iter()
            .all(|span| fold(&document.text[span.clone()]).contains("test"))
    {
        let quotes = parsed
            .clauses
            .iter()
            .flat_map(|clause| &clause.things)
            .filter_map(Thing::quote);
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
        && parsed.clauses.iter().all(|clause| !clause.is_scoped)
    {
        let is_title = |token: &&Token| {
            token.kind == Kind::Word
                && token.span.start > 0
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
            .any(|title| is_beside_section(document, title))
    {
        titles.clear();
    }
    titles
}

/// In `end each section with a short "Takeaway"`, the quotation is not a section's title.
fn is_beside_section(document: &Document, title: &str) -> bool {
    let cues = style_cues(&document.tokens)
        .into_iter()
        .filter(|(_, cue)| *cue == StyleCue::Section);
    let mut sections = cues.map(|(tokens, _)| document.span(tokens));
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
fn trailers(parsed: &Parsed) -> impl Iterator<Item = String> {
    let things = parsed
        .clauses
        .iter()
        .filter(|clause| !clause.is_bracketed)
        .flat_map(|clause| &clause.things);
    things.filter_map(move |thing| {
        let (Thing::Quote(text) | Thing::Code(text)) = thing else {
            return None;
        };
        let key = text.split(':').next()?;
        let is_key = key.starts_with(char::is_uppercase)
            && key.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        (is_key && (parsed.has(&StyleCue::Trailer) || key.to_lowercase().ends_with("-by")))
            .then(|| key.to_owned())
    })
}
