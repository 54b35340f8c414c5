//! Keeps the journal's portraits. The view renders those of models, a frame after they are first asked for.

use super::{canvas::rgba_texture, icons::offer_icon};
use ashroot_content::Content;
use ashroot_level::loot::Offer;
use fyrox::resource::texture::TextureResource;

/// The width and the height of a model's portrait.
pub(crate) const PORTRAIT_PIXELS: u32 = 320;

#[derive(Clone, PartialEq)]
pub(in crate::ui) enum PortraitSubject {
    /// The id of a prefab.
    Model(String),
    /// An augment or a relic, which is shown as its icon.
    Icon(Offer),
}

#[derive(Default)]
pub(crate) struct PortraitCache {
    textures: Vec<(PortraitSubject, Option<TextureResource>)>,
    /// The prefabs that have been asked for and not yet rendered.
    wanted_models: Vec<String>,
}

impl PortraitCache {
    pub(in crate::ui) fn get(
        &mut self,
        subject: &PortraitSubject,
        content: &Content,
    ) -> Option<TextureResource> {
        if let Some((_, texture)) = self.textures.iter().find(|(cached, _)| cached == subject) {
            return texture.clone();
        }
        let texture = match subject {
            PortraitSubject::Icon(offer) => offer_icon(offer, content),
            PortraitSubject::Model(id) => {
                self.wanted_models.push(id.clone());
                None
            }
        };
        self.textures.push((subject.clone(), texture.clone()));
        texture
    }

    pub fn take_wanted_model(&mut self) -> Option<String> {
        self.wanted_models.pop()
    }

    /// `pixels` are RGBA bytes from the bottom row up, at twice the size of a portrait. Without them, the portrait is
    /// asked for again when it is next shown.
    pub fn insert_model(&mut self, prefab: String, pixels: Option<&[u8]>) {
        let subject = PortraitSubject::Model(prefab);
        self.textures.retain(|(cached, _)| *cached != subject);
        if let Some(pixels) = pixels {
            self.textures
                .push((subject, Some(rgba_texture(PORTRAIT_PIXELS, PORTRAIT_PIXELS, halve(pixels)))));
        }
    }
}

/// Turns each square of four pixels into one, and the picture the right way up. Transparent pixels give no colour.
fn halve(pixels: &[u8]) -> Vec<u8> {
    let row_bytes = 2 * PORTRAIT_PIXELS as usize * 4;
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * row_bytes).rev() {
        for left in (0..row_bytes).step_by(8) {
            let square =
                [left, left + 4, left + row_bytes, left + row_bytes + 4].map(|start| &rows[start..start + 4]);
            let opaque = || square.iter().filter(|pixel| pixel[3] > 0);
            let count = opaque().count();
            let mean = |channel: usize| {
                opaque().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / count.max(1)
            };
            halved.extend([mean(0), mean(1), mean(2), count * 255 / 4].map(|value| value as u8));
        }
    }
    halved
}
