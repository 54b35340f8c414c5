//! Recorded runs, and their files taken apart as `docs/formats.md` describes them.

use super::{checkout, classic, content};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::seed::Seed;
use ashroot_save::{ReplayFile, RunMeta, SeedOrigin, recording::Recorder};
use ashroot_sim::{
    input::Input,
    run::{Carryover, Run},
};
use rmpv::Value;
use std::{
    io::{Read, Write},
    path::PathBuf,
};

/// A run that is being recorded as the game does it, with the bot for the player's hands.
pub struct Take {
    pub run: Run,
    pub recorder: Recorder,
    pub label: RunMeta,
    pub bot: Bot,
}

/// A stored file in pieces.
pub struct Pieces {
    pub heading: String,
    /// The packed bytes of each part, and the size that they are said to unpack to.
    pub parts: Vec<(Vec<u8>, u32)>,
}

pub fn stored(name: &str) -> PathBuf {
    checkout().join("tests/stored").join(name)
}

impl Take {
    pub fn of(run: Run) -> Self {
        let (label, bot) =
            (RunMeta::new(SeedOrigin::Random, Carryover::default()), Bot::new(Skill::Expert, Seed(1)));
        Self { recorder: Recorder::new(&run), run, label, bot }
    }

    pub fn classic() -> Self {
        Self::of(Run::new(content().clone(), classic(1, "normal")).unwrap())
    }

    pub fn tick(&mut self, input: Input) {
        self.recorder.tick(&mut self.run, &[input]);
        self.label.discoveries.observe(self.run.first_view());
    }

    /// Lets the bot play.
    pub fn until(&mut self, is_done: impl Fn(&Run) -> bool) -> &mut Self {
        while !is_done(&self.run) {
            assert!(
                self.run.world().outcome.is_none() && self.run.world().now.0 < 200_000,
                "it never came to that"
            );
            let input = self.bot.input(self.run.first_view());
            self.tick(input);
        }
        self
    }

    pub fn play(&mut self, ticks: u32) -> &mut Self {
        let until = self.run.world().now.0 + ticks;
        self.until(|run| run.world().now.0 == until)
    }

    /// Walks into a fight, unless in one, and stands still until that is fatal.
    pub fn die(&mut self) -> &mut Self {
        self.until(|run| run.world().level.fight.is_some());
        while self.run.world().outcome.is_none() {
            assert!(self.run.world().now.0 < 200_000, "nothing killed the player");
            self.tick(Input::default());
        }
        self
    }

    pub fn tape(&self) -> ReplayFile {
        ReplayFile::new(self.label.clone(), self.recorder.recording(&self.run))
    }
}

impl Pieces {
    pub fn of(bytes: &[u8]) -> Self {
        let (heading, mut rest) =
            bytes[..bytes.len() - 8].split_at(bytes.iter().position(|&it| it == b'\n').unwrap() + 1);
        let mut parts = Vec::new();
        while !rest.is_empty() {
            let [length, size] =
                [0, 1].map(|_| u32::from_le_bytes(rest.split_off(..4).unwrap().try_into().unwrap()));
            parts.push((rest.split_off(..length as usize).unwrap().to_vec(), size));
        }
        Self { heading: String::from_utf8(heading.to_vec()).unwrap(), parts }
    }

    /// With a checksum that holds.
    pub fn sealed(&self) -> Vec<u8> {
        let mut bytes = self.heading.clone().into_bytes();
        for (packed, size) in &self.parts {
            bytes.extend([packed.len() as u32, *size].iter().flat_map(|number| number.to_le_bytes()));
            bytes.extend(packed);
        }
        bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    pub fn plain(&self, part: usize) -> Vec<u8> {
        let mut plain = Vec::new();
        brotli::Decompressor::new(&self.parts[part].0[..], 4096).read_to_end(&mut plain).unwrap();
        plain
    }

    pub fn set_plain(&mut self, part: usize, plain: &[u8]) {
        let mut packer = brotli::CompressorWriter::new(Vec::new(), 4096, 1, 22);
        packer.write_all(plain).unwrap();
        self.parts[part] = (packer.into_inner(), plain.len() as u32);
    }

    pub fn value(&self, part: usize) -> Value {
        rmpv::decode::read_value(&mut &self.plain(part)[..]).unwrap()
    }

    /// Changes what lies at a path such as `inputs.0.turn.7` in a part.
    pub fn change(&mut self, part: usize, path: &str, change: impl FnOnce(&mut Value)) {
        let (mut value, mut plain) = (self.value(part), Vec::new());
        change(path.split('.').fold(&mut value, |value, step| match value {
            Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
            Value::Map(fields) => {
                &mut fields.iter_mut().find(|(name, _)| name.as_str() == Some(step)).unwrap().1
            }
            other => panic!("{other} has no {step}"),
        }));
        rmpv::encode::write_value(&mut plain, &value).unwrap();
        self.set_plain(part, &plain);
    }

    /// The number of the first segment's `content` or `timeline`.
    pub fn first(&self, what: &str) -> usize {
        self.value(0)["segments"][0][what].as_u64().unwrap() as usize
    }
}
