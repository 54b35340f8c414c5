//! The rooms round the player, north up: those visited, and those a door has been seen to.

use super::{
    canvas::{Canvas, Point},
    screen::Pen,
};
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{Floor, ROOM_SIZE, Room, RoomId, RoomKind},
    run::Run,
};
use fyrox::resource::texture::TextureResource;
use std::{f32::consts::PI, thread::JoinHandle};

pub(super) const WIDGETS: &[&str] = &["minimap", "map_arrow"];
/// The distance between rooms on a canvas that is 2 across.
const PITCH: f32 = 0.4;

#[derive(Default)]
pub(super) struct Minimap {
    /// The room it is centred on, and how many rooms were visited, when it was painted.
    painted: Option<(RoomId, usize)>,
    /// Painting takes too long for a frame.
    painter: Option<JoinHandle<TextureResource>>,
}

impl Minimap {
    pub fn update(&mut self, pen: Pen, run: &Run, yaw: f32) {
        let state = run.state();
        let now = (state.room, run.floor().rooms.iter().filter(|room| state.has_visited(room.id)).count());
        if self.painted.replace(now) != Some(now) {
            let (floor, here) = (run.floor().clone(), state.room);
            let visited: Vec<bool> = floor.rooms.iter().map(|room| state.has_visited(room.id)).collect();
            self.painter = Some(std::thread::spawn(move || paint(&floor, here, &visited).into_texture()));
        }
        if let Some(painter) = self.painter.take_if(|painter| painter.is_finished()) {
            pen.picture("minimap", painter.join().ok());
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

/// `visited` is by room id.
fn paint(floor: &Floor, centre: RoomId, visited: &[bool]) -> Canvas {
    let (mut canvas, has_visited) = (Canvas::new(256), |room: RoomId| visited[room.0]);
    let place =
        |room: &Room| (room.placement.origin - floor.room(centre).placement.origin).xz() / ROOM_SIZE * PITCH;
    let square = |half: f32| move |p: Point| p.map(|axis| (axis.abs() - half + 0.02).max(0.0)).norm() - 0.02;
    let visited = || floor.rooms.iter().filter(|room| has_visited(room.id));
    for (room, door) in visited().flat_map(|room| room.doors.iter().map(move |door| (room, door))) {
        canvas.line(place(room), place(floor.room(door.to)), 0.05, Tint::new(170, 176, 170));
    }
    for room in &floor.rooms {
        let (seen, at) = (has_visited(room.id), place(room));
        if !seen && room.id != centre && !room.doors.iter().any(|door| has_visited(door.to)) {
            continue;
        }
        let here = room.id == centre;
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
