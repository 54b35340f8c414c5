//! The parts of a run that a tick reads and never changes.

use super::Floors;
use crate::{
    content::{Content, Difficulty, Hero, Mode, Realm},
    dungeon::{Depth, Floor, RoomId, Setup},
    hazard::{Hazard, HazardEffect},
    space::Solid,
};

#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub content: &'a Content,
    pub setup: &'a Setup,
    pub mode: &'a Mode,
    pub difficulty: &'a Difficulty,
    pub hero: &'a Hero,
    pub floor: &'a Floor,
    /// Whether clearing the floor wins the run.
    pub is_last_floor: bool,
    /// What stands in the doorways that are still locked.
    pub barriers: &'a [Solid],
}

impl<'a> Rules<'a> {
    pub fn new(
        content: &'a Content,
        setup: &'a Setup,
        floors: &'a Floors,
        barriers: &'a [Solid],
        depth: Depth,
    ) -> Self {
        let mode = &content.modes[&setup.mode];
        let hero = &content.heroes[&mode.hero];
        Self {
            content,
            setup,
            mode,
            difficulty: &content.difficulties[&setup.difficulty],
            hero,
            floor: &floors[depth],
            is_last_floor: floors.is_last(depth),
            barriers,
        }
    }

    pub fn realm(self) -> &'a Realm {
        &self.content.realms[&self.floor.realm]
    }

    /// What multiplies the health of enemies on this floor.
    pub fn toughness(self) -> f32 {
        self.difficulty.enemy_health * (1.0 + self.mode.enemy_health_per_depth * self.floor.depth.0 as f32)
    }

    /// What depth multiplies the damage of bullets and hazards by.
    pub fn ferocity(self) -> f32 {
        1.0 + self.mode.damage_per_depth * self.floor.depth.0 as f32
    }

    pub fn hazards(self, room: RoomId) -> impl Iterator<Item = (&'a Hazard, HazardEffect)> {
        self.floor
            .room(room)
            .hazards
            .iter()
            .map(move |hazard| (hazard, self.content.hazards[&hazard.kind].effect))
    }
}
