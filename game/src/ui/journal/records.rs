//! The pages of what outlasts a run.

use super::{Entries, Entry, Sitter, Tab};
use crate::ui::{Action, Scene, rich::colored};
use ashroot_keep::{Ending, Profile, Summary, clock};
use ashroot_sim::{
    content::{Content, Table, title_of},
    story::DialogueTrigger,
    time::Ticks,
    tryout::Tryout,
};

pub(super) fn saves<'a>(&Scene { survey, .. }: &Scene<'a>) -> Entries<'a> {
    let go_on = |at: usize| ("Continue", Action::Continue(Some(survey.saves[at].path.clone())));
    (survey.saves.len(), Box::new(move |at| run(&survey.saves[at].summary, go_on(at))))
}

pub(super) fn history<'a>(&Scene { survey, .. }: &Scene<'a>) -> Entries<'a> {
    let runs = &survey.profile.history;
    let told = |summary: &Summary| run(summary, ("Watch the replay", Action::Watch(summary.id)));
    (runs.len(), Box::new(move |at| told(&runs[runs.len() - 1 - at])))
}

/// What has been told, in the order of the plot.
pub(super) fn story(&Scene { content, survey, .. }: &Scene) -> Vec<Entry> {
    let realms = content.modes["saga"].floors.iter().map(|name| (name.clone(), &content.realms[name].boss));
    let plot = realms.flat_map(|(realm, boss)| {
        [DialogueTrigger::Arrival(realm), DialogueTrigger::Boss(boss.clone()), DialogueTrigger::Slain(boss.clone())]
    });
    let plot: Vec<DialogueTrigger> = plot.chain([DialogueTrigger::Victory]).collect();
    let all = content
        .story
        .values()
        .flat_map(|talk| talk.exchanges.iter().enumerate().map(|(at, it)| (at, &talk.on, it)));
    let mut heard: Vec<_> =
        all.filter(|(_, _, exchange)| survey.profile.heard.contains(&exchange.key())).collect();
    // The plot itself comes first, and then all that was said beside it.
    heard.sort_by_key(|&(at, on, _)| (at > 0, plot.iter().position(|it| it == on).unwrap_or(usize::MAX)));
    let entries = heard.into_iter().map(|(at, on, exchange)| {
        let heading = match on {
            DialogueTrigger::Arrival(realm) => format!("Into {}", content.realms[realm].title),
            DialogueTrigger::Boss(enemy) => format!("Before {}", content.enemies[enemy].title),
            DialogueTrigger::Slain(enemy) => format!("The fall of {}", content.enemies[enemy].title),
            DialogueTrigger::Victory => "A victory".to_owned(),
            _ => "A death".to_owned(),
        };
        let lines = exchange.lines.iter().map(|line| {
            let speaker = &content.speakers[&line.by];
            format!("{}\n{}", colored(speaker.color.into(), &speaker.title), line.text)
        });
        let entry =
            Entry::new(&heading, if at == 0 { "Plot" } else { "" }, lines.collect::<Vec<_>>().join("\n\n"));
        let opening: String = exchange.lines[0].text.chars().take(28).collect();
        if at == 0 { entry } else { Entry { title: format!("{}\u{2026}", opening.trim_end()), ..entry } }
    });
    entries.collect()
}

/// What is shown in a tab without entries.
pub(super) fn none_in(tab: Tab) -> Entry {
    let detail = match tab {
        Tab::Saves => "A run that you leave waits here.",
        Tab::History => "Each run that ends is listed here, with its replay.",
        Tab::Practice => "Any boss or pattern of bullets that you meet can be practised here.",
        Tab::Story => "What is said on your way down is written here.",
        _ => "",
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
    ];
    Entry {
        title: match summary.outcome {
            Ending::Won => "Won".to_owned(),
            Ending::Died => format!("Fell in {}", summary.realm),
            _ => format!("Left in {}", summary.realm),
        },
        note: format!("{}   {time}", title_of(&summary.mode)),
        heading: summary.kind(),
        detail: lines.join("\n"),
        picture: None,
        run: Some(summary.clone()),
        action: Some(action),
    }
}

/// The bosses that have been met, and then the patterns.
pub(super) fn drills(content: &Content, profile: &Profile) -> Vec<Entry> {
    let entry = |title: String, note: &str, about: String, tryout| Entry {
        heading: title.clone(),
        title,
        note: note.to_owned(),
        detail: format!("{about}\n\nAt the difficulty chosen on the title screen. Nothing of it is kept."),
        action: Some(("Practise", Action::Practise(Box::new(tryout)))),
        ..Entry::default()
    };
    let mut realms: Vec<_> =
        content.realms.iter().filter(|(_, realm)| profile.has_found("enemies", &realm.boss)).collect();
    let order = ["saga", "classic"].map(|mode| &content.modes[mode].floors[..]).concat();
    realms.sort_by_key(|(name, _)| order.iter().position(|it| it == *name).unwrap_or(usize::MAX));
    let bosses = realms.into_iter().map(|(name, realm)| {
        let about = format!("The boss of {}, in its arena.", realm.title);
        entry(content.enemies[&realm.boss].title.clone(), "Boss", about, Tryout::of_boss(content, name))
            .of(Sitter::Model(content.enemies[&realm.boss].prefab.clone()))
    });
    let patterns = content.patterns.keys().filter(|name| profile.has_found("patterns", name)).map(|name| {
        let about = "An enemy stands in an empty room, and fires it over and over.".to_owned();
        entry(title_of(name), "Pattern", about, Tryout::of_pattern(name))
    });
    bosses.chain(patterns).collect()
}

pub(super) fn feats(content: &Content, profile: &Profile) -> Vec<Entry> {
    let entries = content.feats.iter().map(|(name, feat)| {
        let (task, rewards) = (feat.task.describe(content), feat.rewards(content));
        Entry {
            title: feat.title.clone(),
            note: if profile.feats.contains(name) { "Done".to_owned() } else { String::new() },
            heading: feat.title.clone(),
            detail: if rewards.is_empty() {
                format!("{task}.")
            } else {
                format!("{task}.\n\nUnlocks: {rewards}.")
            },
            ..Entry::default()
        }
    });
    entries.collect()
}

pub(super) fn finds(content: &Content, profile: &Profile) -> Vec<Entry> {
    fn entry<T>(profile: &Profile, folder: &str, shelf: &Table<T>, title: fn(&T) -> &str) -> Entry {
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
            ..Entry::default()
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
