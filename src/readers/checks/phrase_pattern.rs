//! The patterns of `phrases.toml`, and the sentences that they are matched against.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use fnv::FnvHashMap;

use crate::text::{Document, Joint, Kind};

/// The most tokens that `...` stands for.
const GAP: usize = 8;

pub(crate) struct Piece {
    /// Folded; `—` for any dash, and empty for code or a link.
    pub text: CompactString,
    pub is_word: bool,
    pub span: Range<usize>,
}

pub(crate) struct Sentence {
    pub pieces: Vec<Piece>,
    pub paragraph: usize,
}

/// A sentence, and a piece of it.
pub(crate) type Cursor = (usize, usize);

pub(crate) fn sentences_of(document: &Document) -> Vec<Sentence> {
    let (tokens, mut all) = (&document.tokens, Vec::<Sentence>::new());
    let (mut paragraph, mut is_closed, mut starts_line) = (0, true, true);
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        let is_spaced =
            next.is_none_or(|next| next.joint == Joint::Space || next.kind == Kind::LineBreak);
        let is_list_number =
            token.kind == Kind::Number && next.is_some_and(|next| next.is_mark(".)"));
        let is_item_mark =
            token.is_mark("#") || (token.is_mark("-*+•.)") && is_spaced) || is_list_number;
        if token.kind == Kind::LineBreak || token.quoted {
            if token.quoted || starts_line {
                (paragraph, is_closed) = (paragraph + 1, true);
            }
            starts_line = true;
        } else if starts_line && is_item_mark {
            is_closed = true;
        } else if !token.is_mark("*_¿¡'") {
            if std::mem::take(&mut is_closed) {
                all.push(Sentence {
                    pieces: Vec::new(),
                    paragraph,
                });
            }
            let is_dash =
                token.is_mark("—–") || (token.is_mark("-") && token.joint == Joint::Space);
            let text = if is_dash {
                "—".into()
            } else {
                token.folded.clone()
            };
            let piece = Piece {
                text,
                is_word: token.kind != Kind::Mark,
                span: token.span.clone(),
            };
            if let Some(sentence) = all.last_mut() {
                sentence.pieces.push(piece);
            }
            let is_abbreviation = index > 0 && tokens[index - 1].folded.contains('.');
            let is_followed = is_spaced || next.is_some_and(|next| next.is_mark("*"));
            is_closed = token.is_mark(".!?") && is_followed && !is_abbreviation;
            starts_line = false;
        }
    }
    all
}

enum Slot {
    SentenceStart,
    SentenceEnd,
    NextSentence,
    Gap,
    AnyWord,
    /// Any one of these runs of tokens. A token that ends in `*` is a prefix.
    OneOf(Choices),
}

type Choices = Arc<[Box<[CompactString]>]>;

/// The patterns of one list repeat long choices, which are then read and kept once.
#[derive(Default)]
pub(crate) struct KnownChoices<'a>(FnvHashMap<&'a str, Choices>);

pub(crate) struct PhrasePattern {
    /// Each with whether it is optional.
    slots: Vec<(Slot, bool)>,
    pub fix: Option<String>,
}

fn tokens_of(choice: &str) -> Box<[CompactString]> {
    let mut tokens: Vec<_> = Document::new(&choice.trim_end_matches('*').replace('\\', ""))
        .tokens
        .iter()
        .map(|token| token.folded.clone())
        .collect();
    tokens.retain(|token| token != "'");
    tokens
        .last_mut()
        .filter(|_| choice.ends_with('*'))
        .into_iter()
        .for_each(|last| last.push('*'));
    tokens.into()
}

impl PhrasePattern {
    pub(crate) fn parse<'a>(source: &'a str, known: &mut KnownChoices<'a>) -> Result<Self, String> {
        let (mut rest, fix) = source
            .split_once(" => ")
            .map_or((source, None), |(rest, fix)| (rest, Some(fix.to_owned())));
        let mut slots = Vec::new();
        while !rest.is_empty() {
            let group = if rest.starts_with('(') {
                rest.find(')')
                    .ok_or_else(|| format!("\"{source}\" lacks a )"))?
            } else {
                0
            };
            let (slot, after) = rest.split_at(
                rest[group..]
                    .find(' ')
                    .map_or(rest.len(), |end| group + end),
            );
            let bare = slot.strip_suffix('?').filter(|bare| !bare.ends_with('\\'));
            let parsed = match bare.unwrap_or(slot) {
                "^" => Slot::SentenceStart,
                "$" => Slot::SentenceEnd,
                "." => Slot::NextSentence,
                "..." => Slot::Gap,
                "_" => Slot::AnyWord,
                choices => {
                    let choices = choices.trim_matches(['(', ')']);
                    let read = || choices.split('|').map(tokens_of).collect();
                    Slot::OneOf(known.0.entry(choices).or_insert_with(read).clone())
                }
            };
            if matches!(&parsed, Slot::OneOf(runs) if runs.iter().any(|run| run.is_empty())) {
                return Err(format!("\"{source}\" has an empty choice"));
            }
            slots.push((parsed, bare.is_some()));
            rest = after.trim_start();
        }
        Ok(Self { slots, fix })
    }

    /// The tokens that a match can start with; none if it can start with any.
    pub(crate) fn first_tokens(&self) -> Option<Vec<CompactString>> {
        let mut firsts = Vec::new();
        for (slot, is_optional) in self
            .slots
            .iter()
            .filter(|(slot, _)| !matches!(slot, Slot::SentenceStart))
        {
            let Slot::OneOf(runs) = slot else { return None };
            firsts.extend(runs.iter().map(|run| run[0].clone()));
            if !is_optional {
                break;
            }
        }
        firsts
            .iter()
            .all(|first| !first.ends_with('*'))
            .then_some(firsts)
    }

    /// Where a match that starts at `from` ends.
    pub(crate) fn end(&self, text: &[Sentence], from: Cursor) -> Option<Cursor> {
        follow(&self.slots, text, from)
    }
}

fn follow(slots: &[(Slot, bool)], text: &[Sentence], (sentence, at): Cursor) -> Option<Cursor> {
    let Some(((slot, is_optional), rest)) = slots.split_first() else {
        return Some((sentence, at));
    };
    let ahead = &text[sentence].pieces[at..];
    let then = |count: usize| follow(rest, text, (sentence, at + count));
    let is_over = || {
        ahead
            .iter()
            .all(|piece| !piece.is_word && !matches!(piece.text.as_str(), "," | ";" | ":"))
    };
    let fits = |(wanted, piece): (&CompactString, &Piece)| {
        *wanted == piece.text
            || wanted
                .strip_suffix('*')
                .is_some_and(|start| piece.text.starts_with(start))
    };
    let end = match slot {
        Slot::SentenceStart => (at == 0).then(|| then(0)).flatten(),
        Slot::SentenceEnd => is_over().then(|| then(0)).flatten(),
        Slot::NextSentence => (is_over() && sentence + 1 < text.len())
            .then(|| follow(rest, text, (sentence + 1, 0)))
            .flatten(),
        Slot::Gap => (0..=GAP.min(ahead.len())).find_map(then),
        Slot::AnyWord => ahead
            .first()
            .filter(|piece| piece.is_word)
            .and_then(|_| then(1)),
        Slot::OneOf(runs) => {
            let mut fitting = runs
                .iter()
                .filter(|run| run.len() <= ahead.len() && run.iter().zip(ahead).all(fits));
            fitting.find_map(|run| then(run.len()))
        }
    };
    end.or_else(|| is_optional.then(|| then(0)).flatten())
}
