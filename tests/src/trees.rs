//! L-systems, girth and the mesher.

use crate::rig::{cases, content};
use ashroot_content::{Rule, TreeStyle};
use ashroot_core::{range::Span, seed::Seed};
use ashroot_level::trees::{self, BarkMesh, Skeleton};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn grow(crown: &str, generations: u32, rules: &[(&str, &str, &str)]) -> Result<Skeleton, (String, String)> {
    let rule = |&(head, when, body): &(&str, &str, &str)| Rule {
        head: head.into(),
        when: when.into(),
        weight: 1.0,
        body: body.into(),
    };
    let (scale, rules) = (Span::new(1.0, 1.0), rules.iter().map(rule).collect());
    let style = TreeStyle {
        scale,
        trunk: 1.0,
        crown: crown.into(),
        roots: String::new(),
        generations,
        rules,
        droop: 0.0,
        ..content().trees["oak"].clone()
    };
    trees::grow(&style, Seed(1))
}

#[test]
fn rules_pass_parameters_and_obey_conditions() {
    let tree = grow(
        "A(8)",
        16,
        &[("A(l)", "l > 1", "F(l) A(l / (1 + 1))"), ("A(l)", "l < 1.5", "L(-l * -2 - 0.5)")],
    )
    .unwrap();
    assert_eq!(tree.leaf_clusters.len(), 1);
    assert_eq!((tree.leaf_clusters[0].position.y, tree.leaf_clusters[0].size), (1.0 + 8.0 + 4.0 + 2.0, 1.5));
}

#[test]
fn brackets_branch_and_angles_turn() {
    let tree = grow("[&(90) F(2) L(1)] F(3) L(1)", 0, &[]).unwrap();
    let [side, top] = [0, 1].map(|index| tree.leaf_clusters[index].position);
    assert!((side.y - 1.0).abs() < 1e-4 && (side.xz().norm() - 2.0).abs() < 1e-4 && top.y == 4.0);
}

#[test]
fn a_mistake_in_a_style_names_its_field() {
    for (crown, body, field, hint) in [
        ("B(1)", "F(l)", "crown", "no rule has the head `B`"),
        ("A(1)", "F(k)", "rules[0].body", "`k` is neither"),
        ("A(1)", "[F(l)", "rules[0].body", "has no `]`"),
        ("A(1)", "F(l", "rules[0].body", "expected `,` or `)`"),
        ("A(1, 2)", "F(l)", "crown", "takes 1 values"),
        ("A(1)", "A(l) A(l) A(l)", "generations", "grows past"),
    ] {
        let (at, message) = grow(crown, 16, &[("A(l)", "", body)]).unwrap_err();
        assert!(at == field && message.contains(hint), "{at}: {message}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn every_style_has_roots_and_branches_that_taper_and_differ_by_seed(seed: u64) {
        for (name, style) in &content().trees {
            let tree = trees::grow(style, Seed(seed)).unwrap();
            assert_eq!(tree, trees::grow(style, Seed(seed)).unwrap());
            assert_ne!(tree, trees::grow(style, Seed(seed).offset(1)).unwrap());
            assert!(
                tree.joints
                    .iter()
                    .all(|joint| joint.radius > 0.0 && joint.radius <= tree.joints[joint.parent].radius),
                "{name}"
            );
            assert!(
                tree.joints.iter().filter(|joint| joint.is_root && joint.position.y < 0.2).count() >= 4,
                "{name}"
            );
            assert!(tree.joints.iter().filter(|joint| !joint.is_root).count() > 20, "{name}");
            assert_eq!(tree.leaf_clusters.is_empty(), name == "snag");
        }
    }

    #[test]
    fn tubes_are_open_only_at_their_ends(seed: u64) {
        for style in content().trees.values() {
            let tree = trees::grow(style, Seed(seed)).unwrap();
            let tubes = BarkMesh::build(&tree, 0.0);
            assert!(tubes.vertices.iter().flatten().all(|value| value.is_finite()));
            let edges = tubes
                .triangles
                .iter()
                .flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)])
                .collect::<std::collections::BTreeSet<_>>();
            let mut rims: BTreeMap<u32, u32> =
                edges.iter().copied().filter(|&(a, b)| !edges.contains(&(b, a))).collect();
            let mut openings = 0;
            while let Some((_, mut next)) = rims.pop_first() {
                openings += 1;
                while let Some(after) = rims.remove(&next) {
                    next = after;
                }
            }
            let tips = (0..tree.joints.len())
                .filter(|&index| tree.joints.iter().skip(1).all(|joint| joint.parent != index))
                .count();
            assert_eq!(openings, 2 * tips, "one unbroken tube for each tip");
        }
    }

    #[test]
    fn no_text_panics_the_grammar(body in r"[AFL\[\]()+\-*/&^,l0-9. <é]{0,30}") {
        if let Err((field, message)) = grow("A(1)", 3, &[("A(l)", "", &body)]) {
            assert!(field == "rules[0].body" && !message.is_empty());
        }
    }
}
