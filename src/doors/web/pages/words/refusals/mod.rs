//! Refusals and warnings, worded for a person at a form. Tools say the same to an agent.

mod input;
mod not_found;
mod people;
mod team;
mod undo;
mod voice;

use super::names::Named;
use crate::model::{Check, CheckError, Locale, Refusal, ValueType, fill};
use crate::ops::registers::RegisterWarning;

pub(crate) fn word_refusal(refusal: &Refusal, locale: Locale) -> String {
    match refusal {
        Refusal::Input(refusal) => input::word(refusal, locale),
        Refusal::Voice(refusal) => voice::word(refusal, locale),
        Refusal::People(refusal) => people::word(refusal, locale),
        Refusal::NotFound(refusal) => not_found::word(refusal, locale),
        Refusal::Undo(refusal) => undo::word(refusal, locale),
        Refusal::Team(refusal) => team::word(refusal, locale),
        Refusal::Check(error) => word_check_error(error, locale),
        // No page takes a file, a flag or a tool's raw arguments.
        Refusal::Command(refusal) => refusal.to_string(),
    }
}

fn word_check_error(error: &CheckError, locale: Locale) -> String {
    let needed = match error {
        CheckError::Fix(_) => locale
            .pick("no replacement", "de laisser le remplacement vide")
            .into(),
        CheckError::TooLong(_) => fill(
            locale.pick("at most {} characters", "{} caractères au plus"),
            Check::LONGEST_VALUE,
        ),
        CheckError::Pattern(_, error) => fill(
            locale.pick(
                "a valid regular expression ({})",
                "une expression régulière valide ({})",
            ),
            error,
        ),
        CheckError::Value(kind) => match kind.value_type() {
            ValueType::Nothing => locale.pick("no value", "de laisser la valeur vide").into(),
            ValueType::Text => locale.pick("a text", "un texte").into(),
            ValueType::List => locale
                .pick("a list, with commas", "une liste, avec des virgules")
                .into(),
            ValueType::Pattern => locale
                .pick("a regular expression", "une expression régulière")
                .into(),
            ValueType::Number => locale
                .pick("a whole number above 0", "un entier supérieur à 0")
                .into(),
            ValueType::Language => locale
                .pick("a language, such as fr", "une langue, comme fr")
                .into(),
            ValueType::OneOf(words) => words.join(locale.pick(" or ", " ou ")),
        },
    };
    fill(
        locale.pick("This check needs {}.", "Ce contrôle demande {}."),
        needed,
    )
}

pub(crate) fn word_warning(warning: &RegisterWarning, locale: Locale) -> String {
    match warning {
        RegisterWarning::UnusualDirection { act, .. } => fill(
            locale.pick(
                "“{}” goes in another direction, so nothing that is sent will trigger the register.",
                "« {} » va dans un autre sens : aucun envoi ne déclenchera ce registre.",
            ),
            act.name(locale),
        ),
        RegisterWarning::NoWhen => locale.pick(
            "Say when this situation holds, or an agent cannot tell.",
            "Dites quand cette situation se présente, sinon l’agent ne peut pas le savoir.",
        ).to_owned(),
        RegisterWarning::NoSituation => locale.pick(
            "Without a situation, “when” narrows nothing: this applies whenever its axes match.",
            "Sans situation, « quand » ne restreint rien : cela s’applique dès que les axes concordent.",
        ).to_owned(),
        RegisterWarning::RegionalLanguage { language } => fill(
            locale.pick(
                "A draft’s language is detected without its region, so no send will trigger this. Use {}.",
                "La langue d’un brouillon est détectée sans sa région : aucun envoi ne déclenchera ceci. Mettez {}.",
            ),
            language.primary(),
        ),
        RegisterWarning::NoHandle { name } => fill(
            locale.pick(
                "{} has no address or id, so a message is matched to them by name alone. Add one.",
                "{} n’a ni adresse ni identifiant : seul son nom permet de reconnaître un envoi. Ajoutez-en un.",
            ),
            name,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_keeps_its_name_in_both_languages() {
        let refusal = Refusal::from(crate::model::VoiceRefusal::AudienceShared {
            name: "Marie".into(),
        });
        let worded = [Locale::English, Locale::French].map(|locale| word_refusal(&refusal, locale));
        assert!(
            worded.iter().all(|text| text.contains("Marie")) && worded[0] != worded[1],
            "{worded:?}"
        );
    }
}
