//! Keys, mouse and gamepad: what is bound to what, what it is called, and what it tells the rules.

mod assist;
mod controls;
mod layout;
mod nudge;
mod pads;
mod prompts;

pub(crate) use controls::Controls;
pub(crate) use layout::Layout;
pub(crate) use nudge::Nudge;
pub(crate) use pads::{PadEvent, Pads, Sticks};
pub(crate) use prompts::Prompts;

/// What the player plays with.
pub(crate) struct Devices {
    pub layout: Layout,
    pub pads: Pads,
    /// Whether a gamepad was touched last, and not the keys or the mouse.
    pub is_on_pad: bool,
}

impl Devices {
    pub fn new() -> Self {
        Self { layout: Layout::of_system(), pads: Pads::new(), is_on_pad: false }
    }

    pub fn prompts<'a>(&'a self, settings: &'a crate::settings::Settings) -> Prompts<'a> {
        Prompts { settings, layout: &self.layout, is_on_pad: self.is_on_pad }
    }
}
