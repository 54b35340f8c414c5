//! What a room scene declares about itself.

use super::prelude::*;
use ashroot_sim::dungeon::{Depth, ROOM_SIZE, RoomTerms, Side};

/// When and how the generator may use this room. Where the node stands does not matter.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "37e3766b-4eeb-4ee6-9a56-3101447a9276")]
#[reflect(derived_type = "Node")]
pub struct RoomSettings {
    /// Metres along X: an even number. Only a room of 32 by 32 can stand on a grid.
    #[visit(optional)]
    #[reflect(min_value = 12.0, max_value = 96.0, step = 2.0)]
    pub width: InheritableVariable<u32>,
    /// Metres along Z.
    #[visit(optional)]
    #[reflect(min_value = 12.0, max_value = 96.0, step = 2.0)]
    pub length: InheritableVariable<u32>,
    /// Multiplies its weight in every room list. 0 turns it off.
    #[reflect(min_value = 0.0, max_value = 1000000.0, step = 0.1)]
    pub weight: InheritableVariable<f32>,
    /// The highest floor that it appears on. The first floor has depth 0.
    pub min_depth: InheritableVariable<u32>,
    /// The deepest floor that it appears on.
    pub max_depth: InheritableVariable<u32>,
    /// Whether it may stand as it was built.
    pub unturned: InheritableVariable<bool>,
    /// Whether it may be turned by 90 degrees, so that its +Z points along +X.
    pub quarter_turn: InheritableVariable<bool>,
    /// Whether it may be turned by 180 degrees.
    pub half_turn: InheritableVariable<bool>,
    /// Whether it may be turned by 270 degrees.
    pub three_quarters: InheritableVariable<bool>,
    /// Whether its fight is just as built: its waves come in order, and the realm adds no hazards.
    #[visit(optional)]
    pub set_piece: InheritableVariable<bool>,
    // Last, so that the Inspector shows our own fields first.
    base: Base,
}

node_with_base!(RoomSettings);
unseen_node!(RoomSettings, "Room Settings");

impl Default for RoomSettings {
    fn default() -> Self {
        Self {
            width: (ROOM_SIZE as u32).into(),
            length: (ROOM_SIZE as u32).into(),
            weight: 1.0.into(),
            min_depth: 0.into(),
            // A mode has at most 100 floors.
            max_depth: 99.into(),
            unturned: true.into(),
            quarter_turn: true.into(),
            half_turn: true.into(),
            three_quarters: true.into(),
            set_piece: false.into(),
            base: BaseBuilder::new().with_name("Room Settings").build_base(),
        }
    }
}

impl RoomSettings {
    pub(crate) fn terms(&self) -> RoomTerms {
        let allowed = [*self.unturned, *self.quarter_turn, *self.half_turn, *self.three_quarters];
        let mut terms = RoomTerms::default();
        (terms.weight, terms.size) = (*self.weight, [*self.width, *self.length]);
        (terms.min_depth, terms.max_depth) = (Depth(*self.min_depth), Depth(*self.max_depth));
        terms.is_set_piece = *self.set_piece;
        terms.facings =
            Side::ALL.into_iter().zip(allowed).filter_map(|(side, yes)| yes.then_some(side)).collect();
        terms
    }
}
