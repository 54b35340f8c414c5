//! What the dodger can tell from the picture of a lobbed bomb, a laser, a rush or a quake.

use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, right_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Cylinder;
use ashroot_sim::{
    special_attack::{AttackShape, SpecialAttack},
    world::Player,
};

/// Longer than any plan.
const ENDLESS: Ticks = Ticks(60 * TICK_RATE);
/// Metres beyond its own edge from which a rushing enemy hurts.
const RUSH_REACH: f32 = Cylinder::PLAYER.radius + 0.1;
/// Metres by which the dodger likes to be clear of marked ground.
const CLEARANCE: f32 = 0.5;

/// A special attack, without what its picture does not show. An aim that still follows the player is taken to stay
/// where it is.
#[derive(Clone)]
pub(super) struct Telegraph {
    attack: SpecialAttack,
    /// Whether it has been seen in motion. Until then nothing shows how a laser will turn, or how fast a rush is.
    has_begun: bool,
}

impl Telegraph {
    pub fn of(attack: &SpecialAttack) -> Self {
        let mut attack = attack.clone();
        let has_begun = attack.age > attack.telegraph;
        match &mut attack.shape {
            AttackShape::Laser { turn, length, .. } => {
                // Nothing shows when a laser will end, and one that turns may reach further than it does now.
                attack.duration = ENDLESS;
                *length = AttackShape::LASER_RANGE;
                if !has_begun {
                    *turn = 0.0;
                }
            }
            AttackShape::Rush { .. } if !has_begun => attack.duration = ENDLESS,
            AttackShape::Rush { .. } | AttackShape::Lob { .. } | AttackShape::Quake { .. } => {}
        }
        Self { attack, has_begun }
    }

    /// Whether the attack hits a player, or they set off its bomb, in the tick that is `later` than the picture.
    pub fn hits(&self, player: &Player, hurtbox: Cylinder, later: Ticks, margin: f32) -> bool {
        let attack = &self.attack;
        let feet = player.body.feet;
        if !player.dash_timer.is_running()
            && attack.is_bomb_touched(player.body.shape, feet, later.seconds(), margin)
        {
            return true;
        }
        let active_ages = attack.telegraph..=attack.telegraph + attack.duration;
        if !player.can_be_hurt() || !active_ages.contains(&(attack.age + later)) {
            return false;
        }
        match attack.shape {
            AttackShape::Rush { .. } if !self.has_begun => {
                attack.shape.distance_to(feet) < RUSH_REACH + margin
            }
            _ => attack.covers(hurtbox, feet, later.seconds(), margin),
        }
    }

    /// The way off the ground that the attack has marked, for a player who is on it at a time `later` than the
    /// picture. Well inside a quake's safe zone, that is to stay put.
    pub fn way_out(&self, feet: Vec3, later: Ticks) -> Option<Vec3> {
        let attack = &self.attack;
        if attack.age + later > attack.telegraph + attack.duration {
            return None;
        }
        let distance = attack.shape.distance_to(feet);
        match attack.shape {
            AttackShape::Lob { from, target, .. } => (distance < CLEARANCE).then(|| {
                let sideways = right_of(normalize_or_zero(horizontal(target - from)));
                horizontal(feet - target).try_normalize(0.1).unwrap_or(sideways)
            }),
            AttackShape::Rush { from, remaining, .. } => {
                let right = right_of(normalize_or_zero(remaining));
                let is_in_lane = attack.is_aim_locked() && distance < RUSH_REACH + CLEARANCE;
                is_in_lane.then(|| right * (feet - from).dot(&right).signum())
            }
            AttackShape::Quake { ref safe_zones, radius } => {
                let by_distance =
                    |a: &&Vec3, b: &&Vec3| distance_xz(**a, feet).total_cmp(&distance_xz(**b, feet));
                let to_zone = horizontal(safe_zones.iter().min_by(by_distance)? - feet);
                Some(to_zone.try_normalize(radius / 2.0).unwrap_or_default())
            }
            AttackShape::Laser { .. } => None,
        }
    }
}
