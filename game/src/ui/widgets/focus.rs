//! Finds the button under the pointer, and the next button in a direction.
//!
//! The engine's own navigation only follows the Tab key. This one serves the mouse, the arrow keys and a gamepad.

use fyrox::core::{algebra::Vector2, math::Rect};

/// The names of buttons, with their bounds in pixels.
pub(crate) type Buttons<'a> = [(&'a str, Rect<f32>)];

/// The innermost button under the pointer, with the fraction of its width that lies left of the pointer.
pub(crate) fn button_at(buttons: &Buttons, pointer: Vector2<f32>) -> Option<(String, f32)> {
    let under_pointer = buttons.iter().filter(|(_, bounds)| bounds.contains(pointer));
    let (name, bounds) = under_pointer.min_by(|(_, a), (_, b)| a.w().total_cmp(&b.w()))?;
    Some((name.to_string(), (pointer.x - bounds.x()) / bounds.w().max(1.0)))
}

/// The nearest button that lies wholly beyond the button `from`. One that is in line with `from` is preferred.
pub(in crate::ui) fn next_button<'a>(
    buttons: &Buttons<'a>,
    from: &str,
    direction: Vector2<f32>,
) -> Option<&'a str> {
    let (_, start) = buttons.iter().find(|(name, _)| *name == from)?;
    let forward_axis = direction.abs();
    let side_axis = forward_axis.yx();
    let candidates = buttons.iter().filter_map(|(name, bounds)| {
        let offset = bounds.center() - start.center();
        let half_sizes = (bounds.size + start.size) / 2.0;
        let forward_gap = offset.dot(&direction) - half_sizes.dot(&forward_axis);
        let side_offset = offset.dot(&side_axis).abs();
        let side_gap = (side_offset - half_sizes.dot(&side_axis)).max(0.0);
        let cost = forward_gap + 6.0 * side_gap + 0.05 * side_offset;
        (forward_gap > -1.0).then_some((*name, cost))
    });
    candidates.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(name, _)| name)
}
