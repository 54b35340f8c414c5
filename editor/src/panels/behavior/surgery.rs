//! Adding, removing and moving the nodes of a behaviour tree.

use ashroot_sim::behavior::Behavior;

/// The way from the root to a node: which child to take at each step.
pub type Trail = Vec<usize>;

/// Where a node goes, in relation to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Before,
    /// As its last child.
    Inside,
    After,
}

/// Puts `node` beside or inside the one at `target`, and returns where it is then.
pub fn insert(root: &mut Behavior, target: &[usize], spot: Spot, node: Behavior) -> Option<Trail> {
    if let Some(children) = at(root, target)?.children_mut().filter(|_| spot == Spot::Inside) {
        children.push(node);
        return Some([target, &[children.len() - 1]].concat());
    }
    let Some((&index, parent)) = target.split_last() else {
        // The root has no siblings until it has a parent.
        *root = Behavior::Sequence(vec![std::mem::take(root)]);
        return insert(root, &[0], if spot == Spot::Before { spot } else { Spot::After }, node);
    };
    let index = index + usize::from(spot != Spot::Before);
    at(root, parent)?.children_mut()?.insert(index, node);
    Some([parent, &[index]].concat())
}

/// Takes a node out, with all under it. The root stays.
pub fn remove(root: &mut Behavior, trail: &[usize]) -> Option<Behavior> {
    let (&index, parent) = trail.split_last()?;
    let siblings = at(root, parent)?.children_mut()?;
    (index < siblings.len()).then(|| siblings.remove(index))
}

/// Moves a node, and returns where it is then. None, with nothing changed, if it would end up inside itself.
pub fn transplant(root: &mut Behavior, from: &[usize], target: &[usize], spot: Spot) -> Option<Trail> {
    let (&index, parent) = from.split_last()?;
    at(root, target).filter(|_| !target.starts_with(from))?;
    let node = remove(root, from)?;
    // Its later siblings have closed up.
    let mut target = target.to_vec();
    if target.starts_with(parent) && target.get(parent.len()).is_some_and(|&other| other > index) {
        target[parent.len()] -= 1;
    }
    insert(root, &target, spot, node)
}

fn at<'a>(root: &'a mut Behavior, trail: &[usize]) -> Option<&'a mut Behavior> {
    trail.iter().try_fold(root, |node, &index| node.children_mut()?.get_mut(index))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_sim::content::{AnyDefinition, parse};

    const TREE: &str = r#"Sequence([Fire("a"),Random([Fire("b"),Fire("c")]),Fire("d")])"#;

    fn moved(from: &[usize], target: &[usize], spot: Spot) -> (Option<Trail>, String) {
        let mut tree: Behavior = parse("test", TREE).unwrap();
        let trail = transplant(&mut tree, from, target, spot);
        (trail, tree.compact().replace("Fire(\"", "").replace("\")", ""))
    }

    #[test]
    fn a_node_lands_where_it_is_dropped() {
        assert_eq!(
            moved(&[0], &[1], Spot::Inside),
            (Some(vec![0, 2]), "Sequence([Random([b,c,a]),d])".into())
        );
        assert_eq!(moved(&[0], &[2], Spot::After), (Some(vec![2]), "Sequence([Random([b,c]),d,a])".into()));
        assert_eq!(
            moved(&[2], &[1, 0], Spot::Before),
            (Some(vec![1, 0]), "Sequence([a,Random([d,b,c])])".into())
        );
        assert_eq!(
            moved(&[1, 0], &[1], Spot::After),
            (Some(vec![2]), "Sequence([a,Random([c]),b,d])".into())
        );
    }

    #[test]
    fn no_node_goes_inside_itself() {
        let unchanged = (None, "Sequence([a,Random([b,c]),d])".to_owned());
        assert_eq!(moved(&[1], &[1, 0], Spot::After), unchanged);
        assert_eq!(moved(&[], &[0], Spot::After), unchanged);
    }

    #[test]
    fn a_lone_leaf_gets_a_parent_when_another_joins_it() {
        let mut tree = Behavior::CanSeePlayer;
        assert_eq!(insert(&mut tree, &[], Spot::Inside, Behavior::Fire("a".into())), Some(vec![1]));
        assert_eq!(tree.compact(), r#"Sequence([CanSeePlayer,Fire("a")])"#);
    }
}
