//! Reads a glTF model's document, and the buffers and images that it embeds or names.

use crate::assets::folder::{Files, normalize_path};
use ashroot_core::text;
use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use fyrox::asset::io::ResourceIo;
use percent_encoding::percent_decode_str;
use serde_json::Value;
use std::path::{Path, PathBuf};

const BINARY_MAGIC: &[u8] = b"glTF";
/// The bytes before the first chunk of a `.glb` file. The last four give the file's length.
const BINARY_HEADER_SIZE: usize = 12;

/// Returns the document, and its buffers as the files that it now names. Its images are embedded, in the one
/// alphabet of base64 that the engine reads.
pub(super) async fn gather(path: &Path, io: &dyn ResourceIo) -> Result<(Value, Files), String> {
    let bytes = io.load_file(path).await.map_err(|error| error.to_string())?;
    let (json, mut own_buffer) = split_binary(&bytes)?;
    let mut document: Value = serde_json::from_str(&text::decode(&json).text)
        .map_err(|error| format!("it is not a glTF model: {error}"))?;
    let mut files = Files::new();
    for (index, buffer) in objects_in(&mut document, "buffers").enumerate() {
        let bytes = match buffer["uri"].as_str() {
            Some(uri) => read_uri(uri, path, io).await?,
            None => own_buffer.take().ok_or("one of its buffers has no data")?,
        };
        let name = format!("buffer {index}");
        buffer["uri"] = name.as_str().into();
        files.insert(name, bytes.into());
    }
    for image in objects_in(&mut document, "images") {
        if let Some(uri) = image["uri"].as_str() {
            image["uri"] =
                format!("data:;base64,{}", URL_SAFE_NO_PAD.encode(read_uri(uri, path, io).await?)).into();
        }
    }
    Ok((document, files))
}

/// The buffers and images that a model has as separate files. All paths are inside `data/`.
pub fn files_named_by_model(file: &str, bytes: &[u8]) -> Vec<String> {
    let json = split_binary(bytes).map(|(json, _)| json).unwrap_or_default();
    let document: Value = serde_json::from_str(&text::decode(&json).text).unwrap_or_default();
    let items = ["buffers", "images"].into_iter().filter_map(|list| document.get(list)?.as_array()).flatten();
    let named_file = |item: &Value| {
        let name = percent_decode_str(item.get("uri")?.as_str()?).decode_utf8_lossy();
        let path = resolve(&Path::new("data").join(file), &name)?;
        Some(normalize_path(path.strip_prefix("data").ok()?))
    };
    items.filter_map(named_file).collect()
}

/// The objects in one of an object's lists. Anything else there is left for the engine to refuse.
pub(super) fn objects_in<'a>(
    parent: &'a mut Value,
    list: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    parent.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

/// Returns the JSON of either kind of file, and the buffer of a `.glb` file.
fn split_binary(bytes: &[u8]) -> Result<(Vec<u8>, Option<Vec<u8>>), String> {
    if !bytes.starts_with(BINARY_MAGIC) {
        return Ok((bytes.to_vec(), None));
    }
    let stated_length =
        bytes.get(8..BINARY_HEADER_SIZE).and_then(|length| length.try_into().ok()).map(u32::from_le_bytes);
    if stated_length.is_none_or(|length| !(BINARY_HEADER_SIZE..=bytes.len()).contains(&(length as usize))) {
        return Err("it is cut short; copy or export it again".to_owned());
    }
    let binary = gltf::Glb::from_slice(bytes).map_err(|error| format!("it is damaged: {error}"))?;
    Ok((binary.json.into_owned(), binary.bin.map(|buffer| buffer.into_owned())))
}

async fn read_uri(uri: &str, model: &Path, io: &dyn ResourceIo) -> Result<Vec<u8>, String> {
    if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) {
        return STANDARD.decode(encoded).map_err(|error| format!("its embedded data is damaged: {error}"));
    }
    let name = percent_decode_str(uri).decode_utf8_lossy();
    let path = resolve(model, &name).ok_or_else(|| {
        format!("it names {name}, which is outside the content; export it with that file beside it")
    })?;
    io.load_file(&path).await.map_err(|_| format!("it needs {name}, which is missing; copy that file too"))
}

/// The path of a file that a model names, unless it leads out of `data/`.
fn resolve(model: &Path, name: &str) -> Option<PathBuf> {
    if name.contains(':') || name.starts_with(['/', '\\']) {
        return None;
    }
    let mut path = model.parent()?.to_owned();
    for step in name.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." if path.components().count() > 1 => path = path.parent()?.to_owned(),
            ".." => return None,
            _ => path.push(step),
        }
    }
    Some(path)
}
