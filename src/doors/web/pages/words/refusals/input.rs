//! Refusals of a value, whatever it was meant for.

use crate::model::{InputRefusal, Locale};

pub(super) fn word(refusal: &InputRefusal, locale: Locale) -> String {
    match refusal {
        InputRefusal::Outdated => locale
            .pick(
                "This changed after you opened the page, so nothing was saved. Check it \
                 as it now stands, then try again.",
                "Ceci a changé depuis l’ouverture de la page : rien n’a été enregistré. \
                 Vérifiez, puis réessayez.",
            )
            .to_owned(),
        InputRefusal::NotOneOf { choices } => locale.pick(
            format!("Choose one of: {}.", choices.join(", ")),
            format!("Choisissez parmi : {}.", choices.join(", ")),
        ),
        InputRefusal::Invalid => locale
            .pick(
                "This is not a valid value.",
                "Cette valeur n’est pas valable.",
            )
            .to_owned(),
        InputRefusal::NoChoice => locale
            .pick("Make a choice first.", "Faites d’abord un choix.")
            .to_owned(),
        InputRefusal::GlobalAndProfiles => locale
            .pick(
                "It applies in every profile. Untick that to choose some.",
                "Il s’applique dans tous les profils. Décochez cette case pour en choisir.",
            )
            .to_owned(),
        InputRefusal::AlreadyThere => locale
            .pick(
                "This group already applies on this very occasion.",
                "Ce groupe s’applique déjà à cette même occasion.",
            )
            .to_owned(),
        InputRefusal::NoPage => locale
            .pick("There is no such page.", "Cette page n’existe pas.")
            .to_owned(),
        InputRefusal::Empty => locale
            .pick("This cannot be empty.", "Ce champ ne peut pas être vide.")
            .to_owned(),
        InputRefusal::TooLong { limit } => locale.pick(
            format!("Keep it within {limit} characters."),
            format!("Pas plus de {limit} caractères."),
        ),
        InputRefusal::DraftTooLarge => locale
            .pick("Keep it within 1 MiB.", "Pas plus de 1 Mio.")
            .to_owned(),
        InputRefusal::UnknownLanguage => locale
            .pick(
                "voix does not know this language by name. Give its code, such as fr or \
                 pt-br.",
                "voix ne connaît pas cette langue par son nom. Donnez son code, comme fr \
                 ou pt-br.",
            )
            .to_owned(),
        InputRefusal::BadGlob { glob } => locale.pick(
            format!("“{glob}” is not a valid path pattern. Give one such as docs/**."),
            format!(
                "« {glob} » n’est pas un motif de chemin valable. Donnez-en un comme \
                 docs/**."
            ),
        ),
        InputRefusal::NoLetter => locale
            .pick(
                "It needs a letter or a digit.",
                "Il faut au moins une lettre ou un chiffre.",
            )
            .to_owned(),
    }
}
