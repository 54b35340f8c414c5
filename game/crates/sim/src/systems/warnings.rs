//! Fills a player's threat ring, and counts a tick of warning for each threat that is on it or in their view.

use crate::{
    context::TickContext,
    fairness::{
        Elevation, FieldOfView, Frustum, LOOKAHEAD_SECONDS, ThreatMark, ThreatPredictor, WindUpMark,
        warn_of_bullets,
    },
    special_attack::{AttackShape, SpecialAttack, SpecialAttackKind},
    threat::Warning,
    world::{Bomb, EYE_HEIGHT, Enemy, Player, Projectiles},
};
use ashroot_content::{HIGH_GROUND, HazardEffect, Hero};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, up, yaw_of},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{
    hazard::Hazard,
    space::{CollisionWorld, Cylinder, NavGrid},
};

/// A special attack is on the ring if the player could be in it within this many seconds.
const SPECIAL_ATTACK_SECONDS: f32 = 0.7;
/// A bomb, or a hazard that may not hurt yet, is on the ring if the player could reach it within this many seconds.
const HAZARD_SECONDS: f32 = 0.6;
/// Once a hazard may hurt, it is on the ring only within this many metres, or in the player's way.
const HAZARD_METRES: f32 = 1.5;
/// A hazard that has not been shown for this long must be shown anew before it hurts.
const HAZARD_MEMORY: Ticks = Ticks(20 * TICK_RATE);

/// A pit that has been shown is on the ring within this many metres, or if the player will be over it in this many seconds.
const PIT_METRES: f32 = 1.0;
const PIT_SECONDS: f32 = 0.4;

/// What a player sees, by the rules' own field of view.
#[derive(Clone, Copy)]
struct Sight<'a> {
    frustum: Frustum,
    collision: CollisionWorld<'a>,
}

/// How soon a hazard or a bomb could hurt.
#[derive(Clone, Copy)]
struct Urgency {
    seconds: f32,
    will_hit: bool,
}

pub fn warn(
    player: &mut Player,
    enemies: &[Enemy],
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
) {
    player.ring.clear();
    if player.is_dead {
        return;
    }
    let sight = Sight { frustum: player.frustum(FieldOfView::RULES), collision };
    mark_wind_ups(player, enemies, sight);
    let predictor = predictor_for(player, context.hero);
    warn_of_bullets(
        player.id,
        &mut player.ring,
        &mut projectiles.bullets,
        &sight.frustum,
        &predictor,
        collision,
    );
    for attack in &mut projectiles.special_attacks.all {
        warn_of_special_attack(player, attack, sight, context.hero);
    }
    for (index, (hazard, effect)) in context.hazards(player.room).enumerate() {
        warn_of_hazard(player, index, hazard, effect, sight, context.now);
    }
    warn_of_pit(player, context.nav_grid(), sight);
    for bomb in &mut projectiles.bombs {
        warn_of_bomb(player, bomb, sight);
    }
}

impl Sight<'_> {
    #[inline]
    fn sees(&self, point: Vec3) -> bool {
        self.frustum.can_see(point, self.collision)
    }
}

fn mark_wind_ups(player: &mut Player, enemies: &[Enemy], sight: Sight) {
    for enemy in enemies.iter().filter(|enemy| enemy.wind_up > 0.0) {
        if !sight.sees(enemy.body.center()) && !sight.sees(enemy.body.feet + up(1.1)) {
            player.ring.add_wind_up(WindUpMark {
                yaw: yaw_of(enemy.body.feet - player.body.feet),
                progress: enemy.wind_up,
            });
        }
    }
}

fn predictor_for(player: &Player, hero: &Hero) -> ThreatPredictor {
    let mut feet = player.ground_position();
    feet.y = feet.y.min(player.body.feet.y);
    let velocity = running_velocity(player);
    let shape = Cylinder { radius: hero.hurt_radius, height: player.body.feet.y - feet.y + EYE_HEIGHT };
    ThreatPredictor {
        feet,
        dash_offset: (horizontal(player.body.velocity) - velocity) * player.dash_timer.seconds(),
        velocity,
        top_speed: player.attributes.speed,
        dash_gain: hero.dash.seconds * (hero.dash.speed - 1.0),
        shape,
        max_height: shape.height.max(EYE_HEIGHT + hero.jump_height),
    }
}

/// The player's horizontal velocity, without what a dash adds.
fn running_velocity(player: &Player) -> Vec3 {
    horizontal(player.body.velocity).cap_magnitude(player.attributes.speed)
}

fn warn_of_special_attack(player: &mut Player, attack: &mut SpecialAttack, sight: Sight, hero: &Hero) {
    let feet = player.ground_position();
    let origin = attack.origin();
    let distance = attack.shape.distance_to(feet);
    let (closing_speed, elevation) = match attack.shape {
        AttackShape::Laser { turn, drift, from, height, .. } => (
            turn.abs() * distance_xz(from, feet) + drift.norm(),
            if height < 0.8 { Elevation::Low } else { Elevation::Level },
        ),
        AttackShape::Lob { .. } if origin.y > player.eye().y + 1.0 => (0.0, Elevation::Above),
        AttackShape::Lob { .. }
        | AttackShape::Rush { .. }
        | AttackShape::Quake { .. }
        | AttackShape::Stomp { .. } => (0.0, Elevation::Level),
    };
    // A quake shakes the view and lights all the ground, wherever the player looks.
    let is_seen = attack.shape.kind() == SpecialAttackKind::Quake || sight.sees(origin);
    let is_near = distance < (player.attributes.speed + closing_speed) * SPECIAL_ATTACK_SECONDS + 1.0;
    if is_near && !is_seen {
        player.ring.add(ThreatMark {
            yaw: yaw_of(origin - feet),
            elevation,
            seconds: attack.telegraph.since(attack.age).seconds().min(LOOKAHEAD_SECONDS),
            will_hit: distance < hero.hurt_radius + 0.5,
            shown: attack.time_shown(player.id),
            is_bullet: false,
            is_heavy: false,
        });
    }
    if is_seen || is_near {
        attack.threat.warning_mut(player.id).count_tick();
    }
}

fn warn_of_hazard(
    player: &mut Player,
    index: usize,
    hazard: &Hazard,
    effect: HazardEffect,
    sight: Sight,
    now: Ticks,
) {
    let mut shown = player.hazard_warnings[index];
    let position = hazard.position(effect, now.seconds());
    let urgency = effect.damage().and_then(|_| hazard_urgency(player, hazard, effect, shown.warning, now));
    let threat = GroundThreat { position, elevation: Elevation::Low, urgency };
    if show_ground_threat(player, threat, &mut shown.warning, sight) {
        shown.last_shown = now;
    } else if now.since(shown.last_shown) > HAZARD_MEMORY {
        shown.warning.restart();
    }
    player.hazard_warnings[index] = shown;
}

fn hazard_urgency(
    player: &Player,
    hazard: &Hazard,
    effect: HazardEffect,
    warning: Warning,
    now: Ticks,
) -> Option<Urgency> {
    let feet = player.ground_position();
    let closing_speed =
        player.attributes.speed + if let HazardEffect::Patrol { speed, .. } = effect { speed } else { 0.0 };
    let position = hazard.position(effect, now.seconds());
    let distance = (distance_xz(position, feet) - hazard.radius).max(0.0);
    if distance < closing_speed * LOOKAHEAD_SECONDS {
        let velocity = running_velocity(player);
        let mut moments = (0..=10).map(|tenth| tenth as f32 * LOOKAHEAD_SECONDS / 10.0);
        let meets =
            |&seconds: &f32| hazard.touches(effect, now.seconds() + seconds, feet + velocity * seconds, 0.3);
        if let Some(seconds) = moments.find(meets) {
            return Some(Urgency { seconds, will_hit: true });
        }
    }
    // A hazard on another level has to be shown once, since the player may drop onto it, but not all the time.
    if warning.is_complete() && (position.y - feet.y).abs() > HIGH_GROUND {
        return None;
    }
    let near =
        if warning.is_complete() { HAZARD_METRES } else { closing_speed * HAZARD_SECONDS + HAZARD_METRES };
    (distance < near).then_some(Urgency { seconds: distance / closing_speed, will_hit: false })
}

/// The nearest edge stands for all the pits round a player. A player who has stood away from them is warned anew.
fn warn_of_pit(player: &mut Player, nav_grid: &NavGrid, sight: Sight) {
    let Some(mut shown) = player.pit_warning else { return };
    if let Some(edge) = player.nearest_pit_edge(nav_grid) {
        let feet = player.ground_position();
        let distance = (distance_xz(edge, feet) - 0.5).max(0.0);
        let ahead = feet + running_velocity(player) * PIT_SECONDS;
        let will_hit = distance < player.attributes.speed * PIT_SECONDS
            && !nav_grid.is_over_ground(ahead)
            && sight.collision.is_clear(feet + up(1.0), ahead + up(1.0));
        let is_urgent = will_hit || distance < PIT_METRES || !shown.warning.is_complete();
        let urgency = is_urgent.then_some(Urgency { seconds: distance / player.attributes.speed, will_hit });
        let threat = GroundThreat { position: edge, elevation: Elevation::Low, urgency };
        show_ground_threat(player, threat, &mut shown.warning, sight);
    } else if player.stands_on_ground(nav_grid) {
        shown.warning.restart();
    }
    player.pit_warning = Some(shown);
}

fn warn_of_bomb(player: &mut Player, bomb: &mut Bomb, sight: Sight) {
    let distance = distance_xz(bomb.position, player.ground_position()) - bomb.radius;
    let urgency = (distance < player.attributes.speed * HAZARD_SECONDS)
        .then_some(Urgency { seconds: bomb.fuse.seconds().min(LOOKAHEAD_SECONDS), will_hit: distance < 0.0 });
    let threat = GroundThreat { position: bomb.position, elevation: Elevation::Level, urgency };
    show_ground_threat(player, threat, bomb.threat.warning_mut(player.id), sight);
}

/// A hazard, a pit or a bomb.
struct GroundThreat {
    position: Vec3,
    elevation: Elevation,
    /// None if it is too far off for the ring.
    urgency: Option<Urgency>,
}

/// Counts a tick of warning if the threat is in view or can go on the ring, and says whether it did.
fn show_ground_threat(
    player: &mut Player,
    threat: GroundThreat,
    warning: &mut Warning,
    sight: Sight,
) -> bool {
    if !sight.sees(threat.position + up(0.3)) {
        let Some(Urgency { seconds, will_hit }) = threat.urgency else { return false };
        let yaw = yaw_of(threat.position - player.ground_position());
        player.ring.add(ThreatMark {
            yaw,
            elevation: threat.elevation,
            seconds,
            will_hit,
            shown: warning.time_shown(),
            is_bullet: false,
            is_heavy: false,
        });
    }
    warning.count_tick();
    true
}
