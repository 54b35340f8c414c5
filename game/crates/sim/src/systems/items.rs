//! What items do when they are picked up or used.

use super::bombs;
use crate::{
    context::TickContext,
    event::Event,
    threat::MIN_WARNING,
    world::{Bomb, Orb, Player, Projectiles, living_mut},
};
use ashroot_content::{ItemDef, ItemEffect};
use ashroot_core::time::Ticks;
use ashroot_level::{loot::Item, space::CollisionWorld};

/// Gives a player an item. It goes into their inventory, or takes effect at once.
pub fn receive(player: &mut Player, item: &Item, context: &TickContext, events: &mut Vec<Event>) {
    match item {
        Item::Key => player.inventory.keys += 1,
        Item::Rune => player.inventory.runes += 1,
        Item::Amber(amber) => {
            player.inventory.amber += amber;
            player.run_stats.amber_earned += amber;
        }
        Item::Kind(_) if !player.wants_item(item, context.content) => {}
        Item::Kind(id) => {
            let definition = &context.content.items[id];
            if definition.effect.is_carried() {
                player.inventory.add(id);
            } else {
                events.push(Event::UsedItem { player: player.id, item: id.clone() });
                apply_to_player(player, id, definition, context, events);
            }
        }
    }
}

/// Answers the buttons that select and use items.
pub fn select_and_use(
    player: &mut Player,
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let switches_item = player.pressed(|input| input.next_item) && player.inventory.items.len() > 1;
    if switches_item {
        player.inventory.select_next();
    }
    if switches_item || player.input.shot_type != player.previous_input.shot_type {
        events.push(Event::SwitchedSelection { player: player.id });
    }
    if player.pressed(|input| input.use_item)
        && let Some(id) = player.inventory.take_selected()
    {
        use_item(player, &id, projectiles, collision, context, events);
    }
}

pub fn use_item(
    player: &mut Player,
    id: &str,
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(definition) = context.content.items.get(id) else { return };
    events.push(Event::UsedItem { player: player.id, item: id.to_owned() });
    match definition.effect {
        ItemEffect::Bomb { fuse, radius, damage } => {
            let position = bombs::landing_point(player, collision);
            let fuse = Ticks::from_seconds(fuse);
            let threat = projectiles.new_bomb_threat();
            projectiles.bombs.push(Bomb {
                owner: player.id,
                position,
                from: player.body.center(),
                fuse,
                full_fuse: fuse,
                item: id.to_owned(),
                radius,
                damage,
                threat,
            });
            events.push(Event::BombThrown { player: player.id, position });
        }
        ItemEffect::TimeStop(seconds) => projectiles.stop_time(seconds),
        _ => apply_to_player(player, id, definition, context, events),
    }
}

/// Applies an item whose effect is on the player alone.
fn apply_to_player(
    player: &mut Player,
    id: &str,
    definition: &ItemDef,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    match definition.effect {
        ItemEffect::Heal(health) => player.heal(health * player.attributes.potion_healing, events),
        ItemEffect::Boost(_) => {
            let count = player.gear.boosts.entry(id.to_owned()).or_default();
            *count = count.saturating_add(definition.bundle_in(context.mode)).min(definition.most);
            player.update_effects(context.hero, context.content);
        }
        ItemEffect::Orbs { count, damage, hits } => {
            let orbs = &mut player.gear.orbs;
            let wanted = (orbs.len() + player.rng.count(count) as usize).min(definition.most as usize);
            orbs.resize(wanted.max(orbs.len()), Orb { hits_left: hits, damage, cooldown: Ticks(0) });
        }
        ItemEffect::Invisibility(seconds) => player.turn_invisible(seconds),
        // `use_item` applies these to the world.
        ItemEffect::Bomb { .. } | ItemEffect::TimeStop(_) => {}
    }
}

/// Nobody can tell what they stand in when time moves again, so the players are safe for a moment then.
pub fn run_down_time_stop(players: &mut [Player], projectiles: &mut Projectiles) {
    if projectiles.time_stop.is_running() && projectiles.time_stop.count_down() {
        for player in living_mut(players) {
            player.invulnerable_timer = player.invulnerable_timer.max(MIN_WARNING);
        }
    }
}
