//! Short ways to build the engine's widgets.

mod board;
mod label;

pub use board::{Board, Drawing, Pointer};
pub use label::Label;

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        decorator::DecoratorBuilder,
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::{ArrowDirection, make_arrow, make_simple_tooltip},
        widget::{WidgetBuilder, WidgetMessage},
        wrap_panel::WrapPanelBuilder,
    },
};

pub type Widget = Handle<UiNode>;

/// Colours. They are chosen for the editor's dark style, and boards bring that background with them.
pub mod ink {
    use ashroot_sim::content::Rgb;
    use fyrox::core::color::Color;

    pub const PAPER: Color = Color::opaque(24, 28, 34);
    pub const PANEL: Color = Color::opaque(44, 50, 60);
    pub const TEXT: Color = Color::opaque(226, 226, 220);
    pub const FAINT: Color = Color::opaque(140, 146, 152);
    pub const FAULT: Color = Color::opaque(255, 110, 100);
    pub const WARNING: Color = Color::opaque(240, 190, 80);
    pub const GOOD: Color = Color::opaque(120, 210, 140);
    pub const DANGER: Color = Color::opaque(255, 70, 140);

    pub fn of(Rgb { r, g, b }: Rgb) -> Color {
        Color::opaque(r, g, b)
    }
}

/// A place for one widget that is replaced from time to time.
pub struct Slot {
    root: Widget,
    content: Widget,
}

impl Slot {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let clear = WidgetBuilder::new().with_background(Brush::transparent().into());
        let root = BorderBuilder::new(clear).with_stroke_thickness(Thickness::zero().into()).build(ctx);
        Self { root: root.to_base(), content: Widget::NONE }
    }

    pub fn root(&self) -> Widget {
        self.root
    }

    pub fn fill(&mut self, ui: &UserInterface, content: Widget) {
        self.clear(ui);
        ui.send(content, WidgetMessage::LinkWith(self.root));
        self.content = content;
    }

    pub fn clear(&mut self, ui: &UserInterface) {
        if self.content.is_some() {
            ui.send(std::mem::take(&mut self.content), WidgetMessage::Remove);
        }
    }
}

pub fn clicked(message: &UiMessage, button: Widget) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

/// Keeps a message from the stock editor, which sees it after us.
pub fn swallow(message: &mut UiMessage) {
    *message = UiMessage::for_widget(Widget::NONE, WidgetMessage::ResetVisual);
}

pub fn set_visible(ui: &UserInterface, widget: Widget, visible: bool) {
    if ui[widget].visibility() != visible {
        ui.send(widget, WidgetMessage::Visibility(visible));
    }
}

pub fn button(ctx: &mut BuildContext, text: &str, tip: &str) -> Widget {
    let padding = Thickness { left: 6.0, top: 0.0, right: 6.0, bottom: 0.0 };
    let text = TextBuilder::new(WidgetBuilder::new().with_margin(padding))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx);
    ButtonBuilder::new(tipped(ctx, tip).with_height(22.0)).with_content(text).build(ctx).to_base()
}

/// A small square button with one character on it.
pub fn sign_button(ctx: &mut BuildContext, sign: &str, tip: &str) -> Widget {
    ButtonBuilder::new(tipped(ctx, tip).with_height(20.0)).with_text(sign).build(ctx).to_base()
}

pub fn fold_arrow(ctx: &mut BuildContext, folded: bool) -> Widget {
    let arrow = make_arrow(ctx, if folded { ArrowDirection::Right } else { ArrowDirection::Bottom }, 8.0);
    let back = Slot::new(ctx).root();
    ButtonBuilder::new(WidgetBuilder::new().with_height(22.0))
        .with_back(back)
        .with_content(arrow)
        .build(ctx)
        .to_base()
}

/// It speaks when Enter is pressed or it loses the focus.
pub fn text_box(ctx: &mut BuildContext, text: &str, wraps: bool) -> Widget {
    let widget =
        WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_min_size(Vector2::new(0.0, 20.0));
    TextBoxBuilder::new(widget.with_tab_index(Some(0)))
        .with_text(text)
        .with_wrap(if wraps { WrapMode::Word } else { WrapMode::NoWrap })
        .with_text_commit_mode(TextCommitMode::LostFocusPlusEnter)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

pub fn drop_down(ctx: &mut BuildContext, options: &[String], chosen: usize) -> Widget {
    let items = options.iter().map(|option| option_of(ctx, option)).collect();
    DropdownListBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_height(22.0))
        .with_items(items)
        .with_selected(chosen)
        .with_close_on_selection(true)
        .build(ctx)
        .to_base()
}

/// By itself, a drop-down closes only when another option is clicked.
pub fn close_if_chosen_again(ui: &UserInterface, widget: Widget, message: &UiMessage) {
    if let Some(WidgetMessage::MouseUp { .. }) = message.data()
        && let Ok(list) = ui.try_get_of_type::<DropdownList>(widget)
        && let Some(&chosen) = list.selection.and_then(|index| list.items.get(index))
        && ui.has_descendant_or_equal(message.destination(), chosen)
    {
        ui.send(widget, DropdownListMessage::Close);
    }
}

pub fn column(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

/// Side by side, and on to a new line when there is no room.
pub fn flow(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    let panel = WrapPanelBuilder::new(WidgetBuilder::new().with_children(children));
    panel.with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

/// One row of a grid. A column whose widget is none stays empty.
pub fn across(ctx: &mut BuildContext, columns: impl IntoIterator<Item = (Column, Widget)>) -> Widget {
    grid(ctx, columns, Row::auto())
}

/// Like [`across`], but as high as there is room for.
pub fn panes(ctx: &mut BuildContext, columns: impl IntoIterator<Item = (Column, Widget)>) -> Widget {
    grid(ctx, columns, Row::stretch())
}

/// `head` takes the height it needs, and `body` the rest.
pub fn headed(ctx: &mut BuildContext, head: impl IntoIterator<Item = Widget>, body: Widget) -> Widget {
    let head = column(ctx, head);
    ctx[head].set_margin(Thickness::uniform(2.0));
    ctx[body].set_row(1);
    let grid = GridBuilder::new(WidgetBuilder::new().with_child(head).with_child(body));
    grid.add_rows(vec![Row::auto(), Row::stretch()]).add_column(Column::stretch()).build(ctx).to_base()
}

pub fn scrolling(ctx: &mut BuildContext, content: Widget, sideways: bool) -> Widget {
    let viewer = ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(content);
    viewer.with_horizontal_scroll_allowed(sideways).build(ctx).to_base()
}

/// The stock option cuts off underscores.
fn option_of(ctx: &mut BuildContext, text: &str) -> Widget {
    let margin = Thickness { left: 5.0, top: 0.0, right: 0.0, bottom: 0.0 };
    let text = TextBuilder::new(WidgetBuilder::new().with_margin(margin).with_height(20.0))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx);
    let border = BorderBuilder::new(WidgetBuilder::new().with_child(text))
        .with_stroke_thickness(Thickness::zero().into());
    DecoratorBuilder::new(border).build(ctx).to_base()
}

fn grid(ctx: &mut BuildContext, columns: impl IntoIterator<Item = (Column, Widget)>, row: Row) -> Widget {
    let (columns, children): (Vec<Column>, Vec<Widget>) = columns.into_iter().unzip();
    let children = children.into_iter().enumerate().filter(|(_, child)| child.is_some());
    let children: Vec<Widget> = children
        .inspect(|&(index, child)| _ = ctx[child].set_column(index))
        .map(|(_, child)| child)
        .collect();
    GridBuilder::new(WidgetBuilder::new().with_children(children))
        .add_columns(columns)
        .add_row(row)
        .build(ctx)
        .to_base()
}

fn tipped(ctx: &mut BuildContext, tip: &str) -> WidgetBuilder {
    let tip = (!tip.is_empty()).then(|| make_simple_tooltip(ctx, tip));
    WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_opt_tooltip(tip)
}
