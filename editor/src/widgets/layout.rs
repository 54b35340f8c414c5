//! Containers that arrange other widgets.

use super::Widget;
use fyrox::gui::{
    BuildContext, Orientation, Thickness,
    grid::{Column, GridBuilder, Row},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    widget::WidgetBuilder,
    wrap_panel::WrapPanelBuilder,
};

pub fn column(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

/// Keeps the same room for a widget whatever it shows, so that nothing below it ever moves.
pub fn fixed_height(ctx: &mut BuildContext, height: f32, child: Widget) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_height(height).with_child(child)).build(ctx).to_base()
}

/// Puts widgets in the same place, for showing one at a time.
pub fn layers(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    GridBuilder::new(WidgetBuilder::new().with_children(children))
        .add_row(Row::stretch())
        .add_column(Column::stretch())
        .build(ctx)
        .to_base()
}

/// Puts widgets side by side, and starts a new line when there is no room.
pub fn wrapping_row(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    let panel = WrapPanelBuilder::new(WidgetBuilder::new().with_children(children));
    panel.with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

/// Puts each widget in a column of the given width. A column with `Widget::NONE` stays empty.
pub fn row(ctx: &mut BuildContext, cells: impl IntoIterator<Item = (Column, Widget)>) -> Widget {
    single_row_grid(ctx, cells, Row::auto())
}

/// Like [`row`], but takes all the height that there is.
pub fn panes(ctx: &mut BuildContext, cells: impl IntoIterator<Item = (Column, Widget)>) -> Widget {
    single_row_grid(ctx, cells, Row::stretch())
}

/// Gives the widgets of `header` the height that they need, and `body` the rest.
pub fn header_and_body(
    ctx: &mut BuildContext,
    header: impl IntoIterator<Item = Widget>,
    body: Widget,
) -> Widget {
    let header = column(ctx, header);
    ctx[header].set_margin(Thickness::uniform(2.0));
    ctx[body].set_row(1);
    let grid = GridBuilder::new(WidgetBuilder::new().with_child(header).with_child(body));
    grid.add_rows(vec![Row::auto(), Row::stretch()]).add_column(Column::stretch()).build(ctx).to_base()
}

/// Scrolls up and down only.
pub fn scroll_area(ctx: &mut BuildContext, content: Widget) -> Widget {
    scroll_viewer(content).with_horizontal_scroll_allowed(false).build(ctx).to_base()
}

/// Scrolls in both directions.
pub fn scroll_area_2d(ctx: &mut BuildContext, content: Widget) -> Widget {
    scroll_viewer(content).with_horizontal_scroll_allowed(true).build(ctx).to_base()
}

fn scroll_viewer(content: Widget) -> ScrollViewerBuilder {
    ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(content)
}

fn single_row_grid(
    ctx: &mut BuildContext,
    cells: impl IntoIterator<Item = (Column, Widget)>,
    row: Row,
) -> Widget {
    let mut columns = Vec::new();
    let mut children = Vec::new();
    for (index, (column, child)) in cells.into_iter().enumerate() {
        columns.push(column);
        if child.is_some() {
            ctx[child].set_column(index);
            children.push(child);
        }
    }
    GridBuilder::new(WidgetBuilder::new().with_children(children))
        .add_columns(columns)
        .add_row(row)
        .build(ctx)
        .to_base()
}
