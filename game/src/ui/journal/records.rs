//! What each tab of the journal lists.

use super::{Action, Scene, Tab};
use ashroot_keep::{Profile, Summary, clock};
use ashroot_sim::{
    content::{Content, Shelf, title_of},
    time::Ticks,
    tryout::Tryout,
};

#[derive(Clone, Default)]
pub(super) struct Entry {
    /// The two ends of its row.
    pub title: String,
    pub note: String,
    /// What is shown while it is chosen.
    pub heading: String,
    pub detail: String,
    /// With the label of its button.
    pub action: Option<(&'static str, Action)>,
}

type Maker<'a> = Box<dyn Fn(usize) -> Entry + 'a>;

/// How many entries a tab has, and what makes each. A history may be long, so only those on show are made.
pub(super) fn of<'a>(tab: Tab, &Scene { content, survey, .. }: &Scene<'a>) -> (usize, Maker<'a>) {
    let (saves, profile) = (&survey.saves, &survey.profile);
    let listed =
        |entries: Vec<Entry>| -> (usize, Maker) { (entries.len(), Box::new(move |at| entries[at].clone())) };
    match tab {
        Tab::Saves => {
            let go_on = |at: usize| ("Continue", Action::Continue(Some(saves[at].path.clone())));
            (saves.len(), Box::new(move |at| run(&saves[at].summary, go_on(at))))
        }
        Tab::History => {
            let told = |summary: &Summary| run(summary, ("Watch the replay", Action::Watch(summary.id)));
            (
                profile.history.len(),
                Box::new(move |at| told(&profile.history[profile.history.len() - 1 - at])),
            )
        }
        Tab::Practice => listed(drills(content, profile)),
        Tab::Feats => listed(feats(content, profile)),
        Tab::Found => listed(finds(content, profile)),
    }
}

/// What is shown in a tab without entries.
pub(super) fn none_in(tab: Tab) -> Entry {
    let detail = match tab {
        Tab::Saves => "A run that you leave waits here.",
        Tab::History => "Each run that ends is listed here, with its replay.",
        Tab::Practice => "Any boss or pattern of bullets that you meet can be practised here.",
        Tab::Feats | Tab::Found => "",
    };
    Entry { heading: "Nothing yet".to_owned(), detail: detail.to_owned(), ..Entry::default() }
}

fn run(summary: &Summary, action: (&'static str, Action)) -> Entry {
    let (time, Summary { floor, kills, hits, .. }) = (clock(Ticks(summary.ticks)), summary);
    let lines = [
        summary.fate(),
        format!("Floor {floor}, {time}, {kills} kills, {hits} hits taken"),
        format!("Seed {}", summary.seed_text()),
        format!("Begun {}", summary.id.when()),
        String::new(),
        summary.build(),
    ];
    Entry {
        title: summary.fate(),
        note: format!("{}   {time}", title_of(&summary.mode)),
        heading: summary.kind(),
        detail: lines.join("\n"),
        action: Some(action),
    }
}

/// The bosses that have been met, and then the patterns.
fn drills(content: &Content, profile: &Profile) -> Vec<Entry> {
    let entry = |title: String, note: &str, about: String, tryout| Entry {
        heading: title.clone(),
        title,
        note: note.to_owned(),
        detail: format!("{about}\n\nAt the difficulty chosen on the title screen. Nothing of it is kept."),
        action: Some(("Practise", Action::Practise(Box::new(tryout)))),
    };
    let realms = content.realms.iter().filter(|(_, realm)| profile.has_found("enemies", &realm.boss));
    let bosses = realms.map(|(name, realm)| {
        let about = format!("The boss of {}, in its arena.", realm.title);
        entry(content.enemies[&realm.boss].title.clone(), "Boss", about, Tryout::of_boss(content, name))
    });
    let patterns = content.patterns.keys().filter(|name| profile.has_found("patterns", name)).map(|name| {
        let about = "An enemy stands in an empty room, and fires it over and over.".to_owned();
        entry(title_of(name), "Pattern", about, Tryout::of_pattern(name))
    });
    bosses.chain(patterns).collect()
}

fn feats(content: &Content, profile: &Profile) -> Vec<Entry> {
    let entries = content.feats.iter().map(|(name, feat)| {
        let (task, rewards) = (feat.task.describe(content), feat.rewards(content));
        Entry {
            title: feat.title.clone(),
            note: if profile.feats.contains(name) { "Done".to_owned() } else { task.clone() },
            heading: feat.title.clone(),
            detail: if rewards.is_empty() {
                format!("{task}.")
            } else {
                format!("{task}.\n\nUnlocks: {rewards}.")
            },
            action: None,
        }
    });
    entries.collect()
}

fn finds(content: &Content, profile: &Profile) -> Vec<Entry> {
    fn entry<T>(profile: &Profile, folder: &str, shelf: &Shelf<T>, title: fn(&T) -> &str) -> Entry {
        let found = shelf.iter().filter(|(name, _)| profile.has_found(folder, name));
        let named = |(name, thing): (&String, &T)| match title(thing) {
            "" => title_of(name),
            title => title.to_owned(),
        };
        let titles: Vec<String> = found.map(named).collect();
        Entry {
            title: title_of(folder),
            note: format!("{} of {}", titles.len(), shelf.len()),
            heading: title_of(folder),
            detail: if titles.is_empty() { "None yet.".to_owned() } else { titles.join(", ") },
            action: None,
        }
    }
    vec![
        entry(profile, "realms", &content.realms, |it| &it.title),
        entry(profile, "enemies", &content.enemies, |it| &it.title),
        entry(profile, "elites", &content.elites, |_| ""),
        entry(profile, "patterns", &content.patterns, |_| ""),
        entry(profile, "hazards", &content.hazards, |_| ""),
        entry(profile, "weapons", &content.weapons, |it| &it.title),
        entry(profile, "items", &content.items, |it| &it.title),
        entry(profile, "relics", &content.relics, |it| &it.title),
        entry(profile, "companions", &content.companions, |it| &it.title),
    ]
}
