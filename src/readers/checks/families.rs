//! Finds the phrases of a family, as `phrases.toml` lists them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::pattern_list::PatternList;
use super::phrase_pattern::KnownChoices;
use super::phrase_pattern::{PhrasePattern, Sentence, sentences_of};
use crate::model::Family;
use crate::text::Document;
use crate::text::lexicon::{self, Loaded};

type ByLanguage = Vec<(&'static str, BTreeMap<Family, Listed>)>;

pub(super) static FAMILIES: LazyLock<Loaded<ByLanguage>> = LazyLock::new(|| {
    let validated = |families: BTreeMap<Family, Listed>| {
        let mut sources = families.values().flat_map(Listed::sources);
        sources.try_for_each(|(_, source)| {
            PhrasePattern::parse(source, &mut KnownChoices::default()).map(drop)
        })?;
        drop(sources);
        Ok(families)
    };
    lexicon::load_each("phrases", validated)
});

/// Where in a text a pattern counts.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Anywhere,
    Opening,
    Closing,
    /// Only in a paragraph with another weak one.
    Weak,
    /// It spares what it overlaps.
    Except,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Listed {
    includes: Vec<Family>,
    anywhere: Vec<String>,
    opening: Vec<String>,
    closing: Vec<String>,
    weak: Vec<String>,
    except: Vec<String>,
    /// Most users ban few families, so each is compiled when first used.
    #[serde(skip)]
    compiled: OnceLock<(Vec<Use>, PatternList)>,
}

pub(crate) struct PhraseMatch {
    pub span: Range<usize>,
    pub fix: Option<&'static str>,
}

impl Listed {
    fn sources(&self) -> impl Iterator<Item = (Use, &String)> {
        let lists = [
            (Use::Anywhere, &self.anywhere),
            (Use::Opening, &self.opening),
            (Use::Closing, &self.closing),
            (Use::Weak, &self.weak),
            (Use::Except, &self.except),
        ];
        lists
            .into_iter()
            .flat_map(|(used, sources)| sources.iter().map(move |source| (used, source)))
    }

    fn find(&'static self, text: &[Sentence]) -> Vec<PhraseMatch> {
        let (uses, patterns) = self.compiled.get_or_init(|| {
            let (uses, sources): (_, Vec<_>) = self
                .sources()
                .map(|(used, source)| (used, source.clone()))
                .unzip();
            (uses, sources.try_into().unwrap_or_default())
        });
        let mut hits = Vec::new();
        for (number, sentence) in text.iter().enumerate() {
            let is_closing = number + 2 >= text.len()
                || text
                    .last()
                    .is_some_and(|last| last.paragraph == sentence.paragraph);
            for (at, piece) in sentence.pieces.iter().enumerate() {
                for (index, pattern, (sentence, end)) in patterns.matches_from(text, (number, at)) {
                    let used = uses[index];
                    let is_placed = (used != Use::Opening || number < 2)
                        && (used != Use::Closing || is_closing);
                    let last = text[sentence].pieces[..end]
                        .iter()
                        .rfind(|piece| piece.is_word)
                        .filter(|_| is_placed);
                    hits.extend(last.map(|last| {
                        (
                            used,
                            (index, pattern, text[number].paragraph),
                            piece.span.start..last.span.end.max(piece.span.end),
                        )
                    }));
                }
            }
        }
        let spared: Vec<_> = hits
            .extract_if(.., |(used, ..)| *used == Use::Except)
            .map(|(.., span)| span)
            .collect();
        hits.retain(|(.., span)| {
            let before = &spared[..spared.partition_point(|other| other.start < span.end)];
            !before
                .iter()
                .rev()
                .take(8)
                .any(|other| span.start < other.end)
        });
        // Any long text has two such words somewhere, so they must share a paragraph.
        let mut weak: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (_, (index, _, paragraph), _) in hits.iter().filter(|(used, ..)| *used == Use::Weak) {
            weak.entry(*paragraph).or_default().insert(*index);
        }
        hits.retain(|(used, (.., paragraph), _)| *used != Use::Weak || weak[paragraph].len() >= 2);
        hits.into_iter()
            .map(|(_, (_, pattern, _), span)| PhraseMatch {
                span,
                fix: pattern.fix.as_deref(),
            })
            .collect()
    }
}

/// The phrases of a family in these languages, in order. Of two that overlap, the first and longest stands.
pub(crate) fn find_phrases(
    document: &Document,
    family: Family,
    languages: &[&str],
) -> Vec<PhraseMatch> {
    let (text, mut found) = (sentences_of(document), Vec::new());
    for families in languages
        .iter()
        .filter_map(|language| FAMILIES.of(language))
    {
        let (mut seen, mut unvisited) = (BTreeSet::new(), vec![family]);
        while let Some(family) = unvisited.pop() {
            if let Some(listed) = families.get(&family).filter(|_| seen.insert(family)) {
                found.extend(listed.find(&text));
                unvisited.extend(&listed.includes);
            }
        }
    }
    found.sort_by_key(|found| (found.span.start, Reverse(found.span.end)));
    found.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    found
}
