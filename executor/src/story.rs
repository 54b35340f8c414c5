//! `ashroot story`

use crate::{
    cli::Shared,
    output::{Failure, print},
    source,
};
use ashroot_sim::story::Speaker;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct Record<'a> {
    pool: &'a str,
    /// Counted from 0 in its pool.
    exchange: usize,
    by: &'a str,
    text: &'a str,
    /// Where its voice belongs, inside the content folder, and whether it is there.
    file: String,
    voiced: bool,
    speaker: &'a Speaker,
}

pub fn run(shared: &Shared) -> Result<(), Failure> {
    let library = source::library(&source::data(shared)?)?;
    for (pool, talk) in &library.content.story {
        for (exchange, line) in
            talk.exchanges.iter().enumerate().flat_map(|(at, it)| it.lines.iter().map(move |line| (at, line)))
        {
            let (file, voiced) = (line.voice_file(), library.voice(line).is_some());
            let speaker = &library.content.speakers[&line.by];
            print(
                shared.json,
                &Record { pool, exchange, by: &line.by, text: &line.text, file, voiced, speaker },
            )?;
        }
    }
    Ok(())
}

impl fmt::Display for Record<'_> {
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
