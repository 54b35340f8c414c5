//! The subtitle of the line of dialogue that is being spoken.

use super::widgets::{UiWriter, declare_widgets, rich_text::with_keys};
use crate::input::ButtonPrompts;
use ashroot_content::{Line, Speaker};

/// How much of the window's bottom edge the HUD takes, left and right together, in layout units.
const HUD_WIDTH: f32 = 660.0;
const MIN_WIDTH: f32 = 350.0;
const MAX_WIDTH: f32 = 760.0;

declare_widgets! {
    pub(super) struct SubtitleWidgets {
        required panel,
        required speaker,
        required line,
        optional key_hints = "keys",
    }
}

/// `spoken` has the speaker, the line, and whether its text is shown. A line that is only heard can be skipped too.
/// `skip_prompts` is given while the skip key works. `window_width` is in layout units.
pub(crate) fn update_subtitle(
    ui: UiWriter,
    spoken: Option<(&Speaker, &Line, bool)>,
    skip_prompts: Option<ButtonPrompts>,
    window_width: f32,
) {
    let widgets: &SubtitleWidgets = ui.widgets();
    ui.set_visible(widgets.panel, spoken.is_some());
    let Some((speaker, line, shows_text)) = spoken else { return };
    ui.set_width(widgets.panel, (window_width - HUD_WIDTH).clamp(MIN_WIDTH, MAX_WIDTH));
    ui.set_text(widgets.speaker, &speaker.title);
    ui.set_text_color(widgets.speaker, speaker.color);
    ui.set_visible(widgets.line, shows_text);
    ui.set_text(widgets.line, &line.text);
    let key_hints = skip_prompts.map(|prompts| with_keys(prompts, "{skip}  skip"));
    ui.set_rich_text(widgets.key_hints, key_hints.unwrap_or_default());
}
