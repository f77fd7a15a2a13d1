fn main() {
    // The language files are embedded as a folder, so a new one must trigger a rebuild.
    println!("cargo::rerun-if-changed=src/screens/locales");
}
