//! Moves the enemies' bullets, and has them hit or graze the players.

use super::player_damage::{Hit, hurt_player, try_block};
use crate::{
    bullet::{Bullet, BulletFate, Contact, Motion},
    context::TickContext,
    event::{Event, ThreatKind},
    threat::{MAX_PLAYERS, Warning},
    world::{Player, Projectiles, living},
};
use ashroot_content::Hero;
use ashroot_core::math::normalize_or_zero;
use ashroot_level::space::CollisionWorld;

pub fn move_bullets(
    projectiles: &mut Projectiles,
    players: &mut [Player],
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Projectiles { bullets, bullet_sources, time_stop, .. } = projectiles;
    if time_stop.is_running() {
        return;
    }
    let hero = context.hero;
    // An array in place of a `Vec`, so that the bullet step allocates nothing.
    let mut hurtboxes = [players[0].hurtbox(hero); MAX_PLAYERS];
    for (slot, player) in hurtboxes.iter_mut().zip(living(players)) {
        *slot = player.hurtbox(hero);
    }
    let hurtboxes = &hurtboxes[..living(players).count()];

    bullets.steer(collision, hurtboxes);
    bullets.step_against(collision, hurtboxes, |player, contact, bullet, threat| {
        let player = &mut players[player.index()];
        // A dash through a bullet is as close as a miss can be.
        if contact == Contact::Graze || player.dash_timer.is_running() {
            graze(player, bullet, threat.warning_mut(player.id), hero, events);
            return BulletFate::Keep;
        }
        let hit = Hit {
            threat: threat.id,
            kind: ThreatKind::Bullet,
            source_id: bullet_sources.source_of(threat.id),
            damage: bullet.damage * context.depth_damage_factor(),
            from: -normalize_or_zero(bullet.velocity),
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
        if bullet.motion == Motion::Zigzag { BulletFate::Keep } else { BulletFate::Remove }
    });
}

/// Each bullet that could have hurt gives a player mana once.
fn graze(player: &mut Player, bullet: &Bullet, warning: &mut Warning, hero: &Hero, events: &mut Vec<Event>) {
    if player.invulnerable_timer.is_running() || warning.is_forgiven || warning.has_grazed {
        return;
    }
    warning.has_grazed = true;
    player.gain_mana(hero.mana.graze);
    player.run_stats.grazes += 1;
    events.push(Event::Grazed { player: player.id, position: bullet.position });
}
