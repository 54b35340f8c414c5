//! One fight, by itself.

use super::Run;
use crate::{
    content::Content,
    dungeon::{Depth, FloorError, Plan, RoomKind, Setup, look_up},
    math::yaw_of,
};
use std::sync::Arc;

/// Metres inside the doorway at which the player stands. The doors shut at once.
const INSIDE: f32 = 2.5;

impl Run {
    /// A bare hero who has just walked into one of the mode's fights, a boss's among them. The seed picks the
    /// realm and the room. It is on a first floor, whose enemies are a match for a bare hero.
    pub fn bout(content: Arc<Content>, setup: Setup) -> Result<Self, FloorError> {
        let mut dice = setup.seed.derive("bout", 0).dice();
        let realms = &look_up(&content.modes, "modes", &setup.mode)?.floors;
        let realm = dice.pick(realms).map_or("", String::as_str);
        let floor = Arc::new(Plan::in_realm(&content, &setup, Depth(0), realm)?.generate()?);
        let is_fight = |kind| matches!(kind, RoomKind::Combat | RoomKind::Boss);
        let fights: Vec<_> = floor.rooms.iter().filter(|room| is_fight(room.kind)).collect();
        let room = dice.pick(&fights).copied().unwrap_or(&floor.rooms[0]);
        let door = room.doors.first().map_or(room.centre, |door| door.at - door.side.outward() * INSIDE);
        let tile = floor.ground.nearest_walkable_where(door, 4, |at| room.depth_inside(at) > 2.0);
        let feet = tile.map_or(room.centre, |tile| floor.ground.footing(tile));
        let mut run = Self::upon(content, setup, vec![floor.clone()], None);
        run.state.stand_in(room);
        run.stand_player(feet, yaw_of(room.centre - feet));
        run.unrank();
        Ok(run)
    }
}
