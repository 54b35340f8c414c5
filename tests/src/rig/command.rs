//! Running the real binary.

use super::checkout;
use assert_cmd::Command;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process,
    sync::LazyLock,
};
use tempfile::TempDir;

pub fn binary() -> &'static Path {
    static BINARY: LazyLock<PathBuf> = LazyLock::new(|| build("executor"));
    &BINARY
}

/// Cargo builds another package's binary for no test, so this asks for it.
pub fn build(package: &str) -> PathBuf {
    let mut cargo = process::Command::new(env!("CARGO"));
    // Build scripts watch these, and would rebuild for the values that describe this package.
    for (name, _) in std::env::vars_os() {
        if name
            .to_str()
            .is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
    }
    let built = cargo
        .args(["build", "--package", package, "--message-format", "json"])
        .current_dir(checkout())
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    json_lines(&built.stdout).iter().find_map(|message| message["executable"].as_str()).unwrap().into()
}

/// The binary, in the checkout and without a display. Arguments are split at spaces.
pub fn ashroot(arguments: &str) -> Command {
    let mut command = Command::new(binary());
    command
        .args(arguments.split_whitespace())
        .current_dir(checkout())
        // Not the home of whoever runs the tests, which may have mods. Nothing is written there.
        .env("ASHROOT_HOME", checkout().join("target/no-home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// What a command prints with `--json`. It must succeed.
pub fn rows(command: &mut Command) -> Vec<Value> {
    json_lines(&command.arg("--json").assert().success().get_output().stdout)
}

fn json_lines(bytes: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(bytes).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A scratch copy of `data/`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        copy(&checkout().join("data"), folder.path());
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Replaces the first `old` in a file, and returns the number of the line it was on.
    pub fn edit(&self, file: &str, old: &str, new: &str) -> usize {
        let text = fs::read_to_string(self.path().join(file)).unwrap();
        let at = text.find(old).unwrap_or_else(|| panic!("{file} has no `{old}`"));
        fs::write(self.path().join(file), text.replacen(old, new, 1)).unwrap();
        text[..at].matches('\n').count() + 1
    }

    pub fn ashroot(&self, arguments: &str) -> Command {
        let mut command = ashroot(arguments);
        command.arg("--data").arg(self.path());
        command
    }
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
