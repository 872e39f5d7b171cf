//! Refusals of a write to contacts and traits.

use crate::model::{Locale, PeopleRefusal};

pub(super) fn word(refusal: &PeopleRefusal, locale: Locale) -> String {
    match refusal {
        PeopleRefusal::NoOpenConflict => locale
            .pick("This has already been settled.", "C’est déjà réglé.")
            .to_owned(),
        PeopleRefusal::NoWinner => locale
            .pick("Choose the trait to keep.", "Choisissez le trait à garder.")
            .to_owned(),
        PeopleRefusal::NoCorrection => locale
            .pick(
                "Say what is true instead.",
                "Dites ce qui est vrai à la place.",
            )
            .to_owned(),
        PeopleRefusal::SecondUser => locale
            .pick(
                "You already exist. Add a person or a group.",
                "Vous existez déjà. Ajoutez une personne ou un groupe.",
            )
            .to_owned(),
        PeopleRefusal::NotSameContact => locale
            .pick(
                "Choose another trait of the same contact.",
                "Choisissez un autre trait du même contact.",
            )
            .to_owned(),
        PeopleRefusal::HandlesOfSeveral { names } => locale.pick(
            format!("These handles belong to {names}. Merge them first."),
            format!("Ces identifiants appartiennent à {names}. Fusionnez-les d’abord."),
        ),
        PeopleRefusal::KnownWithOtherAddress { name } => locale.pick(
            format!("{name} is already known with another address."),
            format!("{name} figure déjà avec une autre adresse."),
        ),
        PeopleRefusal::NotInConflict => locale
            .pick(
                "This trait is no longer part of the conflict.",
                "Ce trait ne fait plus partie du conflit.",
            )
            .to_owned(),
        PeopleRefusal::NearMiss { known } => locale.pick(
            format!(
                "Nobody has this name, but there is {known}. Use that name, or add the \
                 new person first."
            ),
            format!(
                "Personne ne porte ce nom, mais il y a {known}. Prenez ce nom, ou ajoutez \
                 d’abord la nouvelle personne."
            ),
        ),
        PeopleRefusal::NameTaken { holder } => locale.pick(
            format!("This name belongs to {holder}. Add a surname to tell the two apart."),
            format!(
                "Ce nom est celui de {holder}. Ajoutez un nom de famille pour les \
                 distinguer."
            ),
        ),
        PeopleRefusal::KindOfUser => locale
            .pick(
                "You cannot become another kind of contact, nor a contact become you.",
                "Vous ne pouvez pas changer de type, ni un contact prendre le vôtre.",
            )
            .to_owned(),
        PeopleRefusal::HasMembers { member } => locale.pick(
            format!("It must stay a group while {member} belongs to it."),
            format!("Il doit rester un groupe tant que {member} en fait partie."),
        ),
        PeopleRefusal::HandleTaken { handle, holder } => locale.pick(
            format!(
                "“{handle}” belongs to {holder}. Remove it there, or merge the two \
                 contacts."
            ),
            format!(
                "« {handle} » appartient à {holder}. Retirez-le de sa fiche, ou fusionnez \
                 les deux contacts."
            ),
        ),
        PeopleRefusal::NotAGroup { name } => locale.pick(
            format!("{name} is not a group."),
            format!("{name} n’est pas un groupe."),
        ),
        PeopleRefusal::MembershipCycle { name } => locale.pick(
            format!("That would make a loop back to {name}."),
            format!("Cela ferait une boucle qui revient à {name}."),
        ),
        PeopleRefusal::MembershipsTooDeep { limit } => locale.pick(
            format!("That would nest groups more than {limit} deep."),
            format!("Les groupes seraient imbriqués sur plus de {limit} niveaux."),
        ),
        PeopleRefusal::MergeWithItself => locale
            .pick("Choose another contact.", "Choisissez un autre contact.")
            .to_owned(),
        PeopleRefusal::MergeUserAway => locale
            .pick(
                "You cannot be merged into someone else. Merge them into you.",
                "Vous ne pouvez pas être fusionné dans un autre contact. Faites \
                 l’inverse.",
            )
            .to_owned(),
        PeopleRefusal::MergePersonAndGroup => locale
            .pick(
                "A person and a group cannot be merged.",
                "On ne peut pas fusionner une personne et un groupe.",
            )
            .to_owned(),
        PeopleRefusal::MergeAudienceIntoUser { name } => locale.pick(
            format!(
                "{name} is an audience, which you cannot be. Delete those registers \
                 first."
            ),
            format!(
                "{name} est un destinataire, ce que vous ne pouvez pas être. Supprimez \
                 d’abord ces registres."
            ),
        ),
        PeopleRefusal::EraseUser => locale
            .pick(
                "You cannot be erased. Delete your traits instead.",
                "Vous ne pouvez pas être effacé. Supprimez plutôt vos traits.",
            )
            .to_owned(),
        PeopleRefusal::IsAudience { name, registers } => locale.pick(
            format!(
                "{name} has become the audience of {registers}. Check what would go, then \
                 try again."
            ),
            format!(
                "{name} est maintenant le destinataire de {registers}. Vérifiez ce qui \
                 disparaîtrait, puis réessayez."
            ),
        ),
        PeopleRefusal::GlobalTraitOfColleague { name } => locale.pick(
            format!(
                "Only your own traits can hold in every profile. What is known of {name} \
                 stays here."
            ),
            format!(
                "Seuls vos propres traits peuvent valoir dans tous les profils. Ce qui \
                 concerne {name} reste ici."
            ),
        ),
        PeopleRefusal::DeclinedTrait => locale
            .pick(
                "A trait is verified or unverified. Delete one that is wrong.",
                "Un trait est confirmé ou à confirmer. Supprimez celui qui est faux.",
            )
            .to_owned(),
        PeopleRefusal::Ambiguous { name, candidates } => locale.pick(
            format!(
                "“{name}” could be {}. Give the full name.",
                candidates.join(" or ")
            ),
            format!(
                "« {name} » peut être {}. Donnez le nom complet.",
                candidates.join(" ou ")
            ),
        ),
    }
}
