//! Reads the muzzles of a prefab, and finds the enemies that lack one which their patterns ask for.

use ashroot_content::{Content, Diagnostic, Muzzle, MuzzleNodes, PatternNode};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use std::collections::BTreeSet;

/// No muzzle may lie further than this from its prefab's origin along any axis.
const MAX_DISTANCE_METRES: f32 = 30.0;

/// The enabled muzzles of a prefab at rest, in order of name. The graph's global transforms must be up to date.
pub(super) fn read_muzzles(file: &str, graph: &Graph, errors: &mut Vec<Diagnostic>) -> MuzzleNodes {
    let mut muzzles = MuzzleNodes::new();
    for (_, node) in graph.pair_iter() {
        if !node.name().starts_with(Muzzle::NODE_PREFIX) || !node.is_globally_enabled() {
            continue;
        }
        let position = node.global_position();
        if position.iter().all(|value| value.abs() <= MAX_DISTANCE_METRES) {
            muzzles.push((node.name().to_owned(), position));
        } else {
            let message = format!("is too far away; move it to within {MAX_DISTANCE_METRES} m of the origin");
            errors.push(Diagnostic::of_file(file, message).at(node.name()));
        }
    }
    if muzzles.len() > Muzzle::MAX_NODES {
        let message = format!(
            "has {} nodes whose names begin with \"{}\"; rename or delete all but {}",
            muzzles.len(),
            Muzzle::NODE_PREFIX,
            Muzzle::MAX_NODES
        );
        errors.push(Diagnostic::of_file(file, message));
        muzzles.truncate(Muzzle::MAX_NODES);
    }
    // The sort is stable, so nodes of one name keep the order that they have in the file.
    muzzles.sort_by(|(a, _), (b, _)| a.cmp(b));
    muzzles
}

/// Finds each phase of an enemy that fires from nodes which its prefab does not have.
pub(super) fn check_muzzles(content: &Content) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for fired in content.patterns.keys() {
        for (pattern, name) in named_muzzles(content, fired) {
            for (id, enemy) in &content.enemies {
                let mut nodes = content.muzzles.get(id).into_iter().flatten();
                if nodes.any(|(node, _)| node.starts_with(name)) {
                    continue;
                }
                for (index, phase) in enemy.phases.iter().enumerate() {
                    if content.behaviors.get(&phase.behavior).is_some_and(|behavior| behavior.fires(fired)) {
                        let message = format!(
                            "behaviors/{}.ron fires patterns/{pattern}.ron from the nodes \"{name}\", but \
                             prefabs/{}.rgs has no node whose name begins with that; add one, or change the \
                             pattern's muzzle",
                            phase.behavior, enemy.prefab
                        );
                        let error = Diagnostic::of_file(format!("enemies/{id}.ron"), message);
                        errors.push(error.at(format!("phases[{index}].behavior")));
                    }
                }
            }
        }
    }
    errors.sort();
    errors.dedup();
    errors
}

/// Each name of nodes that a pattern, or any pattern that it fires, asks for, after the id of the one that asks.
fn named_muzzles<'a>(content: &'a Content, first: &'a str) -> BTreeSet<(&'a str, &'a str)> {
    let mut names = BTreeSet::new();
    let mut seen = BTreeSet::from([first]);
    let mut to_visit = vec![first];
    while let Some(id) = to_visit.pop() {
        let Some(pattern) = content.patterns.get(id) else { continue };
        to_visit.extend(pattern.fired_patterns().filter(|fired| seen.insert(*fired)));
        for (_, node) in pattern.nodes() {
            if let PatternNode::Group(group) = node
                && let Muzzle::Nodes(name) = &group.muzzle
            {
                names.insert((id, name.as_str()));
            }
        }
    }
    names
}
