//! A panic on demand, in debug builds alone, so that tests can show that the service outlives one.

use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use crate::model::Result;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Panic {
    InRequest,
    /// Half-way through a write.
    InStore,
}

impl Operation for Panic {
    const NAME: &str = "panic";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::InRequest => panic!("asked for by a test"),
            Self::InStore => context
                .write(|edit| {
                    edit.profile_or_new("half-made")
                        .map(|_| -> () { panic!("asked for by a test") })
                })
                .await
                .map(drop),
        }
    }
}
