//! Operations refuse in English, and point an agent to its tools. This says the same to a person at a form.

use super::{Locale, fill};

/// Words of the operation's message, then ours. `{}` takes what follows those words, up to a semicolon.
#[rustfmt::skip]
const KNOWN: &[(&str, &str, &str)] = &[
    ("changed after the page was loaded",
        "This changed after you opened the page, so nothing was saved. Check it as it now stands, then try again.",
        "Ceci a changé depuis l’ouverture de la page : rien n’a été enregistré. Vérifiez, puis réessayez."),
    ("is empty", "This cannot be empty.", "Ce champ ne peut pas être vide."),
    ("needs a choice", "Make a choice first.", "Faites d’abord un choix."),
    ("is needed to widen", "Choose the wider group.", "Choisissez le groupe plus large."),
    ("is not a valid value", "This is not a valid value.", "Cette valeur n’est pas valable."),
    ("limit of 200 characters", "Keep it within 200 characters.", "Pas plus de 200 caractères."),
    ("limit of 2000 characters", "Keep it within 2,000 characters.", "Pas plus de 2 000 caractères."),
    ("limit of 20000 characters", "Keep it within 20,000 characters.", "Pas plus de 20 000 caractères."),
    ("limit of 1 MiB", "Keep it within 1 MiB.", "Pas plus de 1 Mio."),
    ("needs a letter or a digit", "It needs a letter or a digit.", "Il faut au moins une lettre ou un chiffre."),
    ("is no language", "voix does not know this language by name. Give its code, such as fr or pt-br.",
        "voix ne connaît pas cette langue par son nom. Donnez son code, comme fr ou pt-br."),
    ("a group is already called ", "A group is already called {}.", "Un groupe s’appelle déjà {}."),
    ("a register is already called ", "A register is already called {}.", "Un registre s’appelle déjà {}."),
    ("is taken by ", "This name belongs to {}. Add a surname to tell the two apart.",
        "Ce nom est celui de {}. Ajoutez un nom de famille pour les distinguer."),
    ("\" belongs to ", "One of these belongs to {}. Remove it there, or merge the two contacts.",
        "L’un d’eux appartient à {}. Retirez-le de sa fiche, ou fusionnez les deux contacts."),
    ("would make a cycle back to ", "That would make a loop back to {}.", "Cela ferait une boucle qui revient à {}."),
    ("would nest groups", "That would nest groups too deeply.", "Les groupes seraient trop imbriqués."),
    ("applies in other profiles", "Other profiles apply this group. Delete or narrow those registers first.",
        "D’autres profils appliquent ce groupe. Supprimez ou restreignez d’abord ces registres."),
    ("pass force: true", "It has come into use since you opened the page. Check what would go, then try again.",
        "Il est utilisé depuis l’ouverture de la page. Vérifiez ce qui disparaîtrait, puis réessayez."),
    ("stays in that contact's profile", "A register with an audience stays in that contact’s profile.",
        "Un registre qui a un destinataire reste dans le profil de ce contact."),
    ("last group", "A rule needs a group. Add it to another first, or delete it.",
        "Une règle doit avoir un groupe. Ajoutez-la d’abord à un autre, ou supprimez-la."),
    ("is the same contact", "Choose another contact.", "Choisissez un autre contact."),
    ("cannot merge a person and a group", "A person and a group cannot be merged.",
        "On ne peut pas fusionner une personne et un groupe."),
    ("which the user cannot be", "This contact is an audience, which you cannot be. Delete those registers first.",
        "Ce contact est un destinataire, ce que vous ne pouvez pas être. Supprimez d’abord ces registres."),
    ("`value`: the text", "This check needs a text.", "Ce contrôle demande un texte."),
    ("regular expression", "This check needs a valid regular expression.",
        "Ce contrôle demande une expression régulière valide."),
    ("`value`: tu or vous", "This check needs tu or vous.", "Ce contrôle demande tu ou vous."),
    ("`value`: a language", "This check needs a language, such as fr.", "Ce contrôle demande une langue, comme fr."),
    ("`value`: a whole number", "This check needs a whole number above 0.",
        "Ce contrôle demande un entier supérieur à 0."),
    ("takes no `value`", "This check takes no value.", "Ce contrôle ne prend pas de valeur."),
    ("is no open", "This has already been settled.", "C’est déjà réglé."),
    ("no longer has a suggestion", "This has already been settled.", "C’est déjà réglé."),
    ("was already undone", "This was already undone.", "C’est déjà annulé."),
    ("has changed since; undo", "Something that it touched has changed since. Undo the later change first.",
        "Un élément concerné a changé depuis. Annulez d’abord le changement le plus récent."),
    ("a later change depends on it", "A later change depends on this one. Undo that one first.",
        "Un changement plus récent dépend de celui-ci. Annulez-le d’abord."),
    ("is no longer in this profile", "This change is no longer in the journal.",
        "Ce changement n’est plus dans le journal."),
    ("this profile has no ", "It no longer exists.", "Cet élément n’existe plus."),
    ("no atom has the id", "This rule no longer exists.", "Cette règle n’existe plus."),
    ("no group is called", "This group no longer exists.", "Ce groupe n’existe plus."),
    ("sends will not trigger", "This act goes in another direction, so nothing that is sent will trigger the register.",
        "Cet acte va dans un autre sens : aucun envoi ne déclenchera ce registre."),
    ("Without `when`", "Say when this situation holds, or an agent cannot tell.",
        "Dites quand cette situation se présente, sinon l’agent ne peut pas le savoir."),
];

/// A message that is not known here is shown as it came.
pub fn reword(locale: Locale, message: &str) -> String {
    // The earliest match: what comes later may be the user's own text.
    let found = KNOWN.iter().filter_map(|known| Some((message.find(known.0)?, known))).min_by_key(|(at, _)| *at);
    let Some((at, (words, english, french))) = found else { return message.to_owned() };
    fill(locale.pick(english, french), message[at + words.len()..].split(';').next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use crate::limits;

    #[test]
    fn limits_are_reworded() {
        for limit in [limits::NAME, limits::CLAIM, limits::LONG_TEXT] {
            let Err(Error::Refused { message, .. }) = limits::within("text", &"x".repeat(limit + 1), limit) else {
                panic!("{limit} was not refused");
            };
            assert!(reword(Locale::French, &message).starts_with("Pas plus de"), "{message}");
        }
    }

    #[test]
    fn the_detail_is_kept_and_the_tool_is_not() {
        let reworded = reword(Locale::English, "is taken by Sam; use update_persona_subject on them");
        assert_eq!(reworded, "This name belongs to Sam. Add a surname to tell the two apart.");
        assert_eq!(reword(Locale::French, "the disk is full"), "the disk is full");
    }
}
