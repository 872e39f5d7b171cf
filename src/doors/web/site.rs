//! What every request to the web door shares.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::model::{Error, Result};
use crate::ops::Service;

pub(crate) struct Site {
    pub service: Service,
    /// Every form carries it. Unlike the secret, it may appear in a page.
    pub csrf: String,
    pub secret: String,
    /// Tokens that each open the dashboard once, with when they were given out.
    pub tokens: Mutex<Vec<(String, Instant)>>,
    pub port: u16,
    pub started: Instant,
    /// Seconds from `started` to the last request.
    pub last_used: AtomicU64,
}

impl Site {
    /// Ready to use: it holds the secret.
    pub(crate) fn url(&self, path: &str, profile: &str) -> String {
        let query =
            serde_urlencoded::to_string([("secret", self.secret.as_str()), ("profile", profile)])
                .unwrap_or_default();
        format!("http://127.0.0.1:{}{path}?{query}", self.port)
    }

    /// Holds a token in place of the secret.
    pub(crate) fn one_time_url(&self, profile: &str) -> Result<String> {
        let half = || getrandom::u64().map_err(Error::fault);
        let token = format!("{:016x}{:016x}", half()?, half()?);
        let query = serde_urlencoded::to_string([("token", token.as_str()), ("profile", profile)])
            .map_err(Error::fault)?;
        self.tokens
            .lock()
            .map_err(Error::fault)?
            .push((token, Instant::now()));
        Ok(format!("http://127.0.0.1:{}/?{query}", self.port))
    }

    pub(crate) fn redeem(&self, given: &str) -> bool {
        const LIFETIME: Duration = Duration::from_secs(120);
        self.tokens.lock().is_ok_and(|mut tokens| {
            tokens.retain(|(_, at)| at.elapsed() < LIFETIME);
            tokens
                .extract_if(.., |(token, _)| is_same(given, token))
                .count()
                > 0
        })
    }

    pub(crate) fn is_csrf(&self, given: &str) -> bool {
        is_same(given, &self.csrf)
    }

    /// Marks the server as in use.
    pub(crate) fn touch(&self) {
        self.last_used
            .store(self.started.elapsed().as_secs(), Ordering::Relaxed);
    }

    pub(crate) fn idle_for(&self) -> Duration {
        self.started.elapsed().saturating_sub(Duration::from_secs(
            self.last_used.load(Ordering::Relaxed) + 1,
        ))
    }
}

/// Takes as long however much of a guess is right.
pub(super) fn is_same(given: &str, expected: &str) -> bool {
    given.len() == expected.len()
        && given
            .bytes()
            .zip(expected.bytes())
            .fold(0, |difference, (a, b)| difference | (a ^ b))
            == 0
}
