//! When one session may be handed a question.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::model::id::AtomId;

const PROMPTS_BETWEEN_QUESTIONS: u32 = 10;
/// Calls without a session have no prompts to count.
const TIME_BETWEEN_QUESTIONS: SignedDuration = SignedDuration::from_hours(1);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Asker {
    /// Guesses that would have mattered here, oldest first.
    pub mattered: BTreeSet<AtomId>,
    prompts_to_wait: u32,
    not_before: Option<Timestamp>,
}

impl Asker {
    pub(crate) fn is_due(&self, now: Timestamp) -> bool {
        // A wait longer than any that is set comes from a clock that has since been put back.
        let is_over =
            |end: Timestamp| end <= now || end.duration_since(now) > TIME_BETWEEN_QUESTIONS;
        self.prompts_to_wait == 0 && self.not_before.is_none_or(is_over)
    }

    pub(crate) fn count_prompt(&mut self) {
        self.prompts_to_wait = self.prompts_to_wait.saturating_sub(1);
    }

    pub(crate) fn wait_for_prompts(&mut self) {
        self.prompts_to_wait = PROMPTS_BETWEEN_QUESTIONS;
    }

    pub(crate) fn wait_for_time(&mut self, now: Timestamp) {
        self.not_before = now.checked_add(TIME_BETWEEN_QUESTIONS).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_session_a_question_is_due_once_an_hour() {
        let (mut asker, start) = (Asker::default(), Timestamp::UNIX_EPOCH);
        asker.wait_for_time(start);
        let after = |minutes| asker.is_due(start + SignedDuration::from_mins(minutes));
        assert_eq!([after(0), after(59), after(60)], [false, false, true]);
    }
}
