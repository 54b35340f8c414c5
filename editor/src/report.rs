//! `--json`: what is on screen, for programs that drive the editor with a mouse.

use fyrox::{
    engine::ApplicationLoopController,
    gui::{UiNode, text::Text, text_box::TextBox},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use serde_json::{Value, json};
use std::io::Write;

#[derive(Default)]
pub struct Reporter {
    last: String,
}

impl EditorPlugin for Reporter {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first();
        let (mut widgets, mut unseen) = (Vec::new(), vec![ui.root()]);
        while let Some(node) = unseen.pop().map(|handle| &ui[handle]) {
            widgets.extend(describe(node));
            unseen.extend(node.children().iter().rev().filter(|&&child| ui[child].visibility()));
        }
        let pointer = ui.cursor_position();
        let line = json!({ "pointer": [pointer.x as i32, pointer.y as i32], "widgets": widgets }).to_string();
        if line != self.last {
            // The editor goes on when nobody reads.
            let _ = writeln!(std::io::stdout(), "{line}");
            self.last = line;
        }
    }
}

/// None for a widget that cannot be seen, or has neither words nor a name.
fn describe(node: &UiNode) -> Option<Value> {
    let (bounds, seen) = (node.screen_bounds(), node.clip_bounds());
    let is_seen = node.is_globally_visible() && bounds.w() > 0.0 && seen.contains(bounds.center());
    let text =
        is_seen.then(|| node.cast::<Text>().map(Text::text).or(node.cast::<TextBox>().map(TextBox::text)))?;
    let place = [bounds.x(), bounds.y(), bounds.w(), bounds.h()].map(|pixels| pixels.round() as i32);
    (text.is_some() || !node.name().is_empty())
        .then(|| json!({ "name": node.name(), "text": text, "box": place }))
}
