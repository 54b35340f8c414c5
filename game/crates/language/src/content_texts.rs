//! Lists every text of the content that a player can read.

use crate::coverage::SourceText;
use ashroot_content::{Attribute, Content, augment::UNIQUE_RARITY, title_of};
use strum::VariantArray;

/// The names that the rules give to things that have no file.
const BUILT_IN_NAMES: [&str; 4] = [UNIQUE_RARITY, "An enemy", "Your own bomb", "A fall"];

pub fn content_texts(content: &Content) -> Vec<SourceText> {
    let mut texts = Vec::new();
    let mut add = |place: String, english: &str| texts.push(SourceText::new(place, english));
    macro_rules! add_fields {
        ($($table:ident: $($field:ident)+;)+) => {$(
            for (id, definition) in content.$table.iter() {$(
                add(format!("{}/{id}: {}", stringify!($table), stringify!($field)), &definition.$field);
            )+}
        )+};
    }
    add_fields! {
        realms: title;
        enemies: title epithet answer;
        elites: title;
        lore: text;
        weapons: title about;
        shot_types: title;
        items: title about;
        relics: title about;
        synergies: title;
        heroes: title about;
        heat: title;
        companions: title about;
        feats: title;
        lessons: title text;
        hints: title text;
        speakers: title;
        stats: title;
    }
    for (id, stat) in content.stats.iter() {
        for (field, words) in
            [("adjective", &stat.adjectives), ("noun", &stat.nouns), ("curse", &stat.curses)]
        {
            words.iter().for_each(|word| add(format!("stats/{id}: {field}"), word));
        }
    }
    for (id, pool) in content.pools.iter() {
        pool.rarities.iter().for_each(|rarity| add(format!("augments/{id}: rarity"), &rarity.name));
        pool.uniques.iter().for_each(|unique| add(format!("augments/{id}: unique"), &unique.name));
    }
    for (id, dialogue) in content.story.iter() {
        for line in dialogue.exchanges.iter().flat_map(|exchange| &exchange.lines) {
            add(format!("story/{id}: {}", line.by), &line.text);
        }
    }
    // These have no title, and are shown by their ids.
    content.patterns.keys().for_each(|id| add(format!("patterns/{id}"), &title_of(id)));
    content.hazards.keys().for_each(|id| add(format!("hazards/{id}"), &title_of(id)));
    content.modes.keys().for_each(|id| add(format!("modes/{id}"), &title_of(id)));
    content.difficulties.keys().for_each(|id| add(format!("difficulties/{id}"), &title_of(id)));
    Attribute::VARIANTS.iter().for_each(|attribute| add("an attribute".to_owned(), attribute.label()));
    BUILT_IN_NAMES.iter().for_each(|name| add("the rules".to_owned(), name));
    texts
}
