//! What a page says after a form has been applied.

use crate::text::keywords;

keywords! {
    pub(crate) enum Notice {
        Saved = "saved",
        Contradicts = "contradicts",
        Added = "added",
        Deleted = "deleted",
        Accepted = "accepted",
        Declined = "declined",
        Settled = "settled",
        Dismissed = "dismissed",
        Merged = "merged",
        Erased = "erased",
        ErasedWithTraces = "erased_with_traces",
        Undone = "undone",
        Widened = "widened",
        Conflicting = "conflicting",
        Trusted = "trusted",
        NotTrusted = "not_trusted",
        Revoked = "revoked",
    }
}
