//! Builds every mesh in the game: flat-shaded triangles with a colour at each vertex.

mod cliffs;
mod facets;
mod forms;
mod lamps;
mod palette;
mod plants;
mod runes;
mod stonework;
mod undergrowth;

pub(crate) use cliffs::Quarry;
pub(crate) use facets::Facets;
pub(crate) use forms::{outline, outlines};
pub(crate) use lamps::Lamp;
pub(crate) use palette::{Palette, Stuff, Tint};
pub(crate) use plants::{Detail, tree};
pub(crate) use runes::random_rune;
pub(crate) use undergrowth::pool;

use ashroot_sim::{math::Vec3, seed::Seed};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

// Scenes store a variant by its index: add new ones at the end.
/// What a shape is. Each fills a box of the node's scale, centred on the node.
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
}

/// A shape as plain data.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub form: Form,
    pub paint: Paint,
    pub own: Tint,
    /// Metres.
    pub size: Vec3,
    pub variant: u32,
}

impl Form {
    fn is_stonework(self) -> bool {
        matches!(
            self,
            Self::Masonry
                | Self::Paving
                | Self::Stairs
                | Self::Ramp
                | Self::Column
                | Self::Boulder
                | Self::Runestone
        )
    }
}

impl Piece {
    pub fn plain(form: Form, size: Vec3, own: Tint) -> Self {
        Self { form, paint: Paint::Own, own, size, variant: 0 }
    }

    /// Adds it to `facets`, centred on their current pose.
    pub fn draw(&self, facets: &mut Facets, palette: &Palette) {
        let tint = match self.paint {
            Paint::Stone => palette.stone,
            Paint::Turf => palette.turf,
            Paint::Rune => palette.rune,
            // What is built of stones is stone, whatever its colour.
            Paint::Own if self.form.is_stonework() => self.own.made_of(Stuff::Stone),
            Paint::Own => self.own,
            Paint::Water => self.own.made_of(Stuff::Water),
            Paint::Ice => self.own.made_of(Stuff::Ice),
            Paint::Lava => self.own.made_of(Stuff::Lava),
        };
        // Its place counts too, so that two copies of a wall are not laid alike.
        let place = facets.world(Vec3::zeros()).dot(&Vec3::new(31.0, 17.0, 157.0));
        let mut dice = Seed(self.variant.into()).derive("piece", place as i64 as u64).rng();
        let mut mason = stonework::Mason { facets, palette, dice: &mut dice, stone: tint };
        match self.form {
            Form::Masonry => mason.wall(self.size),
            Form::Paving => mason.platform(self.size),
            Form::Stairs => mason.stairs(self.size),
            Form::Ramp => mason.ramp(self.size),
            Form::Arch => {
                let whole = facets.pose();
                for (form, centre, size) in forms::ARCH {
                    let pose = whole.prepend_translation(&centre.component_mul(&self.size));
                    Self { form, size: size.component_mul(&self.size), ..*self }
                        .draw(facets.at(pose), palette);
                }
            }
            Form::Column => mason.column(self.size),
            Form::Boulder => mason.boulder(self.size, self.variant),
            Form::Runestone => mason.runestone(self.size),
            Form::Turf => undergrowth::turf(facets, self.size, tint, palette, &mut dice),
            Form::RuneCircle => runes::circle(facets, self.size, tint, &mut dice),
            Form::Hoop => forms::hoop(facets, self.size, tint),
            Form::Block => forms::block(facets, Vec3::zeros(), self.size, |_| tint),
            Form::Orb | Form::Spike | Form::Crystal | Form::Rod => {
                let rings = forms::rings(self.form, self.variant);
                forms::loft(facets, &rings, Vec3::zeros(), self.size, |_| tint.varied(&mut dice, 0.06));
            }
        }
    }
}
