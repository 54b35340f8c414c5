//! From version 1 to version 2.

use super::Step;

pub(super) const STEP: Step = Step {
    index: |_| Ok(()),
    content: |_| Ok(()),
    floor: |_| Ok(()),
    timeline: |_| Ok(()),
    finish_index: |_, _| Ok(()),
};
