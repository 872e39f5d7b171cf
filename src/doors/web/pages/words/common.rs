//! The frame, and what several pages say.

use super::phrases::words;

words! { Common {
    inbox: "Inbox", "À traiter";
    voice: "Voice", "Voix";
    persona: "Persona", "Persona";
    playground: "Playground", "Bac à sable";
    activity: "Activity", "Activité";
    report: "Report", "Bilan";
    settings: "Settings", "Réglages";
    me: "Me", "Moi";
    choose_match: "Choose from the list, or clear the search", "Choisissez dans la liste, ou effacez la recherche";
    not_applied_here: "{} (not applied in this profile)", "{} (non appliqué dans ce profil)";
    a_contact: "A contact", "Un contact";
    in_profile: "profile {}", "profil {}";
    as_a_warning: "as a warning", "en avertissement";
    would_check: "Checks:", "Contrôles :";
    would_not_check: "No check: drafts are not tested against this rule.",
        "Aucun contrôle : les brouillons ne sont pas testés sur cette règle.";
    teams: "The team’s", "De l’équipe";
    warning: "Warning", "Avertissement";
    sections: "Sections", "Rubriques";
    profile: "Profile", "Profil";
    skip: "Skip to content", "Aller au contenu";
    waiting: "waiting", "en attente";
    open_conflicts: "{} open conflict|{} open conflicts", "{} conflit ouvert|{} conflits ouverts";

    add: "Add", "Ajouter";
    save: "Save", "Enregistrer";
    edit: "Edit", "Modifier";
    delete: "Delete", "Supprimer";
    remove: "Remove {}", "Retirer {}";
    undo: "Undo", "Annuler";
    close: "Close", "Fermer";
    name: "Name", "Nom";
    choose: "Choose…", "Choisir…";
    search: "Search", "Chercher";
    search_list: "Search the list", "Chercher dans la liste";
    search_in: "Search: {}", "Chercher : {}";
    show_all: "Show all", "Tout afficher";
    no_match: "Nothing matches", "Aucun résultat";
    no_match_help: "Try fewer letters. Case and accents do not count.",
        "Essayez avec moins de lettres. La casse et les accents ne comptent pas.";
    previous: "Previous", "Précédent";
    next: "Next", "Suivant";
    of: "of", "sur";
    more: "and {} more", "et {} de plus";
    can_be_undone: "You can undo this from Activity.", "Vous pourrez l’annuler depuis l’activité.";

    just_now: "just now", "à l’instant";
    minutes_ago: "{} min ago", "il y a {} min";
    hours_ago: "{} h ago", "il y a {} h";
    days_ago: "{} day ago|{} days ago", "il y a {} jour|il y a {} jours";
    revisions: "{} revision|{} revisions", "{} version|{} versions";

    group: "Group", "Groupe";
    file: "File", "Fichier";
    rules: "{} rule|{} rules", "{} règle|{} règles";
    its_rules: "Its rules", "Ses règles";
    marked_group: "{} (group)", "{} (groupe)";
    always: "Always", "Toujours";
    anyone: "Anyone", "N’importe qui";
    any: "Any", "Peu importe";
    every_profile: "Every profile", "Tous les profils";
    in_situation: "Situation: {}", "Situation : {}";
    language_example: "en, fr…", "fr, en…";
    situation_example: "incident…", "incident…";
    model_example: "claude-…", "claude-…";
    sent: "What the agent is sent", "Ce que reçoit l’agent";
    enforced: "What is enforced", "Ce qui est contrôlé";
    nothing_enforced: "No check applies. The agent is trusted to follow the rules.",
        "Aucun contrôle ne s’applique. L’agent est censé suivre les règles.";
    lifted_by: "Lifted by “{}”", "Levé par « {} »";
    other_kind_of_text: "Not for this kind of text", "Pas pour ce type de texte";

    missing: "Not found", "Introuvable";
    missing_title: "There is nothing at this address", "Il n’y a rien à cette adresse";
    missing_help: "It may have been renamed, merged or deleted. Activity lists every change.",
        "L’élément a peut-être été renommé, fusionné ou supprimé. L’activité liste tous les changements.";
    no_profile: "No such profile", "Profil introuvable";
    no_profile_help: "A profile is made on first use. Run voix ui in your project’s folder.",
        "Un profil est créé à sa première utilisation. Lancez voix ui dans le dossier de votre projet.";
    expired: "This page has expired", "Cette page a expiré";
    expired_help: "Nothing was saved. Go back, copy what you typed, and reload the page.",
        "Rien n’a été enregistré. Revenez en arrière, copiez votre saisie et rechargez la page.";
    fault: "Something went wrong", "Une erreur s’est produite";
    open_inbox: "Open the inbox", "Revenir à l’accueil";
    offline: "voix is not answering. Run voix ui to start it again.",
        "voix ne répond pas. Lancez voix ui pour le redémarrer.";
}}
