//! The subtitle of the line of dialogue that is being spoken.

use super::{
    images::icon_cache::{Icon, IconCache},
    widgets::{UiWriter, declare_widgets, rich_text::key_hints},
};
use crate::input::ButtonPrompts;
use ashroot_content::{Content, Line};
use fyrox::core::algebra::Vector2;

/// How much of the window's bottom edge the HUD takes, left and right together, in layout units.
const HUD_WIDTH: f32 = 740.0;
const MIN_WIDTH: f32 = 350.0;
/// At the usual text size. A wider panel would cover the hand.
const MAX_WIDTH: f32 = 540.0;
/// The height under the HUD's offers. A higher panel moves to the top of the window while one is shown.
const FREE_HEIGHT: f32 = 134.0;
const TOP_MARGIN: f32 = 8.0;

declare_widgets! {
    pub(super) struct SubtitleWidgets {
        required panel,
        required speaker,
        required line,
        optional portrait,
        optional key_hints = "keys",
    }
}

pub(crate) struct Subtitle<'a> {
    pub line: &'a Line,
    /// A line that is only heard still shows its speaker, and can be skipped.
    pub shows_text: bool,
    /// Whether the skip key works.
    pub can_skip: bool,
    /// In layout units.
    pub window_size: Vector2<f32>,
    /// Whether the HUD has an offer or a title just above its place, which large text would cover.
    pub is_crowded: bool,
}

pub(crate) fn update_subtitle(
    ui: UiWriter,
    subtitle: Option<Subtitle>,
    prompts: ButtonPrompts,
    content: &Content,
    icons: &IconCache,
) {
    let widgets: &SubtitleWidgets = ui.widgets();
    let speaker = subtitle.as_ref().and_then(|subtitle| content.speakers.get(&subtitle.line.by));
    ui.set_visible(widgets.panel, speaker.is_some());
    let Some((Subtitle { line, shows_text, can_skip, window_size, is_crowded }, speaker)) =
        subtitle.zip(speaker)
    else {
        return;
    };
    ui.set_width(
        widgets.panel,
        (window_size.x - HUD_WIDTH).clamp(MIN_WIDTH, MAX_WIDTH * prompts.settings.text_scale),
    );
    let height = ui.node(widgets.panel).map_or(0.0, |panel| panel.desired_size().y);
    let rise = if is_crowded && height > FREE_HEIGHT { window_size.y - height - TOP_MARGIN } else { 0.0 };
    ui.set_offset(widgets.panel, Vector2::new(0.0, -rise));
    ui.set_texture(widgets.portrait, icons.get(&Icon::of("speakers", &line.by, content)));
    ui.set_text(widgets.speaker, prompts.language.text(&speaker.title));
    ui.set_text_color(widgets.speaker, speaker.color);
    ui.set_visible(widgets.line, shows_text);
    ui.set_text(widgets.line, prompts.language.text(&line.text));
    let hint = if prompts.settings.text_waits { "keys-next" } else { "keys-skip" };
    ui.set_rich_text(widgets.key_hints, if can_skip { key_hints(prompts, &[hint]) } else { String::new() });
}
