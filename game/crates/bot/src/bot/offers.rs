//! Which offers and items the bot wants. It never reads an augment's rarity or points.

use super::{rhythm, skill::Skill};
use ashroot_content::{
    ItemEffect,
    augment::{Augment, Stats},
};
use ashroot_core::hash::hash_of;
use ashroot_level::{
    dungeon::RoomId,
    loot::{Item, Offer, Price},
};
use ashroot_sim::run::PlayerView;

/// Taking or salvaging the offer on a pedestal.
#[derive(Clone, Copy)]
pub(super) struct Trade {
    pub pedestal: usize,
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
pub(super) fn best_trade_in(view: PlayerView, room: RoomId, preferences: Preferences) -> Option<Trade> {
    let slots = view.player().augments.len().max(1) as u8;
    let pedestals = view.world().loot.pedestals.iter().enumerate();
    let mut scored = Vec::new();
    for (pedestal, _) in pedestals.filter(|(_, pedestal)| pedestal.room == room) {
        for slot in 0..slots {
            for is_salvage in [false, true] {
                let trade = Trade { pedestal, slot, is_salvage };
                if let Some(score) = score_trade(view, trade, preferences) {
                    scored.push((score, trade));
                }
            }
        }
    }
    scored.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, trade)| trade)
}

/// The bot leaves a healing item until most of it would be used.
pub(super) fn wants_item(view: PlayerView, item: &Item) -> bool {
    let player = view.player();
    match view.content().items.get(item.name()).map(|definition| &definition.effect) {
        Some(ItemEffect::Heal(health)) => player.stats.max_health - player.health > health * 0.6,
        _ => player.wants_item(item, view.content()),
    }
}

/// How much the bot wants a trade, or none if it does not want it or cannot make it.
fn score_trade(view: PlayerView, trade: Trade, preferences: Preferences) -> Option<f32> {
    let player = view.player();
    let max_health = player.stats.max_health;
    let pedestal = &view.world().loot.pedestals[trade.pedestal];
    let offer = pedestal.offer.as_ref()?;
    if trade.is_salvage {
        return view.salvage_value(trade.pedestal).map(|_| 0.001);
    }
    let costs_too_much_health =
        matches!(pedestal.price, Price::Health(fraction) if player.health / max_health - fraction < 0.5);
    if view.refusal(trade.pedestal, trade.slot).is_some() || costs_too_much_health {
        return None;
    }
    let score_augment = |augment: &Augment| {
        let after = strength(view, &player.stats_after_taking(augment, trade.slot), preferences.skill);
        let gain = after / strength(view, &player.stats, preferences.skill) - 1.0;
        (gain > 0.02).then_some(gain)
    };
    match offer {
        Offer::Augment(augment) => score_augment(augment),
        Offer::RerollBane | Offer::RaiseRarity => score_augment(&view.reforged(offer, trade.slot)?),
        // Each run prefers other relics, and tries each weapon once.
        Offer::Relic(id) => Some(1.0 + (hash_of(&(id, view.setup().seed)) % 1000) as f32 / 1000.0),
        Offer::Weapon(id) => (!preferences.weapons_tried.contains(id)).then_some(0.03),
        Offer::Health(health) => (max_health - player.health > health * 0.7).then_some(0.5),
        Offer::Challenge => (player.health > max_health * 0.7).then_some(0.002),
        Offer::Item(item) => wants_item(view, item).then_some(0.04),
        Offer::Companion(_) => Some(1.0),
    }
}

/// Roughly how much damage the bot would deal with these stats before it dies.
fn strength(view: PlayerView, stats: &Stats, skill: Skill) -> f32 {
    let output = rhythm::best_output(view, stats, skill);
    let shot_factor = (1.0 + stats.critical_chance)
        * (1.0 + 0.06 * (stats.pierce + stats.ricochet) + stats.homing / 1500.0);
    let utility_factor =
        1.0 + 0.05 * stats.dash_charges + 0.005 * stats.max_mana + 0.1 * stats.mana_regeneration;
    let offense = stats.damage * output * shot_factor * utility_factor;
    offense * stats.max_health / (1.0 - stats.defense) * stats.speed.sqrt()
}
