//! The language of a prompt or a draft, or nothing when it is too short to tell.
//!
//! Function words decide first: they survive the English jargon of a French sentence, which misleads trigrams.

use std::cmp::Reverse;
use std::sync::LazyLock;

use whatlang::{Detector, Lang};

use super::document::Document;
use super::lexicon::{LanguageData, languages};
use super::token::{Kind, Token};

const SAMPLE_WORDS: usize = 120;
const MIN_WORDS: usize = 3;
/// Fewer words than this, none of them a function word, may well be a list of technical terms.
const MIN_BARE_WORDS: usize = 12;
const MIN_CONFIDENCE: f64 = 0.3;

/// Languages told apart without a lexicon. An allowlist makes whatlang far surer on short texts,
/// and a few folded function words keep Portuguese from passing for Spanish.
const OTHERS: [(Lang, &str, &str); 15] = [
    (
        Lang::Por,
        "pt",
        "o a os as um uma de do da dos das no na nos em ao com sem por para pelo pela que e ou mas se como quando \
         porque nao eu voce ele ela me meu minha seu sua isso este esta esse essa sao foi tem faz pode \
         ja mais muito tao",
    ),
    (
        Lang::Ita,
        "it",
        "il lo la i gli le l un una di del della dei delle al alla nel nella sul da in con per che e o ma se come \
         quando perche non mi ti si ci mio questo questa sono ho hai ha puoi cosa cosi piu anche",
    ),
    (
        Lang::Nld,
        "nl",
        "de het een van in op voor met naar aan bij en of maar dat dit deze die niet geen ik je jij we wat waarom hoe \
         is zijn was heb heeft kun kan moet wil zo ook nog er",
    ),
    (
        Lang::Pol,
        "pl",
        "i w z na do to nie sie jest czy dlaczego jak co ten ale dla tego prosze mi sa oraz",
    ),
    (
        Lang::Swe,
        "sv",
        "och att det den ett en i som inte ar jag du vi pa av med till kan har varfor hur vad",
    ),
    (
        Lang::Tur,
        "tr",
        "bir bu ve ile icin neden nasil mi ama cok degil daha gibi lutfen olarak",
    ),
    (Lang::Rus, "ru", ""),
    (Lang::Ukr, "uk", ""),
    (Lang::Ell, "el", ""),
    (Lang::Ara, "ar", ""),
    (Lang::Heb, "he", ""),
    (Lang::Hin, "hi", ""),
    (Lang::Jpn, "ja", ""),
    (Lang::Cmn, "zh", ""),
    (Lang::Kor, "ko", ""),
];

fn detectable() -> impl Iterator<Item = (Lang, &'static str)> {
    let others = OTHERS.into_iter().map(|(lang, code, _)| (lang, code));
    languages()
        .iter()
        .map(|language_data| (language_data.detected_as, language_data.code.as_str()))
        .chain(others)
}

pub(crate) fn is_detectable(code: &str) -> bool {
    detectable().any(|(_, known)| known == code)
}

static DETECTOR: LazyLock<Detector> =
    LazyLock::new(|| Detector::with_allowlist(detectable().map(|(lang, _)| lang).collect()));

/// The function words of each of `OTHERS` that no lexicon has taken over.
static OTHER_WORDS: LazyLock<Vec<(&str, fnv::FnvHashSet<&str>)>> = LazyLock::new(|| {
    let others = OTHERS.into_iter().filter(|(_, code, _)| {
        languages()
            .iter()
            .all(|language_data| language_data.code != *code)
    });
    others
        .map(|(_, code, words)| (code, words.split_whitespace().collect()))
        .collect()
});

/// A two-letter code. Code, paths and quotes say nothing about the writer's language and are left out.
pub(crate) fn detect_language(document: &Document) -> Option<&'static str> {
    let words = own_words(document, 0);
    let is_latin = |word: &&Token| word.folded.starts_with(|c: char| c < '\u{250}');
    let (latin, other): (Vec<&Token>, Vec<&Token>) = words.iter().copied().partition(is_latin);
    // A script without spaces has a token for each character, and a name alone can have several.
    if other.len() >= MIN_WORDS
        && other.len() > 2 * latin.len() + 2 * usize::from(!latin.is_empty())
    {
        return guess(document, &other)
            .filter(|(_, confidence)| *confidence >= MIN_CONFIDENCE)
            .map(|(code, _)| code);
    }
    if latin.len() < MIN_WORDS {
        return None;
    }
    let language = by_words(document, &words)?;
    // "j'ai cette erreur : the connection was refused" is in two languages, and the longer one is pasted.
    let opening = Tally::of(opening(document, &words));
    (opening.leader == language || opening.lead < 2).then_some(language)
}

/// Warier, since people paste errors with few words of their own, and a session keeps its language when in doubt.
pub(crate) fn detect_prompt_language(document: &Document) -> Option<&'static str> {
    let language = detect_language(document)?;
    let is_foreign = |words: &[&Token]| {
        // "AI" and "MIT" are neither French nor German.
        let is_word = |word: &&Token| document.source(word).contains(char::is_lowercase);
        let Tally {
            leader, most, lead, ..
        } = Tally::of(&words.iter().copied().filter(is_word).collect::<Vec<_>>());
        let has_lexicon = languages()
            .iter()
            .any(|language_data| language_data.code == leader);
        leader != language && (lead >= 2 || (lead == 1 && most == 1 && has_lexicon))
    };
    let tokens = &document.tokens;
    let last = tokens
        .iter()
        .rposition(|token| token.kind != Kind::LineBreak)
        .filter(|at| tokens[*at].is_mark("?"));
    let question = last.and_then(|last| {
        tokens[..last]
            .iter()
            .rposition(|token| token.kind == Kind::LineBreak)
    });
    let is_pasted = is_foreign(opening(document, &own_words(document, 0)))
        || question.is_some_and(|start| is_foreign(&own_words(document, start)));
    (!is_pasted).then_some(language)
}

/// The words before the first colon or line break.
fn opening<'a, 'b>(document: &Document, words: &'a [&'b Token]) -> &'a [&'b Token] {
    let end = document
        .tokens
        .iter()
        .find(|token| token.kind == Kind::LineBreak || token.is_mark(":"));
    &words[..end.map_or(0, |end| {
        words.partition_point(|word| word.span.start < end.span.start)
    })]
}

/// The first words from a token on, without those in quotation marks unless there is little else.
fn own_words<'a>(document: &'a Document<'_>, start: usize) -> Vec<&'a Token> {
    let quotations = document.quotations();
    let is_cited = |index: usize| {
        let position = quotations.partition_point(|quotation| quotation.end <= index);
        quotations
            .get(position)
            .is_some_and(|quotation| quotation.contains(&index))
    };
    let words = || {
        document
            .tokens
            .iter()
            .enumerate()
            .skip(start)
            .filter(|(_, token)| token.kind == Kind::Word && !token.quoted)
    };
    let own: Vec<&Token> = words()
        .filter(|(index, _)| !is_cited(*index))
        .map(|(_, token)| token)
        .take(SAMPLE_WORDS)
        .collect();
    if own.is_empty() {
        words().map(|(_, token)| token).take(SAMPLE_WORDS).collect()
    } else {
        own
    }
}

/// The language with the most function words, and how far ahead of the next it is.
struct Tally {
    leader: &'static str,
    most: usize,
    lead: usize,
    counts: Vec<(usize, &'static str)>,
}

impl Tally {
    fn of(words: &[&Token]) -> Self {
        let count = |is_known: &dyn Fn(&str) -> bool| {
            words.iter().filter(|word| is_known(&word.folded)).count()
        };
        let mut counts: Vec<(usize, &'static str)> = Vec::new();
        for language_data in languages() {
            counts.push((
                count(&|word: &str| language_data.is_function_word(word)),
                language_data.code.as_str(),
            ));
        }
        for (code, known) in OTHER_WORDS.iter() {
            counts.push((count(&|word: &str| known.contains(word)), *code));
        }
        counts.sort_by_key(|(count, _)| Reverse(*count));
        let (most, leader) = counts.first().copied().unwrap_or_default();
        let lead = most - counts.get(1).map_or(0, |(count, _)| *count);
        Self {
            leader,
            most,
            lead,
            counts,
        }
    }
}

fn by_words(document: &Document, words: &[&Token]) -> Option<&'static str> {
    let Tally {
        leader,
        most,
        lead,
        counts,
    } = Tally::of(words);
    let is_dense = most * 4 >= words.len();
    if lead >= 2 && is_dense {
        return Some(leader);
    }
    let (code, confidence) = guess(document, words)?;
    let is_a_leader = counts.contains(&(most, code));
    let is_sure = match most {
        0 => words.len() >= MIN_BARE_WORDS && confidence >= 2.0 * MIN_CONFIDENCE,
        1 => {
            lead == 1 && confidence >= MIN_CONFIDENCE
                || words.len() >= 6 && confidence >= 2.0 * MIN_CONFIDENCE
        }
        _ => lead > 0 || confidence >= MIN_CONFIDENCE,
    };
    (is_a_leader && is_sure).then_some(code)
}

/// What trigrams and script say, with a confidence from 0 to 1.
fn guess(document: &Document, words: &[&Token]) -> Option<(&'static str, f64)> {
    let sample: Vec<&str> = words.iter().map(|word| document.source(word)).collect();
    let guess = DETECTOR.detect(&sample.join(" "))?;
    detectable()
        .find(|(lang, _)| *lang == guess.lang())
        .map(|(_, code)| (code, guess.confidence()))
}

/// The languages whose lexicons a text is checked with: its own, or for one too short to tell,
/// that of its function words, or else the first two.
pub(crate) fn likely_languages(document: &Document) -> Vec<&'static str> {
    if let Some(language) = *document.language.get_or_init(|| detect_language(document)) {
        return vec![language];
    }
    let count = |data: &LanguageData| {
        document
            .tokens
            .iter()
            .take(200)
            .filter(|token| data.is_function_word(&token.folded))
            .count()
    };
    let counts: Vec<_> = languages()
        .iter()
        .map(|data| (data.code.as_str(), count(data)))
        .collect();
    let most = counts.iter().map(|(_, count)| *count).max();
    counts
        .into_iter()
        .filter(|(_, count)| Some(*count) == most)
        .take(2)
        .map(|(code, _)| code)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_only_when_it_can_tell() {
        for (text, expected) in [
            (
                "Could you look at the failing job on the staging cluster?",
                Some("en"),
            ),
            (
                "tu peux rebase la branche et push le fix sur staging ?",
                Some("fr"),
            ),
            (
                "Kannst du bitte die Rechnung noch einmal prüfen und mir schicken?",
                Some("de"),
            ),
            (
                "¿Puedes revisar por qué falla el despliegue de los viernes?",
                Some("es"),
            ),
            (
                "Você pode verificar por que a implantação não funcionou ontem à noite?",
                Some("pt"),
            ),
            (
                "mi serve una mano con la configurazione del server, perché non parte",
                Some("it"),
            ),
            ("帮我看看 kubernetes deployment 为什么失败", Some("zh")),
            (
                "pourquoi ça plante ici ?\n```\nthe connection was refused and it is down\n```",
                Some("fr"),
            ),
            (
                "tu peux me traduire \"thanks for the update and have a nice day\" ?",
                Some("fr"),
            ),
            (
                "j'ai cette erreur : the connection was refused by the server and it is not available",
                None,
            ),
            ("Pouvez-vous confirmer ?", Some("fr")),
            ("update docker compose config file versions", None),
            ("email 田中美咲さん today", None),
            ("ok", None),
            ("git push origin main", None),
        ] {
            assert_eq!(detect_language(&Document::new(text)), expected, "{text}");
        }
    }

    #[test]
    fn an_error_pasted_in_a_prompt_does_not_set_its_language() {
        let error = "the file could not be found in the directory that was given";
        for (text, expected) in [
            (format!("ça plante :\n{error}"), None),
            (format!("{error}\ntu peux corriger ça ?"), None),
            (format!("Note: {error}\nCan you fix it?"), Some("en")),
            (format!("Fix AI prompt\n{error}"), Some("en")),
        ] {
            let document = Document::new(&text);
            assert_eq!(detect_prompt_language(&document), expected, "{text}");
        }
        assert_eq!(
            detect_language(&Document::new(&format!("Salut à tous,\n{error}"))),
            Some("en")
        );
    }
}
