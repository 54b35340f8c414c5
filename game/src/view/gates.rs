//! What blocks a doorway: the gates that rise during a fight, locked doors, seals and cracked walls.

use super::{
    animation::{ease_toggle, toggle_target},
    mesh_cache::MeshCache,
    prefab_instance::{PrefabInstance, SMALL_OBJECT_DRAW_DISTANCE},
};
use crate::assets::AssetLibrary;
use ashroot_content::WALL_HEIGHT;
use ashroot_core::math::{Vec3, distance_xz, up, yaw_of};
use ashroot_level::dungeon::{Door, LinkId, Lock, RoomId};
use ashroot_sim::run::Run;
use fyrox::scene::graph::Graph;

const DRAW_DISTANCE: f32 = 2.0 * SMALL_OBJECT_DRAW_DISTANCE;

pub(super) struct GateViews {
    gates: Vec<Gate>,
}

struct Gate {
    model: PrefabInstance,
    position: Vec3,
    closed_by: ClosedBy,
    /// How far the gate has risen out of the ground, from 0 (open) to 1 (closed).
    raised: f32,
}

enum ClosedBy {
    /// A fight in either of the rooms that share the doorway.
    Fight([RoomId; 2]),
    Lock(LinkId),
}

impl GateViews {
    pub fn new(graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, run: &Run) -> Self {
        let mut new_gate = |prefab: &str, door: &Door, closed_by: ClosedBy| Gate {
            model: meshes.instantiate_at(graph, library, prefab, door.position, yaw_of(door.side.outward())),
            position: door.position,
            closed_by,
            raised: 0.0,
        };
        let mut gates: Vec<Gate> = Vec::new();
        for room in &run.floor().rooms {
            for door in &room.doors {
                // Rooms that touch share one gate, and so do hallways that share a doorway.
                let shared_gate = gates.iter_mut().find(|gate| gate.position == door.position);
                if let Some(Gate { closed_by: ClosedBy::Fight(rooms), .. }) = shared_gate {
                    rooms[1] = room.id;
                } else {
                    gates.push(new_gate("gate", door, ClosedBy::Fight([room.id; 2])));
                }
            }
        }
        for link in &run.floor().links {
            let prefab = match link.lock {
                Lock::None => continue,
                Lock::Key => "locked_door",
                Lock::Seal => "seal",
                Lock::Hidden => "cracked_wall",
            };
            gates.push(new_gate(prefab, &link.lock_door, ClosedBy::Lock(link.lock_door.link)));
        }
        for gate in &mut gates {
            gate.raised = toggle_target(gate.is_closed(run));
        }
        Self { gates }
    }

    pub fn update(&mut self, graph: &mut Graph, run: &Run, dt: f32, camera_position: Vec3) {
        for gate in &mut self.gates {
            let is_closed = gate.is_closed(run);
            // A gate slams shut, and opens slowly.
            let rate = if is_closed { 16.0 } else { 5.0 };
            ease_toggle(&mut gate.raised, is_closed, rate, dt);
            let root = &mut graph[gate.model.root];
            root.set_visibility(
                gate.raised > 0.02 && distance_xz(gate.position, camera_position) < DRAW_DISTANCE,
            );
            root.set_position(gate.position - up((1.0 - gate.raised) * WALL_HEIGHT));
        }
    }
}

impl Gate {
    fn is_closed(&self, run: &Run) -> bool {
        match self.closed_by {
            ClosedBy::Fight(rooms) => {
                run.world().floor_state.fight_room().is_some_and(|room| rooms.contains(&room))
            }
            ClosedBy::Lock(link) => !run.world().floor_state.is_open(link),
        }
    }
}
