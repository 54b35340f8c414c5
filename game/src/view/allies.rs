//! What fights on the player's side: companion, orbs, shield, the sword's arc, and the ground that relics leave.

use super::{
    Moment, ease,
    eyes::SHOT_COLOR,
    facing,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    assets::Library,
    nodes::Posture,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    math::{Vec3, direction, heading, horizontal, right_of, angle_delta, up},
    player::{EYE_HEIGHT, Orb},
    run::{Event, Outcome, Run},
    time::DT,
};
use fyrox::{core::algebra::UnitQuaternion, graph::SceneGraph, scene::graph::Graph};
use std::f32::consts::{PI, TAU};

/// Seconds for which a swing is seen.
pub(super) const SWING: f32 = 0.25;

#[derive(Default)]
pub(super) struct Allies {
    /// With the name of its prefab.
    companion: Option<(String, Puppet)>,
    posture: Posture,
    yaw: f32,
    /// How far the shield is up.
    shield: f32,
    /// The companion starts when the player is hit, and lies down when they die.
    fright: f32,
    grief: f32,
}

/// How far a swing has come; 1 or more once it is over.
pub(super) fn swing_of(run: &Run, between: f32) -> f32 {
    let left = run.world().player.sword_cooldown;
    if left.is_running() && run.world().outcome.is_none() {
        (run.hero().sword.interval - left.seconds() + between * DT) / SWING
    } else {
        1.0
    }
}

impl Allies {
    pub fn observe(&mut self, run: &Run) {
        if run.events().iter().any(|event| matches!(event, Event::CompanionThrew { .. })) {
            self.posture.charge = 1.0;
        }
        if run.events().iter().any(|event| matches!(event, Event::Hurt { .. })) {
            self.fright = 1.0;
        }
    }

    pub fn show_companion(
        &mut self,
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        run: &Run,
        Moment { dt, between, .. }: Moment,
    ) {
        let Some(companion) = &run.world().companion else {
            return self.companion.take().into_iter().for_each(|(_, old)| graph.remove_node(old.root));
        };
        let (kind, body) = (&run.content().companions[&companion.kind], companion.body);
        if let Some((_, old)) = self.companion.take_if(|shown| shown.0 != kind.prefab) {
            graph.remove_node(old.root);
        }
        let make = || {
            (
                kind.prefab.clone(),
                wardrobe.prop(graph, library, &kind.prefab, body.feet, 0.0).without_shadow(graph),
            )
        };
        let (puppet, speed) = (&self.companion.get_or_insert_with(make).1, horizontal(body.velocity).norm());
        (self.posture.time, self.posture.distance) =
            (self.posture.time + dt, self.posture.distance + speed * dt);
        ease(&mut self.posture.pace, speed / kind.speed, 12.0, dt);
        ease(&mut self.posture.charge, 0.0, 4.0, dt);
        let yaw = self.yaw + angle_delta(self.yaw, companion.yaw);
        ease(&mut self.yaw, yaw, 14.0, dt);
        let hop = (self.posture.distance * 1.8).sin().abs() * 0.3 * self.posture.pace
            + (self.fright * PI).sin() * 0.5;
        self.fright = (self.fright - dt * 2.5).max(0.0);
        ease(&mut self.grief, f32::from(run.world().outcome == Some(Outcome::Died)), 3.0, dt);
        graph[puppet.root].set_position(body.feet - horizontal(body.velocity) * DT * (1.0 - between) + up(hop));
        graph[puppet.root].set_rotation(
            facing(self.yaw) * UnitQuaternion::new(Vec3::x() * (self.grief * 1.2 - self.fright * 0.5)),
        );
        puppet.pose(graph, self.posture);
    }

    /// `head` is the player's eye as this frame has it.
    pub fn draw(
        &mut self,
        run: &Run,
        head: Vec3,
        Moment { dt, between, gaze, .. }: Moment,
        motes: &mut Vec<Mote>,
    ) {
        let (state, player) = (run.world(), &run.world().player);
        let (seconds, feet) = (state.now.seconds() - (1.0 - between) * DT, head - up(EYE_HEIGHT));
        for (orb, trail) in
            (0..player.gear.orbs.len()).flat_map(|orb| (0..5).map(move |trail| (orb, trail as f32)))
        {
            let at = player.gear.orb_position(orb, feet, seconds - trail * 0.018);
            motes.push(Mote::new(
                MoteKind::Glow,
                at,
                Orb::RADIUS * (0.45 - 0.07 * trail),
                SHOT_COLOR,
                1.0 - 0.18 * trail,
            ));
        }
        for patch in &state.patches {
            let tint =
                run.content().shot_types.get(&patch.shot_type).map_or(SHOT_COLOR, |kind| kind.color.into());
            let opacity = patch.time_left.seconds().min(1.0);
            motes.push(Mote::new(MoteKind::Mark, patch.position + up(0.05), patch.radius, tint, 0.22 * opacity));
            for flame in (0..(patch.radius * 6.0) as u32).map(|flame| flame as f32 + patch.position.x) {
                let rise = (seconds * 1.3 + flame * 0.618).rem_euclid(1.0);
                let at = patch.position
                    + heading(flame * 2.4) * patch.radius * (flame * 0.37).rem_euclid(1.0).sqrt()
                    + up(rise * 0.7);
                motes.push(
                    Mote::new(MoteKind::Glow, at, 0.14 * (1.2 - rise), tint, opacity * (1.0 - rise) * 1.5)
                        .heading(up(0.6)),
                );
            }
        }
        ease(&mut self.shield, f32::from(player.is_shielded), 22.0, dt);
        if self.shield > 0.05 {
            shield(head, direction(gaze.yaw, gaze.pitch), self.shield, seconds, motes);
        }
        let (swing, sword) = (swing_of(run, between), &run.hero().sword);
        let edge = |share: f32| {
            head + heading(gaze.yaw + (share - 0.5) * sword.arc.to_radians()) * sword.reach * 0.8
                - up(0.8 * share)
        };
        for step in (0..12)
            .map(|step| swing * 1.4 - step as f32 * 0.04)
            .filter(|step| swing < 1.0 && (0.0..1.0).contains(step))
        {
            motes.push(Mote::ray(
                edge(step),
                edge(step + 0.04),
                0.06 * (1.0 - (swing * 1.4 - step) * 2.0),
                SHOT_COLOR,
                0.8,
            ));
        }
    }
}

/// Two turning hexagons, with a clear middle.
fn shield(head: Vec3, ahead: Vec3, raised: f32, seconds: f32, motes: &mut Vec<Mote>) {
    let right = right_of(horizontal(ahead).normalize());
    for (radius, turn) in [(0.5, 0.6), (0.62, -0.4)] {
        let corner = |n: u32| {
            let (sin, cos) = (n as f32 * TAU / 6.0 + seconds * turn).sin_cos();
            head + ahead * 0.9 + (right * cos + right.cross(&ahead) * sin) * radius * raised
        };
        motes.extend((0..6).map(|n| Mote::ray(corner(n), corner(n + 1), 0.008, SHOT_COLOR, 0.7 * raised)));
    }
}
