//! The container that a save, a replay and the profile share: a line that names the format, chunks, and a checksum.

use crate::{FileErrorKind, chunk::Packed};
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

/// The most bytes that one chunk may unpack to.
const MAX_CHUNK_SIZE: usize = 64 << 20;
/// The most bytes that all the chunks of a file may unpack to.
pub(crate) const MAX_UNPACKED_SIZE: usize = 256 << 20;

/// A kind of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Save,
    Replay,
    Profile,
}

/// A file whose checksum has been checked.
pub(crate) struct Envelope<'a> {
    pub format: Format,
    pub version: u32,
    /// There is always at least one.
    pub chunks: Vec<Packed<&'a [u8]>>,
}

impl Format {
    /// The version that is written. Raise it when an older release would misread the file, and store a sample.
    pub const fn version(self) -> u32 {
        match self {
            Self::Save | Self::Replay => 2,
            Self::Profile => 2,
        }
    }

    /// The format that the first bytes of a file name, whatever follows them.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        header(bytes).map(|(format, ..)| format)
    }

    /// Fails unless the bytes are an intact file of this format. Nothing is unpacked.
    pub(crate) fn check(self, bytes: &[u8]) -> Result<(), FileErrorKind> {
        Envelope::open(bytes, &[self]).map(drop)
    }

    /// Such as "a save".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Save => "a save",
            Self::Replay => "a replay",
            Self::Profile => "a profile",
        }
    }
}

impl<'a> Envelope<'a> {
    pub fn open(bytes: &'a [u8], wanted: &[Format]) -> Result<Self, FileErrorKind> {
        let wrong_format = |found| FileErrorKind::WrongFormat { found, wanted: wanted[0].phrase() };
        let bad_header =
            || FileErrorKind::damaged(format!("it does not begin as {} does", wanted[0].phrase()));
        let (format, version, start) = header(bytes).ok_or_else(bad_header)?;
        if version > format.version() {
            return Err(FileErrorKind::Newer { found: version, known: format.version() });
        }
        if !wanted.contains(&format) {
            return Err(wrong_format(format.phrase()));
        }
        let checked = bytes.split_last_chunk().filter(|(body, sum)| xxh3_64(body).to_le_bytes() == **sum);
        let body = checked.and_then(|(body, _)| body.get(start..));
        let mut rest =
            body.ok_or(FileErrorKind::damaged("its checksum does not match; it was cut short or changed"))?;
        let mut chunks = Vec::new();
        while !rest.is_empty() || chunks.is_empty() {
            chunks.push(next_chunk(&mut rest).ok_or(FileErrorKind::damaged("a chunk is cut short"))?);
        }
        within_limits(chunks.iter().map(|chunk| chunk.size))?;
        Ok(Self { format, version, chunks })
    }
}

/// The bytes of a file. It fails rather than make one that could not be opened.
pub(crate) fn encode_file(
    format: Format,
    version: u32,
    chunks: &[&Packed],
) -> Result<Vec<u8>, FileErrorKind> {
    within_limits(chunks.iter().map(|chunk| chunk.size))?;
    let mut bytes = format!("Ashroot {format} {version}\n").into_bytes();
    for chunk in chunks {
        bytes
            .extend([chunk.bytes.len(), chunk.size].into_iter().flat_map(|size| (size as u32).to_le_bytes()));
        bytes.extend_from_slice(&chunk.bytes);
    }
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    Ok(bytes)
}

/// The format, its version, and where the line ends.
fn header(bytes: &[u8]) -> Option<(Format, u32, usize)> {
    let end = bytes.iter().take(40).position(|&byte| byte == b'\n')?;
    let (name, version) =
        std::str::from_utf8(&bytes[..end]).ok()?.strip_prefix("Ashroot ")?.split_once(' ')?;
    let format = Format::VARIANTS.iter().find(|format| format.to_string() == name)?;
    Some((*format, version.parse().ok()?, end + 1))
}

fn next_chunk<'a>(rest: &mut &'a [u8]) -> Option<Packed<&'a [u8]>> {
    let mut number = || Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize);
    let (length, size) = (number().filter(|&length| length > 0)?, number()?);
    Some(Packed { bytes: rest.split_off(..length)?, size })
}

fn within_limits(sizes: impl Iterator<Item = usize> + Clone) -> Result<(), FileErrorKind> {
    if sizes.clone().fold(0, usize::saturating_add) > MAX_UNPACKED_SIZE {
        Err(FileErrorKind::TooLarge { what: "unpacks to", limit: MAX_UNPACKED_SIZE })
    } else if sizes.max() > Some(MAX_CHUNK_SIZE) {
        Err(FileErrorKind::TooLarge { what: "has a chunk that unpacks to", limit: MAX_CHUNK_SIZE })
    } else {
        Ok(())
    }
}
