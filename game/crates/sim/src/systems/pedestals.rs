//! Puts a floor's offers on its pedestals, and finds the pedestal that a player is at.

use crate::{
    context::TickContext,
    world::{EYE_HEIGHT, Loot, Pedestal, Player},
};
use ashroot_core::{
    hash::hash_of,
    math::{heading, horizontal, up},
    seed::Seed,
};
use ashroot_level::{
    dungeon::{PedestalSpawn, Room},
    loot::{Item, Offer, PedestalKind, Price},
    space::CollisionWorld,
};

/// Metres from a pedestal within which its offer can be taken.
const REACH: f32 = 3.2;
/// Metres from the line of the crosshair within which an offer is being looked at.
const LOOK_RADIUS: f32 = 1.2;
/// Offered in place of a relic once the players hold them all.
const RELIC_SUBSTITUTE: Item = Item::Amber(40);

/// Sets out a new floor's pedestals. A room with enemies keeps its rewards back until it is won.
pub fn set_out(loot: &mut Loot, players: &[Player], context: &TickContext) {
    loot.pedestals.clear();
    for (room, spawn) in context.floor.pedestals() {
        let is_held_back = is_reward(spawn) && !room.enemies.is_empty();
        let offer =
            if is_held_back { None } else { without_duplicates(&spawn.offer, loot, players, context) };
        loot.pedestals.push(Pedestal {
            room: room.id,
            position: spawn.position,
            kind: spawn.kind,
            offer,
            price: match spawn.price {
                Price::Amber(amber) => {
                    Price::Amber((amber as f32 * (1.0 + context.heat.prices)).round() as u32)
                }
                other => other,
            },
        });
    }
}

/// Fills the pedestals that a room has kept empty until it was won.
pub fn reveal_rewards(won: &Room, loot: &mut Loot, players: &[Player], context: &TickContext) {
    for (index, (room, spawn)) in context.floor.pedestals().enumerate() {
        if room.id == won.id && is_reward(spawn) {
            loot.pedestals[index].offer = without_duplicates(&spawn.offer, loot, players, context);
        }
    }
}

fn is_reward(spawn: &PedestalSpawn) -> bool {
    spawn.kind == PedestalKind::Pedestal || spawn.offer == Offer::Engrave
}

/// The index of the nearest pedestal with an offer that a player faces, with no solid in front of it.
pub fn in_reach(player: &Player, loot: &Loot, collision: CollisionWorld) -> Option<usize> {
    let facing = heading(player.yaw);
    let reachable = loot.pedestals.iter().enumerate().filter_map(|(index, pedestal)| {
        let offset = horizontal(pedestal.position - player.body.feet);
        let ahead = offset.dot(&facing);
        let is_faced = ahead > 0.0 && offset.cross(&facing).norm() < (ahead * 0.75).max(1.1);
        let is_level = (pedestal.position.y - player.body.feet.y).abs() <= REACH;
        (offset.norm() <= REACH && is_level && is_faced && shows_offer(pedestal, player, collision))
            .then_some((index, offset.norm()))
    });
    reachable.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

/// The index of the pedestal in a player's room whose offer is nearest to their crosshair, with no solid in front.
pub fn looked_at(player: &Player, loot: &Loot, collision: CollisionWorld) -> Option<usize> {
    let aim = player.aim();
    let in_sight = loot.pedestals.iter().enumerate().filter_map(|(index, pedestal)| {
        let offset = pedestal.position + up(1.8) - player.eye();
        let miss = offset.cross(&aim).norm();
        let is_aimed_at = offset.dot(&aim) > 0.0 && miss < LOOK_RADIUS;
        (pedestal.room == player.room && is_aimed_at && shows_offer(pedestal, player, collision))
            .then_some((index, miss))
    });
    in_sight.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

/// Whether a pedestal has an offer that the player can see. The line of sight ends above it at eye height, where
/// there is always free space.
fn shows_offer(pedestal: &Pedestal, player: &Player, collision: CollisionWorld) -> bool {
    pedestal.offer.is_some() && collision.is_clear(player.eye(), pedestal.position + up(EYE_HEIGHT))
}

/// A relic that is held or on offer already gives way to another. No player gets a second companion.
fn without_duplicates(
    offer: &Offer,
    loot: &Loot,
    players: &[Player],
    context: &TickContext,
) -> Option<Offer> {
    let held: Vec<&String> = players.iter().flat_map(|player| &player.gear.relics).collect();
    let is_in_play = |id: &str| {
        held.iter().any(|held| *held == id)
            || loot
                .pedestals
                .iter()
                .any(|pedestal| matches!(&pedestal.offer, Some(Offer::Relic(other)) if other == id))
    };
    match offer {
        Offer::Relic(id) if is_in_play(id) => {
            let mut rng = Seed(hash_of(&(id, &held, context.floor.depth))).rng();
            let other =
                rng.weighted_id(
                    &context.content.relics,
                    |id, relic| if is_in_play(id) { 0.0 } else { relic.weight },
                );
            Some(other.map_or(Offer::Item(RELIC_SUBSTITUTE), |id| Offer::Relic(id.to_owned())))
        }
        Offer::Companion(_) if players.iter().all(|player| player.companion.is_some()) => None,
        _ => Some(offer.clone()),
    }
}
