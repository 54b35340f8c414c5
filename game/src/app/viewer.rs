//! Where a replay or a death review stands, and what its keys and buttons do to it.

use super::{Watching, rig::Rig};
use crate::ui::{Bar, Order};
use ashroot_keep::{
    Label, Tape, clock,
    recording::{Playback, Review},
};
use ashroot_sim::{
    run::Run,
    time::{TICK_RATE, Ticks},
};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const RUN_UP: Ticks = Ticks(2 * TICK_RATE);

pub(super) struct Viewer {
    pub playback: Playback,
    pub rig: Rig,
    pub label: Label,
    /// In a death review, with the run as it ended.
    pub review: Option<(Review, Run)>,
    /// The tick that it is on its way to.
    pub sought: Option<Ticks>,
    pub is_paused: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// The first and the last tick that can be seen.
    span: (Ticks, Ticks),
    title: String,
}

impl Viewer {
    pub fn of_replay(tape: Tape, from: Ticks) -> (Run, Self) {
        let (summary, span) = (tape.summary(), (tape.recording.start(), tape.recording.end()));
        let (mut playback, mut run) = Playback::start(tape.recording);
        playback.seek(&mut run, from);
        let title = format!("{}, seed {}", summary.kind(), summary.seed_text());
        let (rig, label) = (Rig::default(), tape.label);
        (
            run,
            Self {
                playback,
                rig,
                label,
                review: None,
                sought: None,
                is_paused: false,
                speed: 3,
                span,
                title,
            },
        )
    }

    /// It stops a tick short of the death, while the shot is still there to be seen.
    pub fn of_death(tape: Tape) -> Option<(Run, Self)> {
        let (ended, end) = (tape.recording.last_run(), tape.recording.end());
        let (review, playback, run) = Review::of(tape.recording)?;
        let viewer = Self {
            playback,
            rig: Rig::circling(&review),
            label: tape.label,
            sought: None,
            is_paused: false,
            speed: 2,
            span: (review.from, end.since(Ticks(1)).max(review.from)),
            title: format!("The last blow: {}", review.killer.describe(ended.content())),
            review: Some((review, ended)),
        };
        Some((run, viewer))
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.now() >= self.span.1
    }

    /// The one on show. At the end of a review it is too late to dodge, so there it is an earlier one.
    pub fn moment_to_take_over(&self) -> Ticks {
        let (now, (first, last)) = (self.sought.unwrap_or(self.playback.now()), self.span);
        if self.review.is_some() && now >= last { last.since(RUN_UP).max(first) } else { now }
    }

    pub fn obey(&mut self, order: Order, run: &Run) {
        let (now, (first, last)) = (self.sought.unwrap_or(self.playback.now()), self.span);
        let leap = Ticks(if self.review.is_some() { TICK_RATE / 2 } else { 5 * TICK_RATE });
        let entries = || self.playback.recording().room_entries();
        let sought = match order {
            Order::Back => now.since(leap),
            Order::Forth => now + leap,
            Order::TickBack => now.since(Ticks(1)),
            Order::TickForth => now + Ticks(1),
            // As with tracks of music, just after an entry it is the one before.
            Order::RoomBack => {
                entries().filter(|&entry| entry + Ticks(TICK_RATE) < now).last().unwrap_or(first)
            }
            Order::RoomForth => entries().find(|&entry| entry > now).unwrap_or(last),
            Order::Seek(share) => first + Ticks((last.since(first).0 as f32 * share).round() as u32),
            Order::Pause if self.is_at_end() => {
                self.is_paused = false;
                first
            }
            Order::Pause => return self.is_paused ^= true,
            Order::Slower => return self.speed = self.speed.saturating_sub(1),
            Order::Faster => return self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Order::Camera => return self.rig.remount(run, self.review.is_some()),
        };
        self.is_paused |= matches!(order, Order::TickBack | Order::TickForth);
        self.sought = Some(sought.clamp(first, last));
    }

    pub fn bar(&self, run: &Run) -> Bar {
        let (now, (first, last)) = (self.sought.unwrap_or(self.playback.now()), self.span);
        let warning = match (self.playback.recording().rules_differ(), self.playback.first_difference()) {
            (true, _) => {
                "The rules differ from those it was made under. It is put right at each room.".to_owned()
            }
            (false, Some(tick)) => {
                format!("It differs from the run at {}, and is put right at each room.", clock(tick))
            }
            (false, None) => String::new(),
        };
        Bar {
            title: self.title.clone(),
            time: match self.review {
                Some(_) => format!("{:.2} s before", (last + Ticks(1)).since(now).seconds()),
                None => format!("{} / {}", clock(now), clock(last)),
            },
            share: now.since(first).0 as f32 / last.since(first).0.max(1) as f32,
            is_paused: self.is_paused,
            speed: self.speed(),
            camera: self.rig.mount.into(),
            can_take_over: run.world().outcome.is_none(),
            warning,
        }
    }

    pub fn report(&self) -> Watching {
        Watching {
            tick: self.playback.now().0,
            end: self.span.1.0,
            paused: self.is_paused,
            speed: self.speed(),
            camera: self.rig.mount.into(),
            rules_differ: self.playback.recording().rules_differ(),
        }
    }
}
