//! Subtitles, and the tutorial's card.

use super::{Pen, keyed};
use crate::input::Prompts;
use ashroot_sim::{
    story::{Line, Speaker},
    tryout::Tutorial,
};
use fyrox::gui::widget::WidgetMessage;

pub(super) const SUBTITLE_WIDGETS: &[&str] = &["panel", "speaker", "line"];
pub(super) const LESSON_WIDGETS: &[&str] = &["panel", "heading", "text"];
/// What the HUD takes of the window's foot, left and right together; and the widths that a subtitle may have.
const TAKEN: f32 = 660.0;
const WIDTHS: (f32, f32) = (350.0, 760.0);

/// `width` is the window's. The line may have a voice and no subtitle; it can be skipped either way.
pub(crate) fn subtitle(pen: Pen, said: Option<(&Speaker, &Line, bool)>, skip: Option<Prompts>, width: f32) {
    pen.show("panel", said.is_some());
    let Some((speaker, line, is_written)) = said else { return };
    let width = (width - TAKEN).clamp(WIDTHS.0, WIDTHS.1);
    if pen.node("panel").is_some_and(|panel| panel.width() != width) {
        pen.send("panel", WidgetMessage::Width(width));
    }
    pen.write("speaker", &speaker.title);
    pen.color("speaker", speaker.color);
    pen.show("line", is_written);
    pen.write("line", &line.text);
    pen.write_rich("keys", skip.map_or(String::new(), |prompts| keyed(prompts, "{skip}  skip")));
}

pub(crate) fn lesson(pen: Pen, tutorial: Option<&Tutorial>, prompts: Prompts) {
    pen.show("panel", tutorial.is_some());
    let Some(tutorial) = tutorial else { return };
    let ((over, all), lesson) = (tutorial.count(), tutorial.lesson());
    let (title, text) = lesson.map_or(
        ("You are ready", "{sword} is your sword and {shield} your shield. {map} opens the map and the journal, which has the rest."),
        |lesson| (&lesson.title, &lesson.text),
    );
    pen.write(
        "heading",
        if lesson.is_some() && tutorial.progress() >= 1.0 {
            format!("{title}: done")
        } else {
            title.to_owned()
        },
    );
    pen.write_rich("text", keyed(prompts, text));
    pen.fill("progress", if lesson.is_some() { tutorial.progress() } else { 1.0 });
    let keys = lesson
        .map_or("{skip}  begin a run".to_owned(), |_| format!("{} of {all}      {{skip}}  skip", over + 1));
    pen.write_rich("keys", keyed(prompts, &keys));
}
