//! Numbered widgets. A file has one `row_0` or `tab_0`, and the others are copied from it when the file is loaded.

use fyrox::{graph::SceneGraph, gui::UserInterface};

/// Adds tabs as [`add_copies`] does, and narrows them so that together they are no wider than `max_width`.
pub(in crate::ui) fn add_tabs(ui: &mut UserInterface, count: usize, max_width: f32) {
    if let Some((first, node)) = ui.find_by_name_from_root("tab_0") {
        let width = node.width().min(max_width / count as f32 - node.margin().axes_margin().x);
        ui[first].set_width(width.floor());
    }
    add_copies(ui, "tab", count);
}

/// Adds `NAME_1` and so on beside `NAME_0` until there are `count`, unless the file has its own `NAME_1`.
pub(in crate::ui) fn add_copies(ui: &mut UserInterface, name: &str, count: usize) {
    let first_name = format!("{name}_0");
    let Some((original, node)) = ui.find_by_name_from_root(&first_name) else { return };
    let parent = node.parent();
    if ui.find_by_name_from_root(&format!("{name}_1")).is_some() {
        return;
    }
    for index in 1..count {
        let copy = ui.copy_node(original);
        for handle in ui.traverse_handle_iter(copy).collect::<Vec<_>>() {
            let new_name = ui[handle].name().replacen(&first_name, &format!("{name}_{index}"), 1);
            ui[handle].set_name(new_name);
        }
        ui.link_nodes(copy, parent, false);
    }
}

/// Splits the name of a numbered widget: `row_3_less` with the prefix `row` gives 3 and `_less`.
pub(in crate::ui) fn split_numbered_name<'a>(name: &'a str, prefix: &str) -> Option<(usize, &'a str)> {
    let rest = name.strip_prefix(prefix)?.strip_prefix('_')?;
    let (number, suffix) = rest.split_at(rest.find('_').unwrap_or(rest.len()));
    Some((number.parse().ok()?, suffix))
}
