//! Refusals of a write to rules, groups and registers.

use crate::doors::web::pages::words::names::Named;
use crate::model::{Locale, VoiceRefusal};

pub(super) fn word(refusal: &VoiceRefusal, locale: Locale) -> String {
    match refusal {
        VoiceRefusal::TooManyChecks { limit } => locale.pick(
            format!("A rule has at most {limit} checks. Split it."),
            format!("Une règle a {limit} contrôles au plus. Scindez-la."),
        ),
        VoiceRefusal::NoWiderGroup => locale
            .pick(
                "Choose the wider group.",
                "Choisissez le groupe plus large.",
            )
            .to_owned(),
        VoiceRefusal::AlreadyAnswered { status } => locale.pick(
            format!("This has already been settled: {}.", status.name(locale)),
            format!("C’est déjà réglé : {}.", status.name(locale)),
        ),
        VoiceRefusal::NoSuggestion => locale
            .pick("This has already been settled.", "C’est déjà réglé.")
            .to_owned(),
        VoiceRefusal::RegisterGone => locale
            .pick(
                "It was saved, and has since been deleted.",
                "Il a été enregistré, puis supprimé depuis.",
            )
            .to_owned(),
        VoiceRefusal::GlobalAndProfiles => locale
            .pick(
                "Choose either every profile or some of them.",
                "Choisissez soit tous les profils, soit certains.",
            )
            .to_owned(),
        VoiceRefusal::WhenWithoutSituation => locale
            .pick(
                "Name the situation, or the rule would always apply.",
                "Nommez la situation, sinon la règle s’appliquerait toujours.",
            )
            .to_owned(),
        VoiceRefusal::NoGroups => locale
            .pick(
                "Choose at least one group.",
                "Choisissez au moins un groupe.",
            )
            .to_owned(),
        VoiceRefusal::LastGroup => locale
            .pick(
                "A rule needs a group. Add it to another first, or delete it.",
                "Une règle doit avoir un groupe. Ajoutez-la d’abord à un autre, ou \
                 supprimez-la.",
            )
            .to_owned(),
        VoiceRefusal::GroupSlugTaken { slug } => locale.pick(
            format!("A group is already called “{slug}”."),
            format!("Un groupe s’appelle déjà « {slug} »."),
        ),
        VoiceRefusal::IncludeCycle { slug } => locale.pick(
            format!("That would make a loop back to “{slug}”."),
            format!("Cela ferait une boucle qui revient à « {slug} »."),
        ),
        VoiceRefusal::IncludesTooDeep { limit } => locale.pick(
            format!("That would nest groups more than {limit} deep."),
            format!("Les groupes seraient imbriqués sur plus de {limit} niveaux."),
        ),
        VoiceRefusal::AppliedElsewhere { elsewhere } => locale.count(
            locale.pick(
                "{} register applies it in another profile. Delete or narrow that first.|\
                 {} registers apply it in other profiles. Delete or narrow those first.",
                "{} registre l’applique dans un autre profil. Supprimez-le ou restreignez-le d’abord.|\
                 {} registres l’appliquent dans d’autres profils. Supprimez-les ou restreignez-les d’abord.",
            ),
            *elsewhere,
        ),
        VoiceRefusal::GroupInUse { users } => locale.pick(
            format!("It is now used by {users}. Check what would go, then try again."),
            format!(
                "Il est maintenant utilisé par {users}. Vérifiez ce qui disparaîtrait, \
                 puis réessayez."
            ),
        ),
        VoiceRefusal::RegisterSlugTaken { slug } => locale.pick(
            format!("A register is already called “{slug}”."),
            format!("Un registre s’appelle déjà « {slug} »."),
        ),
        VoiceRefusal::AudienceIsUser => locale
            .pick(
                "You cannot be an audience. For replies to you, choose the direction \
                 “Agent to you”.",
                "Vous ne pouvez pas être un destinataire. Pour les réponses qui vous sont \
                 faites, choisissez le sens « De l’agent à vous ».",
            )
            .to_owned(),
        VoiceRefusal::AudienceShared { name } => locale.pick(
            format!("A register whose audience is {name} stays in that contact’s profile."),
            format!(
                "Un registre dont le destinataire est {name} reste dans le profil de ce \
                 contact."
            ),
        ),
        VoiceRefusal::GuessReplacesRule => locale
            .pick(
                "A guess cannot replace a rule that you gave.",
                "Une supposition ne peut pas remplacer une règle que vous avez donnée.",
            )
            .to_owned(),
    }
}
