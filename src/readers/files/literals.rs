//! The literals that no pair of quotation marks describes. Each function takes the text from where
//! the literal may start, and gives its length.

use super::syntax::RawStrings;
use crate::text::lines;

/// The length of `text` up to the end of the first `closer` after `from`, or all of it.
pub(crate) fn length_through(text: &str, from: usize, closer: &str) -> usize {
    text[from..]
        .find(closer)
        .map_or(text.len(), |at| from + at + closer.len())
}

pub(crate) fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && c != '_')
        .unwrap_or(text.len())
}

/// `'a'` or `'\u{2014}'`. Any other apostrophe is a lifetime or a prime.
pub(crate) fn character_length(text: &str) -> Option<usize> {
    let mut inner = text.strip_prefix('\'')?.char_indices();
    let longest = if inner.next()?.1 == '\\' {
        inner.next().map(|_| 10)?
    } else {
        1
    };
    let (at, _) = inner
        .take(longest)
        .take_while(|(_, c)| *c != '\n')
        .find(|(_, c)| *c == '\'')?;
    Some(at + 2)
}

/// `/…/`, where a value is expected after the text `before` on its line.
pub(crate) fn regex_length(before: &str, text: &str) -> Option<usize> {
    const KEYWORDS: [&str; 12] = [
        "return", "case", "typeof", "when", "if", "unless", "and", "or", "not", "split", "match",
        "grep",
    ];
    let (inner, before) = (text.strip_prefix('/')?, before.trim_end());
    let last_word = before
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()?;
    let is_due = before.is_empty()
        || before.ends_with(|c| "(,=:[!&|?{;~+*%>".contains(c))
        || KEYWORDS.contains(&last_word);
    let (mut is_escaped, mut in_class) = (false, false);
    for (at, byte) in inner
        .bytes()
        .enumerate()
        .take_while(|(_, byte)| is_due && *byte != b'\n')
    {
        match byte {
            _ if is_escaped => {}
            b'/' if !in_class => return (at > 0).then_some(at + 2),
            b'[' | b']' => in_class = byte == b'[',
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// `r#"…"#` or `#"…"#`.
pub(crate) fn raw_length(style: RawStrings, text: &str) -> Option<usize> {
    let hashed = match style {
        RawStrings::AfterR => text
            .strip_prefix(['b', 'c'])
            .unwrap_or(text)
            .strip_prefix('r')?,
        RawStrings::AfterHashes => text.starts_with('#').then_some(text)?,
    };
    let quoted = hashed.trim_start_matches('#');
    let quote = if style == RawStrings::AfterHashes && quoted.starts_with("\"\"\"") {
        "\"\"\""
    } else {
        "\""
    };
    let inner = quoted.strip_prefix(quote)?;
    let closer = format!("{quote}{}", &hashed[..hashed.len() - quoted.len()]);
    Some(length_through(text, text.len() - inner.len(), &closer))
}

/// `R"name(…)name"`.
pub(crate) fn delimited_length(text: &str) -> Option<usize> {
    let named = ["R\"", "u8R\"", "uR\"", "UR\"", "LR\""]
        .iter()
        .find_map(|start| text.strip_prefix(start))?;
    let name = &named[..named.bytes().take(17).position(|byte| byte == b'(')?];
    Some(length_through(
        text,
        text.len() - named.len(),
        &format!("){name}\""),
    ))
}

/// The name that ends a heredoc, given the text after its operator, with the length that states it.
pub(crate) fn heredoc_name(text: &str) -> Option<(&str, usize)> {
    let spaced = text.strip_prefix(['-', '~']).unwrap_or(text);
    let named = spaced.trim_start_matches(' ');
    if let Some(quote) = named.chars().next().filter(|c| "\"'".contains(*c)) {
        let name = &named[1..=named[1..].find(['"', '\'', '\n'])?];
        let after = named[1 + name.len()..]
            .strip_prefix(quote)
            .filter(|_| !name.is_empty())?;
        return Some((name, text.len() - after.len()));
    }
    let bare = named.strip_prefix('\\').unwrap_or(named);
    let name = &bare[..word_length(bare)];
    // After a space, a name in lower case is the operand of a shift.
    let may_start = |c: char| {
        c.is_ascii_uppercase()
            || c == '_'
            || (c.is_ascii_lowercase() && named.len() == spaced.len())
    };
    name.starts_with(may_start)
        .then_some((name, text.len() - bare.len() + name.len()))
}

/// A heredoc's body and its last line, given the text from the line break before it.
pub(crate) fn heredoc_length(name: &str, text: &str) -> Option<usize> {
    let is_last = |line: &str| {
        let after = line.trim_start().strip_prefix(name);
        after.is_some_and(|after| after.is_empty() || after.starts_with([';', ',', ')', ']']))
    };
    lines(text)
        .find(|(_, line)| is_last(line))
        .map(|(start, line)| start + line.len())
}
