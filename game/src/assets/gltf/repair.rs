//! Rewrites the parts of a glTF document that the engine would get wrong, and refuses what it would not survive.

use super::gather::objects_in;
use serde_json::{Value, json};
use std::collections::HashSet;

/// The engine recurses for each level of nodes.
const MAX_NODE_DEPTH: usize = 128;
const MAX_NODES: usize = 5000;
/// An accessor need not have data for its elements, so the size of a file does not limit their number.
const MAX_ELEMENTS: u64 = 2_000_000;
/// Extensions whose names begin like this change only the look, and the model is shown without them.
const OPTIONAL_EXTENSIONS: [&str; 3] = ["KHR_materials_", "KHR_lights_", "KHR_texture_transform"];

pub(super) fn repair(document: &mut Value) -> Result<(), String> {
    if document["asset"]["version"].to_string().trim_matches('"').starts_with('1') {
        return Err("it is a glTF 1 model; export it as glTF 2".to_owned());
    }
    let required = document.as_object_mut().ok_or("it is not a glTF model")?.remove("extensionsRequired");
    let mut required = required.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str);
    if let Some(name) = required.find(|name| !OPTIONAL_EXTENSIONS.iter().any(|start| name.starts_with(start)))
    {
        return Err(format!(
            "it needs the extension {name}; export it without compression or other extensions"
        ));
    }
    if objects_in(document, "accessors").any(|accessor| accessor["count"].as_u64() > Some(MAX_ELEMENTS)) {
        return Err(format!(
            "it has a mesh or a clip of more than the {MAX_ELEMENTS} elements that are allowed"
        ));
    }
    check_hierarchy(document)?;
    name_nodes_apart(document);
    objects_in(document, "materials").for_each(adapt_material);
    give_every_primitive_a_material(document);
    order_meshes_by_node(document)
}

fn check_hierarchy(document: &Value) -> Result<(), String> {
    let nodes = document["nodes"].as_array().map_or(&[][..], Vec::as_slice);
    if nodes.len() > MAX_NODES {
        return Err(format!("it has more than the {MAX_NODES} nodes that are allowed"));
    }
    let mut parents = vec![None; nodes.len()];
    for (parent, node) in nodes.iter().enumerate() {
        for child in node["children"].as_array().into_iter().flatten() {
            let slot = child.as_u64().and_then(|child| parents.get_mut(child as usize));
            if slot.is_none_or(|slot| slot.replace(parent).is_some()) {
                return Err("it is damaged: a node is missing, or has two parents".to_owned());
            }
        }
    }
    let is_too_deep =
        |node| std::iter::successors(Some(node), |&node: &usize| parents[node]).nth(MAX_NODE_DEPTH).is_some();
    if (0..nodes.len()).any(is_too_deep) {
        return Err(format!("its nodes are inside each other, or more than {MAX_NODE_DEPTH} deep"));
    }
    Ok(())
}

/// A scene finds the nodes of a model by their names, and many models have the same name twice, or no names.
fn name_nodes_apart(document: &mut Value) {
    let mut taken = HashSet::new();
    for (index, node) in objects_in(document, "nodes").enumerate() {
        let mut name = node["name"]
            .as_str()
            .filter(|name| !name.is_empty())
            .map_or(format!("Node {index}"), str::to_owned);
        while !taken.insert(name.clone()) {
            name = format!("{name} {index}");
        }
        node["name"] = name.into();
    }
}

fn adapt_material(material: &mut Value) {
    let glossy = material["extensions"]["KHR_materials_pbrSpecularGlossiness"].clone();
    let mut surface = material["pbrMetallicRoughness"].as_object().cloned().unwrap_or_default();
    for (old, new) in [("diffuseTexture", "baseColorTexture"), ("diffuseFactor", "baseColorFactor")] {
        if let Some(value) = glossy.get(old) {
            surface.entry(new).or_insert_with(|| value.clone());
        }
    }
    // The file's colour is linear, and the engine takes it for sRGB.
    let color = surface.get_mut("baseColorFactor").and_then(Value::as_array_mut);
    for channel in color.into_iter().flatten().take(3) {
        *channel = channel.as_f64().unwrap_or(1.0).max(0.0).powf(1.0 / 2.2).into();
    }
    // Metal shows only what it mirrors, and the game's scenes have nothing to mirror, so it would be black.
    surface.insert("metallicFactor".to_owned(), 0.into());
    material["pbrMetallicRoughness"] = surface.into();
}

/// The engine leaves out a primitive that has no material.
fn give_every_primitive_a_material(document: &mut Value) {
    let mut materials = document["materials"].as_array().cloned().unwrap_or_default();
    for primitive in objects_in(document, "meshes").flat_map(|mesh| objects_in(mesh, "primitives")) {
        if primitive.get("material").is_none() {
            primitive["material"] = materials.len().into();
        }
    }
    materials.push(json!({"pbrMetallicRoughness": {"metallicFactor": 0}}));
    document["materials"] = materials.into();
}

/// The engine lists the meshes in the order of their nodes, but looks them up by their index in the file. So each
/// node gets a mesh of its own, in that order.
fn order_meshes_by_node(document: &mut Value) -> Result<(), String> {
    let meshes = document["meshes"].take();
    let counts: Vec<u64> =
        objects_in(document, "accessors").map(|it| it["count"].as_u64().unwrap_or(0)).collect();
    let mut ordered = Vec::new();
    let mut vertex_count = 0;
    for index in objects_in(document, "nodes").filter_map(|node| node.get_mut("mesh")) {
        let mesh = index
            .as_u64()
            .and_then(|index| meshes.get(index as usize))
            .ok_or("it is damaged: a mesh is missing")?;
        let primitives = mesh["primitives"].as_array().into_iter().flatten();
        let positions = primitives.filter_map(|primitive| primitive["attributes"]["POSITION"].as_u64());
        vertex_count += positions.filter_map(|accessor| counts.get(accessor as usize)).sum::<u64>();
        if vertex_count > MAX_ELEMENTS {
            return Err(format!("it has more than the {MAX_ELEMENTS} vertices that are allowed"));
        }
        *index = ordered.len().into();
        ordered.push(mesh.clone());
    }
    document["meshes"] = ordered.into();
    Ok(())
}
