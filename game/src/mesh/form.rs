//! The forms and paints that a shape can have. Their doc comments are the editor's tooltips.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

// Scenes store a variant by its index: add new ones at the end.
/// What a shape is. Each fills a box of the node's scale, centered on the node.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "436685a3-1b4c-444c-adf2-bfac784309ea")]
pub enum Form {
    /// A wall of coursed stones. A tall one gets coping, ivy and runes.
    #[default]
    Masonry,
    /// A platform with flagstones on top.
    Paving,
    /// Grassy ground with worn paths along its axes.
    Turf,
    /// Steps that climb towards +Z.
    Stairs,
    /// An eight-sided pillar of drums.
    Column,
    /// A weathered rock.
    Boulder,
    /// A standing stone with glowing runes on its Z faces.
    Runestone,
    /// A flat ring of glowing runes.
    RuneCircle,
    /// A box with cut edges.
    Block,
    /// A faceted ball.
    Orb,
    /// A cone that points along +Y.
    Spike,
    /// Two cones, base to base.
    Crystal,
    /// A six-sided bar along Y, a little thinner at the top.
    Rod,
    /// A ring round Y, as thick as it is high.
    Hoop,
    /// A paved slope that climbs towards +Z.
    Ramp,
    /// Two posts and a lintel. Two thirds of its width are open, along Z.
    Arch,
    /// A deck of planks that lie across Z. One at the height of the doorways stands on stilts.
    Boardwalk,
    /// A giant mushroom. Its flat cap can be stood on, and walked under.
    Mushroom,
    /// A fallen trunk along Z, with a flat top.
    Log,
    /// A block of natural rock, or of ice. One that is thin and tall gets peaks.
    Crag,
    /// A wall of trunks that grow side by side, with leaves on top.
    Thicket,
    /// A metal deck along Z, on two trusses.
    Gantry,
    /// A toothed wheel round Y.
    Gear,
    /// A ceiling on beams. It casts no shadow, and the editor shows only its beams.
    Roof,
    /// An uneven disc with a flat top, which narrows downwards. Painted as ice, it is a floe.
    Island,
    /// A long bone along Z, with a flat top.
    Bone,
    /// A rib that stands at -Z, and curves over to +Z.
    Rib,
    /// A round tower of coursed stones, with a flat top and a broken parapet.
    Tower,
    /// A flat sheet, for water or lava.
    Pool,
    /// Six-sided columns side by side. If it is thin and tall, they stand out of its top.
    Basalt,
}

// Scenes store a variant by its index: add new ones at the end.
/// Where a shape's colour comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "eb147405-dce5-472f-9c0f-16dad4d86322")]
pub enum Paint {
    /// The realm's stone.
    #[default]
    Stone,
    /// The realm's grass.
    Turf,
    /// The realm's glowing runes.
    Rune,
    /// The shape's own colour.
    Own,
    /// Its own colour, with ripples that run over it.
    Water,
    /// Its own colour, clear and glinting.
    Ice,
    /// Its own colour, flowing under a dark crust.
    Lava,
    /// A flame in its own colour that fills the shape's box. On a part that moves, the shape itself is drawn.
    Fire,
}

impl Form {
    /// Whether the form is built of stones, and so has the grain of stone in any colour.
    pub(super) fn is_stonework(self) -> bool {
        matches!(
            self,
            Self::Masonry
                | Self::Paving
                | Self::Stairs
                | Self::Ramp
                | Self::Column
                | Self::Boulder
                | Self::Runestone
                | Self::Crag
                | Self::Roof
                | Self::Island
                | Self::Tower
                | Self::Basalt
        )
    }

    /// Whether the form has the grain of wood in its own colour.
    pub(super) fn is_woodwork(self) -> bool {
        matches!(self, Self::Boardwalk | Self::Log | Self::Thicket)
    }
}
