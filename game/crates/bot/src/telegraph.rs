//! What a player can tell from the picture of a special attack.

use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, right_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Cylinder;
use ashroot_sim::{
    special_attack::{AttackShape, SpecialAttack},
    world::Player,
};
use serde::{Deserialize, Serialize};

/// Longer than any plan.
const ENDLESS: Ticks = Ticks(60 * TICK_RATE);
/// Metres beyond its own edge from which a rushing enemy hurts.
const RUSH_REACH: f32 = Cylinder::PLAYER.radius + 0.1;
/// Metres by which a player likes to be clear of marked ground.
const CLEARANCE: f32 = 0.5;

/// A special attack, without what its picture does not show. An aim that still follows the player is taken to stay
/// where it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Telegraph {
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
            AttackShape::Rush { .. }
            | AttackShape::Lob { .. }
            | AttackShape::Quake { .. }
            | AttackShape::Stomp { .. } => {}
        }
        Self { attack, has_begun }
    }

    /// Whether the attack hits a player, or they set off its bomb, in the tick that is `later` than the picture.
    pub fn hits(&self, player: &Player, hurtbox: Cylinder, later: Ticks, margin: f32) -> bool {
        let feet = player.body.feet;
        (!player.dash_timer.is_running() && self.is_bomb_touched(feet, later, margin))
            || (player.can_be_hurt()
                && self.is_active(later, Ticks(0))
                && self.covers(hurtbox, feet, later, margin))
    }

    /// Whether a player would set off its bomb.
    pub fn is_bomb_touched(&self, feet: Vec3, later: Ticks, margin: f32) -> bool {
        self.attack.is_bomb_touched(Cylinder::PLAYER, feet, later.seconds(), margin)
    }

    /// Whether it is active at a time `later` than the picture, or will become so within `lead` more.
    pub fn is_active(&self, later: Ticks, lead: Ticks) -> bool {
        self.attack.age + later + lead >= self.attack.telegraph && !self.is_over(later)
    }

    pub fn is_over(&self, later: Ticks) -> bool {
        self.attack.age + later > self.attack.telegraph + self.attack.duration
    }

    /// Whether one look tells when it will end.
    pub fn has_known_end(&self) -> bool {
        self.attack.duration != ENDLESS
    }

    pub fn covers(&self, hurtbox: Cylinder, feet: Vec3, later: Ticks, margin: f32) -> bool {
        let attack = &self.attack;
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
        if self.is_over(later) {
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
            AttackShape::Stomp { center, .. } => {
                (distance < CLEARANCE).then(|| normalize_or_zero(horizontal(feet - center)))
            }
            AttackShape::Laser { .. } => None,
        }
    }
}
