//! One fight, by itself.

use super::{Floors, Run};
use crate::{
    content::Content,
    dungeon::{Depth, FloorError, Plan, RoomKind, Setup, look_up},
};
use std::sync::Arc;

impl Run {
    /// A bare hero who has just walked into one of the mode's fights, a boss's among them. The seed picks the
    /// realm and the room. It is on a first floor, whose enemies are a match for a bare hero.
    pub fn single_fight(content: Arc<Content>, setup: Setup) -> Result<Self, FloorError> {
        let mut dice = setup.seed.derive("bout", 0).rng();
        let realms = &look_up(&content.modes, "modes", &setup.mode)?.floors;
        let realm = dice.pick(realms).map_or("", String::as_str);
        let floor = Arc::new(Plan::in_realm(&content, &setup, Depth(0), realm)?.generate()?);
        let is_fight = |kind| matches!(kind, RoomKind::Combat | RoomKind::Boss);
        let fights: Vec<_> = floor.rooms.iter().filter(|room| is_fight(room.kind)).collect();
        let room = dice.pick(&fights).copied().unwrap_or(&floor.rooms[0]);
        let mut run = Self::upon(content, setup, Floors::new(vec![floor.clone()], false), None);
        run.world.stand_in_doorway(room, &floor);
        run.unrank();
        Ok(run)
    }
}
