//! The hero and the Heat that the next run would have, given the settings and what the player has done.

use crate::settings::Settings;
use ashroot_content::Content;
use ashroot_save::Profile;

/// The id of the chosen hero, unless the mode offers no choice or the content lacks them.
pub(crate) fn chosen_hero(settings: &Settings, content: &Content, mode: &str) -> Option<String> {
    let has_choice = content.modes.get(mode).is_some_and(|mode| mode.any_hero);
    settings.hero.clone().filter(|id| has_choice && content.heroes.contains_key(id))
}

/// The id of the hero who would be played in a mode that the content has.
pub(crate) fn hero_id(settings: &Settings, content: &Content, mode: &str) -> String {
    chosen_hero(settings, content, mode).unwrap_or_else(|| content.modes[mode].hero.clone())
}

/// The chosen conditions that the mode has, once a run has been won.
pub(crate) fn chosen_heat(
    settings: &Settings,
    profile: &Profile,
    content: &Content,
    mode: &str,
) -> Vec<String> {
    let ladder = content.modes.get(mode).map_or(&[][..], |mode| &mode.heat_ladder);
    settings.heat.iter().filter(|id| profile.has_won() && ladder.contains(id)).cloned().collect()
}
