//! Chooses which rooms the `halls` generator links, and by which of their doorways.
//!
//! The links form a spanning tree, which grows from a random hub. A hub is the start or a combat room. In each step,
//! one hub in the tree is linked to its nearest few rooms outside the tree, and the hub for which those links are
//! shortest goes first. Only hubs branch, so every other room is a dead end.

use crate::dungeon::layout::{LayoutRoom, LinkEnd};
use ashroot_content::{Doorway, RoomKind, Side};
use ashroot_core::{
    math::{Vec3, distance_xz},
    rng::Rng,
};

/// The weight of a doorway that already has a link, where a free one has 1.
const USED_DOORWAY_WEIGHT: f32 = 0.02;

/// The links that one hub could add to the tree.
struct Branch {
    hub: usize,
    targets: Vec<usize>,
    total_length: f32,
}

/// Links all the rooms, adding up to `links_per_step` in each step.
pub(super) fn choose_links(rooms: &[LayoutRoom], links_per_step: usize, rng: &mut Rng) -> Vec<[LinkEnd; 2]> {
    let is_hub = |room: usize| matches!(rooms[room].kind, RoomKind::Start | RoomKind::Combat);
    let hubs: Vec<usize> = (0..rooms.len()).filter(|&room| is_hub(room)).collect();
    let root = rng.pick(&hubs).copied().unwrap_or_default();
    let mut unlinked: Vec<usize> = (0..rooms.len()).filter(|&room| room != root).collect();
    let mut linked_hubs = vec![root];
    let mut unbranched_hubs = vec![root];
    let mut used_doorways: Vec<Vec<Doorway>> = vec![Vec::new(); rooms.len()];
    let mut links = Vec::new();
    while !unlinked.is_empty() {
        // A hub branches a second time only when every hub in the tree has branched once.
        let candidates = if unbranched_hubs.is_empty() { &linked_hubs } else { &unbranched_hubs };
        let branches = candidates.iter().map(|&hub| shortest_branch(rooms, hub, &unlinked, links_per_step));
        let Some(branch) = branches.min_by(|a, b| a.total_length.total_cmp(&b.total_length)) else { break };
        unbranched_hubs.retain(|&hub| hub != branch.hub);
        unlinked.retain(|room| !branch.targets.contains(room));
        for target in branch.targets {
            let mut link_end = |room: usize, other: usize| {
                let doorway =
                    pick_doorway(&rooms[room], &used_doorways[room], rooms[other].placement.origin, rng);
                used_doorways[room].push(doorway);
                LinkEnd { room, doorway }
            };
            links.push([link_end(branch.hub, target), link_end(target, branch.hub)]);
            if is_hub(target) {
                linked_hubs.push(target);
                unbranched_hubs.push(target);
            }
        }
    }
    links
}

/// The branch from `hub` to the nearest `max_targets` of the `unlinked` rooms.
fn shortest_branch(rooms: &[LayoutRoom], hub: usize, unlinked: &[usize], max_targets: usize) -> Branch {
    let distance = |room: usize| distance_xz(rooms[hub].placement.origin, rooms[room].placement.origin);
    let count = unlinked.len().min(max_targets);
    let mut targets = unlinked.to_vec();
    targets.select_nth_unstable_by(count - 1, |&a, &b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b)));
    targets.truncate(count);
    targets.sort_unstable();
    let total_length = targets.iter().map(|&room| distance(room)).sum();
    Branch { hub, targets, total_length }
}

/// A random doorway of `room`. Those that are free, and near to the corridor's `goal`, are far likelier.
fn pick_doorway(room: &LayoutRoom, used: &[Doorway], goal: Vec3, rng: &mut Rng) -> Doorway {
    let min_distance =
        room.doorways.iter().map(|doorway| distance_xz(doorway.position, goal)).fold(f32::MAX, f32::min);
    let weight = |doorway: &Doorway| {
        let base = if used.contains(doorway) { USED_DOORWAY_WEIGHT } else { 1.0 };
        let detour = 1.0 + (distance_xz(doorway.position, goal) - min_distance) / 6.0;
        base / (detour * detour * detour * detour)
    };
    rng.weighted(&room.doorways, weight).copied().unwrap_or(room.middle_doorway(Side::default()))
}
