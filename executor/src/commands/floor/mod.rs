//! `ashroot floor`: generates floors, and shows each as text, JSON or an image.

mod map_image;
mod record;
mod text;
mod tiles;

use crate::{
    cli::{FloorArgs, GlobalArgs},
    destination::{Destinations, OutputKind},
    error::CommandError,
    load,
    output::print_record_lines,
    plot,
    progress::sweep_seeds,
};
use ashroot_content::Content;
use ashroot_core::ids::Depth;
use ashroot_level::dungeon::FloorPlan;
use map_image::MapImage;
use record::FloorRecord;

pub fn run(global: &GlobalArgs, args: &FloorArgs) -> Result<(), CommandError> {
    if let Some(file) = &args.plot {
        Destinations::new(global, []).check(file, OutputKind::Image)?;
    }
    let content = load::content(global)?;
    let realm = choose_realm(&content, global, args);
    let depth = choose_depth(&content, global, args, realm);
    let plan_for = |seed| match realm {
        Some(realm) => FloorPlan::in_realm(&content, &global.setup(seed, &content)?, depth, realm),
        None => FloorPlan::new(&content, &global.setup(seed, &content)?, depth),
    };

    // The realm's own generator keeps its parameters, unless another kind is asked for.
    let mut generator = plan_for(global.first_seed())?.generator;
    if let Some(other) = args.generator.as_ref().filter(|other| other.name() != generator.name()) {
        generator.clone_from(other);
    }
    for (name, value) in &args.set {
        generator.set(name, value).map_err(|error| CommandError::Usage(format!("--set: {error}")))?;
    }

    let generate = |seed| {
        let mut plan = plan_for(seed)?;
        plan.generator = generator.clone();
        Ok(FloorRecord::new(&plan.preview()?, seed, &generator))
    };
    // Only the first floor is plotted.
    let mut plot_file = args.plot.as_deref();
    sweep_seeds(global.first_seed(), args.count, generate, |record| {
        if let Some(file) = plot_file.take() {
            plot::save(&MapImage::new(&record, &content), file)?;
        }
        print_record_lines(global.json, &record, text::describe_floor)
    })
}

/// The realm of `--realm`. Without that and `--depth`, it is the mode's first realm that has the `--generator`.
fn choose_realm<'a>(content: &'a Content, global: &GlobalArgs, args: &'a FloorArgs) -> Option<&'a str> {
    if args.realm.is_some() || args.depth.is_some() {
        return args.realm.as_deref();
    }
    let generator = args.generator.as_ref()?;
    let realms = &content.modes.get(global.mode())?.floors;
    realms
        .iter()
        .find(|realm| content.realms[*realm].generator.name() == generator.name())
        .map(String::as_str)
}

/// The depth of `--depth`, or else the one at which the realm is normally played.
fn choose_depth(content: &Content, global: &GlobalArgs, args: &FloorArgs, realm: Option<&str>) -> Depth {
    let usual_depth =
        realm.and_then(|realm| content.home_realm(realm, global.mode())).map(|(_, depth)| depth);
    args.depth.map(Depth).or(usual_depth).unwrap_or_default()
}
