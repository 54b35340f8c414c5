//! Content as people really save it: what differs between editors changes nothing, and a typo gets an error at its line.

use crate::support::{Folder, checkout, content, rows};
use ashroot::settings::Settings;
use ashroot_content::{FileKind, KINDS, augment::Pool};
use std::{collections::BTreeSet, fs};

/// The path and text of every shipped RON file.
fn texts() -> Vec<(String, String)> {
    let files = KINDS.iter().flat_map(|kind| {
        let names = fs::read_dir(checkout().join("data").join(kind.folder)).unwrap().flatten();
        names.map(|file| format!("{}/{}", kind.folder, file.file_name().display()))
    });
    let read = |file: String| (file.clone(), fs::read_to_string(checkout().join("data").join(file)).unwrap());
    files.filter(|file| file.ends_with(".ron")).map(read).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The same text with blanks for its comments and for what is in its strings.
fn code_of(text: &str) -> String {
    let mut in_string = false;
    let mut in_comment = false;
    let blanked = text.bytes().enumerate().map(|(at, byte)| {
        in_comment =
            byte != b'\n' && (in_comment || (!in_string && text.as_bytes()[at..].starts_with(b"//")));
        in_string ^= byte == b'"' && !in_comment;
        if (in_string || in_comment) && !b"\"\n".contains(&byte) { ' ' } else { char::from(byte) }
    });
    blanked.collect()
}

fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

#[test]
fn byte_order_marks_line_ends_comments_commas_and_accents_change_no_hash() {
    let [plain, windows] = [0, 1].map(|_| Folder::new());
    for (file, text) in texts() {
        let code = code_of(&text);
        let mut changed = String::from("\u{feff}/* Sv\u{e1}fnir's /* own */ */");
        for (at, letter) in text.char_indices() {
            let before = code[..at].trim_end();
            match code.as_bytes()[at] {
                b')' | b']' if !before.ends_with([',', '(', '[']) => changed.extend([',', letter]),
                b',' => changed.push_str(", // a remark (\n"),
                _ => changed.push(letter),
            }
        }
        let changed = changed.replace('\n', "\r\n").replace('\u{e1}', "a\u{301}") + "// with no line end";
        fs::write(windows.path().join(file), changed).unwrap();
    }
    windows.edit("heroes/tyr.ron", "health: 20", "health: 20.0");
    // macOS keeps the accent of a file's name apart from its letter.
    for (data, name) in [(&plain, "t\u{fd}r"), (&windows, "ty\u{301}r")] {
        fs::copy(data.path().join("heroes/tyr.ron"), data.path().join(format!("heroes/{name}.ron"))).unwrap();
        data.edit("modes/classic.ron", "\"tyr\"", "\"t\u{fd}r\"");
    }
    let [a, b] =
        [plain, windows].map(|data| rows(&mut data.ashroot("simulate --mode classic --difficulty easy")));
    assert_eq!(a, b);
}

#[test]
fn an_optional_value_needs_no_some() {
    let [short, long] =
        ["\"rifle\"", "Some(\"rifle\")"].map(|it| Settings::from_bytes(format!("(weapon: {it})").as_bytes()));
    assert_eq!(short.unwrap(), long.unwrap());
    assert_eq!(ashroot_content::ron_text::parse::<Option<u32>>("", "3"), Ok(Some(3)));
}

#[test]
fn utf_16_gives_the_same_content_as_utf_8() {
    let plain = Folder::new();
    let wide = Folder::new();
    // The limit on a file's size counts its text, so this is allowed in either.
    let comment = format!("// {}\n(", "x".repeat(200_000));
    for data in [&plain, &wide] {
        data.edit("heroes/tyr.ron", "(", &comment);
    }
    for (index, (file, _)) in texts().into_iter().enumerate() {
        let path = wide.path().join(file);
        let order = [u16::to_le_bytes, u16::to_be_bytes][index % 2];
        let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
        fs::write(path, Vec::from_iter(text.encode_utf16().flat_map(order))).unwrap();
    }
    let [a, b] = [plain, wide].map(|data| {
        let pool = data.path().join("augments/boss.ron");
        rows(data.ashroot("simulate --mode classic --difficulty easy --skill novice").arg("--pool").arg(pool))
    });
    assert_eq!(a, b);
}

#[test]
fn any_other_encoding_is_refused_with_what_to_do() {
    let data = Folder::new();
    let text = "(\n// F\u{e1}fnir\n)";
    let utf_32 = format!("\u{feff}{text}").chars().flat_map(|letter| (letter as u32).to_le_bytes()).collect();
    let files: [(&str, Vec<u8>); 3] = [
        ("enemies/draugr.ron", "(\n)".encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("enemies/fafnir.ron", text.chars().map(|letter| letter as u8).collect()),
        ("enemies/haunt.ron", utf_32),
    ];
    files.iter().for_each(|(file, bytes)| fs::write(data.path().join(file), bytes).unwrap());
    let found = data.check_errors();
    assert_eq!((found.len(), &found[1]["line"]), (files.len(), &2.into()), "{found:#?}");
    for ((file, _), diagnostic) in files.iter().zip(found) {
        assert!(diagnostic["file"].as_str().unwrap().ends_with(file));
        assert!(diagnostic["message"].to_string().contains("save it as UTF-8"), "{diagnostic}");
    }
}

#[test]
fn any_misspelt_field_or_variant_gets_its_line_and_its_right_name() {
    let mut tried = 0;
    for (file, text) in texts() {
        let code = code_of(&text);
        let kind = FileKind::of(&file).unwrap();
        for word in code.split(|it: char| !it.is_alphanumeric() && it != '_') {
            if !word.starts_with(char::is_alphabetic) || ["true", "false"].contains(&word) {
                continue;
            }
            let at = word.as_ptr() as usize - code.as_ptr() as usize;
            let misspelt = [&text[..=at], &text[at..]].concat();
            let diagnostic =
                kind.parse(&file, &misspelt).err().unwrap_or_else(|| panic!("{file}: {word} was ignored"));
            let hint = format!("did you mean \"{word}\"?");
            assert!(
                diagnostic.line == Some(line_at(&text, at)) && diagnostic.message.contains(&hint),
                "{word}: {diagnostic}"
            );
            tried += 1;
        }
    }
    assert!(tried > 5000);
}

#[test]
fn a_misspelt_reference_or_place_gets_the_nearest_name() {
    let data = Folder::new();
    let line = data.edit("behaviors/briar.ron", "thorn_spiral", "thron_spiral");
    data.edit("feats/a_hand_repaid.ron", "fenrir", "Fenris");
    data.edit("items/boot.ron", "movement_speed", "movment_speed");
    fs::write(data.path().join("patterns/mine.ron.txt"), "()").unwrap();
    fs::create_dir(data.path().join("relic"))
        .and_then(|()| fs::write(data.path().join("relic/a.ron"), "()"))
        .unwrap();
    let found = data.check_errors();
    let hints =
        ["\"thorn_spiral\"?", "\"fenrir\"?", "\"movement_speed\"?", "must end in .ron", "\"relics\"?"];
    assert_eq!((found.len(), &found[0]["line"]), (hints.len(), &line.into()), "{found:#?}");
    for (hint, diagnostic) in hints.iter().zip(found) {
        assert!(diagnostic["message"].as_str().unwrap().ends_with(hint), "{diagnostic}");
    }
}

#[test]
fn any_missing_comma_or_bracket_is_an_error_at_its_line() {
    let mut tried = 0;
    let mut misses = Vec::new();
    for (file, text) in texts() {
        let code = code_of(&text);
        let kind = FileKind::of(&file).unwrap();
        for (at, mark) in code.match_indices([',', '(', ')', '[', ']']) {
            if mark == "," && code[at + 1..].trim_start().starts_with([')', ']']) {
                continue;
            }
            let diagnostic = kind.parse(&file, &[&text[..at], &text[at + 1..]].concat()).err();
            let line = line_at(&text, at);
            misses.extend(
                (diagnostic.as_ref().and_then(|it| it.line) != Some(line))
                    .then(|| format!("{mark} {line} {diagnostic:?}")),
            );
            tried += 1;
        }
    }
    assert!(
        tried > 5000 && misses.is_empty(),
        "{} of {tried}: {:#?}",
        misses.len(),
        &misses[..misses.len().min(30)]
    );
}

#[test]
fn a_mistyped_number_or_quote_gets_a_specific_message() {
    let fan = "patterns/ember_fan.ron";
    let realm = "realms/midgard.ron";
    for (file, old, new, expected) in [
        (fan, "tiers: 3", "tiers: 2.0", "tiers must be a whole number"),
        (fan, "tiers: 3", "tiers: -2", "tiers: -2 is not allowed; it must be a whole number, 0 or more"),
        (fan, "tiers: 3", "tiers: 99999999999", "tiers: 99999999999 is too large"),
        (fan, "wind_up: 0.", "wind_up: 0,", "a decimal is written with a point"),
        (realm, "zenith: (r: ", "zenith: (r: 30", "is outside the allowed 0 to 255"),
        (realm, "\"oak\"", "\"oak", "a `\"` is missing"),
        (realm, "\"oak\"", "\u{201c}oak\u{201d}", "U+201C, is not allowed here"),
        (realm, " \"oak\"", "\u{a0}\"oak\"", "U+00A0, is not allowed here"),
    ] {
        let text = fs::read_to_string(checkout().join("data").join(file)).unwrap();
        let diagnostic = FileKind::of(file).unwrap().parse(file, &text.replacen(old, new, 1)).err().unwrap();
        let line = line_at(&text, text.find(old).unwrap());
        assert!(
            diagnostic.line == Some(line) && diagnostic.to_string().contains(expected),
            "{new}: {diagnostic}"
        );
    }
}

#[test]
fn impossible_numbers_name_the_field_and_what_is_allowed() {
    let data = Folder::new();
    let pool = content().pools["default"].clone();
    for (name, empty) in
        [("x", Pool { rarities: Vec::new(), ..pool.clone() }), ("y", Pool { stats: Vec::new(), ..pool })]
    {
        fs::write(data.path().join(format!("augments/{name}.ron")), ron::to_string(&empty).unwrap()).unwrap();
    }
    data.edit("augments/default.ron", "baseline: 6", "baseline: 59");
    data.edit("enemies/raven.ron", "health: 42", "health: inf");
    data.edit("heroes/tyr.ron", "health: 20", "health: NaN");
    data.edit("items/boot.ron", "weight: 0.1", "weight: -0.1");
    data.edit("patterns/canopy.ron", "volleys: (min: 9", "volleys: (min: 90");
    let found = data.check_errors();
    for (file, field, allowed) in [
        ("default.ron", "rarities[0].baseline", "bring it back exactly"),
        ("x.ron", "rarities", "needs a rarity with a weight above 0"),
        ("y.ron", "stats", "needs a boon and a bane"),
        ("raven.ron", "health", "inf is not a finite number; 0.1 to"),
        ("tyr.ron", "health", "NaN is not a finite number; 1 to"),
        ("boot.ron", "weight", "-0.1 is outside the allowed 0 to"),
        ("canopy.ron", "groups[0].volleys", "min is greater than max"),
    ] {
        let diagnostic = found
            .iter()
            .find(|diagnostic| diagnostic["file"].as_str().unwrap().ends_with(&format!("/{file}")))
            .unwrap();
        assert!(
            diagnostic["field"] == field && diagnostic["message"].as_str().unwrap().contains(allowed),
            "{diagnostic}"
        );
    }
}
