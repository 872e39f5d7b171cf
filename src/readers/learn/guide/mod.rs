//! Picks the rules on writing out of a `CLAUDE.md`, an `AGENTS.md`, Cursor rules or a style guide.

mod compound;
mod front_matter;
mod outline;
mod section;
mod statement;

use std::collections::HashSet;

use super::cues::{LearnCue, opening};
use crate::model::{Act, Proposal, limits};
use crate::text::{Document, sameness_key, shorten};
use front_matter::FrontMatter;
use outline::{Block, LEAD_IN};
use section::{Section, Subject};

pub(crate) use front_matter::included_files;

const TITLE_CHARS: usize = 200;
/// A title with this many spaces is a sentence.
const SENTENCE_SPACES: usize = 6;
/// Leaves room in an atom for the words of a title that forbids it.
const STATEMENT_BYTES: usize = limits::CLAIM - 2 * TITLE_CHARS;

struct Reader<'a> {
    file_name: &'a str,
    whole: Section,
    /// The titles that govern the next statement, the innermost last.
    open: Vec<(usize, Section)>,
    /// The list items since the last title, with what each proposes by itself.
    items: Vec<(String, Vec<Proposal>)>,
    proposals: Vec<Proposal>,
}

impl Reader<'_> {
    fn section(&self) -> &Section {
        self.open.last().map_or(&self.whole, |(_, section)| section)
    }

    fn propose_whole(&mut self, text: &str) {
        self.proposals
            .extend(statement::whole(text, self.section(), self.file_name));
    }

    fn end_list(&mut self) {
        let (texts, proposals): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.items).into_iter().unzip();
        let says_each_word = self
            .section()
            .ban
            .as_ref()
            .is_some_and(|ban| ban.of_wording);
        match compound::with_list(&self.section().title, &texts).filter(|_| !says_each_word) {
            Some(text) => self.propose_whole(&text),
            None => self.proposals.extend(proposals.into_iter().flatten()),
        }
    }

    fn close(&mut self, rank: usize) {
        if self.open.last().is_none_or(|(outer, _)| *outer >= rank) || rank <= LEAD_IN {
            self.end_list();
        }
        self.open.retain(|(outer, _)| *outer < rank);
    }

    fn title(&mut self, rank: usize, text: &str) {
        self.end_list();
        self.close(rank);
        let (title, outer) = (shorten(text, TITLE_CHARS), self.section());
        let mut section = outer.under(&title, rank >= LEAD_IN);
        // A title may be a rule itself. A check makes that sure, as does the length of a sentence.
        let is_sentence = title.matches(' ').count() >= SENTENCE_SPACES
            && section.ban.is_none()
            && !title.ends_with('…');
        if title.contains(' ') && (is_sentence || opens_as_a_rule(&title)) {
            let stated = statement::proposals(&title, false, outer, self.file_name);
            self.proposals.extend(
                stated
                    .into_iter()
                    .filter(|rule| !rule.checks.is_empty() || is_sentence),
            );
        }
        // The title of a whole file is often a project's name: "Acme API".
        if rank == 1
            && section.subject == Subject::Code
            && self.proposals.is_empty()
            && section.acts.is_empty()
        {
            section.subject = Subject::Unknown;
        }
        self.open.push((rank, section));
    }

    fn read(&mut self, block: Block) {
        match block {
            Block::End { rank } => self.close(rank),
            Block::Title { rank, text } => self.title(rank, &text),
            Block::Statement { text, .. } if text.len() > STATEMENT_BYTES => {}
            Block::Statement { text, is_listed } => {
                let proposals =
                    statement::proposals(&text, is_listed, self.section(), self.file_name);
                self.items.push((text, proposals));
                if !is_listed {
                    self.end_list();
                }
            }
            Block::Template(template) => {
                self.end_list();
                compound::with_template(&self.section().title, &template)
                    .into_iter()
                    .for_each(|text| self.propose_whole(&text));
            }
            Block::Table(rows) => {
                self.end_list();
                compound::from_table(&self.section().title, &rows)
                    .iter()
                    .for_each(|text| self.propose_whole(text));
            }
        }
    }
}

pub(super) fn rules(file_name: &str, source: &str) -> Vec<Proposal> {
    let FrontMatter { description, paths } = front_matter::read(source);
    let whole = Section::of_file(file_name, description.as_deref());
    let mut reader = Reader {
        file_name,
        whole,
        open: Vec::new(),
        items: Vec::new(),
        proposals: Vec::new(),
    };
    outline::blocks(source)
        .into_iter()
        .for_each(|block| reader.read(block));
    reader.end_list();
    let mut proposals = reader.proposals;
    let is_for_files = |rule: &&mut Proposal| {
        rule.act
            .is_none_or(|act| matches!(act, Act::DocWrite | Act::ReleaseNote | Act::CodeComment))
    };
    proposals
        .iter_mut()
        .filter(is_for_files)
        .for_each(|rule| rule.paths.clone_from(&paths));
    let mut seen = HashSet::new();
    proposals.retain(|rule| {
        seen.insert((
            sameness_key(&rule.text),
            rule.act,
            rule.language.clone(),
            rule.situation.clone(),
        ))
    });
    proposals
}

fn opens_as_a_rule(title: &str) -> bool {
    let document = Document::new(title);
    [LearnCue::Order, LearnCue::Adverb, LearnCue::Negation]
        .iter()
        .any(|cue| opening(&document.tokens, cue).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Check;

    #[test]
    fn rules_on_writing_are_picked_out_with_their_when() {
        let cases: &[(&str, &[&str])] = &[
            (
                "## Testing\n- Run cargo test before pushing.\n- Never mock the database.",
                &[],
            ),
            (
                "## Code style\n- Keep comments concise.\n- Wrap lines at 100 characters.",
                &[],
            ),
            (
                "- Use concise variable names.\n- Never use `any`.\n- Be concise.",
                &["Be concise."],
            ),
            (
                "## Commit messages\n- No emoji.\n- Commit often.\n## Other\n- Be brief.",
                &["No emoji. @commit_message", "Be brief."],
            ),
            (
                "## Git workflow\n- Never force push.\n- Use the imperative mood.",
                &["Use the imperative mood. @commit_message"],
            ),
            (
                "- No emoji in commit messages.",
                &["No emoji. @commit_message"],
            ),
            (
                "- **Slack**: keep it casual",
                &["Keep it casual @slack_post"],
            ),
            (
                "# Emails\n## In French\n* Be formal.",
                &["Be formal. @email_send @fr"],
            ),
            (
                "When writing emails:\n\n- Be formal.\n\nAvoid jargon.",
                &["Be formal. @email_send", "Avoid jargon."],
            ),
            (
                "- Emails\n  - Be formal.\n- Be brief.",
                &["Be formal. @email_send", "Be brief."],
            ),
            (
                "## Writing\n### Don't\n- Use emoji\n- Long intros",
                &["Do not use emoji", "Avoid long intros"],
            ),
            (
                "## Writing\n### Don't\nUse emoji.\n\nNever use jargon.",
                &["Never use jargon."],
            ),
            (
                "## Words to avoid\n- delve\n- synergy",
                &["Never say \"delve\"", "Never say \"synergy\""],
            ),
            (
                "## Tone\nBe warm.\n\nExamples:\n- Hi Sam\n\n```\nNo emoji\n```",
                &["Be warm."],
            ),
            (
                "You are an expert in Rust\nBe concise\nUse tabs for indentation",
                &["Be concise"],
            ),
            (
                "---\ndescription: Commit messages\nglobs: *\n---\n- Say why.",
                &["Say why. @commit_message"],
            ),
            (
                "---\ndescription: TypeScript\n---\n- No exclamation marks",
                &[],
            ),
            ("You are an expert in Go\n- No semicolons.", &[]),
            (
                "## When a service is down\n- No emoji.",
                &["No emoji. ?When a service is down"],
            ),
            (
                "### Avec les clients\n- Pas d'emoji.",
                &["Pas d'emoji. ?Avec les clients"],
            ),
            (
                "### With the team\n- No emoji.\n### Team rules\n- No bold.",
                &["No emoji. ?With the team", "No bold."],
            ),
            (
                "### Tweets\n- Max 280 characters",
                &["Max 280 characters ?Tweets"],
            ),
            (
                "Réponds-moi toujours en français.",
                &["Réponds-moi toujours en français. @chat_reply"],
            ),
            (
                "## Commit messages\n- In English, no emoji",
                &["In English @commit_message", "No emoji @commit_message"],
            ),
            (
                "## Emails\n- In English, no emoji",
                &["No emoji @email_send @en"],
            ),
            ("# Style guide for our team\n- No emoji.", &["No emoji."]),
            ("## Blog\n- Use Tailwind for styling.", &[]),
            (
                "## Emails\n- Write to me in bold.",
                &["Write to me in bold. @email_send"],
            ),
            (
                "## Commit messages\n- For French, no emoji",
                &["No emoji @commit_message @fr"],
            ),
            ("## When writing\n- No emoji.", &["No emoji."]),
            (
                "## Emails to clients\n- Be formal.",
                &["Be formal. @email_send ?Emails to clients"],
            ),
            (
                "## Guidelines for commit messages\n- No emoji.",
                &["No emoji. @commit_message"],
            ),
            (
                "## Emails\n- Be formal.\n**Slack:**\n- Be brief.",
                &["Be formal. @email_send", "Be brief. @slack_post"],
            ),
            (
                "**Never use emoji**\n\n- Be brief.",
                &["Never use emoji", "Be brief."],
            ),
            (
                "## Rédaction\n- Pas de jargon.\n- Lance les tests.",
                &["Pas de jargon."],
            ),
        ];
        for (source, expected) in cases {
            let show = |rule: &Proposal| {
                let act = rule.act.map(|act| format!(" @{act}")).unwrap_or_default();
                let language = rule
                    .language
                    .as_ref()
                    .map(|language| format!(" @{language}"))
                    .unwrap_or_default();
                let situation = rule
                    .situation
                    .as_ref()
                    .map(|words| format!(" ?{words}"))
                    .unwrap_or_default();
                format!("{}{act}{language}{situation}", rule.text)
            };
            let found: Vec<String> = rules("AGENTS.md", source).iter().map(show).collect();
            assert_eq!(found, *expected, "{source}");
        }
    }

    #[test]
    fn a_rule_carries_its_checks_and_its_place() {
        let found = rules(
            "AGENTS.md",
            "## Commit messages\n- Keep the subject line under 50 characters.\n",
        );
        assert!(
            matches!(found[0].checks[..], [Check::MaxSubjectChars(_)]),
            "{found:?}"
        );
        assert_eq!(found[0].evidence, "AGENTS.md, under \"Commit messages\"");
    }
}
