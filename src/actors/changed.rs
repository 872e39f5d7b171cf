//! The message that tells actors of a write.

use std::sync::Arc;

use actix::Message;

use crate::rules::world::{Change, World};

/// One committed write.
#[derive(Clone)]
pub(super) struct Changed {
    pub world: Arc<World>,
    pub changes: Arc<[Change]>,
}

impl Message for Changed {
    type Result = ();
}
