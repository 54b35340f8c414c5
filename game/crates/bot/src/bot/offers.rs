//! Which offers and items the bot wants. It never reads an augment's rarity or points.

use super::{rhythm, skill::Skill};
use crate::observation::Observation;
use ashroot_content::{
    ItemEffect,
    augment::{Augment, Stats},
};
use ashroot_core::{hash::hash_of, math::Vec3};
use ashroot_level::{
    dungeon::RoomId,
    loot::{Item, Offer, Price},
};
use ashroot_sim::world::Pedestal;

/// Taking or salvaging the offer on a pedestal.
#[derive(Clone, Copy)]
pub(super) struct Trade {
    pub pedestal: usize,
    pub position: Vec3,
    /// The slot of the augment to replace or reforge.
    pub slot: u8,
    pub is_salvage: bool,
}

/// What the bot chooses by, besides the offers themselves.
#[derive(Clone, Copy)]
pub(super) struct Preferences<'a> {
    pub skill: Skill,
    pub weapons_tried: &'a [String],
}

/// The trade in a room that has the highest score. Of equal ones, it is the last.
pub(super) fn best_trade_in(seen: Observation, room: RoomId, preferences: Preferences) -> Option<Trade> {
    let slots = seen.player().augments.len().max(1) as u8;
    let mut scored = Vec::new();
    for (index, pedestal) in seen.pedestals(room) {
        for slot in 0..slots {
            for is_salvage in [false, true] {
                let trade = Trade { pedestal: index, position: pedestal.position, slot, is_salvage };
                if let Some(score) = score_trade(seen, pedestal, trade, preferences) {
                    scored.push((score, trade));
                }
            }
        }
    }
    scored.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, trade)| trade)
}

/// The bot leaves a healing item until most of it would be used.
pub(super) fn wants_item(seen: Observation, item: &Item) -> bool {
    let player = seen.player();
    match seen.item_effect(item.name()) {
        Some(ItemEffect::Heal(health)) => player.stats.max_health - player.health > health * 0.6,
        _ => seen.has_room_for(item),
    }
}

/// How much the bot wants a trade, or none if it does not want it or cannot make it.
fn score_trade(
    seen: Observation,
    pedestal: &Pedestal,
    trade: Trade,
    preferences: Preferences,
) -> Option<f32> {
    let player = seen.player();
    let max_health = player.stats.max_health;
    let offer = pedestal.offer.as_ref()?;
    if trade.is_salvage {
        return seen.can_salvage(trade.pedestal).then_some(0.001);
    }
    let costs_too_much_health =
        matches!(pedestal.price, Price::Health(fraction) if player.health / max_health - fraction < 0.5);
    if !seen.can_take(trade.pedestal, trade.slot) || costs_too_much_health {
        return None;
    }
    let score_augment = |augment: &Augment| {
        let after = strength(seen, &player.stats_after_taking(augment, trade.slot), preferences.skill);
        let gain = after / strength(seen, &player.stats, preferences.skill) - 1.0;
        (gain > 0.02).then_some(gain)
    };
    match offer {
        Offer::Augment(augment) => score_augment(augment),
        Offer::RerollBane | Offer::RaiseRarity => score_augment(&seen.reforged(offer, trade.slot)?),
        // Each run prefers other relics, and tries each weapon once.
        Offer::Relic(id) => Some(1.0 + (hash_of(&(id, seen.seed())) % 1000) as f32 / 1000.0),
        Offer::Weapon(id) => (!preferences.weapons_tried.contains(id)).then_some(0.03),
        Offer::Health(health) => (max_health - player.health > health * 0.7).then_some(0.5),
        Offer::Challenge => (player.health > max_health * 0.7).then_some(0.002),
        Offer::Item(item) => wants_item(seen, item).then_some(0.04),
        Offer::Companion(_) => Some(1.0),
    }
}

/// Roughly how much damage the bot would deal with these stats before it dies.
fn strength(seen: Observation, stats: &Stats, skill: Skill) -> f32 {
    let output = rhythm::best_output(seen, stats, skill);
    let shot_factor = (1.0 + stats.critical_chance)
        * (1.0 + 0.06 * (stats.pierce + stats.ricochet) + stats.homing / 1500.0);
    let utility_factor =
        1.0 + 0.05 * stats.dash_charges + 0.005 * stats.max_mana + 0.1 * stats.mana_regeneration;
    let offense = stats.damage * output * shot_factor * utility_factor;
    offense * stats.max_health / (1.0 - stats.defense) * stats.speed.sqrt()
}
