//! Pins what the generators make of a few seeds, so that any change to them shows as a diff.
//!
//! After an intended change, run the tests with `INSTA_UPDATE=always` and commit the result.

use crate::support::{DIFFICULTIES, ashroot, classic, content};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::{dungeon::FloorPlan, trees};
use std::fmt::Write;

fn printed(arguments: &str) -> String {
    let output = ashroot(arguments).assert().success().get_output().stdout.clone();
    format!("$ ashroot {arguments}\n{}", String::from_utf8(output).unwrap())
}

#[test]
fn floors() {
    let sweeps = DIFFICULTIES.iter().zip(0..).map(|(difficulty, depth)| {
        printed(&format!("floor --mode classic --count 3 --difficulty {difficulty} --depth {depth}"))
    });
    insta::assert_snapshot!(
        "floors",
        sweeps.collect::<String>() + &printed("floor --mode classic --seed yggdrasil")
    );
}

#[test]
fn realms() {
    insta::assert_snapshot!(
        "realms",
        (0..5).map(|depth| printed(&format!("floor --count 2 --depth {depth}"))).collect::<String>()
    );
}

#[test]
fn augments() {
    insta::assert_snapshot!(
        "augments",
        printed("augments --count 20")
            + &printed("augments --count 10 --depth 2 --pool data/augments/boss.ron")
    );
}

#[test]
fn trees() {
    let mut text = String::new();
    for (name, style) in &content().trees {
        for seed in 1..=2 {
            let tree = trees::grow(style, Seed(seed)).unwrap();
            let top = tree.joints.iter().map(|joint| joint.position.y).fold(0.0, f32::max);
            writeln!(
                text,
                "{name} {seed}: {} joints, {} sprouts, {top:.2} m",
                tree.joints.len(),
                tree.leaf_clusters.len()
            )
            .unwrap();
        }
    }
    for room in
        &FloorPlan::new(content(), &classic(1, "normal"), Depth(0)).unwrap().generate().unwrap().rooms[..3]
    {
        for tree in &room.trees {
            writeln!(
                text,
                "room {} facing {}: {} at {:.1}, {:.1}",
                room.id.0, room.placement.facing, tree.style, tree.position.x, tree.position.z
            )
            .unwrap();
        }
    }
    insta::assert_snapshot!("trees", text);
}
