//! Enemies: how they rise, walk, wind up, flinch and fall.

use super::{
    Moment,
    bullets::DANGER,
    ease, facing,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    files::Library,
    mesh::Tint,
    nodes::Posture,
    render::{Mote, MoteKind, new_material, set_flash},
};
use ashroot_sim::{
    enemy::{Enemy, EnemyId},
    math::{Vec3, heading, level, up},
    run::{Event, Run},
};
use fyrox::{
    core::algebra::UnitQuaternion, graph::SceneGraph, material::MaterialResource, scene::graph::Graph,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Seconds to rise from the ground, and to fall apart.
const RISING: f32 = 0.6;
const DYING: f32 = 0.45;

pub(super) struct Foes(BTreeMap<EnemyId, Foe>);

struct Foe {
    /// Made on its first frame.
    shown: Option<(Puppet, MaterialResource)>,
    prefab: String,
    /// Its feet at the tick before last, and at the last.
    feet: [Vec3; 2],
    posture: Posture,
    /// Seconds since it appeared, and since it died.
    age: f32,
    dead_for: Option<f32>,
    /// 1 when it is hit, and dies away.
    flinch: f32,
    yaw: f32,
}

impl Foes {
    pub fn new(library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        // Built now, so that no fight starts with a hitch.
        for spawn in run.floor().rooms.iter().flat_map(|room| &room.enemies) {
            wardrobe.prepare(library, &run.content().enemies[&spawn.kind].prefab);
        }
        Self(
            run.state()
                .enemies
                .iter()
                .map(|enemy| (enemy.id, Foe { age: RISING, ..Foe::new(enemy, run) }))
                .collect(),
        )
    }

    pub fn remove(self, graph: &mut Graph) {
        self.0
            .into_values()
            .filter_map(|foe| foe.shown)
            .for_each(|(puppet, _)| graph.remove_node(puppet.root));
    }

    pub fn observe(&mut self, run: &Run) {
        for enemy in &run.state().enemies {
            let foe = self.0.entry(enemy.id).or_insert_with(|| Foe::new(enemy, run));
            foe.feet = [foe.feet[1], enemy.body.feet];
        }
        // The console can end a fight without a death.
        for (id, foe) in &mut self.0 {
            foe.dead_for =
                foe.dead_for.or(run.state().enemies.iter().all(|enemy| enemy.id != *id).then_some(0.0));
        }
        for event in run.events() {
            if let Event::EnemyHurt { id, .. } | Event::EnemyDied { id, .. } = event
                && let Some(foe) = self.0.get_mut(id)
            {
                foe.flinch = 1.0;
            }
        }
    }

    pub fn frame(
        &mut self,
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        run: &Run,
        moment: Moment,
        motes: &mut Vec<Mote>,
    ) {
        self.0.retain(|id, foe| {
            let feet =
                foe.feet[0].lerp(&foe.feet[1], if foe.dead_for.is_some() { 1.0 } else { moment.between });
            if let Some(enemy) = run.state().enemies.iter().find(|enemy| enemy.id == *id) {
                foe.follow(enemy, run.content().enemies[&enemy.kind].speed, moment.dt);
                aura(enemy, feet, foe.posture.time, motes);
            }
            if foe.shown.is_none() {
                let material = new_material();
                foe.shown = Some((wardrobe.puppet(graph, library, &foe.prefab, &material), material));
            }
            foe.show(graph, feet, moment.dt)
        });
    }
}

impl Foe {
    fn new(enemy: &Enemy, run: &Run) -> Self {
        Self {
            shown: None,
            prefab: run.content().enemies[&enemy.kind].prefab.clone(),
            feet: [enemy.body.feet; 2],
            // No two of a kind move in step.
            posture: Posture { time: enemy.id.0 as f32 * 0.37, ..Posture::default() },
            age: 0.0,
            dead_for: None,
            flinch: 0.0,
            yaw: enemy.yaw,
        }
    }

    fn follow(&mut self, enemy: &Enemy, full_speed: f32, dt: f32) {
        let speed = level(enemy.body.velocity).norm();
        self.yaw = enemy.yaw;
        self.posture.time += dt * (1.0 + 2.0 * self.posture.charge);
        self.posture.distance += speed * dt;
        ease(&mut self.posture.pace, (speed / full_speed.max(0.1)).min(1.0), 10.0, dt);
        ease(&mut self.posture.charge, enemy.charge, 12.0, dt);
    }

    /// Says whether it is still there.
    fn show(&mut self, graph: &mut Graph, feet: Vec3, dt: f32) -> bool {
        let Some((puppet, material)) = &self.shown else { return true };
        let (risen, fallen) =
            ((self.age / RISING).min(1.0), self.dead_for.map_or(0.0, |seconds| seconds / DYING));
        if fallen >= 1.0 {
            graph.remove_node(puppet.root);
            return false;
        }
        let (height, girth) =
            (risen * (1.0 - fallen), risen.sqrt() * (1.0 + 0.08 * self.flinch) * (1.0 - fallen * fallen));
        let root = &mut graph[puppet.root];
        root.set_position(feet);
        root.set_rotation(
            facing(self.yaw + fallen * 3.0)
                * UnitQuaternion::new(Vec3::x() * -(0.07 * self.flinch + fallen * 0.7)),
        );
        root.set_scale(Vec3::new(girth, height, girth).map(|scale| scale.max(0.01)));
        puppet.pose(graph, self.posture);
        let white = (self.flinch * 0.3).max(fallen.sqrt());
        set_flash(
            material,
            DANGER.rgb.lerp(&Vec3::repeat(1.0), (white * 4.0).min(1.0)),
            white.max(1.0 - risen),
        );
        ease(&mut self.flinch, 0.0, 22.0, dt);
        self.age += dt;
        self.dead_for = self.dead_for.map(|seconds| seconds + dt);
        true
    }
}

/// Its shadow, and the ring of embers that closes in on it over a wind-up.
fn aura(enemy: &Enemy, feet: Vec3, time: f32, motes: &mut Vec<Mote>) {
    let figure = enemy.body.figure;
    motes.push(Mote::new(MoteKind::Mark, feet + up(0.04), figure.radius * 1.2, Tint::new(30, 6, 20), 0.4));
    if enemy.charge > 0.0 && enemy.charge < 1.0 {
        let reach = figure.radius * 1.1 + 2.0 * (1.0 - enemy.charge);
        for ember in 0..16 {
            let at = feet + up(1.1) + heading(time + ember as f32 * TAU / 16.0) * reach;
            motes.push(Mote::new(MoteKind::Glow, at, 0.12 + 0.16 * enemy.charge, DANGER, 0.5 + enemy.charge));
        }
        motes.push(Mote::new(MoteKind::Mark, feet + up(0.05), reach, DANGER, 0.3 * enemy.charge));
    }
}
