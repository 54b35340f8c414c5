//! New content for a run in progress.

use super::{Floors, Rules, Run, State};
use crate::{
    content::Content,
    dungeon::{Floor, FloorError, Link, Room},
    seed::digest,
    space::Figure,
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
        if digest(&*floors[depth]) == digest(&*old) {
            floors.replace(old.clone());
        }
        let rules = Rules::new(&content, &self.setup, &floors, &[], depth);
        self.state.player.refit(rules.hero, rules.content);
        self.state.companion.take_if(|companion| !content.companions.contains_key(&companion.kind));
        if has_same_rooms(&old, rules.floor) {
            self.state.carry_over(&self.content, &old, rules);
        } else {
            self.state.arrive(rules.floor, rules.content);
        }
        self.barriers = self.state.barriers(rules.floor);
        self.state.unranked |= digest(&*content) != digest(&*self.content);
        (self.content, self.floors) = (content, floors);
        Ok(())
    }
}

impl State {
    fn carry_over(&mut self, old_content: &Content, old_floor: &Floor, rules: Rules) {
        let terrain = self.terrain(rules);
        let centre = rules.floor.room(self.room).centre;
        self.enemies.retain(|enemy| rules.content.enemies.contains_key(&enemy.kind));
        for enemy in &mut self.enemies {
            enemy.retune(old_content, rules.content, rules.toughness());
        }
        // A wall may have been moved into a bullet's way, or onto the player.
        if !std::ptr::eq(old_floor, rules.floor) {
            self.bullets.reconsider();
            self.notice_hazards(rules.floor.room(self.room).hazards.len());
        }
        if !Figure::PLAYER.fits(terrain, self.player.body.feet) {
            self.player.place(centre);
        }
        let offers = |floor| Floor::offers(floor).map(|(_, offer)| offer);
        for (pedestal, (old, new)) in
            self.pedestals.iter_mut().zip(offers(old_floor).zip(offers(rules.floor)))
        {
            pedestal.at = new.at;
            // What the player has left on a pedestal stays.
            if pedestal.ware.as_ref() == Some(&old.ware) {
                (pedestal.stand, pedestal.ware, pedestal.price) =
                    (new.stand, Some(new.ware.clone()), new.price);
            }
            pedestal.ware.take_if(|ware| !ware.is_in(rules.content));
        }
    }
}

fn has_same_rooms(old: &Floor, new: &Floor) -> bool {
    let outline = |room: &Room| {
        let (counts, place) = ([room.offers.len(), room.caches.len(), room.items.len()], room.placement);
        (room.kind, room.scene.clone(), place.origin, place.facing, counts)
    };
    let joint = |link: &Link| (link.a, link.b, link.lock);
    old.depth == new.depth
        && old.links.iter().map(joint).eq(new.links.iter().map(joint))
        && old.rooms.iter().map(outline).eq(new.rooms.iter().map(outline))
}
