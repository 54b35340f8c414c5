//! What the title screen says of saves, of what the next run inherits, and of files.

use super::{Scene, screen::Pen};
use ashroot_keep::clock;
use ashroot_sim::{content::Content, seed::Seed, time::Ticks};
use std::collections::BTreeMap;

/// More would not fit. The others follow once these are dismissed.
pub(crate) const MOST_TROUBLES: usize = 2;

pub(super) fn fill(pen: Pen, &Scene { content, settings, survey, troubles, .. }: &Scene, mode: &str) {
    pen.show("continue", !survey.saves.is_empty());
    if let Some(save) = survey.saves.first().map(|save| &save.summary) {
        pen.write("continue_note", format!("{}: {}, {}", save.kind(), save.realm, clock(Ticks(save.ticks))));
    }
    pen.show("tutorial_note", survey.profile.is_new());
    let bequest = survey.profile.bequest(content, mode, settings.weapon.as_ref(), settings.keep_boosts);
    let Some(mode) = content.modes.get(mode) else { return };
    let is_clean = !(mode.keeps_boosts || mode.uses_feats) || !Seed::normalize(&pen.typed("seed")).is_empty();
    let weapon = bequest.weapon.as_ref().filter(|_| !is_clean).unwrap_or(&content.heroes[&mode.hero].weapon);
    pen.write("weapon_text", &content.weapons[weapon].title);
    pen.write("keep_boosts_text", if settings.keep_boosts { "Keep boosts: on" } else { "Keep boosts: off" });
    let note = if is_clean {
        "This run starts clean: it is the same for everyone.".to_owned()
    } else if !bequest.boosts.is_empty() {
        format!("Kept from your last death: {}.", boosts_in_words(&bequest.boosts, content))
    } else if survey.profile.weapons(content).is_empty() {
        "Feats unlock relics, and weapons to start with.".to_owned()
    } else {
        "Choose the weapon for another that you have unlocked.".to_owned()
    };
    pen.write("bequest_note", note);

    let offer = survey.offers.first().map(|offer| {
        let file = offer.file_stem().unwrap_or_default().to_string_lossy();
        format!("{file} was damaged, and has a backup that is whole. If you leave that, it stays on disk.")
    });
    let more = (troubles.len() > MOST_TROUBLES)
        .then(|| format!("More to follow: {}.", troubles.len() - MOST_TROUBLES));
    let told: Vec<&str> =
        troubles.iter().rev().take(MOST_TROUBLES).chain(&more).chain(&offer).map(String::as_str).collect();
    pen.show("trouble", !told.is_empty());
    pen.show("restore", offer.is_some());
    pen.write("dismiss_text", if offer.is_some() { "Leave it" } else { "Dismiss" });
    pen.write("notice", told.join("\n"));
}

pub(super) fn boosts_in_words(boosts: &BTreeMap<String, u32>, content: &Content) -> String {
    let known = boosts.iter().filter_map(|(name, count)| Some((count, &content.items.get(name)?.title)));
    known.map(|(count, title)| format!("{count}\u{d7} {title}")).collect::<Vec<_>>().join(", ")
}
