//! A player's shield, in each of its styles. `player_damage::try_block` is where a raised one stops an attack.

use crate::{
    bullet::BulletPool,
    context::TickContext,
    event::Event,
    world::{PlacedShield, Player},
};
use ashroot_content::{Hero, ShieldStyle};
use ashroot_core::{
    math::{heading, right_of, up},
    time::{DT, Ticks},
};

/// Metres ahead of the player at which a wall is set down.
const WALL_DISTANCE: f32 = 1.6;
/// Metres from a wall's plane within which it stops a bullet's edge. No bullet steps over that in a tick.
const WALL_HALF_DEPTH: f32 = 0.4;

/// Mana comes back only while the shield is down.
pub fn update(player: &mut Player, context: &TickContext, events: &mut Vec<Event>) {
    let tuning = &context.hero.shield;
    if player.shield_timer.count_down() {
        player.placed_shield = None;
    }
    let is_raising =
        !player.is_shielded && player.pressed(|input| input.shield) && player.mana >= tuning.least;
    if is_raising
        && let ShieldStyle::Counter(seconds) | ShieldStyle::Wall(seconds) | ShieldStyle::Decoy(seconds) =
            tuning.style
    {
        player.gain_mana(-tuning.least);
        player.shield_timer = Ticks::from_seconds(seconds);
        player.placed_shield = place(player, tuning.style);
        events.push(Event::RaisedShield { player: player.id });
    }
    let is_held = tuning.style == ShieldStyle::Held
        && player.input.shield
        && player.mana > 0.0
        && (player.is_shielded || is_raising);
    if is_held && is_raising {
        events.push(Event::RaisedShield { player: player.id });
    }
    player.is_shielded =
        is_held || (player.shield_timer.is_running() && matches!(tuning.style, ShieldStyle::Counter(_)));
    if is_held {
        player.gain_mana(-tuning.drain * DT);
    } else if !player.shield_timer.is_running() {
        player.gain_mana(player.attributes.mana_regeneration * DT);
    }
}

/// Has a player's wall remove the bullets that have reached it.
pub fn stop_bullets(player: &mut Player, bullets: &mut BulletPool, hero: &Hero, events: &mut Vec<Event>) {
    let Some(wall) = player.placed_shield.filter(|shield| !shield.is_decoy) else { return };
    let (center, ahead) = (wall.feet + up(PlacedShield::WALL_HEIGHT / 2.0), heading(wall.yaw));
    let mut stopped = Vec::new();
    bullets.remove_near(center, PlacedShield::WALL_WIDTH, |bullet| {
        let offset = bullet.position() - center;
        let is_stopped = offset.dot(&ahead).abs() < WALL_HALF_DEPTH + bullet.radius
            && offset.dot(&right_of(ahead)).abs() < PlacedShield::WALL_WIDTH / 2.0
            && offset.y.abs() < PlacedShield::WALL_HEIGHT / 2.0;
        stopped.extend(is_stopped.then(|| (bullet.position(), bullet.damage)));
        is_stopped
    });
    if let Some(&(position, damage)) = stopped.first() {
        player.gain_mana(-damage * hero.shield.strain);
        events.push(Event::Blocked { player: player.id, position, by_shield: true });
    }
}

fn place(player: &Player, style: ShieldStyle) -> Option<PlacedShield> {
    let feet = player.ground_position();
    match style {
        ShieldStyle::Held | ShieldStyle::Counter(_) => None,
        ShieldStyle::Wall(_) => Some(PlacedShield {
            feet: feet + heading(player.yaw) * WALL_DISTANCE,
            yaw: player.yaw,
            is_decoy: false,
        }),
        ShieldStyle::Decoy(_) => Some(PlacedShield { feet, yaw: player.yaw, is_decoy: true }),
    }
}
