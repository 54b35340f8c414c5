//! The numbers beside an enemy: one on its right that adds up the damage of a burst, and one on its left for healing.

use super::{
    colors::{HEALING_COLOR, WHITE},
    shared_effects::{draw_number, number_half_width},
};
use crate::{mesh::DrawColor, render::Billboard};
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, horizontal, normalize_or_zero, right_of, up},
};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::Run,
};

/// A number is gone this long after the last hit that added to it.
const LIFETIME_SECONDS: f32 = 0.9;
/// Half of a digit's height, for each metre from the camera.
const DIGIT_SIZE: f32 = 0.021;
const CRITICAL_HIT_COLOR: DrawColor = DrawColor::new(255, 232, 110);
const INDIRECT_HIT_COLOR: DrawColor = DrawColor::new(190, 225, 240);

#[derive(Default)]
pub(super) struct DamageNumbers {
    numbers: Vec<Number>,
}

struct Number {
    enemy: EnemyId,
    is_healing: bool,
    amount: f32,
    /// The colour of the latest hit.
    color: DrawColor,
    /// A point in the enemy's upper half, and the enemy's radius. They stay as they were once it has died.
    anchor: Vec3,
    enemy_radius: f32,
    seconds_since_hit: f32,
}

impl DamageNumbers {
    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match *event {
                Event::EnemyHurt { id, position, damage, source, .. } => {
                    self.add(Number::new(id, position, damage, damage_color(source)));
                }
                Event::EnemyHealed { id, position, health, .. } => {
                    self.add(Number { is_healing: true, ..Number::new(id, position, health, HEALING_COLOR) });
                }
                _ => {}
            }
        }
        for number in &mut self.numbers {
            if let Some(enemy) = run.world().enemies.by_id(number.enemy) {
                number.anchor = enemy.body.feet + up(enemy.body.shape.height * 0.8);
                number.enemy_radius = enemy.body.shape.radius;
            }
        }
    }

    fn add(&mut self, new: Number) {
        let is_same = |old: &&mut Number| old.enemy == new.enemy && old.is_healing == new.is_healing;
        match self.numbers.iter_mut().find(is_same) {
            Some(old) => {
                old.amount += new.amount;
                old.color = new.color;
                old.seconds_since_hit = 0.0;
            }
            None => self.numbers.push(new),
        }
    }

    /// A number is left out while its enemy is not in sight, or it would hang in the air beside nothing.
    pub fn update(
        &mut self,
        dt: f32,
        camera_position: Vec3,
        is_in_sight: impl Fn(Vec3) -> bool,
        billboards: &mut Vec<Billboard>,
    ) {
        self.numbers.retain_mut(|number| {
            if is_in_sight(number.anchor) {
                number.draw(camera_position, billboards);
            }
            number.seconds_since_hit += dt;
            number.seconds_since_hit < LIFETIME_SECONDS
        });
    }
}

impl Number {
    fn new(enemy: EnemyId, anchor: Vec3, amount: f32, color: DrawColor) -> Self {
        // An enemy that dies of its first hit is no longer there to be measured, so this radius is a usual one.
        Self { enemy, is_healing: false, amount, color, anchor, enemy_radius: 0.7, seconds_since_hit: 0.0 }
    }

    /// No hit reads as 0.
    fn whole_amount(&self) -> u32 {
        (self.amount.round() as u32).max(1)
    }

    fn draw(&self, camera_position: Vec3, billboards: &mut Vec<Billboard>) {
        let progress = self.seconds_since_hit / LIFETIME_SECONDS;
        let from_camera = self.anchor - camera_position;
        // The size grows with the distance, so that all numbers look alike on screen. A hit makes it swell.
        let size = from_camera.norm() * DIGIT_SIZE * (1.0 + 0.25 * (1.0 - progress * 6.0).max(0.0));
        let side = if self.is_healing { -1.0 } else { 1.0 };
        let gap = self.enemy_radius * 1.4 + size + number_half_width(self.whole_amount(), size);
        let beside = right_of(normalize_or_zero(horizontal(from_camera))) * side * gap;
        // The number is drawn half way to the camera, so that a wall beside the enemy does not hide it.
        let position = camera_position + (from_camera + beside + up(size * progress * progress)) / 2.0;
        let opacity = (3.0 - 3.0 * progress).min(1.0);
        draw_number(self.whole_amount(), position, size / 2.0, self.color, opacity, billboards);
    }
}

fn damage_color(source: EnemyDamageSource) -> DrawColor {
    match source {
        EnemyDamageSource::Critical => CRITICAL_HIT_COLOR,
        EnemyDamageSource::Shot | EnemyDamageSource::Sword => WHITE,
        _ => INDIRECT_HIT_COLOR,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hit(enemy: EnemyId, amount: f32) -> Number {
        Number::new(enemy, Vec3::z() * 10.0, amount, WHITE)
    }

    #[test]
    fn a_burst_at_one_enemy_adds_up_to_one_whole_number() {
        let mut numbers = DamageNumbers::default();
        for _ in 0..5 {
            numbers.add(hit(EnemyId(1), 1.3));
            numbers.update(0.5, Vec3::zeros(), |_| true, &mut Vec::new());
        }
        numbers.add(hit(EnemyId(1), 1.3));
        numbers.add(hit(EnemyId(2), 0.2));
        assert_eq!(numbers.numbers.iter().map(Number::whole_amount).collect::<Vec<_>>(), [8, 1]);
        numbers.update(LIFETIME_SECONDS, Vec3::zeros(), |_| true, &mut Vec::new());
        assert!(numbers.numbers.is_empty());
    }

    #[test]
    fn an_enemy_behind_cover_has_no_number() {
        let mut numbers = DamageNumbers::default();
        let mut billboards = Vec::new();
        numbers.add(hit(EnemyId(1), 3.0));
        numbers.update(0.1, Vec3::zeros(), |_| false, &mut billboards);
        assert!(billboards.is_empty());
        numbers.update(0.1, Vec3::zeros(), |_| true, &mut billboards);
        assert_eq!(billboards.len(), 1);
    }

    #[test]
    fn a_number_stands_clear_of_its_enemy() {
        let mut billboards = Vec::new();
        Number { enemy_radius: 2.0, ..hit(EnemyId(1), 120.0) }.draw(Vec3::zeros(), &mut billboards);
        assert_eq!(billboards.len(), 3);
        let position = billboards[0].position();
        assert!(position.x.abs() / position.z > 0.3, "{position:?}");
    }
}
