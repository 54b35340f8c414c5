//! Text from content, seeds and stored files is plain text in every output.

use crate::support::{Folder, ashroot, new_home, recording::RecordedRun, rows};
use ashroot_core::seed::Seed;
use ashroot_save::{SaveStore, SeedOrigin};
use std::fs;

/// Two escape codes for red, a right-to-left override, and a line break.
const HOSTILE: &str = "\u{1b}[31m\u{9b}31m\u{202e}\r\nFORGED";

#[track_caller]
fn assert_plain(text: &str) {
    assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r']), "{text:?}");
    assert!(text.contains("FORGED"), "the name is not shown: {text:?}");
}

#[track_caller]
fn assert_prints_plainly(command: &mut assert_cmd::Command) {
    let done = command.output().unwrap();
    let text = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
    assert_plain(&text);
    assert!(!text.lines().any(|line| line.trim_start_matches("error: ").starts_with("FORGED")), "{text}");
}

#[test]
fn names_from_content_are_plain_in_the_terminal_in_plots_and_in_reports() {
    let data = Folder::new();
    let (out, _) = new_home();
    for (file, old) in [
        ("augments/default.ron", "name: \""),
        ("realms/midgard.ron", "title: \""),
        ("speakers/tyr.ron", "title: \""),
    ] {
        data.edit(file, old, &format!("{old}{}", HOSTILE.escape_default()));
    }
    let lab = "balance --runs 0 --fights 1 --out report.html";
    for arguments in ["augments --count 30 --plot pool.svg", "augments --count 30 --json", "story", lab] {
        assert_prints_plainly(data.ashroot(arguments).current_dir(out.path()));
    }
    data.ashroot("floor --plot floor.svg").current_dir(out.path()).assert().success();
    for file in ["pool.svg", "floor.svg", "report.html"] {
        assert_plain(&fs::read_to_string(out.path().join(file)).unwrap());
    }
    let augments = rows(&mut data.ashroot("augments --count 30"));
    assert!(augments.iter().any(|it| it["rarity"] == format!("{HOSTILE}Common")), "JSON keeps the name");

    data.edit("heroes/tyr.ron", "prefab: \"", &format!("prefab: \"{}", HOSTILE.escape_default()));
    assert_prints_plainly(&mut data.ashroot("check"));
}

#[test]
fn text_from_stored_files_is_printed_plain() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut content = ashroot_content::Content::clone(recorded.run.content());
    content.weapons.values_mut().for_each(|weapon| weapon.title = HOSTILE.into());
    recorded.recorder.reload(&mut recorded.run, content.into()).unwrap();
    recorded.meta.origin = SeedOrigin::Typed(HOSTILE.into());
    SaveStore::new(home.clone()).finish(&home.save(recorded.meta.id), &recorded.play(5).to_replay(), true);
    for json in ["", "--json"] {
        assert_prints_plainly(ashroot(&format!("profile {json} --home")).arg(home.path()));
        assert_prints_plainly(ashroot(&format!("replay info {json}")).arg(home.replay(recorded.meta.id)));
    }
    assert_prints_plainly(ashroot("replay info").arg(HOSTILE));
}

#[test]
fn seeds_that_look_the_same_are_the_same() {
    let seed = |text: &str| text.parse::<Seed>().unwrap();
    for alike in [
        &[
            "T\u{fd}r's oath",
            "T\u{fd}r\u{2019}s oath\u{2800}",
            "Ty\u{301}r's oath",
            "\u{feff} T\u{fd}r's\u{a0} oath\r\n",
            "Ty\u{200d}\u{301}r's\toath\u{200b}",
        ][..],
        &["42", "\u{ff14}\u{ff12}", "\u{202a}42\u{202c}"],
        &["a-b", "a\u{2010}b", "a\u{2011}b", "a\u{2013}b"],
        &["fire", "\u{fb01}re", "fi\u{ad}re"],
        &["\u{2764}", "\u{2764}\u{fe0f}"],
    ] {
        assert!(alike.iter().all(|text| seed(text) == seed(alike[0])), "{alike:?}");
    }
    assert_eq!((seed("42"), seed("frost")), (Seed(42), Seed(xxhash_rust::xxh3::xxh3_64(b"frost"))));
    assert_ne!(seed("Frost"), seed("frost"));
}
