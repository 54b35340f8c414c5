//! The end of a Saga in the real window.

use crate::support::{
    content, desktop::Desktop, in_the_exit, recording::RecordedRun, run_console_line, saga,
};
use ashroot_save::SaveStore;
use ashroot_sim::run::Run;
use serde_json::json;

#[test]
fn a_won_saga_has_an_ending_credits_and_a_recap_that_fit_the_pseudo_language() {
    let desktop = Desktop::new();
    let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
    run_console_line(&mut run, "floor 5").unwrap();
    for relic in content().relics.keys() {
        run_console_line(&mut run, &format!("give {relic}")).unwrap();
    }
    let recorded = RecordedRun::new(in_the_exit(&run, 5.0));
    let home = desktop.player_folder();
    SaveStore::new(home.clone()).save(&home.save(recorded.meta.id), &recorded.to_replay());
    let window = desktop.open(desktop.ashroot("play --language pseudo"));
    window.press("continue");
    assert_eq!(window.screen("paused")["overflowing"], json!([]));
    window.xdotool("key Escape");
    for screen in ["ending", "credits", "victory"] {
        window.repeat_until("key Return sleep 1.5", screen, |report| report["screen"] == screen);
        assert_eq!(window.now()["overflowing"], json!([]), "{screen}");
    }
}
