//! An atom made ready to enforce. Its wording is read when first needed, and never stored.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use crate::model::id::AtomId;
use crate::model::{Act, Atom, Check, Condition, Language, Level, Probe};
use crate::readers::meaning::{Claims, Subject, find_conditions, is_about_replies};
use crate::readers::proof::{enforced, usual_level};
use crate::readers::wording::{LONGEST_SUBJECT, ReadCheck, read_rule};
use crate::text::lexicon::languages;
use crate::text::{Document, detect_language, fold};

pub(crate) struct Rule {
    pub atom: Arc<Atom>,
    checks: OnceLock<Vec<Check>>,
    claims: OnceLock<Claims>,
    conditions: OnceLock<Vec<Condition>>,
    is_about_replies: OnceLock<bool>,
    wording: OnceLock<Vec<ReadCheck>>,
}

/// Each atom's compiled form, kept for as long as the atom stays the same.
#[derive(Default, Clone)]
pub(crate) struct CompiledRules(HashMap<AtomId, Arc<Rule>>);

impl CompiledRules {
    pub(crate) fn rule(&mut self, atom: &Arc<Atom>) -> Arc<Rule> {
        let compile = || Arc::new(Rule::new(atom.clone()));
        let rule = self.0.entry(atom.id).or_insert_with(compile);
        // A voice may come from a world that is one write older or newer than the last one seen.
        if !Arc::ptr_eq(&rule.atom, atom) {
            *rule = compile();
        }
        rule.clone()
    }

    pub(crate) fn forget(&mut self, atom: AtomId) {
        self.0.remove(&atom);
    }
}

impl Rule {
    pub(crate) fn new(atom: Arc<Atom>) -> Self {
        let (checks, claims, conditions, is_about_replies, wording) = Default::default();
        Self {
            atom,
            checks,
            claims,
            conditions,
            is_about_replies,
            wording,
        }
    }

    pub(crate) fn checks(&self) -> &[Check] {
        self.checks.get_or_init(|| {
            let read = || {
                self.wording()
                    .iter()
                    .map(|read| read.check.clone())
                    .collect()
            };
            enforced(
                self.atom.given_checks.clone().unwrap_or_else(read),
                &self.atom,
            )
        })
    }

    /// What the wording asks for, which given checks replace.
    fn wording(&self) -> &[ReadCheck] {
        self.wording.get_or_init(|| match self.atom.given_checks {
            Some(_) => Vec::new(),
            None => read_rule(&self.atom.text),
        })
    }

    pub(crate) fn level_of(&self, check: &Check) -> Level {
        let usual = || usual_level(check, self.wording());
        self.atom.level.unwrap_or_else(usual)
    }

    /// Those of its checks that refuse nothing.
    pub(crate) fn warnings(&self) -> Vec<Check> {
        let only_warns = |check: &&Check| self.level_of(check) != Level::Error;
        self.checks().iter().filter(only_warns).cloned().collect()
    }

    /// Whether its own words name this act: "every commit needs a sign-off".
    pub(super) fn names(&self, act: Act) -> bool {
        self.conditions().contains(&Condition::Act(act))
    }

    /// A check as it is run on the text of an act. Whoever limits a commit to 50 characters means its subject.
    pub(super) fn as_meant_for<'a>(&self, check: &'a Check, act: Option<Act>) -> Cow<'a, Check> {
        let has_subject = matches!(act, Some(Act::CommitMessage | Act::PrCreate));
        match check {
            Check::MaxChars(most @ ..=LONGEST_SUBJECT)
                if has_subject && self.atom.given_checks.is_none() =>
            {
                Cow::Owned(Check::MaxSubjectChars(*most))
            }
            _ => Cow::Borrowed(check),
        }
    }

    /// Whether a rule in one language bans a word that is mere grammar in the draft's: the French "on".
    pub(super) fn bans_grammar_of(&self, check: &Check, language: &Language) -> bool {
        let Check::ForbidWord(banned) = check else {
            return false;
        };
        let is_grammar = languages().iter().any(|data| {
            data.code == language.primary() && data.is_function_word(&fold(&banned.text))
        });
        is_grammar
            && detect_language(&Document::new(&self.atom.text))
                .is_some_and(|own| own != language.primary())
    }

    /// Whether the clause that asks for a check names other acts: the bold of "no emoji on Slack, no
    /// bold in emails", for a Slack post.
    pub(super) fn is_for_other_acts(&self, check: &Check, probe: &Probe) -> bool {
        let is_elsewhere = |read: &ReadCheck| {
            !read.acts.is_empty() && probe.act.is_none_or(|act| !read.acts.contains(&act))
        };
        let mut readings = self
            .wording()
            .iter()
            .filter(|read| read.check == *check)
            .peekable();
        readings.peek().is_some() && readings.all(is_elsewhere)
    }

    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        !(self.only_bans_words() && other.only_bans_words())
            && self.claims().contradict(other.claims(), Subject::Atom)
    }

    /// Two such rules always agree, and a voice may hold hundreds.
    fn only_bans_words(&self) -> bool {
        let bans_words = |check: &Check| matches!(check, Check::ForbidWord(banned) | Check::ForbidText(banned) if banned.fix.is_none());
        !self.checks().is_empty() && self.checks().iter().all(bans_words)
    }

    /// Whether no text could follow both. Two upper limits can both be met, so they do not count.
    pub(crate) fn disagrees_with(&self, other: &Self) -> bool {
        let is_excluded = |ours: &Check| other.checks().iter().any(|theirs| ours.excludes(theirs));
        self.contradicts(other) || self.checks().iter().any(is_excluded)
    }

    /// Whether its words set aside a whole kind of check, without naming what that check asks for.
    pub(super) fn waives(&self, check: &Check) -> bool {
        match check {
            Check::EndsWith(_) => self.claims().bans_sign_off(),
            Check::MaxWords(_)
            | Check::MaxChars(_)
            | Check::MaxSentences(_)
            | Check::MaxLines(_)
            | Check::MaxParagraphs(_) => self.claims().frees_length(),
            _ => false,
        }
    }

    fn claims(&self) -> &Claims {
        self.claims.get_or_init(|| {
            let mut claims = Claims::read(&self.atom.text, Subject::Atom);
            // Given checks may ban what the wording never names.
            let banned = self
                .checks()
                .iter()
                .filter_map(|check| check.kind().about().concept);
            banned.for_each(|concept| claims.ban(concept));
            claims
        })
    }

    pub(super) fn is_about_replies(&self) -> bool {
        let read = || is_about_replies(&Document::new(&self.atom.text));
        self.atom.given_checks.is_none() && *self.is_about_replies.get_or_init(read)
    }

    fn conditions(&self) -> &[Condition] {
        self.conditions.get_or_init(|| {
            let stated = find_conditions(&Document::new(&self.atom.text), &[]);
            stated.into_iter().map(|stated| stated.condition).collect()
        })
    }

    pub(super) fn stated_language(&self) -> Option<Language> {
        self.conditions()
            .iter()
            .find_map(|condition| match condition {
                Condition::Language(language) => Some(language.clone()),
                _ => None,
            })
    }

    /// Whether the atom's own words confine it to another act or language: "no emoji on Slack",
    /// for an email.
    pub(super) fn is_about_something_else(&self, probe: &Probe) -> bool {
        if self.atom.given_checks.is_some() {
            return false;
        }

        let (mut acts, mut languages) = (Vec::new(), Vec::new());
        for condition in self.conditions() {
            match condition {
                Condition::Act(act) => acts.push(*act),
                // "Commits in English" asks for that language, and is not confined to it.
                Condition::Language(language)
                    if self.checks().contains(&Check::Language(language.clone())) => {}
                // "Des accents en français" is checked on French words only, whatever the draft's language.
                Condition::Language(_) if self.checks() == [Check::FrenchAccents] => {}
                Condition::Language(language) => languages.push(language),
                Condition::Audience(_) => {}
            }
        }
        acts.extend(self.wording().iter().flat_map(|read| &read.acts));
        let other_act = !acts.is_empty()
            && probe.act.is_some_and(|act| !acts.contains(&act))
            && !probe.act_assumed;
        let in_language = |wanted: &&Language| {
            probe
                .language
                .as_ref()
                .is_some_and(|language| wanted.covers(language))
        };
        other_act || (!languages.is_empty() && !languages.iter().any(in_language))
    }
}
