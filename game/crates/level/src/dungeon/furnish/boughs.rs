//! Grows a room's boughs from their markers.
//!
//! Each bough picks one of its targets, and is grown with less and less bend until it can be walked from end to end
//! and is in nobody's way. If that never happens, a scene's boughs all grow straight to their first targets, which
//! validation has shown to work. A cavern goes without.

use crate::{
    dungeon::{floor::Room, plan::FloorPlan},
    space::{CollisionWorld, Cylinder, Solids},
    trees::{Bough, bough_error},
};
use ashroot_content::BoughMarker;
use ashroot_core::{geometry::Solid, math::Vec3, rng::Rng};

/// The share of its style's bends that a bough gets in each try.
const BENDS: [f32; 6] = [1.0, 1.0, 1.0, 0.6, 0.3, 0.0];

/// The ground that the boughs of one floor grow over.
#[derive(Clone, Copy)]
pub(super) struct BoughGrower<'a> {
    pub plan: &'a FloorPlan<'a>,
    pub fixed: &'a Solids,
    /// All the space that moving platforms pass through.
    pub swept: CollisionWorld<'a>,
}

impl BoughGrower<'_> {
    /// `markers` are in world coordinates.
    pub fn grow(self, room: &Room, markers: &[BoughMarker]) -> Vec<Bough> {
        let mut rng = self.plan.room_rng("boughs", room);
        let mut boughs = Vec::new();
        let mut solids = Vec::new();
        for marker in markers {
            let mut tries = BENDS.iter().filter_map(|&bend| {
                let target = rng.pick(&marker.targets).copied()?;
                self.grow_one(marker, target, bend, &mut rng)
            });
            let fitting = tries.find_map(|bough| {
                let all_solids = [solids.clone(), bough.solids()].concat();
                self.fits(&bough, &boughs, &all_solids, room).then_some((bough, all_solids))
            });
            let Some((bough, all_solids)) = fitting else { return self.fallback(room, markers) };
            boughs.push(bough);
            solids = all_solids;
        }
        boughs
    }

    pub fn fallback(self, room: &Room, markers: &[BoughMarker]) -> Vec<Bough> {
        let mut rng = self.plan.room_rng("straight boughs", room);
        let of_scene = markers.iter().filter(|_| room.scene.is_some());
        of_scene.filter_map(|marker| self.grow_one(marker, *marker.targets.first()?, 0.0, &mut rng)).collect()
    }

    fn grow_one(self, marker: &BoughMarker, target: Vec3, bend: f32, rng: &mut Rng) -> Option<Bough> {
        let trees = &self.plan.content.trees;
        let named: Vec<&String> = marker.styles.iter().filter(|id| trees.contains_key(*id)).collect();
        let of_realm = |rng: &mut Rng| {
            rng.weighted(&self.plan.realm.trees, |choice| choice.weight).map(|choice| &choice.name)
        };
        let id = rng.pick(&named).copied().or_else(|| of_realm(rng))?;
        let straight = bough_error(marker, target)
            .is_none()
            .then(|| Bough::straight(marker.start, target, marker.width))?;
        Some(straight.grown(id, &trees.get(id)?.bough, rng.seed(), bend))
    }

    /// `solids` are those of the new bough and of the `earlier` ones.
    fn fits(self, bough: &Bough, earlier: &[Bough], solids: &[Solid], room: &Room) -> bool {
        let collision = self.fixed.with_doors(solids);
        let just_inside_doors = room.doors.iter().map(|door| door.position - door.side.outward());
        let mut markers =
            room.spawn_points.iter().copied().chain(room.item_positions()).chain(just_inside_doors);
        let stays_free = |point: Vec3| {
            Cylinder::PLAYER.fits(collision, point)
                || !Cylinder::PLAYER.fits(self.fixed.without_doors(), point)
        };
        let body = Cylinder { radius: bough.width / 2.0, ..Cylinder::PLAYER };
        let ends = bough.spine.len().saturating_sub(1);
        let is_in_the_open =
            |&joint: &Vec3| room.distance_inside(joint) > body.radius + 0.5 && body.fits(self.swept, joint);

        bough.spine[1..ends].iter().all(is_in_the_open)
            && earlier.iter().chain([bough]).all(|bough| bough.first_obstruction(collision).is_none())
            && markers.all(stays_free)
    }
}
