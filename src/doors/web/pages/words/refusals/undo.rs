//! Why a change cannot be taken back.

use crate::model::{Locale, UndoRefusal};

pub(super) fn word(refusal: &UndoRefusal, locale: Locale) -> String {
    match refusal {
        UndoRefusal::NotInJournal => locale
            .pick(
                "This change is no longer in the journal.",
                "Ce changement n’est plus dans le journal.",
            )
            .to_owned(),
        UndoRefusal::AlreadyUndone => locale
            .pick("This was already undone.", "C’est déjà annulé.")
            .to_owned(),
        UndoRefusal::Final => locale
            .pick(
                "An erasure, a setting or a choice of trust cannot be undone.",
                "Un effacement, un réglage ou un choix de confiance ne s’annule pas.",
            )
            .to_owned(),
        UndoRefusal::NothingToUndo => locale
            .pick(
                "There is no recent change to undo.",
                "Il n’y a aucun changement récent à annuler.",
            )
            .to_owned(),
        UndoRefusal::NothingToRedo => locale
            .pick(
                "There is no recent undo to take back.",
                "Il n’y a aucune annulation récente à reprendre.",
            )
            .to_owned(),
        UndoRefusal::ChangedSince { record } => locale.pick(
            format!("“{record}” has changed since. Undo the later change first."),
            format!(
                "« {record} » a changé depuis. Annulez d’abord le changement le plus \
                 récent."
            ),
        ),
        UndoRefusal::Needed { record } => locale.pick(
            format!("A later change to “{record}” depends on this one. Undo that one first."),
            format!(
                "Un changement plus récent de « {record} » dépend de celui-ci. Annulez-le \
                 d’abord."
            ),
        ),
    }
}
