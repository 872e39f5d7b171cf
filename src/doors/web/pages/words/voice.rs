//! Groups, rules and registers.

use super::phrases::words;

words! { VoiceWords {
    lead: "Groups say how you write. Registers say when.",
        "Les groupes disent comment vous écrivez. Les registres disent quand.";
    groups: "Groups", "Groupes";
    registers: "Registers", "Registres";
    map: "Map", "Carte";
    search: "Search groups and rules", "Chercher un groupe ou une règle";
    new_group: "New group", "Nouveau groupe";
    create_group: "Create the group", "Créer le groupe";
    group_example: "Plain speaking", "Parler simplement";
    shared: "Every profile sees it, so leave people’s names out.",
        "Tous les profils le voient : n’y mettez pas de nom de personne.";
    new_rule: "New rule", "Nouvelle règle";
    add_rule: "Add a rule", "Ajouter une règle";
    rule: "Rule", "Règle";
    rule_example: "no small talk", "pas de bavardage";
    rule_help: "Say what, not when. The group and the register are made for you.",
        "Dites quoi, pas quand. Le groupe et le registre sont créés pour vous.";
    everywhere: "Apply in every profile", "Appliquer dans tous les profils";
    only_here: "Unticked, it applies in the profile “{}” alone.",
        "Sans cette case, elle ne vaut que dans le profil « {} ».";
    only_included: "Applies through other groups", "S’applique via d’autres groupes";
    unused: "Not applied in this profile", "Non appliqué dans ce profil";
    no_voice: "No voice yet", "Pas encore de voix";
    no_voice_help: "Start with the correction that you make most often. Use New rule, tell your agent, or run:",
        "Commencez par votre correction la plus fréquente. Utilisez Nouvelle règle, votre agent, ou lancez :";
    includes: "Includes", "Inclut";
    search_map: "Search people, occasions, rules", "Personne, occasion ou règle";
    through: "Through", "Via";
    no_map: "Nothing to draw yet", "Rien à dessiner pour l’instant";
    no_map_help: "Once you have a rule, this shows which occasions lead to which groups.",
        "Dès votre première règle, vous verrez ici quelles occasions mènent à quels groupes.";
}}

words! { GroupWords {
    settings: "Rename or delete", "Renommer ou supprimer";
    rules: "Rules", "Règles";
    no_rules: "No rule yet. Write one claim on how to write.",
        "Aucune règle. Écrivez une consigne, une seule à la fois.";
    facet: "Facet", "Facette";
    automatic: "Automatic", "Automatique";
    examples: "Examples", "Exemples";
    examples_help: "Real messages of yours, sent to the agent as they are.",
        "De vrais messages de vous, transmis tels quels à l’agent.";
    example: "Example", "Exemple";
    example_help: "Every profile sees it, so leave private matters out.",
        "Tous les profils le voient : n’y mettez rien de privé.";
    add_example: "Add an example", "Ajouter un exemple";
    sent_help: "Word for word, when this group alone applies.", "Mot pour mot, quand ce groupe s’applique seul.";
    applies: "Where it applies", "Où il s’applique";
    nowhere: "Nowhere in this profile yet.", "Nulle part dans ce profil pour l’instant.";
    included_by: "Included by", "Inclus par";
    elsewhere: "{} register in another profile|{} registers in other profiles",
        "{} registre dans un autre profil|{} registres dans d’autres profils";
    apply: "Add a register", "Ajouter un registre";
    includes: "Includes", "Inclusions";
    includes_help: "They apply just below this group.", "Elles s’appliquent juste sous ce groupe.";
    include: "Include a group", "Inclure un groupe";
    raise: "Move {} up", "Monter {}";
    slug: "Slug", "Identifiant";
    slug_help: "What agents and commands call it.", "Le nom qu’emploient les agents et les commandes.";
    delete: "Delete this group", "Supprimer ce groupe";
    delete_help: "Rules that are in no other group go with it.",
        "Les règles qui ne sont dans aucun autre groupe disparaissent avec lui.";
    delete_blocked: "It cannot be deleted from here.", "Impossible de le supprimer d’ici.";
}}

words! { AtomWords {
    text_help: "It changes in every group that has it.", "Elle change dans tous les groupes qui la contiennent.";
    status: "Status", "État";
    contradicts: "It contradicts another rule of its group, and the newer wins:",
        "Elle contredit une autre règle de son groupe, et la plus récente l’emporte :";
    evidence: "Evidence", "Indices";
    history: "History", "Historique";
    groups: "In these groups", "Dans ces groupes";
    bind: "Add to a group", "Ajouter à un groupe";
    delete: "Delete this rule", "Supprimer cette règle";
    unchecked: "No check: drafts are not tested against this rule.",
        "Aucun contrôle : les brouillons ne sont pas testés sur cette règle.";
    checks_read: "Read from the wording, and read again when it changes.",
        "Déduit de la formulation, et revu quand elle change.";
    checks_given: "Set explicitly, whatever the wording.", "Fixé explicitement, quelle que soit la formulation.";
    check_stays: "This check was set by hand, and does not follow the new words: {}.",
        "Ce contrôle a été fixé à la main, et ne suit pas la nouvelle formulation : {}.";
    not_verified: "Only a verified rule is sent or enforced.", "Seule une règle confirmée est transmise ou contrôlée.";
    add_check: "Add a check", "Ajouter un contrôle";
    check: "Check", "Contrôle";
    value: "Value", "Valeur";
    value_help: "The text, pattern or number, if the check takes one.",
        "Le texte, le motif ou le nombre, si le contrôle en demande un.";
    level: "Level", "Niveau";
    usual_level: "Each check’s own", "Celui de chaque contrôle";
    breaks: "A few words that break it", "Quelques mots qui l’enfreignent";
    keeps: "A few words that keep it", "Quelques mots qui la respectent";
    keeps_help: "A check that flags them is not enforced.", "Un contrôle qui les signale n’est pas appliqué.";
    fix: "What to write instead", "À écrire à la place";
    fix_help: "For a banned word or pattern.", "Pour un mot ou un motif interdit.";
    enforced_in: "Checked in:", "Contrôlée dans :";
    enforced_nowhere: "No hook reads the texts that it applies to.", "Aucun hook ne lit les textes auxquels elle s’applique.";
    repeated: "You gave this rule in another project too.", "Vous avez aussi donné cette règle dans un autre projet.";
    reread: "Read from the wording again", "Déduire à nouveau de la formulation";
}}

words! { RegisterWords {
    new: "New register", "Nouveau registre";
    lead: "Say when a group applies. The more you narrow it, the higher it ranks.",
        "Dites quand un groupe s’applique. Plus c’est précis, plus il prime.";
    search: "Search registers", "Chercher un registre";
    none: "No register yet", "Aucun registre";
    none_help: "A group does nothing until a register says when it applies: for whom, where, in which language.",
        "Un groupe est sans effet tant qu’aucun registre ne l’applique : pour qui, où, en quelle langue.";
    leads_to: "Leads to", "Mène à";
    group_help: "The voice to use.", "La voix à employer.";
    when_it_applies: "When it applies", "Quand il s’applique";
    axes_help: "A blank field means any. The model may be a pattern, such as claude-*.",
        "Un champ vide ne restreint rien. Le modèle peut être un motif, comme claude-*.";
    when: "How to tell that the situation holds", "Comment reconnaître la situation";
    paths_help: "Patterns such as docs/**, one a line. Leave it empty for any text.",
        "Des motifs comme docs/**, un par ligne. Laissez vide pour tout texte.";
    when_example: "production is down or degraded", "la production est en panne ou dégradée";
    scope: "In which profiles", "Dans quels profils";
    global: "Every profile, future ones too", "Tous les profils, même futurs";
    details: "Details", "Détails";
    priority: "Priority", "Priorité";
    priority_help: "The higher wins a tie.", "La plus haute l’emporte à égalité.";
    with_priority: "Priority {}", "Priorité {}";
    slug: "Slug", "Identifiant";
    optional: "optional", "facultatif";
    ties: "Could tie with", "Égalités possibles";
    ties_help: "The older group would win. Raise a priority to decide yourself.",
        "Le groupe le plus ancien l’emporterait. Augmentez une priorité pour en décider vous-même.";
    delete: "Delete this register", "Supprimer ce registre";
}}
