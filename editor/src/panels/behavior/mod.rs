//! The Behaviour panel: a behavior tree as a graph to edit, which an enemy runs against a dummy.

mod graph_editor;
mod graph_layout;
mod graph_view;
mod palette;
mod tree_edit;

use super::{
    context::PanelContext,
    panel::Panel,
    preview_player::{PreviewPlayer, YARD_CAMERA, has_no_enemies},
    preview_setup::{DEFAULT_DIFFICULTY, advance_seed, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    store::{ContentStore, FileSelection, id_in_folder},
    widgets::{self, Label, Widget, editor_ui},
};
use ashroot_bot::sandbox::{Dummy, Sandbox, Subject};
use ashroot_content::{EnemyDef, KnownIds};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};
use graph_editor::GraphEditor;

/// The option of the `place` setting that stands for the empty yard instead of a room.
const YARD_OPTION: &str = "(yard)";

pub struct BehaviorPanel {
    root: Widget,
    settings: SettingsForm<BehaviorSettings>,
    /// The id of the enemy that runs the tree, if one has been selected. Otherwise any that uses the tree runs it.
    enemy: Option<String>,
    playback: PreviewPlayer,
    graph_editor: GraphEditor,
    status: Label,
    restart_button: Widget,
    play_button: Widget,
    copy_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct BehaviorSettings {
    /// The file in behaviors/ to preview.
    #[reflect(tag = "behaviors")]
    tree: String,
    /// What the dummy, which stands in for the player, does.
    dummy: Dummy,
    /// Where the fight takes place: in the empty yard, or in a room with cover.
    #[reflect(tag = "places")]
    place: String,
    #[reflect(hidden)]
    seed: String,
}

impl BehaviorPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = BehaviorSettings {
            tree: "raven".into(),
            dummy: Dummy::Circles,
            place: YARD_OPTION.into(),
            seed: "1".into(),
        };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "behavior"));
        let ctx = &mut ui.build_ctx();
        let playback = PreviewPlayer::new(ctx, YARD_CAMERA);
        let restart_button = widgets::button(ctx, "Restart", "Run it again, from the next seed");
        let play_button = widgets::button(ctx, "Fight it", "Start the game against this enemy");
        let copy_button = widgets::button(ctx, "Copy\u{2026}", "Make a new tree from this one");
        let graph_editor = GraphEditor::new(ctx);
        let status = Label::wrapping(ctx);
        let mut tools = vec![settings.root()];
        tools.extend(playback.buttons());
        tools.extend([
            restart_button,
            play_button,
            copy_button,
            graph_editor.palette.menu.button,
            graph_editor.delete_button,
        ]);
        let toolbar = widgets::wrapping_row(ctx, tools);
        let root = widgets::header_and_body(ctx, [toolbar, status.root()], graph_editor.scroll_area);
        Self {
            root,
            settings,
            enemy: None,
            playback,
            graph_editor,
            status,
            restart_button,
            play_button,
            copy_button,
        }
    }

    fn file(&self) -> String {
        format!("behaviors/{}.ron", self.settings.value.tree)
    }

    /// While the enemy's file is selected, makes sure that the tree is that of one of its phases.
    fn follow_selected_enemy(&mut self, context: &PanelContext) {
        let Some(enemy) = &self.enemy else { return };
        let enemy_file = format!("enemies/{enemy}.ron");
        if FileSelection::current(context.editor).is_none_or(|selection| selection.file != enemy_file) {
            return;
        }
        let phases = context.store.read_as::<EnemyDef>(&enemy_file).unwrap_or_default().phases;
        let tree = &mut self.settings.value.tree;
        let is_own_tree = phases.iter().any(|phase| phase.behavior == *tree);
        if !is_own_tree && let Some(first_phase) = phases.first() {
            tree.clone_from(&first_phase.behavior);
        }
    }

    fn sandbox(&self) -> Sandbox {
        let BehaviorSettings { tree, place, .. } = &self.settings.value;
        let subject = match &self.enemy {
            Some(enemy) => Subject::EnemyWithBehavior { enemy: enemy.clone(), behavior: tree.clone() },
            None => Subject::Behavior(tree.clone()),
        };
        let room = if place == YARD_OPTION { None } else { Some(place.clone()) };
        Sandbox { subject: Some(subject), room, ..Sandbox::default() }
    }
}

impl Panel for BehaviorPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        if let Some(tree) = id_in_folder(file, "behaviors") {
            if self.settings.value.tree != tree {
                self.enemy = None;
                self.settings.value.tree = tree.to_owned();
            }
            true
        } else if let Some(enemy) = id_in_folder(file, "enemies") {
            self.enemy = Some(enemy.to_owned());
            true
        } else {
            false
        }
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        self.follow_selected_enemy(context);
        let store = context.store;
        let enemy_file = self.enemy.as_ref().map(|enemy| format!("enemies/{enemy}.ron"));
        if let Some(file) = enemy_file
            .filter(|file| store.data.bytes(file).is_some() && !store.library.has_valid_version(file))
        {
            self.playback.stop();
            return context.show_status(&mut self.status, &file, Err(format!("{file} cannot be shown yet.")));
        }
        if self.enemy.as_ref().is_some_and(|enemy| !context.store.library.content.enemies.contains_key(enemy))
        {
            self.enemy = None;
        }
        self.settings.show(editor_ui(context.editor), &dropdown_options(context.store));
        let file = self.file();
        self.graph_editor.refresh(context, &file);
        let sandbox = self.sandbox();
        let setup = preview_setup(&self.settings.value.seed, DEFAULT_DIFFICULTY);
        let dummy_run = self.playback.restart(context, &sandbox, setup, self.settings.value.dummy);
        context.show_status(&mut self.status, &file, dummy_run.map(|_| String::new()));
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        self.playback.on_message(message, context);
        let file = self.file();
        self.graph_editor.on_message(message, context, &file);
        if widgets::is_click(message, self.restart_button) {
            advance_seed(&mut self.settings.value.seed);
            return true;
        } else if widgets::is_click(message, self.play_button) {
            let subject = match &self.enemy {
                Some(enemy) => format!("enemies/{enemy}"),
                None => file,
            };
            context.start_sandbox(&subject, &self.settings.value.seed);
        } else if widgets::is_click(message, self.copy_button) {
            context.open_copy_dialog(&file);
        }
        self.settings.on_message(message, editor_ui(context.editor), || dropdown_options(context.store))
    }

    fn update(&mut self, context: &mut PanelContext, dt: f32) -> bool {
        let file = self.file();
        self.graph_editor.scroll_to_selection(context, &file);
        let is_playing = self.playback.update(context, dt, has_no_enemies);
        if context.has_viewport
            && let Some(dummy_run) = &self.playback.dummy_run
            && let Some(enemy) = dummy_run.run().world().enemies.first()
        {
            let run = dummy_run.run();
            // While the file has an error, the enemy runs its last good version, which has other nodes.
            let activity =
                if context.store.library.is_current(&file) { enemy.node_statuses() } else { Vec::new() };
            let ui = editor_ui(context.editor);
            let graph = &mut self.graph_editor.graph;
            graph.show_activity(ui, &activity, run.world().now);
            let title = &run.content().enemies[&enemy.kind].title;
            let health_percent = enemy.health_fraction() * 100.0;
            let running = graph.running_leaves().join(", ");
            context.viewport.set_caption(ui, &format!("{title} at {health_percent:.0}% health: {running}"));
        }
        is_playing
    }
}

/// Adds the options of the `place` setting to the ids of the content.
fn dropdown_options(store: &ContentStore) -> KnownIds {
    let rooms = store.library.content.rooms.iter().filter(|(_, room)| !room.spawn_points.is_empty());
    let places = rooms.map(|(id, _)| id.clone()).chain([YARD_OPTION.into()]).collect();
    let mut names = store.known_ids.clone();
    names.insert("places".into(), places);
    names
}
