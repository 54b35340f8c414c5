//! The subcommands and their arguments. The doc comments here are the text of `--help`.

use crate::arg_parsers::{
    file_ending_in, name_and_value, number_in, one_of, pattern_id, sandbox_subject, window_size,
};
use ashroot::{
    assets::PlayerFolder,
    settings::{CameraPerspective, Quality},
};
use ashroot_bot::{
    bot::{Skill, Tool},
    sandbox::{AugmentSpec, Subject},
};
use ashroot_content::Content;
use ashroot_content::Generator;
use ashroot_core::seed::Seed;
use ashroot_level::dungeon::{FloorError, RunSetup};
use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use std::path::PathBuf;

pub const DEFAULT_MODE: &str = "saga";
pub const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

/// A first-person bullet-hell roguelike. Without a command, it opens the game.
#[derive(Parser)]
#[command(name = "ashroot", version)]
pub struct Cli {
    #[command(flatten)]
    pub global: GlobalArgs,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct GlobalArgs {
    /// The content folder [default: a checkout's data/, else the built-in copy]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The folder for settings, saves, replays and mods [default: $ASHROOT_HOME, else the platform's]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// A folder or a zip file to load on top of the content, after those in the home's mods/; may be repeated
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
    /// How many rooms and enemies, and how tough [default: normal; all three in `balance`; on the title screen, the one used last]
    #[arg(long, global = true, value_parser = DIFFICULTIES)]
    pub difficulty: Option<String>,
    /// saga, classic, endless, or another file in modes/ [default: saga; on the title screen, the one used last]
    #[arg(long, global = true)]
    pub mode: Option<String>,
    /// tyr, skadi, thor, freyja, or another file in heroes/ [default: the mode's; on the title screen, the one used last]
    #[arg(long, global = true, value_name = "NAME")]
    pub hero: Option<String>,
    /// Take the first N steps of the mode's ladder of Heat
    #[arg(long, global = true, value_name = "N")]
    pub heat: Option<usize>,
    /// An augment pool to use in place of all others, except those of weapons
    #[arg(long, global = true, value_name = "FILE")]
    pub pool: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the game
    Play(PlayArgs),
    /// Let the bot play to a tick, and write the frame
    Screenshot(ScreenshotArgs),
    /// Load and validate all content, and list every error
    Check(CheckArgs),
    /// Generate floors
    Floor(FloorArgs),
    /// Roll augments
    Augments(AugmentsArgs),
    /// Let the bot play whole runs, without a window
    Simulate(SimulateArgs),
    /// Report what an augment pool does to play
    Balance(BalanceArgs),
    /// Prove that each pattern can be dodged, and hits a player who does not dodge
    Patterns(PatternsArgs),
    /// Translate a BulletML file into a pattern
    Import(ImportArgs),
    /// Fire one pattern alone, in empty space, and count its bullets
    Trace(TraceArgs),
    /// Re-run, describe or show a replay or a save
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// List the history, the feats and what has been found
    Profile,
    /// List the lines of the story, and which of them have no voice
    Story,
    /// Compare a language with English, and list what it lacks
    Language(LanguageArgs),
}

#[derive(Subcommand)]
pub enum ReplayCommand {
    /// Play the file again without a window, and name the first tick that differs
    Verify { file: PathBuf },
    /// Describe the run that the file holds
    Info { file: PathBuf },
    /// Show the run, with pause, speed, seek and a free camera
    Watch {
        file: PathBuf,
        /// The tick to begin at, at 60 a second
        #[arg(long, value_name = "N", default_value_t = 0)]
        tick: u32,
        #[command(flatten)]
        window: WindowArgs,
    },
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Options of play")]
pub struct PlayArgs {
    /// Begin in this realm: midgard, alfheimr, nidavellir, niflheim, hel, or another file in realms/
    #[arg(long, value_name = "NAME")]
    pub realm: Option<String>,
    /// Watch the bot play
    #[arg(long, value_name = "SKILL", value_parser = one_of::<Skill>())]
    pub bot: Option<Skill>,
    #[command(flatten)]
    pub window: WindowArgs,
    /// Play one room scene, as the editor's Play button does
    #[arg(long, value_name = "FILE")]
    pub override_scene: Option<PathBuf>,
    /// Try one enemy, behavior, pattern, tree or realm by itself, such as patterns/loom; `range`, the firing range; or `storm[:N]`, N harmless bullets
    #[arg(long = "try", value_name = "FOLDER/NAME", value_parser = sandbox_subject)]
    pub subject: Option<Subject>,
    /// Begin with the tutorial
    #[arg(long, conflicts_with_all = ["realm", "bot", "override_scene", "subject", "measure"])]
    pub tutorial: bool,
    /// Start with this weapon, the name of a file in weapons/
    #[arg(long, value_name = "NAME")]
    pub weapon: Option<String>,
    /// Start with this augment equipped; up to four times
    #[arg(long, value_name = "POOL:SEED[:DEPTH]")]
    pub wear: Vec<AugmentSpec>,
    /// Start a run, close when it ends, and report what its frames cost
    #[arg(long)]
    pub measure: bool,
    /// Stop measuring at this tick
    #[arg(long, value_name = "TICK", requires = "measure")]
    pub until: Option<u32>,
    /// Count every frame as 1/N s while measuring, however long it takes
    #[arg(long, value_name = "N", requires = "measure", value_parser = value_parser!(u32).range(10..=1000))]
    pub frame_rate: Option<u32>,
    /// Count flashes while measuring, at 60 frames a second. This makes frames slower
    #[arg(long, requires = "measure", conflicts_with = "frame_rate")]
    pub flashes: bool,
}

#[derive(Args)]
pub struct LanguageArgs {
    /// The name of a folder in languages/, such as ru
    pub code: String,
    /// Print what the language lacks, in English, as a Fluent file to translate
    #[arg(long)]
    pub template: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct WindowArgs {
    /// First person, or over the shoulder [default: the one used last]
    #[arg(long, value_parser = one_of::<CameraPerspective>())]
    pub camera: Option<CameraPerspective>,
    /// The graphics quality [default: as in the settings]
    #[arg(long, value_parser = one_of::<Quality>())]
    pub quality: Option<Quality>,
    /// The name of a folder in languages/, or pseudo for longer, accented English [default: as in the settings]
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// The window's size in pixels [default: the size used last; 1280x720 in a screenshot or a measurement]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub size: Option<[u32; 2]>,
}

#[derive(Args)]
pub struct ScreenshotArgs {
    /// The tick to show, at 60 a second [default: the title screen]
    #[arg(long, value_name = "N")]
    pub tick: Option<u32>,
    /// The image file to write
    #[arg(long, value_name = "FILE.png", default_value = "screenshot.png")]
    #[arg(value_parser = |text: &str| file_ending_in(text, &["png"]))]
    pub out: PathBuf,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Write all content, room templates included, to one RON file
    #[arg(long, value_name = "FILE")]
    pub dump: Option<PathBuf>,
}

#[derive(Args)]
pub struct FloorArgs {
    /// How rooms are laid out; the mode's realm that has it is used [default: the realm's own]
    #[arg(long, value_parser = PossibleValuesParser::new(["grid", "crawler", "halls", "trails", "caves"]).try_map(|name| name.parse::<Generator>()))]
    pub generator: Option<Generator>,
    /// A file in realms/ [default: the mode's at the depth]
    #[arg(long, value_name = "NAME")]
    pub realm: Option<String>,
    /// How many floors, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    /// The floor's depth, where the first floor is 0 [default: as in the realm's mode]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=10_000))]
    pub depth: Option<u32>,
    /// Set a parameter of the generator, such as rooms=20, winding.ratio=0.5 or split_factor=0.3..0.7
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    pub set: Vec<(String, String)>,
    /// Draw the first floor to an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| file_ending_in(text, &["svg", "png"]))]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct AugmentsArgs {
    /// How many augments, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    /// The depth at which they are found, where the first floor is 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub depth: u32,
    /// Chart rarities and stats in an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| file_ending_in(text, &["svg", "png"]))]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct SimulateArgs {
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
    /// Have the bot ignore the threat ring
    #[arg(long)]
    pub no_ring: bool,
    /// Have the bot fight without a tool; several may be named
    #[arg(long, value_name = "TOOL", value_delimiter = ',', value_parser = one_of::<Tool>())]
    pub without: Vec<Tool>,
    /// Play one fight against these enemies in an empty yard, in place of a whole run
    #[arg(long, value_name = "ENEMY,ENEMY", value_delimiter = ',', conflicts_with_all = ["record", "save", "resume"])]
    pub fight: Vec<String>,
    /// Play one fight against this boss in its arena, as on a first floor, in place of a whole run
    #[arg(long, value_name = "ENEMY", conflicts_with_all = ["fight", "record", "save", "resume"])]
    pub boss: Option<String>,
    /// Search every two seconds of the fights for a way out, and count the moments that have one
    #[arg(long, conflicts_with = "resume")]
    pub ways_out: bool,
    /// Say which files of content the runs did not use
    #[arg(long)]
    pub coverage: bool,
}

#[derive(Args)]
pub struct BalanceArgs {
    /// Whole runs for each skill and difficulty, with seeds counting up [default: 10]
    #[arg(long, value_name = "N")]
    pub runs: Option<u32>,
    /// The most single fights. A stat is left out once its verdict is sure [default: 3000, or with --runs above 0, 10
    /// for each run up to 200]
    #[arg(long, value_name = "N")]
    pub fights: Option<u32>,
    /// Try every stat in every fight, for narrower intervals
    #[arg(long)]
    pub exhaustive: bool,
    /// Only this bot; may be repeated [default: all three. The average one plays the single fights]
    #[arg(long = "skill", value_name = "SKILL", value_parser = one_of::<Skill>())]
    pub skills: Vec<Skill>,
    /// Try only this stat in the single fights; may be repeated
    #[arg(long = "stat", value_name = "STAT")]
    pub stats: Vec<String>,
    /// A second pool, to play on the same seeds
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// The report to write
    #[arg(long, value_name = "FILE.html", default_value = "balance.html")]
    #[arg(value_parser = |text: &str| file_ending_in(text, &["html", "htm"]))]
    pub out: PathBuf,
    /// Write the pool, with the prices that the fights suggest, to a new file
    #[arg(long, value_name = "FILE.ron", value_parser = |text: &str| file_ending_in(text, &["ron"]))]
    pub suggest: Option<PathBuf>,
    /// Play nothing, and report on what earlier runs of `balance --json` printed
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["runs", "fights", "exhaustive", "skills", "stats", "against"])]
    pub merge: Vec<PathBuf>,
}

#[derive(Args)]
pub struct PatternsArgs {
    /// Files in patterns/, by name or path, or special attacks such as behaviors/charger:rush [default: all]
    #[arg(value_name = "NAME", value_parser = pattern_id)]
    pub names: Vec<String>,
    /// How many rolls of each; the first four are the extremes of its ranges
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub rolls: u32,
}

#[derive(Args)]
pub struct ImportArgs {
    /// The BulletML file
    #[arg(value_name = "FILE.xml")]
    pub file: PathBuf,
    /// The pattern to write
    #[arg(long, value_name = "FILE.ron", value_parser = |text: &str| file_ending_in(text, &["ron"]))]
    pub out: PathBuf,
    /// The metres that a pixel stands for
    #[arg(long, value_name = "METRES", default_value_t = ashroot_bulletml::DEFAULT_SCALE)]
    #[arg(allow_negative_numbers = true, value_parser = |text: &str| number_in(text, ashroot_bulletml::SCALE_RANGE))]
    pub scale: f32,
}

#[derive(Args)]
pub struct TraceArgs {
    /// The pattern's file
    #[arg(value_name = "FILE.ron")]
    pub file: PathBuf,
    /// How many ticks to run, at 60 a second; a million at most
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub ticks: u32,
    /// The rank of formulas, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = 0.5)]
    #[arg(allow_negative_numbers = true, value_parser = |text: &str| number_in(text, 0.0..=1.0))]
    pub rank: f32,
    /// Put every random number this far through its range, from 0 to 1 [default: roll them from the seed]
    #[arg(long, value_name = "X")]
    #[arg(allow_negative_numbers = true, value_parser = |text: &str| number_in(text, 0.0..=1.0))]
    pub random: Option<f32>,
}

impl GlobalArgs {
    /// The seed that a command starts from. Further runs, floors or augments count up from it.
    pub fn first_seed(&self) -> Seed {
        self.seed.as_deref().and_then(|text| text.parse().ok()).unwrap_or(Seed(1))
    }

    pub fn mode(&self) -> &str {
        self.mode.as_deref().unwrap_or(DEFAULT_MODE)
    }

    pub fn difficulty(&self) -> &str {
        self.difficulty.as_deref().unwrap_or("normal")
    }

    pub fn home(&self) -> PlayerFolder {
        PlayerFolder::new(self.home.clone())
    }

    /// `--hero` and `--heat` take the place of what the daily run draws.
    pub fn setup(&self, seed: Seed, content: &Content) -> Result<RunSetup, FloorError> {
        let mut setup = RunSetup::new(seed, self.mode(), self.difficulty());
        if self.daily {
            setup = setup.with_daily_draw(content);
        }
        setup.hero = self.hero.clone().or(setup.hero);
        setup.hero_id(content)?;
        match self.heat {
            Some(steps) => setup.with_heat_steps(steps, content),
            None => Ok(setup),
        }
    }
}
