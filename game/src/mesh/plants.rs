//! Trees.

use super::{
    Facets, Form, Stuff, Tint,
    forms::{lathe, loft, rings},
};
use ashroot_sim::{
    flora::{Foliage, Sprout, TreeStyle, Tubes},
    math::{Vec3, heading, horizontal, right_of, normalize_or_zero, up},
    seed::{Rng, Seed},
};
use std::f32::consts::TAU;

/// How closely a tree will be seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Near,
    /// Beyond the walls: no twigs and no single leaves.
    Far,
}

/// Adds the tree of a seed, with its foot at the current pose.
pub(crate) fn tree(facets: &mut Facets, style: &TreeStyle, seed: Seed, detail: Detail) {
    // `check` grows samples of each style; a rare seed that still outgrows the limit gets fewer generations.
    let mut stunted = style.clone();
    let stunted = |generations| {
        stunted.generations = generations;
        stunted.grow(seed).ok()
    };
    let Some(skeleton) = (0..=style.generations).rev().find_map(stunted) else { return };
    let mut dice = seed.derive("looks", 0).rng();
    let tubes = Tubes::wrap(&skeleton, if detail == Detail::Near { 0.0 } else { style.girth.tip * 2.5 });
    for pair in tubes.triangles.chunks(2) {
        let shade = 1.0 + dice.plus_minus(0.09);
        for corners in pair.iter().map(|triangle| triangle.map(|index| tubes.vertices[index as usize])) {
            facets.face(
                &corners,
                Tint::from(style.bark)
                    .made_of(Stuff::Bark)
                    .shaded(shade * (0.8 + corners[0].y * 0.1).min(1.0)),
            );
        }
    }
    let hue = dice.plus_minus(0.2);
    for sprout in &skeleton.sprouts {
        let tint =
            Tint::from(style.leaves.dark).mixed(style.leaves.light.into(), dice.between(0.1, 0.9) + hue);
        leaves(facets, sprout, style.leaves.foliage, tint.made_of(Stuff::Leaf), detail, &mut dice);
    }
}

fn leaves(
    facets: &mut Facets,
    sprout: &Sprout,
    foliage: Foliage,
    tint: Tint,
    detail: Detail,
    dice: &mut Rng,
) {
    let Sprout { at, size, .. } = *sprout;
    let near = u32::from(detail == Detail::Near);
    let mut scatter = |count: u32, reach: f32, length: f32, dice: &mut Rng| {
        for _ in 0..count {
            let way = normalize_or_zero(Vec3::new(dice.plus_minus(1.0), dice.plus_minus(0.7), dice.plus_minus(1.0)));
            let from = at + way * size * reach * dice.between(0.5, 1.0);
            leaf(
                facets,
                from,
                normalize_or_zero(way + up(dice.between(-0.7, 0.3))) * size * length,
                0.33,
                tint.varied(dice, 0.16),
                dice,
            );
        }
    };
    match foliage {
        Foliage::Spray if near == 1 => scatter(22, 0.6, 0.34, dice),
        Foliage::Spray => scatter(9, 0.4, 0.7, dice),
        Foliage::Needles => {
            let outward = normalize_or_zero(horizontal(sprout.heading));
            if outward == Vec3::zeros() || sprout.heading.y > 0.9 {
                return loft(facets, &rings(Form::Spike, 0), at, Vec3::new(0.6, 1.5, 0.6) * size, |_| {
                    tint.varied(dice, 0.08)
                });
            }
            for turn in [-0.75, 0.0, 0.75] {
                let way = normalize_or_zero(outward + right_of(outward) * turn + up(-0.25 - turn.abs() * 0.35));
                leaf(
                    facets,
                    at - way * size * 0.3,
                    way * size * (1.2 - turn.abs() * 0.3),
                    0.26,
                    tint.varied(dice, 0.1),
                    dice,
                );
            }
        }
        Foliage::Strands => {
            for _ in 0..2 + 2 * near {
                let mut from = at + Vec3::new(dice.plus_minus(0.25), 0.1, dice.plus_minus(0.25)) * size;
                // They end above head height, so that they hide no bullet.
                while from.y > (at.y - size * 1.6).max(3.2) {
                    let fall = Vec3::new(dice.plus_minus(0.07), -0.7, dice.plus_minus(0.07));
                    leaf(facets, from, fall, 0.17, tint.varied(dice, 0.14), dice);
                    from += fall * 0.75;
                }
            }
        }
        // Clumps.
        _ => {
            scatter(9 * near, 0.62, 0.36, dice);
            let mut rings = lathe(5, &[(-0.38, 0.3), (0.0, 0.6), (0.42, 0.3)]);
            rings.iter_mut().flatten().for_each(|point| *point += Vec3::from_fn(|_, _| dice.plus_minus(0.12)));
            // Leaves let some light through, so their undersides are never black.
            loft(facets, &rings, at, Vec3::repeat(size), |outward| {
                tint.varied(dice, 0.07).glowing(0.1 - outward.y * 0.1)
            });
        }
    }
}

/// A diamond from `stem` along `to_tip`, folded a little along its rib.
fn leaf(facets: &mut Facets, stem: Vec3, to_tip: Vec3, width: f32, tint: Tint, dice: &mut Rng) {
    let side = normalize_or_zero(to_tip.cross(&(up(1.0) + heading(dice.between(0.0, TAU)) * 0.5))) * to_tip.norm() * width;
    let middle = stem + to_tip * 0.45 - up(side.norm() * 0.35);
    facets.face(&[stem, middle + side, stem + to_tip, middle - side], tint.glowing(0.16));
}
