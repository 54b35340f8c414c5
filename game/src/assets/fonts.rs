//! Gives screens their fonts, and the fonts their fallbacks.

use super::engine_loader::EngineLoader;
use fyrox::{
    core::futures::executor::block_on,
    graph::SceneGraph,
    gui::{
        UserInterface,
        font::{BUILT_IN_FONT, Font, FontResource},
        text::Text,
        text_box::TextBox,
    },
};

const TEXT_FONT: &str = "fonts/text.ttf";
const DISPLAY_FONT: &str = "fonts/display.ttf";

pub(super) fn is_font(file: &str) -> bool {
    file.starts_with("fonts/") && (file.ends_with(".ttf") || file.ends_with(".otf"))
}

impl EngineLoader {
    pub fn load_font(&self, file: &str) -> Result<FontResource, String> {
        block_on(self.resources.request::<Font>(format!("data/{file}")))
            .map_err(|error| format!("cannot be read as a font: {error}"))
    }

    /// The font of ordinary text. A letter that the display font lacks comes from it, and one that both lack comes
    /// from the other files in `fonts/`.
    pub fn text_font(&self) -> FontResource {
        let others = self
            .files
            .keys()
            .filter(|file| is_font(file) && ![TEXT_FONT, DISPLAY_FONT].contains(&file.as_str()));
        let others: Vec<FontResource> = others.filter_map(|file| self.load_font(file).ok()).collect();
        // The engine locks each font as it follows the fallbacks, so they must not lead in a circle.
        for font in &others {
            font.data_ref().fallbacks.clear();
        }
        let load_if_present =
            |file| self.files.contains_key(file).then(|| self.load_font(file).ok()).flatten();
        let Some(text) = load_if_present(TEXT_FONT) else { return BUILT_IN_FONT.resource() };
        text.data_ref().fallbacks = others.into_iter().map(Some).collect();
        if let Some(display) = load_if_present(DISPLAY_FONT) {
            display.data_ref().fallbacks = vec![Some(text.clone())];
        }
        text
    }

    /// A text whose designer has chosen no font gets the text font, since the engine's own has few letters.
    pub fn apply_fonts(&self, screen: &UserInterface) {
        let font = self.text_font();
        for node in screen.linear_iter() {
            let text = node.cast::<Text>().map(|text| &text.formatted_text);
            let Some(text) = text.or(node.cast::<TextBox>().map(|text| &text.formatted_text)) else {
                continue;
            };
            let old_font = text.borrow().get_font();
            if old_font.resource_uuid() == BUILT_IN_FONT.resource().resource_uuid() || !old_font.is_ok() {
                text.borrow_mut().set_font(font.clone());
            }
        }
    }
}
