//! What a save, a replay and the profile share: a line that names the format, parts, and a checksum.

use crate::{Cause, part::Packed};
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64;

/// The most bytes that one part may unpack to, and all of a file's.
const LARGEST_PART: usize = 64 << 20;
pub(crate) const LARGEST_UNPACKED: usize = 256 << 20;

/// A kind of stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Save,
    Replay,
    Profile,
}

/// A file whose checksum holds.
pub(crate) struct Envelope<'a> {
    pub format: Format,
    pub version: u32,
    /// At least one.
    pub parts: Vec<Packed<&'a [u8]>>,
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
        heading(bytes).map(|(format, ..)| format)
    }

    /// Fails unless the bytes are a whole file of this format. Nothing is unpacked.
    pub(crate) fn check(self, bytes: &[u8]) -> Result<(), Cause> {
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
    pub fn open(bytes: &'a [u8], wanted: &[Format]) -> Result<Self, Cause> {
        let other = |found| Cause::Other { found, wanted: wanted[0].phrase() };
        let strange = || Cause::damaged(format!("it does not begin as {} does", wanted[0].phrase()));
        let (format, version, start) = heading(bytes).ok_or_else(strange)?;
        if version > format.version() {
            return Err(Cause::Newer { found: version, known: format.version() });
        }
        if !wanted.contains(&format) {
            return Err(other(format.phrase()));
        }
        let sealed = bytes.split_last_chunk().filter(|(body, sum)| xxh3_64(body).to_le_bytes() == **sum);
        let body = sealed.and_then(|(body, _)| body.get(start..));
        let mut rest =
            body.ok_or(Cause::damaged("its checksum does not match; it was cut short or changed"))?;
        let mut parts = Vec::new();
        while !rest.is_empty() || parts.is_empty() {
            parts.push(next_part(&mut rest).ok_or(Cause::damaged("a part is cut short"))?);
        }
        within_limits(parts.iter().map(|part| part.size))?;
        Ok(Self { format, version, parts })
    }
}

/// The bytes of a file. It fails rather than make one that could not be opened.
pub(crate) fn seal(format: Format, version: u32, parts: &[&Packed]) -> Result<Vec<u8>, Cause> {
    within_limits(parts.iter().map(|part| part.size))?;
    let mut bytes = format!("Ashroot {format} {version}\n").into_bytes();
    for part in parts {
        bytes.extend([part.bytes.len(), part.size].into_iter().flat_map(|size| (size as u32).to_le_bytes()));
        bytes.extend_from_slice(&part.bytes);
    }
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    Ok(bytes)
}

/// The format, its version, and where the line ends.
fn heading(bytes: &[u8]) -> Option<(Format, u32, usize)> {
    let end = bytes.iter().take(40).position(|&byte| byte == b'\n')?;
    let (name, version) =
        std::str::from_utf8(&bytes[..end]).ok()?.strip_prefix("Ashroot ")?.split_once(' ')?;
    let format = Format::VARIANTS.iter().find(|format| format.to_string() == name)?;
    Some((*format, version.parse().ok()?, end + 1))
}

fn next_part<'a>(rest: &mut &'a [u8]) -> Option<Packed<&'a [u8]>> {
    let mut number = || Some(u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?) as usize);
    let (length, size) = (number().filter(|&length| length > 0)?, number()?);
    Some(Packed { bytes: rest.split_off(..length)?, size })
}

fn within_limits(sizes: impl Iterator<Item = usize> + Clone) -> Result<(), Cause> {
    if sizes.clone().fold(0, usize::saturating_add) > LARGEST_UNPACKED {
        Err(Cause::TooLarge { what: "unpacks to", limit: LARGEST_UNPACKED })
    } else if sizes.max() > Some(LARGEST_PART) {
        Err(Cause::TooLarge { what: "has a part that unpacks to", limit: LARGEST_PART })
    } else {
        Ok(())
    }
}
