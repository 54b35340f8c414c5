//! A zipped mod is the same as its folder, and has the same limits.

use crate::support::{ashroot, checkout, content, new_home, rows};
use ashroot::assets::ContentFiles;
use std::{fs, io::Write, path::Path};
use zip::{ZipWriter, write::SimpleFileOptions};

fn wisp() -> Vec<u8> {
    fs::read(checkout().join("data/enemies/wisp.ron")).unwrap()
}

fn zip(file: &Path, members: &[(&str, &[u8])]) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let mut archive = ZipWriter::new(fs::File::create(file).unwrap());
    for (name, bytes) in members {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap();
}

fn with_mod(file: &Path) -> Result<ContentFiles, String> {
    let mut data = ContentFiles::read(&checkout().join("data")).unwrap();
    data.add_mod(file).map(|()| data).map_err(|diagnostic| diagnostic.to_string())
}

#[test]
fn a_zip_in_the_home_or_on_the_command_line_loads_and_its_system_files_are_ignored() {
    let (_folder, home) = new_home();
    let file = home.path().join("mods/Ant.ZIP");
    let junk = &[0xFF_u8, 0, 5][..];
    let system_files =
        ["__MACOSX/ant/enemies/._ant.ron", "ant/.DS_Store", "ant/enemies/._ant.ron", "desktop.ini"];
    let wisp = wisp();
    zip(&file, &[&system_files.map(|name| (name, junk))[..], &[("ant/enemies/ant.ron", &wisp)]].concat());
    fs::create_dir_all(home.path().join("mods/__MACOSX/ant")).unwrap();
    for (option, path) in [("check --home", home.path()), ("check --mod", &file)] {
        assert_eq!(rows(ashroot(option).arg(path))[0]["enemies"], content().enemies.len() + 1);
    }
}

#[test]
fn a_mod_is_found_however_it_was_zipped() {
    let (folder, _) = new_home();
    let wisp = wisp();
    let file = folder.path().join("ant.zip");
    for root in ["", "./", "ant/", "ant-main/data/", "enemies/", "ant\\"] {
        let name = format!("{root}enemies/a\u{301}nt.ron");
        zip(&file, &[(&name, &wisp), ("README.txt", b"Mine")]);
        assert_eq!(with_mod(&file).unwrap().bytes("enemies/\u{e1}nt.ron"), Some(&wisp[..]), "{root}");
    }
}

#[test]
fn a_zip_that_was_unpacked_into_a_folder_of_its_own_loads_and_another_archive_is_named() {
    let (_folder, home) = new_home();
    let mods = home.path().join("mods");
    fs::create_dir_all(mods.join("ant/ant/enemies")).unwrap();
    for file in ["ant/ant/enemies/ant.ron", "ant/README.txt", "bee.7z", "Thumbs.db"] {
        fs::write(mods.join(file), wisp()).unwrap();
    }
    assert_eq!(rows(ashroot("check --home").arg(home.path()))[0]["enemies"], content().enemies.len() + 1);
    let done = ashroot("check --home").arg(home.path()).assert().success();
    let stderr = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(stderr.contains("bee.7z is not loaded") && stderr.matches("warning: ").count() == 1, "{stderr}");
}

#[test]
fn a_zip_that_is_no_mod_or_passes_a_limit_is_refused_by_name() {
    let (folder, _) = new_home();
    let large = vec![b' '; 17 << 20];
    let file = folder.path().join("bad.zip");
    let names: Vec<String> = (0..17).map(|index| format!("voices/{index}.oga")).collect();
    let many = Vec::from_iter(names.iter().map(|name| (&**name, &large[..16 << 20])));
    for (members, cause) in [
        (&[("photos/a.jpg", &b"x"[..])][..], "bad.zip: is not a mod"),
        (&[("enemies/../../secret.ron", b"()")], "bad.zip: has a path that leads out of it"),
        (&[("ant/voices/a.oga", &large)], "a.oga: is larger than the 16 MiB"),
        (&many, "bad.zip: holds more than the 256 MiB"),
    ] {
        zip(&file, members);
        let error = with_mod(&file).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
    zip(&file, &[("ant/enemies/ant.ron", &large)]);
    let done = ashroot("check --mod").arg(&file).assert().code(1);
    let stderr = String::from_utf8_lossy(&done.get_output().stderr).replace('\\', "/");
    assert!(stderr.contains("bad.zip/ant/enemies/ant.ron: the file is larger than the 256 KiB"), "{stderr}");

    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    assert!(with_mod(&file).err().unwrap().contains("bad.zip: is neither a folder nor a whole zip file"));
    let mut archive = ZipWriter::new(fs::File::create(&file).unwrap());
    archive.add_symlink("enemies/ant.ron", "../../secret", SimpleFileOptions::default()).unwrap();
    archive.finish().unwrap();
    assert!(with_mod(&file).err().unwrap().contains("ant.ron: is a link"));
}
