//! The commands and their options.

use crate::{
    balance::Balance,
    values::{file_ending_in, one_of, pattern_name, setting, size, subject},
};
use ashroot::{
    assets::Home,
    settings::{Camera, Quality},
};
use ashroot_sim::{
    bot::Skill,
    dungeon::{Generator, Setup},
    seed::Seed,
    tryout::{Roll, Subject},
};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use std::path::PathBuf;

pub const MODE: &str = "saga";
pub const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

/// A first-person bullet-hell roguelike. Without a command, it opens the game.
#[derive(Parser)]
#[command(name = "ashroot", version)]
pub struct Cli {
    #[command(flatten)]
    pub shared: Shared,
    #[command(flatten)]
    pub play: Play,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Shared {
    /// The content folder [default: a checkout's data/, else the built-in copy]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The folder for settings, saves, replays and mods [default: $ASHROOT_HOME, else the platform's]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// A folder or a zip file laid over the content, after those in the home's mods/; may be repeated
    #[arg(long = "mod", global = true, value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Leave out the mods in the home's mods/
    #[arg(long, global = true)]
    pub no_mods: bool,
    /// Use the seed of today's UTC date
    #[arg(long, global = true, conflicts_with = "seed")]
    pub daily: bool,
    /// A number or any text [default: random in `play`, else 1]
    #[arg(long, global = true, allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// How many rooms and enemies, and how tough [default: normal; all three in `balance`; on the title screen, as last time]
    #[arg(long, global = true, value_parser = DIFFICULTIES)]
    pub difficulty: Option<String>,
    /// saga, classic, endless, or another file in modes/ [default: saga; on the title screen, as last time]
    #[arg(long, global = true)]
    pub mode: Option<String>,
    /// An augment pool to use in the place of all others
    #[arg(long, global = true, value_name = "FILE")]
    pub pool: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the game
    Play(Play),
    /// Let the bot play to a tick, and write the frame
    Screenshot(Screenshot),
    /// Load and validate all content, listing every fault
    Check(Check),
    /// Generate floors
    Floor(Floor),
    /// Roll augments
    Augments(Augments),
    /// Let the bot play whole runs, without a window
    Simulate(Simulate),
    /// Report what an augment pool does to play
    Balance(Balance),
    /// Prove that each pattern can be dodged, and has to be
    Patterns(Patterns),
    /// Re-run, describe or show a replay or a save
    #[command(subcommand)]
    Replay(Replay),
    /// List the history, the feats and what has been found
    Profile,
    /// List the lines of the story, and which of them have no voice
    Story,
}

#[derive(Subcommand)]
pub enum Replay {
    /// Play it again without a window, and name the first tick that differs
    Verify { file: PathBuf },
    /// Say what run it is of
    Info { file: PathBuf },
    /// Show it, with pause, speed, seek and a free camera
    Watch {
        file: PathBuf,
        /// The tick to begin at, at 60 a second
        #[arg(long, value_name = "N", default_value_t = 0)]
        tick: u32,
        #[command(flatten)]
        window: Window,
    },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Options of play")]
pub struct Play {
    /// Begin in this realm: midgard, alfheimr, nidavellir, niflheim, hel, or another file in realms/
    #[arg(long, value_name = "NAME")]
    pub realm: Option<String>,
    /// Watch the bot play
    #[arg(long, value_name = "SKILL", value_parser = one_of::<Skill>())]
    pub bot: Option<Skill>,
    #[command(flatten)]
    pub window: Window,
    /// Play one room scene, as the editor's Play button does
    #[arg(long, value_name = "FILE")]
    pub override_scene: Option<PathBuf>,
    /// Try one enemy, behavior, pattern, tree or realm by itself, such as patterns/loom; `range`, the firing range; or `storm[:N]`, N harmless bullets
    #[arg(long = "try", value_name = "FOLDER/NAME", value_parser = subject)]
    pub subject: Option<Subject>,
    /// Begin with the tutorial
    #[arg(long, conflicts_with_all = ["realm", "bot", "override_scene", "subject", "measure"])]
    pub tutorial: bool,
    /// Start with this file of weapons/
    #[arg(long, value_name = "NAME")]
    pub weapon: Option<String>,
    /// Start with this augment on; up to four times
    #[arg(long, value_name = "POOL:SEED[:DEPTH]")]
    pub wear: Vec<Roll>,
    /// Start a run, close when it ends, and report what its frames cost
    #[arg(long)]
    pub measure: bool,
    /// Stop measuring at this tick
    #[arg(long, value_name = "TICK", requires = "measure")]
    pub until: Option<u32>,
    /// Count every frame as 1/N s while measuring, however long it takes
    #[arg(long, value_name = "N", requires = "measure", value_parser = value_parser!(u32).range(10..=1000))]
    pub frame_rate: Option<u32>,
}

#[derive(Args, Default, PartialEq)]
pub struct Window {
    /// Through the eyes, or over the shoulder [default: as last time]
    #[arg(long, value_parser = one_of::<Camera>())]
    pub camera: Option<Camera>,
    /// How much the picture may cost [default: as in the settings]
    #[arg(long, value_parser = one_of::<Quality>())]
    pub quality: Option<Quality>,
    /// The window's size in pixels [default: as last time; 1280x720 in a screenshot or a measurement]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
}

#[derive(Args)]
pub struct Screenshot {
    /// The tick to show, at 60 a second [default: the title screen]
    #[arg(long, value_name = "N")]
    pub tick: Option<u32>,
    /// The picture to write
    #[arg(long, value_name = "FILE.png", default_value = "screenshot.png")]
    #[arg(value_parser = |text: &str| file_ending_in(text, &["png"]))]
    pub out: PathBuf,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Args)]
pub struct Check {
    /// Write all content, room templates included, to one RON file
    #[arg(long, value_name = "FILE")]
    pub dump: Option<PathBuf>,
}

#[derive(Args)]
pub struct Floor {
    /// How rooms are laid out; the mode's realm that has it is used [default: the realm's own]
    #[arg(long, value_parser = PossibleValuesParser::new(["grid", "crawler", "halls", "trails", "caves"]).try_map(|name| name.parse::<Generator>()))]
    pub generator: Option<Generator>,
    /// A file in realms/ [default: the mode's at the depth]
    #[arg(long, value_name = "NAME")]
    pub realm: Option<String>,
    /// How many floors, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    /// How many floors lie above it [default: as in the realm's mode]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=10_000))]
    pub depth: Option<u32>,
    /// Set a parameter of the generator, such as rooms=20, winding.ratio=0.5 or split_factor=0.3..0.7
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
    /// Draw the first floor to an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| file_ending_in(text, &["svg", "png"]))]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct Augments {
    /// How many augments, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    /// How many floors lie above the one they are found on
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub depth: u32,
    /// Chart rarities and stats in an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| file_ending_in(text, &["svg", "png"]))]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct Simulate {
    /// How many runs, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    /// How well the bot plays [default: expert, or as in the save]
    #[arg(long, value_parser = one_of::<Skill>())]
    pub skill: Option<Skill>,
    /// Write the run's replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Save the run on each room cleared, as the game does, and play on
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Save at this tick only
    #[arg(long, value_name = "TICK", requires = "save")]
    pub save_at: Option<u32>,
    /// Play a save to its end. It has its own seed, mode, difficulty and content
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
    /// Have the bot take no notice of the threat ring
    #[arg(long)]
    pub no_ring: bool,
    /// Say which files of content the runs did not use
    #[arg(long)]
    pub coverage: bool,
}

#[derive(Args)]
pub struct Patterns {
    /// Files of patterns/, by name or path [default: all]
    #[arg(value_name = "NAME", value_parser = pattern_name)]
    pub names: Vec<String>,
    /// How many rolls of each; the first four are the extremes of its ranges
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub rolls: u32,
}

impl Shared {
    /// The first seed of a sweep.
    pub fn first_seed(&self) -> Seed {
        self.seed.as_deref().and_then(|text| text.parse().ok()).unwrap_or(Seed(1))
    }

    pub fn mode(&self) -> &str {
        self.mode.as_deref().unwrap_or(MODE)
    }

    pub fn difficulty(&self) -> &str {
        self.difficulty.as_deref().unwrap_or("normal")
    }

    pub fn home(&self) -> Home {
        Home::new(self.home.clone())
    }

    pub fn setup(&self, seed: Seed) -> Setup {
        Setup::new(seed, self.mode(), self.difficulty())
    }
}
