//! The entry points of floor generation, which run the generator and the furnishing passes, and retry them.

use super::{
    error::{FloorError, LayoutError},
    floor::{Floor, Tree},
    furnish, generator,
    layout::Layout,
    plan::FloorPlan,
};
use crate::trees::Bough;
use ashroot_content::{Generator, RoomKind};
use ashroot_core::ids::Depth;

/// How many layouts are tried for a floor, in case noise leaves one of its caverns unplayable.
const MAX_LAYOUTS: u64 = 6;

impl FloorPlan<'_> {
    /// Generates the floor for a run.
    pub fn generate(&self) -> Result<Floor, FloorError> {
        self.build_or_shrink(|plan| {
            let mut playable = plan.clone();
            if let Generator::Caves(caves) = &mut playable.generator {
                caves.corridors = true;
            }
            playable.build()
        })
    }

    /// Like [`Self::generate`], but also obeys the parameters that are only for previews.
    pub fn preview(&self) -> Result<Floor, FloorError> {
        self.build_or_shrink(Self::build)
    }

    /// Generates a floor that has only the room `rooms/<id>.rgs`, for trying that room out.
    pub fn single_room(&self, id: &str) -> Result<Floor, FloorError> {
        let Some(template) = self.content.rooms.get(id) else {
            return Err(FloorError::Room { room: id.to_owned(), cause: "does not exist".into() });
        };
        let mut floor = furnish::furnish(self, &Layout::single_room(id, template))?;
        let entrance = floor.rooms[0].placement.apply(template.entrance());
        floor.start = floor.nav_grid.nearest_walkable(entrance, 3).unwrap_or(floor.start);
        Ok(floor)
    }

    /// The trees and the boughs that [`Self::single_room`] starts with, even for a room that cannot be played yet.
    pub fn single_room_plants(&self, id: &str) -> (Vec<Tree>, Vec<Bough>) {
        match self.content.rooms.get(id) {
            Some(template) => furnish::preview_plants(self, &Layout::single_room(id, template)),
            None => Default::default(),
        }
    }

    /// Fails unless the generator can be expected to make a layout from every seed.
    pub(crate) fn check_generator(&self) -> Result<(), LayoutError> {
        generator::check_reliable(&self.generator, &self.room_picker())
    }

    /// Calls `build`, and falls back to a smaller floor if an endless mode has outgrown its generator.
    ///
    /// The floor is then laid out as the deepest one that can be made. A binary search finds that depth between the
    /// present one and the same floor in the mode's first loop, which validation has shown to work. There is no
    /// fallback for a generator that the caller has changed.
    fn build_or_shrink(
        &self,
        build: impl Fn(&Self) -> Result<Floor, FloorError>,
    ) -> Result<Floor, FloorError> {
        let mut best = build(self);
        if best.is_ok() || !self.mode.endless || self.generator != self.generator_at(self.depth) {
            return best;
        }
        let mut low = self.depth.0 % self.mode.floors.len() as u32;
        let mut high = self.depth.0;
        while low < high {
            let layout_depth = Depth(low.midpoint(high));
            let smaller = Self { generator: self.generator_at(layout_depth), layout_depth, ..self.clone() };
            match build(&smaller) {
                Ok(floor) => {
                    best = Ok(floor);
                    low = layout_depth.0 + 1;
                }
                Err(_) => high = layout_depth.0,
            }
        }
        best
    }

    /// Lays out and furnishes the floor, and starts again with another seed if a room is unplayable. That can happen to a
    /// scene that has passed its check, in one rotation and with some of its doorways walled up.
    fn build(&self) -> Result<Floor, FloorError> {
        let mut plan = self.clone();
        let mut attempt = 1;
        loop {
            match furnish::furnish(&plan, &plan.lay_out()?) {
                Err(FloorError::Cavern { .. } | FloorError::Room { .. }) if attempt < MAX_LAYOUTS => {
                    plan.seed = self.seed.derive("again", attempt)
                }
                result => return result,
            }
            attempt += 1;
        }
    }

    /// Runs the generator, and then turns some of its rooms into the altar, the shop and the challenges.
    fn lay_out(&self) -> Result<Layout, FloorError> {
        let mut layout = generator::lay_out(&self.generator, &self.room_picker(), self.seed)
            .map_err(|error| FloorError::in_layout(self.realm_id, error))?;
        if self.realm.altar_price > 0.0 {
            layout.ensure_altar();
        }
        if self.mode.builds.enabled {
            let mut kinds = vec![RoomKind::Shop];
            kinds.extend((0..self.realm.challenge_rooms).map(|_| RoomKind::Challenge));
            layout.convert_combat_rooms(&kinds, self.content, &mut self.seed.derive("set aside", 0).rng());
        }
        if self.mode.ramp.enabled {
            layout.move_shop_far_from_start(self.content);
        }
        Ok(layout)
    }
}
