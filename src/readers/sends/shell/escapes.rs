//! The backslash escapes of `$'…'`, `echo -e` and `printf`, and the rest of `printf`.

/// `printf` repeats its format for each argument, which could multiply a command's size by itself.
const MAX_PRINTED: usize = 4 << 20;

pub(crate) fn decode(text: &str) -> String {
    // Bytes, because `\xe2\x80\x94` is one character.
    let mut out = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        out.extend_from_slice(before.as_bytes());
        rest = push_escape(after, &mut out).unwrap_or_else(|| {
            out.push(b'\\');
            after
        });
    }
    out.extend_from_slice(rest.as_bytes());
    String::from_utf8_lossy(&out).into_owned()
}

/// Decodes the escape that `text` starts with and gives what follows, or `None` if it is not one.
fn push_escape<'t>(text: &'t str, out: &mut Vec<u8>) -> Option<&'t str> {
    let letter = text.bytes().next()?;
    let after = text.get(1..)?;
    let (code, rest) = match letter {
        b'n' => (0x0a, after),
        b't' => (0x09, after),
        b'r' => (0x0d, after),
        b'a' => (0x07, after),
        b'b' => (0x08, after),
        b'v' => (0x0b, after),
        b'f' => (0x0c, after),
        b'e' | b'E' => (0x1b, after),
        b'\\' | b'\'' | b'"' => (u32::from(letter), after),
        b'0' => number(text, 8, 4)?,
        b'1'..=b'7' => number(text, 8, 3)?,
        b'x' => number(after, 16, 2)?,
        b'u' => number(after, 16, 4)?,
        b'U' => number(after, 16, 8)?,
        _ => return None,
    };
    if matches!(letter, b'u' | b'U') {
        out.extend_from_slice(char::from_u32(code)?.encode_utf8(&mut [0; 4]).as_bytes());
    } else {
        out.push(u8::try_from(code).ok()?);
    }
    Some(rest)
}

fn number(text: &str, radix: u32, max_digits: usize) -> Option<(u32, &str)> {
    let len = text
        .chars()
        .take(max_digits)
        .take_while(|c| c.is_digit(radix))
        .count();
    let (digits, rest) = text.split_at(len);
    Some((u32::from_str_radix(digits, radix).ok()?, rest))
}

/// `None` for conversions other than `%s`, `%b` and `%d`.
pub(crate) fn printf(format: &str, arguments: &[String]) -> Option<String> {
    let format = decode(format);
    let mut arguments = arguments.iter().map(String::as_str);
    let mut out = String::new();
    loop {
        let waiting = arguments.len();
        let mut rest = format.as_str();
        while let Some((before, after)) = rest.split_once('%') {
            out.push_str(before);
            let (conversion, remainder) = after.split_at_checked(1)?;
            match conversion {
                "%" => out.push('%'),
                "s" | "d" => out.push_str(arguments.next().unwrap_or_default()),
                "b" => out.push_str(&decode(arguments.next().unwrap_or_default())),
                _ => return None,
            }
            rest = remainder;
        }
        out.push_str(rest);
        let left = arguments.len();
        if left == 0 || left == waiting {
            return Some(out);
        }
        if out.len() > MAX_PRINTED {
            return None;
        }
    }
}
