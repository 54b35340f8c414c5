//! The `halls` generator: scenes of any size, scattered until they are dense enough, and joined in a tree.

use super::Failure;
use super::hallways::Site;
use crate::dungeon::{
    carving::Cutting,
    casting::{Cast, Casting, Need, Space},
    layout::{Layout, Passage, Plot, even},
};
use ashroot_content::Halls;
use ashroot_content::{Mouth, RoomKind, Side};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal},
    seed::Rng,
};

/// Places tried for one scene, and scenes in a row that may find none.
const THROWS: u32 = 60;
const MISSES: u32 = 24;

/// The rooms so far, each with its connectors.
struct Hoard {
    site: Site,
    rooms: Vec<(Plot, Vec<Mouth>)>,
}

pub(super) fn stretched(params: &Halls, by: f32) -> Halls {
    Halls { width: (params.width * by).min(1000.0), height: (params.height * by).min(1000.0), ..*params }
}

pub(super) fn attempt(params: &Halls, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
    let size = Vec3::new(even(params.width), 0.0, even(params.height));
    let mut hoard = Hoard { site: Site::new(size, even(params.padding)), rooms: Vec::new() };
    place_required(params, &mut hoard, &mut casting, dice)?;
    fill(params, &mut hoard, &mut casting, dice)?;
    let passages = join(params, &hoard.rooms, dice).into_iter().map(|[a, b]| {
        let path = hoard.site.dig(a.1, b.1).ok_or(Failure::Generator("a hallway found no way".into()))?;
        Ok(Passage::new(a, b, path))
    });
    Ok(Layout {
        grid_size: None,
        passages: passages.collect::<Result<_, _>>()?,
        plots: hoard.rooms.into_iter().map(|room| room.0).collect(),
        cutting: Some(Cutting::default()),
    })
}

/// The entrance and the exit go to opposite corners, and the rest anywhere.
fn place_required<'a>(
    params: &Halls,
    hoard: &mut Hoard,
    casting: &mut Casting<'a>,
    dice: &mut Rng,
) -> Result<(), Failure> {
    let mut rooms = casting.required(dice);
    let ends = [RoomKind::Start, RoomKind::Boss];
    let lacking: Vec<_> = ends.into_iter().filter(|&end| rooms.iter().all(|room| room.0 != end)).collect();
    for kind in lacking.into_iter().chain((0..params.treasure_rooms).map(|_| RoomKind::Treasure)) {
        let need = Need { kind, doors: &[], space: Space::Any };
        rooms.push((kind, casting.draw(need, dice).map_err(Failure::Rooms)?));
    }
    rooms.sort_by_key(|room| ends.iter().position(|&end| end == room.0).unwrap_or(ends.len()));
    let corner = Vec3::new(dice.sign(), 0.0, dice.sign());
    for (index, (kind, cast)) in rooms.iter().enumerate() {
        let towards = [corner, -corner].get(index).copied();
        if !hoard.throw(*kind, cast, towards, dice) {
            let Halls { width, height, padding, .. } = params;
            return Err(Failure::Generator(format!(
                "the {} required rooms do not fit in {width:.0} by {height:.0} m with {padding} m of padding",
                rooms.len()
            )));
        }
    }
    Ok(())
}

fn fill(params: &Halls, hoard: &mut Hoard, casting: &mut Casting, dice: &mut Rng) -> Result<(), Failure> {
    let (mut misses, mut most) = (0, Vec3::repeat(f32::MAX));
    let need = |space| Need { kind: RoomKind::Combat, doors: &[], space };
    while hoard.site.density() < params.density || !hoard.has_a_fight() {
        // After a miss it looks for a smaller scene, if there is one.
        let cast =
            casting.draw(need(Space::Within(most)), dice).or_else(|_| casting.draw(need(Space::Any), dice));
        let cast = cast.map_err(Failure::Rooms)?;
        if hoard.throw(RoomKind::Combat, &cast, None, dice) {
            (misses, most) = (0, Vec3::repeat(f32::MAX));
            continue;
        }
        casting.put_back(&cast);
        (misses, most) = (misses + 1, Vec3::repeat(cast.half().max() * 2.0 - 1.0));
        if misses == MISSES {
            return Err(Failure::Generator(format!(
                "no further room fits once {:.0}% of {:.0} by {:.0} m is covered, and density asks for {:.0}%; \
                     try a lower density, a larger area or smaller rooms",
                hoard.site.density() * 100.0,
                params.width,
                params.height,
                params.density * 100.0
            )));
        }
    }
    Ok(())
}

/// The spanning tree. Only the start and the fights lead on, so every other room is a dead end.
fn join(params: &Halls, rooms: &[(Plot, Vec<Mouth>)], dice: &mut Rng) -> Vec<[(usize, Mouth); 2]> {
    let leads_on = |room: &usize| matches!(rooms[*room].0.kind, RoomKind::Start | RoomKind::Combat);
    let gap = |a: usize, b: usize| distance_xz(rooms[a].0.placement.origin, rooms[b].0.placement.origin);
    let hubs: Vec<usize> = (0..rooms.len()).filter(leads_on).collect();
    let root = dice.pick(&hubs).copied().unwrap_or_default();
    let mut unjoined: Vec<usize> = (0..rooms.len()).filter(|&room| room != root).collect();
    let (mut waiting, mut joined, mut pairs) = (vec![root], vec![root], Vec::new());
    let mut used: Vec<Vec<Mouth>> = vec![Vec::new(); rooms.len()];
    while !unjoined.is_empty() {
        let nearest = |from: usize| {
            let (mut others, count) = (unjoined.clone(), unjoined.len().min(params.neighbours as usize));
            others.select_nth_unstable_by(count - 1, |&a, &b| {
                gap(from, a).total_cmp(&gap(from, b)).then(a.cmp(&b))
            });
            others.truncate(count);
            others.sort_unstable();
            (others.iter().map(|&to| gap(from, to)).sum::<f32>(), from, others)
        };
        // The room with the shortest ways goes next. When every branch has ended, any may go again.
        let turns = if waiting.is_empty() { &joined } else { &waiting }.iter().map(|&from| nearest(from));
        let Some((_, from, others)) = turns.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        waiting.retain(|&room| room != from);
        unjoined.retain(|room| !others.contains(room));
        for to in others {
            pairs.push([(from, to), (to, from)].map(|(room, other)| {
                let mouth = connector(&rooms[room], &used[room], rooms[other].0.placement.origin, dice);
                used[room].push(mouth);
                (room, mouth)
            }));
            waiting.extend(leads_on(&to).then_some(to));
            joined.extend(leads_on(&to).then_some(to));
        }
    }
    pairs
}

/// A random connector. Those that are free, and near to where the hallway goes, are far likelier.
fn connector((plot, mouths): &(Plot, Vec<Mouth>), used: &[Mouth], goal: Vec3, dice: &mut Rng) -> Mouth {
    let least = mouths.iter().map(|mouth| distance_xz(mouth.at, goal)).fold(f32::MAX, f32::min);
    let weight = |mouth: &Mouth| {
        let detour = 1.0 + (distance_xz(mouth.at, goal) - least) / 6.0;
        (if used.contains(mouth) { 0.02 } else { 1.0 }) / (detour * detour * detour * detour)
    };
    dice.weighted(mouths, weight).copied().unwrap_or(plot.middle_of(Side::default()))
}

impl Hoard {
    fn has_a_fight(&self) -> bool {
        self.rooms.iter().any(|room| room.0.kind == RoomKind::Combat)
    }

    /// Tries places for a scene: towards a corner if one is given, else anywhere or against a room.
    fn throw(&mut self, kind: RoomKind, cast: &Cast, corner: Option<Vec3>, dice: &mut Rng) -> bool {
        let (half, padding) = (cast.half(), self.site.padding);
        let middle = self.site.size / 2.0;
        let slack = horizontal((middle - half).add_scalar(-padding));
        if slack.xz().min() < 0.0 {
            return false;
        }
        for throw in 0..THROWS {
            let anywhere = Vec3::new(dice.plus_minus(1.0), 0.0, dice.plus_minus(1.0));
            let share = corner.map_or(anywhere, |corner| corner + anywhere * throw as f32 / THROWS as f32);
            let mut origin = middle + share.component_mul(&slack);
            // Thrown anywhere, rooms leave gaps too small to fill, and stop well short of 55%.
            if let Some((other, _)) = dice.pick(&self.rooms).filter(|_| corner.is_none() && throw % 8 != 7) {
                let side = dice.pick(&Side::ALL).copied().unwrap_or_default();
                let beyond = side.outward().component_mul(&(other.half + half).add_scalar(2.0 * padding));
                let aside =
                    side.turn(Vec3::x()).component_mul(&(other.half - half).abs().add_scalar(padding));
                origin = other.placement.origin + beyond + aside * dice.plus_minus(1.0);
            }
            let origin = horizontal(origin.sup(&(middle - slack)).inf(&(middle + slack)));
            let origin = (origin - half).map(even) + half;
            if self.site.claim(origin, half) {
                self.rooms.push(cast.at(kind, origin));
                return true;
            }
        }
        false
    }
}
