//! Reads and edits the chunks of a stored file, as `docs/formats.md` describes them, without the game's own code.

use ashroot_sim::input::{CameraBoom, Input};
use rmpv::Value;
use std::io::{Read, Write};

pub struct ChunkFile {
    /// The first line, which names the format and its version.
    pub header: String,
    /// The packed bytes of each chunk, and the size that the file says they unpack to. The first is the index.
    pub chunks: Vec<(Vec<u8>, u32)>,
}

impl ChunkFile {
    pub fn parse(bytes: &[u8]) -> Self {
        let (header, mut rest) =
            bytes[..bytes.len() - 8].split_at(bytes.iter().position(|&it| it == b'\n').unwrap() + 1);
        let mut chunks = Vec::new();
        while !rest.is_empty() {
            let [length, size] =
                [0, 1].map(|_| u32::from_le_bytes(rest.split_off(..4).unwrap().try_into().unwrap()));
            chunks.push((rest.split_off(..length as usize).unwrap().to_vec(), size));
        }
        Self { header: String::from_utf8(header.to_vec()).unwrap(), chunks }
    }

    /// The whole file, with a correct checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.header.clone().into_bytes();
        for (packed, size) in &self.chunks {
            bytes.extend([packed.len() as u32, *size].iter().flat_map(|number| number.to_le_bytes()));
            bytes.extend(packed);
        }
        bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    pub fn unpacked(&self, chunk: usize) -> Vec<u8> {
        let mut unpacked = Vec::new();
        brotli::Decompressor::new(&self.chunks[chunk].0[..], 4096).read_to_end(&mut unpacked).unwrap();
        unpacked
    }

    pub fn set_unpacked(&mut self, chunk: usize, unpacked: &[u8]) {
        let mut packer = brotli::CompressorWriter::new(Vec::new(), 4096, 1, 22);
        packer.write_all(unpacked).unwrap();
        self.chunks[chunk] = (packer.into_inner(), unpacked.len() as u32);
    }

    pub fn value(&self, chunk: usize) -> Value {
        rmpv::decode::read_value(&mut &self.unpacked(chunk)[..]).unwrap()
    }

    /// Changes what lies at a path such as `inputs.0.turn.7` in a chunk.
    pub fn edit(&mut self, chunk: usize, path: &str, change: impl FnOnce(&mut Value)) {
        let mut value = self.value(chunk);
        let mut unpacked = Vec::new();
        change(path.split('.').fold(&mut value, |value, step| match value {
            Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
            Value::Map(fields) => {
                &mut fields.iter_mut().find(|(name, _)| name.as_str() == Some(step)).unwrap().1
            }
            other => panic!("{other} has no {step}"),
        }));
        rmpv::encode::write_value(&mut unpacked, &value).unwrap();
        self.set_unpacked(chunk, &unpacked);
    }

    /// The number of the chunk that is the first segment's `content` or `timeline`.
    pub fn first_segment_chunk(&self, what: &str) -> usize {
        self.value(0)["segments"][0][what].as_u64().unwrap() as usize
    }

    /// The first player's input for every tick of a save or a replay of the current version.
    pub fn inputs(&self) -> Vec<Input> {
        let index = self.value(0);
        let mut inputs = Vec::new();
        for segment in index["segments"].as_array().unwrap() {
            let timeline = self.value(segment["timeline"].as_u64().unwrap() as usize);
            inputs.extend(decode_inputs(&timeline["inputs"][0]));
        }
        inputs
    }
}

/// Decodes one player's inputs in one segment, which are stored as a list for each field.
fn decode_inputs(columns: &Value) -> Vec<Input> {
    let tick_count = columns["buttons"].as_array().map_or(0, Vec::len);
    let mut inputs: Vec<Input> = Vec::new();
    for tick in 0..tick_count {
        let number = |column: &str| columns[column][tick].as_i64().unwrap();
        let buttons = number("buttons");
        let is_down = |bit: u32| buttons & (1 << bit) != 0;
        let previous = inputs.last().copied().unwrap_or_default();
        inputs.push(Input {
            forward: number("forward") as i8,
            right: number("right") as i8,
            yaw: previous.yaw.wrapping_add(number("turn") as u16),
            pitch: previous.pitch.wrapping_add(number("tilt") as i16),
            fire: is_down(0),
            jump: is_down(1),
            dash: is_down(2),
            take: is_down(3),
            use_item: is_down(4),
            next_item: is_down(5),
            salvage: is_down(6),
            aim: is_down(7),
            sword: is_down(8),
            shield: is_down(9),
            auto_beat: is_down(10),
            slot: number("slot") as u8,
            boom: CameraBoom(number("boom") as u8),
            shot_type: number("shot_type") as u8,
            travel: columns["travel"][tick].as_u64().map(|room| room as u16),
        });
    }
    inputs
}
