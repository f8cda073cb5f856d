fn main() {
    // The built-in symbols are embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=symbols");
}
