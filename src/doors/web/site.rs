//! What every request to the web door shares.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::ops::Service;

pub(crate) struct Site {
    pub service: Service,
    /// Every form carries it. Unlike the secret, it may appear in a page.
    pub csrf: String,
    pub secret: String,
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
