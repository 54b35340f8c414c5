//! The `storm` and `tick` cases in Ashroot's own code. A storm is a room that is kept full of bullets.

use crate::timing::{Engine, TickCounts};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_content::Content;
use ashroot_core::seed::Seed;
use ashroot_level::{
    dungeon::{FloorError, RunSetup},
    space::CollisionWorld,
};
use ashroot_sim::{
    bullet::{BulletFate, BulletPool, Contact, Hurtbox},
    input::Input,
    run::Run,
};
use std::{hint::black_box, sync::Arc};

/// One of the game's combat rooms, which has cover.
const ROOM_ID: &str = "colonnade";
/// As many as the step reads of each bullet: its motion, its radius and the tick of its next sweep.
const FLOATS_PER_BULLET: usize = 20;

/// The room with its doors closed, and the player standing in it.
pub struct Arena {
    run: Run,
    pub hurtbox: Hurtbox,
}

/// Runs only the bullet step of a tick, which is `BulletPool::step_against`.
pub struct PoolStorm<'a> {
    arena: &'a Arena,
    storm: BulletStorm,
    bullets: BulletPool,
}

/// Runs all of `Run::tick`, including the warnings and the threat ring, and the command that adds bullets.
pub struct WholeTick {
    run: Run,
    storm: BulletStorm,
}

/// A baseline that only reads and writes the floats of every bullet.
#[derive(Default)]
pub struct MemoryBaseline {
    floats: Vec<f32>,
}

impl Arena {
    pub fn new(content: &Arc<Content>) -> Result<Self, FloorError> {
        // The room's enemies are needed to close its doors, but they must not kill the player.
        let mut content = Content::clone(content);
        for hero in content.heroes.values_mut() {
            hero.health = 1e6;
        }
        let setup = RunSetup::new(Seed(1), "classic", "normal");
        let mut run = Run::single_room(Arc::new(content), setup, ROOM_ID)?;
        tick_standing_still(&mut run);
        let hurtbox = run.first_view().player().hurtbox(run.hero());
        Ok(Self { run, hurtbox })
    }

    pub fn collision(&self) -> CollisionWorld<'_> {
        self.run.collision()
    }

    pub fn new_storm(&self) -> BulletStorm {
        BulletStorm::new(self.run.first_view())
    }
}

impl<'a> PoolStorm<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        Self { arena, storm: arena.new_storm(), bullets: BulletPool::default() }
    }
}

impl Engine for PoolStorm<'_> {
    fn tick(&mut self, size: usize) -> TickCounts {
        let fired = size - self.bullets.len();
        for _ in 0..fired {
            self.bullets.push(self.storm.bullet());
        }
        let mut hits = 0;
        self.bullets.step_against(self.arena.collision(), &[self.arena.hurtbox], |touch| {
            // `black_box` stops the compiler from leaving out the test for grazes.
            match black_box(touch.contact) {
                Contact::Hit => {
                    hits += 1;
                    BulletFate::Remove
                }
                Contact::Graze => BulletFate::Keep,
            }
        });
        TickCounts { bullets: size, hits, fired }
    }
}

impl WholeTick {
    pub fn new(arena: &Arena) -> Self {
        Self { run: arena.run.clone(), storm: arena.new_storm() }
    }
}

impl Engine for WholeTick {
    fn tick(&mut self, size: usize) -> TickCounts {
        let add_bullets = self.storm.refill(&self.run, size as u32);
        self.run.command(&add_bullets).expect("the player neither fights nor dies, so the run goes on");
        tick_standing_still(&mut self.run);
        TickCounts { bullets: size, ..TickCounts::default() }
    }
}

impl Engine for MemoryBaseline {
    fn tick(&mut self, size: usize) -> TickCounts {
        self.floats.resize(size * FLOATS_PER_BULLET, 0.0);
        for value in black_box(&mut self.floats) {
            *value += 1.0;
        }
        TickCounts { bullets: size, ..TickCounts::default() }
    }
}

fn tick_standing_still(run: &mut Run) {
    let yaw = run.first_view().player().yaw;
    run.tick(&[Input::default().looking(yaw, 0.0)]);
}
