//! The parts of a run that a tick reads and never changes.

use crate::{
    bullet::FiringSettings,
    heat::HeatRules,
    world::{Barriers, FloorState},
};
use ashroot_content::{Content, Difficulty, HazardEffect, Hero, Mode, Realm};
use ashroot_core::time::Ticks;
use ashroot_level::{
    dungeon::{Floor, Room, RoomId, RunSetup},
    hazard::Hazard,
    space::{CollisionWorld, NavGrid},
};

#[derive(Clone, Copy)]
pub(crate) struct TickContext<'a> {
    pub now: Ticks,
    pub content: &'a Content,
    pub setup: &'a RunSetup,
    pub mode: &'a Mode,
    pub difficulty: &'a Difficulty,
    pub hero: &'a Hero,
    pub heat: &'a HeatRules,
    pub floor: &'a Floor,
    /// Whether clearing the floor wins the run.
    pub is_last_floor: bool,
    pub barriers: &'a Barriers,
}

impl<'a> TickContext<'a> {
    pub fn realm(&self) -> &'a Realm {
        &self.content.realms[&self.floor.realm]
    }

    /// All that is solid, with the floor's doors as they are.
    pub fn collision(&self, floor_state: &FloorState) -> CollisionWorld<'a> {
        self.barriers.collision(self.floor, floor_state)
    }

    /// The ground as it is now. In a boss's room that has changed, it covers only that room.
    pub fn nav_grid(&self) -> &'a NavGrid {
        let (_, nav_grid) = self.floor.space_in_phase(self.barriers.arena_phase);
        nav_grid
    }

    pub fn fight_room(&self, floor_state: &FloorState) -> Option<&'a Room> {
        floor_state.fight.map(|fight| self.floor.room(fight.room))
    }

    /// What the difficulty, the depth and the Heat multiply the health of enemies by.
    pub fn enemy_health_factor(&self) -> f32 {
        self.difficulty.enemy_health
            * (1.0 + self.mode.enemy_health_per_depth * self.floor.depth.0 as f32)
            * (1.0 + self.heat.enemy_health)
    }

    /// What the depth, the Heat and a room's place on its floor multiply the damage of enemies and hazards by.
    pub fn damage_factor_in(&self, room: RoomId) -> f32 {
        (1.0 + self.mode.damage_per_depth * self.floor.depth.0 as f32)
            * self.floor.room(room).damage_factor
            * (1.0 + self.heat.enemy_damage)
    }

    /// How patterns are fired at this difficulty and depth.
    pub fn firing_settings(&self) -> FiringSettings {
        FiringSettings::new(
            self.difficulty,
            self.mode.rank_per_depth * self.floor.depth.0 as f32 + self.heat.pattern_rank,
        )
    }

    /// The damage of a special attack or a hazard, at this difficulty and in a room.
    pub fn scaled_damage(&self, damage: f32, room: RoomId) -> f32 {
        damage * self.difficulty.enemy_damage * self.damage_factor_in(room)
    }

    pub fn hazards(&self, room: RoomId) -> impl Iterator<Item = (&'a Hazard, HazardEffect)> + use<'a> {
        let content = self.content;
        self.floor.room(room).hazards.iter().map(move |hazard| (hazard, content.hazards[&hazard.kind].effect))
    }
}
