//! Short effects that are prefabs, so that a designer can open them: a muzzle flash, a death, a door and a breakage.

use super::{mesh_cache::MeshCache, prefab_instance::PrefabInstance};
use crate::{assets::AssetLibrary, nodes::AnimationState};
use ashroot_core::math::{Vec3, yaw_of};
use ashroot_sim::{event::Event, run::PlayerView};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{
        graph::Graph,
        node::Node,
        particle_system::{ParticleSystem, ParticleSystemRng},
    },
};
use std::ops::Range;
use strum::VariantArray;

/// How long an effect lasts whose root node has no lifetime.
const DEFAULT_SECONDS: f32 = 2.0;
/// Each effect costs a draw or more, so beyond this many the oldest end early.
const MAX_EFFECTS: usize = 24;

/// Each is the prefab `effect_NAME`. A content folder may lack any of them.
#[derive(Clone, Copy, strum_macros::Display, strum_macros::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum EffectKind {
    MuzzleFlash,
    Death,
    Door,
    Break,
}

pub(super) struct EffectRequest {
    pub kind: EffectKind,
    /// The prefab of the weapon or the enemy. If there is a prefab `effect_NAME_OWNER`, that is used.
    pub owner: String,
    /// The node that the effect moves with, or none for the world.
    pub parent: Option<Handle<Node>>,
    pub position: Vec3,
    pub yaw: f32,
    pub scale: f32,
}

#[derive(Default)]
pub(super) struct Effects {
    requests: Vec<EffectRequest>,
    playing: Vec<Effect>,
    started_count: u64,
}

struct Effect {
    instance: PrefabInstance,
    age: f32,
    lifetime: f32,
}

impl EffectRequest {
    pub fn at(kind: EffectKind, position: Vec3) -> Self {
        Self { kind, owner: String::new(), parent: None, position, yaw: 0.0, scale: 1.0 }
    }
}

impl Effects {
    pub fn new(library: &AssetLibrary, meshes: &mut MeshCache) -> Self {
        for prefab in EffectKind::VARIANTS.iter().filter_map(|&kind| prefab_for(kind, "", library)) {
            meshes.load(library, &prefab);
        }
        Self::default()
    }

    pub fn request(&mut self, request: EffectRequest) {
        self.requests.push(request);
    }

    pub fn observe(&mut self, view: PlayerView) {
        if view.events().iter().any(|event| matches!(event, Event::DoorsClosed | Event::DoorsOpened)) {
            for door in &view.room().doors {
                let yaw = yaw_of(door.side.outward());
                self.request(EffectRequest { yaw, ..EffectRequest::at(EffectKind::Door, door.position) });
            }
        }
    }

    /// Ends the effects whose time is over, and starts those that have been requested.
    pub fn update(&mut self, graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, dt: f32) {
        let mut excess = (self.playing.len() + self.requests.len()).saturating_sub(MAX_EFFECTS);
        self.playing.retain_mut(|effect| {
            // An effect goes with its parent, as a flash does with its weapon.
            if !graph.is_valid_handle(effect.instance.root) {
                return false;
            }
            effect.age += dt;
            if effect.age >= effect.lifetime || excess > 0 {
                excess = excess.saturating_sub(1);
                effect.instance.remove(graph);
                return false;
            }
            let posture = AnimationState {
                time: effect.age,
                wind_up: effect.age / effect.lifetime,
                ..Default::default()
            };
            effect.instance.pose(graph, posture);
            true
        });
        for request in std::mem::take(&mut self.requests).into_iter().take(MAX_EFFECTS) {
            if request.parent.is_some_and(|parent| !graph.is_valid_handle(parent)) {
                continue;
            }
            let Some(prefab) = prefab_for(request.kind, &request.owner, library) else { continue };
            let instance = meshes
                .instantiate_at(graph, library, &prefab, request.position, request.yaw)
                .without_shadow(graph);
            let mut parent_scale = 1.0;
            if let Some(parent) = request.parent {
                graph.link_nodes(instance.root, parent);
                parent_scale = graph[parent].global_transform().column(0).norm();
            }
            graph[instance.root].set_scale(Vec3::repeat(request.scale));
            self.started_count += 1;
            prepare_particles(graph, instance.root, request.scale * parent_scale, self.started_count);
            let lifetime = graph[instance.root].lifetime().unwrap_or(DEFAULT_SECONDS);
            self.playing.push(Effect { instance, age: 0.0, lifetime });
        }
    }
}

fn prefab_for(kind: EffectKind, owner: &str, library: &AssetLibrary) -> Option<String> {
    [format!("effect_{kind}_{owner}"), format!("effect_{kind}")].into_iter().find(|id| library.has_prefab(id))
}

/// The engine scales where particles are, but not how large. And every copy of a system would throw the same ones.
fn prepare_particles(graph: &mut Graph, root: Handle<Node>, scale: f32, seed: u64) {
    let scaled = |range: Range<f32>| range.start * scale..range.end * scale;
    for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let Some(system) = graph[handle].cast_mut::<ParticleSystem>() else { continue };
        system.clear_particles();
        let rng = ParticleSystemRng::new(seed + u64::from(handle.index()));
        // The engine offers no other way to the generator.
        system.set_field("rng", Box::new(rng), &mut |_| {});
        for emitter in system.emitters.iter_mut() {
            let (size, growth) = (scaled(emitter.size_range()), scaled(emitter.size_modifier_range()));
            emitter.set_size_range(size).set_size_modifier_range(growth);
        }
    }
}
