//! Enemies: how they rise, walk, wind up, flinch and fall.

use super::{
    Comfort, Moment, auras, ease, facing,
    numbers::HEALING,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    assets::Library,
    mesh::{Lamp, Tint},
    nodes::Posture,
    render::{Mote, new_material, set_flash, set_outline},
};
use ashroot_sim::{
    enemy::{Enemy, EnemyId, Entrance},
    math::{Vec3, horizontal, up},
    menace::SpecialAttackKind,
    run::{Event, Run},
};
use fyrox::{
    core::algebra::UnitQuaternion, graph::SceneGraph, material::MaterialResource, scene::graph::Graph,
};
use std::collections::{BTreeMap, VecDeque};

/// Seconds to rise from the ground, and to fall apart.
const RISING: f32 = 0.6;
const DYING: f32 = 0.45;
pub(super) const WARD: Tint = Tint::new(120, 190, 255);
/// Ticks of a rush that its trail shows.
const TRAIL: usize = 24;

pub(super) struct Foes(BTreeMap<EnemyId, Foe>);

struct Foe {
    /// Made on its first frame.
    shown: Option<(Puppet, MaterialResource)>,
    prefab: String,
    crest: Option<String>,
    entrance: (Entrance, f32),
    /// What its elite multiplies its size by.
    size: f32,
    radius: f32,
    /// Metres; none once its shards have flown.
    height: Option<f32>,
    ailment: Option<Tint>,
    outline: Option<Tint>,
    /// Where it has rushed, the latest first.
    trail: VecDeque<Vec3>,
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
        let kinds = &run.content().enemies;
        let spawns = run.floor().rooms.iter().flat_map(|room| &room.enemies).map(|spawn| &kinds[&spawn.kind]);
        let all = spawns.flat_map(|kind| kind.splits_into.iter().map(|name| &kinds[name]).chain([kind]));
        for prefab in all.map(|kind| &kind.prefab).chain(&run.realm().crests) {
            wardrobe.prepare(library, prefab);
        }
        Self(
            run.world()
                .enemies
                .iter()
                .map(|enemy| {
                    (
                        enemy.id,
                        Foe {
                            age: if enemy.is_entering {
                                run.content().enemies[&enemy.kind]
                                    .entrance_time()
                                    .since(enemy.wake_timer)
                                    .seconds()
                            } else {
                                f32::MAX
                            },
                            ..Foe::new(enemy, run)
                        },
                    )
                })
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
        for enemy in &run.world().enemies {
            let foe = self.0.entry(enemy.id).or_insert_with(|| Foe::new(enemy, run));
            foe.feet = [foe.feet[1], enemy.body.feet];
            if run.world().special_attacks.rush_velocity(enemy.id).is_some() {
                foe.trail.push_front(enemy.body.feet + up(0.6));
                foe.trail.truncate(TRAIL);
            } else {
                foe.trail.pop_back();
            }
        }
        // The console can end a fight without a death.
        for (id, foe) in &mut self.0 {
            foe.dead_for =
                foe.dead_for.or(run.world().enemies.iter().all(|enemy| enemy.id != *id).then_some(0.0));
        }
        for event in run.events() {
            if let Event::EnemyHurt { id, .. } | Event::EnemyDied { id, .. } = event
                && let Some(foe) = self.0.get_mut(id)
            {
                foe.flinch = 1.0;
            }
        }
    }

    /// The feet, the height and the prefab of each that has died since the last call.
    pub fn take_fallen(&mut self) -> impl Iterator<Item = (Vec3, f32, String)> {
        let dead = self.0.values_mut().filter(|foe| foe.dead_for.is_some());
        dead.filter_map(|foe| Some((foe.feet[1], foe.height.take()?, foe.prefab.clone())))
    }

    /// A wind-up lights the ground round it.
    pub fn lamps(&self, comfort: Comfort) -> impl Iterator<Item = Lamp> {
        self.0.values().filter(|foe| foe.posture.charge > 0.05 && foe.dead_for.is_none()).map(move |foe| {
            Lamp {
                at: foe.feet[1] + up(1.2),
                reach: 3.0 + 3.0 * foe.radius,
                light: comfort.hues.high().rgb.map(|channel| channel * channel) * foe.posture.charge * 0.9,
            }
        })
    }

    pub fn has_outlines(&self) -> bool {
        self.0.values().any(|foe| foe.outline.is_some())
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
            if let Some(enemy) = run.world().enemies.iter().find(|enemy| enemy.id == *id) {
                foe.follow(enemy, run, moment);
                auras::draw(
                    enemy,
                    feet,
                    run.world().now.seconds() + foe.posture.time,
                    foe.ailment,
                    moment.comfort.hues.high(),
                    motes,
                );
                for (index, (from, to)) in foe.trail.iter().zip(foe.trail.iter().skip(1)).enumerate() {
                    let left = 1.0 - index as f32 / foe.trail.len() as f32;
                    motes.push(Mote::ray(
                        *from,
                        *to,
                        enemy.body.shape.radius.min(1.0) * 0.35 * left,
                        moment.comfort.hues.high(),
                        0.5 * left,
                    ));
                }
            }
            if foe.shown.is_none() {
                let material = new_material();
                let mut puppet = wardrobe.puppet(graph, library, &foe.prefab, &material);
                let head = graph.find_by_name(puppet.root, "Crest").map(|(head, _)| head);
                if let Some((crest, head)) = foe.crest.as_ref().zip(head) {
                    let crest = wardrobe.puppet(graph, library, crest, &material).without_shadow(graph);
                    graph.link_nodes(crest.root, head);
                }
                // Those that come in numbers make do with the mark under them.
                if run.world().enemies.iter().any(|enemy| enemy.id == *id && enemy.is_minion) {
                    puppet = puppet.without_shadow(graph);
                }
                foe.shown = Some((puppet, material));
            }
            foe.show(graph, feet, run.world().player.body.feet, moment)
        });
    }
}

impl Foe {
    fn new(enemy: &Enemy, run: &Run) -> Self {
        let (kind, crests) = (&run.content().enemies[&enemy.kind], &run.realm().crests);
        let seconds = if kind.epithet.is_empty() { RISING } else { kind.entrance_time().seconds() * 0.8 };
        Self {
            shown: None,
            prefab: kind.prefab.clone(),
            crest: crests.get(enemy.kind.len() % crests.len().max(1)).cloned(),
            entrance: (kind.entrance, seconds),
            size: enemy.body.shape.height / kind.height,
            radius: enemy.body.shape.radius,
            height: Some(enemy.body.shape.height),
            ailment: None,
            outline: None,
            trail: VecDeque::new(),
            feet: [enemy.body.feet; 2],
            // No two of a kind move in step.
            posture: Posture { time: enemy.id.0 as f32 * 0.37, ..Posture::default() },
            age: 0.0,
            dead_for: None,
            flinch: 0.0,
            yaw: enemy.yaw,
        }
    }

    fn follow(&mut self, enemy: &Enemy, run: &Run, Moment { dt, comfort, .. }: Moment) {
        let (speed, full_speed, condition) =
            (horizontal(enemy.body.velocity).norm(), enemy.speed, &enemy.status);
        let dt = dt * condition.speed_factor() * f32::from(!run.world().time_stop.is_running());
        let elite = enemy.elite.as_ref().map(|elite| run.content().elites[elite].color.into());
        let is_shaking = run
            .world()
            .special_attacks
            .iter()
            .any(|menace| menace.owner == enemy.id && menace.shape.kind() == SpecialAttackKind::Quake);
        let skills = [
            (condition.healing_timer.is_running(), HEALING),
            (condition.shield > 0.0, WARD),
            (is_shaking, comfort.hues.high()),
        ];
        self.outline = skills.into_iter().find_map(|(is_on, tint)| is_on.then_some(tint)).or(elite);
        self.ailment = auras::ailment_tint(enemy, run.content());
        self.yaw = enemy.yaw;
        self.posture.time += dt * (1.0 + 2.0 * self.posture.charge);
        self.posture.distance += speed * dt;
        ease(&mut self.posture.pace, (speed / full_speed.max(0.1)).min(1.0), 10.0, dt);
        ease(&mut self.posture.charge, enemy.charge, 12.0, dt);
    }

    /// Says whether it is still there.
    fn show(
        &mut self,
        graph: &mut Graph,
        feet: Vec3,
        player: Vec3,
        Moment { dt, comfort, .. }: Moment,
    ) -> bool {
        let Some((puppet, material)) = &self.shown else { return true };
        let (risen, fallen) =
            ((self.age / self.entrance.1).min(1.0), self.dead_for.map_or(0.0, |seconds| seconds / DYING));
        if fallen >= 1.0 {
            graph.remove_node(puppet.root);
            return false;
        }
        // Whatever its limbs do, the whole of it crouches, leans back and trembles over a wind-up.
        let strain =
            self.posture.charge * (1.0 + 0.25 * (self.posture.time * 14.0).sin()) / self.radius.max(0.5);
        let arrival = auras::arrival(self.entrance.0, risen, self.yaw);
        let (height, girth) = (
            arrival.height * (1.0 - fallen) * (1.0 - 0.08 * strain),
            arrival.girth * (1.0 + 0.08 * self.flinch + 0.1 * strain) * (1.0 - fallen * fallen),
        );
        let root = &mut graph[puppet.root];
        root.set_position(feet + arrival.offset);
        root.set_rotation(
            facing(self.yaw + arrival.turn + fallen * 3.0)
                * UnitQuaternion::new(Vec3::x() * -(0.07 * self.flinch + 0.08 * strain + fallen * 0.7)),
        );
        root.set_scale(Vec3::new(girth, height, girth).map(|scale| (scale * self.size).max(0.01)));
        puppet.pose(graph, self.posture);
        // The more of the view it fills, the less it flashes.
        let smallness = ((feet - player).norm() / (self.radius * 8.0)).clamp(0.2, 1.0);
        let (white, forming) =
            ((self.flinch * 0.3).max(fallen.sqrt() * 0.6) * smallness * comfort.flash, 1.0 - arrival.girth);
        let (color, amount) =
            self.ailment.map_or((comfort.hues.high().rgb, forming), |tint| (tint.rgb, 0.22));
        set_flash(material, color.lerp(&Vec3::repeat(1.0), (white * 4.0).min(1.0)), white.max(amount));
        set_outline(material, self.outline.map(|tint| tint.rgb));
        ease(&mut self.flinch, 0.0, 22.0, dt);
        self.age += dt;
        self.dead_for = self.dead_for.map(|seconds| seconds + dt);
        true
    }
}
