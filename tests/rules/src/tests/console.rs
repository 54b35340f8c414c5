//! The console's commands.

use crate::{
    fixtures,
    support::{feet, floors::saga_run, run_console_line},
};
use ashroot_sim::input::Input;

#[test]
fn a_line_with_an_error_says_what_is_allowed_and_changes_nothing() {
    let mut run = saga_run(fixtures::content(), 1);
    let hash = run.hash();
    for (line, hint) in [
        ("dance", "type help"),
        ("warp 99", "rooms 0 to"),
        ("floor 4", "has 3 floors"),
        ("spawn wolf", "there are: boss, dummy"),
        ("spawn dummy 0", "from 1 to 20"),
        ("give gold", "key, rune, amber, bomb"),
    ] {
        let message = run_console_line(&mut run, line).unwrap_err();
        assert!(message.contains(hint), "{line}: {message}");
    }
    assert_eq!(run.hash(), hash);
    assert!(!run.world().unranked);
}

#[test]
fn commands_change_the_run_and_unrank_it() {
    let mut run = saga_run(fixtures::content(), 1);
    run_console_line(&mut run, "spawn dummy 3").unwrap();
    assert!(run.world().unranked);
    assert_eq!(run.world().enemies.len(), 3);
    assert!(run.world().floor_state.fight.is_some());

    run_console_line(&mut run, "floor 3").unwrap();
    run_console_line(&mut run, "regenerate 7").unwrap();
    assert_eq!(feet(&run), saga_run(fixtures::content(), 7).floors()[2].start);
    assert!(run.world().enemies.is_empty());

    run_console_line(&mut run, "warp boss").unwrap();
    run.tick(&[Input::default()]);
    assert_eq!(run.world().enemies[0].kind, run.realm().boss);
}
