//! Times contenders in turn, so that a busy moment of the machine costs them all alike.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::Result;

/// Takes the number of the run.
pub type Contender<'a> = &'a mut dyn FnMut(usize) -> Result<()>;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    fn milliseconds(&self, percentile: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[(sorted.len() * percentile).div_ceil(100) - 1].as_secs_f64() * 1e3
    }

    /// How many times longer the median is than that of `other`.
    pub fn times(&self, other: &Self) -> f64 {
        self.milliseconds(50) / other.milliseconds(50)
    }

    pub fn report(&self, name: &str, remark: &str) {
        let (median, tail) = (self.milliseconds(50), self.milliseconds(99));
        println!("  {name:<32} p50 {median:>8.2} ms   p99 {tail:>8.2} ms   {remark}");
    }
}

pub fn race<const N: usize>(runs: usize, mut contenders: [Contender; N]) -> Result<[Times; N]> {
    let mut all = std::array::from_fn(|_| Times::default());
    for run in 0..runs {
        for (contender, times) in contenders.iter_mut().zip(&mut all) {
            let began = Instant::now();
            contender(run)?;
            times.0.push(began.elapsed());
        }
    }
    Ok(all)
}

/// Runs a whole process. It must print `expected`, so that a quick failure is never taken for speed.
pub fn spawn(mut command: Command, input: &str, expected: &str) -> Result<String> {
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    process
        .stdin
        .take()
        .ok_or("no input")?
        .write_all(input.as_bytes())?;
    let output = String::from_utf8(process.wait_with_output()?.stdout)?;
    if output.contains(expected) {
        Ok(output)
    } else {
        Err(format!("expected \"{expected}\", got: {output}").into())
    }
}
