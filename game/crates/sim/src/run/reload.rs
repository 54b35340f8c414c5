//! New content for a run in progress.

use super::{Floors, Rules, Run, World};
use crate::{
    content::Content,
    dungeon::{Floor, FloorError, Link, Room},
    seed::hash_of,
    space::Cylinder,
};
use std::sync::Arc;

impl Run {
    /// Goes on with other content, between two ticks, and is then unranked. On failure nothing has changed.
    ///
    /// The floors are made again from the same seed. If this one still has the same rooms, the run
    /// goes on where it is; otherwise the player stands at its start again.
    pub fn reload(&mut self, content: Arc<Content>) -> Result<(), FloorError> {
        let (old, trial_room) = (self.floor().clone(), self.trial_room.as_deref());
        let mut floors = Floors::generate(&content, &self.setup, trial_room, old.depth)?;
        let depth = old.depth.min(floors.deepest().depth);
        if hash_of(&*floors[depth]) == hash_of(&*old) {
            floors.replace(old.clone());
        }
        let rules = Rules::new(&content, &self.setup, &floors, &[], depth);
        self.world.player.refit(rules.hero, rules.content);
        self.world.companion.take_if(|companion| !content.companions.contains_key(&companion.kind));
        if has_same_rooms(&old, rules.floor) {
            self.world.carry_over(&self.content, &old, rules);
        } else {
            self.world.arrive(rules.floor, rules.content);
        }
        self.barriers = self.world.barriers(rules.floor);
        self.world.unranked |= hash_of(&*content) != hash_of(&*self.content);
        (self.content, self.floors) = (content, floors);
        Ok(())
    }
}

impl World {
    fn carry_over(&mut self, old_content: &Content, old_floor: &Floor, rules: Rules) {
        let terrain = self.terrain(rules);
        let centre = rules.floor.room(self.room).center;
        self.enemies.retain(|enemy| rules.content.enemies.contains_key(&enemy.kind));
        for enemy in &mut self.enemies {
            enemy.retune(old_content, rules.content, rules.toughness());
        }
        // A wall may have been moved into a bullet's way, or onto the player.
        if !std::ptr::eq(old_floor, rules.floor) {
            self.bullets.invalidate_sweeps();
            self.notice_hazards(rules.floor.room(self.room).hazards.len());
        }
        if !Cylinder::PLAYER.fits(terrain, self.player.body.feet) {
            self.player.place(centre);
        }
        let offers = |floor| Floor::pedestals(floor).map(|(_, offer)| offer);
        for (pedestal, (old, new)) in
            self.pedestals.iter_mut().zip(offers(old_floor).zip(offers(rules.floor)))
        {
            pedestal.position = new.position;
            // What the player has left on a pedestal stays.
            if pedestal.offer.as_ref() == Some(&old.offer) {
                (pedestal.kind, pedestal.offer, pedestal.price) =
                    (new.kind, Some(new.offer.clone()), new.price);
            }
            pedestal.offer.take_if(|ware| !ware.is_in(rules.content));
        }
    }
}

fn has_same_rooms(old: &Floor, new: &Floor) -> bool {
    let outline = |room: &Room| {
        let (counts, place) = ([room.pedestals.len(), room.containers.len(), room.items.len()], room.placement);
        (room.kind, room.scene.clone(), place.origin, place.facing, counts)
    };
    let joint = |link: &Link| (link.a, link.b, link.lock);
    old.depth == new.depth
        && old.links.iter().map(joint).eq(new.links.iter().map(joint))
        && old.rooms.iter().map(outline).eq(new.rooms.iter().map(outline))
}
