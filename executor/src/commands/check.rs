//! `ashroot check`: loads and validates all content.

use crate::{
    cli::{CheckArgs, GlobalArgs},
    destination::{self, Destinations, OutputKind},
    error::CommandError,
    load,
    output::{print_json, print_line},
};
use ashroot::assets::ContentFiles;
use ashroot_content::{Content, Diagnostic, Diagnostics};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, FloorPlan, RunSetup};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub fn run(global: &GlobalArgs, args: &CheckArgs) -> Result<(), CommandError> {
    if let Some(file) = &args.dump {
        Destinations::new(global, []).check(file, OutputKind::Dump)?;
    }
    let content = match load_and_check(global) {
        Ok(content) => content,
        Err(diagnostics) => {
            if global.json {
                diagnostics.0.iter().try_for_each(print_json)?;
            }
            return Err(diagnostics.into());
        }
    };
    if let Some(file) = &args.dump {
        let text = ron::to_string(&*content).map_err(|error| CommandError::in_file(file, error))?;
        destination::write(file, text)?;
    }
    let counts = [
        ("rooms", content.rooms.len()),
        ("trees", content.trees.len()),
        ("enemies", content.enemies.len()),
        ("behaviors", content.behaviors.len()),
        ("patterns", content.patterns.len()),
        ("pools", content.pools.len()),
        ("stats", content.stats.len()),
        ("weapons", content.weapons.len()),
        ("items", content.items.len()),
        ("relics", content.relics.len()),
    ];
    if global.json {
        print_json(&BTreeMap::from(counts))
    } else {
        print_line(format!(
            "No errors: {}.",
            counts.map(|(kind, count)| format!("{count} {kind}")).join(", ")
        ))
    }
}

fn load_and_check(global: &GlobalArgs) -> Result<Arc<Content>, Diagnostics> {
    let data = load::data(global)?;
    let library = load::library(&data)?;
    let mut errors = check_rooms(&library.content, &data);
    errors.extend(library.flaws().into_iter().map(|flaw| data.locate(flaw)));
    if errors.is_empty() { Ok(library.content) } else { Err(Diagnostics(errors.into_iter().collect())) }
}

/// Builds each room in each realm that uses it. Only that shows whether the room has space for the realm's trees.
fn check_rooms(content: &Content, data: &ContentFiles) -> BTreeSet<Diagnostic> {
    let mut diagnostics = BTreeSet::new();
    for (mode_id, mode) in &content.modes {
        for (depth, realm) in (0..).zip(&mode.floors) {
            let plan = FloorPlan::new(content, &RunSetup::new(Seed(1), mode_id, "normal"), Depth(depth));
            let list = &content.room_lists[&content.realms[realm].rooms];
            for entry in [&list.start, &list.combat, &list.treasure, &list.boss].into_iter().flatten() {
                let built = plan.clone().and_then(|plan| plan.single_room(&entry.name));
                if let Err(FloorError::Room { room, cause: message }) = built {
                    diagnostics.insert(Diagnostic::of_file(
                        data.display_path(&format!("rooms/{room}.rgs")),
                        message,
                    ));
                }
            }
        }
    }
    diagnostics
}
