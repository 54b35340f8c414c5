//! The Fluent files: the shipped ones are whole, a mod can add one, and a faulty one costs only its own words.

use crate::support::{ashroot, checkout, content, rows, stderr_of, write_file};
use ashroot::assets::{AssetLibrary, ContentFiles};
use ashroot_language::{Decimal, Language, LanguageFile, PSEUDO, StoredNames, tr};
use serde_json::json;
use std::{fs, path::Path};
use tempfile::TempDir;

fn shipped(code: &str) -> Language {
    let files = ContentFiles::read(&checkout().join("data")).unwrap();
    Language::new(code, &AssetLibrary::load(&files, ashroot::manifest()).unwrap().language_files())
}

fn german(text: &str) -> Language {
    Language::new("de", &[LanguageFile::parse("languages/de/game.ftl", text).unwrap()])
}

fn mod_with(file: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    write_file(folder.path(), file, bytes);
    folder
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { vec![fs::read_to_string(path).unwrap()] };
    paths.flat_map(|path| read(&path)).collect()
}

#[test]
fn russian_has_every_message_and_nothing_else() {
    let [report] = &rows(&mut ashroot("language ru"))[..] else { panic!() };
    assert!(report["total"].as_u64() > Some(1000));
    assert_eq!([&report["missing"], &report["unused"], &report["errors"]], [&json!([]); 3]);
}

#[test]
fn every_message_that_the_code_names_is_in_english() {
    let [game, cards] = ["game", "cards"]
        .map(|file| fs::read_to_string(checkout().join(format!("data/languages/en/{file}.ftl"))).unwrap());
    let english = format!("\n{game}\n{cards}");
    let mut count = 0;
    let folders = ["game/src", "game/crates/language/src/card_text"];
    for source in folders.iter().flat_map(|folder| sources(&checkout().join(folder))) {
        let calls = source.split(" tr!(").skip(1).chain(source.split("(tr!(").skip(1));
        let ids = calls
            .filter_map(|call| call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next());
        for id in ids {
            let (message, attribute) = id.split_once('.').unwrap_or((id, ""));
            let (_, rest) =
                english.split_once(&format!("\n{message} =")).unwrap_or_else(|| panic!("no {id}"));
            let mut own_lines =
                rest.lines().skip(1).take_while(|line| line.is_empty() || line.starts_with(' '));
            let prefix = format!(".{attribute} =");
            assert!(
                attribute.is_empty() || own_lines.any(|line| line.trim().starts_with(&prefix)),
                "no {id}"
            );
            count += 1;
        }
    }
    assert!(count > 150, "{count}");
}

#[test]
fn russian_has_its_own_plurals_and_decimal_comma() {
    let russian = shipped("ru");
    let enemies = [1_u32, 3, 5, 21].map(|count| tr!(russian, "enemies-left", count = count));
    assert_eq!(enemies, ["1 враг", "3 врага", "5 врагов", "21 враг"]);
    assert_eq!(tr!(russian, "factor", number = Decimal(1.5, 1)), "×1,5");
}

#[test]
fn every_generated_name_is_kept_in_english_and_wholly_translated_in_russian() {
    let russian = shipped("ru");
    let in_language = |language| StoredNames { language, content: content() };
    for augment in rows(&mut ashroot("augments --count 500 --depth 3")) {
        let name = augment["name"].as_str().unwrap();
        assert_eq!(in_language(Language::english()).gear(name), name);
        let translated = in_language(&russian).gear(name);
        assert!(!translated.contains(|letter: char| letter.is_ascii_alphabetic()), "{name}: {translated}");
    }
}

#[test]
fn a_message_that_is_missing_or_cannot_be_written_is_shown_in_english() {
    let german = german("on = An\nfloor = Ebene { $nummer }\ntext-midgard = Mittelerde\n");
    assert_eq!([tr!(german, "on"), tr!(german, "off")], ["An", "Off"]);
    assert_eq!(tr!(german, "floor", number = 2_u32), "Floor 2");
    assert_eq!(
        [german.text("Midgard"), german.text("Midgard, reworded")],
        ["Mittelerde", "Midgard, reworded"]
    );
}

#[test]
fn messages_that_name_each_other_in_a_circle_or_without_end_are_shown_in_english() {
    assert_eq!(tr!(german("on = { off }\noff = { on }\n"), "on"), "On");
    let doubling: String =
        (0..40).map(|step| format!("m{} = {{ m{step} }}{{ m{step} }}\n", step + 1)).collect();
    assert_eq!(tr!(german(&format!("m0 = ha\n{doubling}on = {{ m40 }}\n")), "on"), "On");
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_keeps_its_controls() {
    let pseudo = Language::new(PSEUDO, &[]);
    for hint in content().hints.values().filter(|hint| !hint.text.contains('{')) {
        let growth = pseudo.text(&hint.text).chars().count() as f32 / hint.text.chars().count() as f32;
        assert!((1.37..1.45).contains(&growth), "{growth}: {}", hint.text);
    }
    assert_eq!(pseudo.text("Press {dash} now"), "Pprééšš {dash} ñññǫw");
}

#[test]
fn a_file_as_windows_saves_it_counts_the_same_and_changes_no_hash() {
    let text = "on = An\r\nenemies-left =\r\n    { $count ->\r\n        [one] Ein Gegner\r\n       *[other] Gegner\r\n    }\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace('\r', "").into_bytes(), format!("\u{feff}{text}").into_bytes(), utf16] {
        let folder = mod_with("languages/de/game.ftl", bytes);
        let report = rows(ashroot("language de --mod").arg(folder.path())).remove(0);
        assert_eq!(
            report["total"].as_u64().unwrap() as usize - report["missing"].as_array().unwrap().len(),
            2
        );
    }
    let folder = mod_with("languages/en/mine.ftl", "text-midgard = Middle Earth\n");
    let run = "simulate --mode classic --seed 1";
    assert_eq!(
        rows(ashroot(run).arg("--mod").arg(folder.path()))[0]["hash"],
        rows(&mut ashroot(run))[0]["hash"]
    );
}

#[test]
fn the_template_of_a_new_language_is_a_whole_translation() {
    let template = ashroot("language de --template").assert().success().get_output().stdout.clone();
    let folder = mod_with("languages/de/game.ftl", template);
    let report = rows(ashroot("language de --mod").arg(folder.path())).remove(0);
    assert_eq!([&report["missing"], &report["unused"], &report["errors"]], [&json!([]); 3]);
}

#[test]
fn a_faulty_file_is_refused_with_its_line_and_the_cause() {
    let nested = format!("on = {}", "{".repeat(5000));
    for (file, text, cause) in [
        ("languages/de/game.ftl", "on = An\n\noff Aus\n", "game.ftl:3: this is not a Fluent message"),
        ("languages/de/game.ftl", &nested, "game.ftl:1: a message may have 100 braces"),
        ("languages/de/game.ftl", "on = { 99999999999999999999999 ->\n *[one] An\n }", "15 digits at most"),
        ("languages/game.ftl", "on = An", "a folder that is named by a language code"),
    ] {
        let folder = mod_with(file, text);
        let error = stderr_of(ashroot("check --mod").arg(folder.path()), 1);
        assert!(error.contains(cause), "{error}");
    }
    let error = stderr_of(&mut ashroot("play --language tlh"), 1);
    assert!(error.contains("there is no language `tlh`; there are en, pseudo, ru"), "{error}");
}
