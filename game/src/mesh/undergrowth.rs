//! The ground and all that is low on it: grass, ferns, fungi and pools; and vines.

use super::{
    Facets, Palette, Stuff, Tint,
    forms::{lathe, loft},
    palette::patches,
};
use ashroot_sim::{
    math::{Vec3, heading, right_of, up},
    seed::Rng,
};
use std::f32::consts::TAU;

/// Metres across a facet of ground.
const SOD: f32 = 1.15;

/// A curtain of leaves down a wall from `top`.
pub(super) fn ivy(
    facets: &mut Facets,
    top: Vec3,
    along: Vec3,
    outward: Vec3,
    length: f32,
    green: Tint,
    dice: &mut Rng,
) {
    for _ in 0..(length * 22.0).min(120.0) as u32 {
        let down = dice.between(0.0, 1.0).powi(2);
        let at = top + along * dice.plus_minus(0.8 * (1.05 - down)) - up(down * length)
            + outward * dice.between(0.0, 0.1);
        let (side, fall) = (
            along * dice.between(0.1, 0.16),
            up(-0.17) + outward * dice.between(0.0, 0.09) + along * dice.plus_minus(0.06),
        );
        facets.face(
            &[at - fall * 0.7, at + side, at + fall * 1.3, at - side],
            green.made_of(Stuff::Leaf).varied(dice, 0.25),
        );
    }
}

/// The top of a box of `size` as uneven ground, with grass and pebbles.
pub(super) fn turf(facets: &mut Facets, size: Vec3, green: Tint, palette: &Palette, dice: &mut Rng) {
    let [columns, rows] = [size.x, size.z].map(|metres| (metres / SOD).ceil() as u32);
    let points: Vec<Vec3> = (0..=rows)
        .flat_map(|row| (0..=columns).map(move |column| (column, row)))
        .map(|(column, row)| {
            // The rim stays true, so that the ground of two rooms meets.
            let inner = f32::from(column % columns != 0 && row % rows != 0);
            let share = Vec3::new(column as f32 / columns as f32 - 0.5, 0.5, row as f32 / rows as f32 - 0.5);
            share.component_mul(&size)
                + Vec3::new(dice.plus_minus(SOD * 0.33), dice.between(-0.09, 0.02), dice.plus_minus(SOD * 0.33))
                    * inner
        })
        .collect();
    for first in (0..rows).flat_map(|row| (0..columns).map(move |column| row * (columns + 1) + column)) {
        let [a, b, c, d] = [0, 1, columns + 2, columns + 1].map(|step| points[(first + step) as usize]);
        for corners in if dice.chance(0.5) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] } {
            let at = (corners[0] + corners[1] + corners[2]) / 3.0;
            sod(facets, corners, 1.7 - at.x.abs().min(at.z.abs()), green, palette, dice);
        }
    }
}

/// One facet of ground, and what grows on it. It is worn bare where `trodden` is above zero.
pub(super) fn sod(
    facets: &mut Facets,
    corners: [Vec3; 3],
    trodden: f32,
    green: Tint,
    palette: &Palette,
    dice: &mut Rng,
) {
    let (at, growth) = ((corners[0] + corners[1] + corners[2]) / 3.0, palette.undergrowth);
    let patch = patches(facets.world(at) * 0.3);
    let worn = (trodden + patch * 1.6).clamp(0.0, 0.85).max(-patch * 1.3 - 0.35);
    let grass = green.shaded(1.0 + patch * 0.16);
    facets.face(&corners, grass.mixed(palette.earth, worn).varied(dice, 0.045));
    if dice.chance((0.3 + patch * 0.5 - worn) * growth.grass) {
        tuft(facets, at, grass.made_of(Stuff::Leaf), dice);
    } else if dice.chance(0.05) {
        let (pebble, stone) =
            (Vec3::new(0.3, 0.16, 0.26) * dice.between(0.5, 1.3), palette.stone.varied(dice, 0.15));
        loft(facets, &lathe(5, &[(-0.5, 0.5), (0.5, 0.3)]), at + up(0.03), pebble, |_| stone);
    } else if growth.ferns > 0.0 && dice.chance((0.04 + patch * 0.12 - worn) * growth.ferns) {
        fern(facets, at, grass.made_of(Stuff::Leaf), dice);
    } else if growth.fungi > 0.0 && dice.chance((0.012 - patch * 0.03) * growth.fungi) {
        fungi(facets, at, palette.rune, dice);
    }
}

/// Blades too short to hide a low bullet, now and then with a pale flower.
fn tuft(facets: &mut Facets, at: Vec3, green: Tint, dice: &mut Rng) {
    let flowering = dice.chance(0.1);
    for _ in 0..6 {
        let way = heading(dice.between(0.0, TAU));
        let foot = at + way * dice.between(0.02, 0.22) - up(0.03);
        let (tip, side) = (foot + way * 0.09 + up(dice.between(0.14, 0.3)), right_of(way) * 0.028);
        facets.face(&[foot - side, foot + side, tip], green.shaded(1.15).varied(dice, 0.15).glowing(0.12));
        if flowering && dice.chance(0.5) {
            let petals = [side * 1.5, way * 0.045 + up(0.025), -side * 1.5, -way * 0.045 - up(0.025)];
            facets.face(
                &petals.map(|petal| tip + petal),
                Tint::new(214, 222, 226).glowing(0.25).made_of(Stuff::Leaf),
            );
        }
    }
}

/// A rosette of arching fronds, no higher than a tuft's flower.
fn fern(facets: &mut Facets, at: Vec3, green: Tint, dice: &mut Rng) {
    let (first, size) = (dice.between(0.0, TAU), dice.between(0.7, 1.15));
    for frond in 0..6 {
        let way = heading(first + frond as f32 * TAU / 6.0 + dice.plus_minus(0.3)) * size;
        let rib = |share: f32| at + way * share * 0.75 + up(size * share * (1.05 - 0.85 * share));
        let tint = green.mixed(Tint::new(96, 150, 84), 0.45).varied(dice, 0.18).glowing(0.14);
        for share in [0.25, 0.45, 0.65, 0.82] {
            let side = right_of(way) * 0.17 * (1.1 - share) - up(0.02);
            facets.face(&[rib(share) - side, rib(share + 0.24), rib(share) + side, rib(share - 0.02)], tint);
        }
    }
}

fn fungi(facets: &mut Facets, at: Vec3, rune: Tint, dice: &mut Rng) {
    let pale = Tint::new(206, 198, 176);
    for _ in 0..3 {
        let (foot, size) =
            (at + heading(dice.between(0.0, TAU)) * dice.between(0.05, 0.3), dice.between(0.12, 0.3));
        let cap = pale.mixed(rune, dice.between(0.3, 0.8)).shaded(0.8).glowing(0.45);
        loft(facets, &lathe(3, &[(0.0, 0.16), (0.8, 0.1)]), foot, Vec3::repeat(size), |_| pale);
        loft(facets, &lathe(6, &[(0.7, 0.62), (1.0, 0.42), (1.12, 0.0)]), foot, Vec3::repeat(size), |_| {
            cap.varied(dice, 0.08)
        });
    }
}

/// A hazard's patch of ground: uneven, brightest in the middle, with a dark bank.
pub(crate) fn pool(facets: &mut Facets, at: Vec3, radius: f32, tint: Tint, dice: &mut Rng) {
    const SIDES: usize = 14;
    // Pools that overlap must not lie in one plane, and every bank lies below every pool.
    let (level, first) = (at + up(dice.between(0.045, 0.075)), dice.between(0.0, TAU));
    let rim: Vec<Vec3> = (0..SIDES)
        .map(|side| heading(first + side as f32 * TAU / SIDES as f32) * radius * dice.between(0.98, 1.1))
        .collect();
    for (&a, &b) in rim.iter().zip(rim.iter().cycle().skip(1)) {
        let bank = [a, b, b * (1.0 + 0.25 / radius), a * (1.0 + 0.25 / radius)]
            .map(|corner| level + corner - up(0.025));
        facets.face(&bank, tint.shaded(0.3).glowing(0.0).made_of(Stuff::Stone).varied(dice, 0.15));
        facets.face(&[a * 0.6, b * 0.6, b].map(|corner| level + corner), tint.shaded(0.9).varied(dice, 0.08));
        facets.face(&[a * 0.6, b, a].map(|corner| level + corner), tint.shaded(0.8).varied(dice, 0.08));
        facets.face(&[Vec3::zeros(), a * 0.6, b * 0.6].map(|corner| level + corner), tint.varied(dice, 0.06));
    }
}
