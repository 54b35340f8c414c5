//! Raises, holds and drops a player's shield. `player_damage::try_block` is where it stops an attack.

use crate::{context::TickContext, event::Event, world::Player};
use ashroot_core::time::DT;

/// The shield drains mana while it is up, and mana comes back while it is down.
pub fn update(player: &mut Player, context: &TickContext, events: &mut Vec<Event>) {
    let tuning = &context.hero.shield;
    let is_raising =
        !player.is_shielded && player.pressed(|input| input.shield) && player.mana >= tuning.least;
    player.is_shielded = player.input.shield && player.mana > 0.0 && (player.is_shielded || is_raising);
    if player.is_shielded && is_raising {
        events.push(Event::RaisedShield { player: player.id });
    }
    player
        .gain_mana(DT * if player.is_shielded { -tuning.drain } else { player.attributes.mana_regeneration });
}
