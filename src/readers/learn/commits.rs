//! Habits in one author's commit messages.

use std::sync::LazyLock;

use super::frame::breaks;
use super::habit::{self, Counted, ENOUGH, Habit, Support, commonest, holding};
use crate::model::{Act, Check, Facet, Language, Proposal};
use crate::readers::checks::is_written_by_git;
use crate::text::lexicon::Loaded;
use crate::text::{Document, detect_language};

pub(super) static HABITS: LazyLock<Loaded<Vec<Habit>>> =
    LazyLock::new(|| habit::load("commits.toml", include_str!("commits.toml")));

const KEPT: usize = 300;
const MOST_PROPOSALS: usize = 10;
/// A longer message holds a pasted log, not the author's prose.
const LONGEST: usize = 16 << 10;

/// How forges and release tools start the subjects that they write, whatever the user's language.
const GENERATED: [&str; 5] = [
    "Merged in ",
    "Squashed ",
    "Add files via upload",
    "Apply suggestion",
    "chore(release): ",
];

#[derive(Debug, Default)]
pub(crate) struct CommitHabits {
    /// Newest first.
    messages: Vec<String>,
    /// For each message met, whether it credits no AI. One that does shows the AI's habits, and is not kept.
    uncredited: Vec<bool>,
}

impl CommitHabits {
    /// Takes the author's next commit message, going from the newest to the oldest.
    pub(crate) fn add(&mut self, message: &str) {
        if self.messages.len() >= KEPT || message.len() > LONGEST {
            return;
        }
        let Some(message) = as_typed(message) else {
            return;
        };
        let is_own = !breaks(Check::NoAiCredit, &Document::new(&message));
        self.uncredited.push(is_own);
        if is_own {
            self.messages.push(message);
        }
    }

    /// How many messages the proposals rest on.
    pub(crate) fn seen(&self) -> usize {
        self.messages.len()
    }

    pub(crate) fn proposals(&self) -> Vec<Proposal> {
        let messages: Vec<Document> = self
            .messages
            .iter()
            .map(|message| Document::new(message))
            .collect();
        let mut proposals: Vec<Proposal> = language(&messages).into_iter().collect();
        proposals.extend(holding(&HABITS.value, &messages, ENOUGH, Counted::Commits));
        proposals.truncate(MOST_PROPOSALS - 1);
        if let Some(support) = Support::of(&self.uncredited, ENOUGH) {
            let text = "No credit to an AI, in a trailer or a footer.";
            proposals.push(Proposal::new(
                text,
                Facet::Other,
                Some(Check::NoAiCredit),
                &support.evidence(Counted::Commits),
            ));
        }
        proposals
            .into_iter()
            .map(|proposal| Proposal {
                act: Some(Act::CommitMessage),
                ..proposal
            })
            .collect()
    }
}

/// English is what an agent writes anyway, so only another language is worth a rule.
fn language(messages: &[Document]) -> Option<Proposal> {
    let detected: Vec<&str> = messages.iter().filter_map(detect_language).collect();
    let code = commonest(detected.iter().copied()).filter(|code| *code != "en")?;
    let kept: Vec<bool> = detected.iter().map(|other| *other == code).collect();
    let support = Support::of(&kept, ENOUGH.max(messages.len() / 3))?;
    let language_data = whatlang::detect_lang(
        &messages
            .iter()
            .map(|message| message.text)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    let language = Language::from_code(code);
    let name = language_data
        .map(|language_data| language_data.eng_name())
        .filter(|name| Language::parse(name).as_ref() == Some(&language));
    let text = format!("Write in {}.", name.unwrap_or(code));
    Some(Proposal::new(
        &text,
        Facet::Other,
        Some(Check::Language(language)),
        &support.evidence(Counted::Commits),
    ))
}

/// The message without what tools added to it, or nothing if a tool wrote it all.
fn as_typed(message: &str) -> Option<String> {
    let mut lines = message.trim().lines();
    let subject = without_pull_number(lines.next()?.trim_end());
    if is_generated(subject) || message.contains("This reverts commit ") {
        return None;
    }
    let body = lines.filter(|line| !line.starts_with("(cherry picked from commit "));
    let lines: Vec<&str> = std::iter::once(subject).chain(body).collect();
    Some(lines.join("\n").trim_end().to_owned())
}

/// A forge appends ` (#123)` when it squashes.
fn without_pull_number(subject: &str) -> &str {
    let split = subject
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" (#"));
    split
        .filter(|(_, number)| number.parse::<u32>().is_ok())
        .map_or(subject, |(typed, _)| typed)
}

fn is_generated(subject: &str) -> bool {
    let is_version = |word: &str| {
        word.contains('.')
            && word
                .trim_start_matches('v')
                .starts_with(|c: char| c.is_ascii_digit())
    };
    let words: Vec<&str> = subject.split_whitespace().collect();
    let is_template = match words[..] {
        // A forge's web editor.
        ["Update" | "Create" | "Delete", file] => file.contains('.'),
        ["Bump", _, "from", _, "to", ..] | ["Initial", "commit"] => true,
        [version] | [_, version] => is_version(version),
        _ => false,
    };
    is_template
        || is_written_by_git(subject)
        || GENERATED.iter().any(|start| subject.starts_with(start))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Forty commits made from the templates in turn, with a number in place of `{}`.
    fn learnt(templates: &[&str]) -> CommitHabits {
        let mut habits = CommitHabits::default();
        for (number, template) in templates.iter().cycle().take(40).enumerate() {
            habits.add(&template.replace("{}", &number.to_string()));
        }
        habits
    }

    fn is_refused(proposals: &[Proposal], message: &str) -> bool {
        let document = Document::new(message);
        proposals
            .iter()
            .flat_map(|proposal| &proposal.checks)
            .any(|check| breaks(check.clone(), &document))
    }

    #[test]
    fn proposals_pass_the_author_and_refuse_another_style() {
        let cases: [(&[&str], &str, &str); 7] = [
            (
                &["fix(core): handle case {}", "feat(ui): show case {}"],
                "fix(core): handle it",
                "Handled a case",
            ),
            (
                &["Add case {}", "Fix case {} (#12)"],
                "Handle it",
                "feat: handle it",
            ),
            (&["Add case {}"], "Add it", "Added it"),
            (&["Added case {}."], "Fixed it.", "Fix it."),
            (
                &["net/http: handle case {}"],
                "os: close it",
                "os: Close it",
            ),
            (&["ABC-{} Handle it"], "ABC-7 Close it", "Close it"),
            (
                &["Add case {}\n\nSigned-off-by: N <n@a.test>"],
                "Add it\n\nSigned-off-by: N <n@a.test>",
                "Add it",
            ),
        ];
        for (templates, alike, unlike) in cases {
            let proposals = learnt(templates).proposals();
            assert!(proposals.len() <= MOST_PROPOSALS);
            assert!(!is_refused(&proposals, alike), "{alike}: {proposals:?}");
            assert!(is_refused(&proposals, unlike), "{unlike}: {proposals:?}");
        }
    }

    #[test]
    fn a_mixed_history_shows_no_habit() {
        let proposals = learnt(&["fix: handle case {}", "Handle case {}."]).proposals();
        assert!(
            !is_refused(&proposals, "fix: handle it") && !is_refused(&proposals, "Handle it."),
            "{proposals:?}"
        );
    }

    #[test]
    fn a_habit_that_only_old_commits_can_show_is_left_out() {
        let mut habits = learnt(&["fix: handle case {}"]);
        (0..40).for_each(|number| habits.add(&format!("Handle case {number}")));
        let proposals = habits.proposals();
        assert!(
            proposals
                .iter()
                .all(|proposal| proposal.checks != [Check::CapitalisedSubject]),
            "{proposals:?}"
        );
    }

    #[test]
    fn the_evidence_counts_commits() {
        assert_eq!(
            learnt(&["fix: handle case {}"]).proposals()[0].evidence,
            "40 of 40 commits"
        );
    }

    #[test]
    fn what_tools_wrote_is_left_out() {
        let habits = learnt(&[
            "",
            "Revert \"Add it\"",
            "fixup! Add it",
            "Update README.md",
            "v1.2.{}",
            "Bump serde from 1.0.1 to 1.0.2",
            "Add it\n\nCo-Authored-By: Claude <noreply@anthropic.com>",
        ]);
        assert_eq!((habits.seen(), habits.proposals()), (0, Vec::new()));
    }

    proptest! {
        #![proptest_config(crate::seeded(32))]

        #[test]
        fn any_history_is_read(messages in prop::collection::vec("(\\PC|[\n\r :(#)]){0,40}", 0..20)) {
            let mut habits = CommitHabits::default();
            messages.iter().for_each(|message| habits.add(message));
            prop_assert!(habits.proposals().len() <= MOST_PROPOSALS);
        }
    }
}
