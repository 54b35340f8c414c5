//! A bare room to try one rule in.

use super::{classic, content};
use ashroot_content::{
    Choice, Content, EnemyDef, Hero, Phase, Realm, RoomTemplate, Side, TreeArea, ron_text::parse,
};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, pitch_of, yaw_of},
    range::Count,
};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{Command, Run},
};
use std::sync::Arc;

/// Level ground from -15 to 15, walled, with a tree in one corner. The player starts at x 0.5, z 8.5.
pub struct Yard {
    pub content: Content,
    room: RoomTemplate,
}

impl Yard {
    pub fn new() -> Self {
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
        Self { content: Content::clone(content()), room }.block([-16.0, -1.0, -16.0], [16.0, 0.0, 16.0])
    }

    pub fn block(self, a: [f32; 3], b: [f32; 3]) -> Self {
        self.solid(Solid::block(a.into(), b.into()))
    }

    pub fn solid(mut self, solid: Solid) -> Self {
        self.room.solids.push(solid);
        self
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

    /// Adds the pattern `"test"`, given the RON of its one group.
    pub fn pattern(mut self, group: &str) -> Self {
        self.content
            .patterns
            .insert("test".into(), parse("test", &format!("(wind_up: 0.75, groups: [({group})])")).unwrap());
        self
    }

    /// Puts enemies with 1000 health at each x and z, given the RON of their tree.
    pub fn enemies(mut self, places: &[[f32; 2]], behavior: &str) -> Self {
        self.room.spawn_points = places.iter().map(|&[x, z]| Vec3::new(x, 0.0, z)).collect();
        let phases = vec![Phase { from_health: 1.0, behavior: "test".into() }];
        let kind =
            EnemyDef { health: 1000.0, speed: 4.0, radius: 0.7, height: 2.0, phases, ..EnemyDef::default() };
        self.content.enemies.insert("test".into(), kind);
        self.content.behaviors.insert("test".into(), parse("test", behavior).unwrap());
        self.content.difficulties.get_mut("normal").unwrap().enemies = Count::new(5, 5);
        self.content
            .realms
            .values_mut()
            .for_each(|realm| realm.enemies = vec![Choice { name: "test".into(), weight: 1.0 }]);
        self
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
        Run::single_room(Arc::new(self.content), classic(seed, "normal"), "yard").unwrap()
    }
}

/// Holds one input for some ticks, and returns all that happened.
pub fn play(run: &mut Run, ticks: u32, input: Input) -> Vec<Event> {
    let tick = |_| {
        run.tick(&[input]);
        run.events().to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

/// Presses the key that takes an augment, without turning.
pub fn take(run: &mut Run, slot: u8) {
    let look = Input::default().looking(run.first_view().player().yaw, 0.0);
    play(run, 1, look);
    play(run, 1, Input { take: true, slot, ..look });
}

pub fn feet(run: &Run) -> Vec3 {
    run.first_view().player().body.feet
}

pub fn aim_at(run: &Run, point: Vec3) -> Input {
    let line = point - run.first_view().player().eye();
    Input::default().looking(yaw_of(line), pitch_of(line))
}

/// Types a line into the console.
pub fn typed(run: &mut Run, line: &str) -> Result<(), String> {
    Command::parse(line, run).and_then(|command| run.command(&command))
}

/// Gives the player things, by names with spaces between.
pub fn give(run: &mut Run, names: &str) {
    names.split_whitespace().for_each(|name| typed(run, &format!("give {name}")).unwrap());
}
