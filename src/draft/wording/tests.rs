//! Wordings and the checks that they give.
