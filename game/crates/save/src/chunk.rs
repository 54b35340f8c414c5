//! One value of a file: MessagePack with the names of its fields, packed with Brotli.

use crate::FileErrorKind;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    io::{Read, Write},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak},
};

/// Brotli's quality, from 0 to 11. A higher one takes several times as long, for a few percent.
const QUALITY: u32 = 6;
/// Brotli's window size in bits. It is large enough for each snapshot to be compressed against the one before.
const WINDOW: u32 = 21;
/// How deeply lists and records may nest. The deepest behavior tree that content may have takes half of this.
pub(crate) const MAX_NESTING: usize = 256;

/// A value's bytes in a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Packed<B = Arc<[u8]>> {
    pub bytes: B,
    /// The number of bytes after unpacking.
    pub size: usize,
}

/// A value that does not change. It is packed only once however often its run is saved, and from then on it
/// stays unpacked only while something uses it, so that a long run does not fill the memory.
#[derive(Debug)]
pub(crate) struct Chunk<T> {
    packed: OnceLock<Packed>,
    unpacked: Mutex<Unpacked<T>>,
}

#[derive(Debug)]
struct Unpacked<T> {
    value: Weak<T>,
    /// Keeps the value alive until it has been packed.
    owner: Option<Arc<T>>,
}

impl Packed {
    pub fn as_slice(&self) -> Packed<&[u8]> {
        Packed { bytes: &self.bytes, size: self.size }
    }
}

impl Packed<&[u8]> {
    pub fn to_shared(self) -> Packed {
        Packed { bytes: self.bytes.into(), size: self.size }
    }
}

impl<T: Serialize + DeserializeOwned> Chunk<T> {
    pub fn new(value: Arc<T>) -> Arc<Self> {
        let unpacked = Unpacked { value: Arc::downgrade(&value), owner: Some(value) };
        Arc::new(Self { packed: OnceLock::new(), unpacked: unpacked.into() })
    }

    /// A chunk of a file of the current version. It is written again as it was read.
    pub fn stored(packed: Packed<&[u8]>) -> Arc<Self> {
        let unpacked = Unpacked { value: Weak::new(), owner: None };
        Arc::new(Self { packed: packed.to_shared().into(), unpacked: unpacked.into() })
    }

    /// Fails for a damaged chunk of a file.
    pub fn try_value(&self) -> Result<Arc<T>, FileErrorKind> {
        let mut unpacked = self.lock();
        if let Some(value) = unpacked.value.upgrade() {
            return Ok(value);
        }
        let packed = self.packed.get().expect("a value is kept until it is packed");
        let value = Arc::new(unpack(packed.as_slice())?);
        unpacked.value = Arc::downgrade(&value);
        Ok(value)
    }

    /// The value of a chunk that is new, or for which [`try_value`](Self::try_value) has succeeded before.
    pub fn value(&self) -> Arc<T> {
        self.try_value().expect("a chunk that has been unpacked once can be unpacked again")
    }

    /// Whether this very value is the chunk's.
    pub fn holds(&self, value: &Arc<T>) -> bool {
        std::ptr::eq(self.lock().value.as_ptr(), Arc::as_ptr(value))
    }

    pub fn packed(&self) -> &Packed {
        let packed = self.packed.get_or_init(|| pack(&*self.value()));
        self.lock().owner = None;
        packed
    }

    /// The unpacked size in bytes. It is 0 until the chunk has been packed.
    pub fn known_size(&self) -> usize {
        self.packed.get().map_or(0, |packed| packed.size)
    }

    fn lock(&self) -> MutexGuard<'_, Unpacked<T>> {
        self.unpacked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn pack(value: &impl Serialize) -> Packed {
    let mut plain = Vec::new();
    // A serializer that is not human-readable would leave out the cosmetic fields.
    let mut serializer = rmp_serde::Serializer::new(&mut plain).with_struct_map().with_human_readable();
    value.serialize(&mut serializer).expect("plain data always serialises");
    compress(&plain)
}

pub(crate) fn compress(plain: &[u8]) -> Packed {
    let mut packer = brotli::CompressorWriter::new(Vec::new(), 1 << 16, QUALITY, WINDOW);
    packer.write_all(plain).expect("memory can be written to");
    Packed { bytes: packer.into_inner().into(), size: plain.len() }
}

/// It stops one byte past the size that the file states, whatever the bytes would unpack to.
pub(crate) fn decompress(Packed { bytes, size }: Packed<&[u8]>) -> Result<Vec<u8>, FileErrorKind> {
    let mut plain = Vec::with_capacity(size + 1);
    let unpacked = brotli::Decompressor::new(bytes, 1 << 16).take(size as u64 + 1).read_to_end(&mut plain);
    if unpacked.ok() != Some(size) {
        return Err(FileErrorKind::damaged(format!(
            "a chunk does not unpack to the {size} bytes that it states"
        )));
    }
    Ok(plain)
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: Packed<&[u8]>) -> Result<T, FileErrorKind> {
    let plain = decompress(packed)?;
    let mut reader = rmp_serde::Deserializer::from_read_ref(&plain);
    reader.set_max_depth(MAX_NESTING);
    T::deserialize(&mut reader)
        .map_err(|error| FileErrorKind::damaged(error.to_string().chars().take(200).collect::<String>()))
}
