//! What is wrong in the team's file.

use crate::model::{Locale, Remedy, TeamRefusal};

/// The file's author reads the same English here as in the terminal.
pub(super) fn word(refusal: &TeamRefusal, locale: Locale) -> String {
    locale.pick(refusal.to_string(), in_french(refusal))
}

fn in_french(refusal: &TeamRefusal) -> String {
    match refusal {
        TeamRefusal::Unreadable { remedy, .. } => match remedy {
            Remedy::RuleHeader => "écrivez [[rule]] au-dessus de chaque règle",
            Remedy::Version => "écrivez `version = 1`, en tête du fichier",
            Remedy::Ignore => "écrivez `ignore = [\"vendor/**\"]`, avant la première règle",
            Remedy::SingleQuotes => {
                "mettez entre 'apostrophes' un texte qui contient une barre oblique inverse"
            }
            Remedy::Other => {
                "elle n’est pas du TOML valide, ou sa clé est inconnue ; `voix lint` en dit plus"
            }
        }
        .to_owned(),
        TeamRefusal::NewerVersion { version } => format!(
            "la version {version} demande un voix plus récent ; mettez-le à jour, ou écrivez `version = 1`"
        ),
        TeamRefusal::TooManyRules { limit } => {
            format!("un fichier a {limit} règles au plus ; retirez-en")
        }
        TeamRefusal::TooManyChecks { limit } => {
            format!("une règle a {limit} contrôles au plus ; scindez celle-ci")
        }
        TeamRefusal::OnlyExceptions => {
            "`!` fait une exception ; nommez aussi les fichiers à ignorer".to_owned()
        }
        TeamRefusal::NoTeamAct { word, known } => {
            format!("« {word} » n’est pas un acte d’un dépôt ; choisissez parmi {known}")
        }
        TeamRefusal::UnknownKind { nearest } => {
            format!("ce `kind` est inconnu ; le plus proche est « {nearest} »")
        }
        TeamRefusal::PathsWithoutFiles => {
            "seul un fichier a un chemin ; retirez `paths`, ou ajoutez doc_write à `act`".to_owned()
        }
    }
}
