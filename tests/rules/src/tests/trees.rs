//! The L-systems that trees grow from, and their meshes.

use crate::{
    fixtures,
    support::{
        cases,
        checks::{assert_bark_has_no_holes, assert_tree_tapers},
    },
};
use ashroot_content::{Rule, TreeStyle};
use ashroot_core::{range::Span, seed::Seed};
use ashroot_level::trees::{self, Skeleton};
use proptest::prelude::*;

fn oak() -> &'static TreeStyle {
    &fixtures::content().trees["oak"]
}

fn rule(head: &str, when: &str, body: &str) -> Rule {
    Rule { head: head.into(), when: when.into(), weight: 1.0, body: body.into() }
}

/// Grows a crown on a trunk of one metre. An error is a field and a message.
fn grow(crown: &str, generations: u32, rules: Vec<Rule>) -> Result<Skeleton, (String, String)> {
    let style = TreeStyle {
        scale: Span::new(1.0, 1.0),
        trunk: 1.0,
        crown: crown.into(),
        roots: String::new(),
        generations,
        rules,
        droop: 0.0,
        ..oak().clone()
    };
    trees::grow(&style, Seed(1))
}

#[test]
fn rules_pass_parameters_and_obey_conditions() {
    let rules =
        vec![rule("A(l)", "l > 1", "F(l) A(l / (1 + 1))"), rule("A(l)", "l < 1.5", "L(-l * -2 - 0.5)")];
    let tree = grow("A(8)", 16, rules).unwrap();
    assert_eq!(tree.leaf_clusters.len(), 1);
    assert_eq!(tree.leaf_clusters[0].position.y, 1.0 + 8.0 + 4.0 + 2.0);
    assert_eq!(tree.leaf_clusters[0].size, 1.5);
}

#[test]
fn brackets_branch_and_angles_turn() {
    let tree = grow("[&(90) F(2) L(1)] F(3) L(1)", 0, Vec::new()).unwrap();
    let side = tree.leaf_clusters[0].position;
    let top = tree.leaf_clusters[1].position;
    assert!((side.y - 1.0).abs() < 1e-4 && (side.xz().norm() - 2.0).abs() < 1e-4);
    assert_eq!(top.y, 4.0);
}

#[test]
fn an_error_in_a_style_names_its_field() {
    for (crown, body, expected_field, hint) in [
        ("B(1)", "F(l)", "crown", "no rule has the head `B`"),
        ("A(1)", "F(k)", "rules[0].body", "`k` is neither"),
        ("A(1)", "[F(l)", "rules[0].body", "has no `]`"),
        ("A(1)", "F(l", "rules[0].body", "expected `,` or `)`"),
        ("A(1, 2)", "F(l)", "crown", "takes 1 values"),
        ("A(1)", "A(l) A(l) A(l)", "generations", "grows past"),
    ] {
        let (field, message) = grow(crown, 16, vec![rule("A(l)", "", body)]).unwrap_err();
        assert!(field == expected_field && message.contains(hint), "{field}: {message}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn the_seed_decides_the_tree(seed: u64) {
        let tree = trees::grow(oak(), Seed(seed)).unwrap();
        assert_eq!(tree, trees::grow(oak(), Seed(seed)).unwrap());
        assert_ne!(tree, trees::grow(oak(), Seed(seed).offset(1)).unwrap());
    }

    #[test]
    fn branches_taper_and_their_bark_has_no_holes(seed: u64) {
        let tree = trees::grow(oak(), Seed(seed)).unwrap();
        assert_tree_tapers(&tree);
        assert_bark_has_no_holes(&tree);
    }

    #[test]
    fn no_text_makes_the_grammar_panic(body in r"[AFL\[\]()+\-*/&^,l0-9. <é]{0,30}") {
        if let Err((field, message)) = grow("A(1)", 3, vec![rule("A(l)", "", &body)]) {
            assert!(field == "rules[0].body" && !message.is_empty());
        }
    }
}
