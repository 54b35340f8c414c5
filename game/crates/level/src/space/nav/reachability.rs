//! Works out which patches of ground have a way back to the start, and what that way takes.

use super::{
    builder::{Builder, RideNodes},
    grid::{Reachability, Traversal},
    tile::SIDE_OFFSETS,
};
use std::collections::BTreeSet;

/// Gives every node its reachability, and marks the sides from which a drop ends in a pit.
pub(super) fn classify(builder: &mut Builder, starts: &[u32], rides: &[RideNodes]) {
    let patch_of = |node: u32| builder.patches[node as usize];
    let walkable: BTreeSet<u32> = starts.iter().filter_map(|&start| patch_of(start)).collect();

    let on_foot = builder.links.iter().filter(|link| link.traversal != Traversal::Ride);
    let ways: BTreeSet<(u32, u32)> =
        on_foot.filter_map(|link| patch_of(link.from).zip(patch_of(link.to))).collect();
    let mut ways_back: BTreeSet<(u32, u32)> = ways.iter().map(|&(from, to)| (to, from)).collect();
    let jumped_to = spread(&walkable, &ways);
    let jumped_back_from = spread(&walkable, &ways_back);
    for ride in rides {
        let patches = |nodes: &[u32]| BTreeSet::from_iter(nodes.iter().filter_map(|&node| patch_of(node)));
        for boarding in patches(&ride.boarding) {
            ways_back.extend(patches(&ride.leaving).into_iter().map(|leaving| (leaving, boarding)));
        }
    }
    let ridden_back_from = spread(&walkable, &ways_back);

    let reachability_of = |patch: u32| {
        if walkable.contains(&patch) {
            Reachability::Walking
        } else if jumped_to.contains(&patch) && jumped_back_from.contains(&patch) {
            Reachability::Jumping
        } else if ridden_back_from.contains(&patch) {
            Reachability::Riding
        } else {
            Reachability::Pit
        }
    };
    let by_patch: Vec<Reachability> = (0..builder.patch_count).map(reachability_of).collect();
    for (node, patch) in builder.nodes.iter_mut().zip(&builder.patches) {
        node.reachability = patch.map_or(Reachability::Pit, |patch| by_patch[patch as usize]);
    }

    for link in builder.links.iter().filter(|link| link.traversal == Traversal::Drop) {
        let (from, to) = (builder.nodes[link.from as usize], builder.nodes[link.to as usize]);
        if to.is_pit() && !from.is_pit() {
            let offset = (to.position - from.position).map(|metres| metres.clamp(-1.0, 1.0));
            let side = SIDE_OFFSETS.iter().position(|&side| side == (offset.x as i32, offset.z as i32));
            builder.nodes[link.from as usize].pit_sides |= side.map_or(0, |side| 1 << side);
        }
    }
}

/// The patches in `starts`, and all that `ways` lead to from those.
fn spread(starts: &BTreeSet<u32>, ways: &BTreeSet<(u32, u32)>) -> BTreeSet<u32> {
    let mut found = starts.clone();
    let mut pending = Vec::from_iter(starts.iter().copied());
    while let Some(patch) = pending.pop() {
        let next = ways.range((patch, 0)..=(patch, u32::MAX)).map(|&(_, to)| to);
        pending.extend(next.filter(|&to| found.insert(to)));
    }
    found
}
