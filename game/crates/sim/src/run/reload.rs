//! Gives a run in progress new content, when a designer saves a file.

use super::{Floors, Run};
use crate::{
    context::TickContext,
    heat::HeatRules,
    systems::{floors, rooms},
    world::{Loot, World},
};
use ashroot_content::{Content, augment::Augment};
use ashroot_core::hash::hash_of;
use ashroot_level::{
    dungeon::{Floor, FloorError, Link, Room},
    loot::Offer,
    space::Cylinder,
};
use std::sync::Arc;

impl Run {
    /// Goes on with other content, between two ticks. On failure nothing has changed.
    ///
    /// If only presentation differs, such as a color or a title, play goes on exactly as it would have. If the rules
    /// differ, the run is unranked. The floors are made again from the same seed, and if the players' floor no longer
    /// has the same rooms, they stand at its start again.
    pub fn reload(&mut self, content: Arc<Content>) -> Result<(), FloorError> {
        let old_floor = self.floor().clone();
        let Self { scenario, world, .. } = self;
        let mut new_floors =
            Floors::generate(&content, &scenario.setup, scenario.single_room.as_deref(), old_floor.depth)?;
        let depth = old_floor.depth.min(new_floors.deepest().depth);
        let is_same_floor = hash_of(&*new_floors[depth]) == hash_of(&*old_floor);
        if is_same_floor && looks_the_same(&old_floor, &new_floors[depth]) {
            // The picture rebuilds a floor only when it is another value.
            new_floors.replace(old_floor.clone());
        }
        let old_content = std::mem::replace(&mut scenario.content, content);
        scenario.heat = HeatRules::new(&scenario.content, &scenario.setup);
        scenario.floors = new_floors;
        scenario.barriers = Default::default();

        let context = scenario.context(depth, world.now);
        let has_new_rules = context.content.rules_hash() != old_content.rules_hash();
        if has_new_rules {
            world.unranked = true;
            update_players(world, &context);
        }
        for augment in world
            .players
            .iter_mut()
            .flat_map(|player| player.augments.iter_mut().chain(&mut player.gear.affixes))
        {
            update_rarity(augment, &old_content, context.content);
        }
        if !has_same_rooms(&old_floor, context.floor) {
            floors::arrive(world, &context);
        } else {
            update_pedestals(&mut world.loot, &old_floor, &old_content, &context);
            if has_new_rules {
                update_enemies(world, &old_content, &context);
            }
            if !is_same_floor {
                adapt_to_changed_rooms(world, &context);
            }
        }
        self.update_barriers();
        Ok(())
    }
}

fn update_players(world: &mut World, context: &TickContext) {
    for player in &mut world.players {
        player.update_effects(context.hero, context.content);
        player.companion.take_if(|companion| !context.content.companions.contains_key(&companion.kind));
    }
}

fn update_enemies(world: &mut World, old_content: &Content, context: &TickContext) {
    world.enemies.all.retain(|enemy| context.content.enemies.contains_key(&enemy.kind));
    for enemy in world.enemies.iter_mut() {
        enemy.reload(old_content, context.content, context.enemy_health_factor());
    }
}

/// A wall may have been moved into a bullet's way or onto a player, and the hazards may be others.
fn adapt_to_changed_rooms(world: &mut World, context: &TickContext) {
    world.projectiles.bullets.invalidate_sweeps();
    let collision = context.collision(&world.floor_state);
    for player in &mut world.players {
        let room = context.floor.room(player.room);
        rooms::set_room(player, room, &mut world.floor_state, context);
        if !Cylinder::PLAYER.fits(collision, player.body.feet) {
            player.teleport(room.center);
        }
    }
}

/// Each pedestal gets the new floor's offer, unless its old one has been taken or swapped.
fn update_pedestals(loot: &mut Loot, old_floor: &Floor, old_content: &Content, context: &TickContext) {
    let spawns = old_floor.pedestals().zip(context.floor.pedestals());
    for (pedestal, ((_, old), (_, new))) in loot.pedestals.iter_mut().zip(spawns) {
        pedestal.position = new.position;
        if pedestal.offer.as_ref() == Some(&old.offer)
            && (old.kind, &old.offer, old.price) != (new.kind, &new.offer, new.price)
        {
            pedestal.kind = new.kind;
            pedestal.offer = Some(new.offer.clone());
            pedestal.price = new.price;
        } else if let Some(Offer::Augment(augment)) = &mut pedestal.offer {
            update_rarity(augment, old_content, context.content);
        }
        pedestal.offer.take_if(|offer| !offer.is_valid_for(context.content));
    }
}

/// Gives an augment the new name and color of its rarity. Reforging knows a rarity by its name, so to rename one
/// would otherwise change play.
fn update_rarity(augment: &mut Augment, old_content: &Content, content: &Content) {
    let pools = old_content.pools.iter().filter_map(|(id, old)| Some((old, content.pools.get(id)?)));
    let mut rarities = pools.flat_map(|(old, new)| old.rarities.iter().zip(&new.rarities));
    if let Some((_, new)) =
        rarities.find(|(old, new)| old.name == augment.rarity && old.baseline == new.baseline)
    {
        augment.rarity.clone_from(&new.name);
        augment.color = new.color;
    }
}

/// Whether two floors with one hash also agree in what the hash leaves out.
fn looks_the_same<'a>(old: &'a Floor, new: &'a Floor) -> bool {
    let decorations = |floor: &'a Floor| {
        floor
            .rock
            .iter()
            .flat_map(|rock| &rock.decorations)
            .map(|decoration| (&decoration.prefab, decoration.position, decoration.yaw))
    };
    let offers = |floor| Floor::pedestals(floor).map(|(_, spawn)| &spawn.offer);
    offers(old).eq(offers(new)) && decorations(old).eq(decorations(new))
}

/// Whether all that the world knows of one floor, by the ids of its rooms and links, is true of the other too.
fn has_same_rooms(old: &Floor, new: &Floor) -> bool {
    let room_outline = |room: &Room| {
        let counts = [room.pedestals.len(), room.containers.len(), room.items.len()];
        (room.kind, room.scene.clone(), room.placement.origin, room.placement.facing, counts)
    };
    let link_outline = |link: &Link| (link.a, link.b, link.lock);
    old.depth == new.depth
        && old.links.iter().map(link_outline).eq(new.links.iter().map(link_outline))
        && old.rooms.iter().map(room_outline).eq(new.rooms.iter().map(room_outline))
}
