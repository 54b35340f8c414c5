//! The weapon that is held in front of the first-person camera, and the hands that swing the sword and raise the shield.

use super::{
    animation::tilt_rotation,
    clip_player::{Activity, ClipPlayer, Motion},
    mesh_cache::{MeshCache, WITHOUT_HAND_SUFFIX},
    prefab_instance::PrefabInstance,
};
use crate::{assets::AssetLibrary, nodes::AnimationState, render::Highlight};
use ashroot_content::SwordStyle;
use ashroot_core::math::{Vec3, up};
use ashroot_sim::run::PlayerView;
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// The models are small and close to the camera, inside the player's radius, so they never enter a wall.
const MODEL_SCALE: f32 = 0.25;
/// Where the weapon is usually held, relative to the camera.
const HIP_POSITION: Vec3 = Vec3::new(-0.088, -0.072, 0.17);
/// Where the weapon is held while aiming.
const AIMING_POSITION: Vec3 = Vec3::new(-0.022, -0.062, 0.17);

pub(super) struct FirstPersonWeapon {
    pub highlight: Highlight,
    pub muzzle: Handle<Node>,
    /// The name of the weapon's prefab.
    pub prefab: String,
    weapon: PrefabInstance,
    sword: PrefabInstance,
    sword_style: SwordStyle,
    hands: Option<Hands>,
}

/// The prefab `HERO_hands`, if there is one. Its clip Attack is the swing, and its clip Windup is the block.
struct Hands {
    instance: PrefabInstance,
    clips: ClipPlayer,
}

/// How the weapon is held in one frame.
#[derive(Clone, Copy)]
pub(super) struct WeaponPose {
    /// How far the weapon has kicked back, from 0 to its `recoil`.
    pub kick: f32,
    /// From 0 at the hip to 1 while aiming.
    pub aim: f32,
    /// From 0 when raised to about 1 when out of sight.
    pub lowering: f32,
    /// How far the sword's swing has come. The sword is hidden from 1 on.
    pub swing: f32,
    /// How far the shield is raised, from 0 to 1.
    pub block: f32,
    /// The accessibility setting, from 0 to 1.
    pub bob_strength: f32,
}

impl FirstPersonWeapon {
    pub fn new(
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        view: PlayerView,
        camera: Handle<Node>,
    ) -> Self {
        let mut highlight = Highlight::new();
        let mut attach_to_camera = |prefab: &str| {
            let instance = meshes.instantiate(graph, library, prefab, &mut highlight).without_shadow(graph);
            graph[instance.root].set_scale(Vec3::repeat(MODEL_SCALE));
            graph.link_nodes(instance.root, camera);
            instance
        };
        let hand_prefab = format!("hand_{}", view.hero().prefab);
        let own_hand = library.has_prefab(&hand_prefab).then(|| attach_to_camera(&hand_prefab));
        let suffix = String::from_iter(own_hand.as_ref().map(|_| WITHOUT_HAND_SUFFIX));
        let weapon = attach_to_camera(&format!("{}{suffix}", view.weapon().prefab));
        let sword = attach_to_camera(&view.hero().sword.prefab);
        let hands_prefab = format!("{}_hands", view.hero().prefab);
        let hands = library.has_prefab(&hands_prefab).then(|| attach_to_camera(&hands_prefab));
        let hands = hands.map(|instance| {
            let clips = ClipPlayer::new(graph, instance.root);
            let grip = instance.find_node(graph, "Sword").unwrap_or(instance.root);
            graph[sword.root].set_scale(Vec3::repeat(1.0));
            graph.link_nodes(sword.root, grip);
            Hands { instance, clips }
        });
        if let Some(hand) = own_hand {
            graph[hand.root].set_scale(Vec3::repeat(1.0));
            graph.link_nodes(hand.root, weapon.root);
        }
        let muzzle = weapon.find_node(graph, "Muzzle").unwrap_or(weapon.root);
        Self {
            highlight,
            muzzle,
            prefab: view.weapon().prefab.clone(),
            weapon,
            sword,
            sword_style: view.hero().sword.style,
            hands,
        }
    }

    pub fn remove(&self, graph: &mut Graph) {
        self.weapon.remove(graph);
        self.sword.remove(graph);
        self.hands.iter().for_each(|hands| hands.instance.remove(graph));
    }

    pub fn start_swing(&mut self) {
        self.hands.iter_mut().for_each(|hands| hands.clips.restart(Activity::Attack));
    }

    /// `posture` is the player's walk cycle, with which the weapon bobs.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        is_visible: bool,
        posture: AnimationState,
        pose: WeaponPose,
        dt: f32,
    ) {
        self.weapon.set_visible(graph, is_visible);
        self.place_weapon(graph, posture, pose);
        let Some(Hands { instance, clips }) = &mut self.hands else {
            self.sword.set_visible(graph, is_visible && pose.swing < 1.0);
            return self.place_sword(graph, pose.swing);
        };
        let is_swinging = clips.is_playing(Activity::Attack);
        let block = if pose.block > 0.02 && !is_swinging { pose.block } else { 0.0 };
        instance.set_visible(graph, is_visible && (is_swinging || block > 0.0));
        // A thrown sword is drawn as a shot.
        self.sword.set_visible(graph, is_swinging && !matches!(self.sword_style, SwordStyle::Throw(_)));
        clips.update(graph, Motion { wind_up: block, ..Motion::default() }, dt);
    }

    fn place_weapon(&self, graph: &mut Graph, posture: AnimationState, pose: WeaponPose) {
        let stride = posture.distance * 0.9;
        let walking_bob =
            Vec3::new(stride.sin(), -stride.cos().abs(), 0.0) * 0.004 * posture.speed * pose.bob_strength;
        let breathing_bob = up((posture.time * 1.7).sin() * 0.0006 * pose.bob_strength);
        let bob = (walking_bob + breathing_bob) * (1.0 - 0.7 * pose.aim);
        let offset = Vec3::new(0.0, -0.15 * pose.lowering, -0.016 * pose.kick);
        let tilt = -0.2 * pose.kick * (1.0 - 0.6 * pose.aim) - 0.04;
        let yaw = 0.16 - 0.12 * pose.aim;
        let root = &mut graph[self.weapon.root];
        root.set_position(HIP_POSITION.lerp(&AIMING_POSITION, pose.aim) + bob + offset);
        root.set_rotation(UnitQuaternion::new(Vec3::new(tilt, yaw, 0.0)));
        self.weapon.pose(graph, AnimationState { wind_up: pose.kick.min(1.0), ..posture });
    }

    /// Without hands, the sword swings by itself.
    fn place_sword(&self, graph: &mut Graph, swing: f32) {
        let root = &mut graph[self.sword.root];
        let (position, rotation) = match self.sword_style {
            SwordStyle::Swing | SwordStyle::Lunge(_) => (
                Vec3::new(0.14 * swing - 0.06, -0.04 - 0.03 * swing, 0.1),
                UnitQuaternion::new(up(2.4 * (swing - 0.45))) * tilt_rotation(swing * 0.6 - 0.6),
            ),
            SwordStyle::Thrust(_) => (
                Vec3::new(0.06, -0.06, 0.02 + 0.2 * (swing.min(1.0) * std::f32::consts::PI).sin()),
                UnitQuaternion::new(Vec3::new(-0.08, -0.1, 0.0)),
            ),
            // It leaves the hand at once, and is then drawn as a shot.
            SwordStyle::Throw(_) => {
                (Vec3::new(0.08, -0.05 - 0.4 * swing * swing, 0.12), tilt_rotation(swing * 3.0 - 0.8))
            }
        };
        root.set_position(position);
        root.set_rotation(rotation);
    }
}
