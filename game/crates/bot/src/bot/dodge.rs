//! Picks a way through bullets, special attacks, hazards and bombs, by trying a handful of maneuvers against their
//! likely paths. The maneuver with the lowest cost wins.

use super::{
    bullets::BulletEstimate,
    habits::Habits,
    perception::Perception,
    skill::{SkillTuning, Tool},
    vantage,
};
use crate::{observation::Observation, telegraph::Telegraph};
use ashroot_content::{BulletClass, DashStyle, HazardEffect};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, move_towards, up},
    rng::Rng,
    time::{DT, Ticks},
};
use ashroot_level::{hazard::Hazard, space::Cylinder};
use ashroot_sim::{fairness::Elevation, world::Bomb};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Ticks between the points at which paths are compared.
const STEP_TICKS: u32 = 6;
const STEP_SECONDS: f32 = STEP_TICKS as f32 * DT;
/// How many directions the movement keys give.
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
/// A fall is certain where a later bullet can still be dodged, but costs less health.
const FALL_COST: f32 = 12.0;
/// The cost of giving up high ground that would double its damage.
const HIGH_GROUND_COST: f32 = 3.0;
/// The cosine within which one of the eight directions is that of a route.
const ALONG_ROUTE: f32 = 0.92;
/// Above this cost the bot expects to be hit: it is that of a bullet within four tenths of a second.
const EXPECTED_HIT_COST: f32 = 7.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Maneuver {
    pub direction: Vec3,
    pub jump: bool,
    pub dash: bool,
    /// Whether the bot expects to be hit even so.
    pub expects_hit: bool,
    /// Whether nothing keeps the bot from the way that it wanted. It then steers along its route in every tick.
    pub follows_route: bool,
}

/// The direction in which the bot would like to move.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub direction: Vec3,
    /// Whether it is that of a route, which is known to lead over ground.
    pub is_route: bool,
}

/// All the threats that the bot knows of and that are near enough to matter.
struct Threats<'a> {
    bullets: Vec<BulletSegment>,
    hazards: Vec<(&'a Hazard, HazardEffect)>,
    /// Each with the time since it was last seen.
    telegraphs: Vec<(&'a Telegraph, Ticks)>,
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

/// The best maneuver for a bot that has a wish.
pub(super) fn choose_maneuver(
    seen: Observation,
    perception: &Perception,
    Wish { direction: wanted, is_route }: Wish,
    tuning: &SkillTuning,
    unused_tools: &[Tool],
    rng: &mut Rng,
) -> Maneuver {
    let player = seen.player();
    let mut best = Maneuver { direction: wanted, follows_route: is_route, ..Maneuver::default() };
    let threats = Threats::gather(seen, perception, Vec3::zeros(), tuning, rng);
    let habits = Some(Habits::of(seen))
        .filter(|habits| (habits.hops || habits.dashes) && seen.enemies().next().is_some())
        .unwrap_or_default();
    let wants_dash = habits.dashes && player.dashes >= player.attributes.dash_charges;
    let may_fall = !is_route && wanted != Vec3::zeros() && player.nearest_pit_edge(seen.nav_grid()).is_some();
    if !habits.hops
        && !wants_dash
        && !may_fall
        && threats.is_empty()
        && perception.marks(seen).all(|mark| mark.is_bullet)
    {
        return best;
    }
    // The bot minds only the enemies that it is not walking towards on purpose.
    let enemy_offsets: Vec<Vec3> =
        perception.enemy_offsets(seen).filter(|offset| offset.dot(&wanted) <= 0.0).collect();
    let directions =
        (0..DIRECTION_COUNT).map(|index| heading(player.yaw + index as f32 * TAU / DIRECTION_COUNT as f32));
    let high_ground_bonus = vantage::present_bonus(seen, perception);
    let dash_steps = (seen.hero().dash.seconds / STEP_SECONDS).ceil() as usize;
    let mut lowest_cost = f32::MAX;
    // Plainer moves come first, so that a safe one spares the prediction of the rest.
    let jump_effort = if habits.hops { -1.0 } else { 1.5 };
    let dash_effort = if wants_dash { -1.5 } else { 4.0 };
    for (jump, dash, effort) in [(false, false, 0.0), (true, false, jump_effort), (false, true, dash_effort)]
    {
        let can_jump = player.body.grounded && !unused_tools.contains(&Tool::Jump);
        let can_dash = player.dashes >= 1.0 && !unused_tools.contains(&Tool::Dash);
        if (jump && !can_jump) || (dash && !can_dash) {
            continue;
        }
        let standing_still = (!dash).then(Vec3::zeros);
        for direction in directions.clone().chain(standing_still) {
            let follows_route = is_route && !jump && !dash && direction.dot(&wanted) > ALONG_ROUTE;
            let maneuver = Maneuver { direction, jump, dash, expects_hit: false, follows_route };
            let detour = (direction - wanted).norm() / 2.0;
            let move_cost = effort
                + detour
                + direction_cost(seen, perception, &enemy_offsets, maneuver)
                + ring_cost(seen, perception, tuning, maneuver);
            if move_cost < lowest_cost {
                // Anyone knows where their own dash ends, however little they look ahead.
                let steps =
                    if dash { tuning.lookahead_steps.max(dash_steps) } else { tuning.lookahead_steps };
                let path = predict_path(seen, maneuver, steps);
                let ground_cost =
                    if follows_route { 0.0 } else { ground_cost(seen, &path, high_ground_bonus) };
                let threat_cost = threats.cost(seen, &path) + ground_cost;
                if move_cost + threat_cost < lowest_cost {
                    best = maneuver;
                    lowest_cost = move_cost + threat_cost;
                }
            }
        }
    }
    // Only now does it look where that leads. It is too late for another move, but not for the shield.
    let in_its_way = Threats::gather(seen, perception, best.direction * player.attributes.speed, tuning, rng);
    let cost = in_its_way.cost(seen, &predict_path(seen, best, tuning.lookahead_steps));
    Maneuver { expects_hit: cost > EXPECTED_HIT_COST, ..best }
}

/// The cost of a path that ends over a pit, or that leaves high ground which is worth so much.
fn ground_cost(seen: Observation, path: &PredictedPath, high_ground_bonus: f32) -> f32 {
    let end = path.positions[path.positions.len() - 1];
    let nav_grid = seen.nav_grid();
    let is_on_solid = || !seen.collision().is_clear(end + up(0.1), end - up(0.3));
    match nav_grid.ground_under(end) {
        Some(node) if node.is_pit() => FALL_COST,
        Some(node) if seen.player().has_high_ground_over(node.position) => {
            HIGH_GROUND_COST * high_ground_bonus
        }
        Some(_) => 0.0,
        None if is_on_solid() && end.y > -0.5 || seen.player().nearest_pit_edge(nav_grid).is_none() => 0.0,
        None => FALL_COST,
    }
}

/// The cost of moving up to an enemy, or towards a bullet's mark on the threat ring.
fn direction_cost(
    seen: Observation,
    perception: &Perception,
    enemy_offsets: &[Vec3],
    maneuver: Maneuver,
) -> f32 {
    let Maneuver { direction, dash, .. } = maneuver;
    let movement = direction * if dash { 7.0 } else { 3.0 };
    let crowding_by =
        |offset: &Vec3| ((offset.norm().min(MIN_ENEMY_DISTANCE) - (offset - movement).norm()) / 2.0).max(0.0);
    let crowding: f32 = enemy_offsets.iter().map(crowding_by).sum();
    let is_towards_mark =
        perception.marks(seen).any(|mark| mark.is_bullet && heading(mark.yaw).dot(&direction) > 0.85);
    let mark_cost = match (is_towards_mark, dash) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => 3.0,
    };
    3.0 * crowding + mark_cost
}

/// The cost of the hazards and special attacks that the bot knows only as marks on the ring. Such a mark gives no
/// shape, so all that it can do is not to go that way, and to go across it if the mark warns of a hit.
fn ring_cost(seen: Observation, perception: &Perception, tuning: &SkillTuning, maneuver: Maneuver) -> f32 {
    let marks = perception.marks(seen).filter(|mark| !mark.is_bullet && mark.shown >= tuning.reaction_time);
    let costs = marks.map(|mark| {
        let towards = heading(mark.yaw).dot(&maneuver.direction);
        let across = heading(mark.yaw).cross(&maneuver.direction).norm();
        match (mark.will_hit, mark.elevation) {
            (true, Elevation::Low) => 4.0 * towards.max(0.0),
            (true, _) => 6.0 * (1.0 - across),
            (false, _) => 0.5 * towards.max(0.0),
        }
    });
    costs.sum()
}

impl<'a> Threats<'a> {
    fn gather(
        seen: Observation<'a>,
        perception: &'a Perception,
        own_velocity: Vec3,
        tuning: &SkillTuning,
        rng: &mut Rng,
    ) -> Self {
        let is_time_stopped = seen.time_stop() >= Ticks(30);
        let bullets = if is_time_stopped {
            Vec::new()
        } else {
            perception.bullets.attended(seen, own_velocity, tuning, rng)
        };
        Self {
            bullets: bullets.iter().flat_map(|bullet| segments(bullet, tuning.lookahead_steps)).collect(),
            hazards: perception.hazards.near(seen, MAX_HAZARD_DISTANCE).collect(),
            telegraphs: perception.telegraphs(seen, tuning.reaction_time).collect(),
            bombs: seen.bombs().collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.bullets.is_empty()
            && self.hazards.is_empty()
            && self.telegraphs.is_empty()
            && self.bombs.is_empty()
    }

    /// The cost of all the threats that a path runs into.
    fn cost(&self, seen: Observation, path: &PredictedPath) -> f32 {
        let hurtbox = seen.player().hurtbox(seen.hero()).shape;
        let mut cost = 0.0;
        for (step, &feet) in path.positions.iter().enumerate().skip(1 + path.invulnerable_steps) {
            let step = step as f32;
            let seconds_ahead = step * STEP_SECONDS;
            cost += self.hazard_cost(feet, seen.now().seconds() + seconds_ahead) / step;
            cost += self.special_attack_cost(hurtbox, feet, seconds_ahead) / step;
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
            HazardEffect::Launch { .. } | HazardEffect::Updraft(_) | HazardEffect::Snare => 3.0,
            HazardEffect::Burn(_) | HazardEffect::Rise { .. } | HazardEffect::Patrol { .. } => 20.0,
        });
        costs.fold(0.0, f32::max)
    }

    fn special_attack_cost(&self, hurtbox: Cylinder, feet: Vec3, seconds_ahead: f32) -> f32 {
        let costs = self.telegraphs.iter().map(|&(telegraph, unseen)| {
            let later = unseen + Ticks::from_seconds(seconds_ahead);
            let will_cover = |lead: f32| {
                telegraph.is_active(later, Ticks::from_seconds(lead))
                    && telegraph.covers(hurtbox, feet, later, MARGIN)
            };
            if will_cover(STEP_SECONDS) || telegraph.is_bomb_touched(feet, later, MARGIN * 2.0) {
                SPECIAL_ATTACK_HIT_COST
            } else if will_cover(LEAD_SECONDS) {
                2.0
            } else {
                0.0
            }
        });
        costs.sum()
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

fn segments(bullet: &BulletEstimate, steps: usize) -> impl Iterator<Item = BulletSegment> {
    let position_at = |step: usize| bullet.after(step as f32 * STEP_SECONDS).position;
    (0..steps).map(move |step| BulletSegment {
        step,
        from: position_at(step),
        delta: position_at(step + 1) - position_at(step),
        radius: bullet.radius,
        class: bullet.class,
    })
}

/// Follows a maneuver for some steps, with a simple model of the player's movement.
fn predict_path(seen: Observation, maneuver: Maneuver, steps: usize) -> PredictedPath {
    let hero = seen.hero();
    let player = seen.player();
    let collision = seen.collision();
    let speed = player.attributes.speed;
    let mut body = player.body;
    let mut dash_ticks = player.dash_timer.0;
    let blinks = maneuver.dash && hero.dash.style == DashStyle::Blink;
    if blinks {
        dash_ticks = Ticks::from_seconds(hero.dash.seconds).0;
        body.slide(collision, maneuver.direction * hero.dash.distance(speed));
        body.velocity = maneuver.direction * speed;
    } else if maneuver.dash {
        dash_ticks = Ticks::from_seconds(hero.dash.seconds).0;
        body.velocity = maneuver.direction * speed * hero.dash.speed + up(hero.dash.rise_speed());
        body.grounded &= hero.dash.rise_speed() == 0.0;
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
        body.advance(collision, if is_dashing { hero.dash.gravity(hero.gravity) } else { hero.gravity });
        if (tick + 1).is_multiple_of(STEP_TICKS) {
            positions.push(body.feet);
        }
    }
    let linger_ticks = if dash_ticks > 0 { Ticks::from_seconds(hero.dash.linger).0 } else { 0 };
    let invulnerable_ticks = (dash_ticks + linger_ticks).max(player.safe_time().0);
    PredictedPath {
        positions,
        invulnerable_steps: (invulnerable_ticks / STEP_TICKS) as usize,
        steps_safe_from_heavy: (if blinks { invulnerable_ticks } else { player.invulnerable_timer.0 }
            / STEP_TICKS) as usize,
    }
}
