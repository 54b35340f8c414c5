//! Rows and tabs are drawn once in a file, as `row_0` or `tab_0`, and copied here.

use fyrox::{graph::SceneGraph, gui::UserInterface};

/// Adds `NAME_1` and so on beside `NAME_0`, up to `count`, unless the file has its own.
pub(super) fn multiply(ui: &mut UserInterface, name: &str, count: usize) {
    let first = format!("{name}_0");
    let Some((original, parent)) =
        ui.find_by_name_from_root(&first).map(|(handle, node)| (handle, node.parent()))
    else {
        return;
    };
    if ui.find_by_name_from_root(&format!("{name}_1")).is_some() {
        return;
    }
    for index in 1..count {
        let copy = ui.copy_node(original);
        for handle in ui.traverse_handle_iter(copy).collect::<Vec<_>>() {
            let renamed = ui[handle].name().replacen(&first, &format!("{name}_{index}"), 1);
            ui[handle].set_name(renamed);
        }
        ui.link_nodes(copy, parent, false);
    }
}
