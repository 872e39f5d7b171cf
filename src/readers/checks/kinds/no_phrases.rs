//! A family of stock phrases, kept in each language's `phrases.toml`.

use crate::model::{Bilingual, Family, Level};
use crate::readers::checks::definition::Definition;
use crate::readers::checks::families::find_phrases;
use crate::readers::checks::violation::{MOST_VIOLATIONS, Violation};
use crate::text::{Document, likely_languages};

pub(super) const KIND: Definition = Definition {
    asks: Bilingual("no {value}", "pas de {value}"),
    problem: Bilingual("{value}: \"{found}\"", "{value} : « {found} »"),
    ..Definition::WORDS
};

pub(crate) fn family_name(family: Family) -> Bilingual {
    match family {
        Family::Flattery => Bilingual("flattery", "flatterie"),
        Family::Apology => Bilingual("apology", "formule d’excuse"),
        Family::ClosingOffer => Bilingual("closing offer of more", "relance finale"),
        Family::Preamble => Bilingual("preamble", "préambule"),
        Family::Pleasantries => Bilingual("pleasantries", "politesse creuse"),
        Family::Recap => Bilingual("recap", "récapitulatif"),
        Family::Hedging => Bilingual("hedging", "précaution oratoire"),
        Family::Filler => Bilingual("filler", "remplissage"),
        Family::Hype => Bilingual("hype", "superlatif publicitaire"),
        Family::NotXButY => Bilingual("\"not X but Y\" contrast", "tournure « pas X mais Y »"),
        Family::Anglicisms => Bilingual("anglicism", "tournure calquée sur l’anglais"),
        Family::AiTells => Bilingual("stock machine phrasing", "tournure toute faite d’IA"),
    }
}

/// Sound prose has some of these too, so only a reader can judge.
pub(crate) fn family_level(family: Family) -> Level {
    match family {
        Family::AiTells | Family::NotXButY | Family::Hedging | Family::Filler | Family::Hype => {
            Level::Warning
        }
        _ => Level::Error,
    }
}

pub(super) fn find(document: &Document, family: &Family) -> Vec<Violation> {
    let found = find_phrases(document, *family, &likely_languages(document))
        .into_iter()
        .take(MOST_VIOLATIONS);
    found
        .map(|found| Violation::at(document, found.span).with_fix_like(found.fix))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::model::Check;
    use crate::model::Family;
    use crate::text::Document;

    #[test]
    fn examples_and_counter_examples() {
        for (family, text, is_flagged) in [
            (
                Family::Flattery,
                "You’re absolutely right, the test was wrong.",
                true,
            ),
            (
                Family::Flattery,
                "The column on the right is correct.",
                false,
            ),
            (
                Family::Flattery,
                "> You're absolutely right\n\nFixed.",
                false,
            ),
            (Family::Apology, "I apologize for the confusion.", true),
            (
                Family::ClosingOffer,
                "Fait. N'hésitez pas à me dire si vous avez besoin d'autre chose.",
                true,
            ),
            (
                Family::NotXButY,
                "It's not just a cache. It's a whole new way to work.",
                true,
            ),
            (
                Family::AiTells,
                "Let's delve into the rich tapestry of our logs.",
                true,
            ),
            (
                Family::AiTells,
                "The parser reads each line once and stops at the first error.",
                false,
            ),
        ] {
            assert_eq!(
                Check::NoPhrases(family).is_broken_by(&Document::new(text)),
                is_flagged,
                "{text}"
            );
        }
    }
}
