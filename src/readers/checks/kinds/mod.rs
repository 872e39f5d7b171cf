//! One file for each kind of check: its reach, level, wording in both languages, search and tests.

mod address;
mod capitalised_subject;
mod commit_scopes;
mod commit_types;
mod conventional_commit;
mod ends_with;
mod fence_language;
mod forbid_pattern;
mod forbid_section;
mod forbid_text;
mod forbid_word;
mod french_accents;
mod french_quotes;
mod french_spacing;
mod heading_case;
mod imperative_subject;
mod language;
mod lowercase;
mod lowercase_subject;
mod max_bullets;
mod max_chars;
mod max_emoji;
mod max_exclamations;
mod max_line_chars;
mod max_lines;
mod max_paragraph_sentences;
mod max_paragraph_words;
mod max_paragraphs;
mod max_sentence_words;
mod max_sentences;
mod max_subject_chars;
mod max_words;
mod no_ai_credit;
mod no_bold;
mod no_bullets;
mod no_em_dash;
mod no_emoji;
mod no_exclamation;
mod no_greeting;
mod no_hard_wrap;
mod no_headings;
mod no_passive;
mod no_phrases;
mod no_raw_markdown;
mod no_subject_period;
mod oxford_comma;
mod require_pattern;
mod require_section;
mod require_subject_pattern;
mod require_text;
mod require_trailer;
mod spelling;
mod starts_with;

use super::definition::Definition;
use super::violation::Violation;
use crate::model::{Check, CheckKind};
use crate::text::Document;

pub(crate) use no_phrases::{family_level, family_name};

/// Ties each kind to its file, which holds a `KIND` and a `find`.
macro_rules! kinds {
    ($($variant:ident $(($value:ident))? => $file:ident,)+) => {
        impl CheckKind {
            pub(crate) fn about(self) -> &'static Definition {
                match self {
                    $(Self::$variant => &$file::KIND,)+
                }
            }
        }

        impl Check {
            /// Where a text, whose first line is its subject, breaks this check.
            pub(crate) fn violations(&self, document: &Document) -> Vec<Violation> {
                match self {
                    $(Self::$variant $(($value))? => $file::find(document $(, $value)?),)+
                }
            }
        }
    };
}

kinds! {
    Address(address) => address,
    CapitalisedSubject => capitalised_subject,
    ConventionalCommit => conventional_commit,
    EndsWith(text) => ends_with,
    ForbidPattern(pattern) => forbid_pattern,
    ForbidText(banned) => forbid_text,
    FrenchSpacing => french_spacing,
    Language(language) => language,
    Lowercase => lowercase,
    MaxBullets(most) => max_bullets,
    MaxChars(most) => max_chars,
    MaxEmoji(most) => max_emoji,
    MaxExclamations(most) => max_exclamations,
    MaxLineChars(most) => max_line_chars,
    MaxLines(most) => max_lines,
    MaxParagraphSentences(most) => max_paragraph_sentences,
    MaxParagraphWords(most) => max_paragraph_words,
    MaxParagraphs(most) => max_paragraphs,
    MaxSentenceWords(most) => max_sentence_words,
    MaxSentences(most) => max_sentences,
    MaxSubjectChars(most) => max_subject_chars,
    MaxWords(most) => max_words,
    NoAiCredit => no_ai_credit,
    NoBold => no_bold,
    NoBullets => no_bullets,
    NoEmDash => no_em_dash,
    NoEmoji => no_emoji,
    NoExclamation => no_exclamation,
    NoGreeting => no_greeting,
    NoHeadings => no_headings,
    NoRawMarkdown => no_raw_markdown,
    NoSubjectPeriod => no_subject_period,
    RequirePattern(pattern) => require_pattern,
    RequireSubjectPattern(pattern) => require_subject_pattern,
    RequireText(text) => require_text,
    StartsWith(text) => starts_with,
    CommitScopes(scopes) => commit_scopes,
    CommitTypes(types) => commit_types,
    FenceLanguage => fence_language,
    ForbidSection(heading) => forbid_section,
    ForbidWord(banned) => forbid_word,
    FrenchAccents => french_accents,
    FrenchQuotes => french_quotes,
    HeadingCase(case) => heading_case,
    ImperativeSubject => imperative_subject,
    LowercaseSubject => lowercase_subject,
    NoHardWrap => no_hard_wrap,
    NoPassive => no_passive,
    NoPhrases(family) => no_phrases,
    OxfordComma => oxford_comma,
    RequireSection(heading) => require_section,
    RequireTrailer(key) => require_trailer,
    Spelling(spelling) => spelling,
}
