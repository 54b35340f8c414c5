//! Bursts of sparks and brief flashes that events cause. None of them can hurt, so all are cool or pale.

use super::{
    bullet_flashes::BulletFlashes,
    colors::{HEALING_COLOR, SHIELD_COLOR, SHOT_COLOR, SPARK_COLOR, WEAK_POINT_COLOR},
};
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
use ashroot_sim::{event::Event, run::PlayerView, special_attack::SpecialAttackKind};

/// Within this many metres of the camera sparks shrink and fade, so that no burst hides a bullet.
const NEAR_FADE_DISTANCE: f32 = 10.0;
/// In metres a second squared.
const GRAVITY: f32 = 9.0;
const LIGHTNING_SEGMENTS: usize = 5;

pub(super) struct Sparks {
    sparks: Vec<Spark>,
    flashes: Vec<Flash>,
    bullet_flashes: BulletFlashes,
    rng: Rng,
    rune_color: DrawColor,
}

struct Spark {
    position: Vec3,
    velocity: Vec3,
    radius: f32,
    color: DrawColor,
    brightness: f32,
    /// Runs from 1 down to 0.
    life: f32,
    lifetime_seconds: f32,
}

struct Flash {
    shape: FlashShape,
    color: DrawColor,
    /// Runs from 1 down to 0.
    life: f32,
}

enum FlashShape {
    Line { from: Vec3, to: Vec3 },
    Ring { center: Vec3, final_radius: f32 },
}

impl Sparks {
    pub fn new(look: &Look) -> Self {
        Self {
            sparks: Vec::new(),
            flashes: Vec::new(),
            bullet_flashes: BulletFlashes::default(),
            rng: Seed(0).rng(),
            rune_color: look.rune.into(),
        }
    }

    pub fn observe(&mut self, view: PlayerView) {
        for event in view.events() {
            self.bullet_flashes.observe(event);
            match *event {
                Event::Parried { position, .. } => self.add_burst(position, 22, 7.0, SPARK_COLOR),
                Event::ShotHitWall { position, .. } => self.add_burst(position, 6, 3.0, SHOT_COLOR),
                Event::EnemyHurt { position, .. } => self.add_burst(position, 4, 4.0, SPARK_COLOR),
                Event::HitWeakPoint { position, .. } => self.add_burst(position, 8, 7.0, WEAK_POINT_COLOR),
                Event::BrokeWeakPoint { position, .. } => {
                    self.add_burst(position, 90, 14.0, WEAK_POINT_COLOR)
                }
                Event::Grazed { position, .. } => self.add_burst(position, 3, 1.2, SHOT_COLOR),
                Event::EnemyAppeared { position, .. } => {
                    self.add_burst(position + up(0.3), 24, 5.0, SPARK_COLOR)
                }
                Event::PhaseChanged { position, .. } => self.add_burst(position, 120, 16.0, SPARK_COLOR),
                Event::TookOffer { position, .. } | Event::Salvaged { position, .. } => {
                    self.add_burst(position + up(1.7), 40, 4.0, self.rune_color);
                }
                Event::PickedUp { position, .. } => {
                    self.add_burst(position + up(0.8), 10, 2.5, self.rune_color)
                }
                Event::ContainerOpened { position, .. } | Event::Snared { position, .. } => {
                    self.add_burst(position + up(0.6), 24, 4.0, SPARK_COLOR)
                }
                Event::Unlocked { position, .. } => {
                    self.add_burst(position + up(2.0), 70, 8.0, self.rune_color)
                }
                Event::Deflected { position } | Event::Blocked { position, .. } => {
                    self.add_burst(position, 7, 2.5, SHIELD_COLOR)
                }
                Event::StatusApplied { position, ref shot_type, .. } => {
                    self.add_burst(position, 4, 4.0, view.content().shot_types[shot_type].color.into());
                }
                Event::Summoned { position } | Event::EnemyShielded { position, .. } => {
                    self.add_burst(position, 50, 9.0, SHIELD_COLOR)
                }
                Event::Healed { player, health } if health >= Event::NOTABLE_HEAL => {
                    let player = view.world().player(player);
                    let in_front_of_player = player.eye() + player.aim() * 1.5 - up(0.7);
                    self.add_burst(in_front_of_player, 26, 2.5, HEALING_COLOR);
                }
                Event::EnemyHealed { position, from, .. } => {
                    self.add_burst(position, 6, 4.0, HEALING_COLOR);
                    self.add_flash(FlashShape::Line { from, to: position }, HEALING_COLOR);
                }
                Event::LightningArced { from, to } => self.add_lightning(from, to),
                Event::ShotExploded { position, radius } => {
                    self.add_flash(
                        FlashShape::Ring { center: position - up(0.3), final_radius: radius },
                        SHOT_COLOR,
                    );
                    let is_far_from_player = (position - view.player().eye()).norm() > 2.0;
                    if is_far_from_player {
                        self.add_burst(position, 24, radius.min(5.0) * 3.0, SHOT_COLOR);
                    }
                }
                Event::BombExploded { position }
                | Event::SpecialAttackFired { position, kind: SpecialAttackKind::Lob } => {
                    self.add_burst(position + up(0.6), 160, 18.0, SPARK_COLOR);
                }
                _ => {}
            }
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
        self.bullet_flashes.update(dt, camera_position, flash_strength, billboards);
        self.sparks.retain_mut(|spark| {
            billboards.push(spark.billboard(camera_position, flash_strength));
            spark.velocity.y -= GRAVITY * dt;
            spark.position += spark.velocity * dt;
            spark.life -= dt / spark.lifetime_seconds;
            spark.life > 0.0
        });
        self.flashes.retain_mut(|flash| {
            billboards.push(flash.billboard());
            flash.life -= dt * 3.0;
            flash.life > 0.0
        });
    }

    /// Adds a brief glow, and `count` sparks that fly out of it at up to `speed` metres a second.
    fn add_burst(&mut self, position: Vec3, count: u32, speed: f32, color: DrawColor) {
        self.sparks.push(Spark {
            position,
            velocity: Vec3::zeros(),
            radius: speed * 0.05,
            color,
            brightness: 1.5,
            life: 1.0,
            lifetime_seconds: 0.12,
        });
        // Light adds up, so the more sparks there are, the dimmer each one is.
        let brightness = (6.0 / (count as f32).sqrt()).min(1.5);
        let rng = &mut self.rng;
        for _ in 0..count {
            let direction = normalize_or_zero(Vec3::from_fn(|_, _| rng.plus_minus(1.0)) + up(0.4));
            let velocity = direction * speed * rng.between(0.3, 1.0);
            let radius = rng.between(0.03, 0.05) + speed * 0.004;
            let lifetime_seconds = rng.between(0.15, 0.25) + speed * 0.04;
            self.sparks.push(Spark {
                position,
                velocity,
                radius,
                color,
                brightness,
                life: 1.0,
                lifetime_seconds,
            });
        }
    }

    fn add_flash(&mut self, shape: FlashShape, color: DrawColor) {
        self.flashes.push(Flash { shape, color, life: 1.0 });
    }

    /// Adds a jagged line whose two ends stay in place.
    fn add_lightning(&mut self, from: Vec3, to: Vec3) {
        let points: [Vec3; LIGHTNING_SEGMENTS + 1] = std::array::from_fn(|index| {
            let on_line = from.lerp(&to, index as f32 / LIGHTNING_SEGMENTS as f32);
            let jitter = up(self.rng.plus_minus(0.5));
            let is_end = index == 0 || index == LIGHTNING_SEGMENTS;
            if is_end { on_line } else { on_line + jitter }
        });
        for pair in points.windows(2) {
            self.add_flash(FlashShape::Line { from: pair[0], to: pair[1] }, SPARK_COLOR);
        }
    }
}

impl Spark {
    fn billboard(&self, camera_position: Vec3, flash_strength: f32) -> Billboard {
        let near_fade = ((self.position - camera_position).norm() / NEAR_FADE_DISTANCE).min(1.0);
        let brightness = self.life * self.brightness * near_fade.sqrt() * (0.25 + 0.75 * flash_strength);
        Billboard::new(BillboardKind::Glow, self.position, self.radius * near_fade, self.color, brightness)
            .with_direction(self.velocity / 9.0)
    }
}

impl Flash {
    fn billboard(&self) -> Billboard {
        match self.shape {
            FlashShape::Line { from, to } => Billboard::line(from, to, 0.05, self.color, self.life),
            FlashShape::Ring { center, final_radius } => {
                let radius = final_radius * (1.0 - 0.8 * self.life * self.life);
                Billboard::new(BillboardKind::FlatRing, center, radius, self.color, self.life * 0.7)
            }
        }
    }
}
