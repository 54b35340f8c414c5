//! Turns the player's field-of-view setting into the camera's vertical angle.

use ashroot_sim::fairness::FieldOfView;

/// The screen shows this much more than the rules' view cone, to leave room for the camera's sway and roll.
const CONE_MARGIN: f32 = 1.12;

/// The radians from the top of the screen to the bottom, for a field of view of `degrees` across a 16:9 window.
///
/// A wider window sees more at the sides, and a narrower one sees more above and below. Whatever the setting
/// is, the screen shows all that the rules take to be in view.
pub(super) fn vertical_angle(degrees: f32, aspect: f32) -> f32 {
    let requested_slope = (degrees.to_radians() / 2.0).tan() / aspect.clamp(0.8, 16.0 / 9.0);
    let required_slope = FieldOfView::RULES.up.max(FieldOfView::RULES.across / aspect) * CONE_MARGIN;
    2.0 * requested_slope.max(required_slope).atan()
}

/// The field of view, in degrees, that magnifies one of `degrees` by `zoom`.
pub(super) fn zoomed(degrees: f32, zoom: f32) -> f32 {
    ((degrees.to_radians() / 2.0).tan() / zoom).atan().to_degrees() * 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use ashroot_core::math::{Vec3, direction, heading, right_of};
    use ashroot_sim::{fairness::Frustum, input::CameraBoom};

    fn assert_camera_shows_whole_cone(degrees: f32, aspect: f32, boom: CameraBoom) {
        let yaw = 0.7;
        let pitch = -0.4;
        let forward = direction(yaw, pitch);
        let right = right_of(heading(yaw));
        let up = (vertical_angle(degrees, aspect) / 2.0).tan();
        let camera =
            Frustum::new(boom.offset(yaw, pitch), yaw, pitch, FieldOfView { across: up * aspect, up });
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let corner: Vec3 = forward
                + right * FieldOfView::RULES.across * x
                + right.cross(&forward) * FieldOfView::RULES.up * y;
            for metres in [0.1, 2.0, 60.0] {
                assert!(camera.contains(corner * metres), "{degrees} {aspect}");
            }
        }
    }

    #[test]
    fn either_camera_shows_the_whole_cone_of_the_rules_in_any_window_at_any_zoom() {
        for degrees in [20.0, *Settings::FIELD_OF_VIEW_RANGE.start(), *Settings::FIELD_OF_VIEW_RANGE.end()] {
            for aspect in [0.3, 1.0, 1.78, 3.6] {
                for boom in [CameraBoom(0), CameraBoom(40), CameraBoom(255)] {
                    assert_camera_shows_whole_cone(degrees, aspect, boom);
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
