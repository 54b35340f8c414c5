//! Which offers and items the bot wants. It never reads an augment's rarity or points.

use super::{rhythm, skill::Skill};
use crate::observation::Observation;
use ashroot_content::{Counter, ItemEffect, augment::Effect};
use ashroot_core::{hash::hash_of, math::Vec3};
use ashroot_level::{
    dungeon::RoomId,
    loot::{Item, Offer, Price, WeaponDrop},
};
use ashroot_sim::world::{Pedestal, Player};

/// The share of the time for which the bot guesses that a condition holds.
const GUESSED_UPTIME: f32 = 0.45;
/// What it guesses that a stat with a reaction adds to its strength as a boon, or takes away as a bane.
const GUESSED_REACTION_WORTH: f32 = 0.15;
/// It takes nothing that would make it stronger by less than this share.
const MIN_GAIN: f32 = 0.02;

/// Taking or salvaging the offer on a pedestal.
#[derive(Clone, Copy)]
pub(super) struct Trade {
    pub pedestal: usize,
    pub position: Vec3,
    /// The slot of the augment to replace or reforge, or of the engraving.
    pub slot: u8,
    pub is_salvage: bool,
}

/// What the bot chooses by, besides the offers themselves.
#[derive(Clone, Copy)]
pub(super) struct Preferences<'a> {
    pub skill: Skill,
    pub weapons_tried: &'a [String],
    pub affixes_tried: &'a [Vec<Effect>],
}

/// The trade in a room that has the highest score. Of equal ones, it is the last.
pub(super) fn best_trade_in(seen: Observation, room: RoomId, preferences: Preferences) -> Option<Trade> {
    let mut scored = Vec::new();
    for (index, pedestal) in seen.pedestals(room) {
        for slot in 0..pedestal.offer.as_ref().map_or(0, |offer| seen.slot_count(offer)) {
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
        Some(ItemEffect::Heal(health)) => {
            seen.has_room_for(item) && player.attributes.max_health - player.health > health * 0.6
        }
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
    let max_health = player.attributes.max_health;
    let offer = pedestal.offer.as_ref()?;
    if trade.is_salvage {
        return seen.can_salvage(trade.pedestal).then_some(0.001);
    }
    let costs_too_much_health =
        matches!(pedestal.price, Price::Health(fraction) if player.health / max_health - fraction < 0.5);
    if !seen.can_take(trade.pedestal, trade.slot) || costs_too_much_health {
        return None;
    }
    let score_gain = |offer: &Offer| {
        let after = strength(seen, &seen.player_after(offer, trade.slot), preferences.skill);
        Some(after / strength(seen, player, preferences.skill) - 1.0).filter(|&gain| gain > MIN_GAIN)
    };
    match offer {
        Offer::Augment(_) | Offer::RerollBane | Offer::RaiseRarity | Offer::Engrave => score_gain(offer),
        // Each run prefers other relics, and tries each weapon once.
        Offer::Relic(id) => Some(1.0 + (hash_of(&(id, seen.seed())) % 1000) as f32 / 1000.0),
        Offer::Weapon(weapon) if !preferences.weapons_tried.contains(&weapon.id) => Some(0.03),
        // Of weapons that it has tried, it prefers the one whose affixes are better.
        Offer::Weapon(weapon) => {
            let affixes = weapon
                .affixes
                .clone()
                .filter(|affixes| !preferences.affixes_tried.contains(&affixes.effects))?;
            score_gain(&Offer::Weapon(WeaponDrop { id: seen.weapon_id().to_owned(), affixes: Some(affixes) }))
                .filter(|&gain| gain > 5.0 * MIN_GAIN)
        }
        Offer::Health(health) => (max_health - player.health > health * 0.7).then_some(0.5),
        Offer::Challenge => (player.health > max_health * 0.7).then_some(0.002),
        Offer::Item(item) => wants_item(seen, item).then_some(0.04),
        Offer::Companion(_) => Some(1.0),
    }
}

/// Roughly how much damage the bot would deal with a player's build before it dies.
fn strength(seen: Observation, player: &Player, skill: Skill) -> f32 {
    let effects = &player.effects;
    let changes = effects.modifiers.iter().map(|modifier| {
        let uptime = if modifier.when.is_empty() { 1.0 } else { GUESSED_UPTIME };
        let count = if modifier.per == Counter::Once { 1.0 } else { 2.0 };
        (modifier.attribute, modifier.amount * uptime * count)
    });
    let attributes = &effects.base.with_changes(changes);
    let stats_that_react =
        effects.reactions.iter().filter_map(|(path, _)| effects.stats.get(path.strip_prefix("stats/")?));
    let reaction_factor: f32 =
        stats_that_react.map(|amount| 1.0 + GUESSED_REACTION_WORTH * amount.signum()).product();
    let handling_factor = (attributes.range / effects.base.range).min(1.0).sqrt().sqrt()
        * (0.9 + 0.1 * attributes.potion_healing)
        / (1.0 + 0.03 * (attributes.spread - effects.base.spread));
    let output = rhythm::best_output(seen, attributes, skill) * reaction_factor * handling_factor;
    let shot_factor = (1.0 + attributes.critical_chance)
        * (1.0 + 0.06 * (attributes.pierce + attributes.ricochet) + attributes.homing / 1500.0);
    let utility_factor = 1.0
        + 0.05 * attributes.dash_charges
        + 0.005 * attributes.max_mana
        + 0.1 * attributes.mana_regeneration;
    let offense = attributes.damage * output * shot_factor * utility_factor;
    offense * attributes.max_health / (1.0 - attributes.defense) * attributes.speed.sqrt()
}
