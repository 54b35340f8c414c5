//! Buttons, text boxes and dropdowns. An empty `tooltip` means none.

use super::{Widget, colors, slot::Slot};
use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::ButtonBuilder,
        decorator::DecoratorBuilder,
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        formatted_text::WrapMode,
        message::UiMessage,
        text::TextBuilder,
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::{ArrowDirection, make_arrow, make_simple_tooltip},
        widget::{WidgetBuilder, WidgetMessage},
    },
};

/// A dropdown with more options than this scrolls, in a list that is so many pixels high.
const MAX_UNSCROLLED_OPTIONS: usize = 28;
const SCROLLED_LIST_HEIGHT: f32 = 510.0;

pub fn button(ctx: &mut BuildContext, text: &str, tooltip: &str) -> Widget {
    let padding = Thickness { left: 6.0, top: 0.0, right: 6.0, bottom: 0.0 };
    let caption = TextBuilder::new(WidgetBuilder::new().with_margin(padding))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx);
    let widget = widget_with_tooltip(ctx, tooltip).with_height(22.0);
    ButtonBuilder::new(widget).with_content(caption).build(ctx).to_base()
}

/// A button that is only a dark strip behind its content, for a line of a list.
pub fn flat_button(ctx: &mut BuildContext, content: Widget) -> Widget {
    let background = DecoratorBuilder::new(BorderBuilder::new(WidgetBuilder::new()))
        .with_normal_brush(Brush::Solid(colors::BACKGROUND).into())
        .with_hover_brush(Brush::Solid(colors::PANEL).into())
        .build(ctx);
    ButtonBuilder::new(widget_with_tooltip(ctx, ""))
        .with_back(background)
        .with_content(content)
        .build(ctx)
        .to_base()
}

/// A small square button with one character on it.
pub fn symbol_button(ctx: &mut BuildContext, symbol: &str, tooltip: &str) -> Widget {
    let widget = widget_with_tooltip(ctx, tooltip).with_height(20.0);
    ButtonBuilder::new(widget).with_text(symbol).build(ctx).to_base()
}

pub fn fold_arrow(ctx: &mut BuildContext, is_folded: bool) -> Widget {
    let direction = if is_folded { ArrowDirection::Right } else { ArrowDirection::Bottom };
    let arrow = make_arrow(ctx, direction, 8.0);
    let transparent_background = Slot::new(ctx).root();
    ButtonBuilder::new(WidgetBuilder::new().with_height(22.0))
        .with_back(transparent_background)
        .with_content(arrow)
        .build(ctx)
        .to_base()
}

/// A faint upright line that shows one level of a row's depth.
pub fn indent_guide(ctx: &mut BuildContext) -> Widget {
    let widget = WidgetBuilder::new()
        .with_width(1.0)
        .with_horizontal_alignment(HorizontalAlignment::Right)
        .with_background(Brush::Solid(colors::GUIDE).into());
    BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base()
}

/// A text box that sends its text when Enter is pressed or it loses the focus.
pub fn text_box(ctx: &mut BuildContext, text: &str, wrap: WrapMode) -> Widget {
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(1.0))
        .with_min_size(Vector2::new(0.0, 20.0))
        .with_tab_index(Some(0));
    TextBoxBuilder::new(widget)
        .with_text(text)
        .with_wrap(wrap)
        .with_text_commit_mode(TextCommitMode::LostFocusPlusEnter)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

pub fn dropdown(ctx: &mut BuildContext, options: &[String], selected: usize) -> Widget {
    let items = options.iter().map(|option| dropdown_item(ctx, option)).collect();
    let dropdown =
        DropdownListBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_height(22.0))
            .with_items(items)
            .with_selected(selected)
            .with_close_on_selection(true)
            .build(ctx);
    // A popup has all the room that it asks for, and the engine's greatest size only cuts the list off.
    if options.len() > MAX_UNSCROLLED_OPTIONS {
        let list = *ctx[dropdown].list_view;
        ctx[list].set_height(SCROLLED_LIST_HEIGHT);
    }
    dropdown.to_base()
}

/// Closes a dropdown when its selected option is clicked. The engine closes it only for another option.
pub fn close_dropdown_if_reselected(ui: &UserInterface, widget: Widget, message: &UiMessage) {
    if let Some(WidgetMessage::MouseUp { .. }) = message.data()
        && let Ok(list) = ui.try_get_of_type::<DropdownList>(widget)
        && let Some(&selected) = list.selection.and_then(|index| list.items.get(index))
        && ui.has_descendant_or_equal(message.destination(), selected)
    {
        ui.send(widget, DropdownListMessage::Close);
    }
}

/// Replaces the stock dropdown item, which cuts off underscores.
fn dropdown_item(ctx: &mut BuildContext, text: &str) -> Widget {
    let margin = Thickness { left: 5.0, top: 0.0, right: 0.0, bottom: 0.0 };
    let caption = TextBuilder::new(WidgetBuilder::new().with_margin(margin).with_height(20.0))
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx);
    let border = BorderBuilder::new(WidgetBuilder::new().with_child(caption))
        .with_stroke_thickness(Thickness::zero().into());
    DecoratorBuilder::new(border).build(ctx).to_base()
}

fn widget_with_tooltip(ctx: &mut BuildContext, tooltip: &str) -> WidgetBuilder {
    let tooltip = (!tooltip.is_empty()).then(|| make_simple_tooltip(ctx, tooltip));
    WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_opt_tooltip(tooltip)
}
