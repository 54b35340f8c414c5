//! Turns a scene into the bytes of its file.

use fyrox::{core::visitor::Visitor, scene::Scene};

pub fn scene_bytes(file: &str, scene: &mut Scene) -> Result<Vec<u8>, String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| format!("{file} cannot be saved: {error}"))?;
    Ok(visitor.save_ascii_to_string().into_bytes())
}
