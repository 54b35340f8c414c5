//! What the HUD needs to know about a frame, besides the run.

use crate::{input::ButtonPrompts, ui::images::icon_cache::IconCache};
use ashroot_bot::sandbox::DamageMeter;
use ashroot_language::Language;

#[derive(Clone, Copy)]
pub(crate) struct HudFrame<'a> {
    pub dt: f32,
    /// Seconds played on this floor.
    pub seconds_on_floor: f32,
    /// Where the camera looks, which may be ahead of the rules.
    pub yaw: f32,
    /// The slot of the worn augment that an offer would replace.
    pub augment_slot: u8,
    pub prompts: ButtonPrompts<'a>,
    pub language: &'a Language,
    pub icons: &'a IconCache,
    /// The damage meter of the firing range.
    pub meter: Option<&'a DamageMeter>,
    /// Whether the run waits for the player to look around.
    pub is_getting_ready: bool,
    pub is_tutorial: bool,
    /// Whether the player has neither been through the tutorial nor ended a run.
    pub is_new_player: bool,
}
