//! What Cargo cannot work out by itself.

fn main() {
    // Folders are embedded whole, so a file added to one must trigger a build.
    for folder in ["lexicons", "plugin"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // A position-independent binary patches over a megabyte of pointers each time it starts, which is half the
    // time of a hook. The price is that the executable's own address is fixed; heap, stack and libraries still move.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
