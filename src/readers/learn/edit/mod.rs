//! What an edit says about style. Only changes known to be stylistic count, so content can teach nothing.

mod manners;
mod wording;

use std::collections::HashSet;

use super::frame::breaks;
use crate::model::{Check, Facet, Observation, Proposal};
use crate::text::{Document, Kind, Token, detect_language};
use manners::{address, greeting, sign_off};
use wording::words;

/// A shorter draft says nothing on length, however much of it goes.
const LONG_DRAFT_WORDS: usize = 40;
/// A sentence with fewer words is too short to tell whether it survived.
const SENTENCE_WORDS: usize = 4;

/// Compares an agent's draft with what the user sent in its place.
pub(crate) fn from_edit(draft: &str, sent: &str) -> Vec<Proposal> {
    let (draft, sent) = (Document::new(draft), Document::new(sent));
    if words(&draft).next().is_none() || words(&sent).next().is_none() {
        return Vec::new();
    }
    let mut proposals = marks(&draft, &sent);
    let languages = (detect_language(&draft), detect_language(&sent));
    // A translation changes every word, and says nothing about any of them.
    if !matches!(languages, (Some(before), Some(after)) if before != after) {
        proposals.extend(greeting(&draft, &sent, languages.1));
        proposals.extend(sign_off(&draft, &sent, languages.1));
        proposals.extend(address(&draft, &sent, languages.1.or(languages.0)));
        proposals.extend(wording::changes(&draft, &sent));
    }
    proposals.extend(length(&draft, &sent));
    // A rule that the user's own version breaks is not theirs.
    proposals.retain(|proposal| {
        !proposal
            .checks
            .iter()
            .any(|check| breaks(check.clone(), &sent))
    });
    proposals
}

fn marks(draft: &Document, sent: &Document) -> Vec<Proposal> {
    let bans = [
        (
            Check::NoEmoji,
            "No emoji.",
            Facet::Mechanical,
            Observation::RemovedEmoji,
        ),
        (
            Check::NoEmDash,
            "No em dashes.",
            Facet::Mechanical,
            Observation::RemovedDashes,
        ),
        (
            Check::NoExclamation,
            "No exclamation marks.",
            Facet::Mechanical,
            Observation::RemovedExclamations,
        ),
        (
            Check::NoBullets,
            "No bullet lists.",
            Facet::Structure,
            Observation::RemovedBullets,
        ),
        (
            Check::NoHeadings,
            "No headings.",
            Facet::Structure,
            Observation::RemovedHeadings,
        ),
        (
            Check::NoBold,
            "No bold text.",
            Facet::Mechanical,
            Observation::RemovedBold,
        ),
        (
            Check::NoAiCredit,
            "No credit to an AI, in a trailer or a footer.",
            Facet::Other,
            Observation::RemovedCredit,
        ),
        (
            Check::Lowercase,
            "Write in lower case.",
            Facet::Mechanical,
            Observation::RemovedCapitals,
        ),
    ];
    let surviving = surviving(draft, sent);
    let surviving = Document::new(&surviving);
    let mut proposals = Vec::new();
    for (check, text, facet, what) in bans {
        let is_telling = match check {
            // These go together with their own line.
            Check::NoAiCredit | Check::NoHeadings => true,
            Check::Lowercase => {
                words(sent).count() >= SENTENCE_WORDS && sent.prose().contains(char::is_lowercase)
            }
            _ => breaks(check.clone(), &surviving),
        };
        if is_telling && breaks(check.clone(), draft) && !breaks(check.clone(), sent) {
            proposals.push(Proposal::new(text, facet, Some(check), what.text()));
        }
    }
    let additions = [
        (
            Check::NoEmoji,
            "Emoji are welcome.",
            Facet::Tone,
            Observation::AddedEmoji.text(),
        ),
        (
            Check::NoBullets,
            "Use bullets for lists.",
            Facet::Structure,
            Observation::AddedBullets.text(),
        ),
    ];
    for (ban, text, facet, evidence) in additions {
        if !breaks(ban.clone(), draft) && breaks(ban, sent) {
            proposals.push(Proposal::new(text, facet, None, evidence));
        }
    }
    let spaces = |document: &Document| document.text.matches(['\u{a0}', '\u{202f}']).count();
    if spaces(sent) > spaces(draft) && breaks(Check::FrenchSpacing, draft) {
        let (text, evidence) = (
            "Put a no-break space before : ; ? and !",
            Observation::AddedSpaces.text(),
        );
        proposals.push(Proposal::new(
            text,
            Facet::Mechanical,
            Some(Check::FrenchSpacing),
            evidence,
        ));
    }
    proposals
}

/// The draft less the sentences that were cut: a dash that went with its sentence was not the reason.
fn surviving(draft: &Document, sent: &Document) -> String {
    let sent_words: HashSet<&str> = words(sent).collect();
    let (mut text, mut copied, mut any_kept) = (String::new(), 0, false);
    for sentence in draft.tokens.split_inclusive(Token::ends_sentence) {
        let own: Vec<&Token> = sentence.iter().filter(|token| token.is_word()).collect();
        let last = sentence.iter().rfind(|token| token.kind != Kind::LineBreak);
        let (Some(first), Some(last)) = (sentence.first(), last) else {
            continue;
        };
        if own.len() < SENTENCE_WORDS {
            continue;
        }
        if own
            .iter()
            .filter(|word| sent_words.contains(word.folded.as_str()))
            .count()
            * 3
            > own.len()
        {
            any_kept = true;
        } else {
            text.push_str(&draft.text[copied..first.span.start]);
            copied = last.span.end;
        }
    }
    // When nothing survives, the draft was rewritten rather than cut.
    if any_kept {
        text + &draft.text[copied..]
    } else {
        draft.text.to_owned()
    }
}

/// One edit shows a direction but no limit, so this carries no check.
fn length(draft: &Document, sent: &Document) -> Option<Proposal> {
    let (before, after) = (words(draft).count(), words(sent).count());
    let evidence = Observation::Cut.with(&[&before, &after]);
    let is_cut = before >= LONG_DRAFT_WORDS && after * 5 <= before * 3;
    is_cut.then(|| Proposal::new("Keep it short.", Facet::Structure, None, &evidence))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn style_is_learnt_and_content_is_not() {
        let cases: &[(&str, &str, &[&str])] = &[
            (
                "The release is on Monday.",
                "The release is on Friday.",
                &[],
            ),
            (
                "Hi Sam, we need 3 more on staging.",
                "Hi Kofi, we need 12 fewer on production.",
                &[],
            ),
            (
                "The build is green again. Lunch — as ever — comes late.",
                "The build is green again.",
                &[],
            ),
            (
                "Cher Dominique, c'est fait.",
                "Chère Dominique, c'est fait.",
                &[],
            ),
            ("It works 🎉", "", &[]),
            (
                "Hi there! 🎉 The release is ready — can you check it today?",
                "The release is ready, can you check it today?",
                &[
                    "No emoji.",
                    "No em dashes.",
                    "No exclamation marks.",
                    "No greeting.",
                ],
            ),
            (
                "Done:\n- the **build**\n- the tests",
                "Done: the build, the tests",
                &["No bullet lists.", "No bold text."],
            ),
            (
                "Dear Sam,\nIt works.",
                "Hey Sam,\nIt works.",
                &["Open with \"Hey\", not \"Dear\"."],
            ),
            (
                "It works.\nRegards,\nNoor",
                "It works.\nCheers,\nNoor",
                &["Sign off with \"Cheers\", not \"Regards\"."],
            ),
            (
                "It works.\n\nBest regards,\nNoor",
                "It works.",
                &["No sign-off."],
            ),
            (
                "Pouvez-vous relire la note ?",
                "Peux-tu relire la note ?",
                &["Address the reader as \"tu\"."],
            ),
            (
                "We can utilize the cache.",
                "We can use the cache.",
                &["Say \"use\", not \"utilize\"."],
            ),
            (
                "It is basically done.",
                "It is done.",
                &["Never say \"basically\"."],
            ),
            (
                "It is done. I hope this helps.",
                "It is done.",
                &["Never say \"I hope this helps\"."],
            ),
            (
                "The build is green",
                "the build is green",
                &["Write in lower case."],
            ),
        ];
        for (draft, sent, expected) in cases {
            let proposals = from_edit(draft, sent);
            let texts: Vec<&str> = proposals
                .iter()
                .map(|proposal| proposal.text.as_str())
                .collect();
            assert_eq!(&texts[..], *expected, "{draft}");
            for check in proposals.iter().flat_map(|proposal| &proposal.checks) {
                assert!(
                    breaks(check.clone(), &Document::new(draft)),
                    "{check:?} passes {draft}"
                );
            }
        }
    }

    #[test]
    fn a_deep_cut_asks_for_brevity() {
        let proposals = from_edit(&"The build is green. ".repeat(20), "The build is green.");
        assert_eq!(proposals[0].evidence, "an edit cut 80 words to 4");
    }

    const TEXT: &str = "(\\PC|[\n .!—]|Hi |Thanks|utilize |use |just |vous ){0,30}";

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn only_a_change_teaches(draft in TEXT, sent in TEXT) {
            prop_assert!(from_edit(&draft, &sent).iter().all(|proposal| proposal.evidence.len() < 200));
            prop_assert!(from_edit(&draft, &draft).is_empty());
        }
    }
}
