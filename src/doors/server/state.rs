//! What every connection shares.

use std::sync::Arc;

use tokio::sync::Notify;

use crate::doors::web::Site;

pub(super) struct Server {
    pub site: Arc<Site>,
    pub stopping: Notify,
}
