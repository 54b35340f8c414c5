//! The shipped styles of tree.

use crate::support::content;
use ashroot_core::seed::Seed;
use ashroot_level::trees;
use ashroot_rules_tests::support::{
    cases,
    checks::{assert_bark_has_no_holes, assert_tree_tapers},
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn every_style_has_roots_and_branches_that_taper_and_differ_by_seed(seed: u64) {
        for (id, style) in &content().trees {
            let tree = trees::grow(style, Seed(seed)).unwrap();
            assert_eq!(tree, trees::grow(style, Seed(seed)).unwrap());
            assert_ne!(tree, trees::grow(style, Seed(seed).offset(1)).unwrap());
            assert_tree_tapers(&tree);
            let roots_on_ground = tree.joints.iter().filter(|joint| joint.is_root && joint.position.y < 0.2);
            assert!(roots_on_ground.count() >= 4, "{id}");
            assert!(tree.joints.iter().filter(|joint| !joint.is_root).count() > 20, "{id}");
            let has_leaves = style.crown.contains("L(") || style.rules.iter().any(|rule| rule.body.contains("L("));
            assert_eq!(!tree.leaf_clusters.is_empty(), has_leaves, "{id}");
        }
    }

    #[test]
    fn no_style_has_holes_in_its_bark(seed: u64) {
        for style in content().trees.values() {
            assert_bark_has_no_holes(&trees::grow(style, Seed(seed)).unwrap());
        }
    }
}
