//! Presentation is outside the rules: editing it changes no hash and unranks no run.

use crate::{
    fixtures,
    support::{Yard, fights::*, player},
};
use ashroot_content::{
    Content, Rgb,
    augment::{Augment, AugmentRoller},
};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_sim::{input::Input, run::Run};
use std::sync::Arc;

const PINK: Rgb = Rgb::new(255, 0, 128);

type Edit = fn(&mut Content);

const COSMETIC_EDITS: [(&str, Edit); 10] = [
    ("a shot's color", |content| content.shot_types.get_mut("water").unwrap().color = PINK),
    ("a realm's color", |content| content.realms.get_mut("basic").unwrap().look.fog = PINK),
    ("a sound", |content| content.sounds.get_mut("shot").unwrap().tones[0].volume = 0.9),
    ("which sound a weapon has", |content| {
        let sound = content.sounds["shot"].clone();
        content.sounds.insert("bang".into(), sound);
        content.weapons.get_mut("revolver").unwrap().sound = "bang".into();
    }),
    ("a weapon's title", |content| content.weapons.get_mut("revolver").unwrap().title = "Pistol".into()),
    ("the enemies' titles", |content| {
        content.enemies.values_mut().for_each(|enemy| enemy.title = "Foe".into())
    }),
    ("a weapon's description", |content| content.weapons.get_mut("revolver").unwrap().about = "Loud.".into()),
    ("an item's description", |content| content.items.get_mut("bomb").unwrap().about = "Loud.".into()),
    ("the rarities' names", |content| {
        content.pools.get_mut("basic").unwrap().rarities.iter_mut().for_each(|rarity| rarity.name.push('!'));
    }),
    ("the rarities' colors", |content| {
        content.pools.get_mut("basic").unwrap().rarities.iter_mut().for_each(|rarity| rarity.color = PINK);
    }),
];

fn with_all_cosmetic_edits(content: &Content) -> Arc<Content> {
    let mut edited = content.clone();
    for (_, edit) in COSMETIC_EDITS {
        edit(&mut edited);
    }
    Arc::new(edited)
}

fn with_more_damage(content: &Content) -> Arc<Content> {
    let mut edited = content.clone();
    edited.weapons.get_mut("revolver").unwrap().damage += 1.0;
    Arc::new(edited)
}

fn roll_augment(content: &Content) -> Augment {
    AugmentRoller::new(&content.pools["basic"], &content.stats).roll(Seed(1), Depth(0)).unwrap()
}

/// Two ranked runs that have not begun: one with a fight, and one with an augment to take.
fn ranked_runs() -> [Run; 2] {
    let fight = yard_with_tough_hero().pattern(ONE_BULLET).enemies(&[AHEAD, [5.5, -4.5]], KEEP_FIRING);
    [fight.run(), Yard::new().pedestal().run()]
}

/// The same run from its beginning, with other content.
fn restarted_with(run: &Run, content: Arc<Content>) -> Run {
    Run::single_room(content, run.setup().clone(), "yard").unwrap()
}

/// Fires each type of shot and takes what is in reach, for six seconds. Returns the run's hash after each tick.
fn hashes_of_play(run: &mut Run) -> Vec<u64> {
    let play_tick = |tick: u32| {
        run.tick(&[Input {
            fire: true,
            shot_type: (tick / 60 % 4) as u8,
            take: tick == 100,
            ..look_north()
        }]);
        run.hash()
    };
    (0..360).map(play_tick).collect()
}

#[test]
fn a_cosmetic_edit_does_not_change_the_rules_hash() {
    let original: &Content = fixtures::content();
    for (description, edit) in COSMETIC_EDITS {
        let mut edited = original.clone();
        edit(&mut edited);
        assert!(format!("{edited:?}") != format!("{original:?}"), "editing {description} changed nothing");
        assert_eq!(edited.rules_hash(), original.rules_hash(), "{description}");
    }
}

#[test]
fn cosmetic_edits_do_not_change_a_runs_hash_at_any_tick() {
    for mut run in ranked_runs() {
        let mut edited = restarted_with(&run, with_all_cosmetic_edits(run.content()));
        assert_eq!(hashes_of_play(&mut edited), hashes_of_play(&mut run));
        let has_played = player(&run).run_stats.hits_taken > 0 || !player(&run).augments.is_empty();
        assert!(has_played, "the player was not hit and took no augment");
    }
}

#[test]
fn an_augments_name_and_color_do_not_change_a_runs_hash_at_any_tick() {
    let augment = roll_augment(fixtures::content());
    let renamed = Augment { name: "Other Words of Naming".into(), color: PINK, ..augment.clone() };
    for run in ranked_runs() {
        let [original, edited] =
            [&augment, &renamed].map(|worn| hashes_of_play(&mut run.clone().with_augments([worn.clone()])));
        assert_eq!(edited, original);
    }
}

#[test]
fn reloading_cosmetic_edits_leaves_a_run_ranked_and_its_play_unchanged() {
    for run in ranked_runs() {
        let mut run = run.with_augments([roll_augment(fixtures::content())]);
        hashes_of_play(&mut run);
        let mut reloaded = run.clone();
        reloaded.reload(with_all_cosmetic_edits(run.content())).unwrap();
        assert_eq!(player(&reloaded).augments[0].color, PINK);
        assert_eq!(reloaded.hash(), run.hash());
        assert_eq!(hashes_of_play(&mut reloaded), hashes_of_play(&mut run));
        assert!(!reloaded.world().unranked);
    }
}

#[test]
fn editing_a_number_changes_the_hashes() {
    for run in ranked_runs() {
        let edited = with_more_damage(run.content());
        assert_ne!(edited.rules_hash(), run.content().rules_hash());
        assert_ne!(restarted_with(&run, edited).hash(), run.hash());
    }
}

#[test]
fn reloading_an_edited_number_unranks_a_run() {
    for mut run in ranked_runs() {
        hashes_of_play(&mut run);
        let hash = run.hash();
        assert!(!run.world().unranked);
        run.reload(with_more_damage(run.content())).unwrap();
        assert!(run.world().unranked);
        assert_ne!(run.hash(), hash);
    }
}
