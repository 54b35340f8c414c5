//! The card that shows the tutorial's current lesson.

use super::widgets::{UiWriter, declare_widgets, rich_text::with_keys};
use crate::input::ButtonPrompts;
use ashroot_bot::sandbox::Tutorial;

const FINAL_TEXT: &str = "{sword} is your sword and {shield} your shield. {map} opens the map and the journal, which has the rest.";

declare_widgets! {
    pub(super) struct TutorialCardWidgets {
        required panel,
        required heading,
        required text,
        optional progress,
        optional key_hints = "keys",
    }
}

pub(crate) fn update_tutorial_card(ui: UiWriter, tutorial: Option<&Tutorial>, prompts: ButtonPrompts) {
    let widgets: &TutorialCardWidgets = ui.widgets();
    ui.set_visible(widgets.panel, tutorial.is_some());
    let Some(tutorial) = tutorial else { return };
    let fill_card = |heading: &str, text: &str, progress: f32, key_hints: &str| {
        ui.set_text(widgets.heading, heading);
        ui.set_rich_text(widgets.text, with_keys(prompts, text));
        ui.set_fill(widgets.progress, progress);
        ui.set_rich_text(widgets.key_hints, with_keys(prompts, key_hints));
    };
    match tutorial.lesson() {
        Some(lesson) => {
            let (finished_count, lesson_count) = tutorial.count();
            let progress = tutorial.progress();
            let heading =
                if progress >= 1.0 { format!("{}: done", lesson.title) } else { lesson.title.clone() };
            let key_hints = format!("{} of {lesson_count}      {{skip}}  skip", finished_count + 1);
            fill_card(&heading, &lesson.text, progress, &key_hints);
        }
        None => fill_card("You are ready", FINAL_TEXT, 1.0, "{skip}  begin a run"),
    }
}
