//! Shows that a bullet is about to split or to aim anew.
//!
//! Before a split the bullet swells inside a closing ring. Before it aims, a cross of needles spins to rest on it,
//! and a longer needle swings towards the player. That one alone would not do, since the player sees it end on.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::Height;
use ashroot_core::{
    math::{Vec3, normalize_or_zero, up},
    time::Ticks,
};
use ashroot_sim::bullet::{Bullet, Tell, TellKind};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How long before the event a tell begins.
pub(super) const TELL_TIME: Ticks = Ticks(36);
/// The cross stays for this many seconds after the bullet has aimed, and fades.
const AFTERGLOW_SECONDS: f32 = 0.2;
/// With more tells than this at once, each keeps closer to its bullet.
const CROWD: f32 = 24.0;
/// A tell reaches no further beyond a larger bullet than beyond one of this radius.
const MAX_REACH_RADIUS: f32 = 0.3;

/// A tell as one frame shows it.
#[derive(Clone, Copy)]
pub(super) struct ShownTell {
    kind: TellKind,
    /// From 0 when the tell begins to 1 at the event.
    progress: f32,
    /// From 0 to 1 as the tell fades in, and back to 0 in its afterglow.
    pub strength: f32,
}

impl ShownTell {
    /// `lag` is the seconds by which the frame is behind the bullet.
    pub fn of(bullet: &Bullet, tell: Option<Tell>, lag: f32) -> Option<Self> {
        if let Some(Tell { kind, ticks }) = tell {
            let progress = (1.0 - (ticks.seconds() + lag) / TELL_TIME.seconds()).max(0.0);
            return Some(Self { kind, progress, strength: (progress * 6.0).min(1.0) });
        }
        let strength = 1.0 - bullet.age.since(bullet.aimed_at).seconds() / AFTERGLOW_SECONDS;
        let has_just_aimed = bullet.aimed_at != Ticks(0) && strength > 0.0;
        has_just_aimed.then_some(Self { kind: TellKind::Aim, progress: 1.0, strength })
    }
}

/// The tells of one frame. They are gathered first, because their size depends on their number.
pub(super) struct Tells {
    /// The point on the player that the needles swing towards.
    chest: Vec3,
    /// The accessibility setting, from 0 to 1.
    flash: f32,
    marks: Vec<Mark>,
}

struct Mark {
    tell: ShownTell,
    position: Vec3,
    heading: Vec3,
    radius: f32,
    color: DrawColor,
    opacity: f32,
}

impl Tells {
    pub fn new(player_ground: Vec3, flash: f32) -> Self {
        Self { chest: player_ground + up(Height::Chest.metres()), flash, marks: Vec::new() }
    }

    /// What the bullet's radius is multiplied by. It throbs only as strongly as the player allows flashes.
    pub fn swelling(&self, tell: ShownTell) -> f32 {
        match tell.kind {
            TellKind::Split => {
                let throb = 0.1 * self.flash * (tell.progress * TAU * 1.75).sin().abs();
                1.0 + tell.progress * (0.25 + throb)
            }
            TellKind::Aim => 1.0,
        }
    }

    /// `position`, `radius`, `color` and `opacity` are those that the bullet is drawn with.
    pub fn add(
        &mut self,
        tell: ShownTell,
        bullet: &Bullet,
        position: Vec3,
        radius: f32,
        color: DrawColor,
        opacity: f32,
    ) {
        // A tell is larger than its bullet, so near the camera it fades sooner.
        let opacity = opacity * opacity * tell.strength;
        self.marks.push(Mark { tell, position, heading: bullet.motion.heading, radius, color, opacity });
    }

    pub fn draw(&self, billboards: &mut Vec<Billboard>) {
        let room = (CROWD / self.marks.len() as f32).clamp(0.3, 1.0);
        for &Mark { tell, position, heading, radius, color, opacity } in &self.marks {
            let reach = radius.min(MAX_REACH_RADIUS) * room;
            let left = 1.0 - tell.progress;
            match tell.kind {
                TellKind::Split => {
                    let ring_radius = radius * 1.25 + reach * 2.6 * left;
                    let ring =
                        Billboard::new(BillboardKind::BeadedRing, position, ring_radius, color, opacity);
                    billboards.push(ring.with_rotation(left * 1.5, 0.0));
                }
                TellKind::Aim => {
                    let cross_radius = radius * 1.3 + reach * (1.5 + 1.2 * left);
                    let cross = Billboard::new(BillboardKind::Cross, position, cross_radius, color, opacity);
                    billboards.push(cross.with_rotation(left * left * FRAC_PI_2, 0.0));

                    let to_player = normalize_or_zero(self.chest - position);
                    let direction =
                        normalize_or_zero(heading.lerp(&to_player, (tell.progress * 1.5).min(1.0)));
                    let base = position + direction * radius;
                    let tip = base + direction * reach * (2.0 + 3.0 * tell.progress);
                    billboards.push(Billboard::line(base, tip, 0.018, color, opacity));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_sim::bullet::Motion;

    fn bullet(age: u32, aimed_at: u32) -> Bullet {
        let mut bullet = Bullet::new(Motion::new(Vec3::zeros(), Vec3::x(), 0.0), 0.2, 1.0, Ticks(600));
        bullet.age = Ticks(age);
        bullet.aimed_at = Ticks(aimed_at);
        bullet
    }

    #[test]
    fn a_bullet_swells_steadily_before_a_split_when_flashes_are_off() {
        let is_steady = |flash| {
            let sizes = (0..TELL_TIME.0).rev().map(|ticks| {
                let tell = Tell { kind: TellKind::Split, ticks: Ticks(ticks) };
                Tells::new(Vec3::zeros(), flash)
                    .swelling(ShownTell::of(&bullet(9, 0), Some(tell), 0.0).unwrap())
            });
            sizes.is_sorted()
        };
        assert!(is_steady(0.0) && !is_steady(1.0));
    }

    #[test]
    fn the_cross_lingers_only_on_a_bullet_that_has_just_aimed() {
        let is_shown = |age, aimed_at| ShownTell::of(&bullet(age, aimed_at), None, 0.0).is_some();
        assert!(is_shown(62, 60) && !is_shown(90, 60) && !is_shown(2, 0));
    }
}
