//! What the HUD needs to know about a frame, besides the run.

use crate::input::ButtonPrompts;
use ashroot_bot::sandbox::DamageMeter;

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
    /// The damage meter of the firing range.
    pub meter: Option<&'a DamageMeter>,
    /// A hint to show in place of the one about the player's surroundings.
    pub hint: Option<&'static str>,
    pub is_tutorial: bool,
    /// Whether the player has neither been through the tutorial nor ended a run.
    pub is_new_player: bool,
}
