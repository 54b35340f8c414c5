//! Draws the solids of each room scene from above, lighter where they are higher. `scripts/pictures` runs it.

use ashroot::assets::{Data, Library, capture_engine_log};
use ashroot_sim::{
    math::{Vec3, up},
    space::Solids,
};
use std::{error::Error, path::Path};

const PIXELS: u32 = 200;
/// Metres across a picture, and above the ground from which it is taken.
const SPAN: f32 = 48.0;
const HEIGHT: f32 = 30.0;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name a folder for the pictures")?;
    capture_engine_log();
    let data = Data::read(Path::new("data"))?;
    for (name, room) in &Library::load(&data, &data.engine(Default::default())?)?.content.rooms {
        let solids = Solids::new(room.solids.clone());
        let top = |x: u32, y: u32| {
            let over = Vec3::new(x as f32, 0.0, y as f32).map(|pixel| (pixel / PIXELS as f32 - 0.5) * SPAN);
            let share = solids.terrain().cast(Vec3::new(over.x, HEIGHT, over.z), up(-HEIGHT - 1.0))?;
            Some(HEIGHT - share * (HEIGHT + 1.0))
        };
        let picture = image::RgbImage::from_fn(PIXELS, PIXELS, |x, y| {
            let Some(height) = top(x, y) else { return [24, 28, 34].into() };
            // Lit from the north-west.
            let slope =
                (height - top(x.saturating_sub(1), y.saturating_sub(1)).unwrap_or(height)).clamp(-0.3, 0.3);
            let (low, high) = (Vec3::new(62.0, 88.0, 70.0), Vec3::new(226.0, 214.0, 186.0));
            let color = low.lerp(&high, (height / 7.0).clamp(0.0, 1.0).sqrt()) * (1.0 + slope);
            [color.x as u8, color.y as u8, color.z as u8].into()
        });
        picture.save(Path::new(&folder).join(format!("{name}.png")))?;
    }
    Ok(())
}
