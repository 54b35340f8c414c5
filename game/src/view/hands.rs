//! What is held in front of the camera: the weapon, and the sword while it swings.

use super::puppet::{Puppet, Wardrobe};
use crate::{assets::Library, nodes::Posture, render::new_material};
use ashroot_sim::{
    math::{Vec3, up},
    run::Run,
};
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{graph::Graph, node::Node},
};

/// Where the weapon is held, and where while aiming. It is small and near, inside the body's radius, so it never enters a wall.
const GRIP: Vec3 = Vec3::new(-0.088, -0.072, 0.17);
const SIGHTED: Vec3 = Vec3::new(-0.022, -0.062, 0.17);
const SCALE: f32 = 0.25;

pub(super) struct Hands {
    pub material: MaterialResource,
    pub muzzle: Handle<Node>,
    pub prefab: String,
    weapon: Puppet,
    sword: Puppet,
}

/// Each runs from 0 to 1, but the kick, which is the weapon's recoil at most.
#[derive(Clone, Copy)]
pub(super) struct Grip {
    pub kick: f32,
    pub aim: f32,
    pub lowered: f32,
    pub swing: f32,
    pub bob: f32,
}

impl Hands {
    pub fn new(
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        run: &Run,
        camera: Handle<Node>,
    ) -> Self {
        let material = new_material();
        let [weapon, sword] = [&run.weapon().prefab, &run.hero().sword.prefab].map(|prefab| {
            let puppet = wardrobe.puppet(graph, library, prefab, &material).without_shadow(graph);
            graph[puppet.root].set_scale(Vec3::repeat(SCALE));
            graph.link_nodes(puppet.root, camera);
            puppet
        });
        let muzzle = graph.find_by_name(weapon.root, "Muzzle").map_or(weapon.root, |(muzzle, _)| muzzle);
        Self { material, muzzle, prefab: run.weapon().prefab.clone(), weapon, sword }
    }

    pub fn remove(&self, graph: &mut Graph) {
        [&self.weapon, &self.sword].iter().for_each(|puppet| graph.remove_node(puppet.root));
    }

    pub fn hold(
        &self,
        graph: &mut Graph,
        is_shown: bool,
        posture: Posture,
        Grip { kick, aim, lowered, swing, bob }: Grip,
    ) {
        let Posture { time, distance, pace, .. } = posture;
        let bob = Vec3::new((distance * 0.9).sin(), -(distance * 0.9).cos().abs(), 0.0) * 0.004 * pace * bob
            + up((time * 1.7).sin() * 0.0006 * bob);
        self.weapon.show(graph, is_shown);
        let weapon = &mut graph[self.weapon.root];
        weapon.set_position(
            GRIP.lerp(&SIGHTED, aim)
                + bob * (1.0 - 0.7 * aim)
                + Vec3::new(0.0, -0.15 * lowered, -0.016 * kick),
        );
        weapon.set_rotation(UnitQuaternion::new(Vec3::new(
            -0.2 * kick * (1.0 - 0.6 * aim) - 0.04,
            0.16 - 0.12 * aim,
            0.0,
        )));
        self.weapon.pose(graph, Posture { charge: kick.min(1.0), ..posture });
        self.sword.show(graph, is_shown && swing < 1.0);
        let sword = &mut graph[self.sword.root];
        sword.set_position(Vec3::new(0.14 * swing - 0.06, -0.04 - 0.03 * swing, 0.1));
        sword.set_rotation(
            UnitQuaternion::new(up(2.4 * (swing - 0.45)))
                * UnitQuaternion::new(Vec3::x() * (swing * 0.6 - 0.6)),
        );
    }
}
