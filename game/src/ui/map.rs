//! The map: the whole chart, and a cursor that picks a room to travel to.

use super::{canvas::Point, chart::Chart, gear, objective::objective, screen::Screen};
use ashroot_sim::{
    dungeon::{Floor, Lock, RoomId, RoomKind},
    loot::Item,
    math::{Vec3, unit},
    run::Run,
};
use fyrox::gui::UiContainer;
use std::f32::consts::PI;

pub(super) const WIDGETS: &[&str] = &["map", "map_cursor", "map_arrow"];

pub(super) struct Map {
    pub screen: Screen,
    /// Always a room that has been cleared.
    pub chosen: Option<RoomId>,
}

impl Map {
    pub fn update(&self, uis: &UiContainer, chart: &Chart, run: &Run) {
        let (pen, state) = (self.screen.pen(uis), run.state());
        let shift = |at: Vec3| chart.frame.place(at) * pen.node("map").map_or(0.0, |map| map.width()) / 2.0;
        pen.turn("map_arrow", PI - state.player.yaw, shift(state.player.body.feet));
        pen.show("map_cursor", self.chosen.is_some());
        if let Some(room) = self.chosen {
            pen.turn("map_cursor", 0.0, shift(run.floor().room(room).centre));
        }
        pen.write("map_title", &run.realm().title);
        pen.write("map_legend", legend(run.floor()));
        pen.write("map_objective", objective(run));
        pen.write_rich("map_build", gear::build(run));
        let hint = match self.chosen {
            _ if state.fight.is_some() => "No travel until the fight is won      M  close",
            Some(_) => "Click or Enter  travel there      M  close",
            None => "Point at a cleared room, or use WASD, to travel there      M  close",
        };
        pen.write("map_hint", hint);
    }

    /// Chooses the room under the pointer, which is given in shares of the chart.
    pub fn point(&mut self, chart: &Chart, run: &Run, pointer: Point) {
        let at = chart.frame.world(pointer.map(|share| share * 2.0 - 1.0));
        self.chosen =
            run.floor().room_at(at).map(|room| room.id).filter(|&room| run.state().can_travel_to(room));
    }

    /// Chooses the nearest room that lies more or less one way.
    pub fn step(&mut self, run: &Run, way: Vec3) {
        let (state, floor) = (run.state(), run.floor());
        let from = floor.room(self.chosen.unwrap_or(state.room)).placement.origin;
        let lines = floor
            .rooms
            .iter()
            .filter(|room| state.can_travel_to(room.id))
            .map(|room| (room.id, room.placement.origin - from));
        let cost = |line: Vec3| line.norm() / unit(line).dot(&way).powi(2);
        let nearest =
            lines.filter(|line| unit(line.1).dot(&way) > 0.1).min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
        self.chosen = nearest.map(|line| line.0).or(self.chosen);
    }
}

/// Only the signs that the floor can have.
fn legend(floor: &Floor) -> String {
    let has = |lock| floor.links.iter().any(|link| link.lock == lock);
    let has_loot = floor.caches().next().is_some();
    let lines = [
        (true, "Gold diamond: treasure\nRed cross: the boss\nBlue ring: the way down"),
        (floor.rooms.iter().any(|room| room.kind == RoomKind::Altar), "White triangle: an altar"),
        (has(Lock::Key), "Gold bar: a locked door\nGold key: its key"),
        (has(Lock::Seal), "Red bar: a sealed door"),
        (floor.count(&Item::Rune) > 0, "Blue shard: a rune"),
        (floor.rooms.iter().any(|room| room.kind == RoomKind::Shop), "Green ring: the shop and forge"),
        (floor.rooms.iter().any(|room| room.kind == RoomKind::Challenge), "Blue cross: a challenge"),
        (has_loot, "Gold box: a chest"),
        (true, "Green cross: healing\nBlue box: a weapon\nWhite dot: an item"),
    ];
    lines.iter().filter(|line| line.0).map(|line| line.1).collect::<Vec<_>>().join("\n")
}
