//! `--json` prints what is on screen, for programs that drive the editor with a mouse.

use fyrox::{
    engine::ApplicationLoopController,
    gui::{UiNode, text::Text, text_box::TextBox},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use serde_json::{Value, json};
use std::io::Write;

#[derive(Default)]
pub struct JsonReporter {
    last_line: String,
}

impl EditorPlugin for JsonReporter {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let mut widgets = Vec::new();
        let mut stack = vec![ui.root()];
        while let Some(handle) = stack.pop() {
            let node = &ui[handle];
            widgets.extend(describe_widget(node));
            stack.extend(node.children().iter().rev().filter(|&&child| ui[child].visibility()));
        }
        let pointer = ui.cursor_position();
        let line = json!({ "pointer": [pointer.x as i32, pointer.y as i32], "widgets": widgets }).to_string();
        if line != self.last_line {
            // The editor goes on if nobody reads its output.
            let _ = writeln!(std::io::stdout(), "{line}");
            self.last_line = line;
        }
    }
}

/// Returns None for a widget that cannot be seen, or that has neither text nor a name.
fn describe_widget(node: &UiNode) -> Option<Value> {
    let bounds = node.screen_bounds();
    let is_visible =
        node.is_globally_visible() && bounds.w() > 0.0 && node.clip_bounds().contains(bounds.center());
    if !is_visible {
        return None;
    }
    let text = node.cast::<Text>().map(Text::text).or(node.cast::<TextBox>().map(TextBox::text));
    if text.is_none() && node.name().is_empty() {
        return None;
    }
    let rect = [bounds.x(), bounds.y(), bounds.w(), bounds.h()].map(|pixels| pixels.round() as i32);
    Some(json!({ "name": node.name(), "text": text, "box": rect }))
}
