//! Which button the pointer is on, and which comes next in a direction.

use super::canvas::Point;
use fyrox::core::math::Rect;

/// Names, and places in pixels.
pub(crate) type Buttons<'a> = [(&'a str, Rect<f32>)];

/// The innermost, with the share of its width that lies left of the pointer.
pub(crate) fn button_at(buttons: &Buttons, pointer: Point) -> Option<(String, f32)> {
    let under = buttons.iter().filter(|(_, place)| place.contains(pointer));
    let (name, place) = under.min_by(|a, b| a.1.w().total_cmp(&b.1.w()))?;
    Some((name.to_string(), (pointer.x - place.x()) / place.w().max(1.0)))
}

/// The nearest that lies wholly beyond `from`. One that is in line with it is preferred.
pub(super) fn beyond<'a>(buttons: &Buttons<'a>, from: &str, way: Point) -> Option<&'a str> {
    let (_, here) = buttons.iter().find(|(name, _)| *name == from)?;
    let (along, across) = (way.abs(), way.abs().yx());
    let costs = buttons.iter().filter_map(|(name, there)| {
        let (line, reach) = (there.center() - here.center(), (there.size + here.size) / 2.0);
        let (ahead, aside) = (line.dot(&way) - reach.dot(&along), line.dot(&across).abs());
        (ahead > -1.0).then_some((ahead + 6.0 * (aside - reach.dot(&across)).max(0.0) + 0.05 * aside, *name))
    });
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}
