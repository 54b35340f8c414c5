//! The room check finds what is wrong with the open room, and says what its triggers do.

use crate::{open_scene::OpenScene, panels::check_list::CheckLine, store::ContentStore, widgets::colors};
use ashroot::{
    rooms::{ParsedRoom, RoomDiagnostic},
    scripts::trigger_actions,
};
use ashroot_content::RoomKind;
use fyrox::graph::SceneGraph;

/// Checks a room as one of the given kind. `build_error` is why a trial floor could not be built with the room,
/// and is shown only if nothing else is wrong.
pub fn check_room(
    scene: &OpenScene,
    room: &ParsedRoom,
    kind: RoomKind,
    store: &ContentStore,
    build_error: Option<String>,
) -> Vec<CheckLine> {
    let error_line = |error| CheckLine::about_node(scene.graph, &error, colors::ERROR);
    let mut lines: Vec<CheckLine> =
        scene.missing_resources().into_iter().chain(room.errors.clone()).map(error_line).collect();
    for error in
        room.validate(kind, &store.library.content).into_iter().chain(room.unknown_names(&store.known_ids))
    {
        let text = match scene.graph.try_get_node(error.node) {
            Ok(node) => format!("The room {} ({})", error.message, node.name()),
            Err(_) => format!("The room {}", error.message),
        };
        lines.push(CheckLine { text, color: colors::ERROR, node: error.node });
    }
    lines.extend(room.flaws(&store.library.content).into_iter().map(error_line));
    if lines.is_empty() {
        lines.push(match build_error {
            Some(error) => CheckLine::without_node(format!("The room {error}"), colors::ERROR),
            None => CheckLine::without_node(format!("Fit to be a {kind} room."), colors::GOOD),
        });
    }
    lines.extend(
        room.non_solid.iter().map(|warning| CheckLine::about_node(scene.graph, warning, colors::WARNING)),
    );
    for (trigger, actions) in trigger_actions(scene.graph, scene.root()) {
        let names: Vec<&str> = actions.iter().map(|&action| scene.graph[action].name()).collect();
        let message = if names.is_empty() {
            "has no action.".to_owned()
        } else {
            format!("sets off {}.", names.join(", "))
        };
        lines.push(CheckLine::about_node(
            scene.graph,
            &RoomDiagnostic { node: trigger, message },
            colors::DIM,
        ));
    }
    lines
}
