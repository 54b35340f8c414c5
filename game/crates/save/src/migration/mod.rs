//! Upgrades the saves and replays of earlier releases.
//!
//! A migration works on untyped MessagePack values, so no live type has to remember an old shape. A file of an old
//! version goes through each step in turn, and is then read like any other. The file on disk is not changed.
//!
//! To add a version: raise [`Format::version`], write a module like `v1_to_v2`, add it to [`STEPS`], and store a
//! sample in `tests/stored/`.

#[cfg(test)]
mod tests;
mod v1_to_v2;
mod value;

use crate::{
    FileErrorKind, Format,
    chunk::{Packed, compress, decompress},
    envelope::{Envelope, encode_file},
};
use rmpv::Value;
use std::{borrow::Cow, collections::BTreeMap};
use value::{Edit, Malformed, ValueExt};

/// How to bring each kind of chunk from one version to the next.
struct Step {
    index: Edit,
    content: Edit,
    floor: Edit,
    timeline: Edit,
    /// Finishes the index with what only the timelines can tell.
    finish_index: fn(&mut Value, &FileFacts) -> Result<(), Malformed>,
}

/// The step at index `n` upgrades version `n + 1`.
const STEPS: [Step; 1] = [v1_to_v2::STEP];

/// What has been learnt from the upgraded chunks, by chunk number.
#[derive(Default)]
struct FileFacts {
    /// The ids of the endless modes of each content chunk.
    endless_modes: BTreeMap<usize, Vec<String>>,
    /// The keyframes of each timeline chunk.
    keyframes: BTreeMap<usize, Vec<KeyframeFacts>>,
}

struct KeyframeFacts {
    tick: u64,
    depth: usize,
    mode: String,
    hash: Value,
}

/// The bytes of a save or a replay in the current version. Those of a file that has that version are not copied.
pub(crate) fn upgrade_file<'a>(bytes: &'a [u8], envelope: &Envelope) -> Result<Cow<'a, [u8]>, FileErrorKind> {
    let mut upgraded = Cow::Borrowed(bytes);
    for (version, step) in (envelope.version..).zip(steps_from(envelope)?) {
        let chunks = upgrade_chunks(&Envelope::open(&upgraded, &[envelope.format])?, step)?;
        upgraded = encode_file(envelope.format, version + 1, &chunks.iter().collect::<Vec<_>>())?.into();
    }
    Ok(upgraded)
}

/// The index chunk alone in the current version, without what only the other chunks can tell.
pub(crate) fn upgrade_index(envelope: &Envelope) -> Result<Packed, FileErrorKind> {
    let steps = steps_from(envelope)?;
    if steps.is_empty() {
        return Ok(envelope.chunks[0].to_shared());
    }
    let mut index = read(envelope, 0)?;
    for step in steps {
        (step.index)(&mut index)?;
    }
    Ok(write(&index))
}

fn steps_from(envelope: &Envelope) -> Result<&'static [Step], FileErrorKind> {
    const _: () = assert!(STEPS.len() as u32 + 1 == Format::Save.version());
    let first = envelope.version.checked_sub(1).ok_or(FileErrorKind::damaged("there is no version 0"))?;
    Ok(&STEPS[first as usize..])
}

/// Upgrades each chunk once, and holds only one of them unpacked at a time.
fn upgrade_chunks(envelope: &Envelope, step: &Step) -> Result<Vec<Packed>, FileErrorKind> {
    let mut index = read(envelope, 0)?;
    (step.index)(&mut index)?;
    let mut chunks: Vec<Packed> = envelope.chunks.iter().copied().map(Packed::to_shared).collect();
    let mut is_done = vec![false; chunks.len()];
    let mut upgrade = |number: usize, edit: Edit| -> Result<Option<Value>, FileErrorKind> {
        if std::mem::replace(
            is_done.get_mut(number).ok_or(FileErrorKind::damaged("a chunk is missing"))?,
            true,
        ) {
            return Ok(None);
        }
        let mut value = read(envelope, number)?;
        edit(&mut value)?;
        chunks[number] = write(&value);
        Ok(Some(value))
    };

    let mut facts = FileFacts::default();
    for segment in index.field("segments")?.items()? {
        let number = segment.field("content")?.number()?;
        if let Some(mut content) = upgrade(number, step.content)? {
            facts.endless_modes.insert(number, endless_modes(&mut content)?);
        }
        for floor in segment.field("floors")?.items()? {
            upgrade(floor.number()?, step.floor)?;
        }
        let number = segment.field("timeline")?.number()?;
        if let Some(mut timeline) = upgrade(number, step.timeline)? {
            facts.keyframes.insert(number, keyframe_facts(&mut timeline)?);
        }
    }
    (step.finish_index)(&mut index, &facts)?;
    chunks[0] = write(&index);
    Ok(chunks)
}

fn endless_modes(content: &mut Value) -> Result<Vec<String>, Malformed> {
    let modes = content.field("modes")?.entries()?.iter();
    let endless = modes.filter(|(_, mode)| mode["endless"] == Value::Boolean(true));
    Ok(endless.filter_map(|(id, _)| id.as_str()).map(str::to_owned).collect())
}

fn keyframe_facts(timeline: &mut Value) -> Result<Vec<KeyframeFacts>, Malformed> {
    let facts = timeline.field("keyframes")?.items()?.iter().map(|keyframe| {
        let snapshot = &keyframe["snapshot"];
        Ok(KeyframeFacts {
            tick: snapshot["world"]["now"].number()? as u64,
            depth: snapshot["world"]["floor_state"]["depth"].number()?,
            mode: snapshot["setup"]["mode"].as_str().unwrap_or_default().to_owned(),
            hash: keyframe["hash"].clone(),
        })
    });
    facts.collect()
}

fn read(envelope: &Envelope, chunk: usize) -> Result<Value, FileErrorKind> {
    let bytes = decompress(envelope.chunks[chunk])?;
    // `rmpv` counts each level of nesting twice.
    rmpv::decode::read_value_with_max_depth(&mut &bytes[..], 2 * crate::chunk::MAX_NESTING)
        .map_err(FileErrorKind::damaged)
}

fn write(value: &Value) -> Packed {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, value).expect("memory can be written to");
    compress(&bytes)
}

impl From<Malformed> for FileErrorKind {
    fn from(Malformed(expected): Malformed) -> Self {
        Self::damaged(format!("{expected} is missing"))
    }
}
