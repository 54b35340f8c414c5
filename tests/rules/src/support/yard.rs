//! An empty, walled room in which to test one rule.

use super::{classic, firing_range::load_patterns};
use crate::fixtures;
use ashroot_content::{
    Choice, Content, EnemyDef, Hero, Phase, Realm, RoomTemplate, Side, TreeArea, ron_text::parse,
};
use ashroot_core::{geometry::Solid, math::Vec3, range::Count};
use ashroot_sim::run::Run;
use std::sync::Arc;

/// Level ground from -15 to 15, walled, with a tree in one corner. The player starts at x 0.5, z 8.5.
pub struct Yard {
    pub content: Content,
    room: RoomTemplate,
}

impl Default for Yard {
    fn default() -> Self {
        Self::new()
    }
}

impl Yard {
    /// A yard with the fixtures as its content.
    pub fn new() -> Self {
        Self::from_content(fixtures::content())
    }

    /// `content` needs the mode `classic`, the difficulty `normal` and the hero `tyr`.
    pub fn from_content(content: &Content) -> Self {
        let walls = Side::ALL.map(|side| {
            Solid::block(side.rotate(Vec3::new(-16.0, 0.0, 15.0)), side.rotate(Vec3::new(16.0, 5.0, 16.0)))
        });
        let room = RoomTemplate {
            solids: walls.into(),
            doorways: vec![Vec3::new(0.6, 0.0, 10.0)],
            tree_areas: vec![TreeArea {
                center: Vec3::new(-12.0, 0.0, 12.0),
                half_axes: [Vec3::x() * 0.1, Vec3::z() * 0.1],
            }],
            ..RoomTemplate::default()
        };
        Self { content: content.clone(), room }.block([-16.0, -1.0, -16.0], [16.0, 0.0, 16.0])
    }

    /// Adds a box, given two opposite corners.
    pub fn block(self, a: [f32; 3], b: [f32; 3]) -> Self {
        self.solid(Solid::block(a.into(), b.into()))
    }

    pub fn solid(mut self, solid: Solid) -> Self {
        self.room.solids.push(solid);
        self
    }

    /// Cuts a hole in the ground, between two pairs of x and z. Call it once at most.
    pub fn pit(mut self, [west, north]: [f32; 2], [east, south]: [f32; 2]) -> Self {
        self.room.solids.remove(Side::ALL.len());
        self.block([-16.0, -1.0, -16.0], [16.0, 0.0, north])
            .block([-16.0, -1.0, south], [16.0, 0.0, 16.0])
            .block([-16.0, -1.0, north], [west, 0.0, south])
            .block([east, -1.0, north], [16.0, 0.0, south])
    }

    /// Adds a deck, 3.6 m up and open below, across the yard from z -8 to -2. A ramp at its east end leads up from z 6.
    pub fn bridge(self) -> Self {
        let ramp = [10.0, 15.0].map(|x| [[x, 0.0, 6.0], [x, 0.0, -2.0], [x, 3.6, -2.0]].map(Vec3::from));
        self.solid(Solid::hull(ramp.as_flattened(), |point| point).unwrap())
            .block([-15.0, 3.2, -8.0], [15.0, 3.6, -2.0])
    }

    /// Adds solids of many shapes: two rows of pillars, a beam overhead, a step and a ramp.
    pub fn obstacles(mut self) -> Self {
        for x in [-5.0, 6.0] {
            for z in [-10.0, -4.0, 2.0, 8.0] {
                self = self.solid(Solid::post(Vec3::new(x, 0.0, z), 0.8, 4.0));
            }
        }
        let ramp = [9.0, 13.0].map(|x| [[x, 0.0, 2.0], [x, 0.0, -4.0], [x, 2.0, -4.0]].map(Vec3::from));
        self.solid(Solid::hull(ramp.as_flattened(), |point| point).unwrap())
            .block([-5.0, 4.0, -4.4], [6.0, 4.6, -3.6])
            .block([-13.0, 0.0, -8.0], [-9.0, 0.4, -2.0])
    }

    pub fn room(mut self, change: impl FnOnce(&mut RoomTemplate)) -> Self {
        change(&mut self.room);
        self
    }

    /// Changes every realm.
    pub fn realm(mut self, change: impl Fn(&mut Realm)) -> Self {
        self.content.realms.values_mut().for_each(change);
        self
    }

    pub fn hero(mut self, change: impl FnOnce(&mut Hero)) -> Self {
        change(self.content.heroes.get_mut("tyr").unwrap());
        self
    }

    /// Defines the pattern `"test"`, given the RON of its one group.
    pub fn pattern(mut self, group: &str) -> Self {
        let pattern = parse("test", &format!("(wind_up: 0.75, groups: [({group})])")).unwrap();
        self.content.patterns.insert("test".into(), pattern);
        self
    }

    /// Defines patterns, given the id of each and its fields but for `wind_up`.
    #[track_caller]
    pub fn patterns(mut self, patterns: &[(&str, &str)]) -> Self {
        self.content.patterns.extend(load_patterns(patterns).unwrap());
        self
    }

    /// Defines an enemy with 1000 health, and its behavior tree from RON. Both get the id `id`.
    pub fn define_enemy(mut self, id: &str, behavior: &str) -> Self {
        let phases = vec![Phase::first(id)];
        let enemy =
            EnemyDef { health: 1000.0, speed: 4.0, radius: 0.7, height: 2.0, phases, ..EnemyDef::default() };
        self.content.enemies.insert(id.into(), enemy);
        self.content.behaviors.insert(id.into(), parse(id, behavior).unwrap());
        self
    }

    /// Changes the definition of an enemy.
    pub fn edit_enemy(mut self, id: &str, change: impl FnOnce(&mut EnemyDef)) -> Self {
        change(self.content.enemies.get_mut(id).unwrap());
        self
    }

    /// Defines the enemy `"test"`, and puts one at each of up to five pairs of x and z.
    pub fn enemies(mut self, positions: &[[f32; 2]], behavior: &str) -> Self {
        self.room.spawn_points = positions.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
        self.content.difficulties.get_mut("normal").unwrap().enemies = Count::new(5, 5);
        self.define_enemy("test", behavior)
            .realm(|realm| realm.enemies = vec![Choice { name: "test".into(), weight: 1.0 }])
    }

    /// Puts a pedestal within the player's reach.
    pub fn pedestal(mut self) -> Self {
        self.room.loot.push(Vec3::new(0.5, 0.0, 6.5));
        self
    }

    pub fn run(self) -> Run {
        self.run_seeded(1)
    }

    pub fn run_seeded(mut self, seed: u64) -> Run {
        self.content.rooms.insert("yard".into(), self.room);
        Run::single_room(Arc::new(self.content), classic(seed, "normal"), "yard").unwrap().with_audit()
    }
}
