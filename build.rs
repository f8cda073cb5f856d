fn main() {
    // The built-in symbols and templates are embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=symbols");
    println!("cargo::rerun-if-changed=templates");
}
