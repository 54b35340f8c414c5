//! Fires one pattern without a run: from the origin, at a still target, among solids of the test's choice.

use ashroot_content::{Content, Diagnostics, MuzzleNodes, Pattern, Sources, Table, program::Program};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz},
    rng::Rng,
    seed::Seed,
};
use ashroot_level::space::{CollisionWorld, Solids};
use ashroot_sim::bullet::{
    Bullet, BulletFate, BulletPool, FiringSettings, PatternEmitter, Shooter, StageReport,
};
use std::sync::Arc;

/// The limits of a firing end it within this many ticks: 60 s for the emitter, 60 s for its bullets, and a lifetime.
const MAX_FIRING_TICKS: u32 = 141 * 60;

/// What is fired, and where.
pub struct FiringRange {
    patterns: Table<Pattern>,
    solids: Vec<Solid>,
    pub settings: FiringSettings,
    /// The ground under the target, which is 12 m along +Z unless a test moves it.
    pub target: Vec3,
    pub yaw: f32,
    pub muzzles: MuzzleNodes,
    pub seed: u64,
}

/// A pattern that is being fired.
pub struct LiveFiring {
    pub range: FiringRange,
    pub pool: BulletPool,
    emitter: PatternEmitter,
    solids: Solids,
    rng: Rng,
}

/// Loads and validates patterns, given the id of each and its fields but for `wind_up`. Those begin on line 2.
pub fn load_patterns(patterns: &[(&str, &str)]) -> Result<Table<Pattern>, Diagnostics> {
    let files = patterns
        .iter()
        .map(|(id, fields)| (format!("patterns/{id}.ron"), format!("(wind_up: 0.75,\n{fields})")));
    let sources = Sources { texts: files.collect(), ..Sources::default() };
    Content::load(&sources, &|_, _, _| {}).map(|content| content.patterns)
}

/// The RON of a range that always rolls the same.
pub fn exactly(value: impl std::fmt::Debug) -> String {
    format!("(min: {value:?}, max: {value:?})")
}

/// The fields of a pattern of one bullet, which is aimed at the target, flies at 6 m/s and has these stages.
pub fn one_bullet_with(stages: &str) -> String {
    format!("stages: [Shoot(from: Player, speed: 6, stages: [{stages}])]")
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: impl Into<Vec3>, metres: f32) {
    let expected = expected.into();
    assert!((found - expected).norm() <= metres, "{found:?} is not within {metres} of {expected:?}");
}

impl FiringRange {
    /// The pattern has these fields.
    #[track_caller]
    pub fn new(fields: &str) -> Self {
        Self::with_patterns(&[("test", fields)])
    }

    /// The pattern has one group, with these fields.
    #[track_caller]
    pub fn group(fields: &str) -> Self {
        Self::new(&format!("groups: [({fields})]"))
    }

    /// Of some patterns, the one with the id `"test"` is fired.
    #[track_caller]
    pub fn with_patterns(patterns: &[(&str, &str)]) -> Self {
        let patterns = load_patterns(patterns).unwrap();
        let settings = FiringSettings {
            rank: 0.25,
            speed_factor: 1.0,
            damage_factor: 1.0,
            slows_up_close: true,
            target_speed: 0.0,
            fixed_random: None,
        };
        Self {
            patterns,
            solids: Vec::new(),
            settings,
            target: Vec3::z() * 12.0,
            yaw: 0.0,
            muzzles: Vec::new(),
            seed: 1,
        }
    }

    /// Adds a box, given two opposite corners.
    pub fn block(mut self, a: [f32; 3], b: [f32; 3]) -> Self {
        self.solids.push(Solid::block(a.into(), b.into()));
        self
    }

    /// Adds level ground.
    pub fn ground(self) -> Self {
        self.block([-30.0, -1.0, -30.0], [30.0, 0.0, 30.0])
    }

    /// The firing, with its wind-up over.
    pub fn start(self) -> LiveFiring {
        let mut rng = Seed(self.seed).rng();
        let program = Arc::new(Program::new("test", &self.patterns));
        let distance = distance_xz(Vec3::zeros(), self.target);
        let mut emitter = PatternEmitter::new(program, self.settings, distance, &mut rng);
        emitter.skip_wind_up();
        let solids = Solids::new(self.solids.clone());
        LiveFiring { range: self, pool: BulletPool::default(), emitter, solids, rng }
    }

    /// The firing once its first bullets have this age.
    pub fn after(self, ticks: u32) -> LiveFiring {
        let mut firing = self.start();
        firing.play(ticks);
        firing
    }

    /// Every bullet that the emitter fires, as it is made.
    pub fn launched(self) -> Vec<Bullet> {
        let mut firing = self.start();
        for _ in 0..MAX_FIRING_TICKS {
            firing.advance_emitter();
        }
        assert!(firing.emitter.is_over());
        firing.bullets()
    }
}

impl LiveFiring {
    /// The emitter fires, the bullets begin their stages, and they move, in the order of a run's tick.
    pub fn tick(&mut self) -> StageReport {
        self.advance_emitter();
        let collision = self.solids.without_doors();
        let report = self.pool.run_stages(collision, &[self.range.target]);
        self.pool.step_against(collision, &[], |_| BulletFate::Keep);
        report
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick();
        }
    }

    /// Plays until the emitter has finished and its last bullet is gone, and calls `visit` after each tick.
    #[track_caller]
    pub fn play_out(&mut self, mut visit: impl FnMut(&BulletPool)) {
        for _ in 0..MAX_FIRING_TICKS {
            self.tick();
            visit(&self.pool);
            if self.emitter.is_over() && self.pool.is_empty() {
                return;
            }
        }
        panic!("the firing never ends");
    }

    pub fn collision(&self) -> CollisionWorld<'_> {
        self.solids.without_doors()
    }

    /// The bullets in the air, in the order in which they were fired.
    pub fn bullets(&self) -> Vec<Bullet> {
        let mut bullets: Vec<_> = self.pool.with_threats().collect();
        bullets.sort_by_key(|(_, threat)| threat.id);
        bullets.into_iter().map(|(bullet, _)| bullet).collect()
    }

    /// The only bullet in the air.
    #[track_caller]
    pub fn bullet(&self) -> Bullet {
        assert_eq!(self.pool.len(), 1);
        self.bullets()[0]
    }

    fn advance_emitter(&mut self) {
        let FiringRange { target, yaw, muzzles, .. } = &self.range;
        let shooter = Shooter { kind: "", feet: Vec3::zeros(), yaw: *yaw, scale: 1.0, muzzles };
        self.emitter.advance(&shooter, *target, self.solids.without_doors(), &mut self.pool, &mut self.rng);
    }
}
