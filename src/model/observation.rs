//! The evidence that voix itself writes for a guess. It is stored and exported as English text, like
//! an agent's, so a page in French finds each sentence again by its English form.

use std::fmt::Display;

use super::locale::{Bilingual, Locale, fill};

macro_rules! observations {
    ($($name:ident: $english:literal, $french:literal;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(crate) enum Observation {
            $($name,)+
        }

        impl Observation {
            const ALL: &[Self] = &[$(Self::$name,)+];

            fn words(self) -> Bilingual {
                match self {
                    $(Self::$name => Bilingual($english, $french),)+
                }
            }
        }
    };
}

// Stores hold these English sentences, so a released one never changes.
observations! {
    RemovedEmoji: "an edit removed the emoji", "une retouche a retiré les emoji";
    RemovedDashes: "an edit removed the em dashes", "une retouche a retiré les tirets cadratins";
    RemovedExclamations: "an edit removed the exclamation marks", "une retouche a retiré les points d’exclamation";
    RemovedBullets: "an edit removed the bullets", "une retouche a retiré les puces";
    RemovedHeadings: "an edit removed the headings", "une retouche a retiré les titres";
    RemovedBold: "an edit removed the bold", "une retouche a retiré le gras";
    RemovedCredit: "an edit removed the credit to an AI", "une retouche a retiré la mention d’une IA";
    RemovedCapitals: "an edit removed the capitals", "une retouche a retiré les majuscules";
    RemovedGreeting: "an edit removed the greeting", "une retouche a retiré la salutation";
    RemovedWords: "an edit removed \"{}\"", "une retouche a retiré « {} »";
    AddedEmoji: "an edit added emoji", "une retouche a ajouté des emoji";
    AddedBullets: "an edit added bullets", "une retouche a ajouté des puces";
    AddedSpaces: "an edit added no-break spaces", "une retouche a ajouté des espaces insécables";
    AddedGreeting: "an edit added a greeting", "une retouche a ajouté une salutation";
    AddedSignOff: "an edit added a sign-off", "une retouche a ajouté une formule de fin";
    ChangedGreeting: "an edit changed the greeting", "une retouche a changé la salutation";
    ChangedSignOff: "an edit changed the sign-off", "une retouche a changé la formule de fin";
    ChangedAddress: "an edit changed the form of address", "une retouche est passée du tu au vous, ou l’inverse";
    ChangedWords: "an edit changed \"{}\" to \"{}\"", "une retouche a remplacé « {} » par « {} »";
    Cut: "an edit cut {} words to {}", "une retouche a ramené {} mots à {}";
    LatestCommits: "{} of the latest {} commits", "{} des {} derniers commits";
    Commits: "{} of {} commits", "{} commits sur {}";
    LatestEmails: "{} of the latest {} emails", "{} des {} derniers e-mails";
    Emails: "{} of {} emails", "{} e-mails sur {}";
    LatestEmailsIn: "{} of the latest {} emails in {}", "{} des {} derniers e-mails en {}";
    EmailsIn: "{} of {} emails in {}", "{} sur {} e-mails en {}";
    LatestEmailsTo: "{} of the latest {} emails to {}", "{} des {} derniers e-mails à {}";
    EmailsTo: "{} of {} emails to {}", "{} sur {} e-mails à {}";
    InGuide: "{}, under \"{}\"", "{}, sous « {} »";
}

impl Observation {
    /// The sentence to store.
    pub(crate) fn with(self, values: &[&dyn Display]) -> String {
        let values: Vec<_> = values.iter().map(ToString::to_string).collect();
        self.filled(&values, Locale::English)
    }

    pub(crate) fn text(self) -> &'static str {
        self.words().0
    }

    fn filled(self, values: &[impl Display], locale: Locale) -> String {
        let mut values = values.iter();
        let pieces = self.words().of(locale).split_inclusive("{}");
        let filled = |piece: &str| {
            values
                .next()
                .map_or_else(|| piece.to_owned(), |value| fill(piece, value))
        };
        pieces.map(filled).collect()
    }

    /// What fills its blanks, if the text is this sentence.
    fn values_in(self, text: &str) -> Option<Vec<&str>> {
        let pieces: Vec<_> = self.text().split("{}").collect();
        let [first, between @ .., last] = &pieces[..] else {
            return (text == self.text()).then(Vec::new);
        };
        let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
        let mut values = Vec::new();
        for piece in between {
            let (value, after) = rest.split_once(piece)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        let is_count = self.text().starts_with("{} of");
        let has_numbers = values
            .iter()
            .take(2)
            .all(|value| value.parse::<u32>().is_ok());
        (has_numbers || !is_count).then_some(values)
    }

    /// Evidence as a page shows it. What an agent or the user wrote stays as it is.
    pub(crate) fn in_locale(evidence: &str, locale: Locale) -> String {
        let worded = |known: &Self| Some(known.filled(&known.values_in(evidence)?, locale));
        Self::ALL
            .iter()
            .find_map(worded)
            .unwrap_or_else(|| evidence.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sentence_is_found_again() {
        for observation in Observation::ALL {
            let blanks = observation.text().matches("{}").count();
            let values = &["12", "15", "Léa {}"][..blanks];
            let stored = observation.filled(values, Locale::English);
            assert_eq!(Observation::in_locale(&stored, Locale::English), stored);
            assert_eq!(
                Observation::in_locale(&stored, Locale::French),
                observation.filled(values, Locale::French)
            );
        }
    }

    #[test]
    fn only_the_sentences_of_voix_are_translated() {
        for (stored, french) in [
            (
                "an edit changed \"utilize\" to \"use\"",
                "une retouche a remplacé « utilize » par « use »",
            ),
            (
                "97 of the latest 100 commits",
                "97 des 100 derniers commits",
            ),
            ("most of her commits", "most of her commits"),
        ] {
            assert_eq!(Observation::in_locale(stored, Locale::French), french);
        }
    }
}
