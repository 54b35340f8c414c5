//! Leaves, snow and other specks that drift in the air. They are small and dim, and fade near the camera, so
//! that none is mistaken for a bullet.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::{Mood, Weather};
use ashroot_core::{
    math::{Vec3, up},
    seed::Seed,
};

/// The size in metres of the box of specks. The box repeats, so there are always specks around the camera.
const BOX_SIZE: Vec3 = Vec3::new(30.0, 9.0, 30.0);
const MAX_SPECKS: usize = 420;
const WIND_DIRECTION: Vec3 = Vec3::new(0.8, 0.0, 0.6);

pub(super) struct WeatherParticles {
    specks: Vec<Speck>,
}

struct Speck {
    /// Where in the box the speck is at time 0.
    start: Vec3,
    /// A random number from 0 to 1, which varies the speck's size, speed and colour.
    variation: f32,
}

struct SpeckStyle {
    kind: BillboardKind,
    radius: f32,
    /// Metres a second upwards.
    rise_speed: f32,
    color: DrawColor,
}

impl WeatherParticles {
    pub fn new() -> Self {
        let mut rng = Seed(1).rng();
        let specks = (0..MAX_SPECKS).map(|_| Speck {
            start: BOX_SIZE.map(|metres| rng.between(0.0, metres)),
            variation: rng.between(0.0, 1.0),
        });
        Self { specks: specks.collect() }
    }

    /// `density` is the fraction of the specks that the quality setting allows.
    pub fn draw(
        &self,
        mood: &Mood,
        rune_color: DrawColor,
        time: f32,
        camera_position: Vec3,
        density: f32,
        billboards: &mut Vec<Billboard>,
    ) {
        let weather_color = DrawColor::from(mood.weather_color);
        let wind = WIND_DIRECTION * mood.wind;
        let weather_density = match mood.weather {
            Weather::Snow | Weather::Ash => 1.0,
            Weather::Leaves | Weather::Spores | Weather::Dust => 0.55,
        };
        let count = (density * MAX_SPECKS as f32 * weather_density) as usize;
        let below_camera = Vec3::new(camera_position.x, 0.0, camera_position.z);
        let box_center = Vec3::new(camera_position.x, BOX_SIZE.y / 2.0, camera_position.z);
        for &Speck { start, variation } in self.specks.iter().take(count) {
            let SpeckStyle { kind, radius, rise_speed, color } =
                speck_style(mood.weather, variation, weather_color, rune_color);
            let phase = time * (0.5 + variation) + start.x;
            let velocity = wind * (0.5 + variation) + up(rise_speed);
            let sway = Vec3::new(phase.sin(), 0.0, (phase * 0.8).cos()) * 0.5;
            let unwrapped = start + velocity * time + sway;
            let from_center = (unwrapped - below_camera).zip_map(&BOX_SIZE, f32::rem_euclid) - BOX_SIZE / 2.0;
            let position = box_center + from_center;

            let edge_fade = 4.0 - 8.0 * from_center.component_div(&BOX_SIZE).amax();
            let near_fade = ((position - camera_position).norm() - 1.2) / 1.5;
            let fade = edge_fade.min(near_fade).clamp(0.0, 1.0);
            if kind == BillboardKind::Glow {
                let twinkle = 0.55 + 0.45 * (phase * 3.0).sin();
                billboards.push(Billboard::new(kind, position, radius, color, fade * twinkle));
            } else {
                let billboard = Billboard::new(kind, position, radius, color, fade * 0.85);
                billboards.push(billboard.with_rotation(phase * 1.5, phase * 2.7));
            }
        }
    }
}

fn speck_style(weather: Weather, variation: f32, color: DrawColor, rune_color: DrawColor) -> SpeckStyle {
    use BillboardKind::{Flake, Glow, Puff};
    match weather {
        Weather::Snow => {
            SpeckStyle { kind: Puff, radius: 0.02 + 0.018 * variation, rise_speed: -1.1 - variation, color }
        }
        // Some of the ash is rising sparks.
        Weather::Ash if variation < 0.2 => {
            SpeckStyle { kind: Glow, radius: 0.022, rise_speed: 0.7 + 3.0 * variation, color: rune_color }
        }
        Weather::Ash => SpeckStyle {
            kind: Flake,
            radius: 0.022 + 0.015 * variation,
            rise_speed: -0.45,
            color: color.shaded(0.5 + 0.4 * variation),
        },
        Weather::Spores => SpeckStyle {
            kind: Glow,
            radius: 0.02 + 0.03 * variation,
            rise_speed: 0.12 + 0.2 * variation,
            color,
        },
        Weather::Dust => {
            SpeckStyle { kind: Glow, radius: 0.012 + 0.016 * variation, rise_speed: -0.05, color }
        }
        // Some lights hover among the leaves.
        Weather::Leaves if variation < 0.3 => {
            SpeckStyle { kind: Glow, radius: 0.035, rise_speed: 0.0, color: rune_color }
        }
        Weather::Leaves => SpeckStyle {
            kind: Flake,
            radius: 0.06,
            rise_speed: -0.5 - 0.3 * variation,
            color: color.shaded(0.45 + 0.5 * variation),
        },
    }
}
