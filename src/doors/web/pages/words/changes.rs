//! What a write changes, in the activity and before it is confirmed.

use super::phrases::words;
words! { ChangeWords {
    title: "This is what will change", "Voici ce qui va changer";
    reaches: "It also changes what applies in other profiles: {}.",
        "Cela change aussi ce qui s’applique dans d’autres profils : {}.";
    confirm: "Confirm", "Confirmer";
    cancel: "Cancel", "Renoncer";
    made_in: "Made in profile {}", "Fait dans le profil {}";
    deletion: "Deletion", "Suppression";
    yes: "yes", "oui";
    no: "no", "non";
    status: "Status", "État";
    applies: "Applies", "S’applique";
    checks: "Checks", "Contrôles";
    from_wording: "Read from the wording", "Déduits de la formulation";
    replies: "Replies: {}", "Réponses : {}";
    files: "Files: {}", "Fichiers : {}";
    trusted: "{} rule trusted|{} rules trusted", "{} règle acceptée|{} règles acceptées";
    not_trusted: "Not trusted", "Non accepté";
    nothing_kept: "What was erased is not recorded.", "Ce qui a été effacé n’est pas consigné.";
    level: "Level", "Niveau";
    facet: "Facet", "Facette";
    breaks: "Breaks it", "L’enfreint";
    keeps: "Keeps it", "La respecte";
    slug: "Slug", "Identifiant";
    includes: "Includes", "Inclusions";
    example: "Example", "Exemple";
    profiles: "Profiles", "Profils";
    priority: "Priority", "Priorité";
    when: "When", "Quand";
    aliases: "Aliases", "Alias";
    handles: "Handles", "Adresses";
    member_of: "Member of", "Membre de";
    about: "About", "Concerne";
    pinned: "Pinned", "Épinglé";
    sensitive: "Sensitive", "Sensible";
}}
