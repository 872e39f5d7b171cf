//! The voice as the text that an agent reads.

use std::fmt::Write;

use super::resolve::{Layer, Voice};
use crate::model::Facet;
use crate::model::Group;
use crate::text::{fold, one_line};

/// Clients move a longer result to a file, where the model may never read it.
pub(crate) const TEXT_LIMIT: usize = 40_000;
/// Kept free for the line that says what was left out.
const RESERVE: usize = 400;

const HEADINGS: [(Facet, &str); 4] = [
    (Facet::Tone, "Tone"),
    (Facet::Mechanical, "Mechanics"),
    (Facet::Structure, "Structure"),
    (Facet::Other, "Other"),
];

/// At most `limit` characters: examples are dropped first, from the last, then the lowest layers' atoms.
pub(crate) fn render(voice: &Voice, limit: usize, heading: impl Fn(&Group) -> String) -> String {
    let layers: Vec<&Layer> = voice
        .layers
        .iter()
        .filter(|layer| !layer.is_empty())
        .collect();
    if layers.is_empty() {
        return "No voice applies here. Write as you would.\n".to_owned();
    }
    let mut room = limit.saturating_sub(RESERVE);
    let mut fits = |text: &str, framing: usize| {
        let cost = text.encode_utf16().count() + framing;
        let fits = cost <= room;
        room = if fits { room - cost } else { 0 };
        fits
    };
    let atoms: Vec<usize> = layers
        .iter()
        .map(|layer| {
            if fits(&heading(&layer.group), 60) {
                layer
                    .atoms
                    .iter()
                    .take_while(|atom| fits(&atom.text, 3))
                    .count()
            } else {
                0
            }
        })
        .collect();
    let examples: Vec<usize> = layers
        .iter()
        .map(|layer| {
            layer
                .group
                .examples
                .iter()
                .take_while(|example| fits(example, 24))
                .count()
        })
        .collect();

    let mut text = String::from("Write in this voice.");
    if layers.len() > 1 {
        text.push_str(" Where layers disagree, the earlier one wins.");
    }
    text.push('\n');
    for (index, layer) in layers
        .iter()
        .enumerate()
        .filter(|(index, _)| atoms[*index] + examples[*index] > 0)
    {
        let _ = writeln!(text, "\n## {}", heading(&layer.group));
        write_layer(&mut text, layer, atoms[index], examples[index]);
    }
    let lost_atoms = voice.atoms().count() - atoms.iter().sum::<usize>();
    let lost_examples = layers
        .iter()
        .map(|layer| layer.group.examples.len())
        .sum::<usize>()
        - examples.iter().sum::<usize>();
    if lost_atoms + lost_examples > 0 {
        let _ = writeln!(
            text,
            "\nLeft out for length: {lost_examples} examples, and {lost_atoms} atoms of the lowest layers."
        );
    }
    text
}

/// Only voix may start a line with its label, or close an example.
fn without_labels(example: &str) -> String {
    let is_marked = |line: &str| {
        ["[voix]", "</example>"]
            .iter()
            .any(|mark| fold(line).trim_start().starts_with(mark))
    };
    let lines = example.split_inclusive(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    lines
        .flat_map(|line| [if is_marked(line) { "> " } else { "" }, line])
        .collect()
}

fn write_layer(text: &mut String, layer: &Layer, atoms: usize, examples: usize) {
    for (facet, heading) in HEADINGS {
        let mut listed = layer.atoms[..atoms]
            .iter()
            .filter(|atom| atom.facet == facet)
            .peekable();
        if listed.peek().is_some() {
            let _ = writeln!(text, "{heading}:");
        }
        for atom in listed {
            let _ = writeln!(text, "- {}", one_line(&atom.text));
        }
    }
    for example in &layer.group.examples[..examples] {
        let _ = writeln!(text, "<example>\n{}\n</example>", without_labels(example));
    }
}
