//! The player's body, as the camera over the shoulder sees it.

use super::{
    Moment, ease, facing,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    assets::Library,
    nodes::Posture,
    render::{new_material, set_flash},
};
use ashroot_sim::{
    math::{Vec3, horizontal, angle_delta, up, yaw_of},
    run::{Outcome, Run},
};
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{graph::Graph, node::Node},
};
use std::f32::consts::PI;

/// Radians that the legs turn from the chest, at most.
const TWIST: f32 = 1.0;

pub(super) struct Avatar {
    body: Puppet,
    weapon: Puppet,
    pub material: MaterialResource,
    /// Nodes that the prefab may have: they follow the view's pitch, and the way it runs.
    aim: Option<Handle<Node>>,
    hips: Option<Handle<Node>>,
    pub muzzle: Handle<Node>,
    /// Its `charge` is how far it has tucked up for a jump.
    posture: Posture,
    twist: f32,
    /// A level vector; its length is radians.
    lean: Vec3,
    /// From 0 to 1 after death.
    fallen: f32,
}

impl Avatar {
    pub fn new(graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        let material = new_material();
        let [body, weapon] = [&run.hero().prefab, &run.weapon().prefab]
            .map(|name| wardrobe.puppet(graph, library, name, &material));
        let part = |of: &Puppet, name| graph.find_by_name(of.root, name).map(|(handle, _)| handle);
        let (aim, hips, hand) = (part(&body, "Aim"), part(&body, "Hips"), part(&body, "Hand"));
        let muzzle = part(&weapon, "Muzzle").unwrap_or(weapon.root);
        graph.link_nodes(weapon.root, hand.unwrap_or(body.root));
        let (posture, lean) = Default::default();
        Self { body, weapon, material, aim, hips, muzzle, posture, twist: 0.0, lean, fallen: 0.0 }
    }

    pub fn remove(&self, graph: &mut Graph) {
        graph.remove_node(self.body.root);
    }

    pub fn show(&self, graph: &mut Graph, shown: bool) {
        if graph[self.body.root].visibility() != shown {
            graph[self.body.root].set_visibility(shown);
        }
    }

    /// `recoil` is 1 at a shot and `jolt` at a hit, and both die away.
    pub fn frame(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        feet: Vec3,
        recoil: f32,
        jolt: f32,
        Moment { dt, gaze, comfort, .. }: Moment,
    ) {
        let (player, outcome) = (&run.world().player, run.world().outcome);
        let velocity = if outcome.is_none() { horizontal(player.body.velocity) } else { Vec3::zeros() };
        let (speed, is_dashing) = (velocity.norm().min(player.stats.speed), player.dash_timer.is_running());
        // The legs point the way it runs, and step backwards when that is behind it.
        let way = if speed > 0.5 { angle_delta(gaze.yaw, yaw_of(velocity)) } else { 0.0 };
        let backwards = way.abs() > 0.6 * PI;
        let twist = if backwards { angle_delta(PI, way) } else { way };
        let is_striding = player.body.grounded && !is_dashing;
        ease(&mut self.twist, twist.clamp(-TWIST, TWIST), 12.0, dt);
        ease(&mut self.posture.pace, speed / player.stats.speed * f32::from(is_striding), 14.0, dt);
        ease(&mut self.posture.charge, f32::from(!is_striding && outcome.is_none()), 14.0, dt);
        ease(&mut self.fallen, f32::from(outcome == Some(Outcome::Died)), 4.0, dt);
        for axis in [0, 2] {
            ease(&mut self.lean[axis], velocity[axis] / player.stats.speed * 0.12, 16.0, dt);
        }
        self.posture.time += dt;
        self.posture.distance += speed * dt * if backwards { -1.0 } else { 1.0 };
        if !graph[self.body.root].visibility() {
            return;
        }

        self.body.pose(graph, self.posture);
        self.weapon.pose(graph, Posture { charge: recoil, ..self.posture });
        let tipped = |angle: f32| UnitQuaternion::new(Vec3::x() * angle);
        for (part, turn) in [(self.aim, tipped(-gaze.pitch - 0.25 * recoil)), (self.hips, facing(self.twist))]
        {
            part.into_iter().for_each(|part| graph[part].set_rotation(turn));
        }
        let root = &mut graph[self.body.root];
        root.set_position(feet + up(0.2 * self.fallen));
        root.set_rotation(
            UnitQuaternion::new(Vec3::y().cross(&self.lean))
                * facing(gaze.yaw)
                * tipped(1.5 * self.fallen - 0.22 * jolt),
        );
        // It shimmers for as long as nothing can hurt it.
        let shimmer = f32::from(player.invulnerable_timer.is_running() && outcome.is_none())
            * (0.3 + 0.2 * comfort.flash * (self.posture.time * 30.0).sin());
        let (color, amount) =
            if is_dashing { (Vec3::new(0.5, 0.85, 1.0), 0.45) } else { (Vec3::repeat(1.0), shimmer) };
        set_flash(&self.material, color, amount);
    }
}
