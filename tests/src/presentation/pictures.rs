//! Everything that ships has an icon, a model and clips of its own.

use crate::support::{
    ashroot, checkout, content,
    scenes::{engine, open},
    stderr_of, write_file,
};
use fyrox::scene::animation::AnimationPlayer;
use std::{collections::BTreeMap, fs};
use tempfile::TempDir;

#[test]
fn each_thing_has_an_icon_and_each_relic_a_model_that_is_like_no_other() {
    let mut files = Vec::new();
    macro_rules! add_icons {
        ($($table:ident)+) => {$(
            files.extend(content().$table.keys().map(|id| format!("icons/{}/{id}.png", stringify!($table))));
        )+};
    }
    add_icons!(weapons items relics shot_types companions elites feats realms speakers);
    files.extend(content().relics.keys().map(|id| format!("prefabs/relic_{id}.rgs")));
    let mut by_bytes = BTreeMap::new();
    for file in files {
        let bytes = fs::read(checkout().join("data").join(&file)).unwrap_or_else(|_| panic!("no {file}"));
        assert_eq!(by_bytes.insert(bytes, file.clone()), None, "{file} is a copy");
    }
}

#[test]
fn each_enemy_has_clips_for_its_wind_up_its_attack_a_hit_and_its_death() {
    let engine = engine(&checkout().join("data"));
    for (id, enemy) in content().enemies.iter() {
        let scene = open(&engine, &format!("prefabs/{}.rgs", enemy.prefab));
        let player = scene.graph.linear_iter().find_map(|node| node.cast::<AnimationPlayer>()).expect(id);
        let names = Vec::from_iter(player.animations().iter().map(|clip| clip.name()));
        assert!(
            ["Windup", "Attack", "Hit", "Death"].iter().all(|name| names.contains(name)),
            "{id}: {names:?}"
        );
    }
}

#[test]
fn an_icon_a_picture_or_a_font_that_cannot_be_read_is_named() {
    for (file, cause) in [
        ("icons/relics/mine.png", "cannot be read as an image"),
        ("pictures/death.jpg", "cannot be read as an image"),
        ("fonts/mine.ttf", "cannot be read as a font"),
    ] {
        let folder = TempDir::new().unwrap();
        write_file(folder.path(), file, "Not what its name says.");
        let error = stderr_of(ashroot("check --mod").arg(folder.path()), 1);
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}
