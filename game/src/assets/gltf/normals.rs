//! Works out the normals of meshes that have none, which the engine would refuse or light wrongly.

use super::gather::objects_in;
use crate::assets::folder::Files;
use ashroot_core::math::{Vec3, normalize_or_zero};
use gltf::{Document, Primitive, Semantic, buffer::Source, mesh::Mode};
use serde_json::{Value, json};

const FLOAT_COMPONENT: u32 = 5126;

/// A damaged document is left for the engine to refuse. It may panic on damaged buffers, as the engine does.
pub(super) fn add_missing_normals(document: &mut Value, files: &mut Files) {
    let Some(parsed) =
        serde_json::from_value(document.clone()).ok().and_then(|root| Document::from_json(root).ok())
    else {
        return;
    };
    let primitives = parsed.meshes().flat_map(|mesh| mesh.primitives());
    let all_normals: Vec<Option<Vec<Vec3>>> =
        primitives.map(|primitive| missing_normals(&primitive, files)).collect();
    let mut accessors = Vec::new();
    for normals in all_normals {
        accessors.push(normals.map(|normals| {
            let bytes: Vec<u8> = normals.iter().flatten().flat_map(|value| value.to_le_bytes()).collect();
            let name = format!("normals {}", accessors.len());
            let buffer = append(document, "buffers", json!({"uri": name, "byteLength": bytes.len()}));
            let view = append(document, "bufferViews", json!({"buffer": buffer, "byteLength": bytes.len()}));
            files.insert(name, bytes.into());
            append(document, "accessors", json!({"bufferView": view, "componentType": FLOAT_COMPONENT, "count": normals.len(), "type": "VEC3"}))
        }));
    }
    for (primitive, accessor) in
        objects_in(document, "meshes").flat_map(|mesh| objects_in(mesh, "primitives")).zip(accessors)
    {
        if let Some(accessor) = accessor {
            primitive["attributes"]["NORMAL"] = accessor.into();
        }
    }
}

fn missing_normals(primitive: &Primitive, files: &Files) -> Option<Vec<Vec3>> {
    if primitive.get(&Semantic::Normals).is_some() || primitive.mode() != Mode::Triangles {
        return None;
    }
    let reader = primitive.reader(|buffer| match buffer.source() {
        Source::Uri(name) => files.get(name).map(|bytes| &**bytes),
        Source::Bin => None,
    });
    let positions: Vec<Vec3> = reader.read_positions()?.map(Vec3::from).collect();
    let indices: Vec<usize> = match reader.read_indices() {
        Some(indices) => indices.into_u32().map(|index| index as usize).collect(),
        None => (0..positions.len()).collect(),
    };
    let mut normals = vec![Vec3::zeros(); positions.len()];
    for &[a, b, c] in indices.as_chunks().0 {
        let normal = (positions.get(b)? - positions.get(a)?).cross(&(positions.get(c)? - positions[a]));
        [a, b, c]
            .into_iter()
            .for_each(|corner| normals[corner] += normal.try_normalize(0.0).unwrap_or_default());
    }
    Some(normals.into_iter().map(normalize_or_zero).collect())
}

/// Returns the item's index.
fn append(document: &mut Value, list: &str, item: Value) -> usize {
    let Some(items) = document[list].as_array_mut() else { return 0 };
    items.push(item);
    items.len() - 1
}
