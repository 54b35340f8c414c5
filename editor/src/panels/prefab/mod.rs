//! The Prefab panel: the open prefab's hitbox, its clips, and what is wrong with it.

mod body;
mod clips;

use super::{
    check_list::{CheckLine, CheckList},
    context::PanelContext,
    panel::Panel,
};
use crate::{
    form::{Form, SettingsForm},
    open_scene::OpenScene,
    prefabs::{Fit, model_bounds},
    store::{ContentStore, FileSelection, PREFABS_FOLDER},
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot::{nodes::clip_names, preview::add_size_guide, rooms::RoomDiagnostic, scripts::Animator};
use ashroot_content::KnownIds;
use ashroot_level::space::Cylinder;
use body::{Body, create_enemy};
use clips::ClipChoices;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UserInterface, message::UiMessage},
    scene::{Scene, SceneContainer, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    command::Command,
    scene::commands::graph::{MoveNodeCommand, ScaleNodeCommand},
};
use std::ops::RangeInclusive;

/// The heights that a model may have without a warning, as multiples of its hitbox's.
const FAIR_HEIGHTS: RangeInclusive<f32> = 0.6..=1.6;

pub struct PrefabPanel {
    root: Widget,
    summary: Label,
    clips: SettingsForm<ClipChoices>,
    clip_options: KnownIds,
    check_list: CheckList,
    size_guide: Option<SizeGuide>,
    new_button: Widget,
    fit_button: Widget,
    make_enemy_button: Widget,
    show_body_button: Widget,
    play_button: Widget,
}

/// It hangs beside the root of the scene's own nodes, where it is not listed, picked or saved.
struct SizeGuide {
    scene: Handle<Scene>,
    node: Handle<Node>,
    /// The radius and the height of its hitbox.
    size: Option<(f32, f32)>,
}

impl PrefabPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let clips = SettingsForm::new(ClipChoices::default(), Form::horizontal(ui, "clips"));
        let check_list = CheckList::new(ui);
        let ctx = &mut ui.build_ctx();
        let new_button =
            widgets::button(ctx, "New prefab\u{2026}", "Start a prefab from a model, or as a copy");
        let fit_button = widgets::button(
            ctx,
            "Fit to hitbox",
            "Stand the model on the ground, as tall as its hitbox or else the player",
        );
        let make_enemy_button =
            widgets::button(ctx, "Make an enemy", "Save the prefab, and create an enemy that has it");
        let show_body_button =
            widgets::button(ctx, "Show its file", "The hitbox is the enemy's Radius and Height");
        let play_button =
            widgets::button(ctx, "Fight it", "Save the prefab, and start the game against its enemy");
        let summary = Label::wrapping(ctx);
        let toolbar = widgets::wrapping_row(
            ctx,
            [new_button, fit_button, make_enemy_button, show_body_button, play_button],
        );
        let body = widgets::column(ctx, [summary.root(), clips.root(), check_list.root()]);
        let scroll_area = widgets::scroll_area(ctx, body);
        let root = widgets::header_and_body(ctx, [toolbar], scroll_area);
        Self {
            root,
            summary,
            clips,
            clip_options: KnownIds::new(),
            check_list,
            size_guide: None,
            new_button,
            fit_button,
            make_enemy_button,
            show_body_button,
            play_button,
        }
    }

    fn show_size_guide(
        &mut self,
        scenes: &mut SceneContainer,
        scene: Handle<Scene>,
        hitbox: Option<Cylinder>,
    ) {
        let size = hitbox.map(|hitbox| (hitbox.radius, hitbox.height));
        if self.size_guide.as_ref().is_some_and(|guide| guide.scene == scene && guide.size == size) {
            return;
        }
        // The old guide's scene may have been closed.
        if let Some(old) = self.size_guide.take().filter(|old| scenes.is_valid_handle(old.scene)) {
            scenes[old.scene].graph.remove_node(old.node);
        }
        let graph = &mut scenes[scene].graph;
        self.size_guide = Some(SizeGuide { scene, node: add_size_guide(graph, graph.root(), hitbox), size });
    }

    fn handle_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> Result<(), String> {
        let is_click = |button| widgets::is_click(message, button);
        if is_click(self.new_button) {
            context.new_file_dialog.open_for_folder(editor_ui(context.editor), context.store, PREFABS_FOLDER);
        }
        let Some(scene) = OpenScene::current(context.editor) else { return Ok(()) };
        let Some(id) = scene.prefab_id() else { return Ok(()) };
        let body = || Body::of_prefab(&context.store.library.content, &id);
        if is_click(self.fit_button) {
            fit_model(&scene, body().map_or(Cylinder::PLAYER, |body| body.hitbox).height)?;
        } else if is_click(self.make_enemy_button) {
            scene.save();
            create_enemy(context.store, &id, model_bounds(scene.graph, scene.root()))?;
        } else if let Some(body) = is_click(self.show_body_button).then(body).flatten() {
            FileSelection::whole_file(body.file).select(context.editor);
        } else if is_click(self.play_button) {
            scene.play();
        } else if let Some(node) = self.check_list.clicked_node(message) {
            context.editor.message_sender.send(Message::SelectObject { handle: node.into() });
        }
        Ok(())
    }
}

impl Panel for PrefabPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        None
    }

    fn suits_open_scene(&self, editor: &Editor) -> bool {
        OpenScene::current(editor).is_some_and(|scene| scene.prefab_id().is_some())
    }

    fn switch_to_file(&mut self, _file: &str) -> bool {
        false
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        let scene = OpenScene::updated(context.editor).and_then(|scene| Some((scene.prefab_id()?, scene)));
        let body = scene.as_ref().and_then(|(id, _)| Body::of_prefab(&context.store.library.content, id));
        let is_enemy = body.as_ref().is_some_and(Body::is_enemy);
        let has_model =
            scene.as_ref().is_some_and(|(_, scene)| model_bounds(scene.graph, scene.root()).is_some());
        let has_clips =
            scene.as_ref().is_some_and(|(_, scene)| !clip_names(scene.graph, scene.root()).is_empty());
        let lines = scene
            .iter()
            .flat_map(|(id, scene)| check_prefab(scene, context.store, id, body.as_ref()))
            .collect();
        let clips =
            scene.as_ref().map(|(_, scene)| (ClipChoices::read(scene), ClipChoices::dropdown_options(scene)));
        let scene_handle = scene.map(|(_, scene)| scene.game_scene.scene);
        let summary = match &body {
            Some(Body { file, hitbox }) => format!(
                "The green cage is the hitbox of {file}: {} m in radius and {} m high. The model must face along the green line. The figure is as tall as the player.",
                hitbox.radius, hitbox.height
            ),
            None if scene_handle.is_some() => {
                "No enemy or hero has this prefab, so it has no hitbox. The figure is as tall as the player."
                    .to_owned()
            }
            None => format!(
                "Open a scene of prefabs/, or start a new prefab. To use a model, first copy it into {}",
                context.store.workspace.own_folder().join("models").display()
            ),
        };
        let subject = body.as_ref().filter(|_| is_enemy).map_or("range", |body| &body.file);
        context.launcher.prefab_options = vec![format!("--try={subject}")];
        if let Some(scene) = scene_handle {
            self.show_size_guide(
                &mut context.editor.engine.scenes,
                scene,
                body.as_ref().map(|body| body.hitbox),
            );
        }

        let ui = editor_ui(context.editor);
        if let Some((choices, options)) = clips {
            self.clips.value = choices;
            self.clips.show(ui, &options);
            self.clip_options = options;
        }
        self.summary.set(ui, &summary, Some(colors::DIM));
        self.check_list.show(ui, lines);
        widgets::set_visible(ui, self.clips.root(), has_clips);
        widgets::set_visible(ui, self.fit_button, has_model);
        widgets::set_visible(ui, self.make_enemy_button, scene_handle.is_some() && body.is_none());
        widgets::set_visible(ui, self.show_body_button, body.is_some());
        widgets::set_visible(ui, self.play_button, is_enemy);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        if let Err(error) = self.handle_message(message, context) {
            context.store.report_error(error);
        }
        if self.clips.on_message(message, editor_ui(context.editor), || &self.clip_options)
            && let Some(scene) = OpenScene::current(context.editor)
        {
            self.clips.value.store(&scene);
        }
        false
    }
}

fn fit_model(scene: &OpenScene, height: f32) -> Result<(), &'static str> {
    let fit =
        Fit::new(model_bounds(scene.graph, scene.root()).ok_or("The prefab has no imported model.")?, height);
    let mut commands = Vec::new();
    for &handle in scene.graph[scene.root()].children() {
        let (node, transform) = (&scene.graph[handle], scene.graph[handle].local_transform());
        commands.push(Command::new(MoveNodeCommand::new(
            handle,
            **transform.position(),
            fit.position_of(node),
        )));
        commands.push(Command::new(ScaleNodeCommand::new(
            handle,
            **transform.scale(),
            **transform.scale() * fit.scale,
        )));
    }
    scene.editor.message_sender.do_command_group(commands);
    Ok(())
}

fn check_prefab(scene: &OpenScene, store: &ContentStore, id: &str, body: Option<&Body>) -> Vec<CheckLine> {
    let mut errors = scene.missing_resources();
    if errors.is_empty() {
        errors.extend(
            Animator::find_unknown_clip(scene.graph, scene.root())
                .map(|(node, message)| RoomDiagnostic { node, message }),
        );
    }
    let mut lines: Vec<CheckLine> =
        errors.iter().map(|error| CheckLine::about_node(scene.graph, error, colors::ERROR)).collect();
    if lines.is_empty() {
        let file = format!("{PREFABS_FOLDER}/{id}.rgs");
        let saved_errors = store
            .library
            .diagnostics()
            .iter()
            .cloned()
            .chain(store.library.prefab_flaws())
            .filter(|error| error.file == file);
        lines.extend(
            saved_errors
                .map(|error| CheckLine::without_node(format!("As it is saved: {error}"), colors::ERROR)),
        );
    }
    if let Some((body, bounds)) = body.zip(model_bounds(scene.graph, scene.root()))
        && !FAIR_HEIGHTS.contains(&(bounds.max.y / body.hitbox.height))
    {
        let text = format!(
            "The model reaches {:.1} m, and its hitbox {} m. Click Fit to hitbox, or change the hitbox.",
            bounds.max.y, body.hitbox.height
        );
        lines.push(CheckLine::without_node(text, colors::WARNING));
    }
    if lines.is_empty() {
        lines.push(CheckLine::without_node("The prefab has all that it uses.", colors::GOOD));
    }
    lines
}
