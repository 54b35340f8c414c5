//! A save or a replay. The two hold the same; a save is of a run that is meant to go on.

use crate::{
    Cause, FileError, Format, Label, Summary, disk,
    envelope::{Envelope, LARGEST_UNPACKED, seal},
    part::{Packed, Part, pack, unpack},
    recording::{Recording, Stretch},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// What the stretches of a file may unpack to. The rest of the limit is for the first part.
const ROOM: usize = LARGEST_UNPACKED / 8 * 7;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tape {
    pub label: Label,
    pub recording: Recording,
    /// The format version of the file that it came from.
    pub version: u32,
}

/// The first part of the file.
#[derive(Serialize, Deserialize)]
struct Index {
    rules: u32,
    summary: Summary,
    label: Label,
    stretches: Vec<Entry>,
}

/// The numbers of a stretch's parts, counted from the index as 0.
#[derive(Serialize, Deserialize)]
struct Entry {
    content: usize,
    floors: Vec<usize>,
    play: usize,
}

impl Tape {
    pub fn new(label: Label, recording: Recording) -> Self {
        Self { label, recording, version: Format::Replay.version() }
    }

    /// Reads a save or a replay, and changes nothing on disk. The error for a damaged one names its backup.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let check = |bytes: &[u8]| Self::from_bytes(bytes).map(drop);
        disk::read(path).and_then(|bytes| Self::from_bytes(&bytes)).map_err(|cause| match cause {
            Cause::Damaged(how) => {
                let offer = disk::backup_of(path, &check)
                    .map(|file| format!("; its backup {} is whole", file.display()));
                Cause::Damaged(how + &offer.unwrap_or_default()).of(path)
            }
            cause => cause.of(path),
        })
    }

    /// See [`disk::write`].
    pub fn write(&self, path: &Path, format: Format) -> Result<Option<PathBuf>, FileError> {
        let bytes = self.to_bytes(format).map_err(|cause| cause.of(path))?;
        disk::write(path, &bytes, &|old| Envelope::open(old, &[Format::Save, Format::Replay]).map(drop))
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.recording.last_run(), &self.label)
    }

    /// Unpacks and checks all of it, so that nothing can fail later.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        let Envelope { parts, version, .. } = Envelope::open(bytes, &[Format::Replay, Format::Save])?;
        let Index { rules, label, stretches, .. } = unpack(parts[0])?;
        let (mut contents, mut floors, mut plays) = Default::default();
        let stretch = |entry: &Entry| {
            Ok(Stretch {
                content: once(&mut contents, &parts, entry.content)?,
                floors: entry
                    .floors
                    .iter()
                    .map(|&at| once(&mut floors, &parts, at))
                    .collect::<Result<_, _>>()?,
                play: once(&mut plays, &parts, entry.play)?,
            })
        };
        let stretches = stretches.iter().map(stretch).collect::<Result<_, Cause>>()?;
        Ok(Self { label, recording: Recording::checked(rules, stretches).map_err(Cause::Damaged)?, version })
    }

    /// Should the whole run pass the limit of a file, its oldest stretches are left out.
    pub fn to_bytes(&self, format: Format) -> Result<Vec<u8>, Cause> {
        let (mut parts, mut stretches) = (Vec::<&Packed>::new(), Vec::new());
        for stretch in self.recording.stretches.iter().rev() {
            let before = parts.len();
            let content = number(&mut parts, stretch.content.packed());
            let floors = stretch.floors.iter().map(|floor| number(&mut parts, floor.packed())).collect();
            let play = number(&mut parts, stretch.play.packed());
            if before > 0 && parts.iter().map(|part| part.size).sum::<usize>() > ROOM {
                parts.truncate(before);
                break;
            }
            stretches.insert(0, Entry { content, floors, play });
        }
        let (rules, summary, label) = (self.recording.rules(), self.summary(), self.label.clone());
        let index = pack(&Index { rules, summary, label, stretches });
        parts.insert(0, &index);
        seal(format, &parts)
    }
}

/// The summary of a save. Its checksum is checked, and only its first part is unpacked.
pub(crate) fn summary_of(bytes: &[u8]) -> Result<Summary, Cause> {
    Ok(unpack::<Index>(Envelope::open(bytes, &[Format::Save, Format::Replay])?.parts[0])?.summary)
}

/// The number of a part, which is added if it is new.
fn number<'a>(parts: &mut Vec<&'a Packed>, part: &'a Packed) -> usize {
    let known = parts.iter().position(|other| other.bytes == part.bytes);
    parts.extend(known.is_none().then_some(part));
    known.map_or(parts.len(), |place| place + 1)
}

/// A part, unpacked only the first time that it is asked for.
fn once<T: Serialize + DeserializeOwned>(
    known: &mut BTreeMap<usize, Arc<Part<T>>>,
    parts: &[Packed<&[u8]>],
    number: usize,
) -> Result<Arc<Part<T>>, Cause> {
    if let Some(part) = known.get(&number) {
        return Ok(part.clone());
    }
    let part = Part::read(*parts.get(number).ok_or(Cause::damaged("a part is missing"))?)?;
    known.insert(number, part.clone());
    Ok(part)
}
