//! Contacts, traits and their conflicts.

use super::phrases::words;

words! { PersonaWords {
    lead: "Who you are, and who you write to. Contacts stay in this profile.",
        "Qui vous êtes, et à qui vous écrivez. Les contacts restent dans ce profil.";
    everyone: "Everyone", "Tout le monde";
    conflicts: "Conflicts", "Conflits";
    search: "Search names, aliases and handles", "Chercher un nom, un alias, une adresse";
    new: "New contact", "Nouveau contact";
    add: "Add the contact", "Ajouter le contact";
    kind: "Kind", "Type";
    members_of: "Members of {}", "Membres : {}";
    traits: "{} trait|{} traits", "{} trait|{} traits";
    alone: "Only you, so far", "Il n’y a que vous pour l’instant";
    alone_help: "Tell your agent about a colleague, add one here, or import your address book:",
        "Parlez d’un collègue à votre agent, ajoutez-en un ici, ou importez votre carnet d’adresses :";
}}

words! { ContactWords {
    edit: "Edit contact", "Modifier le contact";
    try_voice: "Try in the playground", "Essayer dans le bac à sable";
    conflicts: "Some traits are withheld by {} conflict.|Some traits are withheld by {} conflicts.",
        "Des traits sont masqués par {} conflit.|Des traits sont masqués par {} conflits.";
    settle: "Settle", "Régler";
    summary: "Summary", "Résumé";
    summary_help: "For you to read. Your agent also gets it when it looks this contact up.",
        "Il est pour vous. Votre agent le reçoit aussi quand il consulte ce contact.";
    no_summary: "No summary yet. Write one, or ask your agent to.",
        "Pas encore de résumé. Écrivez-le, ou demandez-le à votre agent.";
    needs_rewrite: "Needs a rewrite", "À réécrire";
    changes_since: "{} change to the traits is not in it|{} changes to the traits are not in it",
        "{} changement de trait n’y figure pas|{} changements de traits n’y figurent pas";
    traits: "Traits", "Traits";
    traits_help: "Short facts that your agent reads as background.",
        "De courts faits, que votre agent lit comme contexte.";
    no_traits: "No trait yet. Add one short fact.", "Aucun trait. Ajoutez un fait, en quelques mots.";
    one_trait: "Trait", "Trait";
    new_trait: "New trait", "Nouveau trait";
    trait_example: "owns the billing service", "s’occupe de la facturation";
    pinned: "Pinned", "Épinglé";
    sensitive: "Sensitive", "Sensible";
    keep_out: "Sensitive: keep out of messages", "Sensible : à ne pas répéter";
    aliases: "Aliases", "Alias";
    aliases_help: "One a line: what you call them in a prompt.", "Un par ligne : les noms employés dans vos prompts.";
    handles: "Handles", "Adresses";
    handles_help: "One a line: email addresses, Slack ids, logins, channels. A send is matched by them.",
        "Une par ligne : e-mails, identifiants Slack, comptes, canaux. Elles servent à reconnaître un envoi.";
    none: "None yet.", "Rien pour l’instant.";
    member_of: "Member of", "Membre de";
    join: "Add to a group", "Ajouter à un groupe";
    join_help: "A group is a contact too: make one with New contact.",
        "Un groupe est aussi un contact : créez-le avec Nouveau contact.";
    members: "Members", "Membres";
    no_members: "Nobody yet. Add people from their own page.", "Personne. Ajoutez des membres depuis leur fiche.";
    voices: "Voices for them", "Voix dédiées";
    add_voice: "Add a register", "Ajouter un registre";
    merge: "Merge", "Fusionner";
    merge_help: "For a duplicate. Traits, aliases, handles, memberships and registers all move to the other contact.",
        "Pour un doublon. Traits, alias, adresses, appartenances et registres passent tous à l’autre contact.";
    merge_into: "Merge into", "Fusionner avec";
    merged: "{} is merged into", "{} fusionne avec";
    merged_into: "{}, who remains.", "{}, dont la fiche reste.";
    erase: "Erase", "Effacer";
    erase_help: "Removes the contact, their traits and their history from the store’s files.",
        "Retire le contact, ses traits et son historique des fichiers de voix.";
    erase_goes: "This goes with them:", "Ceci disparaît aussi :";
    erase_stays: "This belongs to something else and stays, though it names them:", "Ceci relève d’autre chose et reste, bien que son nom y figure :";
    keep_name: "If renamed, keep the old name as an alias", "En cas de changement de nom, garder l’ancien comme alias";
    alias_shared: "Another contact also goes by “{}”, which will then name both.", "Un autre contact s’appelle aussi « {} » : ce nom désignera les deux.";
    keep_here: "Keep to this profile", "Limiter à ce profil";
    erase_sure: "Erase {} for good. This cannot be undone.", "Effacer {} définitivement. C’est irréversible.";
}}

words! { ConflictWords {
    withheld: "These traits contradict each other. Your agent gets none of them until you settle it.",
        "Ces traits se contredisent. Votre agent n’en reçoit aucun tant que vous n’avez pas tranché.";
    keep: "Keep this one", "Garder celui-ci";
    keep_both: "Keep both", "Garder les deux";
    keep_all: "Keep all", "Tout garder";
    retire_both: "Retire both", "Retirer les deux";
    retire_all: "Retire all", "Tout retirer";
    correct: "Correct…", "Corriger…";
    correction: "What is true instead", "Ce qui est vrai";
    replace: "Replace them", "Les remplacer";
    none: "No conflict", "Aucun conflit";
    none_help: "When two traits of one contact contradict, both wait here until you say which is true.",
        "Quand deux traits d’un contact se contredisent, ils attendent ici que vous disiez lequel est vrai.";
}}
