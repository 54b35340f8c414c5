//! `ashroot floor`

mod record;
mod sketch;

pub use record::Record;

use crate::{
    cli::{self, Shared},
    destination::{Destinations, Kind},
    output::{Failure, print_lines, sweep},
    plot, source,
};
use ashroot_sim::{
    content::{Content, Generator},
    dungeon::{Depth, Plan},
};

pub fn run(shared: &Shared, options: &cli::Floor) -> Result<(), Failure> {
    options.plot.iter().try_for_each(|file| Destinations::new(shared, []).check(file, Kind::Picture))?;
    let content = source::content(shared)?;
    let (realm, depth) = realm_and_depth(&content, shared, options);
    let plan = |seed| match realm {
        Some(realm) => Plan::in_realm(&content, &shared.setup(seed), depth, realm),
        None => Plan::new(&content, &shared.setup(seed), depth),
    };
    let mut generator = plan(shared.first_seed())?.generator;
    if let Some(other) = options.generator.as_ref().filter(|other| other.name() != generator.name()) {
        generator.clone_from(other);
    }
    options
        .set
        .iter()
        .try_for_each(|(name, value)| generator.set(name, value))
        .map_err(|cause| Failure::Usage(format!("--set: {cause}")))?;
    let generate = |seed| {
        let mut plan = plan(seed)?;
        plan.generator = generator.clone();
        Ok(Record::of(&plan.preview()?, seed, &generator))
    };
    let mut to_plot = options.plot.as_deref();
    sweep(shared.first_seed(), options.count, generate, |record| {
        to_plot.take().map_or(Ok(()), |file| plot::floor(&record, &content, file))?;
        print_lines(shared.json, &record, Record::lines)
    })
}

/// The realm that is named; else, with no depth given, the mode's first that has the generator.
fn realm_and_depth<'a>(
    content: &'a Content,
    shared: &Shared,
    options: &'a cli::Floor,
) -> (Option<&'a str>, Depth) {
    let uses = |realm: &&String| {
        let is_alike = |wanted: &Generator| wanted.name() == content.realms[*realm].generator.name();
        options.depth.is_none() && options.generator.as_ref().is_some_and(is_alike)
    };
    let mut floors = content.modes.get(shared.mode()).into_iter().flat_map(|mode| &mode.floors);
    let realm = options.realm.as_ref().or(floors.find(uses)).map(String::as_str);
    let home = realm.and_then(|realm| content.home_of(realm, shared.mode())).map(|home| home.1);
    (realm, options.depth.map(Depth).or(home).unwrap_or_default())
}
