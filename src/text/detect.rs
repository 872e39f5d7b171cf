//! The language of a prompt or a draft, or nothing when it is too short to tell.

use std::sync::LazyLock;

use whatlang::{Detector, Lang};

use super::document::Document;
use super::lexicon::{Tongue, tongues};
use super::token::Kind;

const SAMPLE_WORDS: usize = 120;
const MIN_WORDS: usize = 3;
const MIN_CONFIDENCE: f64 = 0.3;

/// Languages told apart without a lexicon. An allowlist makes whatlang far surer on short texts.
const OTHERS: [(Lang, &str); 15] = [
    (Lang::Por, "pt"),
    (Lang::Ita, "it"),
    (Lang::Nld, "nl"),
    (Lang::Pol, "pl"),
    (Lang::Swe, "sv"),
    (Lang::Tur, "tr"),
    (Lang::Rus, "ru"),
    (Lang::Ukr, "uk"),
    (Lang::Ell, "el"),
    (Lang::Ara, "ar"),
    (Lang::Heb, "he"),
    (Lang::Hin, "hi"),
    (Lang::Jpn, "ja"),
    (Lang::Cmn, "zh"),
    (Lang::Kor, "ko"),
];

fn detectable() -> impl Iterator<Item = (Lang, &'static str)> {
    tongues().iter().map(|tongue| (tongue.detected_as, tongue.code.as_str())).chain(OTHERS)
}

pub fn is_detectable(code: &str) -> bool {
    detectable().any(|(_, known)| known == code)
}

static DETECTOR: LazyLock<Detector> =
    LazyLock::new(|| Detector::with_allowlist(detectable().map(|(lang, _)| lang).collect()));

/// A two-letter code. Code, paths and quotes say nothing about the writer's language and are left out.
pub fn detect_language(document: &Document) -> Option<&'static str> {
    let words: Vec<_> =
        document.tokens.iter().filter(|token| token.kind == Kind::Word && !token.quoted).take(SAMPLE_WORDS).collect();
    if words.len() < MIN_WORDS {
        return None;
    }
    // Function words survive the English jargon of a French sentence, which misleads trigrams.
    let count = |tongue: &Tongue| words.iter().filter(|word| tongue.is_function_word(&word.folded)).count();
    let mut counts: Vec<_> = tongues().iter().map(|tongue| (count(tongue), tongue.code.as_str())).collect();
    counts.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let (most, leader) = *counts.first()?;
    let lead = most - counts.get(1).map_or(0, |(count, _)| *count);
    // Spanish shares many short words with Portuguese and Italian, hence the share required.
    if lead >= 3 && most * 3 >= words.len() {
        return Some(leader);
    }
    let sample: Vec<&str> = words.iter().map(|word| document.source(word)).collect();
    let guess = DETECTOR.detect(&sample.join(" "))?;
    let (_, code) = detectable().find(|(lang, _)| *lang == guess.lang())?;
    let has_lexicon = counts.iter().any(|(_, known)| *known == code);
    let is_latin = guess.script() == whatlang::Script::Latin;
    if code == leader && lead > 0 {
        (guess.confidence() >= MIN_CONFIDENCE || lead >= 2).then_some(code)
    } else if !is_latin || (guess.confidence() >= MIN_CONFIDENCE && words.len() >= 6 && (!has_lexicon || lead == 0)) {
        Some(code)
    } else {
        (lead >= 2 && most * 4 >= words.len()).then_some(leader)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_only_when_it_can_tell() {
        for (text, expected) in [
            ("Could you look at the failing job on the staging cluster?", Some("en")),
            ("tu peux rebase la branche et push le fix sur staging ?", Some("fr")),
            ("Kannst du bitte die Rechnung noch einmal prüfen und mir schicken?", Some("de")),
            ("¿Puedes revisar por qué falla el despliegue de los viernes?", Some("es")),
            ("Você pode verificar por que a implantação não funcionou ontem à noite?", Some("pt")),
            ("pourquoi ça plante ici ?\n```\nthe connection was refused by the server and it is down\n```", Some("fr")),
            ("ok", None),
            ("git push origin main", None),
        ] {
            assert_eq!(detect_language(&Document::new(text)), expected, "{text}");
        }
    }
}
