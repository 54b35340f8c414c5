//! `ashroot check`

use crate::{
    cli::{Check, Shared},
    destination::{self, Destinations, Kind},
    output::{Failure, say, say_json},
    source,
};
use ashroot::assets::Data;
use ashroot_sim::{
    content::{Content, Diagnostic, Diagnostics},
    dungeon::{Depth, FloorError, Plan, Setup},
    seed::Seed,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub fn run(shared: &Shared, options: &Check) -> Result<(), Failure> {
    options.dump.iter().try_for_each(|file| Destinations::new(shared, []).check(file, Kind::Dump))?;
    let content = match source::data(shared).and_then(|data| try_rooms(source::load(&data)?, &data)) {
        Ok(content) => content,
        Err(faults) => {
            faults.0.iter().filter(|_| shared.json).try_for_each(say_json)?;
            return Err(faults.into());
        }
    };
    if let Some(file) = &options.dump {
        destination::write(file, ron::to_string(&*content).map_err(|error| Failure::of_file(file, error))?)?;
    }
    let counts = [
        ("rooms", content.rooms.len()),
        ("trees", content.trees.len()),
        ("enemies", content.enemies.len()),
        ("behaviors", content.behaviors.len()),
        ("patterns", content.patterns.len()),
        ("pools", content.pools.len()),
        ("weapons", content.weapons.len()),
        ("items", content.items.len()),
        ("relics", content.relics.len()),
    ];
    if shared.json {
        say_json(&BTreeMap::from(counts))
    } else {
        say(format!("No faults: {}.", counts.map(|(what, count)| format!("{count} {what}")).join(", ")))
    }
}

/// Whether a room has space for its trees shows only when it meets a realm, so this builds each in each.
fn try_rooms(content: Arc<Content>, data: &Data) -> Result<Arc<Content>, Diagnostics> {
    let mut faults = BTreeSet::new();
    for (name, mode) in &content.modes {
        for (depth, realm) in (0..).zip(&mode.floors) {
            let plan = Plan::new(&content, &Setup::new(Seed(1), name, "normal"), Depth(depth));
            let list = &content.room_lists[&content.realms[realm].rooms];
            for room in [&list.start, &list.combat, &list.treasure, &list.boss].into_iter().flatten() {
                if let Err(FloorError::Room { room, flaw }) =
                    plan.clone().and_then(|plan| plan.trial(&room.name))
                {
                    faults.insert(Diagnostic::of_file(data.shown(&format!("rooms/{room}.rgs")), flaw));
                }
            }
        }
    }
    if faults.is_empty() { Ok(content) } else { Err(Diagnostics(faults.into_iter().collect())) }
}
