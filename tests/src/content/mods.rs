//! A mod adds to the content or replaces files of it, and reaches nothing else.

use crate::support::{Folder, ashroot, checkout, content, load, new_home, rows, scenes, stderr_of};
use ashroot::assets::ContentFiles;
use ashroot_core::math::Vec3;
use std::{fs, path::Path};

/// Copies a shipped file into a mod, with one change.
fn copy_into_mod(folder: &Path, (from, to): (&str, &str), old: &str, new: &str) {
    let text = fs::read_to_string(checkout().join("data").join(from)).unwrap();
    assert!(text.contains(old));
    fs::create_dir_all(folder.join(to).parent().unwrap()).unwrap();
    fs::write(folder.join(to), text.replacen(old, new, 1)).unwrap();
}

fn refusal(command: &mut assert_cmd::Command) -> String {
    stderr_of(command, 1)
}

#[test]
fn mods_add_and_override_in_order_from_the_home_and_the_command_line() {
    let (folder, home) = new_home();
    let saga = ("modes/saga.ron", "modes/saga.ron");
    let given = folder.path().join("given");
    for (name, realm) in [("a", "\"hel\""), ("b", "\"alfheimr\"")] {
        copy_into_mod(&home.path().join("mods").join(name), saga, "\"midgard\"", realm);
    }
    copy_into_mod(
        &home.path().join("mods/a"),
        ("relics/svalinn.ron", "relics/mine.ron"),
        "title: \"",
        "title: \"My ",
    );
    copy_into_mod(&given, saga, "\"midgard\"", "\"niflheim\"");
    let command = |arguments: &str| {
        let mut command = ashroot(arguments);
        // Outside a checkout, so that they are laid over the built-in content.
        command.env("ASHROOT_HOME", home.path()).current_dir(folder.path());
        rows(&mut command).remove(0)
    };
    assert_eq!(command("check")["relics"], content().relics.len() + 1);
    let generators =
        ["floor --no-mods", "floor", "floor --mod given"].map(|it| command(it)["generator"].clone());
    assert_eq!(generators, ["grid", "crawler", "trails"]);
}

#[test]
fn a_mod_changes_a_room_and_adds_one() {
    let edited = Folder::new();
    let (folder, _) = new_home();
    scenes::edit(&edited, "glade", |graph| {
        let cuboid = fyrox::scene::collider::ColliderShape::cuboid(0.5, 0.5, 0.5);
        let block = fyrox::scene::collider::ColliderBuilder::new(fyrox::scene::base::BaseBuilder::new());
        let block = block.with_shape(cuboid).build(graph);
        graph[block].set_position(Vec3::new(5.0, 0.5, 5.0));
    });
    fs::create_dir(folder.path().join("rooms")).unwrap();
    for name in ["glade", "mine"] {
        fs::copy(edited.path().join("rooms/glade.rgs"), folder.path().join(format!("rooms/{name}.rgs")))
            .unwrap();
    }
    copy_into_mod(folder.path(), ("room_lists/ruins.ron", "room_lists/ruins.ron"), "\"glade\"", "\"mine\"");
    let mut data = ContentFiles::read(&checkout().join("data")).unwrap();
    data.add_mod(folder.path()).unwrap();
    data.reload().unwrap();
    let modded = load(&data);
    let shipped = content();
    for name in ["glade", "mine"] {
        assert_eq!(modded.rooms[name].solids.len(), shipped.rooms["glade"].solids.len() + 1);
    }
    assert!(modded.room_lists["ruins"].has("mine"));
}

#[test]
fn an_error_in_a_mod_names_the_mods_own_file() {
    let (folder, _) = new_home();
    copy_into_mod(folder.path(), ("heroes/tyr.ron", "heroes/tyr.ron"), "health", "helth");
    let stderr = refusal(ashroot("check --mod").arg(folder.path()));
    assert!(
        stderr.contains(&format!("{}:5: helth", folder.path().join("heroes/tyr.ron").display())),
        "{stderr}"
    );
    assert!(refusal(&mut ashroot("check --mod nowhere")).contains("nowhere: the mod cannot be read"));
    assert!(refusal(&mut ashroot("check --mod docs")).contains("docs: is not a mod"));
}

#[test]
fn a_misplaced_file_is_an_error() {
    for (file, expected) in [
        ("heroes/tyr", "needs an ending"),
        ("heroes/Tyr.ron", "differs from heroes/tyr.ron only in its capitals"),
        ("room/arena.rgs", "it belongs in rooms/"),
    ] {
        let (folder, _) = new_home();
        for file in ["heroes/README", file] {
            copy_into_mod(folder.path(), ("heroes/tyr.ron", file), "", "");
        }
        let stderr = refusal(ashroot("check --mod").arg(folder.path()));
        assert!(stderr.contains(expected) && !stderr.contains("README"), "{stderr}");
    }
}

#[test]
fn no_path_in_content_reaches_outside_its_folder() {
    let (folder, _) = new_home();
    let inside = folder.path().join("mod");
    let outside = folder.path().join("secret.rgs");
    fs::copy(checkout().join("data/prefabs/wisp.rgs"), &outside).unwrap();
    for path in
        ["../../secret".to_owned(), folder.path().join("secret").display().to_string().replace('\\', "/")]
    {
        copy_into_mod(
            &inside,
            ("enemies/wisp.ron", "enemies/wisp.ron"),
            "prefab: \"wisp\"",
            &format!("prefab: \"{path}\""),
        );
        assert!(
            refusal(ashroot("check --mod").arg(&inside)).contains(&format!("prefabs/ has no \"{path}\""))
        );
    }
    // Scenes and models name their files to the engine.
    let mut data = ContentFiles::read(&checkout().join("data")).unwrap();
    data.add_mod(&inside).unwrap();
    let io = data.create_engine(Default::default()).resource_manager.resource_io();
    let loads = |path: &Path| fyrox::core::futures::executor::block_on(io.load_file(path)).is_ok();
    assert!(loads("data/enemies/wisp.ron".as_ref()));
    assert!(!loads(&outside) && !loads("data/../../secret.rgs".as_ref()) && !loads("Cargo.toml".as_ref()));
    #[cfg(unix)]
    for (link, target) in
        [("enemies/link.ron", outside.as_path()), ("prefabs", &checkout().join("data/prefabs"))]
    {
        std::os::unix::fs::symlink(target, inside.join(link)).unwrap();
        assert!(
            refusal(ashroot("check --mod").arg(&inside))
                .contains(&format!("{link}: is a link that leads out of"))
        );
        fs::remove_file(inside.join(link)).unwrap();
    }
}

#[test]
fn two_mods_that_replace_one_file_are_named_unless_they_agree() {
    let (_folder, home) = new_home();
    for (name, health) in [("hardy", "health: 40"), ("tough", "health: 60")] {
        let folder = home.path().join("mods").join(name);
        copy_into_mod(&folder, ("heroes/tyr.ron", "heroes/tyr.ron"), "health: 20", health);
        copy_into_mod(&folder, ("relics/svalinn.ron", "relics/shared.ron"), "", "");
        fs::write(folder.join("README.txt"), name).unwrap();
    }
    let shared = home.path().join("mods/tough/relics/shared.ron");
    fs::write(&shared, fs::read_to_string(&shared).unwrap().replace('\n', "\r\n")).unwrap();
    let done = ashroot("check --home").arg(home.path()).assert().success();
    let stderr = String::from_utf8_lossy(&done.get_output().stderr);
    let [used, unused] =
        ["tough", "hardy"].map(|name| home.path().join("mods").join(name).join("heroes/tyr.ron"));
    let expected = format!("{} replaces {}", used.display(), unused.display());
    assert!(stderr.contains(&expected) && stderr.matches("warning: ").count() == 1, "{stderr}");
}
