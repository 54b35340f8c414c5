//! The Tree panel: the rules of a tree style, and three trees grown from them.

use super::{
    context::PanelContext,
    panel::Panel,
    preview_setup::{PREVIEW_MODE, advance_seed, parse_seed},
};
use crate::{
    form::{Form, SettingsForm},
    store::id_in_folder,
    widgets::{self, Label, Widget, editor_ui},
};
use ashroot::preview::OrbitCamera;
use ashroot_content::{Content, Look};
use ashroot_core::math::Vec3;
use ashroot_level::trees;
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, grid::Column, message::UiMessage},
};

/// Faces the row of three trees.
const TREES_CAMERA: OrbitCamera =
    OrbitCamera { focus: Vec3::new(0.0, 5.5, 0.0), yaw: 3.0, pitch: -0.12, distance: 25.0 };
const SHAPE_FIELDS: &[&str] = &["generations", "angles.lean", "angles.roll", "droop", "trunk", "girth"];
const RULE_FIELDS: &[&str] = &["crown", "roots", "rules"];

pub struct TreePanel {
    root: Widget,
    settings: SettingsForm<TreeSettings>,
    shape_form: Form,
    rules_form: Form,
    status: Label,
    reroll_button: Widget,
    play_button: Widget,
    copy_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct TreeSettings {
    /// The file in trees/ to preview.
    #[reflect(tag = "trees")]
    style: String,
    /// The seed of the first tree. The other two have the next seeds.
    seed: String,
}

impl TreePanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = TreeSettings { style: "oak".into(), seed: "1".into() };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "tree"));
        let shape_form = Form::vertical(ui, "shape", 84.0);
        let rules_form = Form::vertical(ui, "rules", 80.0);
        let ctx = &mut ui.build_ctx();
        let reroll_button = widgets::button(ctx, "Reroll", "Grow the trees of the next seed");
        let play_button = widgets::button(ctx, "Walk in it", "Start the game in a wood of this style");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new style from this one");
        let status = Label::wrapping(ctx);
        let toolbar = widgets::wrapping_row(ctx, [settings.root(), reroll_button, play_button, copy_button]);
        let left_pane = widgets::scroll_area(ctx, shape_form.root());
        let right_pane = widgets::scroll_area(ctx, rules_form.root());
        let body = widgets::panes(ctx, [(Column::strict(290.0), left_pane), (Column::stretch(), right_pane)]);
        let root = widgets::header_and_body(ctx, [toolbar, status.root()], body);
        Self { root, settings, shape_form, rules_form, status, reroll_button, play_button, copy_button }
    }

    fn file(&self) -> String {
        format!("trees/{}.ron", self.settings.value.style)
    }

    /// Grows the trees and shows them. Returns a summary for the status line.
    fn show_trees(&self, context: &mut PanelContext) -> Result<String, String> {
        let TreeSettings { style: id, seed } = &self.settings.value;
        let content = &context.store.library.content;
        let style = content.trees.get(id).ok_or("There is no such style.")?;
        let first_seed = parse_seed(seed);
        let first_tree =
            trees::grow(style, first_seed).map_err(|(field, error)| format!("{field}: {error}"))?;
        if context.has_viewport {
            let seeds = [0, 1, 2].map(|offset| first_seed.offset(offset));
            context.viewport.show(context.editor, TREES_CAMERA, |preview_scene, scenes| {
                preview_scene.show_trees(scenes, look_for_style(content, id), style, &seeds);
            });
            let caption = format!("{id}, seeds {first_seed} to {}", seeds[2]);
            context.viewport.set_caption(editor_ui(context.editor), &caption);
        }
        let height = first_tree.joints.iter().map(|joint| joint.position.y).fold(0.0, f32::max);
        Ok(format!(
            "The first is {height:.1} m high, with {} joints and {} leaf clusters.",
            first_tree.joints.len(),
            first_tree.leaf_clusters.len()
        ))
    }
}

impl Panel for TreePanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        let Some(id) = id_in_folder(file, "trees") else { return false };
        self.settings.value.style = id.to_owned();
        true
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        self.settings.show(editor_ui(context.editor), &context.store.known_ids);
        let file = self.file();
        context.show_file_form(&file, &mut self.shape_form, SHAPE_FIELDS);
        context.show_file_form(&file, &mut self.rules_form, RULE_FIELDS);
        let preview = self.show_trees(context);
        context.show_status(&mut self.status, &file, preview);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        let file = self.file();
        if widgets::is_click(message, self.reroll_button) {
            advance_seed(&mut self.settings.value.seed);
            return true;
        } else if widgets::is_click(message, self.play_button) {
            context.start_sandbox(&file, &self.settings.value.seed);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&file);
        }
        self.settings.on_message(message, editor_ui(context.editor), || &context.store.known_ids)
            || context.apply_form_edits(&file, &mut self.shape_form, message)
            || context.apply_form_edits(&file, &mut self.rules_form, message)
    }
}

/// Returns the look of a realm that a tree style grows in, or else that of the preview mode's first realm.
fn look_for_style<'a>(content: &'a Content, style_id: &str) -> &'a Look {
    let first_realm = &content.realms[&content.modes[PREVIEW_MODE].floors[0]];
    let own_realm =
        content.realms.values().find(|realm| realm.trees.iter().any(|choice| choice.name == style_id));
    &own_realm.unwrap_or(first_realm).look
}
