//! Taking, buying and salvaging the offer on a pedestal. Treasure, crates, stalls and anvils all work this way.

use super::{fights, items, pedestals};
use crate::{
    context::TickContext,
    event::Event,
    world::{Companion, Enemies, FloorState, Loot, Pedestal, Player, Projectiles},
};
use ashroot_content::{ItemEffect, augment::Augment};
use ashroot_core::ids::PlayerId;
use ashroot_level::loot::{Item, Offer, Price};

/// Why a player cannot take an offer now. Each has a message in `data/languages/`, such as `refusal-InFight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotEnoughAmber,
    NotEnoughHealth,
    FullHealth,
    InventoryFull,
    AlreadyHeld,
    NoAugment,
    NothingToEngrave,
    NoPotionHealing,
    CannotReforge,
    InFight,
}

/// Answers each player's take and salvage buttons.
pub fn take_or_salvage(
    players: &mut [Player],
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    floor_state: &mut FloorState,
    loot: &mut Loot,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for index in 0..players.len() {
        let player = &mut players[index];
        let takes = player.pressed(|input| input.take);
        if player.is_dead || !(takes || player.pressed(|input| input.salvage)) {
            continue;
        }
        let Some(pedestal) = pedestals::in_reach(player, loot, context.collision(floor_state)) else {
            continue;
        };
        if !takes {
            salvage(player, pedestal, loot, context, events);
        } else if take(player, pedestal, loot, floor_state, context, events) == Some(Offer::Challenge) {
            start_challenge(player.id, players, enemies, projectiles, floor_state, context, events);
        }
    }
}

/// Pays for the offer on a pedestal and takes it, unless that is refused. Returns the offer that was taken.
fn take(
    player: &mut Player,
    index: usize,
    loot: &mut Loot,
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Option<Offer> {
    let pedestal = loot.pedestals[index].clone();
    let slot = player.input.slot;
    if refusal(player, &pedestal, slot, floor_state, context).is_some() {
        return None;
    }
    let offer = pedestal.offer?;
    match pedestal.price {
        Price::Free => {}
        Price::Health(fraction) => player.health -= fraction * player.attributes.max_health,
        Price::Amber(amber) => {
            player.inventory.amber -= amber;
            player.run_stats.amber_spent += amber;
        }
    }
    clear_pedestal(index, loot);
    loot.pedestals[index].offer = give(player, &offer, slot, context, events);
    events.push(Event::TookOffer { player: player.id, offer: offer.clone(), position: pedestal.position });
    Some(offer)
}

fn salvage(
    player: &mut Player,
    index: usize,
    loot: &mut Loot,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(amber) = salvage_value(&loot.pedestals[index], context) else { return };
    clear_pedestal(index, loot);
    items::receive(player, &Item::Amber(amber), context, events);
    events.push(Event::Salvaged { player: player.id, amber, position: loot.pedestals[index].position });
}

/// Empties a pedestal, with the others that it was a choice between. What is left on it in exchange costs nothing.
fn clear_pedestal(chosen: usize, loot: &mut Loot) {
    let room = loot.pedestals[chosen].room;
    let is_choice = loot.pedestals[chosen].is_choice_in(room);
    for (index, pedestal) in loot.pedestals.iter_mut().enumerate() {
        if index == chosen || (is_choice && pedestal.is_choice_in(room)) {
            pedestal.offer = None;
            pedestal.price = Price::Free;
        }
    }
}

/// Gives a player an offer, and returns what they put down for it.
pub fn give(
    player: &mut Player,
    offer: &Offer,
    slot: u8,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Option<Offer> {
    let TickContext { hero, content, .. } = context;
    let mut put_down = None;
    match offer {
        Offer::Augment(augment) => {
            put_down = player.wear(augment.clone(), slot, hero, content).map(Offer::Augment)
        }
        Offer::Relic(id) if player.gear.relics.contains(id) => {}
        Offer::Relic(id) => player.gear.relics.push(id.clone()),
        Offer::Weapon(weapon) => {
            put_down = Some(Offer::Weapon(player.gear.weapon_drop(hero, content)));
            player.gear.weapon = Some(weapon.id.clone());
            player.gear.affixes.clone_from(&weapon.affixes);
        }
        Offer::Item(item) => items::receive(player, item, context, events),
        Offer::Companion(id) => {
            player.companion = Some(Companion::new(id, &content.companions[id], player.ground_position()))
        }
        Offer::Health(health) => player.heal(*health, events),
        Offer::RerollBane | Offer::RaiseRarity => {
            let index = augment_index(player, slot)?;
            player.augments[index] = reforged(player, offer, slot, context)?;
        }
        Offer::Engrave => {
            let engraving = player.chosen_engraving(slot);
            player.gear.engravings.extend(engraving);
        }
        // It changes the floor and not the player: see `start_challenge`.
        Offer::Challenge => {}
    }
    player.update_effects(hero, content);
    put_down
}

pub fn start_challenge(
    starter: PlayerId,
    players: &mut [Player],
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    fights::start(starter, players, enemies, projectiles, floor_state, context, events);
    if let Some(fight) = &mut floor_state.fight {
        fight.is_challenge = true;
    }
}

/// Why a player cannot take the offer on a pedestal, with an augment slot chosen.
pub fn refusal(
    player: &Player,
    pedestal: &Pedestal,
    slot: u8,
    floor_state: &FloorState,
    context: &TickContext,
) -> Option<Refusal> {
    let offer = pedestal.offer.as_ref()?;
    let is_potion = |item: &Item| {
        context.content.items.get(item.name()).is_some_and(|item| matches!(item.effect, ItemEffect::Heal(_)))
    };
    let refusal = match (offer, pedestal.price) {
        (Offer::Health(_), _) if !player.is_wounded() => Refusal::FullHealth,
        (Offer::Item(item), _) if is_potion(item) && player.attributes.potion_healing == 0.0 => {
            Refusal::NoPotionHealing
        }
        (Offer::Item(item), _) if is_potion(item) && !player.is_wounded() => Refusal::FullHealth,
        (Offer::Item(item), _) if !player.wants_item(item, context.content) => Refusal::InventoryFull,
        (Offer::Weapon(weapon), _) if *weapon == player.gear.weapon_drop(context.hero, context.content) => {
            Refusal::AlreadyHeld
        }
        (Offer::RerollBane | Offer::RaiseRarity | Offer::Engrave, _) if player.augments.is_empty() => {
            Refusal::NoAugment
        }
        (Offer::Engrave, _) if player.chosen_engraving(slot).is_none() => Refusal::NothingToEngrave,
        (Offer::RerollBane | Offer::RaiseRarity, _) if reforged(player, offer, slot, context).is_none() => {
            Refusal::CannotReforge
        }
        (Offer::Challenge, _) if floor_state.fight.is_some() => Refusal::InFight,
        (_, Price::Amber(amber)) if amber > player.inventory.amber => Refusal::NotEnoughAmber,
        (_, Price::Health(fraction)) if fraction * player.attributes.max_health >= player.health => {
            Refusal::NotEnoughHealth
        }
        _ => return None,
    };
    Some(refusal)
}

/// What an anvil's offer would make of the augment in a slot. A unique cannot be reforged.
pub fn reforged(player: &Player, offer: &Offer, slot: u8, context: &TickContext) -> Option<Augment> {
    let augment =
        Some(&player.augments[augment_index(player, slot)?]).filter(|augment| !augment.is_unique())?;
    let realm = context.realm();
    let mut rng = context.setup.seed.derive("forge", context.floor.depth.0.into()).rng();
    [&realm.treasure_pool, &realm.boss_pool].into_iter().find_map(|pool| {
        let pool = &context.content.pools[pool];
        if *offer == Offer::RaiseRarity {
            augment.with_raised_rarity(pool)
        } else {
            augment.with_rerolled_bane(pool, &context.content.stats, &mut rng)
        }
    })
}

/// The amber for salvaging the offer on a pedestal. Only a free augment can be salvaged, in a mode with builds.
pub fn salvage_value(pedestal: &Pedestal, context: &TickContext) -> Option<u32> {
    let builds = &context.mode.builds;
    let augment = pedestal.augment().filter(|_| builds.enabled && pedestal.price == Price::Free)?;
    Some((augment.baseline.0 as f32 * builds.salvage).round() as u32)
}

/// The index of the worn augment that a slot stands for, or none if the player wears none.
fn augment_index(player: &Player, slot: u8) -> Option<usize> {
    let last = player.augments.len().checked_sub(1)?;
    Some(usize::from(slot).min(last))
}
