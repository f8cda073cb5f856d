fn main() {
    // The built-in symbols, the templates and the studio's page are embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=symbols");
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/page");
}
