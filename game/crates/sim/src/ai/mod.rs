//! Runs the enemies' behaviour trees. Designers write the trees as `ashroot_content::Behavior`.

mod behavior_tree;
mod context;
mod hop;
mod movement;
mod places;
mod skills;

pub(crate) use behavior_tree::Brain;
pub use behavior_tree::NodeStatus;
pub(crate) use context::{AiAction, AiInput, AiOutput};
pub(crate) use hop::Hop;

/// How a node's tick came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    Succeeded,
    Failed,
}

impl Status {
    /// The status of a condition.
    fn success_if(holds: bool) -> Self {
        if holds { Self::Succeeded } else { Self::Failed }
    }

    /// The status of a task that cannot fail.
    fn running_until(is_done: bool) -> Self {
        if is_done { Self::Succeeded } else { Self::Running }
    }
}
