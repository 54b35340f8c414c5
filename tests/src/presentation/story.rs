//! Which lines of dialogue are spoken, and when.

use crate::support::{Folder, ashroot, checkout, content, rows, run_console_line, saga};
use ashroot::audio::Clip;
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::Content;
use ashroot_sim::{
    event::Outcome,
    input::Input,
    observers::{DialoguePicker, StoryHistory},
    run::Run,
};
use std::{collections::BTreeSet, fs};

/// The first line of the exchange that the run starts now. The exchange is skipped and added to the history.
fn first_line(run: &Run, history: &mut StoryHistory) -> String {
    let mut picker = DialoguePicker::new(history.clone());
    picker.observe(run.first_view(), content());
    let line = picker.line(run).unwrap().text.clone();
    let key = picker.skip().unwrap();
    history.heard.retain(|heard| *heard != key);
    history.heard.push(key);
    line
}

#[test]
fn a_whole_saga_tells_the_plot_in_order_and_never_over_a_fight() {
    let mut run = Run::new(content().clone(), saga(2, "easy")).unwrap();
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    let mut picker = DialoguePicker::new(StoryHistory::default());
    let mut heard = Vec::new();
    let mut frames = 0;
    let mut paused_frames = 0;
    while run.world().outcome.is_none() || picker.line(&run).is_some() {
        assert!(
            !bot.is_stuck(&run) && frames < 1_000_000 && paused_frames < 1_000_000,
            "the story never ended"
        );
        if picker.pauses_run(&run) {
            paused_frames += 1;
        } else if run.world().outcome.is_none() {
            run.tick(&[bot.input(run.first_view())]);
            picker.observe(run.first_view(), content());
        }
        if picker.line(&run).is_some() {
            let world = run.world();
            assert!(
                world.projectiles.bullets.is_empty() && world.enemies.iter().all(|enemy| enemy.is_entering),
                "at {:?}",
                world.now
            );
            frames += 1;
            heard.extend((frames % 120 == 0).then(|| picker.next_line()).flatten());
        }
    }
    assert_eq!(run.world().outcome, Some(Outcome::Won));
    let realms = run
        .floors()
        .iter()
        .map(|floor| (&floor.realm, floor.rooms.iter().find_map(|room| room.boss()).unwrap()));
    let mut pools: Vec<String> = realms
        .flat_map(|(realm, boss)| {
            [format!("arrival_{realm}"), format!("boss_{boss}"), format!("slain_{boss}")]
        })
        .collect();
    pools.push("victory".to_owned());
    let pool_of = |key: &String| {
        content()
            .story
            .iter()
            .find(|(_, dialogue)| dialogue.exchanges[0].key() == *key)
            .map(|it| it.0.clone())
    };
    assert_eq!(heard.iter().filter_map(pool_of).collect::<Vec<_>>(), pools);
    assert!(paused_frames > 5 * 120, "bosses waited for {paused_frames} frames");
}

#[test]
fn nothing_is_repeated_until_all_that_fits_has_been_heard_and_earlier_runs_count() {
    let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
    let mut history = StoryHistory::default();
    run.tick(&[Input::default()]);
    let lines: Vec<String> = (0..8).map(|_| first_line(&run, &mut history)).collect();
    assert_eq!((BTreeSet::from_iter(&lines[..4]).len(), &lines[..4]), (4, &lines[4..]));
    history.heard.truncate(1);
    history.last_killer = Some("Fenrir's rush".to_owned());
    assert!(first_line(&run, &mut history).contains("out of his teeth"));
}

#[test]
fn the_line_after_a_death_fits_its_cause() {
    let mut run = Run::new(content().clone(), saga(1, "hard")).unwrap();
    run_console_line(&mut run, "spawn stomper 3").unwrap();
    while run.world().outcome.is_none() {
        assert!(run.world().now.seconds() < 600.0, "the stompers never killed the player");
        run.tick(&[Input::default()]);
    }
    let mut history = StoryHistory::default();
    assert!(
        first_line(&run, &mut history).starts_with("There you are")
            && first_line(&run, &mut history).starts_with("The low ones")
    );
}

#[test]
fn there_are_120_lines_and_each_has_a_voice_of_a_fitting_length() {
    let lines = rows(&mut ashroot("story"));
    assert!(BTreeSet::from_iter(lines.iter().map(|line| line["text"].as_str())).len() >= 120);
    for line in &lines {
        let bytes = fs::read(checkout().join("data").join(line["file"].as_str().unwrap()));
        let seconds = Clip::decode(&bytes.unwrap_or_else(|_| panic!("run scripts/voices for {line}")))
            .unwrap()
            .seconds();
        let letters = line["text"].as_str().unwrap().len() as f32;
        assert!(seconds > letters / 30.0 && seconds < 2.0 + letters / 7.0, "{seconds} s for {line}");
    }
    assert!(Clip::decode(b"OggS, but no more").is_none());
}

#[test]
fn a_changed_line_loses_its_voice_and_changes_no_run() {
    let data = Folder::new();
    data.edit("story/death.ron", "Stay a while", "Do sit down");
    let silent = rows(&mut data.ashroot("story")).into_iter().filter(|line| line["voiced"] == false);
    assert_eq!(Vec::from_iter(silent.map(|line| line["text"].clone())), ["There you are. Do sit down."]);
    let mut silent = Content::clone(content());
    (silent.story, silent.music, silent.moods, silent.lessons) = Default::default();
    let hash = |content| Run::new(content, saga(1, "normal")).unwrap().hash();
    assert_eq!(hash(silent.into()), hash(content().clone()));
}

#[test]
fn errors_in_story_music_and_moods_are_named() {
    let data = Folder::new();
    data.edit("story/death.ron", "by: \"hel\"", "by: \"hell\"");
    data.edit("music/hel.ron", "x o x . x o x o", "x o y");
    data.edit("story/boss_hel.ron", "Boss(\"hel\")", "Boss(\"wisp\")");
    fs::rename(data.path().join("moods/hel.ron"), data.path().join("moods/hell.ron")).unwrap();
    fs::write(data.path().join("voices/hel/0.oga"), "RIFF").unwrap();
    let stderr = data.ashroot("check").assert().code(1).get_output().stderr.clone();
    for words in [
        "speakers/ has no \"hell\"",
        "\"y\" is none of",
        "wisp has no epithet",
        "hell.ron",
        "0.oga: is not an Ogg",
    ] {
        assert!(
            String::from_utf8_lossy(&stderr).contains(words),
            "{words}: {}",
            String::from_utf8_lossy(&stderr)
        );
    }
}
