//! Adds, removes and moves the nodes of a behavior tree.

use ashroot_content::Behavior;

/// The way from the root to a node: the index of the child to take at each level.
pub type NodeAddress = Vec<usize>;

/// Where a node goes, relative to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Before,
    /// As the other node's last child, or after it if it cannot have children.
    Inside,
    After,
}

/// Puts `node` beside or inside the node at `target`, and returns its new address.
pub fn insert_node(
    root: &mut Behavior,
    target: &[usize],
    placement: Placement,
    node: Behavior,
) -> Option<NodeAddress> {
    let target_node = find_node(root, target)?;
    if placement == Placement::Inside
        && let Some(children) = target_node.children_mut()
    {
        children.push(node);
        return Some([target, &[children.len() - 1]].concat());
    }
    let Some((&target_index, parent)) = target.split_last() else {
        // The root needs a parent before it can have siblings.
        *root = Behavior::Sequence(vec![std::mem::take(root)]);
        let beside = if placement == Placement::Before { Placement::Before } else { Placement::After };
        return insert_node(root, &[0], beside, node);
    };
    let index = if placement == Placement::Before { target_index } else { target_index + 1 };
    find_node(root, parent)?.children_mut()?.insert(index, node);
    Some([parent, &[index]].concat())
}

/// Takes out a node with everything under it. The root cannot be removed.
pub fn remove_node(root: &mut Behavior, address: &[usize]) -> Option<Behavior> {
    let (&index, parent) = address.split_last()?;
    let siblings = find_node(root, parent)?.children_mut()?;
    (index < siblings.len()).then(|| siblings.remove(index))
}

/// Moves a node, and returns its new address. Changes nothing, and returns None, if it would end up inside itself.
pub fn move_node(
    root: &mut Behavior,
    from: &[usize],
    target: &[usize],
    placement: Placement,
) -> Option<NodeAddress> {
    let (&index, parent) = from.split_last()?;
    if target.starts_with(from) || find_node(root, target).is_none() {
        return None;
    }
    let node = remove_node(root, from)?;
    // The later siblings of the removed node have moved up by one, and the target may be under one of them.
    let mut target = target.to_vec();
    if target.starts_with(parent) && target.get(parent.len()).is_some_and(|&sibling| sibling > index) {
        target[parent.len()] -= 1;
    }
    insert_node(root, &target, placement, node)
}

fn find_node<'a>(root: &'a mut Behavior, address: &[usize]) -> Option<&'a mut Behavior> {
    address.iter().try_fold(root, |node, &index| node.children_mut()?.get_mut(index))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_content::{AnyDefinition, ron_text::parse};

    const TREE: &str = r#"Sequence([Fire("a"),Random([Fire("b"),Fire("c")]),Fire("d")])"#;

    /// Returns the moved node's address, and the tree with each `Fire` shortened to its letter.
    fn moved(from: &[usize], target: &[usize], placement: Placement) -> (Option<NodeAddress>, String) {
        let mut tree: Behavior = parse("test", TREE).unwrap();
        let address = move_node(&mut tree, from, target, placement);
        (address, tree.compact().replace("Fire(\"", "").replace("\")", ""))
    }

    #[test]
    fn a_node_lands_where_it_is_dropped() {
        assert_eq!(
            moved(&[0], &[1], Placement::Inside),
            (Some(vec![0, 2]), "Sequence([Random([b,c,a]),d])".into())
        );
        assert_eq!(
            moved(&[0], &[2], Placement::After),
            (Some(vec![2]), "Sequence([Random([b,c]),d,a])".into())
        );
        assert_eq!(
            moved(&[2], &[1, 0], Placement::Before),
            (Some(vec![1, 0]), "Sequence([a,Random([d,b,c])])".into())
        );
        assert_eq!(
            moved(&[1, 0], &[1], Placement::After),
            (Some(vec![2]), "Sequence([a,Random([c]),b,d])".into())
        );
    }

    #[test]
    fn no_node_goes_inside_itself() {
        let unchanged = (None, "Sequence([a,Random([b,c]),d])".to_owned());
        assert_eq!(moved(&[1], &[1, 0], Placement::After), unchanged);
        assert_eq!(moved(&[], &[0], Placement::After), unchanged);
    }

    #[test]
    fn a_lone_leaf_gets_a_parent_when_another_joins_it() {
        let mut tree = Behavior::CanSeePlayer;
        assert_eq!(insert_node(&mut tree, &[], Placement::Inside, Behavior::Fire("a".into())), Some(vec![1]));
        assert_eq!(tree.compact(), r#"Sequence([CanSeePlayer,Fire("a")])"#);
    }
}
