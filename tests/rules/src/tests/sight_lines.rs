//! The lines of sight that the warnings of a storm share, compared with a ray for each.

use crate::support::{Yard, checks::assert_sight_lines_match_rays};

#[test]
fn shared_lines_of_sight_agree_with_a_ray_for_each() {
    assert_sight_lines_match_rays(&Yard::new().obstacles().run());
}
