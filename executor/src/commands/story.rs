//! `ashroot story`: lists the lines of the story, and whether each has a voice file.

use crate::{cli::GlobalArgs, error::CommandError, load, output::print_record};
use ashroot_content::Speaker;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct LineRecord<'a> {
    pool: &'a str,
    /// The index of the exchange in its pool, from 0.
    exchange: usize,
    by: &'a str,
    text: &'a str,
    /// The path of the line's voice file, inside the content folder.
    file: String,
    /// Whether that file exists.
    voiced: bool,
    speaker: &'a Speaker,
}

pub fn run(global: &GlobalArgs) -> Result<(), CommandError> {
    let library = load::library(&load::data(global)?)?;
    for (pool, dialogue) in &library.content.story {
        for (index, exchange) in dialogue.exchanges.iter().enumerate() {
            for line in &exchange.lines {
                let record = LineRecord {
                    pool,
                    exchange: index,
                    by: &line.by,
                    text: &line.text,
                    file: line.voice_file(),
                    voiced: library.voice(line).is_some(),
                    speaker: &library.content.speakers[&line.by],
                };
                print_record(global.json, &record)?;
            }
        }
    }
    Ok(())
}

impl fmt::Display for LineRecord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { pool, exchange, text, speaker, .. } = self;
        write!(
            f,
            "{pool} {exchange}  {}: {text}{}",
            speaker.title,
            if self.voiced { "" } else { "  (no voice)" }
        )
    }
}
