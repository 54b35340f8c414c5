//! The `split` case in Ashroot's own code: BulletML patterns whose bullets change course and fire others.

use crate::timing::{Engine, TickCounts};
use ashroot_content::{Pattern, program::Program, ron_text};
use ashroot_core::{ids::PlayerId, math::Vec3, rng::Rng, seed::Seed, time::Ticks};
use ashroot_level::space::{Cylinder, Solids};
use ashroot_sim::bullet::{
    BulletFate, BulletPool, Contact, FiringSettings, Hurtbox, PatternEmitter, Shooter,
};
use std::{error::Error, sync::Arc};

/// Each engine fires these in turn, in empty space.
pub const PATTERNS: [&str; 3] = [
    include_str!("../patterns/fireworks.xml"),
    include_str!("../patterns/sowers.xml"),
    include_str!("../patterns/branches.xml"),
];
pub const LIFETIME: Ticks = Ticks(180);
pub const RANK: f32 = 0.5;
/// The player stands this many metres from the emitters, and has this radius.
pub const TARGET_DISTANCE: f32 = 12.0;
pub const TARGET_RADIUS: f32 = 0.25;
/// The sum of the ticks that the bullets of one firing live for, on average over the patterns.
const BULLET_TICKS_PER_FIRING: f32 = 26_700.0;

/// Starts firings at the steady rate that keeps about so many bullets in the air.
#[derive(Default)]
pub struct Schedule {
    due: f32,
    started: usize,
}

pub struct PoolSplit {
    programs: Vec<Arc<Program>>,
    schedule: Schedule,
    emitters: Vec<PatternEmitter>,
    bullets: BulletPool,
    no_solids: Solids,
    rng: Rng,
}

impl Schedule {
    /// The index of the pattern of each firing that starts in this tick.
    pub fn tick(&mut self, size: usize) -> impl Iterator<Item = usize> + use<> {
        self.due += size as f32 / BULLET_TICKS_PER_FIRING;
        let first = self.started;
        self.started += self.due as usize;
        self.due = self.due.fract();
        (first..self.started).map(|firing| firing % PATTERNS.len())
    }
}

impl PoolSplit {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        let mut programs = Vec::new();
        for xml in PATTERNS {
            let text =
                ashroot_bulletml::import("pattern.xml", xml.as_bytes(), ashroot_bulletml::DEFAULT_SCALE)?;
            let mut pattern: Pattern = ron_text::parse("pattern.ron", &text)?;
            pattern.bullet.lifetime = LIFETIME.seconds();
            programs.push(Arc::new(Program::new("", &[(String::new(), pattern)].into())));
        }
        Ok(Self {
            programs,
            schedule: Schedule::default(),
            emitters: Vec::new(),
            bullets: BulletPool::default(),
            no_solids: Solids::new(Vec::new()),
            rng: Seed(1).rng(),
        })
    }
}

impl Engine for PoolSplit {
    fn tick(&mut self, size: usize) -> TickCounts {
        let Self { programs, schedule, emitters, bullets, no_solids, rng } = self;
        let settings = FiringSettings {
            rank: RANK,
            speed_factor: 1.0,
            damage_factor: 1.0,
            slows_up_close: false,
            target_speed: 0.0,
            fixed_random: None,
        };
        for pattern in schedule.tick(size) {
            let mut emitter = PatternEmitter::new(programs[pattern].clone(), settings, TARGET_DISTANCE, rng);
            emitter.skip_wind_up();
            emitters.push(emitter);
        }
        let fired_before = bullets.fired();
        let collision = no_solids.without_doors();
        let feet = Vec3::z() * TARGET_DISTANCE;
        let shooter = Shooter { kind: "", feet: Vec3::zeros(), yaw: 0.0, scale: 1.0, muzzles: &[] };
        emitters.retain_mut(|emitter| {
            emitter.advance(&shooter, feet, collision, bullets, rng);
            !emitter.is_over()
        });
        bullets.run_stages(collision, &[feet]);
        let shape = Cylinder { radius: TARGET_RADIUS, ..Cylinder::PLAYER };
        let mut hits = 0;
        bullets.step_against(
            collision,
            &[Hurtbox { player: PlayerId::FIRST, feet, shape, graze: 0.0 }],
            |touch| {
                hits += usize::from(touch.contact == Contact::Hit);
                BulletFate::Remove
            },
        );
        TickCounts {
            bullets: bullets.len(),
            hits,
            fired: bullets.fired().wrapping_sub(fired_before) as usize,
        }
    }
}
