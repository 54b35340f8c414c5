//! Draws the solids of each room scene from above, lighter where they are higher. `scripts/pictures` runs it.

use ashroot::{
    assets::{AssetLibrary, ContentFiles, capture_engine_log},
    manifest,
};
use ashroot_core::math::{Vec3, up};
use ashroot_level::{space::Solids, trees::Bough};
use image::{Rgb, RgbImage};
use std::{error::Error, path::Path};

/// The width and height of an image.
const IMAGE_PIXELS: u32 = 160;
/// The metres that an image shows beyond the room's longer side.
const MARGIN: f32 = 4.0;
/// The height from which rays are cast down, in metres. It is under the roofs.
const CAMERA_HEIGHT: f32 = 9.5;
const BACKGROUND_COLOR: Rgb<u8> = Rgb([24, 28, 34]);
const LOW_COLOR: Vec3 = Vec3::new(62.0, 88.0, 70.0);
const HIGH_COLOR: Vec3 = Vec3::new(226.0, 214.0, 186.0);

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("the first argument must be a folder for the pictures")?;
    capture_engine_log();
    let files = ContentFiles::read(Path::new("data"))?;
    let library = AssetLibrary::load(&files, manifest())?;
    for (id, room) in &library.content.rooms {
        let platforms = room.moving_platforms.iter().flat_map(|platform| platform.solids.clone());
        let boughs = room
            .boughs
            .iter()
            .filter_map(|marker| Some(Bough::straight(marker.start, *marker.targets.first()?, marker.width)));
        let solids = Solids::new(
            room.solids
                .iter()
                .cloned()
                .chain(platforms)
                .chain(boughs.flat_map(|bough| bough.solids()))
                .collect(),
        );
        let [width, length] = room.options.size;
        let height_at = |x, y| height_at(&solids, width.max(length) as f32 + MARGIN, x, y);
        let image = RgbImage::from_fn(IMAGE_PIXELS, IMAGE_PIXELS, |x, y| pixel_color(height_at, x, y));
        image.save(Path::new(&folder).join(format!("{id}.png")))?;
    }
    Ok(())
}

fn pixel_color(height_at: impl Fn(u32, u32) -> Option<f32>, x: u32, y: u32) -> Rgb<u8> {
    let Some(height) = height_at(x, y) else { return BACKGROUND_COLOR };
    // The light comes from the north-west.
    let neighbor_height = height_at(x.saturating_sub(1), y.saturating_sub(1)).unwrap_or(height);
    let slope = (height - neighbor_height).clamp(-0.3, 0.3);
    let color = LOW_COLOR.lerp(&HIGH_COLOR, (height / 7.0).clamp(0.0, 1.0).sqrt()) * (1.0 + slope);
    Rgb([color.x as u8, color.y as u8, color.z as u8])
}

/// The height of the highest solid under a pixel, if there is one.
fn height_at(solids: &Solids, image_metres: f32, x: u32, y: u32) -> Option<f32> {
    let metres = |pixel: u32| (pixel as f32 / IMAGE_PIXELS as f32 - 0.5) * image_metres;
    let ray_length = CAMERA_HEIGHT + 1.0;
    let ray_start = Vec3::new(metres(x), CAMERA_HEIGHT, metres(y));
    let fraction = solids.without_doors().raycast(ray_start, up(-ray_length))?;
    Some(CAMERA_HEIGHT - fraction * ray_length)
}
