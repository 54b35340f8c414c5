//! The panel beside each page: what the player has on, or had in a run that is listed.

use super::portrait::{Portraits, Sitter};
use crate::ui::{Pen, Scene, dim, offer::CORE, rich::colored};
use ashroot_keep::Summary;
use ashroot_sim::augment::REGISTRY;

/// Of more, the earliest are only counted.
const MOST_NAMED: usize = 10;

pub(super) fn of_run(pen: Pen, scene @ &Scene { run, .. }: &Scene, portraits: &mut Portraits) {
    let (player, content) = (&run.world().player, run.content());
    let worn = player.augments.iter().map(|augment| colored(augment.color.into(), &augment.name));
    let relics = player.gear.relics.iter().filter_map(|name| content.relics.get(name));
    let relics = relics.map(|relic| colored(relic.color.into(), &relic.title));
    let text = [section("AUGMENTS", worn.collect()), section("RELICS", relics.collect())];
    fill(pen, "EQUIPMENT", &run.weapon().title, text.join("\n\n"));
    pen.picture("weapon_picture", portraits.of(&Sitter::Model(run.weapon().prefab.clone()), scene));
    let column = |cell: &dyn Fn(usize) -> String| (0..CORE).map(cell).collect::<Vec<_>>().join("\n");
    pen.show("stats", true);
    pen.write("stat_names", column(&|stat| REGISTRY[stat].label.to_owned()));
    pen.write("stat_values", column(&|stat| (REGISTRY[stat].show)(&player.stats)));
}

/// Without a run, it is what the next one starts with.
pub(super) fn of_record(
    pen: Pen,
    scene @ &Scene { content, settings, survey, .. }: &Scene,
    run: Option<&Summary>,
    portraits: &mut Portraits,
) {
    let bequest = survey.profile.bequest(content, "saga", settings.weapon.as_ref(), settings.keep_boosts);
    let first = bequest.weapon.as_ref().unwrap_or(&content.heroes[&content.modes["saga"].hero].weapon);
    let title = run.map_or(&content.weapons[first].title, |run| &run.weapon);
    let (heading, text) = match run {
        Some(run) => {
            let lists = [("AUGMENTS", &run.augments), ("RELICS", &run.relics), ("BOOSTS", &run.boosts)];
            (
                "EQUIPMENT IN THAT RUN",
                lists.map(|(heading, names)| section(heading, names.clone())).join("\n\n"),
            )
        }
        None => {
            let boosts = bequest.boosts.iter().filter_map(|(name, count)| {
                Some(format!("{count} \u{d7} {}", content.items.get(name)?.title))
            });
            ("THE NEXT SAGA STARTS WITH", section("BOOSTS", boosts.collect()))
        }
    };
    fill(pen, heading, title, text);
    let weapon = content.weapons.values().find(|weapon| weapon.title == *title);
    pen.picture(
        "weapon_picture",
        weapon.and_then(|weapon| portraits.of(&Sitter::Model(weapon.prefab.clone()), scene)),
    );
    pen.show("stats", false);
}

fn fill(pen: Pen, heading: &str, weapon: &str, text: String) {
    pen.write("heading", heading);
    pen.write("weapon_name", weapon);
    pen.write_rich("equipment", text);
}

fn section(heading: &str, mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED {
        let earlier = names.len() - MOST_NAMED + 1;
        names.splice(..earlier, [format!("{earlier} earlier ones")]);
    }
    format!("{}\n{}", dim(heading), if names.is_empty() { "None".to_owned() } else { names.join(",  ") })
}
