//! The journal's Story tab: the dialogue that the player has heard.

use super::entry::Entry;
use crate::ui::{images::icon_cache::Icon, widgets::rich_text::colored};
use ashroot_content::{Content, DialogueTrigger, Exchange};
use ashroot_language::{Language, tr};
use ashroot_save::Profile;

/// An exchange that is not part of the plot is listed by this many of its first characters.
const PREVIEW_LENGTH: usize = 28;

struct HeardExchange<'a> {
    exchange: &'a Exchange,
    trigger: &'a DialogueTrigger,
    /// Whether it carries the plot for one of the heroes.
    is_plot: bool,
}

/// The plot comes first, in its order, and then all that was said beside it.
pub(super) fn entries(content: &Content, profile: &Profile, language: &Language) -> Vec<Entry> {
    let mut all_heard = Vec::new();
    for dialogue in content.story.values() {
        for (index, exchange) in dialogue.exchanges.iter().enumerate() {
            if profile.heard.contains(&exchange.key()) {
                let is_plot = content.heroes.keys().any(|id| content.plot_index(dialogue, id) == Some(index));
                all_heard.push(HeardExchange { exchange, trigger: &dialogue.on, is_plot });
            }
        }
    }
    let plot = plot_order(content);
    all_heard.sort_by_key(|heard| {
        let position = plot.iter().position(|trigger| trigger == heard.trigger);
        (!heard.is_plot, position.unwrap_or(usize::MAX))
    });
    all_heard.iter().map(|heard| entry(heard, content, language)).collect()
}

/// The triggers of dialogue in the order in which a run of the Saga mode meets them.
fn plot_order(content: &Content) -> Vec<DialogueTrigger> {
    let mut triggers = Vec::new();
    for realm_id in &content.modes["saga"].floors {
        triggers.push(DialogueTrigger::Arrival(realm_id.clone()));
        for fight in content.boss_fights(&content.realms[realm_id]) {
            triggers.push(DialogueTrigger::Boss(fight.boss.to_owned()));
            triggers.push(DialogueTrigger::Slain(fight.boss.to_owned()));
        }
    }
    triggers.push(DialogueTrigger::Victory);
    triggers
}

fn entry(heard: &HeardExchange, content: &Content, language: &Language) -> Entry {
    let heading = match heard.trigger {
        DialogueTrigger::Arrival(realm) => {
            tr!(language, "story-arrival", realm = language.phrase(&content.realms[realm].title))
        }
        DialogueTrigger::Boss(enemy) => {
            tr!(language, "story-boss", enemy = language.phrase(&content.enemies[enemy].title))
        }
        DialogueTrigger::Slain(enemy) => {
            tr!(language, "story-slain", enemy = language.phrase(&content.enemies[enemy].title))
        }
        DialogueTrigger::Victory => tr!(language, "story-victory"),
        DialogueTrigger::Death => tr!(language, "story-death"),
    };
    let mut paragraphs = Vec::new();
    for line in &heard.exchange.lines {
        let speaker = &content.speakers[&line.by];
        paragraphs.push(format!(
            "{}\n{}",
            colored(speaker.color.into(), &language.text(&speaker.title)),
            language.text(&line.text)
        ));
    }
    let detail = paragraphs.join("\n\n");
    let icon = Icon::of("speakers", &heard.exchange.lines[0].by, content);
    if heard.is_plot {
        return Entry::new(heading, tr!(language, "story-plot"), detail).with_icon(icon);
    }
    let preview: String = language.text(&heard.exchange.lines[0].text).chars().take(PREVIEW_LENGTH).collect();
    Entry { title: format!("{}\u{2026}", preview.trim_end()), heading, detail, ..Entry::default() }
        .with_icon(icon)
}
