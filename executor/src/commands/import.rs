//! `ashroot import`: translates a BulletML file into a pattern.

use crate::{
    cli::{GlobalArgs, ImportArgs},
    destination::{self, Destinations, OutputKind},
    error::CommandError,
    load,
    output::print_record,
};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct ImportRecord {
    out: String,
}

pub fn run(global: &GlobalArgs, args: &ImportArgs) -> Result<(), CommandError> {
    Destinations::new(global, [&args.file]).check(&args.out, OutputKind::Pattern)?;
    let bytes = load::file_up_to(&args.file, ashroot_bulletml::MAX_FILE_SIZE)?;
    let pattern = ashroot_bulletml::import(&args.file.display().to_string(), &bytes, args.scale)?;
    destination::write(&args.out, pattern)?;
    print_record(global.json, &ImportRecord { out: args.out.display().to_string() })
}

impl fmt::Display for ImportRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Wrote {}.", self.out)
    }
}
