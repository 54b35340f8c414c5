//! The Room Settings node, which says when and how the generator may use a room.

use super::prelude::*;
use ashroot_content::{ROOM_SIZE, RoomOptions, Side};
use ashroot_core::ids::Depth;

/// When and how the generator may use this room. Where the node stands does not matter.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "37e3766b-4eeb-4ee6-9a56-3101447a9276")]
#[reflect(derived_type = "Node")]
pub struct RoomSettings {
    /// The room's size along X in metres, which must be even. On a grid, each side must be 32 or 64.
    #[visit(optional)]
    #[reflect(min_value = 12.0, max_value = 96.0, step = 2.0)]
    pub width: InheritableVariable<u32>,
    /// The room's size along Z in metres.
    #[visit(optional)]
    #[reflect(min_value = 12.0, max_value = 96.0, step = 2.0)]
    pub length: InheritableVariable<u32>,
    /// Whether a room of 64 by 64 leaves out the quarter towards +X and +Z. Only a grid uses such a room.
    #[visit(optional)]
    pub l_shaped: InheritableVariable<bool>,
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
    // `base` comes last, so that the Inspector shows the fields above first.
    base: Base,
}

impl_deref_to_base!(RoomSettings);
impl_invisible_node!(RoomSettings, "Room Settings");

impl Default for RoomSettings {
    fn default() -> Self {
        Self {
            width: (ROOM_SIZE as u32).into(),
            length: (ROOM_SIZE as u32).into(),
            l_shaped: false.into(),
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
    /// The settings in the form that the rules use.
    pub(crate) fn to_rules(&self) -> RoomOptions {
        let turns = [*self.unturned, *self.quarter_turn, *self.half_turn, *self.three_quarters];
        let facings =
            Side::ALL.into_iter().zip(turns).filter_map(|(side, is_allowed)| is_allowed.then_some(side));
        RoomOptions {
            weight: *self.weight,
            min_depth: Depth(*self.min_depth),
            max_depth: Depth(*self.max_depth),
            facings: facings.collect(),
            size: [*self.width, *self.length],
            is_l_shaped: *self.l_shaped,
            is_set_piece: *self.set_piece,
        }
    }
}
