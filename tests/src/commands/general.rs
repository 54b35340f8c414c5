//! What the commands print, and the statuses that they exit with.

use crate::support::{Folder, ashroot, content, rows};
use ashroot_content::Content;
use std::fs;
use tempfile::TempDir;

fn assert_fails(arguments: &str, status: i32, hint: &str) {
    let output = ashroot(arguments).assert().code(status).get_output().clone();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains(hint) && output.stdout.is_empty(), "ashroot {arguments}: {stderr}");
}

#[test]
fn sweeps_count_up_from_the_seed() {
    for (command, how_many) in
        [("floor", "--count"), ("augments", "--count"), ("simulate --mode classic --skill novice", "--runs")]
    {
        let three = rows(&mut ashroot(&format!("{command} --seed 7 {how_many} 3")));
        assert_eq!(rows(&mut ashroot(&format!("--seed 8 {command} {how_many} 2"))), three[1..]);
        assert_eq!(three[0]["seed"], 7);
    }
}

#[test]
fn coverage_names_what_runs_used_and_what_they_did_not() {
    let command = "simulate --mode classic --skill novice --runs 1 --coverage";
    let used = rows(&mut ashroot(command))[0]["used"].to_string();
    let stdout = String::from_utf8(ashroot(command).output().unwrap().stdout).unwrap();
    let unused = stdout.split("Not used: ").nth(1).unwrap();
    assert!(used.contains("weapons/revolver") && !unused.contains("weapons/revolver"));
    assert!(unused.contains("enemies/fenrir") && !used.contains("enemies/fenrir"));
}

#[test]
fn one_fight_shows_what_a_tool_is_worth() {
    let total_ticks = |options: &str| -> u64 {
        let fights =
            rows(&mut ashroot(&format!("simulate --skill average --fight midge,midge --runs 5 {options}")));
        assert!(fights.iter().all(|fight| fight["outcome"] == "won" && fight["kills"] == 10), "{fights:?}");
        fights.iter().map(|fight| fight["ticks"].as_u64().unwrap()).sum()
    };
    assert!(total_ticks("") * 100 < total_ticks("--without sword") * 85);
    assert_fails("simulate --without hands", 2, "sword");
    assert_fails("simulate --fight wisp,wisp,wisp,wisp,wisp,wisp", 2, "at most 5");
    assert_fails("simulate --fight wips", 2, "wisp");
}

#[test]
fn any_text_is_a_seed() {
    let augment = |seed: &str| rows(ashroot("augments --count 1").args(["--seed", seed]));
    assert_eq!(augment("Týr's hand"), augment("Týr's hand"));
    assert_ne!(augment("Týr's hand"), augment("-5"));
}

#[test]
fn a_floors_positions_lie_on_its_ground() {
    let floor = &rows(&mut ashroot("floor --mode classic --set width=21 --set height=15 --set rooms=12"))[0];
    assert_eq!(
        (floor["grid_size"].to_string(), floor["rooms"].as_array().unwrap().len()),
        ("[21,15]".into(), 12)
    );
    for room in floor["rooms"].as_array().unwrap() {
        for at in room["spawn_points"].as_array().unwrap().iter().chain([&room["at"]]) {
            let [column, row] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize);
            assert_ne!(floor["tiles"][row].as_str().unwrap().as_bytes()[column], b'#');
        }
    }
}

#[test]
fn the_binary_carries_its_data_and_writes_nothing_where_it_runs() {
    let elsewhere = TempDir::new().unwrap();
    assert_eq!(rows(ashroot("floor").current_dir(elsewhere.path())), rows(&mut ashroot("floor")));
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}

#[test]
fn the_pool_option_replaces_every_pool() {
    let data = Folder::new();
    data.edit("augments/boss.ron", "baseline: 23", "baseline: 26");
    let rolled = rows(ashroot("augments --count 50 --pool").arg(data.path().join("augments/boss.ron")));
    assert!(
        rolled.iter().any(|augment| augment["baseline"] == 26)
            && rolled.iter().all(|augment| augment["rarity"] != "Common")
    );
}

#[test]
fn plots_and_dumps_are_written() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| folder.path().join(name);
    for command in ["floor", "augments"] {
        for name in ["plot.png", "plot.svg"] {
            ashroot(command).arg("--plot").arg(file(name)).assert().success();
        }
        assert!(image::open(file("plot.png")).unwrap().width() > 400);
        assert!(fs::read_to_string(file("plot.svg")).unwrap().matches("<rect").count() > 10);
    }
    ashroot("check --dump").arg(file("all.ron")).assert().success();
    let dumped: Content = ron::from_str(&fs::read_to_string(file("all.ron")).unwrap()).unwrap();
    assert!(dumped.rooms["arena"].solids.len() > 20 && dumped.patterns == content().patterns);
}

#[test]
fn wrong_usage_exits_with_2() {
    assert_fails("floor --count 0", 2, "--count");
    assert_fails("floor --set doors=3", 2, "grid has no \"doors\"");
    assert_fails("floor --set width=0", 2, "width: 0 is outside the allowed 3 to 64");
    assert_fails("floor --depth 5", 2, "has 5 floors");
    assert_fails(
        "floor --generator trails --set winding.ration=2",
        2,
        "winding has no \"ration\"; it has waves,",
    );
    assert_fails(
        "floor --generator trails --set graph=tree",
        2,
        "one of Line, Cycle, SemiEulerian, Eulerian",
    );
    assert_fails(
        "floor --generator caves --set split_factor=0.7..0.3",
        2,
        "split_factor: min is greater than max",
    );
    assert_fails("floor --realm asgard", 2, "there is no realms/asgard.ron");
    assert_fails("play --realm asgard", 2, "there is no realms/asgard.ron");
    assert_fails("floor --plot map.gif", 2, ".svg or .png");
    assert_fails("simulate --mode arcade", 2, "there are: classic");
    assert_fails("play --size 0x0", 2, "such as 1280x720");
    assert_fails("play --try sounds/hit", 2, "expected `range`, `storm`, or a name in");
    assert_fails("play --wear default", 2, "POOL:SEED");
    assert_fails("play --try patterns/nothing", 2, "there is no patterns/nothing.ron");
    assert_fails("play --weapon slingshot", 2, "there is no weapons/slingshot.ron");
    assert_fails("play --wear none:1", 2, "there is no augments/none.ron");
    assert_fails("patterns ember_fan nothing.ron", 2, "there is no patterns/nothing.ron");
    assert_fails("--bot expert simulate", 2, "after a command");
}

#[test]
fn bad_files_and_impossible_requests_exit_with_1() {
    assert_fails("check --data nowhere", 1, "nowhere: ");
    assert_fails("check --data game", 1, "game: is not a content folder");
    assert_fails("augments --pool nothing.ron", 1, "nothing.ron: ");
    assert_fails("floor --set width=3 --set height=3 --set rooms=50", 1, "3x3");
    assert_fails(
        "floor --generator crawler --set steps=5 --set fewest_rooms=50",
        1,
        "never find 50 rooms in 5 steps",
    );
    assert_fails("floor --generator halls --set width=40", 1, "required rooms do not fit in 40 by");
    assert_fails("floor --generator halls --set density=0.9", 1, "density asks for 90%");
    assert_fails("floor --generator trails --set branches=9", 1, "it needs at least 31 rooms");
    assert_fails("floor --generator caves --set iterations=1", 1, "space for 2 of the 5 rooms");
    assert_fails("floor --plot nowhere/map.svg", 1, "nowhere/map.svg: ");
    assert_fails("play --override-scene README.md", 1, "README.md: cannot be read as a Fyrox scene");
    assert_fails(
        "play --override-scene data/prefabs/wisp.rgs",
        1,
        "data/prefabs/wisp.rgs: cannot be played as a room",
    );
    #[cfg(target_os = "linux")]
    assert_fails("play", 1, "there is no display");
}
