//! Fires a bullet pattern for an enemy: waits out its wind-up, and then runs its script.

use super::{
    Bullet, BulletPool, Motion,
    pool::FiringId,
    script::{Actor, Firing, FiringSettings, MAX_STAGE_TIME, Script, Shooter},
    single::NEVER,
};
use ashroot_content::program::Program;
use ashroot_core::{math::Vec3, rng::Rng, time::Ticks};
use ashroot_level::space::CollisionWorld;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One firing of a pattern, from its wind-up to its last volley.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternEmitter {
    wind_up: Ticks,
    /// The emitter moves as a bullet does, relative to its enemy, and has that bullet's age.
    body: Bullet,
    script: Script,
    firing: Firing,
    /// None until it has fired a bullet that has stages.
    firing_id: Option<FiringId>,
}

impl PatternEmitter {
    /// Rolls the pattern's groups, for a target that is `distance` metres away.
    pub fn new(program: Arc<Program>, settings: FiringSettings, distance: f32, rng: &mut Rng) -> Self {
        let wind_up =
            Ticks::from_seconds(program.sources.first().map_or(0.0, |(_, pattern)| pattern.wind_up));
        let mut firing = Firing::new(program, settings);
        let script = Script::of_emitter(&mut firing, wind_up, distance, rng);
        let body = Bullet::new(Motion::new(Vec3::zeros(), Vec3::z(), 0.0), 0.0, 0.0, NEVER);
        Self { wind_up, body, script, firing, firing_id: None }
    }

    /// Makes the next tick the last of the wind-up, in which the first bullets are fired.
    pub fn skip_wind_up(&mut self) {
        self.body.age = self.wind_up.since(Ticks(1));
    }

    /// Runs for a tick, and says whether it fired. `target` is the ground that the target stands on, or last stood on.
    pub fn advance(
        &mut self,
        shooter: &Shooter,
        target: Vec3,
        collision: CollisionWorld,
        bullets: &mut BulletPool,
        rng: &mut Rng,
    ) -> bool {
        let Self { wind_up, body, script, firing, firing_id } = self;
        body.motion.step();
        body.age = body.age + Ticks(1);
        body.make_scheduled_changes();
        if body.age <= *wind_up {
            body.motion.heading = (target - shooter.feet).try_normalize(1e-4).unwrap_or(body.motion.heading);
            script.set_fixed_direction(body.motion.heading);
        }
        if body.age.since(*wind_up) > MAX_STAGE_TIME {
            script.end_stages();
        }
        if script.next_wake() > body.age {
            return false;
        }
        let mut launches = Vec::new();
        script.run(
            Actor { body, shooter: Some(shooter), target, collision, launches: &mut launches, log: None },
            firing,
            rng,
        );
        let has_fired = !launches.is_empty();
        if has_fired {
            bullets.launch(launches, shooter.kind, firing, firing_id, rng);
        }
        has_fired
    }

    /// Visits each point, other than the shooter's body, that volleys are about to come from.
    pub fn for_each_muzzle(&self, shooter: &Shooter, target: Vec3, visit: impl FnMut(Vec3)) {
        self.script.for_each_muzzle(self.firing.program(), &self.body, shooter, target, visit);
    }

    pub(crate) fn may_fire_next_tick(&self) -> bool {
        self.script.next_wake() <= self.body.age + Ticks(1)
    }

    /// From 0 to 1 over the wind-up, and 1 while it fires.
    pub fn wind_up_progress(&self) -> f32 {
        (self.body.age.seconds() / self.wind_up.seconds()).min(1.0)
    }

    pub fn is_over(&self) -> bool {
        self.script.is_over()
    }
}
