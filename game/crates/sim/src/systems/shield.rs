//! A player's shield, in each of its styles. `player_damage::try_block` is where a raised one stops an attack.

use crate::{
    bullet::BulletPool,
    context::TickContext,
    event::Event,
    world::{PlacedShield, Player},
};
use ashroot_content::{Hero, ShieldStyle};
use ashroot_core::{
    math::{distance_xz, heading, right_of, up},
    time::{DT, Ticks},
};

/// Metres ahead of the player at which a wall is set down.
const WALL_DISTANCE: f32 = 1.6;
/// Metres from its plane within which a wall or a decoy stops a bullet's edge. No bullet steps over that in a tick.
const HALF_DEPTH: f32 = 0.4;
const DECOY_WIDTH: f32 = 0.8;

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

/// Has a player's wall or decoy remove the bullets that have reached it.
pub fn stop_bullets(player: &mut Player, bullets: &mut BulletPool, hero: &Hero, events: &mut Vec<Event>) {
    let Some(shield) = player.placed_shield else { return };
    // A decoy that the player has not left yet is no cover.
    if shield.is_decoy && distance_xz(shield.feet, player.body.feet) < 2.0 * DECOY_WIDTH {
        return;
    }
    let [width, height] = if shield.is_decoy {
        [DECOY_WIDTH, player.body.shape.height]
    } else {
        [PlacedShield::WALL_WIDTH, PlacedShield::WALL_HEIGHT]
    };
    let (center, ahead) = (shield.feet + up(height / 2.0), heading(shield.yaw));
    let mut stopped = Vec::new();
    bullets.remove_near(center, width.max(height), |bullet| {
        let offset = bullet.position() - center;
        let is_stopped = offset.dot(&ahead).abs() < HALF_DEPTH + bullet.radius
            && offset.dot(&right_of(ahead)).abs() < width / 2.0
            && offset.y.abs() < height / 2.0;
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
