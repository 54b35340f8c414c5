//! Runs the stages of the enemies' bullets, moves them, and has them hit or graze the players.

use super::player_damage::{Hit, hurt_player, try_block};
use crate::{
    bullet::{Bullet, BulletFate, Contact, MovementType, StageReport, Touch},
    context::TickContext,
    event::{Event, ThreatKind},
    threat::{MAX_PLAYERS, Warning},
    world::{Player, Projectiles, living},
};
use ashroot_content::{BulletClass, Hero};
use ashroot_core::math::{Vec3, normalize_or_zero};
use ashroot_level::space::CollisionWorld;

pub fn move_bullets(
    projectiles: &mut Projectiles,
    players: &mut [Player],
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Projectiles { bullets, time_stop, .. } = projectiles;
    if time_stop.is_running() {
        return;
    }
    let hero = context.hero;
    // Arrays in place of `Vec`s, so that the bullet step allocates nothing.
    let mut hurtboxes = [players[0].hurtbox(hero); MAX_PLAYERS];
    let mut targets = [Vec3::zeros(); MAX_PLAYERS];
    for (index, player) in living(players).enumerate() {
        hurtboxes[index] = player.hurtbox(hero);
        targets[index] = player.target_position();
    }
    let count = living(players).count();

    let StageReport { aim_position, split_position } = bullets.run_stages(collision, &targets[..count]);
    events.extend(aim_position.map(|position| Event::BulletsAimed { position }));
    events.extend(split_position.map(|position| Event::BulletsSplit { position }));
    bullets.step_against(collision, &hurtboxes[..count], |touch| {
        touch_player(&mut players[touch.player.index()], touch, context, events)
    });
}

fn touch_player(
    player: &mut Player,
    touch: Touch,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> BulletFate {
    let Touch { contact, bullet, threat, source, .. } = touch;
    let hero = context.hero;
    // A dash through a bullet is as close as a miss can be.
    if contact == Contact::Graze || (player.dash_timer.is_running() && bullet.class != BulletClass::Heavy) {
        graze(player, bullet, threat.warning_mut(player.id), hero, events);
        return BulletFate::Keep;
    }
    let hit = Hit {
        threat: threat.id,
        kind: ThreatKind::Bullet,
        source_id: source.map_or("", |source| &source.enemy),
        pattern: source.map_or("", |source| &source.pattern),
        class: bullet.class,
        damage: bullet.damage * context.damage_factor_in(player.room),
        from: -normalize_or_zero(bullet.velocity()),
    };
    let warning = threat.warning_mut(player.id);
    if try_block(player, &hit, *warning, hero, events) {
        return BulletFate::Remove;
    }
    if !hurt_player(player, &hit, warning, hero, events) {
        return BulletFate::Keep;
    }
    warning.has_hit = true;
    // A zigzag flies on, to turn round and come back.
    if bullet.movement == MovementType::Zigzag { BulletFate::Keep } else { BulletFate::Remove }
}

/// Each bullet that could have hurt gives a player mana once.
fn graze(player: &mut Player, bullet: &Bullet, warning: &mut Warning, hero: &Hero, events: &mut Vec<Event>) {
    if player.safe_time().is_running() || warning.is_forgiven || warning.has_grazed {
        return;
    }
    warning.has_grazed = true;
    player.gain_mana(hero.mana.graze);
    player.run_stats.grazes += 1;
    events.push(Event::Grazed { player: player.id, position: bullet.position() });
}
