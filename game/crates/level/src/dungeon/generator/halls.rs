//! The `halls` generator: scenes of any size, scattered through rock and joined by corridors.
//!
//! The start and the boss go to opposite corners, and the other required rooms anywhere. Combat rooms are then added
//! until the rooms cover enough of the area. Last, `hall_links` chooses which rooms to link, and `hall_grid` routes a
//! corridor for each link round the rooms.

use super::{hall_grid::HallGrid, hall_links::choose_links};
use crate::dungeon::{
    error::LayoutError,
    layout::{CarveSettings, Layout, LayoutLink, LayoutRoom, round_to_even},
    random::{random_offset, random_side},
    room_picker::{PickedScene, RoomPicker, SceneRequest, SizeLimit},
};
use ashroot_content::{Halls, RoomKind};
use ashroot_core::{
    math::{Vec3, horizontal},
    rng::Rng,
};

/// How many positions are tried for one scene.
const MAX_POSITION_TRIES: u32 = 60;
/// The attempt fails when this many scenes in a row find no position.
const MAX_MISSES: u32 = 24;

/// The rooms so far, and the space that they take.
struct PlacedRooms {
    grid: HallGrid,
    rooms: Vec<LayoutRoom>,
}

pub(super) fn scale(params: &Halls, side_factor: f32) -> Halls {
    Halls {
        width: (params.width * side_factor).min(1000.0),
        height: (params.height * side_factor).min(1000.0),
        ..params.clone()
    }
}

pub(super) fn generate(params: &Halls, mut picker: RoomPicker, rng: &mut Rng) -> Result<Layout, LayoutError> {
    let size = Vec3::new(round_to_even(params.width), 0.0, round_to_even(params.height));
    let mut placed =
        PlacedRooms { grid: HallGrid::new(size, round_to_even(params.padding)), rooms: Vec::new() };
    place_required_rooms(params, &mut placed, &mut picker, rng)?;
    fill_with_combat_rooms(params, &mut placed, &mut picker, rng)?;
    let mut links = Vec::new();
    for ends in choose_links(&placed.rooms, params.neighbours as usize, rng) {
        let Some(path) = placed.grid.dig_corridor(ends[0].doorway, ends[1].doorway) else {
            return Err(LayoutError::Generator(
                "there is no space for a hallway between two of the rooms; try a lower density".into(),
            ));
        };
        links.push(LayoutLink::unlocked(ends, path));
    }
    Ok(Layout {
        grid_size: None,
        rooms: placed.rooms,
        links,
        carving: Some(CarveSettings { tiles: params.tiles.clone(), ..CarveSettings::default() }),
    })
}

/// Places the scenes that the room list requires, a start and a boss room unless those include them, and the treasure.
fn place_required_rooms(
    params: &Halls,
    placed: &mut PlacedRooms,
    picker: &mut RoomPicker,
    rng: &mut Rng,
) -> Result<(), LayoutError> {
    let mut scenes = picker.pick_required(rng);
    let mut missing_kinds = vec![RoomKind::Start, RoomKind::Boss];
    missing_kinds.retain(|missing| scenes.iter().all(|(kind, _)| kind != missing));
    missing_kinds.extend((0..params.treasure_rooms).map(|_| RoomKind::Treasure));
    for kind in missing_kinds {
        let scene = picker.pick(SceneRequest { kind, door_sides: &[], size: SizeLimit::Any }, rng)?;
        scenes.push((kind, scene));
    }
    // The start comes first and the boss second, so they are the two that get the corners.
    scenes.sort_by_key(|&(kind, _)| (kind != RoomKind::Start, kind != RoomKind::Boss));
    let start_corner = Vec3::new(rng.sign(), 0.0, rng.sign());
    let corners = [start_corner, -start_corner];
    for (index, (kind, scene)) in scenes.iter().enumerate() {
        if !placed.try_place(*kind, scene, corners.get(index).copied(), rng) {
            let Halls { width, height, padding, .. } = params;
            return Err(LayoutError::Generator(format!(
                "the {} required rooms do not fit in {width:.0} by {height:.0} m with {padding} m of padding",
                scenes.len()
            )));
        }
    }
    Ok(())
}

fn fill_with_combat_rooms(
    params: &Halls,
    placed: &mut PlacedRooms,
    picker: &mut RoomPicker,
    rng: &mut Rng,
) -> Result<(), LayoutError> {
    let request = |size| SceneRequest { kind: RoomKind::Combat, door_sides: &[], size };
    let mut misses = 0;
    let mut max_size = f32::MAX;
    while placed.grid.density() < params.density || !placed.has_combat_room() {
        let scene = picker
            .pick(request(SizeLimit::Within(Vec3::repeat(max_size))), rng)
            .or_else(|_| picker.pick(request(SizeLimit::Any), rng))?;
        if placed.try_place(RoomKind::Combat, &scene, None, rng) {
            misses = 0;
            max_size = f32::MAX;
            continue;
        }
        picker.put_back(&scene);
        misses += 1;
        // After a miss, the next scene is a smaller one if the list has any.
        max_size = scene.half_size().max() * 2.0 - 1.0;
        if misses == MAX_MISSES {
            return Err(LayoutError::Generator(format!(
                "no further room fits once {:.0}% of {:.0} by {:.0} m is covered, and density asks for {:.0}%; \
                 try a lower density, a larger area or smaller rooms",
                placed.grid.density() * 100.0,
                params.width,
                params.height,
                params.density * 100.0
            )));
        }
    }
    Ok(())
}

impl PlacedRooms {
    fn has_combat_room(&self) -> bool {
        self.rooms.iter().any(|room| room.kind == RoomKind::Combat)
    }

    /// Tries random positions for a scene, and adds it at the first that is free. Returns whether there was one.
    ///
    /// With a `corner`, whose X and Z are 1 or -1, the tries begin there and spread out. Without one, seven tries in
    /// eight are against another room: rooms at wholly random positions leave gaps that are too small to fill, and
    /// cover well under 55% of the area.
    fn try_place(
        &mut self,
        kind: RoomKind,
        scene: &PickedScene,
        corner: Option<Vec3>,
        rng: &mut Rng,
    ) -> bool {
        let half_size = scene.half_size();
        let middle = self.grid.size / 2.0;
        // The room's middle may be this far from the area's middle.
        let slack = horizontal((middle - half_size).add_scalar(-self.grid.padding));
        if slack.xz().min() < 0.0 {
            return false;
        }
        for attempt in 0..MAX_POSITION_TRIES {
            let random = random_offset(rng, 1.0);
            let fraction = match corner {
                Some(corner) => corner + random * attempt as f32 / MAX_POSITION_TRIES as f32,
                None => random,
            };
            let mut origin = middle + fraction.component_mul(&slack);
            if let Some(neighbor) = rng.pick(&self.rooms)
                && corner.is_none()
                && attempt % 8 != 7
            {
                origin = random_origin_beside(neighbor, half_size, self.grid.padding, rng);
            }
            let clamped = horizontal(origin.sup(&(middle - slack)).inf(&(middle + slack)));
            let snapped = (clamped - half_size).map(round_to_even) + half_size;
            if self.grid.try_occupy(snapped, half_size) {
                self.rooms.push(scene.place(kind, snapped));
                return true;
            }
        }
        false
    }
}

/// The middle of a room of `half_size` whose padding touches the padding of `neighbor`, on a random side.
fn random_origin_beside(neighbor: &LayoutRoom, half_size: Vec3, padding: f32, rng: &mut Rng) -> Vec3 {
    let side = random_side(rng);
    let outward = side.outward().component_mul(&(neighbor.half_size + half_size).add_scalar(2.0 * padding));
    let max_sideways =
        side.rotate(Vec3::x()).component_mul(&(neighbor.half_size - half_size).abs().add_scalar(padding));
    neighbor.placement.origin + outward + max_sideways * rng.plus_minus(1.0)
}
