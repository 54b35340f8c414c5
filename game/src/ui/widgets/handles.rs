//! Handles to the widgets of a `.ui` file, and the macro that declares which widgets a screen uses.

use std::collections::{BTreeMap, BTreeSet};

/// Declares a struct of widget handles, and how to find them in a `.ui` file.
///
/// ```text
/// declare_widgets! {
///     struct ExampleWidgets {
///         required heading,                        // The widget `heading`.
///         optional continue_button = "continue",   // A widget whose name is not the field's.
///         required hint: BackedText,               // A group. `{}` in its names stands for `hint`.
///         required dashes: [Widget; 6] = "dash_",  // `dash_0` to `dash_5`.
///         required rows: Vec<RowWidgets> = "row_", // `row_0`, `row_1` and as many more as the file has.
///     }
///     required_buttons = ["back"];                 // Buttons that the code hears from but never changes.
/// }
/// ```
///
/// A file that lacks a `required` widget is an error. A designer may leave out an `optional` one, and writing to it
/// then does nothing. Nothing inside an optional group is required. Of numbered widgets, only the first can be.
macro_rules! declare_widgets {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $group:ident {
            $(
                $(#[$field_attribute:meta])*
                $need:ident $field:ident $(: $field_type:ty)? $(= $name:literal)?,
            )*
        }
        $(required_buttons = [$($button:literal),+ $(,)?];)?
    ) => {
        $(#[$attribute])*
        $visibility struct $group {
            $(
                $(#[$field_attribute])*
                $visibility $field: declare_widgets!(@type $($field_type)?),
            )*
        }

        impl $crate::ui::widgets::handles::FindWidgets for $group {
            fn find(
                finder: &mut $crate::ui::widgets::handles::WidgetFinder,
                group_name: &str,
                is_required: bool,
            ) -> Self {
                $($(finder.find::<$crate::ui::widgets::Widget>(&$button.replace("{}", group_name), is_required);)+)?
                Self {
                    $($field: finder.find(
                        &declare_widgets!(@name $field $($name)?).replace("{}", group_name),
                        is_required && declare_widgets!(@is_required $need),
                    ),)*
                }
            }
        }
    };
    (@type) => { $crate::ui::widgets::Widget };
    (@type $field_type:ty) => { $field_type };
    (@name $field:ident) => { stringify!($field) };
    (@name $field:ident $name:literal) => { $name };
    (@is_required required) => { true };
    (@is_required optional) => { false };
}
pub(in crate::ui) use declare_widgets;

/// A handle to a widget of one loaded screen. The default stands for a widget that the file does not have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Widget {
    pub(super) index: Option<usize>,
}

/// A widget, a group of widgets or a numbered series that can be found by name.
pub(in crate::ui) trait FindWidgets {
    fn find(finder: &mut WidgetFinder, name: &str, is_required: bool) -> Self;
}

/// Turns names into handles, and notes which names were required.
#[derive(Default)]
pub(in crate::ui) struct WidgetFinder {
    pub(super) by_name: BTreeMap<String, Widget>,
    pub required_names: Vec<String>,
    /// Every name that has been asked for.
    pub(super) declared_names: BTreeSet<String>,
}

impl WidgetFinder {
    pub fn find<T: FindWidgets>(&mut self, name: &str, is_required: bool) -> T {
        T::find(self, name, is_required)
    }
}

impl FindWidgets for Widget {
    fn find(finder: &mut WidgetFinder, name: &str, is_required: bool) -> Self {
        if is_required && !finder.required_names.iter().any(|required| required == name) {
            finder.required_names.push(name.to_owned());
        }
        finder.declared_names.insert(name.to_owned());
        finder.by_name.get(name).copied().unwrap_or_default()
    }
}

impl<T: FindWidgets, const COUNT: usize> FindWidgets for [T; COUNT] {
    fn find(finder: &mut WidgetFinder, prefix: &str, is_required: bool) -> Self {
        std::array::from_fn(|index| finder.find(&format!("{prefix}{index}"), is_required && index == 0))
    }
}

/// The series always has its first member, and ends before the first number that the file lacks.
impl<T: FindWidgets> FindWidgets for Vec<T> {
    fn find(finder: &mut WidgetFinder, prefix: &str, is_required: bool) -> Self {
        let mut members = vec![finder.find(&format!("{prefix}0"), is_required)];
        loop {
            let name = format!("{prefix}{}", members.len());
            if !finder.by_name.contains_key(&name) {
                return members;
            }
            members.push(finder.find(&name, false));
        }
    }
}
