//! The leaves that attack without bullets, ward, heal and summon.

use super::{Act, Behavior, Orders, Senses, brain::Status};
use crate::{
    math::{Vec3, distance_xz, heading, horizontal, right_of, normalize_or_zero, up, yaw_of},
    menace::{LaserAim, AttackShape, SpecialAttackKind, Laser, Lob, Quake},
    seed::Rng,
    space::Tile,
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// No more are summoned into a room that has this many.
const CROWD: usize = 12;
/// Seconds that a quake lasts: longer than a jump or a dash.
const TREMOR: f32 = 0.9;
/// Regeneration comes in this many pulses a second.
const PULSES: u32 = 2;

/// A skill in progress.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Casting {
    age: Ticks,
}

impl Casting {
    pub fn advance(&mut self, skill: &Behavior, senses: &Senses, orders: &mut Orders) -> Status {
        let (age, is_busy) = (self.age, orders.menaces.held_by(senses.id).next().is_some());
        let status = match skill {
            Behavior::Shield { health, seconds } => {
                act(orders, Act::Ward { health: *health, seconds: *seconds })
            }
            Behavior::HealAlly(_) if !senses.has_wounded_ally => Status::Failed,
            Behavior::HealAlly(health) => act(orders, Act::HealAlly(*health)),
            Behavior::Summon { .. } if senses.crowd >= CROWD => Status::Failed,
            Behavior::Summon { enemy, count } => {
                act(orders, Act::Summon { enemy: enemy.clone(), count: *count })
            }
            Behavior::Regenerate { .. } if !senses.is_wounded => Status::of(age.is_running()),
            Behavior::Regenerate { share, seconds } => {
                let (pulses, period) = ((seconds * PULSES as f32).round(), TICK_RATE / PULSES);
                orders.acts.extend(age.0.is_multiple_of(period).then_some(Act::Regenerate(share / pulses)));
                Status::until(age.0 + 1 >= pulses as u32 * period)
            }
            // Behind the player, an attack waits its turn.
            _ if !age.is_running() && (is_busy || !senses.may_attack) => return Status::Running,
            Behavior::Lob(lob) => throw(lob, age, senses, orders),
            _ if age.is_running() => Status::until(!is_busy),
            _ => {
                begin(skill, senses, orders);
                Status::Running
            }
        };
        self.age = age + Ticks(1);
        status
    }
}

fn act(orders: &mut Orders, act: Act) -> Status {
    orders.acts.push(act);
    Status::Succeeded
}

fn throw(lob: &Lob, age: Ticks, senses: &Senses, orders: &mut Orders) -> Status {
    let (wind_up, interval) = (Ticks::from_seconds(lob.wind_up), Ticks::from_seconds(lob.interval).0);
    orders.acts.extend((!age.is_running()).then_some(Act::Menace(SpecialAttackKind::Bomb)));
    orders.charge = orders.charge.max((age.seconds() / lob.wind_up).clamp(f32::EPSILON, 1.0));
    if age < wind_up || !age.since(wind_up).0.is_multiple_of(interval) {
        return Status::Running;
    }
    let (from, flight) = (senses.body.feet + up(senses.body.shape.height), Ticks::from_seconds(lob.flight));
    let bomb = AttackShape::Bomb { from, target: senses.player, flight, radius: lob.radius };
    orders.menaces.begin(senses.id, bomb, (lob.flight + lob.swell, 0.0), lob.damage);
    Status::until(age.since(wind_up).0 / interval + 1 >= lob.bombs)
}

/// Begins what the enemy then keeps up until it is over.
fn begin(skill: &Behavior, senses: &Senses, orders: &mut Orders) {
    let (feet, line) = (senses.body.feet, horizontal(senses.player - senses.body.feet));
    let (forms, wind_up, lasts, damage) = match skill {
        Behavior::Laser(laser) => {
            let turn = laser.sweep.to_radians() * orders.dice.sign();
            // A sweep is on the player half way through.
            let aside = |beam: u32| beam as f32 * TAU / laser.beams as f32 - turn * laser.seconds / 2.0;
            let beams = (0..laser.beams)
                .map(|n| beam(laser, feet, yaw_of(line) + aside(n), turn, LaserAim::Player(aside(n))));
            (beams.collect(), laser.wind_up, laser.seconds, laser.damage)
        }
        Behavior::PatrolLaser(laser) => {
            let across = senses.leg.map_or(normalize_or_zero(line), right_of);
            let yaw = yaw_of(across * across.dot(&line).signum());
            (vec![beam(laser, feet, yaw, 0.0, LaserAim::Sideways)], laser.wind_up, laser.seconds, laser.damage)
        }
        Behavior::Rush(rush) => {
            let form = AttackShape::Rush {
                from: feet,
                remaining: line,
                speed: rush.speed * senses.pace,
                body: senses.body.shape,
            };
            (vec![form], rush.wind_up, 0.0, rush.damage)
        }
        Behavior::Quake(quake) => {
            let havens = havens(quake, senses, orders.dice);
            (vec![AttackShape::Quake { safe_zones: havens, radius: quake.radius }], quake.wind_up, TREMOR, quake.damage)
        }
        _ => return,
    };
    orders.acts.extend(forms.first().map(|form: &AttackShape| Act::Menace(form.kind())));
    for form in forms {
        orders.menaces.begin(senses.id, form, (wind_up / senses.pace, lasts), damage);
    }
}

fn beam(laser: &Laser, feet: Vec3, yaw: f32, turn: f32, aim: LaserAim) -> AttackShape {
    let height = laser.height.metres();
    AttackShape::Laser {
        from: feet + up(height),
        yaw,
        tilt: 0.0,
        length: 0.0,
        height,
        turn,
        drift: Vec3::zeros(),
        aim,
    }
}

/// The first is a short, level, straight run from the player and on the enemy's side of them, where they
/// are looking. If there is no such place, it is where they stand.
fn havens(quake: &Quake, senses: &Senses, dice: &mut Rng) -> Vec<Vec3> {
    let (player, ahead) = (senses.player, yaw_of(senses.body.feet - senses.player));
    let footing = |point: Vec3| senses.ground.footing(Tile::at(point));
    let is_fit = |&at: &Vec3| {
        senses.is_open(at)
            && distance_xz(at, senses.body.feet) > senses.body.shape.radius + quake.radius
            && senses.room.hazards.iter().all(|hazard| hazard.distance_to(at) > 1.0)
    };
    let is_near = |at: &Vec3| {
        let steps = (1..=8).map(|step| player.lerp(at, step as f32 / 8.0));
        steps.into_iter().all(|step| senses.is_open(step) || distance_xz(step, player) < 2.5)
            && (at.y - player.y).abs() < 0.4
            && senses.terrain.is_clear(player + up(0.5), at + up(0.5))
    };
    let mut nearby = (0..40).map(|n| {
        footing(
            player
                + heading(ahead + dice.plus_minus(0.5 + n as f32 * 0.07))
                    * (quake.radius + dice.between(2.5, 4.5)),
        )
    });
    let mut havens = vec![nearby.find(|at| is_fit(at) && is_near(at)).unwrap_or(player)];
    for _ in 0..40 {
        let share = Vec3::new(dice.plus_minus(1.0), 0.0, dice.plus_minus(1.0));
        let at = footing(senses.room.placement.origin + share.component_mul(&senses.room.half_size));
        let is_wanted = havens.len() < quake.havens as usize
            && havens.iter().all(|&other| distance_xz(other, at) > 4.0 * quake.radius);
        havens.extend((is_wanted && is_fit(&at)).then_some(at));
    }
    havens
}
