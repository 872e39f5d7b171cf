//! The check of a reply, which the user has already seen.

use std::sync::Arc;

use super::answer::Answer;
use super::context::{Context, run_blocking};
use crate::model::{Level, ReplyMode, Result, Surface, limits};
use crate::rules::draft::review_reply;
use crate::rules::session::{Agent, SessionKey, rewrite_request};
use crate::store::Count;

pub(super) async fn check_reply(
    context: &Context,
    key: &SessionKey,
    agent: &Agent,
    text: &str,
) -> Result<Answer> {
    let mode = context.world().settings().replies;
    if mode == ReplyMode::Off || text.len() > limits::DRAFT {
        return Ok(Answer::Nothing);
    }
    let (voice, enforcement) = context.enforce(agent.everyday()).await?;
    if voice.is_empty() {
        return Ok(Answer::Nothing);
    }
    let text = text.to_owned();
    let review = Arc::new(run_blocking(move || review_reply(enforcement, &text)).await?);
    let wants_rewrite = mode == ReplyMode::Rewrite
        && review
            .findings
            .iter()
            .any(|finding| finding.level == Level::Error);
    let count = Count::of(
        context.profile,
        Surface::Reply,
        agent.model.clone(),
        &review,
    );
    Ok(
        match context
            .actors()
            .sessions
            .note_reply(key.clone(), review.clone(), count, wants_rewrite)
            .await?
        {
            true => Answer::Rewrite(rewrite_request(&review.findings)),
            false => Answer::Nothing,
        },
    )
}
