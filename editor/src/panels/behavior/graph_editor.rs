//! Lets the user select, add, drag and delete the nodes of a behavior tree's graph, and saves each change.

use super::{
    graph_layout::GraphLayout,
    graph_view::GraphView,
    palette::Palette,
    tree_edit::{NodeAddress, Placement, insert_node, move_node, remove_node},
};
use crate::{
    panels::context::PanelContext,
    store::FileSelection,
    widgets::{self, PointerEvent, Widget, editor_ui},
};
use ashroot_content::Behavior;
use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    gui::{
        BuildContext,
        message::{KeyCode, UiMessage},
        scroll_viewer::ScrollViewerMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, command::CommandGroup};

/// A drag that is shorter than this counts as a click.
const CLICK_TOLERANCE_PIXELS: f32 = 4.0;

pub struct GraphEditor {
    pub graph: GraphView,
    pub palette: Palette,
    pub delete_button: Widget,
    /// The scroll area that holds the graph.
    pub scroll_area: Widget,
    /// The reflection path of the node that was last scrolled to.
    scrolled_to: String,
    drag: Option<NodeDrag>,
}

struct NodeDrag {
    node: NodeAddress,
    start: Vector2<f32>,
}

impl GraphEditor {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let delete_button = widgets::button(ctx, "Delete", "Remove the selected node and all under it (Del)");
        let palette = Palette::new(ctx);
        let graph = GraphView::new(ctx);
        let scroll_area = widgets::scroll_area_2d(ctx, graph.area.root());
        Self { graph, palette, delete_button, scroll_area, scrolled_to: String::new(), drag: None }
    }

    pub fn refresh(&mut self, context: &mut PanelContext, file: &str) {
        let tree = context.store.read_as::<Behavior>(file);
        let layout = tree.as_ref().map(GraphLayout::new).unwrap_or_default();
        let selected_path = selected_path(context.editor, file).to_owned();
        self.graph.show(editor_ui(context.editor), layout, &selected_path, &context.store.diagnostics(file));
    }

    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext, file: &str) {
        let is_delete_key = matches!(
            message.data_from(self.graph.area.root()),
            Some(WidgetMessage::KeyDown(KeyCode::Delete))
        );
        if let Some(new_node) =
            self.palette.on_message(message, editor_ui(context.editor), &context.store.known_ids)
        {
            let selected = self.selected_address(context.editor, file);
            edit_tree(context, file, |tree| insert_node(tree, &selected, Placement::Inside, new_node));
        } else if is_delete_key || widgets::is_click(message, self.delete_button) {
            let selected = self.selected_address(context.editor, file);
            edit_tree(context, file, |tree| {
                remove_node(tree, &selected)?;
                let parent = &selected[..selected.len() - 1];
                Some(parent.to_vec())
            });
        } else if let Some(event) = self.graph.area.pointer_event(message, editor_ui(context.editor)) {
            self.on_pointer_event(event, context, file);
        }
    }

    /// Scrolls to a newly selected node, once it has been laid out.
    pub fn scroll_to_selection(&mut self, context: &PanelContext, file: &str) {
        let Some(index) = self.graph.node_or_root(selected_path(context.editor, file)) else { return };
        let path = &self.graph.layout().boxes[index].path;
        let widget = self.graph.node_widget(index);
        let ui = context.editor.engine.user_interfaces.first();
        let is_laid_out = ui.try_get_node(widget).is_ok_and(|node| node.actual_local_size().x > 0.0);
        if *path != self.scrolled_to && is_laid_out {
            ui.send(self.scroll_area, ScrollViewerMessage::BringIntoView(widget));
            self.scrolled_to.clone_from(path);
        }
    }

    /// Returns the address of the root, unless another node is selected.
    fn selected_address(&self, editor: &Editor, file: &str) -> NodeAddress {
        match self.graph.node_or_root(selected_path(editor, file)) {
            Some(index) => self.graph.layout().boxes[index].address.clone(),
            None => NodeAddress::new(),
        }
    }

    fn on_pointer_event(&mut self, event: PointerEvent, context: &mut PanelContext, file: &str) {
        let layout = self.graph.layout();
        match event {
            PointerEvent::Press(position) => {
                self.drag = layout
                    .node_at(position)
                    .map(|node| NodeDrag { node: node.address.clone(), start: position });
            }
            PointerEvent::Drag(position) => {
                let Some(drag) = &self.drag else { return };
                self.graph
                    .show_drop_marker(editor_ui(context.editor), layout.drop_target(&drag.node, position));
            }
            PointerEvent::Release(position) => {
                let Some(drag) = self.drag.take() else { return };
                self.graph.show_drop_marker(editor_ui(context.editor), None);
                let is_click = (position - drag.start).norm() < CLICK_TOLERANCE_PIXELS;
                if let Some(node) = layout.node_at(position)
                    && (is_click || node.address == drag.node)
                {
                    FileSelection { file: file.to_owned(), path: node.path.clone() }.select(context.editor);
                } else if let Some(target) = layout.drop_target(&drag.node, position) {
                    edit_tree(context, file, |tree| {
                        move_node(tree, &drag.node, &target.node.address, target.placement)
                    });
                }
            }
        }
    }
}

/// Returns the reflection path of what is selected in `file`. It is empty, like the root's, if nothing in it is.
fn selected_path<'a>(editor: &'a Editor, file: &str) -> &'a str {
    match FileSelection::current(editor) {
        Some(selection) if selection.file == file => &selection.path,
        _ => "",
    }
}

/// Changes the tree in `file` and selects the node that `change` returns, as one step of the undo history.
fn edit_tree(context: &PanelContext, file: &str, change: impl FnOnce(&mut Behavior) -> Option<NodeAddress>) {
    let mut selection = FileSelection::whole_file(file);
    let result = context.store.edit(file, |definition, _| {
        let tree = definition
            .as_any_raw_mut()
            .downcast_mut::<Behavior>()
            .ok_or("The file is not a behaviour tree.")?;
        if let Some(address) = change(tree)
            && let Some(node) = GraphLayout::new(tree).boxes.into_iter().find(|node| node.address == address)
        {
            selection.path = node.path;
        }
        Ok(())
    });
    match result {
        Ok(Some(file_edit)) => {
            let undo_step = CommandGroup::from(vec![file_edit, selection.into_command()]);
            context.editor.message_sender.do_command(undo_step.with_custom_name(format!("Edit data/{file}")));
        }
        Ok(None) => {}
        Err(error) => context.store.report_error(error),
    }
}
