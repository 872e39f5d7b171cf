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
