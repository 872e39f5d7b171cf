//! How a form ended, and where the browser goes next.

use crate::doors::web::pages::notice::Notice;

/// What to say after a write, and where.
pub(crate) struct Done {
    pub notice: Notice,
    /// None stays on the page.
    pub path: Option<String>,
    /// What the user should agree to first, beyond what the changed records show.
    pub consequences: Vec<String>,
}

impl Notice {
    pub(crate) fn here(self) -> Done {
        Done {
            notice: self,
            path: None,
            consequences: Vec::new(),
        }
    }

    pub(crate) fn at(self, path: impl Into<String>) -> Done {
        Done {
            path: Some(path.into()),
            ..self.here()
        }
    }
}

impl Done {
    pub(crate) fn with(self, consequences: impl IntoIterator<Item = String>) -> Self {
        Self {
            consequences: consequences.into_iter().collect(),
            ..self
        }
    }
}
