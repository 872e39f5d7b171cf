//! The report, the settings and the team's file.

use super::phrases::words;
words! { ReportWords {
    lead: "How often your agent kept your rules at the first try. Only counts are stored, never a text.",
        "À quelle fréquence votre agent suit vos règles du premier coup. Seuls des nombres sont conservés, jamais un texte.";
    period: "Period", "Période";
    days: "{} days", "{} jours";
    kind: "Kind of text", "Type de texte";
    all_texts: "All", "Tous";
    all_rules: "Show every rule", "Voir toutes les règles";
    open_rule: "Open the rule", "Ouvrir la règle";
    by_week: "Week by week", "Semaine après semaine";
    every_rule_kept: "The share of texts that kept every rule, for each model.", "La part des textes qui respectent toutes les règles, pour chaque modèle.";
    rule_kept: "The share of texts that kept “{}”, for each model.", "La part des textes qui respectent « {} », pour chaque modèle.";
    as_table: "As a table, all models together", "En tableau, tous modèles confondus";
    week: "Week of", "Semaine du";
    by_kind: "By kind of text", "Par type de texte";
    by_model: "By model", "Par modèle";
    model: "Model", "Modèle";
    unknown_model: "Unknown model", "Modèle inconnu";
    rules: "Rules, the most often broken first", "Règles, des plus enfreintes aux moins enfreintes";
    rules_help: "Choose one to see it week by week and by model.", "Choisissez-en une pour la voir par semaine et par modèle.";
    rule: "Rule", "Règle";
    kept: "Kept", "Respect";
    checked: "Checked", "Contrôles";
    broken: "Broken", "Écarts";
    percent: "{}%", "{} %";
    none: "Nothing was checked in this period", "Rien n’a été contrôlé sur cette période";
    none_help: "Once your agent is connected, each send, reply and file that meets a check counts here.",
        "Une fois votre agent connecté, chaque envoi, réponse ou fichier soumis à un contrôle compte ici.";
}}

words! { SettingsWords {
    lead: "They hold in every profile, from the next event on.", "Ils valent pour tous les profils, dès le prochain événement.";
    replies: "When a reply to you breaks a rule", "Quand une réponse de l’agent enfreint une règle";
    replies_help: "A reply has already been shown. If it is asked for again, the second appears under the first.",
        "La réponse est déjà affichée. Si elle est redemandée, la seconde s’ajoute sous la première.";
    files: "Documents and code comments", "Documents et commentaires de code";
    files_help: "The file is always written. The agent is then told which lines to mend.", "Le fichier est toujours écrit. L’agent apprend ensuite quelles lignes corriger.";
}}

words! { TeamWords {
    tab: "Team", "Équipe";
    none: "No team file", "Pas de fichier d’équipe";
    none_help: "A .voix.toml at the root of a repository gives a whole team the same rules. To start one:",
        "Un fichier .voix.toml à la racine d’un dépôt donne les mêmes règles à toute une équipe. Pour en créer un :";
    read_only: "These rules come from {}. Change them there.", "Ces règles viennent de {}. Modifiez-les dans ce fichier.";
    fault: "voix goes on without this file, for a fault on line {}:", "voix ignore ce fichier, à cause d’une erreur à la ligne {} :";
    ask: "Trust the team’s rules?", "Faire confiance aux règles de l’équipe ?";
    ask_help: "They are someone else’s text, and do nothing until you say yes. They never reach mail, chat or replies.",
        "Ce texte vient d’autrui, et reste sans effet sans votre accord. Il ne touche jamais les e-mails, les messages ni les réponses.";
    new_help: "The rules marked new came after you trusted the file. They lift none of your own until you trust it again.",
        "Les règles marquées comme nouvelles datent d’après votre accord. Elles ne lèvent aucune des vôtres tant que vous ne l’avez pas renouvelé.";
    new: "New", "Nouvelle";
    whole_repository: "All text of the repository", "Tous les textes du dépôt";
    trust: "Trust these rules", "Faire confiance à ces règles";
    decline: "No", "Non";
    revoke: "Stop applying them", "Ne plus les appliquer";
    see_all: "Read them all", "Tout lire";
    trusted: "You trust these rules, and your agent gets them.",
        "Vous faites confiance à ces règles, et votre agent les reçoit.";
    declined: "You said no to these rules, so your agent does not get them.",
        "Vous avez refusé ces règles : votre agent ne les reçoit pas.";
    also_apply: "{} rule of the team’s applies too|{} rules of the team’s apply too",
        "{} règle de l’équipe s’applique aussi|{} règles de l’équipe s’appliquent aussi";
}}
