fn main() {
    // The binary carries a copy of `data/`.
    println!("cargo::rerun-if-changed=../data");
}
