//! `ashroot check`

use crate::{
    cli::{Check, Shared},
    output::{Failure, say, say_json},
    source,
};
use ashroot_sim::{
    content::{Content, Fault, Faults},
    dungeon::{Depth, FloorError, Plan, Setup},
    seed::Seed,
};
use std::{collections::BTreeSet, sync::Arc};

pub fn run(shared: &Shared, options: &Check) -> Result<(), Failure> {
    let content = match source::content(shared).and_then(try_floors) {
        Ok(content) => content,
        Err(faults) => {
            faults.0.iter().filter(|_| shared.json).try_for_each(say_json)?;
            return Err(faults.into());
        }
    };
    if let Some(file) = &options.dump {
        source::write(file, ron::to_string(&*content).map_err(|error| Failure::of_file(file, error))?)?;
    }
    let counts = [
        ("rooms", content.rooms.len()),
        ("trees", content.trees.len()),
        ("enemies", content.enemies.len()),
        ("behaviors", content.behaviors.len()),
        ("patterns", content.patterns.len()),
        ("pools", content.pools.len()),
    ];
    if shared.json {
        say_json(&std::collections::BTreeMap::from(counts))
    } else {
        say(format!("No faults: {}.", counts.map(|(what, count)| format!("{count} {what}")).join(", ")))
    }
}

/// Some faults show only when files meet: makes each floor of each mode at each difficulty, and plants each room.
fn try_floors(content: Arc<Content>) -> Result<Arc<Content>, Faults> {
    let mut faults = BTreeSet::new();
    for (name, mode) in &content.modes {
        for (difficulty, depth) in content
            .difficulties
            .keys()
            .flat_map(|name| (0..mode.floors.len()).map(move |depth| (name, depth)))
        {
            let plan = Plan::new(&content, &Setup::new(Seed(1), name, difficulty), Depth(depth as u32));
            let list = &content.room_lists[&content.realms[&mode.floors[depth]].rooms];
            let rooms = [&list.start, &list.combat, &list.treasure, &list.boss]
                .into_iter()
                .flatten()
                .filter(|_| difficulty == "normal");
            let trials = rooms.map(|room| plan.clone()?.trial(&room.name));
            for error in trials.chain([plan.clone().and_then(|plan| plan.generate())]).filter_map(Result::err)
            {
                faults.insert(match error {
                    FloorError::Layout { realm, cause } => {
                        Fault::of_file(format!("realms/{realm}.ron"), cause).at("generator")
                    }
                    FloorError::Room { room, flaw } => Fault::of_file(format!("rooms/{room}.rgs"), flaw),
                    other => Fault::of_file(format!("modes/{name}.ron"), other),
                });
            }
        }
    }
    if faults.is_empty() { Ok(content) } else { Err(Faults(faults.into_iter().collect())) }
}
