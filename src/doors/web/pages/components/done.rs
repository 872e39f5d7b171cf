//! How a form ended, and where the browser goes next.

use crate::doors::web::pages::notice::Notice;

/// What to say after a write, and where.
pub(crate) struct Done {
    pub notice: Notice,
    /// None stays on the page.
    pub path: Option<String>,
}

impl Notice {
    pub(crate) fn here(self) -> Done {
        Done {
            notice: self,
            path: None,
        }
    }

    pub(crate) fn at(self, path: impl Into<String>) -> Done {
        Done {
            notice: self,
            path: Some(path.into()),
        }
    }
}
