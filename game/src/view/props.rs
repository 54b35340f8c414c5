//! What changes in a floor apart from enemies: gates, locks and the way down.

use super::{
    NEARBY, ease,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    assets::Library,
    mesh::Tint,
    nodes::Posture,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    dungeon::{Door, LinkId, Lock, RoomId, WALL_HEIGHT},
    math::{Vec3, distance_xz, heading, up, yaw_of},
    run::Run,
};
use fyrox::scene::graph::Graph;

pub(super) struct Props {
    gates: Vec<Gate>,
    portal: Puppet,
    /// How far the portal has opened.
    opened: f32,
    time: f32,
}

struct Gate {
    puppet: Puppet,
    at: Vec3,
    keeper: Keeper,
    /// How far it has risen.
    shut: f32,
}

/// What keeps a gate shut.
enum Keeper {
    Fights([RoomId; 2]),
    Lock(LinkId),
}

impl Props {
    pub fn new(graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        let mut place = |graph: &mut Graph, name, at, yaw| wardrobe.prop(graph, library, name, at, yaw);
        let (floor, mut gates) = (run.floor(), Vec::<Gate>::new());
        let mut hang = |name, door: &Door, keeper: Keeper| {
            let puppet = place(graph, name, door.position, yaw_of(door.side.outward()));
            Gate { puppet, at: door.position, shut: 0.0, keeper }
        };
        for (room, door) in
            floor.rooms.iter().flat_map(|room| room.doors.iter().map(move |door| (room, door)))
        {
            // Rooms that touch share one gate, and so do hallways that share a doorway.
            match gates.iter_mut().find(|gate| gate.at == door.position) {
                Some(Gate { keeper: Keeper::Fights(rooms), .. }) => rooms[1] = room.id,
                _ => gates.push(hang("gate", door, Keeper::Fights([room.id; 2]))),
            }
        }
        for link in &floor.links {
            let name = match link.lock {
                Lock::Key => "locked_door",
                Lock::Seal => "seal",
                Lock::Hidden => "cracked_wall",
                _ => continue,
            };
            gates.push(hang(name, &link.guarded, Keeper::Lock(link.guarded.link)));
        }
        gates.iter_mut().for_each(|gate| gate.shut = f32::from(gate.keeper.is_shut(run)));
        if floor.exit.is_stairs {
            place(graph, "stairs", floor.exit.position, yaw_of(floor.room(floor.exit.room).center - floor.exit.position));
        }
        let opened = f32::from(run.world().portal.is_some());
        Self { gates, portal: place(graph, "portal", Vec3::zeros(), 0.0), opened, time: 0.0 }
    }

    pub fn frame(&mut self, graph: &mut Graph, run: &Run, dt: f32, eye: Vec3, motes: &mut Vec<Mote>) {
        self.time += dt;
        for gate in &mut self.gates {
            let shut = gate.keeper.is_shut(run);
            ease(&mut gate.shut, f32::from(shut), if shut { 16.0 } else { 5.0 }, dt);
            let root = &mut graph[gate.puppet.root];
            root.set_visibility(gate.shut > 0.02 && distance_xz(gate.at, eye) < 2.0 * NEARBY);
            root.set_position(gate.at - up((1.0 - gate.shut) * WALL_HEIGHT));
        }
        ease(&mut self.opened, f32::from(run.world().portal.is_some()), 3.0, dt);
        graph[self.portal.root].set_visibility(run.world().portal.is_some() && !run.floor().exit.is_stairs);
        if let Some(at) = run.world().portal {
            let rune = run.realm().look.rune.into();
            graph[self.portal.root].set_position(at);
            graph[self.portal.root].set_scale(Vec3::repeat(self.opened.max(0.01)));
            self.portal.pose(graph, Posture { time: self.time, ..Posture::default() });
            fountain(at, 1.3, rune, self.time, motes);
            motes.push(Mote::new(
                MoteKind::Glow,
                at + up(1.7),
                1.4 * self.opened,
                rune,
                (distance_xz(at, eye) / 5.0).min(1.0),
            ));
        }
    }
}

impl Keeper {
    fn is_shut(&self, run: &Run) -> bool {
        match self {
            Self::Fights(rooms) => run.world().fight.is_some_and(|room| rooms.contains(&room)),
            Self::Lock(link) => !run.world().is_open(*link),
        }
    }
}

/// Specks of light that circle upwards.
pub(super) fn fountain(foot: Vec3, radius: f32, tint: Tint, time: f32, motes: &mut Vec<Mote>) {
    for speck in (0..24).map(|speck| speck as f32) {
        let rise = (time * 0.3 + speck * 0.618).fract();
        let at = foot + heading(speck * 2.4 + time * 0.6) * radius + up(rise * radius * 3.5);
        motes.push(Mote::new(MoteKind::Glow, at, radius * 0.08, tint, 4.0 * rise * (1.0 - rise)));
    }
}
