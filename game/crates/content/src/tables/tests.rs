//! Tests that the rules' hash sees every edit that can change play, and no other.

use super::Content;
use crate::{
    augment::{Pool, Rarity},
    presentation::Sound,
    rules::{Caves, EnemyDef, Generator, Realm, TreeStyle, Weapon},
    values::Rgb,
};

/// One definition of each kind that the tests edit, and two pools that share the rarity name "Rare".
fn fixture() -> Content {
    let pool = |names: [&str; 2]| Pool {
        rarities: names.map(|name| Rarity { name: name.to_owned(), ..Rarity::default() }).into(),
        ..Pool::default()
    };
    let realm = Realm { generator: Generator::Caves(Caves::default()), ..Realm::default() };
    Content {
        weapons: [("gun".to_owned(), Weapon::default())].into(),
        enemies: [("boss".to_owned(), EnemyDef { epithet: "the Old".to_owned(), ..EnemyDef::default() })]
            .into(),
        trees: [("oak".to_owned(), TreeStyle::default())].into(),
        realms: [("cave".to_owned(), realm)].into(),
        pools: [("a".to_owned(), pool(["Common", "Rare"])), ("b".to_owned(), pool(["Rare", "Epic"]))].into(),
        ..Content::default()
    }
}

fn changes_hash(edit: impl FnOnce(&mut Content)) -> bool {
    let mut content = fixture();
    edit(&mut content);
    content.rules_hash() != fixture().rules_hash()
}

fn first<T>(table: &mut super::Table<T>) -> &mut T {
    table.values_mut().next().unwrap()
}

fn caves(content: &mut Content) -> &mut Caves {
    let Generator::Caves(caves) = &mut first(&mut content.realms).generator else { unreachable!() };
    caves
}

fn rarity<'a>(content: &'a mut Content, pool: &str, index: usize) -> &'a mut Rarity {
    &mut content.pools.get_mut(pool).unwrap().rarities[index]
}

#[test]
fn editing_presentation_keeps_the_hash() {
    assert!(!changes_hash(|content| {
        content.sounds.insert("ping".to_owned(), Sound::default());
        first(&mut content.weapons).title = "Rifle".to_owned();
        first(&mut content.enemies).epithet = "the Young".to_owned();
        first(&mut content.realms).look.fog = Rgb::new(1, 2, 3);
        caves(content).tiles.ground.push("moss".to_owned());
        rarity(content, "a", 0).color = Rgb::new(1, 2, 3);
        let tree = first(&mut content.trees);
        tree.crown = "F(1)L".to_owned();
        tree.bark = Rgb::new(1, 2, 3);
        tree.girth.flare = 1.5;
    }));
}

#[test]
fn editing_what_the_rules_read_changes_the_hash() {
    assert!(changes_hash(|content| first(&mut content.weapons).damage += 1.0));
    assert!(changes_hash(|content| first(&mut content.enemies).epithet.clear()));
    assert!(changes_hash(|content| caves(content).width += 1.0));
    assert!(changes_hash(|content| first(&mut content.trees).trunk += 1.0));
    assert!(changes_hash(|content| first(&mut content.trees).scale.max += 1.0));
    assert!(changes_hash(|content| first(&mut content.trees).girth.trunk += 1.0));
}

#[test]
fn renaming_a_rarity_in_every_pool_keeps_the_hash() {
    assert!(!changes_hash(|content| {
        rarity(content, "a", 0).name = "Worn".to_owned();
        rarity(content, "a", 1).name = "Fine".to_owned();
        rarity(content, "b", 0).name = "Fine".to_owned();
    }));
}

#[test]
fn changing_which_rarities_share_a_name_changes_the_hash() {
    assert!(changes_hash(|content| rarity(content, "b", 0).name = "Fine".to_owned()));
    assert!(changes_hash(|content| rarity(content, "b", 1).name = "Common".to_owned()));
}

#[test]
fn cosmetic_fields_are_still_written_to_files() {
    let mut content = fixture();
    first(&mut content.trees).crown = "F(1)L".to_owned();
    let read_back: Content = ron::from_str(&ron::to_string(&content).unwrap()).unwrap();
    assert_eq!(read_back.trees, content.trees);
    assert_eq!(read_back.pools, content.pools);
}
