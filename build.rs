//! Folders are embedded whole, so a file added to one must trigger a build.

fn main() {
    for folder in ["lexicons", "plugin"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
