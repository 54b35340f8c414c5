//! What drifts in the air. It is small, dim and thin near the eye, so that none of it is taken for a bullet.

use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    content::{Mood, Weather},
    math::{Vec3, up},
    seed::Seed,
};

/// The specks repeat at this many metres, so there are always some round the player.
const SPAN: Vec3 = Vec3::new(30.0, 9.0, 30.0);
const SPECKS: usize = 420;
const WINDWARD: Vec3 = Vec3::new(0.8, 0.0, 0.6);

/// Each is a place in the span, and a number from 0 to 1.
pub(super) struct Drift(Vec<(Vec3, f32)>);

impl Drift {
    pub fn new() -> Self {
        let mut dice = Seed(1).rng();
        Self(
            (0..SPECKS)
                .map(|_| (SPAN.map(|metres| dice.between(0.0, metres)), dice.between(0.0, 1.0)))
                .collect(),
        )
    }

    /// `share` is how many of the specks the quality allows.
    pub fn draw(&self, mood: &Mood, rune: Tint, time: f32, eye: Vec3, share: f32, motes: &mut Vec<Mote>) {
        let (tint, wind) = (Tint::from(mood.weather_color), WINDWARD * mood.wind);
        let count = share
            * SPECKS as f32
            * if matches!(mood.weather, Weather::Snow | Weather::Ash) { 1.0 } else { 0.55 };
        for &(home, own) in self.0.iter().take(count as usize) {
            // Its kind, its radius, how fast it rises, and its colour.
            let (kind, radius, rise, tint) = match mood.weather {
                Weather::Snow => (MoteKind::Puff, 0.02 + 0.018 * own, -1.1 - own, tint),
                Weather::Ash if own < 0.2 => (MoteKind::Glow, 0.022, 0.7 + 3.0 * own, rune),
                Weather::Ash => (MoteKind::Flake, 0.022 + 0.015 * own, -0.45, tint.shaded(0.5 + 0.4 * own)),
                Weather::Spores => (MoteKind::Glow, 0.02 + 0.03 * own, 0.12 + 0.2 * own, tint),
                Weather::Dust => (MoteKind::Glow, 0.012 + 0.016 * own, -0.05, tint),
                _ if own < 0.3 => (MoteKind::Glow, 0.035, 0.0, rune),
                _ => (MoteKind::Flake, 0.06, -0.5 - 0.3 * own, tint.shaded(0.45 + 0.5 * own)),
            };
            let phase = time * (0.5 + own) + home.x;
            let moved = home
                + (wind * (0.5 + own) + up(rise)) * time
                + Vec3::new(phase.sin(), 0.0, (phase * 0.8).cos()) * 0.5;
            let wrapped = (moved - Vec3::new(eye.x, 0.0, eye.z)).zip_map(&SPAN, f32::rem_euclid) - SPAN / 2.0;
            let at = Vec3::new(eye.x, SPAN.y / 2.0, eye.z) + wrapped;
            let inside = (4.0 - 8.0 * wrapped.component_div(&SPAN).amax())
                .min(((at - eye).norm() - 1.2) / 1.5)
                .clamp(0.0, 1.0);
            motes.push(match kind {
                MoteKind::Glow => {
                    Mote::new(kind, at, radius, tint, inside * (0.55 + 0.45 * (phase * 3.0).sin()))
                }
                _ => Mote::new(kind, at, radius, tint, inside * 0.85).heading(Vec3::new(
                    phase * 1.5,
                    phase * 2.7,
                    0.0,
                )),
            });
        }
    }
}
