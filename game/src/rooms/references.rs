//! Finds and changes the ids of enemies, hazards, trees and items that a scene's markers and scripts name.

use crate::{
    nodes::{Marker, MarkerKind},
    scripts::DropLoot,
};
use ashroot_content::{Reference, TriggerLoot};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use std::collections::BTreeSet;

const ITEMS_FOLDER: &str = "items";

pub(crate) fn references_in_scene(graph: &Graph) -> BTreeSet<Reference> {
    let mut references = BTreeSet::new();
    for node in graph.linear_iter() {
        if let Some((marker, folder)) =
            node.cast::<Marker>().and_then(|marker| Some((marker, folder_of(marker)?)))
        {
            references.extend(marker.ids().map(|id| Reference::new(folder, id)));
        }
        let items = node.try_get_scripts::<DropLoot>().map(|drop| drop.item.trim());
        let items = items.filter(|item| ![TriggerLoot::AMBER, TriggerLoot::KEY].contains(item));
        references.extend(items.map(|id| Reference::new(ITEMS_FOLDER, id)));
    }
    references
}

/// Makes every marker and script that names `old` name `new_id` instead.
pub fn rename_in_scene(graph: &mut Graph, old: &Reference, new_id: &str) {
    for node in graph.linear_iter_mut() {
        if let Some(marker) = node.cast_mut::<Marker>()
            && folder_of(marker) == Some(&old.folder)
            && marker.ids().any(|id| id == old.id)
        {
            let ids: Vec<&str> = marker.ids().map(|id| if id == old.id { new_id } else { id }).collect();
            let names = ids.join(", ");
            marker.names.set_value_and_mark_modified(names);
        }
        for drop in node.try_get_scripts_mut::<DropLoot>() {
            if old.folder == ITEMS_FOLDER && drop.item.trim() == old.id {
                drop.item.set_value_and_mark_modified(new_id.to_owned());
            }
        }
    }
}

fn folder_of(marker: &Marker) -> Option<&'static str> {
    match *marker.kind {
        MarkerKind::Spawn => Some("enemies"),
        MarkerKind::Hazard => Some("hazards"),
        MarkerKind::Bough => Some("trees"),
        _ => None,
    }
}
