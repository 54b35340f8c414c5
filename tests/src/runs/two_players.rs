//! A run with more than one player.

use crate::support::{classic, content};
use ashroot_bot::{
    bot::{Bot, Skill},
    play_together,
};
use ashroot_core::{
    ids::PlayerId,
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use ashroot_save::{
    Format, ReplayFile, RunMeta, SeedOrigin,
    recording::{Playback, Recorder},
};
use ashroot_sim::{
    event::{Event, Outcome},
    run::{Carryover, Run},
};

const TIME_LIMIT: Ticks = Ticks(60 * 60 * TICK_RATE);

fn start() -> (Run, [Bot; 2]) {
    let run = Run::new(content().clone(), classic(1, "normal")).unwrap().with_another_player().unwrap();
    (run, [1, 2].map(|seed| Bot::new(Skill::Expert, Seed(seed))))
}

#[test]
fn two_bots_win_a_classic_run_together_and_its_recording_verifies() {
    let (mut won, mut bots) = start();
    play_together(&mut bots, &mut won, TIME_LIMIT);
    assert_eq!(won.world().outcome, Some(Outcome::Won), "at {:?}", won.world().now);
    assert_eq!(won.world().progress.floors_cleared as usize, won.floors().len());

    // The same run again, a tick at a time, to record it and to read its events.
    let (mut run, mut bots) = start();
    let mut recorder = Recorder::new(&run);
    let mut damage_dealt = [0.0_f32; 2];
    for _ in 0..won.world().now.0 {
        let inputs = [0_u8, 1].map(|player| bots[usize::from(player)].input(run.view(PlayerId(player))));
        recorder.tick(&mut run, &inputs);
        for event in run.events() {
            if let Event::EnemyHurt { player, damage, .. } = event {
                damage_dealt[player.index()] += *damage;
            }
        }
    }
    assert_eq!(run.hash(), won.hash());
    let total = damage_dealt[0] + damage_dealt[1];
    assert!(damage_dealt.iter().all(|&damage| damage > 0.05 * total), "{damage_dealt:?}");

    let meta = RunMeta::new(SeedOrigin::Random, Carryover::default());
    let bytes = ReplayFile::new(meta, recorder.recording(&run)).to_bytes(Format::Replay).unwrap();
    let recording = ReplayFile::from_bytes(&bytes).unwrap().recording;
    assert_eq!(Playback::verify(recording).map(|played| played.hash()), Ok(won.hash()));
}
