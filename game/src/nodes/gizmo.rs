//! What a marker looks like in the editor.

use super::MarkerKind;
use crate::mesh::{DrawColor, FlatMesh, Form, Palette, ShapeData};
use ashroot_content::{BoughMarker, DOOR_WIDTH, Look};
use ashroot_core::math::{Vec3, normalize_or_zero, right_of, up};
use fyrox::core::algebra::Matrix4;

/// The colours of the spawns of the first four waves. Later waves repeat them.
const WAVE_COLORS: [DrawColor; 4] = [
    DrawColor::new(255, 60, 120),
    DrawColor::new(170, 90, 255),
    DrawColor::new(60, 230, 230),
    DrawColor::new(245, 245, 245),
];
const GOLD: DrawColor = DrawColor::new(255, 210, 70);

/// All that a marker's mesh is built from.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Gizmo {
    pub kind: MarkerKind,
    pub wave: u32,
    pub size: Vec3,
    /// The marker's waypoints, relative to the marker.
    pub route: Vec<Vec3>,
}

impl Gizmo {
    pub fn build_mesh(&self, mesh: &mut FlatMesh) {
        let color = self.color().glowing(1.0);
        self.add_route(mesh, color);

        let size = self.size;
        let palette = Palette::from_look(&Look::default());
        let mut add = |form, center: Vec3, size: [f32; 3]| {
            ShapeData::new(form, size.into(), color)
                .add_to(mesh.set_transform(Matrix4::new_translation(&center)), &palette);
        };
        match self.kind {
            MarkerKind::Spawn | MarkerKind::Loot => {
                let form = if self.kind == MarkerKind::Spawn { Form::Crystal } else { Form::Orb };
                add(Form::Hoop, up(0.15), [2.0, 0.15, 2.0]);
                add(form, up(1.1), [0.9, 1.6, 0.9]);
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
                for (height, width) in [(0.0, 2.0), (0.4, 1.5), (0.8, 1.0)] {
                    add(Form::Hoop, up(height), [width, 0.15, 1.2]);
                }
            }
            MarkerKind::Volume => {
                for (a, b) in [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)] {
                    let height = (b + 0.5) * size.y;
                    add(Form::Block, Vec3::new(a * size.x, height, 0.0), [0.1, 0.1, size.z]);
                    add(Form::Block, Vec3::new(0.0, height, a * size.z), [size.x, 0.1, 0.1]);
                    add(Form::Block, Vec3::new(a * size.x, size.y / 2.0, b * size.z), [0.1, size.y, 0.1]);
                }
            }
            MarkerKind::Bough => {
                add(
                    Form::Hoop,
                    up(0.15),
                    [BoughMarker::DEFAULT_WIDTH * size.x, 0.2, BoughMarker::DEFAULT_WIDTH * size.x],
                );
                add(Form::Rod, up(0.8), [0.5, 1.6, 0.5]);
            }
            MarkerKind::Portal => add(Form::Hoop, up(0.2), [3.0, 0.35, 3.0]),
        }
    }

    /// Adds a line from the marker through its waypoints and back, or from a bough to each of its own.
    fn add_route(&self, mesh: &mut FlatMesh, color: DrawColor) {
        if self.route.is_empty() {
            return;
        }
        let mut from = up(0.25);
        for waypoint in self.route.iter().chain([&Vec3::zeros()]) {
            let to = waypoint + up(0.25);
            let side = normalize_or_zero(right_of(to - from)) * 0.08;
            mesh.add_face(&[from - side, from + side, to + side, to - side], color);
            if self.kind != MarkerKind::Bough {
                from = to;
            }
        }
    }

    fn color(&self) -> DrawColor {
        match self.kind {
            MarkerKind::Spawn => WAVE_COLORS[self.wave.saturating_sub(1) as usize % WAVE_COLORS.len()],
            MarkerKind::Doorway | MarkerKind::Portal | MarkerKind::Volume => DrawColor::new(70, 160, 255),
            MarkerKind::TreeArea | MarkerKind::Bough => DrawColor::new(90, 240, 90),
            MarkerKind::Hazard => DrawColor::new(255, 130, 30),
            MarkerKind::Waypoint | MarkerKind::Mist => DrawColor::new(200, 200, 200),
            MarkerKind::Loot | MarkerKind::Chest | MarkerKind::Pot | MarkerKind::Key | MarkerKind::Lock => {
                GOLD
            }
        }
    }
}
