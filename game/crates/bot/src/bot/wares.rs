//! What the bot wants from the stands of the rooms that it has been in. It never reads an augment's rarity or points.

use super::{Skill, rhythm};
use ashroot_content::augment::{Augment, Stats};
use ashroot_level::{dungeon::RoomId, loot::{Price, Offer}};
use ashroot_sim::run::Run;
use ashroot_core::hash::hash_of;

#[derive(Clone, Copy)]
pub(super) struct Deal {
    pub pedestal: usize,
    pub slot: u8,
    pub salvages: bool,
}

/// What it chooses by, besides the wares themselves.
#[derive(Clone, Copy)]
pub(super) struct Taste<'a> {
    pub skill: Skill,
    /// The weapons that it has held.
    pub tried: &'a [String],
}

/// The best thing to take in a room.
pub(super) fn best_in(run: &Run, room: RoomId, taste: Taste) -> Option<Deal> {
    let (pedestals, slots) = (&run.world().pedestals, run.world().player.augments.len().max(1) as u8);
    let here = (0..pedestals.len()).filter(|&index| pedestals[index].room == room);
    let deals = here.flat_map(|pedestal| {
        (0..slots).flat_map(move |slot| [false, true].map(|salvages| Deal { pedestal, slot, salvages }))
    });
    let desired = deals.filter_map(|deal| Some((desire(run, deal, taste)?, deal)));
    desired.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, deal)| deal)
}

/// None for what it does not want, or cannot have.
fn desire(run: &Run, Deal { pedestal, slot, salvages }: Deal, Taste { skill, tried }: Taste) -> Option<f32> {
    let (player, stand) = (&run.world().player, &run.world().pedestals[pedestal]);
    let (ware, full) = (stand.offer.as_ref()?, player.stats.max_health);
    if salvages {
        return run.salvage_value(pedestal).map(|_| 0.001);
    }
    // It pays at an altar only from what it can spare.
    if run.refusal(pedestal, slot).is_some()
        || matches!(stand.price, Price::Health(share) if player.health / full - share < 0.5)
    {
        return None;
    }
    let worth = |stats: &Stats| worth(stats, rhythm::best_output(run, stats, skill));
    let gain = |augment: &Augment| {
        Some(worth(&player.stats_after_taking(augment, slot)) / worth(&player.stats) - 1.0)
            .filter(|gain| *gain > 0.02)
    };
    match ware {
        Offer::Augment(augment) => gain(augment),
        Offer::Reroll | Offer::Raise => gain(&run.reforged(ware, slot)?),
        // Each run has its own taste in relics, and tries each weapon once.
        Offer::Relic(name) => Some(1.0 + (hash_of(&(name, run.setup().seed)) % 1000) as f32 / 1000.0),
        Offer::Weapon(name) => (!tried.contains(name)).then_some(0.03),
        Offer::Health(health) => (full - player.health > health * 0.7).then_some(0.5),
        Offer::Challenge => (player.health > full * 0.7).then_some(0.002),
        Offer::Item(item) => super::explore::is_worth_having(run, item).then_some(0.04),
        Offer::Companion(_) => Some(1.0),
    }
}

/// Damage dealt before dying, roughly, at an `output` of so many plain shots a second.
fn worth(stats: &Stats, output: f32) -> f32 {
    let shots =
        (1.0 + stats.critical) * (1.0 + 0.06 * (stats.pierce + stats.ricochet) + stats.homing / 1500.0);
    let means = 1.0 + 0.05 * stats.dash_charges + 0.005 * stats.max_mana + 0.1 * stats.mana_regeneration;
    stats.damage * output * shots * means * stats.max_health / (1.0 - stats.defense) * stats.speed.sqrt()
}
