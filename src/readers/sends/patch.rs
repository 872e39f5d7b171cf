//! How a patch names the files that it writes.

const HEADERS: [&str; 4] = ["*** Add File: ", "*** Update File: ", "+++ b/", "+++ "];

pub(crate) fn file_of_patch_line(line: &str) -> Option<&str> {
    let rest = HEADERS
        .iter()
        .find_map(|header| line.strip_prefix(header))?;
    // A unified diff may add the file's date after a tab.
    rest.split('\t').next()
}
