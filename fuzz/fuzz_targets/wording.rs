//! A first line read as a rule, whose checks then run on the rest.
#![no_main]

use voix::draft::{Check, Compiled, read_checks};
use voix::meaning::{Claims, Subject};
use voix::text::Document;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rule, draft) = text.split_once('\n').unwrap_or((text, text));
    let document = Document::new(draft);
    for check in read_checks(rule) {
        // A form or an export gives a check back as its kind and value.
        let given_back = Check::parse(check.kind(), check.value().as_deref());
        assert!(given_back.is_ok(), "{check:?} is read from wording, but refused as an argument: {given_back:?}");
        Compiled::new(check).is_broken_by(&document);
    }
    for subject in [Subject::Atom, Subject::Trait] {
        Claims::read(rule, subject).contradict(&Claims::read(draft, subject), subject);
    }
});
