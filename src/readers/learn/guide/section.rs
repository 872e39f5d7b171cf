//! What a title says about the statements below it.

use crate::model::{Act, Check, Condition, Facet, Language};
use crate::readers::learn::cues::{CUES, LearnCue, lists, opening};
use crate::readers::meaning::find_conditions;
use crate::readers::wording::read_checks;
use crate::text::{Document, Item, lexicon};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Subject {
    #[default]
    Unknown,
    Writing,
    Code,
    Examples,
}

/// A title that forbids its items, which would say the opposite without it.
#[derive(Debug, Clone)]
pub(super) struct Ban {
    pub title: String,
    pub is_english: bool,
    /// The items are the very words to avoid.
    pub of_wording: bool,
    /// Another title stands between it and the statement.
    pub is_inherited: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Section {
    pub title: String,
    pub subject: Subject,
    /// The title itself names writing, and not only one above it.
    pub is_on_writing: bool,
    pub acts: Vec<Act>,
    /// The title names something else beside its acts: "Commits and code style".
    pub is_mixed: bool,
    pub language: Option<Language>,
    /// A title that narrows its rules in a way that no other axis can say: "During an incident".
    pub situation: Option<String>,
    pub ban: Option<Ban>,
}

impl Section {
    /// What a file's name and description say. They may name an act, or say that it is about writing.
    pub(crate) fn of_file(file_name: &str, description: Option<&str>) -> Self {
        let stem = file_name
            .rsplit_once('.')
            .map_or(file_name, |(stem, _)| stem);
        let (stem, mut whole) = (
            stem.rsplit("__")
                .next()
                .unwrap_or(stem)
                .replace(['-', '_', '.'], " "),
            Self::default(),
        );
        let described = description.map(|text| Self::default().under(text, false));
        let opening = description
            .and_then(|text| text.split(['.', ',', ':']).next())
            .unwrap_or_default();
        let words: Vec<_> = stem.split(' ').chain(opening.split(' ')).collect();
        let pairs = words.windows(2).map(|pair| pair.join(" "));
        whole.acts = pairs
            .chain(stem.split(' ').map(str::to_owned))
            .flat_map(|label| labelled_acts(&label))
            .filter(|act| *act == Act::CommitMessage)
            .take(1)
            .collect();
        if Self::default().under(&stem, false).subject == Subject::Writing || !whole.acts.is_empty()
        {
            whole.subject = Subject::Writing;
        } else if let Some(described) = described {
            // A description lists what a file is good for, and so names acts that it is not confined to.
            let mut acts = described.acts.clone();
            acts.retain(|act| {
                matches!(
                    act,
                    Act::CommitMessage | Act::PrCreate | Act::PrReview | Act::ReleaseNote
                ) || described.acts.len() == 1 && opening.split(' ').count() <= 5
            });
            whole = Self {
                acts,
                situation: None,
                ban: None,
                language: None,
                title: String::new(),
                ..described
            };
        }
        whole
    }

    /// The section that a title opens inside this one. A title that `leads_in` ended in a colon.
    pub(crate) fn under(&self, title: &str, leads_in: bool) -> Self {
        let document = Document::new(title);
        let readings: Vec<_> = CUES.read_in_each(&document.tokens).collect();
        let has = |cue: LearnCue| {
            readings
                .iter()
                .flat_map(|reading| &reading.items)
                .any(|item| item.cues.contains(&cue))
        };
        let mut acts = acts(title);
        if acts.is_empty() && has(LearnCue::Replies) && !has(LearnCue::Code) {
            acts.push(Act::ChatReply);
        }
        let is_particular = acts.is_empty() && names_readers_or_genre(&document);
        let is_writing = has(LearnCue::Writing) || has(LearnCue::Replies);
        let is_technical = has(LearnCue::Code) || has(LearnCue::Process);
        let is_about_prose = has(LearnCue::Prose(Facet::Tone));
        let subject = match self.subject {
            _ if has(LearnCue::Examples)
                && !has(LearnCue::Forbids)
                && document
                    .tokens
                    .iter()
                    .filter(|token| token.is_word())
                    .count()
                    <= 3 =>
            {
                Subject::Examples
            }
            _ if is_writing && !acts.is_empty() => Subject::Writing,
            // "Testing and pull requests" holds both kinds of rule.
            Subject::Code | Subject::Unknown if !acts.is_empty() => Subject::Unknown,
            _ if is_technical
                && acts.is_empty()
                && (is_about_prose || (is_writing && !has(LearnCue::Code))) =>
            {
                Subject::Unknown
            }
            Subject::Writing if is_technical && acts.is_empty() && leads_in => Subject::Unknown,
            _ if is_technical && acts.is_empty() && (!leads_in || self.acts.is_empty()) => {
                Subject::Code
            }
            Subject::Unknown | Subject::Code if is_writing => Subject::Writing,
            inherited => inherited,
        };
        // "Never use emoji" is a whole rule, and forbids nothing below it.
        let is_rule = !leads_in
            && opening(&document.tokens, &LearnCue::Negation).is_some()
            && !has(LearnCue::Wording)
            && (has(LearnCue::Code) || Facet::ALL.iter().any(|facet| has(LearnCue::Prose(*facet))));
        let is_rule = is_rule || (!has(LearnCue::Wording) && names_a_mark(title));
        // "Words to prefer and to avoid" has both kinds below it.
        let forbidding = readings.iter().find(|reading| {
            let items = reading.items.iter();
            let mut opening = items
                .take_while(|item| !item.is(LearnCue::Comparison) || item.is(LearnCue::Forbids));
            opening.any(|item| item.is(LearnCue::Forbids))
        });
        let ban = forbidding
            .filter(|_| !is_rule && !has(LearnCue::Idiom))
            .map(|reading| Ban {
                title: title.to_owned(),
                is_english: reading.language_data.code == "en",
                of_wording: has(LearnCue::Wording),
                is_inherited: false,
            });
        let lists_words = ban.as_ref().is_some_and(|ban| ban.of_wording);
        let subject = if lists_words && subject == Subject::Unknown {
            Subject::Writing
        } else {
            subject
        };
        let language = language(&document, !acts.is_empty());
        let narrowing = if acts.is_empty() {
            LearnCue::Occasion
        } else {
            LearnCue::Readers
        };
        let is_situation = language.is_none()
            && ban.is_none()
            && (is_particular || narrows(&document, &narrowing, !acts.is_empty()));
        Self {
            title: title.to_owned(),
            subject,
            is_on_writing: is_writing,
            situation: is_situation
                .then(|| title.to_owned())
                .or_else(|| self.situation.clone()),
            language: language.or_else(|| self.language.clone()),
            is_mixed: if acts.is_empty() {
                self.is_mixed
            } else {
                is_mixed(title)
            },
            acts: if acts.is_empty() {
                self.acts.clone()
            } else {
                acts
            },
            // A heading that forbids covers the kinds of thing listed below it, and no heading that gives orders.
            ban: ban.or_else(|| {
                self.ban
                    .clone()
                    .map(|ban| Ban {
                        is_inherited: true,
                        ..ban
                    })
                    .filter(|_| {
                        !has(LearnCue::Order)
                            && !has(LearnCue::Comparison)
                            && !has(LearnCue::SampleMark)
                    })
            }),
        }
    }
}

/// Whether the cue is followed by something more particular than writing: "when" in "When a client is angry" is,
/// and in "When writing" is not.
fn narrows(title: &Document, cue: &LearnCue, names_act: bool) -> bool {
    let reading = CUES.read(&title.tokens);
    let at = reading
        .items
        .iter()
        .position(|item| item.cues.contains(cue));
    let Some(at) = at.filter(|at| (*at == 0) == (*cue == LearnCue::Occasion)) else {
        return false;
    };
    let rest = &reading.items[at + 1..];
    let is_particular = |item: &Item<LearnCue>| {
        let is_unknown = item.cues.is_empty()
            && item.first.is_word()
            && !reading.language_data.is_function_word(&item.first.folded);
        // After an act, an unknown word is the project's name more often than its readers'.
        (is_unknown && !names_act) || item.is(LearnCue::People) || item.is(LearnCue::Genre)
    };
    // In "Guidelines for commit messages" the act is what follows.
    let act_follows = || !acts(&title.text[reading.items[at].first.span.end..]).is_empty();
    rest.iter().any(is_particular) && !act_follows()
}

/// "Blog posts" or "Writing to clients", and nothing more: "Style guide for our team" names who writes.
fn names_readers_or_genre(title: &Document) -> bool {
    CUES.read_in_each(&title.tokens).any(|reading| {
        let is_article = |item: &Item<LearnCue>| {
            item.cues.is_empty() && reading.language_data.is_determiner(&item.first.folded)
        };
        let items = reading
            .items
            .iter()
            .filter(|item| item.first.is_word() && !is_article(item));
        match items
            .filter(|item| !item.is(LearnCue::Writing))
            .collect::<Vec<_>>()[..]
        {
            [only] => only.is(LearnCue::Genre),
            [cue, what] => {
                cue.is(LearnCue::Readers) && (what.is(LearnCue::People) || what.is(LearnCue::Genre))
            }
            _ => false,
        }
    })
}

/// "Em dashes are banned" is a whole rule too, where "Filler to avoid" announces a list.
fn names_a_mark(title: &str) -> bool {
    let checks = read_checks(title);
    checks
        .iter()
        .any(|check| !matches!(check, Check::NoPhrases(_)))
}

fn is_mixed(title: &str) -> bool {
    let parts: Vec<_> = [" and ", " et ", " & "]
        .iter()
        .flat_map(|link| title.split_once(link))
        .collect();
    let is_about_any_text = |part: &str| {
        acts(part).is_empty() && part.split(' ').any(|word| lists(word, &LearnCue::AnyText))
    };
    parts
        .iter()
        .any(|(first, second)| is_about_any_text(first) || is_about_any_text(second))
}

fn labelled_acts(label: &str) -> Vec<Act> {
    let stated = find_conditions(&Document::new(&format!("{label}:")), &[]);
    let acts = stated.iter().filter_map(|stated| match stated.condition {
        Condition::Act(act) => Some(act),
        _ => None,
    });
    acts.collect()
}

/// A word such as "Slack" names an act only as a label, so the title and each of its words are tried as one.
fn acts(title: &str) -> Vec<Act> {
    let labelled = labelled_acts;
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .collect();
    let mut acts = labelled(title);
    let is_list = words.iter().any(|word| {
        lexicon::languages()
            .iter()
            .any(|language_data| language_data.is_function_word(word))
    }) || title.contains([',', '/', '&']);
    // In "PR reviews" the first word is part of one act, not another.
    if words.len() <= 4 && (acts.is_empty() || (is_list && !acts.contains(&Act::PrReview))) {
        acts.extend(words.iter().flat_map(|word| labelled(word)));
    }
    acts.sort();
    acts.dedup();
    acts
}

/// "French", "In French", "French emails"; not "Plain English".
fn language(title: &Document, names_act: bool) -> Option<Language> {
    let tokens = &title.tokens;
    tokens.iter().enumerate().find_map(|(index, token)| {
        let code = lexicon::language_named(&token.folded)?;
        let is_condition = match tokens[..index].last() {
            Some(before) => before.is_mark("(") || lists(&before.folded, &LearnCue::Where),
            None => tokens.len() == 1 || names_act,
        };
        is_condition.then(|| Language::from_code(code))
    })
}
