//! The numbers that rise, swell and fade over an enemy when it takes damage or is healed.

use super::{
    colors::{HEALING_COLOR, WHITE},
    shared_effects::draw_number,
};
use crate::{mesh::DrawColor, render::Billboard};
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, normalize_or_zero, right_of, up},
};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::Run,
};

const LIFETIME_SECONDS: f32 = 0.9;
/// Further hits of the same style add to a number that is younger than this.
const MERGE_SECONDS: f32 = 0.12;
/// Numbers drift left and right in turn, by one of three distances, so that two in a row never overlap.
const DRIFTS: [f32; 6] = [-0.7, 1.3, -1.9, 0.7, -1.3, 1.9];

#[derive(Clone, Copy, PartialEq)]
struct Style {
    color: DrawColor,
    scale: f32,
}

const CRITICAL_HIT_STYLE: Style = Style { color: DrawColor::new(255, 226, 90), scale: 1.4 };
const DIRECT_HIT_STYLE: Style = Style { color: WHITE, scale: 1.0 };
const INDIRECT_HIT_STYLE: Style = Style { color: DrawColor::new(190, 225, 240), scale: 0.8 };
const HEALING_STYLE: Style = Style { color: HEALING_COLOR, scale: 1.1 };

#[derive(Default)]
pub(super) struct DamageNumbers {
    numbers: Vec<Number>,
    /// How many numbers there have been, which picks the next one's drift.
    total_added: usize,
}

struct Number {
    enemy: EnemyId,
    amount: f32,
    position: Vec3,
    style: Style,
    /// How far the number drifts to the right.
    drift: f32,
    /// The number is drawn this many metres nearer to the camera, so that the enemy does not hide it.
    clearance: f32,
    age_seconds: f32,
}

impl DamageNumbers {
    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match *event {
                Event::EnemyHurt { id, position, damage, source, .. } => {
                    self.add(run, id, position, damage, damage_style(source))
                }
                Event::EnemyHealed { id, position, health, .. } => {
                    self.add(run, id, position, health, HEALING_STYLE)
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, run: &Run, enemy_id: EnemyId, position: Vec3, amount: f32, style: Style) {
        for number in &mut self.numbers {
            if number.enemy == enemy_id && number.age_seconds < MERGE_SECONDS && number.style == style {
                number.amount += amount;
                return;
            }
        }
        self.total_added += 1;
        // An enemy that this hit has killed is no longer in the run.
        let enemy = run.world().enemies.iter().find(|enemy| enemy.id == enemy_id);
        let enemy_radius = enemy.map_or(0.7, |enemy| enemy.body.shape.radius);
        self.numbers.push(Number {
            enemy: enemy_id,
            amount,
            position,
            style,
            drift: DRIFTS[self.total_added % DRIFTS.len()],
            clearance: enemy_radius * 1.5,
            age_seconds: 0.0,
        });
    }

    pub fn update(&mut self, dt: f32, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
        self.numbers.retain_mut(|number| {
            number.draw(camera_position, billboards);
            number.age_seconds += dt;
            number.age_seconds < LIFETIME_SECONDS
        });
    }
}

impl Number {
    fn draw(&self, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
        let progress = self.age_seconds / LIFETIME_SECONDS;
        let from_camera = self.position - camera_position;
        let direction = normalize_or_zero(from_camera);
        // The size and the movement grow with the distance, so that all numbers look alike on screen.
        let distance = (from_camera.norm() - self.clearance).max(1.2);
        let rise = up(0.05 + 0.13 * progress);
        let drift = right_of(direction) * self.drift * 0.07 * (0.4 + progress.sqrt());
        let position = camera_position + direction * distance + (rise + drift) * distance;
        let size = distance * 0.021 * self.style.scale * (0.55 + (progress * 4.0).min(1.0) * 0.45);
        let opacity = (3.0 - 3.0 * progress).min(1.0);
        draw_number(self.amount, position, size, self.style.color, opacity, billboards);
    }
}

fn damage_style(source: EnemyDamageSource) -> Style {
    match source {
        EnemyDamageSource::Critical => CRITICAL_HIT_STYLE,
        EnemyDamageSource::Shot | EnemyDamageSource::Sword => DIRECT_HIT_STYLE,
        EnemyDamageSource::Orb
        | EnemyDamageSource::Burn
        | EnemyDamageSource::Blast
        | EnemyDamageSource::Companion => INDIRECT_HIT_STYLE,
    }
}
