//! The rooms round the player, north up: those visited, and those a door has been seen to.

use super::{
    canvas::{Canvas, Point},
    screen::Pen,
};
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{ROOM_SIZE, Room, RoomId, RoomKind},
    run::Run,
};
use std::f32::consts::PI;

pub(super) const WIDGETS: &[&str] = &["minimap", "map_arrow"];
/// The distance between rooms on a canvas that is 2 across.
const PITCH: f32 = 0.4;

#[derive(Default)]
pub(super) struct Minimap {
    /// The room it is centred on, and how many rooms were visited, when it was painted.
    painted: Option<(RoomId, usize)>,
}

impl Minimap {
    pub fn update(&mut self, pen: Pen, run: &Run, yaw: f32) {
        let state = run.state();
        let now = (state.room, run.floor().rooms.iter().filter(|room| state.has_visited(room.id)).count());
        if self.painted.replace(now) != Some(now) {
            pen.picture("minimap", Some(paint(run).into_texture()));
        }
        // Less than to scale, so that the arrow stays inside its room's square.
        let pixels_per_metre =
            pen.node("minimap").map_or(0.0, |map| map.width()) / 2.0 * PITCH / ROOM_SIZE * 0.55;
        pen.turn(
            "map_arrow",
            PI - yaw,
            (state.player.body.feet - run.room().placement.origin).xz() * pixels_per_metre,
        );
    }
}

fn paint(run: &Run) -> Canvas {
    let (mut canvas, state) = (Canvas::new(256), run.state());
    let place = |room: &Room| (room.placement.origin - run.room().placement.origin).xz() / ROOM_SIZE * PITCH;
    let square = |half: f32| move |p: Point| p.map(|axis| (axis.abs() - half + 0.02).max(0.0)).norm() - 0.02;
    let visited = || run.floor().rooms.iter().filter(|room| state.has_visited(room.id));
    for (room, door) in visited().flat_map(|room| room.doors.iter().map(move |door| (room, door))) {
        canvas.line(place(room), place(run.floor().room(door.to)), 0.05, Tint::new(170, 176, 170));
    }
    for room in &run.floor().rooms {
        let (seen, at) = (state.has_visited(room.id), place(room));
        if !seen && room.id != state.room && !room.doors.iter().any(|door| state.has_visited(door.to)) {
            continue;
        }
        let here = room.id == state.room;
        canvas.fill(
            at,
            PITCH,
            if here { Tint::new(240, 236, 220) } else { Tint::new(170, 176, 170) },
            square(PITCH * 0.4),
        );
        canvas.fill(
            at,
            PITCH,
            if seen { Tint::new(84, 104, 104) } else { Tint::new(20, 26, 30) },
            square(PITCH * 0.4 - 0.016),
        );
        match room.kind {
            RoomKind::Treasure => {
                canvas.fill(at, PITCH, Tint::new(250, 208, 84), |p| (p.x.abs() + p.y.abs() - 0.075) * 0.7)
            }
            RoomKind::Boss => {
                for flip in [1.0, -1.0] {
                    canvas.line(
                        at + Point::new(0.05, 0.05 * flip),
                        at - Point::new(0.05, 0.05 * flip),
                        0.04,
                        Tint::new(255, 60, 110),
                    );
                }
            }
            _ => {}
        }
    }
    canvas
}
