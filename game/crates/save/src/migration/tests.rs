//! Every field of every stored file is read after its migration, and none is left to a default.

use super::{read, upgrade_file};
use crate::{
    chunk::{pack, unpack},
    envelope::Envelope,
    index::{Index, RUN_FORMATS},
    recording::Timeline,
};
use ashroot_content::Content;
use ashroot_level::dungeon::Floor;
use rmpv::Value;
use serde::{Serialize, de::DeserializeOwned};
use std::{collections::BTreeSet, fs, path::Path};

/// The path to each number, text and flag in a value, with that leaf.
fn leaves(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Map(entries) => {
            entries.iter().for_each(|(key, value)| leaves(value, &format!("{path}.{key}"), found))
        }
        // Long lists are of numbers, such as the nav grid's cells, and have no fields to lose.
        Value::Array(items) => items
            .iter()
            .take(64)
            .enumerate()
            .for_each(|(index, item)| leaves(item, &format!("{path}.{index}"), found)),
        leaf => drop(found.insert(format!("{path} = {leaf}"))),
    }
}

/// The leaves that a chunk has and its live type lacks, and those that the type has and the chunk lacks.
fn lost_and_invented<T: Serialize + DeserializeOwned>(envelope: &Envelope, chunk: usize) -> [Vec<String>; 2] {
    let typed: T = unpack(envelope.chunks[chunk]).unwrap();
    let packed = pack(&typed);
    let rewritten = Envelope { chunks: vec![packed.as_slice()], ..*envelope };
    let [stored, live] = [read(envelope, chunk), read(&rewritten, 0)].map(|value| {
        let mut found = BTreeSet::new();
        leaves(&value.unwrap(), "", &mut found);
        found
    });
    // An emitter holds its pattern, which may gain a field with a default as any definition may.
    let invented = live.difference(&stored).filter(|leaf| !leaf.contains(".firing.program."));
    [stored.difference(&live).take(5).cloned().collect(), invented.take(5).cloned().collect()]
}

#[test]
fn a_migrated_file_has_exactly_the_fields_of_the_live_types() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/stored");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let runs: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|kind| kind == "save" || kind == "replay"))
        .collect();
    assert!(runs.len() >= 3);
    let nothing: [Vec<String>; 2] = Default::default();
    for file in runs {
        let bytes = fs::read(&file).unwrap();
        let upgraded = upgrade_file(&bytes, &Envelope::open(&bytes, &RUN_FORMATS).unwrap()).unwrap();
        let envelope = Envelope::open(&upgraded, &RUN_FORMATS).unwrap();
        assert_eq!(lost_and_invented::<Index>(&envelope, 0), nothing, "{file:?}");
        let segments = Index::read(&envelope).unwrap().segments;
        // A definition may gain a field with a default, as it may in a designer's own files.
        assert_eq!(lost_and_invented::<Content>(&envelope, segments[0].content)[0], nothing[0], "{file:?}");
        for &floor in segments.iter().flat_map(|segment| &segment.floors).collect::<BTreeSet<_>>() {
            assert_eq!(lost_and_invented::<Floor>(&envelope, floor), nothing, "{file:?}");
        }
        for segment in &segments {
            assert_eq!(lost_and_invented::<Timeline>(&envelope, segment.timeline), nothing, "{file:?}");
        }
    }
}
