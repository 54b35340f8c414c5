//! Runs that are recorded as the game records them.

use super::{checkout, classic, content};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::seed::Seed;
use ashroot_save::{Format, ReplayFile, RunMeta, SeedOrigin, recording::Recorder};
use ashroot_sim::{
    input::Input,
    run::{Carryover, Run},
};
use std::{path::PathBuf, sync::LazyLock};

/// No recorded run should last this long.
const MAX_TICKS: u32 = 200_000;

/// A run with its recorder, and a bot to play it.
pub struct RecordedRun {
    pub run: Run,
    pub recorder: Recorder,
    pub meta: RunMeta,
    pub bot: Bot,
}

/// The path of a file in `tests/stored/`.
pub fn stored(name: &str) -> PathBuf {
    checkout().join("tests/stored").join(name)
}

/// The replay file of 9000 ticks of Classic, and the world's hash after each tick. It is played once for all tests.
pub fn classic_replay() -> &'static (Vec<u8>, Vec<u64>) {
    static REPLAY: LazyLock<(Vec<u8>, Vec<u64>)> = LazyLock::new(|| {
        let mut recorded = RecordedRun::classic();
        let hashes = (0..9000).map(|_| recorded.play(1).run.world().hash()).collect();
        (recorded.to_replay().to_bytes(Format::Replay).unwrap(), hashes)
    });
    &REPLAY
}

impl RecordedRun {
    pub fn new(run: Run) -> Self {
        let meta = RunMeta::new(SeedOrigin::Random, Carryover::default());
        let bot = Bot::new(Skill::Expert, Seed(1));
        Self { recorder: Recorder::new(&run), run, meta, bot }
    }

    /// Continues a save that a bot has played, with that bot.
    pub fn resume(save: ReplayFile) -> Self {
        let ReplayFile { meta, recording } = save;
        let bot = meta.bot.clone().expect("the save has no bot");
        Self { run: recording.final_run(), recorder: Recorder::resume(&recording), meta, bot }
    }

    pub fn classic() -> Self {
        Self::new(Run::new(content().clone(), classic(1, "normal")).unwrap())
    }

    pub fn tick(&mut self, input: Input) {
        self.recorder.tick(&mut self.run, &[input]);
        self.meta.discoveries.observe(self.run.first_view());
        self.meta.recap.observe(self.run.first_view());
    }

    /// Lets the bot play until a condition holds.
    pub fn play_until(&mut self, is_done: impl Fn(&Run) -> bool) -> &mut Self {
        while !is_done(&self.run) {
            assert!(
                self.run.world().outcome.is_none() && self.run.world().now.0 < MAX_TICKS,
                "the run ended, or went on too long, before the condition held"
            );
            let input = self.bot.input(self.run.first_view());
            self.tick(input);
        }
        self
    }

    pub fn play(&mut self, ticks: u32) -> &mut Self {
        let until = self.run.world().now.0 + ticks;
        self.play_until(|run| run.world().now.0 == until)
    }

    /// Walks into a fight, unless in one, and stands still until that is fatal.
    pub fn play_until_death(&mut self) -> &mut Self {
        self.play_until(|run| run.world().floor_state.fight.is_some());
        while self.run.world().outcome.is_none() {
            assert!(self.run.world().now.0 < MAX_TICKS, "nothing killed the player");
            self.tick(Input::default());
        }
        self
    }

    pub fn to_replay(&self) -> ReplayFile {
        ReplayFile::new(self.meta.clone(), self.recorder.recording(&self.run))
    }
}
