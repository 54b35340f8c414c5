//! How wide the camera sees.

use ashroot_sim::sight::FieldOfView;

/// What is added round the rules' cone, for the view's sway and roll.
const SLACK: f32 = 1.12;

/// Radians from the top of the picture to the bottom, for `degrees` across a 16:9 window.
///
/// A wider window sees more at the sides, and a narrower one above and below. Whatever is asked
/// for, the picture holds all that the rules take to be in view.
pub(super) fn vertical_angle(degrees: f32, aspect: f32) -> f32 {
    let asked = (degrees.to_radians() / 2.0).tan() / aspect.clamp(0.8, 16.0 / 9.0);
    let needed = FieldOfView::RULES.up.max(FieldOfView::RULES.across / aspect) * SLACK;
    2.0 * asked.max(needed).atan()
}

/// The degrees of a view that magnifies one of `degrees` by `zoom`.
pub(super) fn zoomed(degrees: f32, zoom: f32) -> f32 {
    ((degrees.to_radians() / 2.0).tan() / zoom).atan().to_degrees() * 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use ashroot_sim::{
        math::{Vec3, direction, heading, right_of},
        sight::{CameraBoom, Frustum},
    };

    #[test]
    fn either_camera_shows_the_whole_cone_of_the_rules_in_any_window_at_any_zoom() {
        let (yaw, pitch) = (0.7, -0.4);
        let (forward, right) = (direction(yaw, pitch), right_of(heading(yaw)));
        for degrees in [20.0, *Settings::FIELD_OF_VIEW.start(), *Settings::FIELD_OF_VIEW.end()] {
            for (aspect, boom) in
                [0.3, 1.0, 1.78, 3.6].into_iter().flat_map(|it| [0, 40, 255].map(|n| (it, CameraBoom(n))))
            {
                let up = (vertical_angle(degrees, aspect) / 2.0).tan();
                let camera = Frustum::new(boom.offset(yaw, pitch), yaw, pitch, FieldOfView { across: up * aspect, up });
                for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
                    let edge: Vec3 =
                        forward + right * FieldOfView::RULES.across * x + right.cross(&forward) * FieldOfView::RULES.up * y;
                    assert!(
                        [0.1, 2.0, 60.0].iter().all(|metres| camera.contains(edge * *metres)),
                        "{degrees} {aspect}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_settings_are_never_overruled_in_a_window_of_usual_shape() {
        for aspect in [1.0_f32, 4.0 / 3.0, 16.0 / 9.0] {
            let across = ((vertical_angle(80.0, aspect) / 2.0).tan() * aspect).atan() * 2.0;
            assert!((across.to_degrees() - 80.0).abs() < 0.01);
        }
    }
}
