//! What is particular to `crawler`, `halls`, `trails` and `caves`.

use crate::support::{
    content,
    floors::{check_floor, doors_from_start, only},
    saga,
};
use ashroot_content::{Content, Generator, RoomKind, Terrain};
use ashroot_core::{
    ids::Depth,
    math::{distance_to_segment_xz, distance_xz},
};
use ashroot_level::{
    dungeon::{Floor, FloorPlan, Room},
    loot::Item,
};
use std::{collections::BTreeSet, sync::LazyLock};

/// The shipped content without terraces and pits, which would hide the shapes that the generators give.
static LEVEL_CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let mut content = Content::clone(content());
    content.realms.values_mut().for_each(|realm| realm.terrain = Terrain::default());
    content
});

/// The floors of some seeds, on the floor of Saga that has a generator, with `NAME=VALUE` settings.
fn floors(generator: &str, settings: &str, seeds: u64) -> Vec<Floor> {
    let depth =
        ["grid", "crawler", "halls", "trails", "caves"].iter().position(|name| *name == generator).unwrap();
    let floor = |seed| {
        let mut plan = FloorPlan::new(&LEVEL_CONTENT, &saga(seed, "normal"), Depth(depth as u32)).unwrap();
        for (name, value) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
            plan.generator.set(name, value).unwrap();
        }
        plan.preview().unwrap_or_else(|error| panic!("{settings}, seed {seed}: {error}"))
    };
    (0..seeds).map(floor).collect()
}

#[test]
fn a_crawl_has_a_door_wherever_rooms_touch_and_so_has_loops() {
    let floors = floors("crawler", "secret_rooms=0 walkers=4 steps=6 large_rooms=0", 8);
    for floor in &floors {
        let gap =
            |a: &Room, b: &Room| (a.cells[0].x - b.cells[0].x).abs() + (a.cells[0].y - b.cells[0].y).abs();
        assert!(floor.rooms.len() <= 25 && floor.rooms.iter().all(|room| gap(room, &floor.rooms[0]) <= 6));
        for room in &floor.rooms {
            let touching: BTreeSet<_> =
                floor.rooms.iter().filter(|other| gap(room, other) == 1).map(|other| other.id).collect();
            assert_eq!(touching, room.doors.iter().map(|door| door.to).collect());
        }
    }
    assert!(floors.iter().filter(|floor| floor.links.len() >= floor.rooms.len()).count() >= 6);
}

#[test]
fn halls_reach_their_density_with_the_required_rooms_and_form_a_tree() {
    for (density, padding) in [(0.4, 8.0), (0.55, 4.0), (0.62, 4.0)] {
        for floor in floors("halls", &format!("width=220 height=200 density={density} padding={padding}"), 4)
        {
            check_floor(&floor);
            let padded: Vec<f32> = floor
                .rooms
                .iter()
                .map(|room| 4.0 * (room.half_size.x + padding) * (room.half_size.z + padding) / 44_000.0)
                .collect();
            let covered: f32 = padded.iter().sum();
            assert!(covered >= density - 1e-4 && covered - padded[padded.len() - 1] < density, "{covered}");
            assert_eq!(
                (floor.links.len(), only(&floor, RoomKind::Altar).pedestals.len()),
                (floor.rooms.len() - 1, 3)
            );
            assert!(
                floor
                    .rooms
                    .iter()
                    .map(|room| (room.half_size.x * room.half_size.z) as u32)
                    .collect::<BTreeSet<_>>()
                    .len()
                    >= 5
            );
            let points = floor.links.iter().flat_map(|link| &link.path);
            assert!(
                points.clone().all(|&at| floor.rooms.iter().all(|room| room.distance_inside(at) <= -4.0))
            );
        }
    }
}

#[test]
fn each_trail_can_be_walked_to_the_boss_without_using_a_corridor_twice() {
    for (graph, is_closed, loops) in
        [("line", false, 0), ("cycle", true, 0), ("semi_eulerian", false, 2), ("eulerian", true, 2)]
    {
        for floor in floors("trails", &format!("graph={graph} rooms=13 branches=2"), 5) {
            check_floor(&floor);
            assert_eq!((floor.rooms.len(), floor.links.len()), (13, 12 + usize::from(is_closed) + loops));
            // The links are listed in the order of the walk.
            let mut here = floor.rooms[0].id;
            let mut found = vec![floor.rooms[0].id];
            for link in &floor.links {
                assert_eq!(std::mem::replace(&mut here, link.b), link.a);
                found.extend((!found.contains(&here)).then_some(here));
            }
            let boss = only(&floor, RoomKind::Boss);
            assert_eq!((found.last(), here), (Some(&boss.id), if is_closed { found[0] } else { boss.id }));
            assert!(boss.scene.is_some());
        }
    }
}

#[test]
fn trails_wind_at_either_ratio_and_never_meet() {
    for (settings, winds) in [
        ("winding.ratio=2", true),
        ("winding.ratio=0.5 winding.frequency=2 winding.amplitude=30", true),
        ("winding.waves=0", false),
    ] {
        let mut swings = Vec::new();
        for floor in floors("trails", &format!("graph=eulerian rooms=14 branches=3 {settings}"), 4) {
            for (index, link) in floor.links.iter().enumerate() {
                let others = floor.links[..index].iter().flat_map(|other| &other.path);
                assert!(
                    others.clone().all(|&a| link.path.iter().all(|&b| distance_xz(a, b) > 7.0)),
                    "{settings}"
                );
                let from = link.path[0];
                let to = link.path[link.path.len() - 1];
                swings.push(
                    link.path.iter().map(|&at| distance_to_segment_xz(at, from, to)).fold(0.0, f32::max),
                );
            }
        }
        let mean = swings.iter().sum::<f32>() / swings.len() as f32;
        assert!(if winds { mean > 3.0 } else { mean < 0.01 }, "{settings}: {mean}");
    }
}

#[test]
fn a_round_room_has_its_spawn_points_and_crates_in_rings() {
    let floor = &floors(
        "trails",
        "shapes.rectangular=0 shapes.irregular=0 shapes.authored=0 crates=4 room_size=36",
        1,
    )[0];
    for room in floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat) {
        let radius = |at: &_| distance_xz(*at, room.placement.origin);
        assert!(room.crates.len() == 4 && room.crates.iter().all(|at| (radius(at) - 6.0).abs() < 1.0));
        assert!(room.spawn_points[..5].iter().all(|at| (radius(at) - 10.8).abs() < 1.0));
        assert!(floor.nav_grid.walkable_level(room.placement.origin + room.half_size * 0.8).is_none());
    }
}

#[test]
fn each_noise_shapes_the_same_caves_differently_and_leaves_no_unreachable_gaps() {
    let [plain, rough, warped] = ["none", "fractal", "warped"]
        .map(|noise| floors("caves", &format!("noise={noise} authored_chance=0"), 3));
    for floors in plain.iter().zip(&rough).zip(&warped).map(|((a, b), c)| [a, b, c]) {
        let areas = floors.map(|floor| floor.nav_grid.walkable_area());
        assert!(areas[0] > areas[1] && areas[1] != areas[2], "{areas:?}");
        for floor in floors {
            check_floor(floor);
            assert!(
                floor
                    .rooms
                    .iter()
                    .zip(&floors[0].rooms)
                    .all(|(a, b)| a.placement.origin == b.placement.origin)
            );
            let rock = floor.rock.as_ref().unwrap();
            let open = rock.squares(rock.bounds().0, rock.bounds().1).filter(|square| square.rock.is_empty());
            assert!(
                open.into_iter()
                    .all(|square| floor.nav_grid.nearest_walkable(square.corners[0], 3).is_some())
            );
        }
    }
}

#[test]
fn caves_go_without_corridors_only_in_a_preview() {
    let mut plan = FloorPlan::new(content(), &saga(1, "normal"), Depth(4)).unwrap();
    plan.generator.set("corridors", "false").unwrap();
    assert!(plan.preview().unwrap().links.is_empty());
    check_floor(&plan.generate().unwrap());
}

#[test]
fn caves_change_with_depth_and_lay_the_designers_tiles() {
    let width = |depth| match FloorPlan::in_realm(content(), &saga(1, "normal"), Depth(depth), "hel")
        .unwrap()
        .generator
    {
        Generator::Caves(caves) => (caves.width, caves.per_depth.size),
        other => panic!("{other:?}"),
    };
    assert!(width(0).1 > 0.0 && width(10).0 == width(0).0 + 10.0 * width(0).1);
    let Generator::Caves(caves) = &content().realms["hel"].generator else { panic!("Hel has no caves") };
    let tilings = |share: f32| {
        let floor =
            floors("caves", &format!("tiles.ground_share={share} tiles.wall_share={share}"), 1).remove(0);
        let decorations = floor.rock.unwrap().decorations;
        decorations.iter().filter(|tile| !caves.tiles.arches.contains(&tile.prefab)).count()
    };
    assert!(tilings(0.0) == 0 && tilings(0.2) > 100 && tilings(1.0) > 4 * tilings(0.2));
}

#[test]
fn hel_has_three_runes_apart_and_stairs_as_far_from_the_start_as_any_fight() {
    for floor in floors("caves", "", 8) {
        let doors = doors_from_start(&floor);
        let others = floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat);
        assert_eq!(Some(doors[floor.exit.room.0]), others.map(|room| doors[room.id.0]).max());
        assert_eq!(floor.rooms.iter().filter(|room| room.count(&Item::Rune) == 1).count(), 3);
    }
}
