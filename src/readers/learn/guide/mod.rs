//! Picks the rules on writing out of a `CLAUDE.md`, an `AGENTS.md`, Cursor rules or a style guide.

mod banned;
mod compound;
mod front_matter;
mod outline;
mod relevance;
mod section;
mod statement;
#[cfg(test)]
mod tests;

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
/// So is an order with this many, before a colon.
const ORDER_SPACES: usize = 3;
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
        let listed = compound::types_among(&texts).unwrap_or(0..texts.len());
        let whole = compound::with_list(&self.section().title, &texts[listed.clone()])
            .filter(|_| !says_each_word);
        let apart = proposals
            .into_iter()
            .enumerate()
            .filter(|(at, _)| whole.is_none() || !listed.contains(at));
        self.proposals.extend(apart.flat_map(|(_, own)| own));
        whole.iter().for_each(|text| self.propose_whole(text));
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
        let leads_in = rank >= LEAD_IN && section.ban.is_none();
        let is_sentence = is_sentence
            || (leads_in && title.matches(' ').count() >= ORDER_SPACES && opens_as_a_rule(&title));
        if title.contains(' ') && (is_sentence || leads_in || opens_as_a_rule(&title)) {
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
                let title = self.section().title.clone();
                if let Some(text) = compound::with_template(&title, &template) {
                    // The template says what its title alone would leave open.
                    self.proposals.pop_if(|last| last.text == title);
                    self.propose_whole(&text);
                }
            }
            Block::Table(rows) => {
                self.end_list();
                let rules = compound::from_table(self.section(), &rows);
                rules.iter().for_each(|text| self.propose_whole(text));
                if rules.is_empty() {
                    for row in compound::rows_as_statements(self.section(), &rows) {
                        self.proposals.extend(statement::proposals(
                            &row,
                            true,
                            self.section(),
                            self.file_name,
                        ));
                    }
                }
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
    let is_for_files = |rule: &&mut Proposal| rule.act.is_none_or(Act::is_file);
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
