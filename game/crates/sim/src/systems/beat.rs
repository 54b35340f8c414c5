//! Keeps a player's beat, and speeds it up in danger.

use crate::{
    context::TickContext,
    event::Event,
    world::{Enemy, Player},
};

pub fn advance(player: &mut Player, context: &TickContext, events: &mut Vec<Event>) {
    if player.flow.advance(&context.hero.flow) {
        events.push(Event::Beat { player: player.id });
    }
}

/// On each beat, the tempo moves towards the one that the enemies and the player's health call for.
pub fn adjust_tempo(player: &mut Player, enemies: &[Enemy], context: &TickContext, events: &[Event]) {
    if events.contains(&Event::Beat { player: player.id }) {
        let health_fraction = player.health / player.attributes.max_health;
        player
            .flow
            .approach_extra_tempo(context.hero.flow.quickening.extra_tempo(enemies.len(), health_fraction));
    }
}
