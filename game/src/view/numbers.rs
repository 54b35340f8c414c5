//! Damage and healing as numbers that rise, swell and fade.

use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    arsenal::DamageSource,
    enemy::EnemyId,
    math::{Vec3, right_of, normalize_or_zero, up},
    run::{Event, Run},
};

pub(super) const HEALING: Tint = Tint::new(110, 245, 130);
/// Seconds that a number lasts, and for which further hits add to it.
const LIFE: f32 = 0.9;
const MERGING: f32 = 0.12;

#[derive(Default)]
pub(super) struct Numbers {
    numbers: Vec<Number>,
    count: u32,
}

struct Number {
    of: EnemyId,
    amount: f32,
    at: Vec3,
    /// Metres that it drifts to the right, and that it stands in front of its place.
    drift: f32,
    clearance: f32,
    tint: Tint,
    size: f32,
    age: f32,
}

/// Writes an amount, with tenths below 10. `size` is half a digit's height.
pub(super) fn write(amount: f32, at: Vec3, size: f32, tint: Tint, opacity: f32, motes: &mut Vec<Mote>) {
    let text = if amount < 9.95 { (amount * 10.0).round() / 10.0 } else { amount.round() }.to_string();
    let width = |letter: char| if letter == '.' { 0.4 } else { 1.0 };
    let mut left = -text.chars().map(width).sum::<f32>() / 2.0;
    for letter in text.chars() {
        let digit = Vec3::new(letter.to_digit(10).unwrap_or(10) as f32, left + width(letter) / 2.0, 0.0);
        motes.push(Mote::new(MoteKind::Digit, at, size, tint, opacity).heading(digit));
        left += width(letter);
    }
}

impl Numbers {
    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            let (of, at, amount, tint, size) = match *event {
                Event::EnemyHurt { id, position: at, damage, source: DamageSource::Critical } => {
                    (id, at, damage, Tint::new(255, 226, 90), 1.4)
                }
                Event::EnemyHurt { id, position: at, damage, source: DamageSource::Shot | DamageSource::Sword } => {
                    (id, at, damage, Tint::new(255, 255, 255), 1.0)
                }
                Event::EnemyHurt { id, position: at, damage, .. } => (id, at, damage, Tint::new(190, 225, 240), 0.8),
                Event::EnemyHealed { id, position: at, health, .. } => (id, at, health, HEALING, 1.1),
                _ => continue,
            };
            let is_same =
                |number: &&mut Number| number.of == of && number.age < MERGING && number.size == size;
            if let Some(number) = self.numbers.iter_mut().find(is_same) {
                number.amount += amount;
                continue;
            }
            self.count += 1;
            let radius = run
                .world()
                .enemies
                .iter()
                .find(|enemy| enemy.id == of)
                .map_or(0.7, |enemy| enemy.body.shape.radius);
            // Left and right in turn, at one of three distances, so that two in a row never meet.
            let drift = [-0.7, 1.3, -1.9, 0.7, -1.3, 1.9][self.count as usize % 6];
            self.numbers.push(Number {
                of,
                amount,
                at,
                drift,
                clearance: radius * 1.5,
                tint,
                size,
                age: 0.0,
            });
        }
    }

    pub fn frame(&mut self, dt: f32, eye: Vec3, motes: &mut Vec<Mote>) {
        self.numbers.retain_mut(|number| {
            let (share, way) = (number.age / LIFE, normalize_or_zero(number.at - eye));
            // Far ones are drawn larger, so that all are read alike.
            let distance = ((number.at - eye).norm() - number.clearance).max(1.2);
            let at = eye
                + way * distance
                + (up(0.05 + 0.13 * share) + right_of(way) * number.drift * 0.07 * (0.4 + share.sqrt()))
                    * distance;
            let size = distance * 0.021 * number.size * (0.55 + (share * 4.0).min(1.0) * 0.45);
            write(number.amount, at, size, number.tint, (3.0 - 3.0 * share).min(1.0), motes);
            number.age += dt;
            number.age < LIFE
        });
    }
}
