//! Nodes that come with a trigger or an action script on them, ready to use.

use crate::{open_scene::OpenScene, store::disk_path};
use ashroot::{
    nodes::{Form, Limb, Marker, MarkerKind, Movement, Paint, Shape},
    scripts::{
        Breakable, DropLoot, OpenGate, PlayParticles, PlaySound, ShowInPhases, StartWave, Switch,
        TriggerVolume, trigger_actions,
    },
};
use ashroot_core::{
    math::{Vec3, up},
    time::DT,
};
use fyrox::{
    core::{
        color::Color,
        color_gradient::{ColorGradient, GradientPoint},
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::texture::{Texture, TextureResource},
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        particle_system::{
            ParticleSystemBuilder,
            emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
        },
        pivot::PivotBuilder,
        sound::{SoundBuilder, Status},
    },
};
use strum_macros::{EnumMessage, IntoStaticStr, VariantArray};

const PARTICLE_TEXTURE: &str = "textures/soft_dot.png";

/// The doc comments are the descriptions in the menu.
#[derive(Clone, Copy, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum ScriptedPiece {
    /// A trigger: a box that fires when a player walks into it.
    Volume,
    /// A trigger: a lever that a player uses.
    Switch,
    /// A trigger: a boulder that fires when it has been shot, struck or bombed.
    Breakable,
    /// An action: a spawn marker whose enemy comes when the trigger fires.
    Ambush,
    /// An action: a wall that sinks when the trigger fires.
    Gate,
    /// An action: amber, keys or items that drop when the trigger fires.
    Reward,
    /// For a boss's room: a platform that rises in the second phase of the fight.
    #[strum(serialize = "Boss phase")]
    BossPhase,
    /// A fountain of sparks. It waits for the trigger, if the room has one.
    Particles,
    /// A sound, whose Buffer you choose. It waits for the trigger, if the room has one.
    Sound,
}

/// What a piece takes from the room that it goes in.
pub struct Surroundings {
    trigger: Option<Handle<Node>>,
    unused_wave: u32,
    particle_texture: Option<TextureResource>,
}

impl ScriptedPiece {
    pub fn surroundings(self, scene: &OpenScene) -> Result<Surroundings, &'static str> {
        let triggers = trigger_actions(scene.graph, scene.root());
        let selected = scene.selected_nodes();
        let holds_selection = |&outer: &Handle<Node>| {
            scene.graph.traverse_handle_iter(outer).any(|node| selected.contains(&node))
        };
        let chosen = triggers
            .iter()
            .find(|(trigger, actions)| holds_selection(trigger) || actions.iter().any(holds_selection));
        let newest = || triggers.iter().max_by_key(|(trigger, _)| trigger.index());
        let trigger = chosen.or_else(newest).map(|(trigger, _)| *trigger);
        if trigger.is_none() && matches!(self, Self::Ambush | Self::Gate | Self::Reward) {
            return Err("An action needs a trigger. Add a Volume, a Switch or a Breakable first.");
        }
        let spawns = scene
            .graph
            .traverse_iter(scene.root())
            .filter_map(|(_, node)| node.cast::<Marker>())
            .filter(|marker| *marker.kind == MarkerKind::Spawn);
        let unused_wave = spawns.map(|marker| *marker.wave).max().unwrap_or(1).saturating_add(1);
        let texture = Some(disk_path(PARTICLE_TEXTURE)).filter(|path| path.exists());
        Ok(Surroundings {
            trigger,
            unused_wave,
            particle_texture: texture
                .map(|path| scene.editor.engine.resource_manager.request::<Texture>(path)),
        })
    }

    pub fn build(self, graph: &mut Graph, room: Surroundings) -> Handle<Node> {
        let name: &str = self.into();
        let base = BaseBuilder::new().with_name(name);
        let trigger = room.trigger.unwrap_or_default().into();
        let node = match self {
            Self::Volume => {
                let mut marker = Marker::preset(MarkerKind::Volume);
                marker.add_script(TriggerVolume {});
                Node::new(marker)
            }
            Self::Switch => return add_switch(graph, base.with_script(Switch {})),
            Self::Breakable => shape(
                base.with_script(Breakable::default()),
                Form::Boulder,
                Paint::Stone,
                true,
                Vec3::new(2.5, 2.2, 1.2),
            ),
            Self::Ambush => {
                let mut marker = Marker::new(
                    base.with_script(StartWave { trigger, wave: room.unused_wave.into() }),
                    MarkerKind::Spawn,
                );
                marker.wave = room.unused_wave.into();
                Node::new(marker)
            }
            Self::Gate => shape(
                base.with_script(OpenGate { trigger }),
                Form::Masonry,
                Paint::Stone,
                true,
                Vec3::new(4.0, 4.0, 0.6),
            ),
            Self::BossPhase => shape(
                base.with_script(ShowInPhases::default()),
                Form::Masonry,
                Paint::Stone,
                true,
                Vec3::new(6.0, 2.0, 6.0),
            ),
            Self::Reward => {
                PivotBuilder::new(base.with_script(DropLoot { trigger, ..DropLoot::default() })).build_node()
            }
            Self::Particles if room.trigger.is_some() => {
                sparks(base.with_script(PlayParticles { trigger }), room.particle_texture)
            }
            Self::Particles => sparks(base, room.particle_texture),
            Self::Sound if room.trigger.is_some() => {
                SoundBuilder::new(base.with_script(PlaySound { trigger })).build_node()
            }
            Self::Sound => {
                SoundBuilder::new(base).with_looping(true).with_status(Status::Playing).build_node()
            }
        };
        graph.add_node(node)
    }
}

fn shape(base: BaseBuilder, form: Form, paint: Paint, is_solid: bool, size: Vec3) -> Node {
    let mut shape = Shape::new(base, form, paint, is_solid);
    shape.set_scale(size);
    Node::new(shape)
}

fn add_switch(graph: &mut Graph, base: BaseBuilder) -> Handle<Node> {
    let named = |name| BaseBuilder::new().with_name(name);
    let root = graph.add_node(PivotBuilder::new(base).build_node());
    let mut add = |mut node: Node, height: f32, parent| {
        node.set_position(up(height));
        let handle = graph.add_node(node);
        graph.link_nodes(handle, parent);
        handle
    };
    add(shape(named("Post"), Form::Column, Paint::Stone, true, Vec3::new(0.7, 1.0, 0.7)), 0.5, root);
    let hinge = add(Node::new(Limb::new(named("Hinge"), Movement::Raise, 70.0, 1.0, 0.0)), 1.0, root);
    add(shape(named("Lever"), Form::Rod, Paint::Stone, false, Vec3::new(0.1, 0.6, 0.1)), 0.3, hinge);
    add(shape(named("Knob"), Form::Orb, Paint::Rune, false, Vec3::repeat(0.25)), 0.65, hinge);
    root
}

fn sparks(base: BaseBuilder, texture: Option<TextureResource>) -> Node {
    // The engine takes a velocity as the metres of one update.
    let sideways = -0.9 * DT..0.9 * DT;
    let emitter = BaseEmitterBuilder::new()
        .with_spawn_rate(60)
        .with_max_particles(120)
        .with_lifetime_range(1.0..1.8)
        .with_size_range(0.06..0.14)
        .with_size_modifier_range(-0.04..0.0)
        .with_x_velocity_range(sideways.clone())
        .with_y_velocity_range(2.5 * DT..4.5 * DT)
        .with_z_velocity_range(sideways);
    let mut colors = ColorGradient::new();
    colors.add_point(GradientPoint::new(0.0, Color::opaque(225, 255, 250)));
    colors.add_point(GradientPoint::new(0.6, Color::opaque(110, 235, 215)));
    colors.add_point(GradientPoint::new(1.0, Color::from_rgba(110, 235, 215, 0)));
    let mut material = Material::standard_particle_system();
    material.bind("diffuseTexture", texture);
    ParticleSystemBuilder::new(base)
        .with_emitters(vec![SphereEmitterBuilder::new(emitter).with_radius(0.2).build()])
        .with_material(MaterialResource::new_embedded(material))
        .with_acceleration(up(-3.0))
        .with_color_over_lifetime_gradient(colors)
        .with_visible_distance(60.0)
        .build_node()
}
