//! Shows the nodes that have the script Show In Phases: the parts of a boss's room, and those of an enemy's model.
//! It follows the rules' state and not their events, so a loaded run or a jump in a replay shows the same.

use super::{colors::WARNING_COLOR, prefab_instance::PrefabInstance};
use crate::{
    assets::Prefab,
    render::{Billboard, BillboardKind},
    scripts::ShowInPhases,
};
use ashroot_content::ArenaPart;
use ashroot_core::math::{Vec3, heading, horizontal, up};
use ashroot_sim::{run::Run, world::ArenaState};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

const LEAVING_SECONDS: f32 = 1.3;
/// A part that comes back after the fight is solid at once, so its picture hurries.
const RETURN_SECONDS: f32 = 0.5;
const SHAKE_METRES: f32 = 0.07;

#[derive(Default)]
pub(super) struct PhaseParts {
    parts: Vec<PartView>,
}

struct PartView {
    node: Handle<Node>,
    /// Its `travel` is in the space of the node's parent.
    part: ArenaPart,
    rest: Vec3,
}

impl PhaseParts {
    pub fn new(prefab: &Prefab, instance: &PrefabInstance) -> Self {
        let graph = &prefab.graph;
        let parts = graph.pair_iter().filter_map(|(handle, node)| {
            let mut part = node.try_get_script::<ShowInPhases>()?.part();
            let to_parent = graph.try_get_node(node.parent()).ok()?.global_transform().try_inverse()?;
            part.travel = to_parent.transform_vector(&part.travel);
            Some(PartView {
                node: instance.copy_of(handle)?,
                part,
                rest: **node.local_transform().position(),
            })
        });
        Self { parts: parts.collect() }
    }

    /// Shows the parts of an enemy's model. Its phases are counted from 1.
    pub fn show_phase(&self, graph: &mut Graph, phase: u32) {
        for view in &self.parts {
            graph[view.node].set_visibility(view.part.stands_in(phase));
        }
    }

    /// Moves the parts of a room. One that is about to leave trembles.
    pub fn pose(&self, graph: &mut Graph, arena: ArenaState, run_seconds: f32) {
        let since_change = run_seconds - arena.changes_at.seconds();
        for PartView { node, part, rest } in &self.parts {
            let mut shake = Vec3::zeros();
            let away = match (part.stands_in(arena.from), part.stands_in(arena.to)) {
                (true, true) => 0.0,
                (false, false) => 1.0,
                (false, true) if arena.to == 0 => (1.0 - since_change / RETURN_SECONDS).max(0.0),
                (false, true) => arena.way_left(run_seconds),
                (true, false) if since_change < 0.0 => {
                    shake = heading(run_seconds * 47.0 + rest.x) * SHAKE_METRES;
                    0.0
                }
                (true, false) => (since_change / LEAVING_SECONDS).powi(2),
            };
            graph[*node].set_visibility(away < 1.0);
            graph[*node].set_position(rest + part.travel * away.min(1.0) + shake);
        }
    }
}

/// Marks the top of each solid that is about to leave, and the ground under each that is about to arrive.
pub(super) fn draw_warnings(run: &Run, run_seconds: f32, billboards: &mut Vec<Billboard>) {
    let floor_state = &run.world().floor_state;
    let arena = floor_state.arena;
    let seconds_left = arena.changes_at.seconds() - run_seconds;
    let Some(room) = floor_state.fight_room().filter(|_| seconds_left > 0.0) else { return };
    let room = run.floor().room(room);
    let progress = 1.0 - seconds_left / ArenaState::WARNING_TIME.seconds();
    for part in room
        .arena_parts(run.content())
        .iter()
        .filter(|part| part.stands_in(arena.from) != part.stands_in(arena.to))
    {
        for solid in &part.solids {
            let top = room.placement.apply(horizontal(solid.min + solid.max) / 2.0 + up(solid.max.y));
            let Some(ground) = run.nav_grid().ground_under(top) else { continue };
            let center = horizontal(top) + up(ground.position.y + 0.08);
            let radius = (solid.max - solid.min).xz().min() / 2.0;
            billboards.push(Billboard::new(BillboardKind::FlatRing, center, radius, WARNING_COLOR, 0.8));
            billboards.push(Billboard::new(
                BillboardKind::FlatDisc,
                center,
                radius * progress,
                WARNING_COLOR,
                0.25,
            ));
        }
    }
}
