//! What the text of an import looks like, and which files are refused. The tests of the commands run the patterns.

use crate::{DEFAULT_SCALE, MAX_FILE_SIZE, import, is_unedited_import};

const SHOT: &str = "<fire><bullet/></fire>";

/// A file whose top action has these steps, which begin on line 2.
fn file(steps: &str, definitions: &str) -> String {
    format!("<bulletml><action label='top'>\n{steps}</action>\n{definitions}</bulletml>\n")
}

fn pattern(xml: impl AsRef<[u8]>) -> String {
    import("test.xml", xml.as_ref(), DEFAULT_SCALE).unwrap()
}

#[track_caller]
fn check_stage(steps: &str, definitions: &str, expected: &str) {
    let pattern = pattern(file(steps, definitions));
    assert!(pattern.lines().any(|line| line.trim() == format!("{expected},")), "{pattern}");
}

#[track_caller]
fn check_error(xml: &str, line: Option<usize>, cause: &str) {
    let error = import("test.xml", xml.as_bytes(), DEFAULT_SCALE).unwrap_err();
    assert!(error.file == "test.xml" && error.line == line && error.message.contains(cause), "{error}");
}

#[test]
fn an_import_reads_as_if_a_person_had_written_it() {
    let xml = file(
        "<repeat><times>4 + $rank * 4</times><action>
           <fire><direction type='sequence'>360 / 8</direction><bulletRef label='seed'><param>2</param></bulletRef></fire>
           <wait>30</wait>
         </action></repeat>",
        "<bullet label='seed'><speed>$1</speed><action>
           <changeSpeed><speed>$1 / 4</speed><term>20</term></changeSpeed><wait>20</wait><vanish/>
         </action></bullet>",
    );
    let expected = r#"(
    wind_up: 1,
    bullet: (speed: 2.4, lifetime: 20),
    stages: [
        Repeat(times: "4 + rank * 4", stages: [
            Shoot(from: Previous, angle: -45, speed: 4.8, stages: [Do(part: "seed", with: [2])]),
            Wait(0.5),
        ]),
    ],
    parts: [
        (
            name: "seed",
            parameters: ["p1"],
            stages: [
                Speed(to: "p1 * 0.6", seconds: 0.333),
                Vanish,
            ],
        ),
    ],
)
"#;
    assert_eq!(pattern(xml).splitn(3, '\n').last(), Some(expected));
}

#[test]
fn expressions_keep_their_meaning() {
    for (bulletml, formula) in [
        ("2 + 3 * 4 - 7 % 4", "11"),
        ("9-($rank-$rand)", "\"9 - (rank - rand(0, 1))\""),
        ("9 / (1 + $rank * 2)", "\"9 / (1 + rank * 2)\""),
        ("+3 - -$rank", "\"3 + rank\""),
        ("2 + $rand * 1e1", "\"2 + rand(0, 10)\""),
        ("$rank * 3", "\"max(1, rank * 3)\""),
        ("2<!-- and a half -->.5", "2"),
    ] {
        let steps = format!("<repeat><times>{bulletml}</times><action/></repeat>");
        check_stage(&steps, "", &format!("Repeat(times: {formula}, stages: [])"));
    }
}

#[test]
fn the_player_is_below_on_a_vertical_screen_and_to_the_left_on_a_horizontal_one() {
    let xml = file(
        "<fire><direction type='absolute'>270</direction><bullet/></fire>
         <accel><horizontal>1</horizontal><vertical>2</vertical><term>60</term></accel>",
        "",
    );
    let vertical = pattern(&xml);
    for stage in ["Shoot(from: Fixed, angle: -90,", "axis: Right, to: -2.4,", "axis: Ahead, to: 4.8,"] {
        assert!(vertical.contains(stage), "{vertical}");
    }
    let horizontal = pattern(xml.replace("<bulletml>", "<bulletml type='horizontal'>"));
    for stage in ["Shoot(from: Fixed, speed:", "axis: Ahead, to: -2.4,", "axis: Right, to: -4.8,"] {
        assert!(horizontal.contains(stage), "{horizontal}");
    }
}

#[test]
fn a_random_argument_is_rolled_once_however_often_the_bullet_uses_it() {
    let pattern = pattern(file(
        "<fire><bulletRef label='b'><param>$rand</param></bulletRef></fire>",
        "<bullet label='b'><direction>$1</direction><speed>$1</speed></bullet>",
    ));
    assert_eq!(pattern.matches("rand(").count(), 1, "{pattern}");
}

#[test]
fn a_parameter_that_is_not_passed_is_one() {
    let action = "<action label='a'><wait>$2</wait></action>";
    check_stage(
        "<actionRef label='a'><param>7</param></actionRef><vanish/>",
        action,
        "Do(part: \"a\", with: [7, 1])",
    );
}

#[test]
fn numbers_are_held_to_the_bounds_of_their_fields() {
    check_stage("<wait>999999</wait>", "", "Wait(1000)");
    check_stage("<fire><speed>-999</speed><bullet/></fire>", "", "Shoot(from: Player, speed: -300)");
    let speeding = "<changeSpeed><speed type='sequence'>1</speed><term>9999</term></changeSpeed>";
    check_stage(speeding, "", "Meanwhile([Speed(to: 300, from: Current, seconds: 2.083)])");
}

#[test]
fn a_label_cannot_break_out_of_its_string() {
    let label = "a&quot;),&#10;Vanish\\ //";
    let steps = format!("<actionRef label='{label}'/><fireRef label='{label}'/>");
    let definitions = format!("<action label='{label}'/><fire label='{label}'><bullet/></fire>");
    check_stage(&steps, &definitions, "Do(part: \"a____Vanish_ __\")");
    check_stage(&steps, &definitions, "Do(part: \"a____Vanish_ ___2\")");
}

#[test]
fn actions_may_nest_more_deeply_than_ron() {
    let nested = |depth: usize| {
        file(&("<fire><bullet><action>".repeat(depth) + &"</action></bullet></fire>".repeat(depth)), "")
    };
    assert_eq!(pattern(nested(60)).matches("Shoot(").count(), 60);
    check_error(&nested(20_000), Some(2), "nested more than 200");
}

#[test]
fn the_way_that_a_file_is_saved_makes_no_difference() {
    let xml = file(SHOT, "");
    let utf16: Vec<u8> = format!("\u{feff}{xml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shift_jis = b"<?xml version='1.0' encoding='Shift_JIS'?><!-- \x92\x65\x96\x8b\x95\x5c -->";
    for variant in [
        utf16,
        [shift_jis, xml.as_bytes()].concat(),
        format!("\u{feff}{}", xml.replace('\n', "\r\n")).into(),
        format!("\n <?xml version='1.0'?>{xml}").into(),
        format!("<!DOCTYPE bulletml SYSTEM 'no/such.dtd'>{xml}").into(),
        format!("<!DOCTYPE bulletml [<!ENTITY name 'top'>]>{}", xml.replace("top", "&name;")).into(),
        xml.replace("<bulletml>", "<bulletml xmlns='urn:bulletml'>").into(),
    ] {
        assert_eq!(pattern(variant), pattern(&xml));
    }
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (steps, cause) in [
        ("<wait>1</fire>", "expected </wait>"),
        ("<wait>1 +</wait>", "in <wait>, expected a number"),
        ("<wait>$rnak</wait>", "`$rnak` is no variable"),
        ("<wait>1 / 0</wait>", "divides by 0"),
        ("<wait>1e99</wait>", "too large"),
        ("<wiat>1</wiat>", "<wiat> cannot be inside <action>"),
        ("<fire/>", "needs <bullet> or <bulletRef>"),
        ("<fire><speed type='aim'>1</speed><bullet/></fire>", "no type \"aim\""),
        ("<actionRef label='gone'/>", "no <action> has the label \"gone\""),
    ] {
        check_error(&format!("\r\n{}", file(steps, "")), Some(3), cause);
    }
    check_error("<bulletml>\n<action>\n", Some(2), "ends too soon");
    check_error("<bulletml><action label='main'/></bulletml>", Some(1), "begins with \"top\"");
    check_error("<svg/>", Some(1), "must begin with <bulletml>");
}

#[test]
fn an_action_may_lead_back_to_itself_only_after_a_wait() {
    let again = |wait: &str| format!("<action label='again'>{SHOT}{wait}<actionRef label='again'/></action>");
    check_stage("<actionRef label='again'/>", &again("<wait>1</wait>"), "Do(part: \"again\")");
    check_error(&file("<actionRef label='again'/>", &again("")), Some(3), "add a <wait>");
}

#[test]
fn entities_cannot_multiply_or_read_files() {
    let with = |entities: &str| format!("<!DOCTYPE bulletml [{entities}]>{}", file("<wait>&b;</wait>", ""));
    check_error(&with("<!ENTITY a '1'><!ENTITY b '&a;&a;'>"), Some(1), "entities");
    check_error(&with(&format!("<!ENTITY b '{}'>", " ".repeat(1000))), Some(1), "entities");
    check_error(&with("<!ENTITY b SYSTEM 'Cargo.toml'>"), Some(2), "not valid XML");
}

#[test]
fn a_file_that_no_pattern_could_hold_is_refused() {
    check_error(&" ".repeat(MAX_FILE_SIZE + 1), None, "larger than the 1 MiB");
    check_error(&file(&SHOT.repeat(10_000), ""), None, "larger than the 256 KiB");
    check_error(&file(&format!("<wait>{}</wait>", "(".repeat(5000)), ""), Some(2), "longer than 1000");
    let each =
        |element: &str| (0..300).map(|index| format!("<{element} label='{index}'/>")).collect::<String>();
    check_error(&file(&each("actionRef"), &each("action")), Some(3), "more than 256 parts");
    check_error(&file("", &"<action label='top'/>".repeat(300)), Some(3), "more than 128 top actions");
}

#[test]
fn a_file_that_would_be_slow_to_parse_is_refused() {
    let attributes: String = (0..100).map(|index| format!(" a{index}=''")).collect();
    check_error(&file(&format!("<vanish{attributes}/>"), ""), Some(2), "more than 64 attributes");
    let prefixes: String = (0..100).map(|index| format!("<vanish xmlns:a{index}='urn:a'/>")).collect();
    check_error(&file(&prefixes, ""), Some(2), "more than 16 namespace prefixes");
}

#[test]
fn a_change_takes_at_least_a_frame() {
    let change = |term: &str| format!("<changeSpeed><speed>0</speed><term>{term}</term></changeSpeed>");
    check_stage(&change("0"), "", "Meanwhile([Speed(to: 0, seconds: 0.017)])");
    check_stage(&change("$rank"), "", "Meanwhile([Speed(to: 0, seconds: \"floor(max(1, rank)) / 60\")])");
}

#[test]
fn an_edited_import_is_told_from_an_unedited_one() {
    let pattern = pattern(file(SHOT, ""));
    assert!(is_unedited_import(pattern.replace('\n', "\r\n").as_bytes()));
    assert!(!is_unedited_import(pattern.replace("wind_up: 1", "wind_up: 2").as_bytes()));
}
