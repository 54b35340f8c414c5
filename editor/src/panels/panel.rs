//! What every panel implements.

use super::context::PanelContext;
use crate::widgets::Widget;
use fyrox::gui::{UserInterface, message::UiMessage};
use fyroxed_base::Editor;

/// A panel's title, and how to create it.
pub struct PanelType {
    pub title: &'static str,
    pub create: fn(&mut UserInterface) -> Box<dyn Panel>,
}

impl PanelType {
    /// The name that a saved layout knows the panel's window by.
    pub fn window_name(&self) -> String {
        format!("Ashroot{}", self.title)
    }
}

pub trait Panel {
    fn root(&self) -> Widget;

    /// The file that the panel previews. None for a panel that works on the open scene instead.
    fn previewed_file(&self) -> Option<String>;

    /// Whether the panel works on the open scene, and is the one for its kind of scene.
    fn suits_open_scene(&self, _editor: &Editor) -> bool {
        false
    }

    /// Switches to a newly selected file if the panel can preview it, and returns whether it can.
    fn switch_to_file(&mut self, file: &str) -> bool;

    /// Shows everything again, because the content or a setting has changed, or the panel has got the viewport.
    fn refresh(&mut self, context: &mut PanelContext);

    /// Returns whether the panel needs a refresh.
    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool;

    /// Called every frame while the panel is visible. Returns whether it is moving or working.
    fn update(&mut self, _context: &mut PanelContext, _dt: f32) -> bool {
        false
    }
}
