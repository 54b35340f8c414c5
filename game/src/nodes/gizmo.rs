//! What a marker looks like in the editor.

use super::MarkerKind;
use crate::mesh::{Facets, Form, Palette, Piece, Tint};
use ashroot_sim::{
    content::Look,
    dungeon::DOOR_WIDTH,
    math::{Vec3, right_of, normalize_or_zero, up},
};
use fyrox::core::algebra::Matrix4;

/// The colours of the first waves; later ones repeat them.
const WAVES: [Tint; 4] =
    [Tint::new(255, 60, 120), Tint::new(170, 90, 255), Tint::new(60, 230, 230), Tint::new(245, 245, 245)];
const GOLD: Tint = Tint::new(255, 210, 70);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Gizmo {
    pub kind: MarkerKind,
    pub wave: u32,
    pub size: Vec3,
    /// Its waypoints, from where it stands.
    pub route: Vec<Vec3>,
}

impl Gizmo {
    pub fn draw(&self, facets: &mut Facets) {
        let (tint, size, palette) = (self.tint().glowing(1.0), self.size, Palette::of(&Look::default()));
        let corners =
            || [Vec3::zeros()].into_iter().chain(self.route.iter().copied()).map(|at| at + up(0.25));
        for (from, to) in corners().zip(corners().cycle().skip(1)).filter(|_| !self.route.is_empty()) {
            let side = normalize_or_zero(right_of(to - from)) * 0.08;
            facets.face(&[from - side, from + side, to + side, to - side], tint);
        }
        let mut add = |form, at: Vec3, size: [f32; 3]| {
            Piece::plain(form, size.into(), tint).draw(facets.at(Matrix4::new_translation(&at)), &palette);
        };
        match self.kind {
            MarkerKind::Spawn | MarkerKind::Loot => {
                add(Form::Hoop, up(0.15), [2.0, 0.15, 2.0]);
                add(
                    if self.kind == MarkerKind::Spawn { Form::Crystal } else { Form::Orb },
                    up(1.1),
                    [0.9, 1.6, 0.9],
                );
            }
            MarkerKind::Doorway => {
                add(Form::Block, up(0.15), [DOOR_WIDTH, 0.2, 0.4]);
                add(Form::Spike, up(1.2), [1.2, 1.6, 1.2]);
            }
            MarkerKind::TreeArea => {
                for side in [-0.5, 0.5] {
                    add(Form::Block, Vec3::new(side * size.x, 0.3, 0.0), [0.14, 0.14, size.z]);
                    add(Form::Block, Vec3::new(0.0, 0.3, side * size.z), [size.x, 0.14, 0.14]);
                }
            }
            MarkerKind::Hazard => {
                add(Form::Hoop, up(0.15), [2.4 * size.z, 0.2, 2.4 * size.z]);
                add(Form::Spike, up(0.5), [0.7, 1.0, 0.7]);
                add(Form::Block, Vec3::new(0.0, 0.15, size.z), [0.2, 0.2, 1.2]);
            }
            MarkerKind::Waypoint => add(Form::Spike, up(0.6), [0.5, 1.2, 0.5]),
            MarkerKind::Chest => add(Form::Block, up(0.4), [1.3, 0.8, 0.8]),
            MarkerKind::Pot => add(Form::Orb, up(0.4), [0.8; 3]),
            MarkerKind::Key => add(Form::Rod, up(0.8), [0.25, 1.0, 0.25]),
            MarkerKind::Lock => {
                add(Form::Block, up(0.8), [0.9, 0.8, 0.4]);
                add(Form::Hoop, up(1.3), [0.7, 0.15, 0.7]);
            }
            MarkerKind::Mist => {
                (0..3).for_each(|n| add(Form::Hoop, up(0.4 * n as f32), [2.0 - 0.5 * n as f32, 0.15, 1.2]))
            }
            MarkerKind::Portal => add(Form::Hoop, up(0.2), [3.0, 0.35, 3.0]),
        }
    }

    fn tint(&self) -> Tint {
        match self.kind {
            MarkerKind::Spawn => WAVES[self.wave.saturating_sub(1) as usize % WAVES.len()],
            MarkerKind::Doorway | MarkerKind::Portal => Tint::new(70, 160, 255),
            MarkerKind::TreeArea => Tint::new(90, 240, 90),
            MarkerKind::Hazard => Tint::new(255, 130, 30),
            MarkerKind::Waypoint | MarkerKind::Mist => Tint::new(200, 200, 200),
            MarkerKind::Loot | MarkerKind::Chest | MarkerKind::Pot | MarkerKind::Key | MarkerKind::Lock => {
                GOLD
            }
        }
    }
}
