//! Runs one firing of a pattern alone: without its wind-up, in empty space, at a still target.

use super::{BulletFate, BulletPool, FiringSettings, PatternEmitter, Shooter};
use ashroot_content::program::Program;
use ashroot_core::{
    math::{Vec3, up},
    rng::Rng,
    seed::Seed,
};
use ashroot_level::space::Solids;
use std::sync::Arc;

/// The shooter stands at the origin, and the target this many metres along +Z.
const TARGET_DISTANCE: f32 = 12.0;

pub struct Trace {
    emitter: PatternEmitter,
    bullets: BulletPool,
    no_solids: Solids,
    rng: Rng,
    /// Where the emitter began.
    origin: Vec3,
}

impl Trace {
    /// With `fixed_random`, every random number lies that fraction of the way through its range.
    pub fn new(program: Program, rank: f32, fixed_random: Option<f32>, seed: Seed) -> Self {
        let origin = up(program.patterns.first().map_or(0.0, |pattern| pattern.bullet.height.metres()));
        let settings = FiringSettings {
            rank,
            speed_factor: 1.0,
            damage_factor: 1.0,
            slows_up_close: false,
            target_speed: 0.0,
            fixed_random,
        };
        let mut rng = seed.rng();
        let mut emitter = PatternEmitter::new(Arc::new(program), settings, TARGET_DISTANCE, &mut rng);
        emitter.skip_wind_up();
        Self { emitter, bullets: BulletPool::default(), no_solids: Solids::new(Vec::new()), rng, origin }
    }

    /// Moves the bullets, and then lets the emitter and the bullets act. So the newest are still where they were fired.
    pub fn tick(&mut self) {
        let collision = self.no_solids.without_doors();
        let target = Vec3::z() * TARGET_DISTANCE;
        let shooter = Shooter { kind: "", feet: Vec3::zeros(), yaw: 0.0, scale: 1.0, muzzles: &[] };
        self.bullets.step_against(collision, &[], |_| BulletFate::Keep);
        self.emitter.advance(&shooter, target, collision, &mut self.bullets, &mut self.rng);
        self.bullets.run_stages(collision, &[target]);
    }

    pub fn bullets(&self) -> &BulletPool {
        &self.bullets
    }

    /// Whether the emitter has finished, and its last bullet is gone.
    pub fn is_over(&self) -> bool {
        self.emitter.is_over() && self.bullets.is_empty()
    }

    /// The mean of the metres from where the emitter began to each bullet, or 0 if there is none.
    pub fn mean_distance(&self) -> f32 {
        let sum: f64 = self
            .bullets
            .iter()
            .map(|bullet| f64::from((bullet.position() - self.origin).norm()))
            .fold(0.0, |sum, metres| sum + metres);
        (sum / self.bullets.len().max(1) as f64) as f32
    }
}
