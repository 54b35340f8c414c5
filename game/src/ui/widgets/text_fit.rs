//! Gives each text the size that the player has asked for, or else the largest that its place has room for.
//!
//! A text in a box of fixed height shrinks alone. Texts in a vertical stack panel grow downwards, so they shrink
//! together until the stack fits.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        Orientation, UiNode, UserInterface, formatted_text::FormattedText, stack_panel::StackPanel,
        text::Text,
    },
};

/// No text shrinks below this share of its size in the file, nor below so many layout units.
const MIN_SHARE: f32 = 0.6;
const MIN_FONT_SIZE: f32 = 11.0;
/// By how much the share of a stack's texts falls between tries.
const SHARE_STEP: f32 = 0.1;
/// Each share takes two layouts at most.
const MAX_LAYOUTS: usize = 32;

#[derive(Default)]
pub(in crate::ui) struct TextFitter {
    texts: Vec<FittedText>,
    stacks: Vec<Stack>,
}

struct FittedText {
    node: Handle<UiNode>,
    size_in_file: f32,
    /// An index into the stacks.
    stack: Option<usize>,
    /// What the present size was chosen for.
    fitted_for: FitInputs,
    fits: bool,
}

#[derive(Default, PartialEq)]
struct FitInputs {
    letters: Vec<char>,
    space: Vector2<f32>,
    share: f32,
}

struct Stack {
    node: Handle<UiNode>,
    /// The share of their size in the file that its texts have, if they are not too wide for that.
    share: f32,
    /// The player's text scale and the free height that `share` was found for.
    fitted_for: (f32, f32),
}

impl TextFitter {
    pub fn new(ui: &UserInterface) -> Self {
        let mut fitter = Self::default();
        for (node, text) in ui.pair_iter().filter_map(|(handle, node)| Some((handle, node.cast::<Text>()?))) {
            let stack = outermost_stack(ui, node).map(|node| {
                fitter.stacks.iter().position(|stack| stack.node == node).unwrap_or_else(|| {
                    fitter.stacks.push(Stack { node, share: 1.0, fitted_for: (0.0, 0.0) });
                    fitter.stacks.len() - 1
                })
            });
            let size_in_file = **text.formatted_text.borrow().font_size();
            fitter.texts.push(FittedText {
                node,
                size_in_file,
                stack,
                fitted_for: FitInputs::default(),
                fits: true,
            });
        }
        fitter
    }

    /// `ui` must have been laid out, and is laid out again as far as sizes change.
    pub fn fit(&mut self, ui: &mut UserInterface, window_size: Vector2<f32>, text_scale: f32) {
        for (index, stack) in self.stacks.iter_mut().enumerate() {
            let has_new_text =
                self.texts.iter().any(|text| text.stack == Some(index) && text.has_new_letters(ui));
            let inputs = (text_scale, free_space(&ui[stack.node]).y);
            if has_new_text || stack.fitted_for != inputs {
                *stack = Stack { node: stack.node, share: text_scale, fitted_for: inputs };
            }
        }
        for _ in 0..MAX_LAYOUTS {
            let mut has_resized = false;
            for text in &mut self.texts {
                has_resized |= text.fit(ui, text.stack.map_or(text_scale, |index| self.stacks[index].share));
            }
            if has_resized {
                ui.update_layout(window_size);
                continue;
            }
            let can_shrink = |stack: &&mut Stack| stack.share > MIN_SHARE && stack.overflows(ui);
            if self.stacks.iter_mut().filter(can_shrink).map(|stack| stack.share -= SHARE_STEP).count() == 0 {
                return;
            }
        }
    }

    pub fn size_in_file(&self, node: Handle<UiNode>) -> f32 {
        self.texts.iter().find(|text| text.node == node).map_or(0.0, |text| text.size_in_file)
    }

    /// The visible texts and stacks that do not fit even at their least size.
    pub fn overflowing<'a>(&'a self, ui: &'a UserInterface) -> impl Iterator<Item = &'a str> {
        let texts = self.texts.iter().filter(|text| !text.fits && ui[text.node].is_globally_visible());
        let stacks = self.stacks.iter().filter(|stack| stack.overflows(ui));
        texts.map(|text| text.node).chain(stacks.map(|stack| stack.node)).map(|node| ui[node].name())
    }
}

impl FittedText {
    fn visible<'a>(&self, ui: &'a UserInterface) -> Option<&'a Text> {
        ui[self.node].cast::<Text>().filter(|text| text.is_globally_visible())
    }

    fn has_new_letters(&self, ui: &UserInterface) -> bool {
        self.visible(ui)
            .is_some_and(|text| text.formatted_text.borrow().get_raw_text() != self.fitted_for.letters)
    }

    /// Returns whether the size has changed.
    fn fit(&mut self, ui: &UserInterface, share: f32) -> bool {
        let Some(text) = self.visible(ui) else { return false };
        let space = free_space(&ui[self.node]);
        if (space, share) == (self.fitted_for.space, self.fitted_for.share) && !self.has_new_letters(ui) {
            return false;
        }
        let mut formatted = text.formatted_text.borrow_mut();
        self.fitted_for = FitInputs { letters: formatted.get_raw_text().to_vec(), space, share };
        let least = (self.size_in_file * MIN_SHARE).max(MIN_FONT_SIZE).min(self.size_in_file).round();
        let most = (self.size_in_file * share).round().max(least);
        // The engine keeps an atlas for each size of a font, so only whole sizes are tried.
        let mut trial = formatted.clone();
        let sizes = (least as u32..=most.min(400.0) as u32).rev().map(|size| size as f32);
        let largest = sizes.into_iter().find(|&size| fits(&mut trial, size, space));
        self.fits = largest.is_some();
        let size = largest.unwrap_or(least);
        if size == **formatted.font_size() {
            return false;
        }
        formatted.set_font_size(size.into());
        text.invalidate_layout();
        true
    }
}

impl Stack {
    fn overflows(&self, ui: &UserInterface) -> bool {
        let stack = &ui[self.node];
        let height: f32 = stack.children().iter().map(|&child| ui[child].desired_size().y).sum();
        stack.is_globally_visible() && height > free_space(stack).y + 1.0
    }
}

/// The highest vertical stack panel that grows with a widget.
fn outermost_stack(ui: &UserInterface, widget: Handle<UiNode>) -> Option<Handle<UiNode>> {
    let mut outermost = None;
    for node in std::iter::successors(Some(&ui[widget]), |node| ui.try_get_node(node.parent()).ok()) {
        if node.cast::<StackPanel>().is_some_and(|panel| *panel.orientation == Orientation::Vertical) {
            outermost = Some(node.handle());
        }
        if node.height().is_finite() {
            break;
        }
    }
    outermost
}

/// A widget's own width and height, or else what its parent offered it in the last layout.
fn free_space(node: &UiNode) -> Vector2<f32> {
    let offered = node.prev_measure.get() - node.margin().axes_margin();
    Vector2::new(node.width(), node.height())
        .zip_map(&offered, |own, offered| if own.is_finite() { own } else { offered })
}

/// A text fits only if no word of it has to be broken. A long path or seed that fits at no size is broken all the same.
fn fits(text: &mut FormattedText, font_size: f32, space: Vector2<f32>) -> bool {
    const LONGEST_WORD: usize = 24;
    let size =
        text.set_font_size(font_size.into()).set_constraint(Vector2::new(space.x, f32::INFINITY)).measure();
    let letters = text.get_raw_text();
    let breaks_word = |end: usize| {
        let before = letters[..end].iter().rev().take_while(|letter| !letter.is_whitespace()).count();
        let after = letters[end..].iter().take_while(|letter| !letter.is_whitespace()).count();
        before > 0 && after > 0 && before + after <= LONGEST_WORD
    };
    let lines_fit =
        text.get_lines().iter().all(|line| line.width <= space.x + font_size / 2.0 && !breaks_word(line.end));
    letters.is_empty() || (lines_fit && size.y <= space.y + 2.0)
}
