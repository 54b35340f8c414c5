//! Draws the solids of each room scene from above, lighter where they are higher. `scripts/pictures` runs it.

use ashroot::{
    assets::{AssetLibrary, ContentFiles, capture_engine_log},
    manifest,
};
use ashroot_core::math::{Vec3, up};
use ashroot_level::space::Solids;
use image::{Rgb, RgbImage};
use std::{error::Error, path::Path};

/// The width and height of an image, in pixels and in metres.
const IMAGE_PIXELS: u32 = 200;
const IMAGE_METRES: f32 = 48.0;
/// The height from which rays are cast down, in metres.
const CAMERA_HEIGHT: f32 = 30.0;
const BACKGROUND_COLOR: Rgb<u8> = Rgb([24, 28, 34]);
const LOW_COLOR: Vec3 = Vec3::new(62.0, 88.0, 70.0);
const HIGH_COLOR: Vec3 = Vec3::new(226.0, 214.0, 186.0);

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("the first argument must be a folder for the pictures")?;
    capture_engine_log();
    let files = ContentFiles::read(Path::new("data"))?;
    let library = AssetLibrary::load(&files, manifest())?;
    for (id, room) in &library.content.rooms {
        let solids = Solids::new(room.solids.clone());
        let image = RgbImage::from_fn(IMAGE_PIXELS, IMAGE_PIXELS, |x, y| pixel_color(&solids, x, y));
        image.save(Path::new(&folder).join(format!("{id}.png")))?;
    }
    Ok(())
}

fn pixel_color(solids: &Solids, x: u32, y: u32) -> Rgb<u8> {
    let Some(height) = height_at(solids, x, y) else { return BACKGROUND_COLOR };
    // The light comes from the north-west.
    let neighbor_height = height_at(solids, x.saturating_sub(1), y.saturating_sub(1)).unwrap_or(height);
    let slope = (height - neighbor_height).clamp(-0.3, 0.3);
    let color = LOW_COLOR.lerp(&HIGH_COLOR, (height / 7.0).clamp(0.0, 1.0).sqrt()) * (1.0 + slope);
    Rgb([color.x as u8, color.y as u8, color.z as u8])
}

/// The height of the highest solid under a pixel, if there is one.
fn height_at(solids: &Solids, x: u32, y: u32) -> Option<f32> {
    let metres = |pixel: u32| (pixel as f32 / IMAGE_PIXELS as f32 - 0.5) * IMAGE_METRES;
    let ray_length = CAMERA_HEIGHT + 1.0;
    let ray_start = Vec3::new(metres(x), CAMERA_HEIGHT, metres(y));
    let fraction = solids.without_doors().raycast(ray_start, up(-ray_length))?;
    Some(CAMERA_HEIGHT - fraction * ray_length)
}
