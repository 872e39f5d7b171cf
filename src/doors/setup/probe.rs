//! Runs a hook command as a harness would. Reading settings cannot show that a hook works.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

const EVENT: &[u8] = br#"{"hook_event_name":"VoixDoctor"}"#;
const DEADLINE: Duration = Duration::from_secs(5);

/// Why the hook does not work, or nothing if it reached the server.
pub(crate) fn failure(command: &str) -> Option<String> {
    match answer(command, DEADLINE) {
        Ok((output, _)) if is_healthy(&output) => None,
        Ok((output, errors)) => {
            let said = format!("{output} {errors}");
            let said: String = said.trim().chars().take(300).collect();
            Some(if said.is_empty() {
                "it gave no answer".to_owned()
            } else {
                said
            })
        }
        Err(error) => Some(error.to_string()),
    }
}

fn is_healthy(output: &str) -> bool {
    // Written out again, the answer has no spacing to allow for.
    let compact = serde_json::from_str::<Value>(output).map(|answer| answer.to_string());
    compact.is_ok_and(|answer| answer.contains(r#""voix":"ok""#))
}

/// Standard output and standard error. Files stand in for pipes, which a process left behind by
/// the hook could hold open past any deadline.
fn answer(command: &str, deadline: Duration) -> io::Result<(String, String)> {
    let mut input = tempfile::tempfile()?;
    input.write_all(EVENT)?;
    input.rewind()?;
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let child = Command::new("/bin/sh")
        .args(["-c", command])
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .spawn()?;
    wait(child, deadline)?;
    Ok((text_of(output)?, text_of(errors)?))
}

fn wait(mut child: Child, deadline: Duration) -> io::Result<()> {
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > deadline {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other(format!(
                "it gave no answer in {deadline:?}"
            )));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(64 * 1024).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_agreed_answer_passes() {
        assert_eq!(
            failure(r#"grep -q VoixDoctor && echo '{"voix": "ok"}'"#),
            None
        );
        assert_eq!(failure("echo broken >&2").as_deref(), Some("broken"));
        assert!(failure("true").is_some());
    }

    #[test]
    fn a_hook_that_hangs_is_given_up_on() {
        assert!(answer("exec sleep 30", Duration::from_millis(50)).is_err());
    }
}
