//! Tests that an edit keeps a file's comments and layout.

use super::splice;
use crate::file_kind::FileKind;

/// `text` after `from` has become `to` in its compact form.
fn edited(folder: &str, text: &str, from: &str, to: &str) -> String {
    let file = format!("{folder}/test.ron");
    let read = |text: &str| FileKind::of(&file).unwrap().parse(&file, text).unwrap().compact();
    let old = read(text);
    assert!(old.contains(from), "no `{from}` in {old}");
    let new = read(&old.replacen(from, to, 1));
    let spliced = splice(text, &old, &new).unwrap();
    assert_eq!(read(&spliced), new, "{spliced}");
    spliced
}

const TREE: &str = r#"// Head.
Sequence([
    // About a.
    Fire("a"), // Beside a.
    Random([
        Fire("b"), /* Beside b. */
    ]),
    // Last words.
])
// Foot.
"#;

#[test]
fn a_changed_number_is_all_that_changes() {
    let text = "\u{feff}( /* é, ( */ wind_up : 1.50, // Slow.\r\n\tgroups: [(radius: 0.20)])\r\n";
    assert_eq!(edited("patterns", text, "wind_up:1.5", "wind_up:2.0"), text.replace("1.50", "2"));
}

#[test]
fn a_field_left_to_its_default_is_written_only_once_it_is_changed() {
    let check = |group: &str, expected: &str| {
        let pattern = |group| format!("(wind_up: 1, groups: [{group}])");
        assert_eq!(edited("patterns", &pattern(group), "tiers:1", "tiers:3"), pattern(expected));
    };
    check("()", "(tiers: 3)");
    check("(rise: 2)", "(rise: 2, tiers: 3)");
    check("(\n  rise: 2 // Gentle.\n)", "(\n  rise: 2, // Gentle.\n  tiers: 3,\n)");
}

#[test]
fn comments_follow_an_item_to_another_place() {
    let swapped =
        edited("behaviors", TREE, r#"Fire("a"),Random([Fire("b")])"#, r#"Random([Fire("b")]),Fire("a")"#);
    assert!(
        swapped.contains("    ]),\n    // About a.\n    Fire(\"a\"), // Beside a.\n    // Last words.\n])"),
        "{swapped}"
    );
    let adopted =
        edited("behaviors", TREE, r#"Fire("a"),Random([Fire("b")])"#, r#"Random([Fire("b"),Fire("a")])"#);
    let expected = r#"// Head.
Sequence([
    Random([
        Fire("b"), /* Beside b. */
        // About a.
        Fire("a"), // Beside a.
    ]),
    // Last words.
])
// Foot.
"#;
    assert_eq!(adopted, expected);
}

#[test]
fn a_removed_item_takes_only_its_own_comments() {
    let expected = TREE.replace("    // About a.\n    Fire(\"a\"), // Beside a.\n", "");
    assert_eq!(edited("behaviors", TREE, r#"Fire("a"),"#, ""), expected);
}

#[test]
fn a_node_of_another_kind_keeps_every_comment() {
    assert_eq!(edited("behaviors", TREE, "Sequence", "Selector"), TREE.replace("Sequence", "Selector"));
    let repeated = edited("behaviors", TREE, "Sequence([", "Repeat(times:(min:1,max:2),children:[");
    for comment in ["Head.", "About a.", "Beside a.", "Beside b.", "Last words.", "Foot."] {
        assert_eq!(repeated.matches(comment).count(), 1, "{comment} in {repeated}");
    }
}

#[test]
fn slashes_in_a_string_are_no_comment() {
    let text = r#"Sequence([Fire("a // b /* c")])"#;
    assert_eq!(
        edited("behaviors", text, "])", ",CanSeePlayer])"),
        r#"Sequence([Fire("a // b /* c"), CanSeePlayer])"#
    );
}
