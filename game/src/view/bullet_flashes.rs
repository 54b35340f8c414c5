//! The brief flashes of bullets that are parried, broken or split.

use super::colors::{SHOT_COLOR, SPARK_COLOR};
use crate::render::{Billboard, BillboardKind};
use ashroot_core::math::Vec3;
use ashroot_sim::event::Event;

/// One swing can meet dozens of bullets, and bullets can split in every tick. So only this many flashes of
/// each kind are shown at once.
const MAX_OF_A_KIND: usize = 4;

#[derive(Default)]
pub(super) struct BulletFlashes {
    flashes: Vec<Flash>,
}

struct Flash {
    kind: FlashKind,
    position: Vec3,
    /// Runs from 1 down to 0.
    life: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum FlashKind {
    Parry,
    Break,
    Split,
}

impl BulletFlashes {
    pub fn observe(&mut self, event: &Event) {
        let (kind, position) = match *event {
            Event::Parried { position, .. } => (FlashKind::Parry, position),
            Event::BrokeBullet { position, .. } => (FlashKind::Break, position),
            Event::BulletsSplit { position } => (FlashKind::Split, position),
            _ => return,
        };
        if self.flashes.iter().filter(|flash| flash.kind == kind).count() < MAX_OF_A_KIND {
            self.flashes.push(Flash { kind, position, life: 1.0 });
        }
    }

    /// `flash_strength` is the accessibility setting, from 0 to 1.
    pub fn update(
        &mut self,
        dt: f32,
        camera_position: Vec3,
        flash_strength: f32,
        billboards: &mut Vec<Billboard>,
    ) {
        self.flashes.retain_mut(|Flash { kind, position, life }| {
            let (full_radius, color, seconds) = match kind {
                FlashKind::Parry => (0.9, SHOT_COLOR, 0.3),
                FlashKind::Break => (0.7, SPARK_COLOR, 0.22),
                FlashKind::Split => (0.8, SPARK_COLOR, 0.2),
            };
            // However near it is, a flash covers only a small part of the screen. A parry is rare, and may be bolder.
            let radius_per_metre = if *kind == FlashKind::Parry { 0.3 } else { 0.09 };
            let full_radius = ((*position - camera_position).norm() * radius_per_metre).min(full_radius);
            let radius = full_radius * (1.0 - 0.75 * life.powi(3));
            let opacity = *life * (0.4 + 0.6 * flash_strength);
            billboards.push(Billboard::new(BillboardKind::Ripple, *position, radius, color, opacity));
            if *kind == FlashKind::Parry {
                let brightness = 0.9 * life.powi(3) * flash_strength;
                let rays = Billboard::new(
                    BillboardKind::Flare,
                    *position,
                    0.55 * full_radius * *life,
                    color,
                    brightness,
                );
                billboards.push(rays.with_rotation(position.x + *life, 0.0));
            }
            *life -= dt / seconds;
            *life > 0.0
        });
    }
}
