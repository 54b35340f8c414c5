//! No command writes over a file that it reads, or over one that is not an earlier output of the same kind.

use crate::support::{Folder, ashroot, checkout, recording::stored};
use ashroot_save::ReplayFile;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use tempfile::TempDir;

const RUN: &str = "simulate --mode classic --difficulty easy";
const LAB: &str = "balance --mode classic --runs 0 --fights 1 --stat health";

fn command(folder: &TempDir, arguments: &str) -> assert_cmd::Command {
    let mut command = ashroot(arguments);
    command.current_dir(folder.path());
    command
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
}

#[track_caller]
fn assert_refused(folder: &TempDir, arguments: &str, cause: &str) {
    let before = files(folder.path());
    let done = command(folder, arguments).assert().code(1);
    let stderr = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(stderr.contains(cause), "{arguments}: {stderr}");
    assert!(files(folder.path()) == before, "{arguments} changed a file");
}

#[test]
fn an_input_is_not_written_over_under_any_of_its_names() {
    let folder = TempDir::new().unwrap();
    let put = |name: &str, from: PathBuf| fs::copy(from, folder.path().join(name)).unwrap();
    put("mine.ron", checkout().join("data/augments/default.ron"));
    for name in ["a.save", "b.save", "b.save.bak"] {
        put(name, stored("save-1.save"));
    }
    fs::hard_link(folder.path().join("a.save"), folder.path().join("twin.save")).unwrap();
    for arguments in [
        "check --pool mine.ron --dump ./mine.ron",
        "simulate --resume a.save --save a.save",
        "simulate --resume a.save --save twin.save",
        "simulate --resume a.save --record a.save",
        "simulate --resume b.save.bak --save b.save",
    ] {
        assert_refused(&folder, arguments, "is read by this command");
    }
    assert_refused(&folder, &format!("{RUN} --save new --record ./new"), "is named for two outputs");

    let data = Folder::new();
    let hero = data.path().join("heroes/tyr.ron");
    data.ashroot("check").arg("--dump").arg(&hero).assert().code(1);
    assert_eq!(fs::read(hero).unwrap(), fs::read(checkout().join("data/heroes/tyr.ron")).unwrap());
}

#[test]
fn an_unrelated_file_is_not_written_over() {
    let folder = TempDir::new().unwrap();
    for name in ["notes.txt", "logo.svg", "page.html", "a.save.bak"] {
        fs::write(folder.path().join(name), "<svg>Mine</svg>").unwrap();
    }
    image::RgbImage::new(4, 4).save(folder.path().join("photo.png")).unwrap();
    fs::copy(stored("save-1.save"), folder.path().join("a.save")).unwrap();
    fs::copy(stored("profile-2.profile"), folder.path().join("player.profile")).unwrap();
    for arguments in [
        "check --dump notes.txt",
        "augments --plot logo.svg",
        "floor --plot photo.png",
        "screenshot --out photo.png",
        &format!("{LAB} --out page.html"),
        &format!("{RUN} --save notes.txt"),
        &format!("{RUN} --save player.profile"),
        &format!("{RUN} --record a.save"),
        // Its backup would take the place of the other file.
        &format!("{RUN} --save a.save"),
    ] {
        assert_refused(&folder, arguments, "by Ashroot, so it is left as it is");
    }
}

#[test]
fn a_command_replaces_its_own_earlier_output_and_an_empty_file() {
    let folder = TempDir::new().unwrap();
    for (arguments, file) in [
        ("check --dump all.ron --mod", "all.ron"),
        ("augments --plot pool.svg --seed", "pool.svg"),
        ("floor --plot floor.png --seed", "floor.png"),
        (&format!("{LAB} --out report.html --pool"), "report.html"),
    ] {
        fs::write(folder.path().join(file), "").unwrap();
        let values = match arguments.rsplit(' ').next() {
            Some("--seed") => ["1", "20"].map(PathBuf::from),
            Some("--pool") => {
                ["default", "boss"].map(|it| checkout().join(format!("data/augments/{it}.ron")))
            }
            _ => ["mod_a", "mod_b"].map(|name| {
                let relics = folder.path().join(name).join("relics");
                fs::create_dir_all(&relics).unwrap();
                fs::copy(checkout().join("data/relics/svalinn.ron"), relics.join(format!("{name}.ron")))
                    .unwrap();
                name.into()
            }),
        };
        let [first, second] = values.map(|value| {
            command(&folder, arguments).arg(value).assert().success();
            fs::read(folder.path().join(file)).unwrap()
        });
        assert!(!first.is_empty() && first != second, "{arguments}");
    }
    assert!(image::open(folder.path().join("floor.png")).is_ok());
}

#[test]
fn a_backup_is_the_version_from_before_the_command() {
    let folder = TempDir::new().unwrap();
    fs::copy(stored("save-1.save"), folder.path().join("a.save")).unwrap();
    for file in ["a.save", "new.save"] {
        command(&folder, &format!("{RUN} --save {file}")).assert().success();
        let run = ReplayFile::read(&folder.path().join(file)).unwrap().recording.final_run();
        assert!(run.world().progress.rooms_cleared > 2);
    }
    assert!(fs::read(folder.path().join("a.save.bak")).unwrap() == fs::read(stored("save-1.save")).unwrap());
    assert_eq!(files(folder.path()).len(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_a_private_file_stays_private() {
    use ashroot::settings::Settings;
    use ashroot_save::PlayerFolder;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let elsewhere = TempDir::new().unwrap();
    let names = ["a.save", "a.replay", "pool.svg", "settings.ron"];
    names.iter().for_each(|name| symlink(elsewhere.path().join(name), folder.path().join(name)).unwrap());
    let save = elsewhere.path().join("a.save");
    fs::copy(stored("save-1.save"), &save).unwrap();
    fs::set_permissions(&save, PermissionsExt::from_mode(0o600)).unwrap();
    command(&folder, &format!("{RUN} --save a.save --record a.replay")).assert().success();
    command(&folder, "augments --plot pool.svg").assert().success();
    // A damaged file is set aside, and its link still leads to the next.
    let home = PlayerFolder::new(Some(folder.path().to_owned()));
    fs::write(home.settings(), "rubbish").unwrap();
    assert!(Settings::load(&home).1[0].contains("set aside"));
    let mut settings = Settings::default();
    settings.volume = 0.25;
    assert_eq!(settings.save(&home), None);
    for name in names {
        assert!(folder.path().join(name).is_symlink(), "{name}");
        assert!(fs::metadata(elsewhere.path().join(name)).unwrap().len() > 100, "{name}");
    }
    assert!(ReplayFile::read(&save).unwrap().recording.final_run().setup().difficulty == "easy");
    for file in [save, folder.path().join("a.save.bak")] {
        assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
