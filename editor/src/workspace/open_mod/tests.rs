use super::*;
use tempfile::TempDir;

const REALM: &str = "realms/midgard.ron";
const PATCH: &str = "realms/midgard.patch.ron";

fn built_in_folder() -> PathBuf {
    canonicalize(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")).unwrap()
}

fn open(scratch: &TempDir) -> Result<OpenMod, String> {
    OpenMod::open(
        &scratch.path().join("wolves"),
        &built_in_folder(),
        &PlayerFolder::new(Some(scratch.path().join("home"))),
    )
}

fn save(open_mod: &mut OpenMod, file: &str, text: Option<&str>) -> Result<(), String> {
    write_or_remove(&open_mod.work_path(file), text.map(str::as_bytes))?;
    open_mod.store_changes(&read_folder(&open_mod.work_path("")).unwrap())
}

fn shown(open_mod: &OpenMod, file: &str) -> String {
    fs::read_to_string(open_mod.work_path(file)).unwrap()
}

fn stored_files(open_mod: &OpenMod) -> Vec<String> {
    read_folder(&open_mod.folder).unwrap().into_keys().collect()
}

#[test]
fn a_changed_field_is_stored_as_a_patch_and_goes_when_it_is_undone() {
    let scratch = TempDir::new().unwrap();
    let mut open_mod = open(&scratch).unwrap();
    let original = shown(&open_mod, REALM);
    let edited = original.replacen("Midgard\"", "Wolfland\"", 1);
    save(&mut open_mod, REALM, Some(&edited)).unwrap();
    assert_eq!(stored_files(&open_mod), [PATCH]);
    assert!(!open_mod.fetch_changes().unwrap());
    open_mod.close().unwrap();

    let mut open_mod = open(&scratch).unwrap();
    assert_eq!(shown(&open_mod, REALM), edited);
    save(&mut open_mod, REALM, Some("(half written")).unwrap();
    assert_eq!(stored_files(&open_mod), [REALM]);
    save(&mut open_mod, REALM, Some(&edited)).unwrap();
    assert_eq!(stored_files(&open_mod), [PATCH]);
    save(&mut open_mod, REALM, Some(&original)).unwrap();
    assert_eq!(stored_files(&open_mod), [""; 0]);
}

#[test]
fn a_file_of_the_mods_folder_is_shown_and_never_overwritten_unseen() {
    let scratch = TempDir::new().unwrap();
    let mut open_mod = open(&scratch).unwrap();
    let path = open_mod.folder.join("lore/wolf.ron");
    write_or_remove(&path, Some(b"(text: \"one\")")).unwrap();
    assert!(open_mod.fetch_changes().unwrap());
    assert_eq!(shown(&open_mod, "lore/wolf.ron"), "(text: \"one\")");

    fs::write(&path, "(text: \"two\")").unwrap();
    let error = save(&mut open_mod, "lore/wolf.ron", Some("(text: \"three\")")).unwrap_err();
    assert!(error.contains("Another program has changed"), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "(text: \"two\")");
    open_mod.fetch_changes().unwrap();
    save(&mut open_mod, "lore/wolf.ron", None).unwrap();
    assert!(!path.exists());
}

#[test]
fn a_second_editor_and_the_built_in_content_are_refused_and_a_crash_keeps_the_copy() {
    let scratch = TempDir::new().unwrap();
    let open_mod = open(&scratch).unwrap();
    assert!(open(&scratch).err().unwrap().contains("open in another editor"));
    let home = PlayerFolder::new(Some(scratch.path().join("home")));
    assert!(
        OpenMod::open(&built_in_folder(), &built_in_folder(), &home)
            .err()
            .unwrap()
            .contains("built-in content")
    );

    fs::write(open_mod.work_path("unsaved.txt"), "").unwrap();
    drop(open_mod);
    assert!(open(&scratch).unwrap().work_folder.join(LEFTOVER_FOLDER).join("unsaved.txt").exists());
}
