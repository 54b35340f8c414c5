//! Picks a way through bullets, special attacks, hazards and bombs, by trying a handful of maneuvers against their
//! likely paths. The maneuver with the lowest cost wins.

use super::{
    perception::{self, MAX_BULLET_HEIGHT, Perception},
    skill::SkillTuning,
};
use ashroot_content::{BulletClass, HazardEffect};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, move_towards, up, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::{hazard::Hazard, space::Cylinder};
use ashroot_sim::{
    run::PlayerView,
    special_attack::{SpecialAttack, SpecialAttackKind},
    world::Bomb,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Ticks between the points at which paths are compared.
const STEP_TICKS: u32 = 6;
const STEP_SECONDS: f32 = STEP_TICKS as f32 * DT;
/// How many directions are tried.
const DIRECTION_COUNT: u32 = 8;
/// Metres by which the bot likes a threat to miss.
const MARGIN: f32 = 0.3;
/// Metres from an enemy within which it would rather not go.
const MIN_ENEMY_DISTANCE: f32 = 7.0;
/// It ignores hazards that are further off than this many metres.
const MAX_HAZARD_DISTANCE: f32 = 8.0;
/// It keeps off ground that will be struck within this many seconds.
const LEAD_SECONDS: f32 = 0.6;
/// The cost of a bullet that hits in the first step. Every cost of a threat is divided by the step in which it
/// comes, since a later hit can still be dodged.
const BULLET_HIT_COST: f32 = 30.0;
const SPECIAL_ATTACK_HIT_COST: f32 = 25.0;
/// Above this cost the bot expects to be hit: it is that of a bullet within four tenths of a second.
const EXPECTED_HIT_COST: f32 = 7.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Maneuver {
    pub direction: Vec3,
    pub jump: bool,
    pub dash: bool,
    /// Whether the bot expects to be hit even so.
    pub expects_hit: bool,
}

/// All the threats that the bot knows of and that are near enough to matter.
struct Threats<'a> {
    bullets: Vec<BulletSegment>,
    hazards: Vec<(&'a Hazard, HazardEffect)>,
    special_attacks: Vec<&'a SpecialAttack>,
    bombs: Vec<&'a Bomb>,
}

/// A bullet's path during one step.
struct BulletSegment {
    step: usize,
    from: Vec3,
    delta: Vec3,
    radius: f32,
    class: BulletClass,
}

/// Where a maneuver will take the player.
struct PredictedPath {
    /// Their feet now, and after each step.
    positions: Vec<Vec3>,
    /// For how many steps nothing can hurt them.
    invulnerable_steps: usize,
    /// For how many of those not even a heavy bullet can.
    steps_safe_from_heavy: usize,
}

/// The best maneuver for a bot that would like to move in the direction `wanted`.
pub(super) fn choose_maneuver(
    view: PlayerView,
    perception: &Perception,
    wanted: Vec3,
    tuning: &SkillTuning,
) -> Maneuver {
    let player = view.player();
    let mut best = Maneuver { direction: wanted, ..Maneuver::default() };
    let threats = Threats::gather(view, perception, tuning);
    if threats.is_empty() {
        return best;
    }
    // The bot minds only the enemies that it is not walking towards on purpose.
    let enemy_offsets: Vec<Vec3> =
        perception.enemy_offsets(view).filter(|offset| offset.dot(&wanted) <= 0.0).collect();
    let directions = (0..DIRECTION_COUNT)
        .map(|index| heading(yaw_of(wanted) + index as f32 * TAU / DIRECTION_COUNT as f32));
    let mut lowest_cost = f32::MAX;
    // Plainer moves come first, so that a safe one spares the prediction of the rest.
    for (jump, dash, effort) in [(false, false, 0.0), (true, false, 1.5), (false, true, 4.0)] {
        if (jump && !player.body.grounded) || (dash && player.dashes < 1.0) {
            continue;
        }
        let standing_still = (!dash).then(Vec3::zeros);
        for direction in directions.clone().chain(standing_still) {
            let maneuver = Maneuver { direction, jump, dash, expects_hit: false };
            let detour = (direction - wanted).norm() / 2.0;
            let move_cost = effort + detour + direction_cost(view, perception, &enemy_offsets, maneuver);
            if move_cost < lowest_cost {
                let threat_cost = threats.cost(view, &predict_path(view, maneuver, tuning.lookahead_steps));
                if move_cost + threat_cost < lowest_cost {
                    best = Maneuver { expects_hit: threat_cost > EXPECTED_HIT_COST, ..maneuver };
                    lowest_cost = move_cost + threat_cost;
                }
            }
        }
    }
    best
}

/// The cost of moving up to an enemy, or towards a bullet's mark on the threat ring.
fn direction_cost(
    view: PlayerView,
    perception: &Perception,
    enemy_offsets: &[Vec3],
    maneuver: Maneuver,
) -> f32 {
    let Maneuver { direction, dash, .. } = maneuver;
    let movement = direction * if dash { 7.0 } else { 3.0 };
    let crowding_by =
        |offset: &Vec3| ((offset.norm().min(MIN_ENEMY_DISTANCE) - (offset - movement).norm()) / 2.0).max(0.0);
    let crowding: f32 = enemy_offsets.iter().map(crowding_by).sum();
    let is_towards_mark = perception.bullet_marks(view).any(|mark| heading(mark.yaw).dot(&direction) > 0.85);
    let mark_cost = match (is_towards_mark, dash) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => 3.0,
    };
    3.0 * crowding + mark_cost
}

impl<'a> Threats<'a> {
    fn gather(view: PlayerView<'a>, perception: &Perception, tuning: &SkillTuning) -> Self {
        let feet = view.player().body.feet;
        let hazards =
            view.hazards_shown().filter(|(hazard, _)| hazard.distance_to(feet) < MAX_HAZARD_DISTANCE);
        Self {
            bullets: bullet_segments(view, perception, tuning),
            hazards: hazards.collect(),
            special_attacks: perception::special_attacks(view, tuning.reaction_time).collect(),
            bombs: perception::bombs(view).collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.bullets.is_empty()
            && self.hazards.is_empty()
            && self.special_attacks.is_empty()
            && self.bombs.is_empty()
    }

    /// The cost of all the threats that a path runs into.
    fn cost(&self, view: PlayerView, path: &PredictedPath) -> f32 {
        let hurtbox = view.player().hurtbox(view.hero()).shape;
        let mut cost = 0.0;
        for (step, &feet) in path.positions.iter().enumerate().skip(1 + path.invulnerable_steps) {
            let step = step as f32;
            let seconds_ahead = step * STEP_SECONDS;
            cost += self.hazard_cost(feet, view.world().now.seconds() + seconds_ahead) / step;
            cost += self.special_attack_cost(hurtbox, feet, seconds_ahead) / step;
            if self.touches_lobbed_bomb(feet, seconds_ahead) {
                cost += SPECIAL_ATTACK_HIT_COST / step;
            }
            cost += self.bomb_cost(feet, seconds_ahead) / step;
        }
        let safe_steps = |class| {
            if class == BulletClass::Heavy { path.steps_safe_from_heavy } else { path.invulnerable_steps }
        };
        for segment in self.bullets.iter().filter(|segment| segment.step >= safe_steps(segment.class)) {
            let feet = path.positions[segment.step];
            let relative_delta = segment.delta - (path.positions[segment.step + 1] - feet);
            let comes_within = |margin: f32| {
                hurtbox.sweep_sphere(feet, segment.from, relative_delta, segment.radius + margin).is_some()
            };
            if comes_within(MARGIN) {
                let bullet_cost = if comes_within(0.06) { BULLET_HIT_COST } else { 3.0 };
                cost += bullet_cost / (1.0 + segment.step as f32);
            }
        }
        cost
    }

    /// The cost of the worst hazard at a position, this many seconds into the run.
    fn hazard_cost(&self, feet: Vec3, run_seconds: f32) -> f32 {
        let touched = self
            .hazards
            .iter()
            .filter(|(hazard, effect)| hazard.touches(*effect, run_seconds, feet, MARGIN * 1.5));
        let costs = touched.map(|(_, effect)| match effect {
            HazardEffect::Slow(_) => 0.15,
            HazardEffect::Launch { .. } | HazardEffect::Snare => 3.0,
            HazardEffect::Burn(_) | HazardEffect::Rise { .. } | HazardEffect::Patrol { .. } => 20.0,
        });
        costs.fold(0.0, f32::max)
    }

    fn special_attack_cost(&self, hurtbox: Cylinder, feet: Vec3, seconds_ahead: f32) -> f32 {
        let mut cost = 0.0;
        for attack in
            self.special_attacks.iter().filter(|attack| attack.is_active_in(seconds_ahead, LEAD_SECONDS))
        {
            let is_in_rush_lane = attack.shape.kind() == SpecialAttackKind::Rush
                && attack.shape.distance_to(feet) < 0.5 + MARGIN;
            if is_in_rush_lane || attack.covers(hurtbox, feet, seconds_ahead, MARGIN) {
                let hits = attack.is_active_in(seconds_ahead, STEP_SECONDS);
                cost += if hits { SPECIAL_ATTACK_HIT_COST } else { 2.0 };
            }
        }
        cost
    }

    /// Whether the player would set off an enemy's bomb.
    fn touches_lobbed_bomb(&self, feet: Vec3, seconds_ahead: f32) -> bool {
        let mut attacks = self.special_attacks.iter();
        attacks.any(|attack| attack.is_bomb_touched(Cylinder::PLAYER, feet, seconds_ahead, MARGIN * 2.0))
    }

    /// The cost of the players' own bombs.
    fn bomb_cost(&self, feet: Vec3, seconds_ahead: f32) -> f32 {
        let in_range = self.bombs.iter().filter(|bomb| {
            bomb.fuse.seconds() < seconds_ahead + LEAD_SECONDS
                && distance_xz(bomb.position, feet) < bomb.radius + MARGIN
        });
        in_range.count() as f32 * 5.0
    }
}

/// The segments of bullets' paths that the player could get in the way of.
fn bullet_segments(view: PlayerView, perception: &Perception, tuning: &SkillTuning) -> Vec<BulletSegment> {
    let mut segments = Vec::new();
    if view.world().projectiles.time_stop >= Ticks(30) {
        return segments;
    }
    let player = view.player();
    let feet = player.body.feet;
    let steps = tuning.lookahead_steps;
    let reach_at = |step: usize| 2.0 + player.stats.speed * STEP_SECONDS * (step + 4) as f32;
    for bullet in perception.bullets(view.world().now, tuning.reaction_time) {
        let max_path = bullet.velocity().norm() * STEP_SECONDS * steps as f32;
        if (bullet.position() - feet).norm() > reach_at(steps) + max_path {
            continue;
        }
        let mut current = bullet;
        for step in 0..steps {
            let from = current.position();
            current = current.predict_with_bounces(view.collision(), Ticks(STEP_TICKS));
            let to = current.position();
            if horizontal(from - feet).norm() < reach_at(step)
                && from.y.min(to.y) < feet.y + MAX_BULLET_HEIGHT
            {
                segments.push(BulletSegment {
                    step,
                    from,
                    delta: to - from,
                    radius: bullet.radius,
                    class: bullet.class,
                });
            }
        }
    }
    segments
}

/// Follows a maneuver for some steps, with a simple model of the player's movement.
fn predict_path(view: PlayerView, maneuver: Maneuver, steps: usize) -> PredictedPath {
    let hero = view.hero();
    let player = view.player();
    let collision = view.collision();
    let speed = player.stats.speed;
    let mut body = player.body;
    let mut dash_ticks = player.dash_timer.0;
    if maneuver.dash {
        dash_ticks = (hero.dash.seconds / DT).round() as u32;
        body.velocity = maneuver.direction * speed * hero.dash.speed;
    } else if maneuver.jump {
        body.velocity.y = (2.0 * hero.gravity * hero.jump_height).sqrt();
        body.grounded = false;
    }
    let wanted_velocity = maneuver.direction * speed * player.ground_speed_factor;
    let mut positions = vec![body.feet];
    for tick in 0..steps as u32 * STEP_TICKS {
        let is_dashing = tick < dash_ticks;
        if !is_dashing {
            let grip = if body.grounded { 1.0 } else { hero.air_control };
            let running = horizontal(body.velocity).cap_magnitude(speed);
            body.velocity =
                move_towards(running, wanted_velocity, speed / hero.run_up * grip * DT) + up(body.velocity.y);
        }
        body.advance(collision, if is_dashing { 0.0 } else { hero.gravity });
        if (tick + 1).is_multiple_of(STEP_TICKS) {
            positions.push(body.feet);
        }
    }
    let linger_ticks = if dash_ticks > 0 { Ticks::from_seconds(hero.dash.linger).0 } else { 0 };
    let invulnerable_ticks = (dash_ticks + linger_ticks).max(player.safe_time().0);
    PredictedPath {
        positions,
        invulnerable_steps: (invulnerable_ticks / STEP_TICKS) as usize,
        steps_safe_from_heavy: (player.invulnerable_timer.0 / STEP_TICKS) as usize,
    }
}
