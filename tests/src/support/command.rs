//! Running the real binary.

use super::checkout;
use assert_cmd::Command;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};
use tempfile::TempDir;

/// These limits are not speed targets. They only make a command that hangs fail its test.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(10 * 60);
const BUILD_TIMEOUT: Duration = Duration::from_secs(2 * 60 * 60);

pub fn binary() -> &'static Path {
    static BINARY: LazyLock<PathBuf> = LazyLock::new(|| build("executor"));
    &BINARY
}

/// Builds the binary of a package and returns its path. Cargo does not do that for the tests of another package.
pub fn build(package: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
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
        .timeout(BUILD_TIMEOUT)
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
        .timeout(COMMAND_TIMEOUT)
        // The real player folder may have mods, so the tests name another. Nothing is written there.
        .env("ASHROOT_HOME", checkout().join("target/no-home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

/// What a command prints with `--json`. It must succeed.
pub fn rows(command: &mut Command) -> Vec<Value> {
    json_lines(&command.arg("--json").assert().success().get_output().stdout)
}

/// What a command prints on standard error. It must exit with `status`.
#[track_caller]
pub fn stderr_of(command: &mut Command, status: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(status).get_output().stderr).into_owned()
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

    /// Every diagnostic that `check --json` prints. The check must fail, with a line on standard error for each.
    pub fn check_errors(&self) -> Vec<Value> {
        let output = self.ashroot("check --json").assert().code(1).get_output().clone();
        let diagnostics = json_lines(&output.stdout);
        assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), diagnostics.len());
        diagnostics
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

/// Writes a file, and any folders that lead to it.
pub fn write_file(folder: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}
