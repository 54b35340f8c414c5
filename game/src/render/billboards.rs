//! Draws all billboards, in three draws: first flames, shields and beams; then bullets, shots, sparks, weather and
//! marks on the ground; and last the labels.
//!
//! They are drawn after tone mapping and fog, so that a threat has the same colour in every realm. Where they
//! cover an enemy, bullets are hollow and lights are dim. Outlines are drawn between the two, so that an enemy's
//! silhouette shows through any number of bullets, and never crosses a health bar.

use super::{instanced_quads::InstancedQuads, outlines::Outlines};
use crate::{mesh::DrawColor, timing::CpuTimer};
use ashroot_core::math::Vec3;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::pool::Handle,
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        cache::shader::{PropertyGroup, property},
    },
    scene::Scene,
};
use std::{any::TypeId, cell::RefCell, ops::Range, rc::Rc, time::Duration};

/// Billboards are sorted into this many layers, and blended from the first layer to the last.
const LAYER_COUNT: usize = 1024;
/// The kinds of `effects.shader`, which never cover a bullet.
const EFFECT_LAYER: usize = 0;
/// Discs and landing marks lie on the ground, under the other billboards.
const DISC_LAYER: usize = 1;
/// Flakes and puffs are only decoration, so they are drawn early and never cover a bullet.
const DECORATION_LAYER: usize = 2;
/// The other layers go from far to near, and are thinner near the camera.
const FURTHEST_LAYER: usize = 3;
/// Health bars and icons are drawn over everything else.
const LABEL_LAYER: usize = LAYER_COUNT - 1;

/// The shape of a billboard. `billboards.shader` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BillboardKind {
    /// A round bullet.
    Orb = 0,
    /// A bullet with three curved arms, which turns with its direction.
    Swirl = 1,
    /// A wide, flat bullet.
    Puck = 2,
    /// A slim bullet, stretched along its direction.
    Dart = 3,
    /// A soft light, stretched along its direction.
    Glow = 4,
    /// A horizontal disc, such as a shadow or a stain on the ground.
    FlatDisc = 5,
    /// A horizontal ring.
    FlatRing = 6,
    /// A line of light. See [`Billboard::line`].
    Line = 7,
    /// A digit. See [`Billboard::with_digit`].
    Digit = 8,
    /// A bullet in the shape of a cube.
    Cube = 9,
    /// A bullet with five points.
    Star = 10,
    /// A bullet in the shape of a lightning bolt.
    Bolt = 11,
    /// A flat chip that turns and tumbles.
    Flake = 12,
    /// A soft blob that gives no light, such as dust or snow.
    Puff = 13,
    /// Rays of light that can turn.
    Flare = 14,
    /// A heavy bullet: a dark ball with spikes. It can turn, as can the next four.
    SpikedBall = 15,
    /// A breakable bullet: a small core in a cracked, hollow shell of glass.
    Glass = 16,
    /// A thin ring with six beads on it, which faces the camera.
    BeadedRing = 17,
    /// Four needles that point outwards from an empty middle.
    Cross = 18,
    /// A thin ring of light that faces the camera.
    Ripple = 19,
    /// A ring on the ground that fills from its middle. See [`Billboard::with_fill_and_slope`].
    LandingMark = 20,
    /// A solid ball with a dark rim and a star that can turn. Unlike a light, it is as bright over an enemy.
    WeakPoint = 21,
    /// See [`Billboard::with_bar`]. This and the icons are labels: nothing hides them, and their radius is a
    /// fraction of half the screen's height.
    HealthBar = 22,
    FlameIcon = 23,
    DropIcon = 24,
    LightningIcon = 25,
    ShieldIcon = 26,
    PlusIcon = 27,
    SwordIcon = 28,
    DotIcon = 29,
    /// A triangle with an exclamation mark. See [`Billboard::with_icon_fill`].
    WarningIcon = 30,
    /// See [`Billboard::flame`]. This and all later kinds are drawn by `effects.shader`, and move with time.
    Flame = 31,
    /// See [`Billboard::beam`].
    Beam = 32,
    /// A shell of light that faces the camera. The length of its direction is its half height in radii.
    Bubble = 33,
    /// A ring of runes that faces the camera, and is clear in the middle.
    RuneShield = 34,
    /// A wall of light round an upright cylinder, which fades towards the top that its direction points to.
    Pillar = 35,
    /// See [`Billboard::slash`].
    Slash = 36,
}

/// One shape on a quad, laid out as the shader reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Billboard {
    position: [f32; 3],
    radius: f32,
    /// What these mean depends on the kind. The `with_` methods set them.
    parameters: [f32; 3],
    kind: f32,
    color: [f32; 4],
}

pub(crate) struct BillboardPass {
    quads: InstancedQuads,
    effects: InstancedQuads,
    /// The seconds for which the effects have been moving.
    pub time: f32,
    outlines: Rc<RefCell<Outlines>>,
    /// The billboards that the next frame draws.
    pub instances: Vec<Billboard>,
    sorted: Vec<Billboard>,
    /// How long sorting and uploading took in the last frame.
    pub prepare_time: Duration,
    pub(super) scene: Handle<Scene>,
}

impl Billboard {
    /// For a glow or a flare, `opacity` is its brightness, and may be above 1.
    pub fn new(kind: BillboardKind, position: Vec3, radius: f32, color: DrawColor, opacity: f32) -> Self {
        Self {
            position: position.into(),
            radius,
            parameters: [0.0; 3],
            kind: f32::from(kind as u8),
            color: color.rgb.push(opacity).into(),
        }
    }

    pub fn line(from: Vec3, to: Vec3, radius: f32, color: DrawColor, opacity: f32) -> Self {
        Self {
            parameters: (to - from).into(),
            ..Self::new(BillboardKind::Line, from, radius, color, opacity)
        }
    }

    /// A laser, along which light flows from `from`.
    pub fn beam(from: Vec3, to: Vec3, radius: f32, color: DrawColor) -> Self {
        Self::new(BillboardKind::Beam, from, radius, color, 1.0).with_direction(to - from)
    }

    pub fn flame(base: Vec3, radius: f32, height: f32, color: DrawColor, opacity: f32) -> Self {
        Self::new(BillboardKind::Flame, base, radius, color, opacity).with_direction(Vec3::y() * height)
    }

    /// The crescent behind a blade that sweeps `arc` radians round `center`, from right to left about a `yaw`.
    /// `progress` is 1 when the blade has reached the end, and the crescent then fades until 2.
    pub fn slash(center: Vec3, radius: f32, [yaw, arc]: [f32; 2], progress: f32, color: DrawColor) -> Self {
        Self {
            parameters: [yaw, arc, progress],
            ..Self::new(BillboardKind::Slash, center, radius, color, 1.0)
        }
    }

    /// Points a glow, a dart or a swirl along a vector. A longer vector stretches it more, up to length 1.
    pub fn with_direction(self, direction: Vec3) -> Self {
        Self { parameters: direction.into(), ..self }
    }

    /// Turns a flake, or any later kind up to a ripple, by `angle` on the screen. A flake also flips over by `tumble`.
    /// Both are in radians.
    pub fn with_rotation(self, angle: f32, tumble: f32) -> Self {
        Self { parameters: [angle, tumble, 0.0], ..self }
    }

    /// Sets how full a landing mark is, from 0 to 1, and the metres that its ground rises for each along X and Z.
    pub fn with_fill_and_slope(self, fill: f32, [along_x, along_z]: [f32; 2]) -> Self {
        Self { parameters: [fill, along_x, along_z], ..self }
    }

    /// Sets what a digit shows, and by how many of its widths it is moved to the right.
    pub fn with_digit(self, digit: u32, offset: f32) -> Self {
        Self { parameters: [digit as f32, offset, 0.0], ..self }
    }

    /// Sets half of a health bar's length in radii, and the fractions of it that its fill and its pale trail reach.
    pub fn with_bar(self, half_length: f32, fill: f32, trail: f32) -> Self {
        Self { parameters: [half_length, fill, trail], ..self }
    }

    /// Moves an icon to the right and up on the screen, by so many of its radii.
    pub fn with_icon_offset(self, right: f32, up: f32) -> Self {
        Self { parameters: [right, up, self.parameters[2]], ..self }
    }

    /// Sets how full a warning icon is, from 0 to 1.
    pub fn with_icon_fill(mut self, fill: f32) -> Self {
        self.parameters[2] = fill;
        self
    }

    /// Draws a circle round any icon but a warning.
    pub fn with_icon_circle(self) -> Self {
        self.with_icon_fill(1.0)
    }

    pub fn position(&self) -> Vec3 {
        self.position.into()
    }

    pub fn scale_opacity(&mut self, factor: f32) {
        self.color[3] *= factor;
    }

    fn layer(&self, camera_position: Vec3) -> usize {
        let kind = self.kind as u8;
        if kind == BillboardKind::FlatDisc as u8 || kind == BillboardKind::LandingMark as u8 {
            return DISC_LAYER;
        }
        if [BillboardKind::Flake, BillboardKind::Puff, BillboardKind::WeakPoint]
            .iter()
            .any(|&other| kind == other as u8)
        {
            return DECORATION_LAYER;
        }
        if kind >= BillboardKind::HealthBar as u8 {
            return if kind >= BillboardKind::Flame as u8 { EFFECT_LAYER } else { LABEL_LAYER };
        }
        // This runs twice a frame for each of many thousands of billboards, so it avoids a real logarithm.
        // The bits of a float are nearly its logarithm, and the shift leaves 128 layers for each doubling
        // of the distance.
        let x = self.position[0] - camera_position.x;
        let y = self.position[1] - camera_position.y;
        let z = self.position[2] - camera_position.z;
        let log_distance = ((x * x + y * y + z * z + 1.0).to_bits() - 1_f32.to_bits()) as usize >> 17;
        (LABEL_LAYER - 1).saturating_sub(log_distance).max(FURTHEST_LAYER)
    }
}

impl BillboardPass {
    pub(super) fn new(
        server: &dyn GraphicsServer,
        outlines: Rc<RefCell<Outlines>>,
    ) -> Result<Self, FrameworkError> {
        Ok(Self {
            quads: InstancedQuads::new(server, "Billboards", include_str!("billboards.shader"))?,
            effects: InstancedQuads::new(server, "Effects", include_str!("effects.shader"))?,
            time: 0.0,
            outlines,
            instances: Vec::new(),
            sorted: Vec::new(),
            prepare_time: Duration::ZERO,
            scene: Handle::NONE,
        })
    }

    /// Fills `sorted` by a counting sort, whose cost for each billboard does not grow with their number.
    /// Returns the range that lies between the effects and the labels.
    fn sort_by_layer(&mut self, camera_position: Vec3) -> Range<usize> {
        let mut counts = [0; LAYER_COUNT];
        for billboard in &self.instances {
            counts[billboard.layer(camera_position)] += 1;
        }
        let mut next_indices = [0; LAYER_COUNT];
        for layer in 1..LAYER_COUNT {
            next_indices[layer] = next_indices[layer - 1] + counts[layer - 1];
        }
        self.sorted.resize(self.instances.len(), Billboard::zeroed());
        for billboard in &self.instances {
            let next_index = &mut next_indices[billboard.layer(camera_position)];
            self.sorted[*next_index] = *billboard;
            *next_index += 1;
        }
        counts[EFFECT_LAYER]..self.sorted.len() - counts[LABEL_LAYER]
    }
}

impl SceneRenderPass for BillboardPass {
    fn on_ldr_render(
        &mut self,
        mut context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let camera = &context.observer.position;
        let timer = CpuTimer::start();
        let in_scene = self.sort_by_layer(camera.translation);
        let labels = &self.sorted[in_scene.end..];
        self.effects.upload(&self.sorted[..in_scene.start]);
        self.quads.upload(&self.sorted[in_scene]);
        self.prepare_time = timer.elapsed();
        let properties = PropertyGroup::from([
            property("view", &camera.view_matrix),
            property("projection", &camera.projection_matrix),
            property("time", &self.time),
        ]);
        let mut statistics = self.effects.draw(&mut context, &properties)?;
        statistics += self.quads.draw(&mut context, &properties)?;
        statistics += self.outlines.borrow().draw(&mut context)?;
        self.quads.upload(labels);
        statistics += self.quads.draw(&mut context, &properties)?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
