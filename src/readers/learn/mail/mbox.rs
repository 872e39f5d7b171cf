//! Cuts an mbox into messages in bounded memory. mail-parser's own reader holds each attachment whole.

use std::io::{self, BufRead, Read};

/// The text of a mail comes before its attachments, so its first bytes are enough.
const MESSAGE_BYTES: usize = 512 << 10;
const LINE_BYTES: u64 = 128 << 10;

/// Calls `take` with the start of each message. A single saved message, with no `From ` line, is one too.
pub(super) fn each_message(mut mbox: impl BufRead, mut take: impl FnMut(&[u8])) -> io::Result<()> {
    let (mut message, mut buffer) = (Vec::<u8>::new(), Vec::<u8>::new());
    loop {
        buffer.clear();
        let length = Read::take(&mut mbox, LINE_BYTES).read_until(b'\n', &mut buffer)?;
        if length > 0 && !buffer.ends_with(b"\n") {
            mbox.skip_until(b'\n')?;
            buffer.push(b'\n');
        }
        let line = buffer
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&buffer[..]);
        if length == 0 || is_separator(line) {
            if !message.trim_ascii().is_empty() {
                take(message.trim_ascii_start());
            }
            message.clear();
        } else if message.len() < MESSAGE_BYTES {
            // The mailbox wrote ">From " for "From ", which would otherwise pass for a quote.
            message.extend_from_slice(if line.starts_with(b">From ") {
                &line[1..]
            } else {
                line
            });
        }
        if length == 0 {
            return Ok(());
        }
    }
}

/// `From sender date`; not a sentence that starts with "From" and was left unescaped.
fn is_separator(line: &[u8]) -> bool {
    let Some(rest) = line.strip_prefix(b"From ") else {
        return false;
    };
    let sender = rest
        .split(u8::is_ascii_whitespace)
        .next()
        .unwrap_or_default();
    let has_time = rest
        .windows(4)
        .any(|four| matches!(four, [b':', b'0'..=b'5', b'0'..=b'9', b':']));
    has_time || sender.contains(&b'@') || matches!(sender, b"" | b"-" | b"MAILER-DAEMON")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages(mbox: &str) -> Vec<String> {
        let mut found = Vec::new();
        each_message(mbox.as_bytes(), |message| {
            found.push(String::from_utf8_lossy(message).into_owned())
        })
        .unwrap();
        found
    }

    #[test]
    fn only_a_separator_starts_a_message() {
        let cases: [(&str, &[&str]); 4] = [
            (
                "\u{feff}From a@x.test\r\nA\r\nFrom - Mon Jan  5 10:00:00 2026\r\nB",
                &["A\r\n", "B\n"],
            ),
            (
                "From a@x.test\nA\n\nFrom now on\n>From here\n",
                &["A\n\nFrom now on\nFrom here\n"],
            ),
            ("From: a@x.test\n\nA\n", &["From: a@x.test\n\nA\n"]),
            ("", &[]),
        ];
        for (mbox, expected) in cases {
            assert_eq!(messages(mbox), expected, "{mbox}");
        }
    }

    #[test]
    fn attachments_are_not_held() {
        let (one_line, many_lines) = ("A".repeat(2 << 20), "AAAAAAA\n".repeat(1 << 18));
        let found = messages(&format!(
            "From a@x.test\n{one_line}\n{many_lines}From b@x.test\nB\n"
        ));
        assert!(found.len() == 2 && found[0].len() < 1 << 20);
    }
}
