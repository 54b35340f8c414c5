//! The `split` case with the `bulletml` crate. The crate only interprets, so this file moves the bullets, as its
//! users must. It does so as cheaply as it can: in two dimensions, with no solids, and with the bullets that have
//! nothing left to run in a plain list of their own.

use crate::{
    split::{LIFETIME, PATTERNS, RANK, Schedule, TARGET_DISTANCE, TARGET_RADIUS},
    timing::{Engine, TickCounts},
};
use ashroot_bulletml::DEFAULT_SCALE;
use ashroot_core::{rng::Rng, seed::Seed};
use bulletml::{AppRunner, BulletML, Runner, RunnerData, State, parse::BulletMLParser};
use std::error::Error;

/// In pixels, as all lengths here are. The player is straight down from the emitters.
const TARGET: [f32; 2] = [0.0, TARGET_DISTANCE / DEFAULT_SCALE];
const HIT_DISTANCE: f32 = (TARGET_RADIUS + 0.18) / DEFAULT_SCALE;

pub struct BulletMlSplit {
    patterns: Vec<BulletML>,
    schedule: Schedule,
    /// The emitters, and the bullets that have actions left.
    scripted: Vec<Scripted>,
    world: World,
}

/// What the actions of a bullet can reach.
struct World {
    turn: u32,
    rng: Rng,
    plain: Vec<Body>,
    born: Vec<(State, Host)>,
    fired: usize,
}

struct Scripted {
    pattern: usize,
    is_emitter: bool,
    runner: Runner<Host>,
}

#[derive(Clone, Copy)]
struct Body {
    position: [f32; 2],
    velocity: [f32; 2],
    ticks_left: u32,
}

struct Host {
    body: Body,
    /// Degrees clockwise from straight up.
    direction: f64,
    speed: f64,
    /// The unit vector of the direction, so that a change of speed needs no sine.
    heading: [f32; 2],
}

impl BulletMlSplit {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        let patterns =
            PATTERNS.iter().map(|xml| BulletMLParser::new().parse(xml)).collect::<Result<_, _>>()?;
        let world = World { turn: 0, rng: Seed(1).rng(), plain: Vec::new(), born: Vec::new(), fired: 0 };
        Ok(Self { patterns, schedule: Schedule::default(), scripted: Vec::new(), world })
    }
}

impl Engine for BulletMlSplit {
    fn tick(&mut self, size: usize) -> TickCounts {
        let Self { patterns, schedule, scripted, world } = self;
        for pattern in schedule.tick(size) {
            let runner = Runner::new(Host::new([0.0; 2], 180.0, 0.0), &patterns[pattern]);
            scripted.push(Scripted { pattern, is_emitter: true, runner });
        }
        let mut hits = 0;
        let mut emitters = 0;
        for index in (0..scripted.len()).rev() {
            let Scripted { pattern, is_emitter, ref mut runner } = scripted[index];
            runner.run(&mut RunnerData { bml: &patterns[pattern], data: world });
            let is_over = runner.is_end();
            if is_over && !is_emitter && runner.body.ticks_left > 0 {
                world.plain.push(runner.body);
            }
            if is_over || !(is_emitter || runner.body.step(&mut hits)) {
                scripted.swap_remove(index);
            } else {
                emitters += usize::from(is_emitter);
            }
            for (state, host) in world.born.drain(..) {
                scripted.push(Scripted {
                    pattern,
                    is_emitter: false,
                    runner: Runner::new_from_state(host, state),
                });
            }
        }
        for index in (0..world.plain.len()).rev() {
            if !world.plain[index].step(&mut hits) {
                world.plain.swap_remove(index);
            }
        }
        world.turn += 1;
        TickCounts {
            bullets: scripted.len() - emitters + world.plain.len(),
            hits,
            fired: std::mem::take(&mut world.fired),
        }
    }
}

impl Body {
    /// Moves by a tick, and says whether it flies on.
    fn step(&mut self, hits: &mut usize) -> bool {
        self.position = [0, 1].map(|axis| self.position[axis] + self.velocity[axis]);
        let [x, y] = [0, 1].map(|axis| self.position[axis] - TARGET[axis]);
        let is_hit = x * x + y * y < HIT_DISTANCE * HIT_DISTANCE && self.ticks_left > 0;
        *hits += usize::from(is_hit);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        !is_hit && self.ticks_left > 0
    }
}

impl Host {
    fn new(position: [f32; 2], direction: f64, speed: f64) -> Self {
        let body = Body { position, velocity: [0.0; 2], ticks_left: LIFETIME.0 };
        let mut host = Self { body, direction, speed, heading: [0.0; 2] };
        host.set_direction(direction);
        host
    }

    fn set_direction(&mut self, direction: f64) {
        let (sine, cosine) = (direction as f32).to_radians().sin_cos();
        self.direction = direction;
        self.heading = [sine, -cosine];
        self.set_speed(self.speed);
    }

    fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
        self.body.velocity = self.heading.map(|part| part * speed as f32);
    }
}

impl AppRunner<World> for Host {
    fn get_bullet_direction(&self, _: &World) -> f64 {
        self.direction
    }

    fn get_aim_direction(&self, _: &World) -> f64 {
        let [x, y] = self.body.position;
        (TARGET[0] - x).atan2(y - TARGET[1]).to_degrees().into()
    }

    fn get_bullet_speed(&self, _: &World) -> f64 {
        self.speed
    }

    fn get_default_speed(&self) -> f64 {
        1.0
    }

    fn get_rank(&self, _: &World) -> f64 {
        RANK.into()
    }

    fn create_simple_bullet(&mut self, world: &mut World, direction: f64, speed: f64) {
        world.fired += 1;
        world.plain.push(Self::new(self.body.position, direction, speed).body);
    }

    fn create_bullet(&mut self, world: &mut World, state: State, direction: f64, speed: f64) {
        world.fired += 1;
        world.born.push((state, Self::new(self.body.position, direction, speed)));
    }

    fn get_turn(&self, world: &World) -> u32 {
        world.turn
    }

    fn do_vanish(&mut self, _: &mut World) {
        self.body.ticks_left = 0;
    }

    fn do_change_direction(&mut self, _: &mut World, direction: f64) {
        self.set_direction(direction);
    }

    fn do_change_speed(&mut self, _: &mut World, speed: f64) {
        self.set_speed(speed);
    }

    fn get_rand(&self, world: &mut World) -> f64 {
        world.rng.between(0.0, 1.0).into()
    }
}
