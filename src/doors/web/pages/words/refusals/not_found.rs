//! A record that was named and does not exist here.

use crate::model::{Locale, Nearest, NotFound, fill};

pub(super) fn word(refusal: &NotFound, locale: Locale) -> String {
    match refusal {
        NotFound::ProfileDeleted => locale
            .pick(
                "This profile was just deleted.",
                "Ce profil vient d’être supprimé.",
            )
            .to_owned(),
        NotFound::Profile { name, near } => locale.pick(
            format!("No profile is named “{name}”.{}", nearest(near, locale)),
            format!(
                "Aucun profil ne s’appelle « {name} ».{}",
                nearest(near, locale)
            ),
        ),
        NotFound::Atom { .. } => locale
            .pick("This rule no longer exists.", "Cette règle n’existe plus.")
            .to_owned(),
        NotFound::Group { name, near } => locale.pick(
            format!("No group is called “{name}”.{}", nearest(near, locale)),
            format!(
                "Aucun groupe ne s’appelle « {name} ».{}",
                nearest(near, locale)
            ),
        ),
        NotFound::Register { name, near } => locale.pick(
            format!(
                "This profile has no register “{name}”.{}",
                nearest(near, locale)
            ),
            format!(
                "Ce profil n’a pas de registre « {name} ».{}",
                nearest(near, locale)
            ),
        ),
        NotFound::Contact { name, near } => locale.pick(
            format!(
                "This profile has no contact “{name}”.{}",
                nearest(near, locale)
            ),
            format!(
                "Ce profil n’a pas de contact « {name} ».{}",
                nearest(near, locale)
            ),
        ),
        NotFound::Trait { .. } => locale
            .pick("This trait no longer exists.", "Ce trait n’existe plus.")
            .to_owned(),
    }
}

fn nearest(Nearest(names): &Nearest, locale: Locale) -> String {
    let sentence = locale.pick(" Nearest: {}.", " Le plus proche : {}.");
    if names.is_empty() {
        String::new()
    } else {
        fill(sentence, names.join(", "))
    }
}
