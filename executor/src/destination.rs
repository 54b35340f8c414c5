//! The files that commands write. A command replaces only an earlier file of the kind that it makes, and never
//! one that it reads.

use crate::{cli::Shared, output::Failure, source};
use ashroot::assets::SIGNATURE;
use ashroot_keep::{Format, disk};
use ashroot_lab::REPORT_TITLE;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

/// How many bytes of a file are looked at to tell its kind.
const HEAD: u64 = 1024;

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Kind {
    Dump,
    /// A plot or a screenshot.
    Picture,
    Report,
    Pool,
    Tape(Format),
}

/// The files and folders that a command reads, and the files that it has been cleared to write.
pub struct Destinations {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Destinations {
    /// `inputs` are those that the command reads besides its content.
    pub fn new<'a>(shared: &Shared, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let inputs = source::places(shared).into_iter().chain(inputs.into_iter().cloned()).collect();
        Self { inputs, outputs: Vec::new() }
    }

    /// Fails unless a file can be written, and nothing would be lost by that. It changes nothing.
    pub fn check(&mut self, file: &Path, kind: Kind) -> Result<(), Failure> {
        self.check_one(file, kind)?;
        if matches!(kind, Kind::Tape(_)) && fs::metadata(file).is_ok_and(|about| about.len() > 0) {
            self.check_one(&disk::backup_of(file), kind)?;
        }
        Ok(())
    }

    fn check_one(&mut self, file: &Path, kind: Kind) -> Result<(), Failure> {
        let refuse = |cause: &str| Err(Failure::of_file(file, cause));
        let place = real_path(file).map_err(|error| Failure::of_file(file, error))?;
        if self.outputs.contains(&place) {
            return refuse("is named for two outputs; give each its own file");
        }
        self.outputs.push(place.clone());
        let checked = match fs::metadata(file) {
            Ok(about) if about.is_dir() => return refuse("is a folder, not a file"),
            Ok(_) if matches!(kind, Kind::Pool) => {
                return refuse("exists already; a suggested pool goes to a new file");
            }
            // A device or a pipe holds nothing to lose, but cannot be replaced in one step as a save is.
            Ok(about) if !about.is_file() && matches!(kind, Kind::Tape(_)) => {
                return refuse("is not an ordinary file");
            }
            Ok(about) if !about.is_file() => Ok(()),
            Ok(_) if self.is_input(&place) => {
                return refuse("is read by this command, so it is left as it is; name another file to write");
            }
            Ok(_) => match head_of(file) {
                Ok(head) if !head.is_empty() && !kind.begins(&head) => {
                    let kind = kind.phrase();
                    return refuse(&format!(
                        "exists and is not {kind} by Ashroot, so it is left as it is; remove it or name another file"
                    ));
                }
                head => head.and_then(|_| File::options().append(true).open(file)).map(drop),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                File::create_new(&place).and_then(|_| fs::remove_file(&place))
            }
            Err(error) => Err(error),
        };
        checked.map_err(|error| Failure::of_file(file, error))
    }

    fn is_input(&self, place: &Path) -> bool {
        self.inputs.iter().any(|input| match input.is_dir() {
            true => input.canonicalize().is_ok_and(|folder| place.starts_with(folder)),
            false => input.is_file() && same_file::is_same_file(input, place).unwrap_or(false),
        })
    }
}

impl Kind {
    /// Whether these are the first bytes of such a file.
    fn begins(self, head: &[u8]) -> bool {
        let has = |text: &str| String::from_utf8_lossy(head).contains(text);
        match self {
            Self::Dump => head.starts_with(b"(rooms:{"),
            Self::Picture => has(SIGNATURE),
            Self::Report => has(&format!("<title>{REPORT_TITLE}")),
            Self::Pool => false,
            Self::Tape(format) => Format::of(head) == Some(format),
        }
    }

    fn phrase(self) -> &'static str {
        match self {
            Self::Dump => "a dump of content",
            Self::Picture => "a picture",
            Self::Report => "a report",
            Self::Pool => "a pool",
            Self::Tape(format) => format.phrase(),
        }
    }
}

/// Writes a file that [`Destinations::check`] has passed.
pub fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    fs::write(file, bytes).map_err(|error| Failure::of_file(file, error))
}

/// One spelling for all the paths of a file, which need not exist yet.
fn real_path(file: &Path) -> io::Result<PathBuf> {
    let target = std::path::absolute(disk::follow_links(file))?;
    match target.parent().zip(target.file_name()) {
        Some((folder, name)) => Ok(folder.canonicalize()?.join(name)),
        None => Ok(target),
    }
}

fn head_of(file: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    File::open(file)?.take(HEAD).read_to_end(&mut head).map(|_| head)
}
