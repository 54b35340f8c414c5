//! A player's sword, in each of its styles. It hurts enemies through cover and shields, and breaks or parries bullets.

use super::{breakables::reward_break, enemy_damage::hurt_enemy, knockback};
use crate::{
    bullet::Bullet,
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Leg, Player, Projectiles, Shot, ShotFlight, ShotSpec, SwordArc},
};
use ashroot_content::{BulletClass, Hero, SwordStyle};
use ashroot_core::{
    math::{horizontal, normalize_or_zero},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;

/// The metres a second of a bullet that has been sent back, and the metres that it flies.
const RETURN_SPEED: f32 = 28.0;
const RETURN_RANGE: f32 = 45.0;
/// A lunge ends this many metres from its target's side, and strikes what is within the second.
const LUNGE_GAP: f32 = 1.4;
const LUNGE_REACH: f32 = 3.0;
/// The radius of a thrown sword, in metres.
const THROWN_RADIUS: f32 = 0.5;

pub fn swing(
    player: &mut Player,
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let sword = &context.hero.sword;
    if !player.sword_cooldown.count_down() || !player.input.sword {
        return;
    }
    player.sword_cooldown = Ticks::from_seconds(sword.interval);
    events.push(Event::SwungSword { player: player.id });
    let damage = player.attributes.sword_damage * player.damage_factor();
    let (reach, push) = match sword.style {
        SwordStyle::Swing => (sword.reach, 0.0),
        SwordStyle::Thrust(metres) => (sword.reach, metres),
        SwordStyle::Lunge(safe_seconds) => {
            lunge(player, enemies, safe_seconds, collision, context);
            (LUNGE_REACH.min(sword.reach), 0.0)
        }
        SwordStyle::Throw(speed) => return projectiles.add_shot(throw(player, damage, speed, sword.reach)),
    };
    let arc = SwordArc::new(player, context.hero);
    let feet = player.body.feet;
    for enemy in enemies.iter_mut().filter(|enemy| is_within_reach(player, arc, enemy, reach)) {
        let damage = damage * player.damage_factor_against(enemy, false);
        hurt_enemy(enemy, player.id, damage, EnemyDamageSource::Sword, events);
        if push > 0.0 {
            knockback::push(enemy, feet, push, 0.0);
        }
    }
    strike_bullets(player, enemies, projectiles, reach, context.hero, events);
}

/// A narrow arc has to meet only some part of a wide enemy.
fn is_within_reach(player: &Player, arc: SwordArc, enemy: &Enemy, reach: f32) -> bool {
    let (feet, body) = (player.body.feet, enemy.body);
    let to_enemy = horizontal(body.feet - feet);
    let is_on_line =
        to_enemy.dot(&arc.facing) > 0.0 && to_enemy.cross(&arc.facing).norm() < body.shape.radius;
    let is_level_with = (-reach..body.shape.height + 1.0).contains(&(feet.y - body.feet.y));
    (arc.faces(body.feet) || is_on_line) && is_level_with && enemy.distance_to(feet) <= reach
}

/// Takes the player to the enemy in sight that lies most nearly ahead, unless that would leave them over a pit.
fn lunge(
    player: &mut Player,
    enemies: &[Enemy],
    safe_seconds: f32,
    collision: CollisionWorld,
    context: &TickContext,
) {
    let arc = SwordArc::new(player, context.hero);
    let direction = |enemy: &Enemy| normalize_or_zero(horizontal(enemy.body.feet - player.body.feet));
    let target = enemies
        .iter()
        .filter(|enemy| {
            is_within_reach(player, arc, enemy, context.hero.sword.reach)
                && collision.is_clear(player.eye(), enemy.body.center())
        })
        .max_by(|a, b| direction(a).dot(&arc.facing).total_cmp(&direction(b).dot(&arc.facing)));
    let Some(target) = target else { return };
    let mut body = player.body;
    body.slide(collision, direction(target) * (target.distance_to(body.feet) - LUNGE_GAP).max(0.0));
    if context.nav_grid().is_over_ground(body.feet) {
        player.body.feet = body.feet;
        player.invulnerable_timer = player.invulnerable_timer.max(Ticks::from_seconds(safe_seconds));
    }
}

fn throw(player: &Player, damage: f32, speed: f32, range: f32) -> Shot {
    let spec = ShotSpec {
        owner: player.id,
        position: player.eye(),
        velocity: player.aim() * speed,
        radius: THROWN_RADIUS,
        damage,
        range,
        source: EnemyDamageSource::Sword,
    };
    Shot {
        flight: ShotFlight { leg: Leg::Outward, ..ShotFlight::default() },
        is_from_muzzle: true,
        ..Shot::new(spec)
    }
}

fn strike_bullets(
    player: &mut Player,
    enemies: &[Enemy],
    projectiles: &mut Projectiles,
    reach: f32,
    hero: &Hero,
    events: &mut Vec<Event>,
) {
    let arc = SwordArc::new(player, hero);
    let window = Ticks::from_seconds(hero.sword.parry_window);
    let mut returned = Vec::new();
    projectiles.bullets.remove_near(player.body.center(), reach, |bullet| {
        let position = bullet.position();
        if !arc.faces_bullet(bullet) {
            return false;
        }
        match bullet.class {
            BulletClass::Breakable => reward_break(player, position, hero, events),
            BulletClass::Ordinary if window.is_running() && arc.seconds_to_hit(bullet, window).is_some() => {
                events.push(Event::Parried { player: player.id, position });
                returned.push(send_back(bullet, player, enemies, hero.sword.parry_damage));
            }
            BulletClass::Ordinary | BulletClass::Heavy => return false,
        }
        true
    });
    for shot in returned {
        projectiles.add_shot(shot);
    }
}

/// The shot that a parried bullet becomes. It flies at the enemy that lies most nearly the way it came.
pub fn send_back(bullet: &Bullet, player: &Player, enemies: &[Enemy], damage: f32) -> Shot {
    let back = (-bullet.velocity()).try_normalize(1e-3).unwrap_or_else(|| player.aim());
    let to_enemies = enemies.iter().filter(|enemy| enemy.is_alive());
    let to_enemies =
        to_enemies.filter_map(|enemy| (enemy.body.center() - bullet.position()).try_normalize(1e-3));
    let direction = to_enemies.max_by(|a, b| a.dot(&back).total_cmp(&b.dot(&back))).unwrap_or(back);
    Shot::new(ShotSpec {
        owner: player.id,
        position: bullet.position(),
        velocity: direction * RETURN_SPEED,
        radius: bullet.radius,
        damage: damage * player.damage_factor(),
        range: RETURN_RANGE,
        source: EnemyDamageSource::Shot,
    })
}
