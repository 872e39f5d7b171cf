//! The inbox, the playground and the activity.

use super::phrases::words;

words! { InboxWords {
    lead: "What your agent needs you to decide.", "Ce que votre agent vous demande de trancher.";
    asks: "Is this how you write?", "Écrivez-vous ainsi ?";
    asks_help: "Guesses from your edits and your writing. None applies until you say yes.",
        "Des suppositions tirées de vos retouches et de vos écrits. Aucune ne s’applique sans votre accord.";
    yes: "Yes", "Oui";
    no: "No", "Non";
    wider: "Yes, wider…", "Oui, élargir…";
    wider_group: "Wider group", "Groupe plus large";
    wider_help: "The rule moves to this group.", "La règle passe dans ce groupe.";
    widen: "Accept for this group", "Accepter pour ce groupe";
    always: "Always, in this profile", "Toujours, dans ce profil";
    everywhere: "Always, in every profile", "Toujours, dans tous les profils";
    also_decides: "“{}” then outranks, or ties with,", "« {} » passe alors devant, ou à égalité avec,";
    other_rule: "“{}”.", "« {} ».";
    repeated: "Rules that you gave in another project too", "Des règles données aussi dans un autre projet";
    repeated_help: "Make one apply in every profile, and you need not say it again.", "Étendez-la à tous les profils, et vous n’aurez plus à la répéter.";
    make_global: "Apply in every profile", "Appliquer dans tous les profils";
    keep_local: "Keep it here", "La garder ici";
    reword_help: "It holds an exception, or a rule for each of several occasions, so splitting it would change its meaning.",
        "Elle contient une exception, ou une règle par occasion : la scinder en changerait le sens.";
    reword: "Reword it", "La reformuler";
    select_all: "Select all", "Tout cocher";
    selected: "Answer the selected", "Répondre pour la sélection";
    ties: "Voices that disagree", "Des voix en désaccord";
    ties_help: "Both can apply to one message, and neither outranks the other.",
        "Les deux peuvent s’appliquer au même message, et aucune ne prime sur l’autre.";
    wins_now: "Wins for now, being older", "L’emporte pour l’instant, par ancienneté";
    prefer: "This one wins", "Celle-ci l’emporte";
    splits: "Rules that say when", "Des règles qui disent quand";
    splits_help: "Move the condition to a register, and the rule is sent only when it holds.",
        "Confiez la condition à un registre : la règle ne sera envoyée que lorsqu’elle est remplie.";
    becomes: "Becomes", "Devient";
    only_for: "Only for", "Seulement pour";
    split: "Apply the split", "Scinder";
    dismiss: "Dismiss", "Écarter";
    trait_conflicts: "{} conflict between traits is open.|{} conflicts between traits are open.",
        "{} conflit entre des traits reste ouvert.|{} conflits entre des traits restent ouverts.";
    settle_them: "Settle in Persona", "Régler dans Persona";
    clear: "Nothing is waiting", "Rien en attente";
    clear_help: "When your agent notices a habit of yours, or two voices disagree, it shows up here.",
        "Quand votre agent remarque une de vos habitudes, ou que deux voix se contredisent, cela s’affiche ici.";
    try_voice: "Try your voice on a draft", "Essayer votre voix sur un brouillon";
    welcome: "Teach your agent how you write", "Apprenez à votre agent comment vous écrivez";
    welcome_help: "Correct it once, as you would a colleague, and voix remembers. To get started:",
        "Corrigez-le une fois, comme un collègue, et voix s’en souvient. Pour commencer :";
    step_setup: "connects your agents", "connecte vos agents";
    step_learn: "finds habits in your commits", "repère vos habitudes dans vos commits";
    first_rule: "Write your first rule", "Écrire votre première règle";
}}

words! { PlaygroundWords {
    lead: "Pick an occasion and see what your agent would get. Nothing here is saved.",
        "Choisissez une occasion et voyez ce que recevrait votre agent. Rien n’est enregistré ici.";
    draft: "Draft", "Brouillon";
    draft_example: "Paste or type a message to check it", "Collez ou tapez un message pour le contrôler";
    passes: "No check is broken", "Aucun contrôle enfreint";
    not_checked: "No check applies to this draft", "Aucun contrôle ne s’applique à ce brouillon";
    findings: "{} finding|{} findings", "{} écart|{} écarts";
    detected: "Detected language: {}", "Langue détectée : {}";
    unchecked: "{} rule has no check: judge it yourself|{} rules have no check: judge them yourself",
        "{} règle sans contrôle : à vous d’en juger|{} règles sans contrôle : à vous d’en juger";
    prompt: "Prompt", "Prompt";
    prompt_example: "Tell Marie that the release is late", "Préviens Marie que la livraison a du retard";
    prompt_help: "See the note that voix would add to it, in a new session.",
        "Voyez la note que voix y ajouterait, dans une nouvelle session.";
    no_note: "This prompt would get no note.", "Ce prompt ne recevrait aucune note.";
    update: "Update", "Actualiser";
    team_rules: "The team’s rules", "Les règles de l’équipe";
    team_rank: "Below your situations and audiences, above your other registers",
        "Après vos situations et destinataires, avant vos autres registres";
    write_instead: "Write “{}”", "Écrire « {} »";
    remove_words: "Remove it", "Retirer";
    ranking: "Ranked voice", "Classement des voix";
    no_match: "No register matches this occasion.", "Aucun registre ne correspond à cette occasion.";
    add_rule: "Add a rule", "Ajouter une règle";
    redundant: "Adds nothing: its group already ranks higher", "N’ajoute rien : son groupe est déjà classé plus haut";
    included: "Through includes:", "Par inclusion :";
    unmatched: "{} register does not match|{} registers do not match",
        "{} registre ne correspond pas|{} registres ne correspondent pas";
    differs: "{} differs", "{} : ne correspond pas";
    wins: "“{}” ties with, and for now beats,", "« {} » est à égalité et l’emporte pour l’instant sur";
    over: "“{}”.", "« {} ».";
    choose: "Choose the winner", "Trancher";
}}

words! { ActivityWords {
    lead: "Every change in this profile, and who made it.", "Tous les changements de ce profil, et leur auteur.";
    changes: "Changes", "Changements";
    refused: "Refused sends", "Envois refusés";
    records: "{} record changed|{} records changed", "{} élément modifié|{} éléments modifiés";
    undone: "Undone", "Annulé";
    none: "Nothing has changed yet", "Aucun changement pour l’instant";
    none_help: "Whatever you or your agent save is listed here, and can be undone.",
        "Tout ce que vous ou votre agent enregistrez s’affiche ici, et peut être annulé.";
    first_rule: "Write your first rule", "Écrire votre première règle";
    refused_help: "Drafts that went back to the agent. The drafts themselves are never kept.",
        "Les brouillons renvoyés à l’agent. Leur texte n’est jamais conservé.";
    times: "{} refusal|{} refusals", "{} refus|{} refus";
    unseen_voice: "The agent had not read the voice for this message", "L’agent n’avait pas lu la voix de ce message";
    deleted_rule: "A rule that has since been deleted", "Une règle supprimée depuis";
    no_refusals: "No send has been refused", "Aucun envoi refusé";
    no_refusals_help: "Once your agent is connected, voix checks each message just before it leaves.",
        "Une fois votre agent connecté, voix contrôle chaque message juste avant son départ.";
}}
