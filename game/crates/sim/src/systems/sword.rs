//! A player's sword. It hurts every enemy in an arc, through cover and shields, and breaks or parries bullets there.

use super::{breakables::reward_break, enemy_damage::hurt_enemy};
use crate::{
    bullet::Bullet,
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player, Projectiles, Shot, ShotSpec, SwordArc},
};
use ashroot_content::{BulletClass, Hero, SwordTuning};
use ashroot_core::time::Ticks;

/// The metres a second of a bullet that has been sent back, and the metres that it flies.
const RETURN_SPEED: f32 = 28.0;
const RETURN_RANGE: f32 = 45.0;

pub fn swing(
    player: &mut Player,
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let sword = &context.hero.sword;
    if !player.sword_cooldown.count_down() || !player.input.sword {
        return;
    }
    player.sword_cooldown = Ticks::from_seconds(sword.interval);
    events.push(Event::SwungSword { player: player.id });
    let arc = SwordArc::new(player, context.hero);
    let feet = player.body.feet;
    let damage = player.attributes.sword_damage * player.damage_factor();
    for enemy in enemies.iter_mut() {
        let body = enemy.body;
        let is_level_with = (-sword.reach..body.shape.height + 1.0).contains(&(feet.y - body.feet.y));
        if arc.faces(body.feet) && is_level_with && enemy.distance_to(feet) <= sword.reach {
            let damage = damage * player.damage_factor_against(enemy, false);
            hurt_enemy(enemy, player.id, damage, EnemyDamageSource::Sword, events);
        }
    }
    strike_bullets(player, enemies, projectiles, context.hero, events);
}

fn strike_bullets(
    player: &mut Player,
    enemies: &[Enemy],
    projectiles: &mut Projectiles,
    hero: &Hero,
    events: &mut Vec<Event>,
) {
    let arc = SwordArc::new(player, hero);
    let window = Ticks::from_seconds(hero.sword.parry_window);
    let mut returned = Vec::new();
    projectiles.bullets.remove_near(player.body.center(), hero.sword.reach, |bullet| {
        let position = bullet.position();
        if !arc.faces_bullet(bullet) {
            return false;
        }
        match bullet.class {
            BulletClass::Breakable => reward_break(player, position, hero, events),
            BulletClass::Ordinary if window.is_running() && arc.seconds_to_hit(bullet, window).is_some() => {
                events.push(Event::Parried { player: player.id, position });
                returned.push(send_back(bullet, player, enemies, &hero.sword));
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
fn send_back(bullet: &Bullet, player: &Player, enemies: &[Enemy], sword: &SwordTuning) -> Shot {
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
        damage: sword.parry_damage * player.damage_factor(),
        range: RETURN_RANGE,
        source: EnemyDamageSource::Shot,
    })
}
