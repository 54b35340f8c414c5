//! Translates the names that the rules make, and that saves and the history store in English.
//!
//! Such a name is taken apart into the words that it was made from, and a message puts their translations together.

use crate::{Language, tr};
use ashroot_content::{Content, StatDef};

/// The last word of what dealt a blow, as in "Fenrir's rush".
const ATTACKS: [&str; 6] = ["bullet", "bomb", "beam", "rush", "quake", "stomp"];

#[derive(Clone, Copy)]
pub struct StoredNames<'a> {
    pub language: &'a Language,
    pub content: &'a Content,
}

impl StoredNames<'_> {
    /// The name of an augment, an engraving or a weapon, such as "Fleet Fang of Withering".
    pub fn gear(self, name: &str) -> String {
        let language = self.language;
        let is_title = |title: &&str| self.content.stats.values().any(|stat| stat.title == *title);
        if let Some(stat) = name.strip_prefix("Engraved ").filter(is_title) {
            return tr!(language, "engraving-name", stat = language.phrase(stat));
        }
        self.generated(name).unwrap_or_else(|| language.text(name))
    }

    /// What dealt the last blow, such as "Fenrir's rush".
    pub fn killer(self, killer: &str) -> String {
        let language = self.language;
        match killer.rsplit_once("'s ").filter(|(_, attack)| ATTACKS.contains(attack)) {
            Some((enemy, attack)) => {
                tr!(language, format!("killer.{attack}"), enemy = language.phrase(enemy))
            }
            None => language.text(killer),
        }
    }

    /// Such as "3 × Speed boot".
    pub fn boost(self, boost: &str) -> String {
        let language = self.language;
        match boost.split_once(" \u{d7} ") {
            Some((count, item)) => tr!(language, "count-of", count = count, item = language.phrase(item)),
            None => language.text(boost),
        }
    }

    fn generated(self, name: &str) -> Option<String> {
        let language = self.language;
        let (rest, curse) = self.words(|stat| &stat.curses).find_map(|curse| {
            Some((name.strip_suffix(curse)?.strip_suffix(" of ")?, language.phrase(curse)))
        })?;
        let is_noun = |word: &str| {
            let weapons = self.content.weapons.values().map(|weapon| weapon.title.as_str());
            self.words(|stat| &stat.nouns).chain(weapons).any(|noun| noun == word)
        };
        if is_noun(rest) {
            return Some(tr!(language, "augment-name.short", noun = language.phrase(rest), curse = curse));
        }
        let (adjective, noun) = self.words(|stat| &stat.adjectives).find_map(|adjective| {
            Some((adjective, rest.strip_prefix(adjective)?.strip_prefix(' ').filter(|noun| is_noun(noun))?))
        })?;
        let [adjective, noun] = [adjective, noun].map(|word| language.phrase(word));
        Some(tr!(language, "augment-name", adjective = adjective, noun = noun, curse = curse))
    }

    /// A stat that has no words of a kind gives its title instead.
    fn words(&self, words_of: fn(&StatDef) -> &[String]) -> impl Iterator<Item = &str> {
        let stats = self.content.stats.values();
        stats.flat_map(move |stat| words_of(stat).iter().chain([&stat.title])).map(String::as_str)
    }
}
