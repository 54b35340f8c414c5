//! One value of a file: MessagePack with the names of its fields, packed with Brotli.

use crate::{Cause, guarded};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    io::{Read, Write},
    sync::{Arc, OnceLock},
};

/// Of Brotli's 0 to 11. Higher takes several times as long, for a few percent.
const QUALITY: u32 = 6;
/// Bits of the distance at which a repeat is found: far enough that each snapshot leans on the last.
const WINDOW: u32 = 21;
/// Lists and records within each other. The deepest behaviour tree that content may have takes half.
const DEEPEST: usize = 256;

/// A value's bytes in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packed<B = Arc<[u8]>> {
    pub bytes: B,
    /// How many they unpack to.
    pub size: usize,
}

/// A value that does not change, and so is packed only once however often its run is saved.
#[derive(Debug)]
pub(crate) struct Part<T> {
    pub value: Arc<T>,
    packed: OnceLock<Packed>,
}

impl<T: Serialize + DeserializeOwned> Part<T> {
    pub fn new(value: Arc<T>) -> Arc<Self> {
        Arc::new(Self { value, packed: OnceLock::new() })
    }

    /// It is written again as it was read, so a part of an older format must be made [`new`](Self::new).
    pub fn read(packed: Packed<&[u8]>) -> Result<Arc<Self>, Cause> {
        let kept = Packed { bytes: packed.bytes.into(), size: packed.size };
        Ok(Arc::new(Self { value: Arc::new(unpack(packed)?), packed: kept.into() }))
    }

    pub fn packed(&self) -> &Packed {
        self.packed.get_or_init(|| pack(&*self.value))
    }
}

pub(crate) fn pack(value: &impl Serialize) -> Packed {
    let plain = rmp_serde::to_vec_named(value).expect("plain data always serialises");
    let mut packer = brotli::CompressorWriter::new(Vec::new(), 1 << 16, QUALITY, WINDOW);
    packer.write_all(&plain).expect("memory can be written to");
    Packed { bytes: packer.into_inner().into(), size: plain.len() }
}

/// It stops one byte past the size that the file states, whatever the bytes would unpack to.
pub(crate) fn unpack<T: DeserializeOwned>(Packed { bytes, size }: Packed<&[u8]>) -> Result<T, Cause> {
    let mut plain = Vec::with_capacity(size + 1);
    let unpacked = brotli::Decompressor::new(bytes, 1 << 16).take(size as u64 + 1).read_to_end(&mut plain);
    if unpacked.ok() != Some(size) {
        return Err(Cause::damaged(format!("a part does not unpack to the {size} bytes that it states")));
    }
    let mut reader = rmp_serde::Deserializer::from_read_ref(&plain);
    reader.set_max_depth(DEEPEST);
    let value = guarded(|| T::deserialize(&mut reader)).ok_or(Cause::damaged("a part makes no sense"))?;
    value.map_err(|error| Cause::damaged(error.to_string().chars().take(200).collect::<String>()))
}
