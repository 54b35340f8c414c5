//! Checks the files that commands write. A command replaces only an earlier file of the kind that it makes, and
//! never one that it reads.

use crate::{cli::GlobalArgs, error::CommandError, load};
use ashroot::assets::PNG_COMMENT;
use ashroot_content::ron_text::MAX_TEXT_SIZE;
use ashroot_lab::REPORT_TITLE;
use ashroot_save::{Format, disk};
use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

/// How many bytes of a file are looked at to tell its kind.
const HEADER_BYTES: u64 = 1024;

/// The kinds of file that commands write.
#[derive(Clone, Copy)]
pub enum OutputKind {
    /// All content as one RON value, from `check --dump`.
    Dump,
    /// A plot or a screenshot.
    Image,
    Report,
    Pool,
    /// A pattern from `import`. It is replaced only if it has not been edited.
    Pattern,
    /// A replay or a save.
    Replay(Format),
}

/// The files and folders that a command reads, and the files that it has been cleared to write.
pub struct Destinations {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Destinations {
    /// `inputs` are the files that the command reads besides its content.
    pub fn new<'a>(global: &GlobalArgs, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let inputs = load::input_paths(global).into_iter().chain(inputs.into_iter().cloned()).collect();
        Self { inputs, outputs: Vec::new() }
    }

    /// Fails unless the file can be written without losing anything. The check itself changes nothing.
    pub fn check(&mut self, file: &Path, kind: OutputKind) -> Result<(), CommandError> {
        self.check_one(file, kind)?;
        // Writing over a replay or a save also replaces its backup.
        let has_contents = || fs::metadata(file).is_ok_and(|metadata| metadata.len() > 0);
        if matches!(kind, OutputKind::Replay(_)) && has_contents() {
            self.check_one(&disk::backup_of(file), kind)?;
        }
        Ok(())
    }

    fn check_one(&mut self, file: &Path, kind: OutputKind) -> Result<(), CommandError> {
        let io_error = |error: io::Error| CommandError::in_file(file, error);
        let refuse = |reason: &str| Err(CommandError::in_file(file, reason));
        let real_path = real_path(file).map_err(io_error)?;
        if self.outputs.contains(&real_path) {
            return refuse("is named for two outputs; give each its own file");
        }
        self.outputs.push(real_path.clone());

        let metadata = match fs::metadata(file) {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                // Only creating the file shows whether it can be created.
                return File::create_new(&real_path)
                    .and_then(|_| fs::remove_file(&real_path))
                    .map_err(io_error);
            }
            Err(error) => return Err(io_error(error)),
        };
        if metadata.is_dir() {
            return refuse("is a folder, not a file");
        }
        if matches!(kind, OutputKind::Pool) {
            return refuse("exists already; a suggested pool goes to a new file");
        }
        if !metadata.is_file() {
            // A device or a pipe holds nothing to lose, but cannot be replaced in one step as a save is.
            return if matches!(kind, OutputKind::Replay(_)) {
                refuse("is not an ordinary file")
            } else {
                Ok(())
            };
        }
        if self.is_input(&real_path) {
            return refuse("is read by this command, so it is left as it is; name another file to write");
        }
        let header = read_header(file, kind).map_err(io_error)?;
        if !header.is_empty() && !kind.matches_header(&header) {
            let kind = kind.description();
            return refuse(&format!(
                "exists and is not {kind} by Ashroot, so it is left as it is; remove it or name another file"
            ));
        }
        File::options().append(true).open(file).map_err(io_error)?;
        Ok(())
    }

    fn is_input(&self, real_path: &Path) -> bool {
        self.inputs.iter().any(|input| {
            if input.is_dir() {
                input.canonicalize().is_ok_and(|folder| real_path.starts_with(folder))
            } else {
                input.is_file() && same_file::is_same_file(input, real_path).unwrap_or(false)
            }
        })
    }
}

impl OutputKind {
    /// Whether a file that begins with these bytes is of this kind, and was written by Ashroot.
    fn matches_header(self, header: &[u8]) -> bool {
        let contains = |text: &str| String::from_utf8_lossy(header).contains(text);
        match self {
            Self::Dump => header.starts_with(b"(rooms:{"),
            Self::Image => contains(PNG_COMMENT),
            Self::Report => contains(&format!("<title>{REPORT_TITLE}")),
            Self::Pool => false,
            Self::Pattern => ashroot_bulletml::is_unedited_import(header),
            Self::Replay(format) => Format::of(header) == Some(format),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Dump => "a dump of content",
            Self::Image => "a picture",
            Self::Report => "a report",
            Self::Pool => "a pool",
            Self::Pattern => "an unedited import",
            Self::Replay(format) => format.phrase(),
        }
    }
}

/// Writes a file that [`Destinations::check`] has passed.
pub fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<(), CommandError> {
    fs::write(file, bytes).map_err(|error| CommandError::in_file(file, error))
}

/// One spelling for all the paths of a file, which need not exist yet.
fn real_path(file: &Path) -> io::Result<PathBuf> {
    let target = std::path::absolute(disk::follow_links(file))?;
    match target.parent().zip(target.file_name()) {
        Some((folder, name)) => Ok(folder.canonicalize()?.join(name)),
        None => Ok(target),
    }
}

fn read_header(file: &Path, kind: OutputKind) -> io::Result<Vec<u8>> {
    // An edit can be anywhere in a pattern.
    let length = if matches!(kind, OutputKind::Pattern) { MAX_TEXT_SIZE as u64 + 1 } else { HEADER_BYTES };
    let mut header = Vec::new();
    File::open(file)?.take(length).read_to_end(&mut header)?;
    Ok(header)
}
