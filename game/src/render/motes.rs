//! Bullets, their marks on the ground, shots and sparks: all in one instanced draw.
//!
//! They are drawn after tone mapping and fog, so that danger has the same colour everywhere.

use super::quads::Quads;
use crate::{mesh::Tint, timing::Lap};
use ashroot_sim::math::Vec3;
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
use std::{any::TypeId, time::Duration};

/// Motes are blended from far to near in this many layers, which are thinner near the eye.
const LAYERS: usize = 1024;

/// What a mote looks like. `motes.shader` knows these by number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MoteKind {
    Orb = 0,
    Whirl = 1,
    Puck = 2,
    Dart = 3,
    /// Soft light, stretched along its heading.
    Glow = 4,
    /// A spot lying on the ground.
    Mark = 5,
    /// A circle lying on the ground.
    Hoop = 6,
    /// A line of light from its place along the whole of its heading.
    Ray = 7,
    /// Its heading is a digit, or 10 for a point, and how many of its widths it stands to the right.
    Digit = 8,
    Square = 9,
    Star = 10,
    Bolt = 11,
    /// A flat chip. Its heading is how far it has turned, and how far tumbled, in radians.
    Flake = 12,
    /// Soft, and not a light.
    Puff = 13,
    /// Rays of light, turned by its heading.
    Flare = 14,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Mote {
    at: [f32; 3],
    radius: f32,
    heading: [f32; 3],
    kind: f32,
    color: [f32; 4],
}

pub(crate) struct Motes {
    quads: Quads,
    /// What the next frame draws.
    pub list: Vec<Mote>,
    sorted: Vec<Mote>,
    /// What sorting and uploading took in the last frame.
    pub spent: Duration,
    pub(super) scene: Handle<Scene>,
}

impl Mote {
    /// Makes it fainter, unless it is within a hand's breadth of `spared`.
    pub fn dim(&mut self, share: f32, spared: Option<Vec3>) {
        if spared.is_none_or(|at| (at - Vec3::from(self.at)).norm() > 0.25) {
            self.color[3] *= share;
        }
    }

    pub fn new(kind: MoteKind, at: Vec3, radius: f32, tint: Tint, opacity: f32) -> Self {
        Self {
            at: at.into(),
            radius,
            heading: [0.0; 3],
            kind: f32::from(kind as u8),
            color: tint.rgb.push(opacity).into(),
        }
    }

    /// The same mote, pointing along a vector of length 1 or less.
    pub fn heading(self, heading: Vec3) -> Self {
        Self { heading: heading.into(), ..self }
    }

    pub fn ray(from: Vec3, to: Vec3, radius: f32, tint: Tint, opacity: f32) -> Self {
        Self::new(MoteKind::Ray, from, radius, tint, opacity).heading(to - from)
    }

    /// Marks come first, and then what only adorns, so that it covers no bullet. The rest go from far to near.
    fn layer(&self, eye: Vec3) -> usize {
        let [x, y, z] = [self.at[0] - eye.x, self.at[1] - eye.y, self.at[2] - eye.z];
        // The bits of a float are nearly its logarithm: this gives 128 layers to a doubling of distance.
        let far = ((x * x + y * y + z * z + 1.0).to_bits() - 1_f32.to_bits()) as usize >> 17;
        match self.kind as u8 {
            kind if kind == MoteKind::Mark as u8 => 0,
            kind if kind == MoteKind::Flake as u8 || kind == MoteKind::Puff as u8 => 1,
            _ => (LAYERS - 1).saturating_sub(far).max(2),
        }
    }
}

impl Motes {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            quads: Quads::new(server, "Motes", include_str!("motes.shader"))?,
            list: Vec::new(),
            sorted: Vec::new(),
            spent: Duration::ZERO,
            scene: Handle::NONE,
        })
    }

    /// A counting sort, which takes no longer for each mote however many there are.
    fn sort(&mut self, eye: Vec3) {
        let mut next = [0; LAYERS];
        self.list.iter().for_each(|mote| next[mote.layer(eye)] += 1);
        next.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
        self.sorted.resize(self.list.len(), Mote::zeroed());
        for mote in &self.list {
            let place = &mut next[mote.layer(eye)];
            self.sorted[*place] = *mote;
            *place += 1;
        }
    }
}

impl SceneRenderPass for Motes {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        if context.scene_handle != self.scene {
            return Ok(RenderPassStatistics::default());
        }
        let eye = &context.observer.position;
        let lap = Lap::start();
        self.sort(eye.translation);
        self.quads.fill(&self.sorted);
        self.spent = lap.elapsed();
        let properties = PropertyGroup::from([
            property("view", &eye.view_matrix),
            property("projection", &eye.projection_matrix),
        ]);
        self.quads.draw(context, &properties)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<crate::Game>()
    }
}
