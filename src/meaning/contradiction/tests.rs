use crate::meaning::{Claims, Subject};

fn check(subject: Subject, expected: bool, pairs: &[(&str, &str)]) {
    let contradict = |a: &str, b: &str| Claims::read(a, subject).contradict(&Claims::read(b, subject), subject);
    let wrong: Vec<_> = pairs.iter().filter(|(a, b)| contradict(a, b) != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_permission_contradicts_the_ban_it_lifts() {
    check(Subject::Atom, true, &[("emoji are welcome", "no emoji")]);
}

/// Fails if `step` in src/text/glossary.rs lets two forms share nodes. FNV starts by XOR-ing the seed with the first
/// byte, so with the seeds 1 and 2 the exact "is" is the stemmed "js", and "git" is "dit": seeds must differ above
/// their lowest byte.
#[test]
fn a_word_never_takes_the_cues_of_another() {
    let takes = |word: &str| super::CUES.lists(Some("en"), word, &super::ClaimCue::Concept("javascript".into()));
    assert!(!takes("is"), "glossary.rs: the seeds of `Form` collide under FNV; use Exact = 0x100, Stemmed = 0x200");
}
