//! Solid particles: chips, shards and dust. Like sparks, they shrink or fade near the camera.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::Look;
use ashroot_core::{
    math::{Vec3, normalize_or_zero, up},
    rng::Rng,
    seed::Seed,
};
use ashroot_level::loot::ContainerKind;
use ashroot_sim::{event::Event, run::PlayerView, special_attack::SpecialAttackKind};

/// Beyond this many particles, the oldest are dropped.
const MAX_PARTICLES: usize = 600;
/// Particles shrink or fade within this many metres of the camera.
const NEAR_FADE_DISTANCE: f32 = 5.0;
/// In metres a second squared.
const GRAVITY: f32 = 16.0;
const POT_COLOR: DrawColor = DrawColor::new(150, 104, 70);
const GLASS_COLOR: DrawColor = DrawColor::new(240, 236, 244);

/// How many particles an event throws up, and how fast, in metres a second.
#[derive(Clone, Copy)]
struct Burst {
    chips: u32,
    dust_puffs: u32,
    speed: f32,
}

const MISSED_SHOT: Burst = Burst { chips: 4, dust_puffs: 2, speed: 2.5 };
const HARD_LANDING: Burst = Burst { chips: 0, dust_puffs: 7, speed: 2.5 };
const ENEMY_SPAWN: Burst = Burst { chips: 8, dust_puffs: 8, speed: 3.5 };
const BROKEN_POT: Burst = Burst { chips: 16, dust_puffs: 4, speed: 4.0 };
const OPENED_LOCK: Burst = Burst { chips: 24, dust_puffs: 14, speed: 5.0 };
const EXPLOSION: Burst = Burst { chips: 26, dust_puffs: 18, speed: 9.0 };
const BROKEN_BULLET: Burst = Burst { chips: 9, dust_puffs: 0, speed: 4.0 };

pub(super) struct Debris {
    particles: Vec<Particle>,
    rng: Rng,
    stone_color: DrawColor,
    dust_color: DrawColor,
}

#[derive(Clone, Copy)]
enum ParticleKind {
    /// A chip falls and bounces.
    Chip,
    /// A puff of dust slows, rises and spreads.
    Dust,
}

struct Particle {
    kind: ParticleKind,
    position: Vec3,
    velocity: Vec3,
    radius: f32,
    color: DrawColor,
    /// The radians that it turns through in its life.
    spin: f32,
    /// Runs from 1 down to 0.
    life: f32,
    lifetime_seconds: f32,
}

impl Debris {
    pub fn new(look: &Look) -> Self {
        let stone_color = DrawColor::from(look.stone);
        let dust_color = DrawColor::from(look.earth).mixed(stone_color, 0.5).shaded(1.25);
        Self { particles: Vec::new(), rng: Seed(2).rng(), stone_color, dust_color }
    }

    pub fn observe(&mut self, view: PlayerView) {
        let no_spread = Vec3::zeros();
        for event in view.events() {
            match *event {
                Event::ShotHitWall { position, .. } => {
                    self.add_burst(MISSED_SHOT, position, no_spread, self.stone_color)
                }
                Event::Landed { player, speed } if speed > 6.0 => {
                    let feet = view.world().player(player).body.feet;
                    self.add_burst(HARD_LANDING, feet, no_spread, self.dust_color);
                }
                Event::EnemyAppeared { position, .. } => {
                    self.add_burst(ENEMY_SPAWN, position, Vec3::x() * 0.6, self.dust_color)
                }
                Event::ContainerOpened { position, kind: ContainerKind::Pot } => {
                    self.add_burst(BROKEN_POT, position + up(0.4), up(0.3), POT_COLOR)
                }
                Event::BrokeBullet { position, .. } => {
                    self.add_burst(BROKEN_BULLET, position, no_spread, GLASS_COLOR)
                }
                Event::Unlocked { position, .. } => {
                    self.add_burst(OPENED_LOCK, position + up(1.5), up(1.5), self.stone_color)
                }
                Event::BombExploded { position }
                | Event::SpecialAttackFired { position, kind: SpecialAttackKind::Lob } => {
                    self.add_burst(EXPLOSION, position + up(0.3), no_spread, self.dust_color);
                }
                _ => {}
            }
        }
    }

    /// Breaks a dead enemy into shards of its own colours. A taller enemy gives more and larger ones.
    pub fn shatter(&mut self, feet: Vec3, height: f32, colors: &[DrawColor]) {
        if colors.is_empty() {
            return;
        }
        let half_height = up(height / 2.0);
        let shard_count = (8.0 + 7.0 * height) as usize;
        for index in 0..shard_count {
            let color = colors[index * 7 % colors.len()];
            let mut shard = self.random_particle(
                ParticleKind::Chip,
                feet + half_height,
                half_height,
                4.0 + height,
                color,
            );
            shard.radius *= 1.0 + height * 0.3;
            self.particles.push(shard);
        }
    }

    pub fn update(&mut self, dt: f32, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
        let excess = self.particles.len().saturating_sub(MAX_PARTICLES);
        self.particles.drain(..excess);
        self.particles.retain_mut(|particle| {
            billboards.push(particle.billboard(camera_position));
            particle.advance(dt);
            particle.life > 0.0
        });
    }

    /// Adds particles along a line that reaches `spread` to either side of `center`.
    fn add_burst(&mut self, burst: Burst, center: Vec3, spread: Vec3, color: DrawColor) {
        for (kind, count) in [(ParticleKind::Chip, burst.chips), (ParticleKind::Dust, burst.dust_puffs)] {
            for _ in 0..count {
                let particle = self.random_particle(kind, center, spread, burst.speed, color);
                self.particles.push(particle);
            }
        }
    }

    fn random_particle(
        &mut self,
        kind: ParticleKind,
        center: Vec3,
        spread: Vec3,
        speed: f32,
        color: DrawColor,
    ) -> Particle {
        let rng = &mut self.rng;
        let usual_radius = match kind {
            ParticleKind::Chip => 0.03 + speed * 0.01,
            ParticleKind::Dust => speed * 0.09,
        };
        let position = center + spread * rng.plus_minus(1.0);
        let direction = normalize_or_zero(Vec3::from_fn(|_, _| rng.plus_minus(1.0)) + up(0.7));
        Particle {
            kind,
            position,
            velocity: direction * speed * rng.between(0.4, 1.0),
            radius: usual_radius * rng.between(0.6, 1.3),
            color: color.varied(rng, 0.2),
            spin: rng.plus_minus(12.0),
            life: 1.0,
            lifetime_seconds: rng.between(0.6, 1.2),
        }
    }
}

impl Particle {
    fn billboard(&self, camera_position: Vec3) -> Billboard {
        let near_fade = ((self.position - camera_position).norm() / NEAR_FADE_DISTANCE).min(1.0);
        let billboard = match self.kind {
            ParticleKind::Chip => {
                let radius = self.radius * (self.life * 4.0).min(1.0) * near_fade;
                Billboard::new(BillboardKind::Flake, self.position, radius, self.color, 1.0)
            }
            ParticleKind::Dust => {
                let radius = self.radius * (2.2 - 1.6 * self.life);
                Billboard::new(
                    BillboardKind::Puff,
                    self.position,
                    radius,
                    self.color,
                    0.3 * self.life * near_fade,
                )
            }
        };
        let angle = self.spin * (1.0 + self.life);
        billboard.with_rotation(angle, angle * 1.7)
    }

    fn advance(&mut self, dt: f32) {
        let is_hitting_ground = self.position.y < 0.05 && self.velocity.y < 0.0;
        self.velocity = match self.kind {
            ParticleKind::Dust => self.velocity * (-4.0 * dt).exp() + up(dt),
            ParticleKind::Chip if is_hitting_ground => {
                self.velocity.component_mul(&Vec3::new(0.5, -0.35, 0.5))
            }
            ParticleKind::Chip => self.velocity - up(GRAVITY * dt),
        };
        self.position += self.velocity * dt;
        self.life -= dt / self.lifetime_seconds;
    }
}
