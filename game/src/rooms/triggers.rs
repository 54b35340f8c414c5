//! Reads a room's trigger and action scripts into the triggers that the rules use.

use crate::scripts::{Action, Breakable, Switch, TriggerLinks};
use ashroot_content::{SpawnOptions, Trigger, TriggerCause, TriggerLoot, TriggerSpawn};
use ashroot_core::{geometry::Solid, math::Vec3};
use ashroot_level::dungeon::RoomElement;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::collections::{BTreeMap, HashMap};

/// No trigger or loot may lie further than this from the room's origin, or be larger.
const MAX_METRES: f32 = 200.0;

/// It is offered each solid and each spawn marker of the room, and keeps those that belong to a trigger.
#[derive(Default)]
pub(super) struct TriggerReader {
    pub all: Vec<Trigger>,
    pub part_nodes: BTreeMap<RoomElement, Handle<Node>>,
    /// Each message follows its node's name.
    pub errors: Vec<(Handle<Node>, String)>,
    /// The gate or the breakable that each node is part of, as an index into `barriers`.
    barrier_of_node: HashMap<Handle<Node>, usize>,
    barriers: Vec<Barrier>,
    waves: Vec<Wave>,
}

struct Barrier {
    node: Handle<Node>,
    trigger: usize,
    is_gate: bool,
    has_solid: bool,
}

struct Wave {
    node: Handle<Node>,
    trigger: usize,
    /// Counted from 1.
    number: u32,
    has_marker: bool,
}

impl TriggerReader {
    pub fn new(graph: &Graph, root: Handle<Node>) -> Self {
        let links = TriggerLinks::read(graph, root);
        let mut reader = Self { errors: links.errors, ..Self::default() };
        for (index, linked) in links.triggers.into_iter().enumerate() {
            reader.part_nodes.insert(RoomElement::Trigger(index), linked.node);
            reader.check_range(graph, linked.node);
            let mut trigger = Trigger::new(read_cause(&graph[linked.node]));
            if matches!(trigger.cause, TriggerCause::Breakable { .. }) {
                reader.add_barrier(graph, linked.node, index, false);
            }
            for (node, action) in linked.actions {
                match action {
                    Action::StartWave(number) => {
                        reader.waves.push(Wave { node, trigger: index, number, has_marker: false })
                    }
                    Action::OpenGate => reader.add_barrier(graph, node, index, true),
                    Action::DropLoot { item, count } => {
                        reader.check_range(graph, node);
                        reader.part_nodes.insert(RoomElement::TriggerLoot(index, trigger.loot.len()), node);
                        trigger.loot.push(TriggerLoot {
                            position: graph[node].global_position(),
                            item,
                            count,
                        });
                    }
                    Action::PlayAnimation { .. } | Action::PlaySound | Action::PlayParticles => {}
                }
            }
            reader.all.push(trigger);
        }
        reader
    }

    /// Keeps the solid of a node if that is part of a gate or a breakable. Any other is handed back.
    pub fn take_solid(&mut self, node: Handle<Node>, solid: Solid) -> Option<Solid> {
        let Some(&index) = self.barrier_of_node.get(&node) else { return Some(solid) };
        let barrier = &mut self.barriers[index];
        barrier.has_solid = true;
        let trigger = &mut self.all[barrier.trigger];
        match &mut trigger.cause {
            TriggerCause::Breakable { solids, .. } if !barrier.is_gate => solids.push(solid),
            _ => trigger.gates.push(solid),
        }
        None
    }

    /// Keeps a spawn marker if a trigger starts its wave, and says whether one does.
    pub fn take_spawn(&mut self, node: Handle<Node>, position: Vec3, options: &SpawnOptions) -> bool {
        let mut is_taken = false;
        for wave in self.waves.iter_mut().filter(|wave| wave.number == options.wave + 1) {
            let spawns = &mut self.all[wave.trigger].spawns;
            self.part_nodes.insert(RoomElement::TriggerSpawn(wave.trigger, spawns.len()), node);
            spawns.push(TriggerSpawn {
                position,
                enemies: options.enemies.clone(),
                waypoints: options.waypoints.clone(),
            });
            wave.has_marker = true;
            is_taken = true;
        }
        is_taken
    }

    /// Reports the scripts that have been left with nothing to act on.
    pub fn finish(mut self) -> Self {
        for barrier in self.barriers.iter().filter(|barrier| !barrier.has_solid) {
            let what = if barrier.is_gate { "a gate" } else { "a breakable" };
            let message = format!(
                "is {what} with nothing solid of its own; put a solid shape or a hull in or under it"
            );
            self.errors.push((barrier.node, message));
        }
        for wave in self.waves.iter().filter(|wave| !wave.has_marker) {
            let message = format!(
                "starts wave {0}, which has no spawn marker; add one, and set its Wave to {0}",
                wave.number
            );
            self.errors.push((wave.node, message));
        }
        self
    }

    fn add_barrier(&mut self, graph: &Graph, node: Handle<Node>, trigger: usize, is_gate: bool) {
        for part in graph.traverse_handle_iter(node) {
            // Of two barriers that are inside each other, the inner one has the node.
            let is_inside_other = |&other: &usize| {
                graph.traverse_handle_iter(node).skip(1).any(|inner| inner == self.barriers[other].node)
            };
            if !self.barrier_of_node.get(&part).is_some_and(is_inside_other) {
                self.barrier_of_node.insert(part, self.barriers.len());
            }
        }
        self.barriers.push(Barrier { node, trigger, is_gate, has_solid: false });
    }

    fn check_range(&mut self, graph: &Graph, node: Handle<Node>) {
        if !graph[node].global_transform().iter().all(|value| value.abs() <= MAX_METRES) {
            self.errors.push((node, format!("is too far away or too large; keep it within {MAX_METRES} m")));
        }
    }
}

fn read_cause(node: &Node) -> TriggerCause {
    if let Some(breakable) = node.try_get_script::<Breakable>() {
        TriggerCause::Breakable { solids: Vec::new(), hits: (*breakable.hits).clamp(1, 1000) }
    } else if node.has_script::<Switch>() {
        TriggerCause::Switch { position: node.global_position() }
    } else {
        let half_axes = [Vec3::x(), Vec3::y(), Vec3::z()]
            .map(|axis| node.global_transform().transform_vector(&axis) / 2.0);
        TriggerCause::Volume { center: node.global_position() + half_axes[1], half_axes }
    }
}
