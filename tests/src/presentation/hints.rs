//! The hints that teach during a run, and the cards of new enemies.

use crate::support::{
    Folder, Yard, content,
    fights::{
        AHEAD, KEEP_FIRING, ONE_BULLET, aim_at_enemy, dummies, enemies_with_behavior, look_north, spawn,
    },
    give, run_console_line, saga, shipped_yard_with_tough_hero,
};
use ashroot::{
    hints::{CardSubject, HintCard, HintPicker},
    settings::Settings,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Content, EnemyDef, HintTrigger};
use ashroot_save::Profile;
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::fs;

/// A player who is taught by some of the shipped hints.
struct Pupil {
    run: Run,
    hints: Content,
    settings: Settings,
    picker: HintPicker,
    profile: Profile,
}

impl Pupil {
    fn new(run: Run, hint_ids: &[&str], profile: Profile) -> Self {
        let mut hints = Content { hints: content().hints.clone(), ..Content::default() };
        hints.hints.retain(|id, _| hint_ids.contains(&id.as_str()));
        Self { run, hints, settings: Settings::default(), picker: HintPicker::new(&profile), profile }
    }

    /// Plays some ticks, and returns each card that was up, as it first appeared.
    fn play(&mut self, ticks: u32, mut input: impl FnMut(&Run) -> Input) -> Vec<HintCard> {
        let mut cards: Vec<HintCard> = Vec::new();
        let mut last_subject = None;
        for _ in 0..ticks {
            let input = input(&self.run);
            self.run.tick(&[input]);
            self.observe();
            let card = self.picker.card();
            cards.extend(card.filter(|card| Some(&card.subject) != last_subject.as_ref()).cloned());
            last_subject = card.map(|card| card.subject.clone());
        }
        cards
    }

    fn observe(&mut self) {
        self.picker.observe(
            self.run.first_view(),
            &self.hints,
            &self.settings,
            ashroot_language::Language::english(),
        );
        for (id, progress) in self.picker.take_progress() {
            self.profile.record_hint(id, progress);
        }
    }

    fn wait(&mut self, ticks: u32) -> Vec<HintCard> {
        self.play(ticks, |_| look_north())
    }
}

fn titles(cards: &[HintCard]) -> Vec<&str> {
    cards.iter().map(|card| card.title.as_str()).collect()
}

fn yard() -> Yard {
    shipped_yard_with_tough_hero()
}

/// A fight with two idle enemies, the last of which has been changed.
fn facing(change: impl FnOnce(&mut EnemyDef)) -> Run {
    let yard = yard().define_enemy("foe", "Wait((min: 60, max: 60))").edit_enemy("foe", change);
    let mut run = dummies(yard, &[AHEAD]);
    spawn(&mut run, "foe", &[[6.5, -0.5]]);
    run
}

/// Taps the trigger at the last enemy, halfway between the beats.
fn shooting(run: &Run) -> Input {
    let phase = run.first_view().player().flow.phase;
    Input { fire: (0.45..0.55).contains(&phase), ..aim_at_enemy(run, run.world().enemies.len() - 1) }
}

fn carrying_a_bomb() -> Run {
    let mut run = yard().run();
    give(&mut run, "bomb");
    run
}

#[test]
fn the_sword_is_taught_when_a_shot_is_first_resisted() {
    let shown = |resistance| {
        let mut pupil = Pupil::new(facing(|foe| foe.resistance = resistance), &["sword"], Profile::default());
        assert_eq!(pupil.wait(60), []);
        pupil.play(180, shooting)
    };
    assert_eq!(titles(&shown(0.8)), ["Sword"]);
    assert_eq!(shown(0.0), []);
}

#[test]
fn shot_types_are_taught_with_the_weakness_of_the_enemy_and_its_key() {
    let mut pupil =
        Pupil::new(facing(|foe| foe.weak_to = vec!["water".into()]), &["shot_types"], Profile::default());
    let cards = pupil.wait(10);
    assert!(cards[0].text.contains("Water shots") && cards[0].text.contains("{shot3}"), "{cards:?}");
    assert_eq!(Pupil::new(facing(|_| {}), &["shot_types"], Profile::default()).wait(60), []);
}

#[test]
fn the_shield_the_jump_and_mana_are_taught_one_at_a_time_and_the_most_urgent_first() {
    let low =
        yard().pattern("formation: Fan, bullets: (min: 1, max: 1), spread: (min: 0, max: 0), height: Low");
    let run = enemies_with_behavior(low, &[AHEAD], r#"Sequence([Fire("test"), Wait((min: 1, max: 1))])"#);
    let mut pupil = Pupil::new(run, &["jump", "shield", "mana"], Profile::default());
    assert_eq!(titles(&pupil.wait(20 * 60)), ["Jump", "Shield"]);
    let cards = pupil.play(8 * 60, |_| Input { shield: true, ..look_north() });
    assert_eq!(titles(&cards).last(), Some(&"Mana"));
}

#[test]
fn a_hint_that_is_learnt_never_comes_again() {
    let mut pupil = Pupil::new(carrying_a_bomb(), &["items"], Profile::default());
    let cards = pupil.wait(30);
    let bomb = &content().items["bomb"];
    assert!(
        cards[0].text.contains(&bomb.title) && cards[0].text.contains("5 damage within 3.5 m"),
        "{cards:?}"
    );
    pupil.play(1, |_| Input { use_item: true, ..look_north() });
    assert!(pupil.picker.card().is_some_and(|card| card.is_learnt), "it stays up to be read");

    let stored = Profile::from_bytes(&pupil.profile.to_bytes().unwrap()).unwrap();
    assert_eq!(Pupil::new(carrying_a_bomb(), &["items"], stored).wait(60), []);
}

#[test]
fn a_hint_that_is_ignored_comes_back_only_as_often_as_its_file_says() {
    let mut pupil = Pupil::new(carrying_a_bomb(), &["items"], Profile::default());
    pupil.hints.hints.get_mut("items").unwrap().showings = 2;
    assert_eq!(pupil.wait(60 * 60).len(), 1);
    assert_eq!(pupil.wait(4 * 60 * 60).len(), 1);
    assert_eq!(pupil.profile.hints["items"].showings, 2);
}

#[test]
fn the_setting_takes_a_hint_down_without_using_it_up() {
    let mut pupil = Pupil::new(carrying_a_bomb(), &["items"], Profile::default());
    assert_eq!(pupil.wait(30).len(), 1);
    pupil.settings.hints = false;
    assert_eq!(pupil.wait(20 * 60), []);
    assert!(pupil.profile.hints.is_empty());
}

#[test]
fn the_beat_is_not_taught_to_a_player_who_gets_its_bonus_without_timing() {
    let shown = |auto_beat| {
        let mut pupil = Pupil::new(facing(|_| {}), &["flow"], Profile::default());
        pupil.hints.hints.get_mut("flow").unwrap().when = HintTrigger::OffBeat(2);
        pupil.settings.auto_beat = auto_beat;
        pupil.play(180, shooting)
    };
    assert_eq!(titles(&shown(false)), ["Flow"]);
    assert_eq!(shown(true), []);
}

#[test]
fn an_enemy_that_the_profile_has_never_met_gets_one_card_which_goes_before_a_hint() {
    let shown = |profile| {
        let yard = yard().define_enemy("foe", "Wait((min: 60, max: 60))").edit_enemy("foe", |foe| {
            foe.title = "Foe".into();
            foe.answer = "Stand still.".into();
            foe.weak_to = vec!["thunder".into()];
        });
        let mut pupil = Pupil::new(yard.run(), &["items"], profile);
        give(&mut pupil.run, "bomb");
        let mut cards = pupil.wait(30);
        run_console_line(&mut pupil.run, "spawn foe 2").unwrap();
        pupil.observe();
        cards.extend(pupil.wait(7 * 60));
        cards
    };
    let cards = shown(Profile::default());
    assert_eq!(titles(&cards), ["Items", "Foe", "Items"]);
    assert_eq!(cards[1].text, "Stand still.\nWeak to Thunder shots ({shot2}).");
    let veteran = Profile { found: ["enemies/foe".to_owned()].into(), ..Profile::default() };
    assert!(!titles(&shown(veteran)).contains(&"Foe"));
}

#[test]
fn a_kind_that_the_rules_introduce_gets_its_card_in_every_run() {
    let found = content().enemies.keys().map(|id| format!("enemies/{id}")).collect();
    let run = Run::new(content().clone(), saga(1, "easy")).unwrap();
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    let mut pupil = Pupil::new(run, &[], Profile { found, ..Profile::default() });
    let mut first_introduced = None;
    let cards = pupil.play(60 * 60, |run| {
        for event in run.events() {
            if let Event::EnemyIntroduced { id } = event {
                first_introduced.get_or_insert_with(|| run.world().enemies.by_id(*id).unwrap().kind.clone());
            }
        }
        bot.input(run.first_view())
    });
    assert_eq!(cards[0].subject, CardSubject::Enemy(first_introduced.unwrap()));
}

#[test]
fn hints_are_headed_with_the_words_of_the_augment_cards() {
    for (hint, stat) in [("mana", "mana"), ("flow", "flow"), ("sword", "sword_damage")] {
        assert_eq!(content().hints[hint].title, content().stats[stat].title);
    }
}

#[test]
fn a_word_that_the_trigger_of_a_hint_does_not_give_is_an_error() {
    let data = Folder::new();
    data.edit("hints/jump.ron", "{jump}", "{item}");
    let stderr = data.ashroot("check").assert().code(1).get_output().stderr.clone();
    assert!(String::from_utf8_lossy(&stderr).contains("jump.ron: text: {item} names no control"));
}

#[test]
fn an_answer_that_is_too_long_or_names_no_control_is_an_error() {
    for (answer, error) in
        [("x".repeat(700), "at most 200 characters"), ("{sheild}".into(), "{sheild} names no control")]
    {
        let data = Folder::new();
        data.edit("enemies/haunt.ron", "{shield}", &answer);
        let stderr = data.ashroot("check").assert().code(1).get_output().stderr.clone();
        assert!(String::from_utf8_lossy(&stderr).contains(error), "{error}");
    }
}

#[test]
fn the_stomp_is_taught_when_an_enemy_first_stomps() {
    let run = enemies_with_behavior(yard().pattern(ONE_BULLET), &[[0.5, 5.5]], KEEP_FIRING);
    assert_eq!(titles(&Pupil::new(run, &["stomp"], Profile::default()).wait(120)), ["Stomp"]);
}

#[test]
fn content_without_hints_or_their_screens_still_loads() {
    let data = Folder::new();
    fs::remove_dir_all(data.path().join("hints")).unwrap();
    for file in ["ui/hint.ui", "ui/calibration.ui", "sounds/menu/click.ron"] {
        fs::remove_file(data.path().join(file)).unwrap();
    }
    data.ashroot("check").assert().success();
}
