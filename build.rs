//! What Cargo cannot work out by itself.

fn main() {
    // Folders are embedded whole, so a file added to one must trigger a build.
    for folder in ["lexicons", "plugin"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
