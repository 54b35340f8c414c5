//! Finds the special attacks in the behaviour trees, and names them.

use ashroot_content::{Behavior, Content};

/// A `Lob`, `Laser`, `PatrolLaser`, `Rush` or `Quake` node of a behaviour tree.
#[derive(Clone)]
pub struct SpecialAttackNode<'a> {
    pub behavior_id: &'a str,
    /// Such as `laser`. A different laser later in the same tree is `laser2`.
    pub label: String,
    pub(super) node: &'a Behavior,
}

impl<'a> SpecialAttackNode<'a> {
    /// Those of all the trees. Equal nodes in one tree count as one.
    pub fn all(content: &'a Content) -> Vec<Self> {
        let mut attacks = Vec::new();
        for (behavior_id, tree) in &content.behaviors {
            let mut nodes = Vec::new();
            collect(tree, &mut nodes);
            for (index, &(kind, node)) in nodes.iter().enumerate() {
                let number = nodes[..=index].iter().filter(|(other, _)| *other == kind).count();
                let suffix = if number == 1 { String::new() } else { number.to_string() };
                attacks.push(Self { behavior_id, label: format!("{kind}{suffix}"), node });
            }
        }
        attacks
    }

    /// Such as `behaviors/fafnir:laser`.
    pub fn name(&self) -> String {
        format!("behaviors/{}:{}", self.behavior_id, self.label)
    }
}

/// Adds each distinct special attack in a tree to a list, with the word for its kind.
fn collect<'a>(node: &'a Behavior, found: &mut Vec<(&'static str, &'a Behavior)>) {
    let kind = match node {
        Behavior::Lob(_) => "lob",
        Behavior::Laser(_) => "laser",
        Behavior::PatrolLaser(_) => "patrol_laser",
        Behavior::Rush(_) => "rush",
        Behavior::Quake(_) => "quake",
        _ => return node.children().unwrap_or_default().iter().for_each(|child| collect(child, found)),
    };
    if !found.contains(&(kind, node)) {
        found.push((kind, node));
    }
}
