//! The program carries the lessons and their data, so a change in them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=text");
    println!("cargo::rerun-if-changed=data");
}
