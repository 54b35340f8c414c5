//! The card that shows the tutorial's current lesson.

use super::widgets::{
    UiWriter, declare_widgets,
    rich_text::{spaced, with_keys},
};
use crate::input::ButtonPrompts;
use ashroot_bot::sandbox::Tutorial;
use ashroot_language::tr;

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
    let language = prompts.language;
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
            let title = language.phrase(&lesson.title);
            let heading =
                if progress >= 1.0 { tr!(language, "lesson-done", lesson = title) } else { title.text };
            let count = tr!(language, "number-of", number = finished_count + 1, count = lesson_count);
            fill_card(
                &heading,
                &language.text(&lesson.text),
                progress,
                &spaced([count, tr!(language, "keys-skip")]),
            );
        }
        None => {
            let [heading, text, keys] =
                ["tutorial-end", "tutorial-end.text", "tutorial-end.keys"].map(|id| tr!(language, id));
            fill_card(&heading, &text, 1.0, &keys)
        }
    }
}
