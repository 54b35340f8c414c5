//! The nodes of a prefab that bullets come from.

use crate::support::{
    Folder, content,
    scenes::{engine, named, open, save},
};
use ashroot::assets::{AssetLibrary, ContentFiles};
use ashroot_content::Muzzle;
use ashroot_core::math::Vec3;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};
use std::fs;

const FROM_THE_TAIL: &str = r#"(wind_up: 0.75, groups: [(muzzle: Nodes("MuzzleTail"))])"#;

fn edit_raven(folder: &Folder, change: impl FnOnce(&mut Graph)) {
    let mut scene = open(&engine(folder.path()), "prefabs/raven.rgs");
    change(&mut scene.graph);
    save(scene, &folder.path().join("prefabs/raven.rgs"));
}

fn add_node(graph: &mut Graph, name: &str, position: Vec3) -> Handle<Node> {
    let node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base::<Node>();
    graph[node].set_position(position);
    node
}

/// The shipped content, in which the raven fires nothing but this pattern, whose id is `tail`.
fn folder_with_tail_pattern(pattern: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.path().join("patterns/tail.ron"), pattern).unwrap();
    fs::write(folder.path().join("behaviors/raven.ron"), r#"Fire("tail")"#).unwrap();
    folder
}

#[test]
fn the_ravens_muzzles_are_on_its_own_left_and_right() {
    let [(left_name, left), (right_name, right)] = &content().muzzles["raven"][..] else {
        panic!("two muzzles")
    };
    assert_eq!([left_name, right_name], ["MuzzleLeft", "MuzzleRight"]);
    assert!(left.x > 0.5 && right.x < -0.5);
}

#[test]
fn a_reloaded_prefab_gives_its_enabled_muzzles_in_order_of_name_and_in_its_own_space() {
    let folder = Folder::new();
    let mut files = ContentFiles::read(folder.path()).unwrap();
    let mut library = AssetLibrary::load(&files, ashroot::manifest()).unwrap();
    edit_raven(&folder, |graph| {
        let head = add_node(graph, "Head", Vec3::new(0.0, 2.0, 0.0));
        let beak = add_node(graph, "MuzzleBeak", Vec3::z());
        graph.link_nodes(beak, head);
        let spare = add_node(graph, "MuzzleSpare", Vec3::z());
        graph[spare].set_enabled(false);
    });
    files.reload().unwrap();
    assert!(library.update(&files).scenes);
    let muzzles = &library.content.muzzles["raven"];
    assert!(muzzles.iter().map(|(name, _)| name).eq(["MuzzleBeak", "MuzzleLeft", "MuzzleRight"]));
    assert_eq!(muzzles[0].1, Vec3::new(0.0, 2.0, 1.0));
}

#[test]
fn check_names_an_enemy_that_lacks_a_muzzle_even_if_one_pattern_fires_another() {
    let folder = folder_with_tail_pattern(r#"(wind_up: 0.75, stages: [FirePattern("inner")])"#);
    fs::write(folder.path().join("patterns/inner.ron"), FROM_THE_TAIL).unwrap();
    let errors = folder.check_errors();
    let error = errors[0].to_string();
    assert_eq!(errors.len(), 1, "{errors:?}");
    for part in ["raven.ron", "patterns/inner.ron", "MuzzleTail", "prefabs/raven.rgs"] {
        assert!(error.contains(part), "{error}");
    }

    edit_raven(&folder, |graph| _ = add_node(graph, "MuzzleTail 1", -Vec3::z()));
    folder.ashroot("check").assert().success();
}

#[test]
fn check_refuses_muzzles_that_are_too_many_too_far_or_not_finite() {
    let folder = Folder::new();
    edit_raven(&folder, |graph| {
        named(graph, "MuzzleLeft").set_position(Vec3::x() * 500.0);
        named(graph, "MuzzleRight").set_position(Vec3::x() * f32::INFINITY);
        for _ in 0..=Muzzle::MAX_NODES {
            add_node(graph, "Muzzle", Vec3::y());
        }
    });
    let errors: String = folder.check_errors().iter().map(ToString::to_string).collect();
    for part in ["MuzzleLeft", "MuzzleRight", "has 33 nodes"] {
        assert!(errors.contains(part), "{errors}");
    }
}

#[test]
fn a_pattern_that_asks_for_a_missing_muzzle_keeps_its_last_version_and_holds_up_no_other_file() {
    let folder = folder_with_tail_pattern("(wind_up: 0.75, groups: [()])");
    let mut files = ContentFiles::read(folder.path()).unwrap();
    let mut library = AssetLibrary::load(&files, ashroot::manifest()).unwrap();
    fs::write(folder.path().join("patterns/tail.ron"), FROM_THE_TAIL).unwrap();
    folder.edit("enemies/adder.ron", "title: \"", "title: \"New ");
    files.reload().unwrap();
    library.update(&files);
    assert_eq!(library.diagnostics().len(), 1);
    assert!(!library.is_current("patterns/tail.ron") && library.is_current("enemies/adder.ron"));
}
