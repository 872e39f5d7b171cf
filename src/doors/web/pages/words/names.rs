//! The names of the core's keywords. Each match is exhaustive, so a new keyword cannot go unnamed.

use crate::doors::web::pages::notice::Notice;
use crate::model::{
    Act, Author, Axis, Check, ContactKind, Direction, Facet, Level, Locale, ReplyMode, Status,
    Surface, Switch,
};
use crate::ops::explain::Reason;
use crate::readers::proof::Proof;
use crate::rules::world::RecordKind;
use crate::text::capitalised;

pub(crate) trait Named {
    fn name(&self, locale: Locale) -> &'static str;
}

macro_rules! names {
    ($($kind:ident { $($variant:ident: $english:literal, $french:literal;)+ })+) => {$(
        impl Named for $kind {
            fn name(&self, locale: Locale) -> &'static str {
                match self {
                    $(Self::$variant => locale.pick($english, $french),)+
                }
            }
        }
    )+};
}

names! {
    Axis {
        Direction: "Direction", "Sens";
        Audience: "Audience", "Destinataire";
        Act: "Act", "Acte";
        Language: "Language", "Langue";
        Situation: "Situation", "Situation";
        Model: "Model", "Modèle";
        Path: "Files", "Fichiers";
    }
    Direction {
        AgentToUser: "Agent to you", "De l’agent à vous";
        UserToColleague: "You to a colleague", "De vous à un collègue";
        AgentToMachine: "Agent to a machine", "De l’agent à une machine";
    }
    Act {
        SlackPost: "Slack message", "Message Slack";
        ChatPost: "Discord or Teams message", "Message Discord ou Teams";
        EmailSend: "Email", "E-mail";
        PrCreate: "Pull request", "Pull request";
        PrReview: "Code review", "Revue de code";
        IssueComment: "Issue comment", "Commentaire de ticket";
        NotionWrite: "Notion page", "Page Notion";
        DocWrite: "Document", "Document";
        ReleaseNote: "Release note", "Note de version";
        CommitMessage: "Commit message", "Message de commit";
        RecordWrite: "Record", "Enregistrement";
        CodeComment: "Code comment", "Commentaire de code";
        ChatReply: "Reply to you", "Réponse de l’agent";
    }
    Facet {
        Tone: "Tone", "Ton";
        Mechanical: "Mechanics", "Forme";
        Structure: "Structure", "Structure";
        Other: "Other", "Autre";
    }
    Status {
        Verified: "Verified", "Confirmé";
        Unverified: "Unverified", "À confirmer";
        Declined: "Declined", "Refusé";
    }
    ContactKind {
        User: "You", "Vous";
        Person: "Person", "Personne";
        Group: "Group", "Groupe";
    }
    Author {
        Agent: "Agent", "Agent";
        Dashboard: "Dashboard", "Tableau de bord";
        CommandLine: "Command line", "Ligne de commande";
    }
    RecordKind {
        Profile: "Profile", "Profil";
        Group: "Group", "Groupe";
        Atom: "Rule", "Règle";
        Contact: "Contact", "Contact";
        Register: "Register", "Registre";
        Trait: "Trait", "Trait";
        Clash: "Conflict", "Conflit";
        Summary: "Summary", "Résumé";
        Tally: "Count", "Compteur";
        Offer: "Question", "Question";
        Dismissal: "Suggestion", "Suggestion";
        Settings: "Settings", "Réglages";
        Trust: "Team file", "Fichier de l’équipe";
    }
    Reason {
        Situation: "Beats the next: a situation outranks everything",
            "L’emporte sur le suivant : une situation prime sur tout";
        NearerAudience: "Beats the next: its audience is nearer",
            "L’emporte sur le suivant : son destinataire est plus proche";
        MoreAxes: "Beats the next: it is more specific", "L’emporte sur le suivant : il est plus précis";
        Priority: "Beats the next: it has the higher priority",
            "L’emporte sur le suivant : sa priorité est plus haute";
        Older: "Ties with the next, and wins by being older",
            "À égalité avec le suivant, il l’emporte par ancienneté";
    }
    Notice {
        Saved: "Saved.", "Enregistré.";
        Contradicts: "Saved. It contradicts another rule of its group, and the newer wins.",
            "Enregistré. Elle contredit une autre règle de son groupe, et la plus récente l’emporte.";
        Added: "Added.", "Ajouté.";
        Deleted: "Deleted.", "Supprimé.";
        Accepted: "Accepted. It applies from now on.", "Accepté. Cela s’applique dès maintenant.";
        Declined: "Declined. You will not be asked again.", "Refusé. La question ne reviendra pas.";
        Settled: "Conflict settled.", "Conflit réglé.";
        Dismissed: "Dismissed for good.", "Suggestion écartée pour de bon.";
        Merged: "Merged.", "Fusion faite.";
        Erased: "Erased for good.", "Effacé définitivement.";
        ErasedWithTraces: "Erased, but traces stay in the store’s files until voix can rewrite them.",
            "Effacé, mais des traces restent dans les fichiers de voix jusqu’à leur réécriture.";
        Undone: "Undone.", "Annulé.";
        Widened: "It now applies more widely.", "Elle s’applique désormais plus largement.";
        Conflicting: "Saved, but it contradicts another trait. Both are withheld until you settle it.",
            "Enregistré, mais il contredit un autre trait. Les deux sont masqués tant que vous n’avez pas tranché.";
        Trusted: "Your agent now gets the team’s rules.", "Votre agent reçoit désormais les règles de l’équipe.";
        NotTrusted: "They stay off. You will be asked again only if the file changes.",
            "Elles restent sans effet. La question ne reviendra que si le fichier change.";
        Revoked: "Your agent no longer gets the team’s rules.", "Votre agent ne reçoit plus les règles de l’équipe.";
    }
    Level {
        Error: "Error: refused until it is mended", "Erreur : refusé jusqu’à correction";
        Warning: "Warning: refused once", "Avertissement : refusé une fois";
    }
    Proof {
        Proved: "Proved: the breaking example is flagged", "Prouvé : l’exemple fautif est signalé";
        Missed: "Not proved: nothing flags the breaking example", "Non prouvé : rien ne signale l’exemple fautif";
        Rejected: "A check flags the sound example, and is not enforced", "Un contrôle signale l’exemple correct, et n’est pas appliqué";
    }
    Surface {
        Send: "Sends", "Envois";
        Reply: "Replies", "Réponses";
        File: "Files", "Fichiers";
    }
    ReplyMode {
        Remind: "Remind the agent at the next prompt", "Le rappeler à l’agent au prompt suivant";
        Rewrite: "For an error, ask for the reply again, once a turn",
            "En cas d’erreur, redemander la réponse, une fois par tour";
        Off: "Do not read replies", "Ne pas lire les réponses";
    }
    Switch {
        On: "Check what the agent adds to them", "Contrôler ce que l’agent y ajoute";
        Off: "Do not read files", "Ne pas lire les fichiers";
    }
}

pub(crate) fn check(locale: Locale, check: &Check) -> String {
    capitalised(&check.describe(locale))
}

/// Any other tag stands for itself.
pub(crate) fn language(locale: Locale, tag: &str) -> String {
    let name = match tag {
        "en" => locale.pick("English", "Anglais"),
        "fr" => locale.pick("French", "Français"),
        "de" => locale.pick("German", "Allemand"),
        "es" => locale.pick("Spanish", "Espagnol"),
        other => other,
    };
    name.to_owned()
}

/// The journal keeps names as text, and may hold one from another version.
pub(crate) fn operation(locale: Locale, name: &str) -> &str {
    let (english, french) = match name {
        "remember_voice" => ("Remembered a rule", "Règle retenue"),
        "add_voice_atom" => ("Added a rule", "Règle ajoutée"),
        "update_voice_atom" => ("Edited a rule", "Règle modifiée"),
        "delete_voice_atom" => ("Deleted a rule", "Règle supprimée"),
        "bind_voice_atom" => ("Put a rule in a group", "Règle placée dans un groupe"),
        "unbind_voice_atom" => ("Took a rule out of a group", "Règle retirée d’un groupe"),
        "add_atom_group" => ("Added a group", "Groupe ajouté"),
        "update_atom_group" => ("Edited a group", "Groupe modifié"),
        "delete_atom_group" => ("Deleted a group", "Groupe supprimé"),
        "add_register" => ("Added a register", "Registre ajouté"),
        "update_register" => ("Edited a register", "Registre modifié"),
        "delete_register" => ("Deleted a register", "Registre supprimé"),
        "prefer_register" => ("Chose between two voices", "Choix entre deux voix"),
        "resolve_voice_ask" => ("Answered a question", "Réponse à une question"),
        "resolve_voice_asks" => ("Answered questions", "Réponse à des questions"),
        "apply_split" => ("Split a rule", "Règle scindée"),
        "dismiss_split" => ("Dismissed a suggestion", "Suggestion écartée"),
        "learn_from_edit" => ("Learnt from an edit", "Leçon tirée d’une retouche"),
        "propose" => ("Proposed rules", "Règles proposées"),
        "add_persona_subject" => ("Added a contact", "Contact ajouté"),
        "update_persona_subject" => ("Edited a contact", "Contact modifié"),
        "delete_persona_subject" => ("Erased a contact", "Contact effacé"),
        "update_persona_summary" => ("Rewrote a summary", "Résumé réécrit"),
        "fact_add" => ("Added a trait", "Trait ajouté"),
        "fact_update" => ("Edited a trait", "Trait modifié"),
        "fact_delete" => ("Deleted a trait", "Trait supprimé"),
        "fact_resolve" => ("Related two traits", "Deux traits rapprochés"),
        "resolve_conflict" => ("Settled a conflict", "Conflit réglé"),
        "import_contacts" => ("Imported contacts", "Contacts importés"),
        "import_export" => ("Imported a voice", "Voix importée"),
        "link_profile" => ("Linked a repository", "Dépôt rattaché"),
        "rename_profile" => ("Renamed a profile", "Profil renommé"),
        "delete_profile" => ("Deleted a profile", "Profil supprimé"),
        "apply_always" => (
            "Accepted a rule for all occasions",
            "Règle acceptée pour toutes les occasions",
        ),
        "make_global" => (
            "Made a rule apply in every profile",
            "Règle étendue à tous les profils",
        ),
        "configure" => ("Changed the settings", "Réglages modifiés"),
        "trust_team" => (
            "Decided on the team’s rules",
            "Décision sur les règles de l’équipe",
        ),
        "redo" => ("Put a change back", "Changement rétabli"),
        "undo" => ("Undid a change", "Changement annulé"),
        other => (other, other),
    };
    locale.pick(english, french)
}
