//! Gantries, gears, and the beamed roofs of halls.

use super::{
    detail::Detail::{Fine, Medium},
    form::Form,
    form_builder::{FormBuilder, divisions, spaced},
    primitives::{add_block, add_loft, form_rings, lathe},
};
use ashroot_core::math::{Vec3, heading, up};
use std::f32::consts::TAU;

/// Metres between the beams of a roof, and how far they hang below it.
const BEAM_SPACING: f32 = 5.0;
const BEAM_DEPTH: f32 = 0.8;

impl FormBuilder<'_> {
    pub fn add_gantry(&mut self) {
        let (size, metal) = (self.size, self.color);
        let top = size.y / 2.0;
        let deck = Vec3::new(size.x, size.y.min(0.12), size.z);
        add_loft(self.mesh, &form_rings(Form::Block, 0), up(top - deck.y / 2.0 - 0.03), deck, |outward| {
            if outward.y < -0.5 { metal.shaded(0.75).glowing(0.12) } else { metal.shaded(0.4) }
        });
        for (z, _) in spaced(size.z, 1.5) {
            let joist = Vec3::new(size.x - 0.2, 0.14, 0.16);
            self.mesh.only_at(Fine..=Medium, |mesh| {
                add_loft(
                    mesh,
                    &form_rings(Form::Block, 0),
                    Vec3::new(0.0, top - deck.y - 0.1, z),
                    joist,
                    |_| metal.shaded(0.5),
                )
            });
        }
        for (index, panel) in self.panels(top, 1.0).into_iter().enumerate() {
            let center = panel[0].lerp(&panel[2], 0.5);
            let color = metal.shaded(if index % 2 == 0 { 1.0 } else { 0.86 }).varied(self.rng, 0.06);
            self.mesh.add_face(&panel.map(|corner| center.lerp(&corner, 0.9)), color);
        }

        let trim = metal.mixed(self.palette.rune, 0.3);
        for x in [-0.5, 0.5].map(|side| side * (size.x - 0.15)) {
            add_block(self.mesh, Vec3::new(x, top, 0.0), Vec3::new(0.2, 0.24, size.z), |_| trim);
            add_block(self.mesh, Vec3::new(x, 0.07 - top, 0.0), Vec3::new(0.18, 0.14, size.z), |_| {
                metal.shaded(0.7)
            });
            for (index, (z, length)) in spaced(size.z, (size.y * 1.3).max(0.8)).enumerate() {
                let rise = if index % 2 == 0 { top } else { -top } * 0.9;
                let ends = [Vec3::new(x, -rise, z - length / 2.0), Vec3::new(x, rise, z + length / 2.0)];
                self.add_bar(ends, [0.07; 2], 4, metal.shaded(0.75));
            }
        }
    }

    pub fn add_gear(&mut self) {
        let (size, metal) = (self.size, self.color);
        let teeth = divisions(size.xz().max() * TAU / 2.0, 1.5).clamp(8, 28);
        let point = |turns: f32, radius: f32, y: f32| heading(turns / teeth as f32 * TAU) * radius + up(y);
        add_loft(self.mesh, &lathe(teeth, &[(-0.44, 0.44), (0.44, 0.44)]), Vec3::zeros(), size, |_| {
            metal.shaded(0.45)
        });

        let mut add_prism = |corners: [(f32, f32); 4], color| {
            let rings = [-0.5, 0.5].map(|y| corners.map(|(turns, radius)| point(turns, radius, y)).to_vec());
            add_loft(self.mesh, &rings, Vec3::zeros(), size, |_| color);
        };
        for tooth in (0..teeth).map(|tooth| tooth as f32) {
            add_prism([(tooth, 0.36), (tooth + 1.0, 0.36), (tooth + 1.0, 0.45), (tooth, 0.45)], metal);
            add_prism(
                [(tooth + 0.2, 0.445), (tooth + 0.8, 0.445), (tooth + 0.66, 0.53), (tooth + 0.34, 0.53)],
                metal.shaded(1.1),
            );
        }
        for spoke in (0..6).map(|spoke| spoke as f32 * teeth as f32 / 6.0) {
            let [inner, outer] = [0.06, 0.018].map(|half_turns| half_turns * teeth as f32);
            add_prism(
                [
                    (spoke - inner, 0.11),
                    (spoke + inner, 0.11),
                    (spoke + outer, 0.362),
                    (spoke - outer, 0.362),
                ],
                metal.shaded(0.88),
            );
        }
        let hub = metal.mixed(self.palette.rune, 0.4).glowing(0.2);
        add_loft(self.mesh, &lathe(8, &[(-0.52, 0.12), (0.52, 0.12)]), Vec3::zeros(), size, |_| hub);
    }

    pub fn add_roof(&mut self) {
        let (size, stone) = (self.size, self.color);
        let underside = -size.y / 2.0;
        let panels = self.panels(underside, BEAM_SPACING / 2.0);
        // The sun never shines on an underside, so it glows a little in the light from below.
        let lit = |brightness: f32| stone.shaded(brightness).glowing(0.12);
        self.mesh.only_with_roofs(|mesh| {
            for panel in panels {
                mesh.add_face(&panel, lit(0.5).varied(self.rng, 0.14));
            }
        });

        let mut beams = Vec::new();
        for (x, width) in spaced(size.x, BEAM_SPACING) {
            for (z, length) in spaced(size.z, BEAM_SPACING) {
                beams
                    .push((Vec3::new(x, underside - BEAM_DEPTH / 2.0, z), Vec3::new(width, BEAM_DEPTH, 0.6)));
                beams.push((
                    Vec3::new(x, underside - BEAM_DEPTH / 4.0, z),
                    Vec3::new(0.4, BEAM_DEPTH / 2.0, length),
                ));
            }
        }
        self.mesh.without_shadow(|mesh| {
            for (center, beam) in beams {
                add_loft(mesh, &form_rings(Form::Block, 0), center, beam, |outward| {
                    lit(0.72 - 0.1 * outward.y)
                });
            }
        });
    }
}
