//! Boardwalks, fallen trunks, thickets and giant mushrooms.

use super::{
    color::{DrawColor, SurfaceType},
    detail::Detail::{Coarse, Distant, Fine, Medium},
    form::Form,
    form_builder::{FormBuilder, divisions, spaced},
    plants::add_ivy,
    primitives::{MUSHROOM_CAP, MUSHROOM_STEM, add_loft, along_z, form_rings, lathe},
};
use ashroot_core::math::{Vec3, heading, up};
use std::f32::consts::TAU;

const PLANK_WIDTH: f32 = 0.45;
/// A boardwalk whose top is lower than this many metres lies over water, so its posts reach down into that.
const MAX_STILTED_HEIGHT: f32 = 0.6;
const STILT_LENGTH: f32 = 2.5;
const STEM_COLOR: DrawColor = DrawColor::new(186, 182, 156);

impl FormBuilder<'_> {
    pub fn add_boardwalk(&mut self) {
        let (size, wood) = (self.size, self.color);
        let top = size.y / 2.0;
        let frame = Vec3::new(size.x - 0.2, (size.y - 0.08).max(0.02), size.z).map(|metres| metres.max(0.02));
        add_loft(self.mesh, &form_rings(Form::Block, 0), up(-0.04), frame, |_| wood.shaded(0.5));

        for (x, length) in spaced(size.x, 4.0) {
            for (z, width) in spaced(size.z, PLANK_WIDTH) {
                let center = Vec3::new(x + self.rng.plus_minus(0.09), top - self.rng.between(0.05, 0.07), z);
                let color = wood.mixed(self.palette.turf, self.rng.between(-0.5, 0.3)).varied(self.rng, 0.16);
                let plank = Vec3::new(length - 0.04, 0.1, width - 0.05);
                self.mesh.only_at(Fine..=Fine, |mesh| {
                    add_loft(mesh, &form_rings(Form::Block, 0), center, plank, |_| color)
                });
                let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                    .map(|(x, z)| center + Vec3::new(x, 0.5, z).component_mul(&plank));
                self.mesh.only_at(Medium..=Distant, |mesh| mesh.add_face(&corners, color));
            }
        }

        let is_stilted = self.mesh.transform_point(up(top)).y < MAX_STILTED_HEIGHT;
        // The posts of a sloping boardwalk stay upright.
        let upright = self
            .mesh
            .transform()
            .fixed_view::<1, 3>(1, 0)
            .transpose()
            .try_normalize(1e-6)
            .unwrap_or(Vec3::y());
        for (z, _) in spaced(size.z, 3.2) {
            for side in [-0.5, 0.5] {
                let edge = Vec3::new(side * size.x, top, z);
                let head = edge + upright * self.rng.between(0.15, 0.38);
                let length = size.y + if is_stilted { STILT_LENGTH } else { 0.2 };
                let foot = edge + Vec3::x() * side * 0.3 - upright * length;
                self.add_bar([foot, head], [0.17, 0.13], 5, wood.shaded(0.72));
            }
        }
    }

    pub fn add_log(&mut self) {
        let (size, bark, moss) = (self.size, self.color, self.palette.turf);
        let joints = divisions(size.z, 1.8);
        let profile: Vec<(f32, f32)> =
            (0..=joints).map(|joint| (joint as f32 / joints as f32 - 0.5, 0.54)).collect();
        let mut rings = along_z(lathe(8, &profile));
        // The top stays flat, since it is walked on.
        for point in rings.iter_mut().flatten().filter(|point| point.y < 0.4) {
            *point += Vec3::new(self.rng.plus_minus(0.04), self.rng.plus_minus(0.04), 0.0);
        }
        add_loft(self.mesh, &rings, Vec3::zeros(), size, |outward| {
            bark.mixed(moss, outward.y * self.rng.between(-0.2, 0.9)).varied(self.rng, 0.13)
        });

        let heartwood = bark.mixed(DrawColor::new(196, 170, 122), 0.7).with_surface(SurfaceType::Plain);
        for end in [-1.0, 1.0] {
            for (ring, radius) in [0.46, 0.32, 0.17].into_iter().enumerate() {
                let disc =
                    &along_z(lathe(8, &[(end * (0.5 + 0.01 * (ring + 1) as f32 / size.z), radius)]))[0];
                let corners: Vec<Vec3> = disc.iter().map(|point| point.component_mul(&size)).collect();
                self.mesh.add_face(&corners, heartwood.shaded(if ring == 1 { 0.78 } else { 1.0 }));
            }
        }
        let girth = size.x.min(size.y);
        for (z, _) in spaced(size.z * 0.8, 3.5) {
            let side = self.rng.sign();
            let base = Vec3::new(side * size.x * 0.4, self.rng.plus_minus(0.1) * size.y, z);
            let tip = base + Vec3::new(side * 0.45, 0.2, self.rng.plus_minus(0.25)) * girth.min(2.0);
            self.add_bar([base, tip], [girth * 0.13, girth * 0.07], 5, bark.shaded(0.85));
        }
    }

    pub fn add_thicket(&mut self) {
        let (size, bark) = (self.size, self.color);
        let along = if size.x >= size.z { Vec3::x() } else { Vec3::z() };
        let across = Vec3::new(along.z, 0.0, along.x);
        let (length, thickness) = (along.dot(&size), across.dot(&size));
        let core = size - across * thickness * 0.6;
        add_loft(self.mesh, &form_rings(Form::Block, 0), Vec3::zeros(), core, |_| {
            bark.mixed(self.palette.turf, 0.3).shaded(0.3)
        });
        self.mesh.add_box_occluder(size);

        for (offset, spacing) in spaced(length, thickness.clamp(1.1, 2.2)) {
            let radius = spacing.min(thickness) * self.rng.between(0.4, 0.56);
            let top = size.y / 2.0 + if self.is_wall() { self.rng.between(0.0, 2.5) } else { 0.0 };
            let joints =
                [(0.0, 1.3), (0.22, 1.0), (0.6, 0.85), (1.0, 0.6)].map(|(share, girth): (f32, f32)| {
                    let lean = along * self.rng.plus_minus(0.45) * share.min(0.6)
                        + across * self.rng.plus_minus(0.12);
                    (along * offset + lean + up(-size.y / 2.0 + share * (top + size.y / 2.0)), radius * girth)
                });
            let color = bark.mixed(self.palette.turf, self.rng.between(0.0, 0.3)).varied(self.rng, 0.2);
            self.add_tube(&joints, 6, color);
            if self.is_wall() {
                self.add_crown(joints[3].0, along, across * thickness / 2.0);
            }
        }
    }

    pub fn add_mushroom(&mut self) {
        let (size, cap) = (self.size, self.color);
        let stem = STEM_COLOR.mixed(cap, 0.15);
        add_loft(self.mesh, &lathe(8, &MUSHROOM_STEM), Vec3::zeros(), size, |_| stem.varied(self.rng, 0.06));
        add_loft(self.mesh, &lathe(8, &[(0.08, 0.16), (0.16, 0.1)]), Vec3::zeros(), size, |_| {
            stem.shaded(0.85)
        });

        let [gills, rim, top] = MUSHROOM_CAP;
        let glow = stem.mixed(self.palette.rune, 0.45).glowing(0.3);
        let mut is_dark = false;
        add_loft(self.mesh, &lathe(24, &[gills, (rim.0, rim.1 * 0.97)]), Vec3::zeros(), size, |_| {
            is_dark = !is_dark;
            glow.shaded(if is_dark { 0.5 } else { 0.9 })
        });
        add_loft(
            self.mesh,
            &lathe(12, &[rim, top, (top.0, 0.24), (top.0, 0.0)]),
            Vec3::zeros(),
            size,
            |_| cap.varied(self.rng, 0.07),
        );

        let first_yaw = self.rng.between(0.0, TAU);
        for spot in 0..9 {
            let center = heading(first_yaw + spot as f32 * 2.4) * (0.08 + 0.033 * spot as f32);
            let corners = lathe(6, &[(0.5 + 0.02 / size.y, self.rng.between(0.025, 0.05))]).concat();
            let corners: Vec<Vec3> =
                corners.iter().map(|corner| (center + corner).component_mul(&size)).collect();
            self.mesh.add_face(&corners, stem.glowing(0.15));
        }
    }

    /// The leaves on top of one trunk of a thicket, and the vines that hang from them. `face` leads to its front.
    fn add_crown(&mut self, top: Vec3, along: Vec3, face: Vec3) {
        let green = self.palette.turf.shaded(0.8).with_surface(SurfaceType::Leaf);
        let width = self.rng.between(2.6, 4.0);
        let rings = form_rings(Form::Boulder, self.rng.between(0.0, 100.0) as u32);
        add_loft(self.mesh, &rings, top + up(0.3), Vec3::new(width, width * 0.55, width), |outward| {
            green.varied(self.rng, 0.16).glowing(0.1 - outward.y * 0.1)
        });
        for outward in [face, -face] {
            if self.rng.chance(0.12 * self.palette.undergrowth.vines)
                && !self.mesh.is_outside_room(top + outward * 1.5)
            {
                let length = self.rng.between(0.3, 0.6) * self.size.y;
                self.mesh.only_at(Fine..=Coarse, |mesh| {
                    add_ivy(mesh, top + outward * 1.1, along, outward.normalize(), length, green, self.rng)
                });
            }
        }
    }
}
