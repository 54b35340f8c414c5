//! Content that is reloaded during a run.

use crate::support::{Folder, classic, content};
use ashroot::assets::{AssetLibrary, ContentFiles};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Behavior, Content, Generator};
use ashroot_core::{range::Count, seed::Seed, time::Ticks};
use ashroot_sim::{input::Input, run::Run};
use std::{fs, sync::Arc};

/// A run in its first fight, and the bot that is playing it.
fn fighting() -> (Run, Bot) {
    let mut run = Run::new(content().clone(), classic(1, "normal")).unwrap();
    let mut bot = Bot::new(Skill::Expert, Seed(1));
    while run.world().projectiles.bullets.is_empty() {
        assert!(bot.can_continue(&run), "the bot found no fight");
        run.tick(&[bot.input(run.first_view())]);
    }
    (run, bot)
}

fn changed(change: impl FnOnce(&mut Content)) -> Arc<Content> {
    let mut content = Content::clone(content());
    change(&mut content);
    Arc::new(content)
}

#[test]
fn reloading_the_same_content_changes_nothing() {
    let (mut run, _) = fighting();
    let before = run.hash();
    run.reload(changed(|_| {})).unwrap();
    assert_eq!(run.hash(), before);
}

#[test]
fn reloading_a_color_a_sound_and_a_title_keeps_the_hash_and_the_run_ranked() {
    let folder = Folder::new();
    let mut files = ContentFiles::read(folder.path()).unwrap();
    let mut library = AssetLibrary::load(&files, ashroot::manifest()).unwrap();
    let (mut run, mut bot) = fighting();
    let mut original = run.clone();

    let realm_file = format!("realms/{}.ron", run.floor().realm);
    let zenith = run.realm().look.zenith;
    let new_red = zenith.r.wrapping_add(100);
    folder.edit(&realm_file, &format!("zenith: (r: {}", zenith.r), &format!("zenith: (r: {new_red}"));
    folder.edit(&realm_file, "title: \"", "title: \"New ");
    fs::write(folder.path().join("sounds/dash.ron"), files.bytes("sounds/beat.ron").unwrap()).unwrap();
    files.reload().unwrap();
    assert!(library.update(&files).definitions);
    run.reload(library.content.clone()).unwrap();

    assert_eq!(run.realm().look.zenith.r, new_red);
    assert_eq!(run.realm().title, format!("New {}", original.realm().title));
    assert!(run.content().sounds["dash"] != original.content().sounds["dash"]);
    assert_eq!(run.hash(), original.hash());
    for _ in 0..300 {
        let input = bot.input(original.first_view());
        original.tick(&[input]);
        run.tick(&[input]);
    }
    assert_eq!(run.hash(), original.hash());
    assert!(!run.world().unranked);
}

#[test]
fn a_fight_goes_on_with_new_numbers_and_trees() {
    let (mut run, _) = fighting();
    let before = run.clone();
    let new = changed(|content| {
        content.enemies.values_mut().for_each(|kind| kind.health *= 2.0);
        content.behaviors.values_mut().for_each(|tree| *tree = Behavior::Fire("ember_fan".into()));
        content
            .patterns
            .get_mut("ember_fan")
            .unwrap()
            .groups
            .iter_mut()
            .for_each(|group| group.radius = 0.77.into());
        content
            .pools
            .values_mut()
            .flat_map(|pool| &mut pool.rarities)
            .for_each(|rarity| rarity.name.push('!'));
        content.weapons.values_mut().for_each(|weapon| weapon.damage = 9.0);
    });
    run.reload(new).unwrap();
    let world = run.world();
    assert_eq!(
        (world.now, world.floor_state.fight, run.first_view().player().body.feet),
        (before.world().now, before.world().floor_state.fight, before.first_view().player().body.feet)
    );
    assert_eq!(
        (world.enemies[0].health, run.first_view().player().attributes.damage),
        (before.world().enemies[0].health * 2.0, 9.0)
    );
    assert!(
        world
            .loot
            .pedestals
            .iter()
            .filter_map(|pedestal| pedestal.augment())
            .all(|it| it.rarity.ends_with('!'))
    );
    (0..150).for_each(|_| run.tick(&[Input::default()]));
    assert!(run.world().projectiles.bullets.iter().any(|bullet| bullet.radius == 0.77));
}

#[test]
fn a_run_survives_the_loss_of_its_enemies_its_layout_and_its_floor() {
    let changes: [fn(&mut Content); 3] = [
        |content| {
            content.enemies = [("other".to_owned(), content.enemies["wisp"].clone())].into();
            for realm in content.realms.values_mut() {
                realm.boss = "other".into();
                realm.enemies.iter_mut().for_each(|choice| choice.name = "other".into());
            }
        },
        |content| {
            for realm in &content.modes["classic"].floors {
                content.realms.get_mut(realm).unwrap().generator.set("rooms", "6").unwrap();
            }
        },
        |content| {
            content.modes.get_mut("classic").unwrap().floors.truncate(1);
            content.difficulties.values_mut().for_each(|difficulty| difficulty.enemies = Count::new(1, 1));
        },
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let (mut run, mut bot) = fighting();
        while index == 2 && run.world().floor_state.depth.0 == 0 {
            assert!(bot.can_continue(&run), "the bot did not finish the first floor");
            run.tick(&[bot.input(run.first_view())]);
        }
        run.reload(changed(change)).unwrap();
        let cleared = run.world().progress.rooms_cleared;
        let until = run.world().now + Ticks(4000);
        bot.play(&mut run, until);
        assert!(run.world().progress.rooms_cleared > cleared, "change {index}");
    }
}

#[test]
fn content_that_makes_no_floor_leaves_the_run_as_it_was() {
    let (mut run, _) = fighting();
    let before = run.hash();
    let cramped = changed(|content| {
        let Generator::Grid(grid) = &mut content.realms.get_mut("deep_roots").unwrap().generator else {
            panic!("the realm has no grid")
        };
        (grid.width, grid.height) = (3, 3);
    });
    assert!(run.reload(cramped).is_err());
    assert_eq!(run.hash(), before);
}

#[test]
fn a_broken_file_keeps_its_last_good_version_while_others_reload() {
    let folder = Folder::new();
    let mut data = ContentFiles::read(folder.path()).unwrap();
    let mut library = AssetLibrary::load(&data, ashroot::manifest()).unwrap();
    let mut update = |library: &mut AssetLibrary| {
        data.reload().unwrap();
        library.update(&data)
    };
    assert!(!update(&mut library).any_file);

    folder.edit("enemies/wisp.ron", "health: 34", "health: 30");
    assert!(update(&mut library).definitions);
    folder.edit("enemies/wisp.ron", "health: 30", "health: -1");
    fs::remove_file(folder.path().join("patterns/loom.ron")).unwrap();
    fs::write(folder.path().join("rooms/glade.rgs"), "half a scene").unwrap();
    fs::write(folder.path().join("trees/new.ron"), "(").unwrap();
    folder.edit("heroes/tyr.ron", "health: 20", "health: 25");
    update(&mut library);
    let content = &library.content;
    assert_eq!((content.enemies["wisp"].health, content.heroes["tyr"].health), (30.0, 25.0));
    assert!(content.patterns.contains_key("loom") && content.rooms.contains_key("glade"));
    for file in ["enemies/wisp.ron", "behaviors/norn_last_stand.ron", "rooms/glade.rgs", "trees/new.ron"] {
        assert!(library.diagnostics().iter().any(|diagnostic| diagnostic.file == file), "{file}");
    }
    assert!(library.is_current("heroes/tyr.ron") && !library.is_current("enemies/wisp.ron"));
}

#[test]
fn a_file_that_was_never_valid_does_not_stop_the_rest_from_loading() {
    let folder = Folder::new();
    fs::write(folder.path().join("patterns/canopy.ron"), "(").unwrap();
    fs::write(folder.path().join("rooms/glade.rgs.swap.ron"), "").unwrap();
    let mut data = ContentFiles::read(folder.path()).unwrap();
    let mut library = AssetLibrary::empty(ashroot::manifest());
    library.update(&data);
    assert_eq!((library.diagnostics().len(), library.content.realms.len()), (2, content().realms.len()));
    assert!(
        !library.has_valid_version("patterns/canopy.ron") && library.has_valid_version("patterns/loom.ron")
    );

    fs::write(folder.path().join("patterns/canopy.ron"), "(wind_up: 4, groups: [()])").unwrap();
    data.reload().unwrap();
    library.update(&data);
    assert!(
        library.has_valid_version("patterns/canopy.ron") && library.content.patterns["canopy"].wind_up == 4.0
    );
}
