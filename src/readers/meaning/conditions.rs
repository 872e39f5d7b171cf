//! The "when" that an atom carries in its own words: a contact, an act or a language.

use std::ops::Range;

use super::condition_cues::ConditionCue::*;
use super::condition_cues::{CUES, ConditionCue};
use crate::model::{Act, Condition, Language};
use crate::readers::mentions::Mention;
use crate::text::{Document, Item, Reading};

/// A condition and the bytes of the atom that state it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stated {
    pub condition: Condition,
    pub span: Range<usize>,
}

struct Atom<'a> {
    reading: Reading<'a, ConditionCue>,
    mentions: &'a [Mention],
}

pub(crate) fn find_conditions(document: &Document, mentions: &[Mention]) -> Vec<Stated> {
    let atom = Atom {
        reading: CUES.read(&document.tokens),
        mentions,
    };
    let items = &atom.reading.items;
    let quotations = document.quotations();
    let mut found: Vec<Stated> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let mention = mentions
            .iter()
            .find(|mention| item.tokens.contains(&mention.tokens.start));
        let audience = mention.filter(|_| !atom.is_subject_matter(index));
        let conditions = [
            audience.map(|mention| (Condition::Audience(mention.contact), mention.tokens.end)),
            atom.act(index)
                .filter(|_| !atom.is_subject_matter(index) && !atom.is_one_case(index))
                .map(|act| (Condition::Act(act), item.tokens.end)),
            atom.language(index)
                .map(|language| (Condition::Language(language), item.tokens.end)),
        ];
        let is_quoted = quotations
            .iter()
            .any(|quotation| quotation.contains(&item.tokens.start));
        for (condition, end) in conditions.into_iter().flatten() {
            let is_in_passing = matches!(condition, Condition::Act(_))
                && is_in_a_remark(document, item.tokens.start);
            if !is_quoted
                && !is_in_passing
                && found.iter().all(|stated| stated.condition != condition)
            {
                let lead = atom
                    .lead(index)
                    .filter(|word| word.is(Preposition) || word.is(When))
                    .last();
                let start = lead.unwrap_or(item).tokens.start;
                found.push(Stated {
                    condition,
                    span: document.span(start..end),
                });
            }
        }
    }
    // "reviewing her pull requests" is about reviews, not about opening one.
    let start_of = |act: Act| {
        found
            .iter()
            .find(|stated| stated.condition == Condition::Act(act))
            .map(|stated| stated.span.start)
    };
    if let Some((review, create)) = start_of(Act::PrReview).zip(start_of(Act::PrCreate)) {
        let between = review.min(create)..review.max(create);
        let is_joint = |item: &Item<ConditionCue>| item.is(Conjunction) || item.first.is_mark(",/");
        if !items
            .iter()
            .any(|item| is_joint(item) && between.contains(&item.first.span.start))
        {
            found.retain(|stated| stated.condition != Condition::Act(Act::PrCreate));
        }
    }
    found
}

/// Whether a token stands in a long remark in brackets. A short one may be the condition: "(on Slack)".
fn is_in_a_remark(document: &Document, at: usize) -> bool {
    let before = document.tokens[..at].iter().rev();
    let distance = before.clone().position(|token| token.is_mark("()"));
    distance.is_some_and(|words| words > 3 && document.tokens[at - words - 1].is_mark("("))
}

pub(crate) fn has_exception(atom: &Document) -> bool {
    CUES.read(&atom.tokens)
        .items
        .iter()
        .any(|item| item.is(ConditionCue::Exception))
}

/// Every act that a prompt names, whatever it says of it.
pub(crate) fn acts_named(prompt: &Document) -> Vec<Act> {
    let reading = CUES.read(&prompt.tokens);
    let cues = reading.items.iter().flat_map(|item| item.cues.iter());
    let acts = cues.filter_map(|cue| match cue {
        ConditionCue::Act(act) | ActAfterCue(act) => Some(*act),
        _ => None,
    });
    // Work on a pull request may call for its commits, a review or a comment.
    let with_kin = |act| match act {
        Act::PrCreate | Act::PrReview => vec![
            Act::PrCreate,
            Act::PrReview,
            Act::IssueComment,
            Act::CommitMessage,
        ],
        act => vec![act],
    };
    acts.flat_map(with_kin).collect()
}

fn is_act(item: &Item<ConditionCue>) -> bool {
    item.cues
        .iter()
        .any(|cue| matches!(cue, ConditionCue::Act(_) | ActAfterCue(_)))
}

impl<'a> Atom<'a> {
    /// The articles and the one cue that lead up to an item, nearest first.
    fn lead(&self, index: usize) -> impl Iterator<Item = &Item<'a, ConditionCue>> {
        let before = &self.reading.items[..index];
        let articles = before
            .iter()
            .rev()
            .take_while(|item| self.is_article(item))
            .count();
        before.iter().rev().take(articles + 1)
    }

    /// "never mention Alice", "link the pull request", and whatever is listed with them.
    fn is_subject_matter(&self, index: usize) -> bool {
        let items = &self.reading.items;
        let language_data = self.reading.language_data;
        let is_listed = index >= 2 && items[index - 1].is(Conjunction);
        // Some entries hold their preposition: "by email".
        let opening = &items[index].first.folded;
        let is_placed = is_act(&items[index])
            && language_data.is_function_word(opening)
            && !language_data.is_determiner(opening);
        (self.lead(index).any(|item| item.is(About)) && !is_placed)
            || (is_act(&items[index]) && items.get(index + 1).is_some_and(|next| next.is(Part)))
            || (is_listed
                && (is_act(&items[index - 2]) || self.is_name(&items[index - 2]))
                && !is_placed
                && self.is_subject_matter(index - 2))
    }

    /// "no emoji, not even in commits or mail".
    fn is_one_case(&self, index: usize) -> bool {
        let is_in_list = |item: &&Item<ConditionCue>| {
            is_act(item) || item.is(Preposition) || item.is(Conjunction) || self.is_article(item)
        };
        let mut before = self.reading.items[..index].iter().rev();
        before
            .find(|item| !is_in_list(item))
            .is_some_and(|item| item.is(Widening))
    }

    fn is_article(&self, item: &Item<ConditionCue>) -> bool {
        item.cues.is_empty() && self.reading.language_data.is_determiner(&item.first.folded)
    }

    fn is_name(&self, item: &Item<ConditionCue>) -> bool {
        self.mentions
            .iter()
            .any(|mention| mention.tokens.contains(&item.tokens.start))
    }

    /// A word that is neither grammar nor part of a condition.
    fn is_content(&self, item: &Item<ConditionCue>) -> bool {
        let is_unknown = item.cues.is_empty()
            && !self
                .reading
                .language_data
                .is_function_word(&item.first.folded);
        let is_claim = item.is(Style) || item.is(Idiom) || item.is(Part);
        is_claim
            || (item.first.is_word()
                && is_unknown
                && !self.is_name(item)
                && self.named_language(item).is_none())
    }

    fn named_language(&self, item: &Item<ConditionCue>) -> Option<Language> {
        let code = self
            .reading
            .language_data
            .language_named(&item.first.folded)
            .filter(|_| item.tokens.len() == 1 && !item.is(Idiom))?;
        Some(Language::from_code(code))
    }

    fn act(&self, index: usize) -> Option<Act> {
        let items = &self.reading.items;
        items[index].cues.iter().find_map(|cue| match *cue {
            ConditionCue::Act(act) => Some(act),
            ActAfterCue(act) => {
                let lead = self.lead(index).last();
                let opens = items[..index].iter().all(|item| self.is_article(item));
                let is_marked = |next: &Item<ConditionCue>| {
                    next.first.is_mark(":,/=→")
                        || next.is(Conjunction)
                        || next.is(Rule)
                        || next.is(Preposition)
                };
                let is_ruled = index == 1 && items.get(2).is_some_and(|next| next.is(Rule));
                let is_heading =
                    is_ruled || (opens && (index > 0 || items.get(1).is_some_and(is_marked)));
                let is_listed = lead
                    .is_some_and(|lead| lead.is(Conjunction) || lead.first.is_mark(",/"))
                    && items[index.saturating_sub(3)..index].iter().any(is_act);
                let is_cued = lead.is_some_and(|lead| {
                    lead.is(Preposition) || lead.is(When) || self.named_language(lead).is_some()
                });
                (is_heading || is_listed || is_cued).then_some(act)
            }
            _ => None,
        })
    }

    fn language(&self, index: usize) -> Option<Language> {
        let items = &self.reading.items;
        let language = self.named_language(&items[index])?;
        // In "Spanish or Portuguese" the second shares the role of the first.
        let is_link = |item: &Item<ConditionCue>| {
            item.is(Conjunction) || item.is(In) || item.first.is_mark(",/")
        };
        let links = items[..index]
            .iter()
            .rev()
            .take_while(|item| is_link(item))
            .count();
        if let Some(first) = index.checked_sub(links + 1).filter(|_| links > 0)
            && self.named_language(&items[first]).is_some()
        {
            return self.language(first).map(|_| language);
        }
        let clause_start = items[..index]
            .iter()
            .rposition(|item| item.first.ends_clause())
            .map_or(0, |at| at + 1);
        let (before, after) = (&items[clause_start..index], &items[index + 1..]);
        let is_writing = |item: &Item<ConditionCue>| item.is(Writing) || is_act(item);
        let next = after
            .iter()
            .find(|item| !is_link(item) && self.named_language(item).is_none());
        let qualifies_writing = after.first().is_some_and(|item| !item.first.ends_clause())
            && next.is_some_and(is_writing);
        let lead = self.lead(index).last();
        let follows_writing = before.last().is_some_and(is_writing);
        // "German clients" and "the French word" name no language to write in.
        let qualifies_thing = after
            .first()
            .is_some_and(|item| self.is_content(item) || self.is_name(item))
            && !lead.is_some_and(|lead| lead.is(In) || lead.is(When) || lead.is(Prescribe))
            && !follows_writing;
        if qualifies_thing || lead.is_some_and(|lead| lead.is(Choose) || lead.is(About)) {
            return None;
        }
        // In "if in doubt answer in English" the condition is over before the verb.
        let is_conditional = before
            .iter()
            .rposition(|item| item.is(When))
            .is_some_and(|when| {
                let mut rest = before[when + 1..]
                    .iter()
                    .skip_while(|item| !self.is_content(item) && !self.is_name(item));
                !rest.any(|item| item.is(Prescribe))
            });
        // Some languages put the verb last: "Fehler auf Deutsch erklären".
        let verb_follows = self.reading.language_data.capitalises_nouns
            && after.first().is_some_and(|next| next.is(Prescribe))
            && after.get(1).is_none_or(|end| end.first.ends_clause());
        // "write short sentences in German" is about sentences, "explain errors in German" about German.
        let since_verb = before
            .iter()
            .rposition(|item| item.is(Prescribe))
            .map(|verb| &before[verb + 1..]);
        let is_prescribed =
            verb_follows || since_verb.is_some_and(|rest| !rest.iter().any(|item| item.is(Style)));
        let is_heading = before.is_empty() && next.is_some_and(|next| next.first.is_mark(":=→"));
        // "commit messages in English" says nothing else, so the language is the claim.
        let says_more = items.iter().any(|item| self.is_content(item));
        let is_placed =
            lead.is_some_and(|lead| lead.is(Preposition) || lead.is(In)) || follows_writing;
        // "my French should be formal".
        let is_ruled = before.len() == 1
            && self.is_article(&before[0])
            && after.first().is_some_and(|next| next.is(Rule));
        let holds = is_conditional
            || is_heading
            || (says_more && (is_ruled || qualifies_writing || (is_placed && !is_prescribed)));
        holds.then_some(language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::readers::mentions::NameIndex;
    use crate::readers::mentions::find_mentions;

    /// Each case is an atom and its conditions, in the order of the text.
    fn check(cases: &[(&str, &str)]) {
        let names = NameIndex::of(&["Max Brenner"]);
        let label = |stated: &Stated| match &stated.condition {
            Condition::Audience(_) => "Max".to_owned(),
            Condition::Act(act) => format!("{act:?}"),
            Condition::Language(language) => language.to_string(),
        };
        for (text, expected) in cases {
            let document = Document::new(text);
            let found = find_conditions(&document, &find_mentions(&names, &document));
            assert_eq!(
                found.iter().map(label).collect::<Vec<_>>().join(" "),
                *expected,
                "{text}"
            );
        }
    }

    #[test]
    fn conditions_are_found() {
        check(&[
            ("when emailing Max in German, use Sie", "EmailSend Max de"),
            ("no greetings in slack or email", "SlackPost EmailSend"),
            ("email should never exceed 150 words", "EmailSend"),
            (
                "go easy on Max when reviewing his pull requests",
                "Max PrReview",
            ),
            ("write short sentences in German", "de"),
            ("en anglais, pas de contractions", "en"),
            ("in deutschen Mails immer siezen", "de EmailSend"),
            ("en Slack nada de saludos largos", "SlackPost"),
        ]);
    }

    #[test]
    fn subject_matter_and_prescribed_languages_are_no_conditions() {
        check(&[
            ("never include an email address", ""),
            ("never mention Max", ""),
            ("no emoji, not even in commit messages or emails", ""),
            ("mets les accents, y compris dans les commits", ""),
            ("max three bullet points", ""),
            ("link the PR in Slack messages", "SlackPost"),
            ("explain things in French", ""),
            ("if unsure answer in English", ""),
            ("commit messages in English", "CommitMessage"),
            ("Fehler auf Deutsch erklären", ""),
        ]);
    }
}
