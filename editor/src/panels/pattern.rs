//! The Pattern panel: one firing of a pattern at a dummy, and a timeline to scrub through it, and its proof.

use super::{
    Desk, Panel,
    playback::{OVER_THE_YARD, Playback},
    proving::Proving,
    reroll, setup_of, ui,
};
use crate::{
    files::{FileSelection, Workshop, stem_in},
    form::{Dials, Form},
    widgets::{self, Board, Label, Pointer, Widget, ink},
};
use ashroot_sim::{
    run::RunStats,
    time::{TICK_RATE, Ticks},
    tryout::{Dummy, Rehearsal, Subject, Tryout},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage, widget::WidgetMessage},
};

/// The timeline ends here even if bullets are still in the air.
const LONGEST: Ticks = Ticks(45 * TICK_RATE);
/// Pixels round the timeline's chart, and across each of its bars.
const MARGIN: f32 = 16.0;
const BAR: f32 = 5.0;

pub struct PatternPanel {
    root: Widget,
    dials: Dials<Settings>,
    playback: Playback,
    timeline: Board,
    playhead: (Widget, f32),
    status: Label,
    proving: Proving,
    reroll: Widget,
    play: Widget,
    copy: Widget,
    /// For each tick, the bullets in the air and the hits taken so far.
    record: Vec<(usize, u32)>,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// The file in patterns/.
    #[reflect(tag = "patterns")]
    pattern: String,
    /// Changes how fast bullets fly.
    #[reflect(tag = "difficulties")]
    difficulty: String,
    /// What the player's stand-in does.
    dummy: Dummy,
    /// Decides how each range is rolled.
    seed: String,
}

impl PatternPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let settings = Settings {
            pattern: "thorn_spiral".into(),
            difficulty: "normal".into(),
            dummy: Dummy::Dodges,
            seed: "1".into(),
        };
        let dials = Dials::new(settings, Form::strip(ui, "pattern"));
        let ctx = &mut ui.build_ctx();
        let playback = Playback::new(ctx, OVER_THE_YARD);
        let reroll = widgets::button(ctx, "Reroll", "Roll every range anew, from the next seed");
        let play = widgets::button(ctx, "Dodge it yourself", "Start the game against this pattern");
        let copy = widgets::button(ctx, "Copy\u{2026}", "Make a new pattern from this one");
        let (timeline, status) = (Board::new(ctx, "timeline"), Label::wrapped(ctx));
        let proving = Proving::new(ctx);
        let buttons =
            widgets::flow(ctx, playback.buttons().into_iter().chain([reroll, play, copy, proving.button]));
        let root =
            widgets::headed(ctx, [dials.root(), buttons, proving.root(), status.root()], timeline.root());
        Self {
            root,
            dials,
            playback,
            timeline,
            playhead: (Widget::NONE, 0.0),
            status,
            proving,
            reroll,
            play,
            copy,
            record: Vec::new(),
        }
    }

    /// Puts a rehearsal on show, with its timeline and the dummy's path.
    fn show(&mut self, desk: &mut Desk, rehearsal: Result<Rehearsal, String>) {
        self.record.clear();
        let outcome = rehearsal.map(|rehearsal| {
            let summary = self.record(rehearsal.clone());
            self.playback.play(desk, rehearsal);
            summary
        });
        let file = self.file().unwrap_or_default();
        desk.report(&mut self.status, &file, outcome);
        self.draw_timeline(ui(desk.editor));
    }

    fn record(&mut self, mut rehearsal: Rehearsal) -> String {
        let path = &mut self.playback.path;
        path.clear();
        loop {
            let (state, feet) = (rehearsal.run().world(), rehearsal.run().world().player.body.feet);
            self.record.push((state.bullets.len(), state.stats.hits));
            path.extend(path.last().is_none_or(|last| (feet - last).norm() > 0.2).then_some(feet));
            if rehearsal.elapsed() >= LONGEST || rehearsal.is_over() {
                let (seconds, RunStats { peak_bullets, hits, .. }) =
                    (rehearsal.elapsed().seconds(), state.stats);
                return format!(
                    "This roll lasts {seconds:.1} s and peaks at {peak_bullets} bullets. Hits on the dummy: {hits}."
                );
            }
            rehearsal.tick();
        }
    }

    /// Pixels for each tick.
    fn scale(&self) -> f32 {
        (self.timeline.size().x - 2.0 * MARGIN).max(1.0) / self.record.len().max(1) as f32
    }

    fn draw_timeline(&mut self, ui: &mut UserInterface) {
        let (size, scale, record) = (self.timeline.size(), self.scale(), &self.record);
        let (foot, peak) =
            (size.y - 22.0, record.iter().map(|(bullets, _)| *bullets).max().unwrap_or_default().max(1));
        self.timeline.draw(ui, |drawing| {
            let legend = "Bullets in the air, and a white mark for each hit. Drag to scrub.";
            drawing.text(Rect::new(MARGIN, 2.0, 500.0, 18.0), legend, ink::FAINT);
            for x in (0..((size.x - 2.0 * MARGIN) / BAR) as usize).map(|bar| bar as f32 * BAR) {
                let bullets = record.get((x / scale) as usize).map_or(0, |(bullets, _)| *bullets);
                let height = ((foot - 26.0) * bullets as f32 / peak as f32).round().max(1.0);
                drawing.block(
                    Rect::new(MARGIN + x, foot - height, BAR - 1.0, height),
                    ink::DANGER.lerp(ink::PAPER, 0.3),
                );
            }
            for tick in (1..record.len()).filter(|&tick| record[tick].1 > record[tick - 1].1) {
                drawing.block(
                    Rect::new(MARGIN + tick as f32 * scale - 3.0, foot - 12.0, 6.0, 12.0),
                    Color::WHITE,
                );
            }
            let stride = (40.0 / (scale * TICK_RATE as f32)).ceil().max(1.0) as usize;
            for second in (0..=record.len() / TICK_RATE as usize).step_by(stride) {
                let x = MARGIN + (second as u32 * TICK_RATE) as f32 * scale;
                drawing.block(Rect::new(x, foot, 1.0, 18.0), ink::FAINT);
                drawing.text(Rect::new(x + 4.0, foot + 2.0, 36.0, 18.0), &format!("{second} s"), ink::FAINT);
            }
            self.playhead =
                (drawing.block(Rect::new(MARGIN, 22.0, 2.0, size.y - 24.0), ink::WARNING), MARGIN);
            Vector2::zeros()
        });
    }
}

impl Panel for PatternPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        Some(format!("patterns/{}.ron", self.dials.value.pattern))
    }

    fn adopt(&mut self, selection: &FileSelection, _: &Workshop) -> bool {
        stem_in(&selection.file, "patterns").map(|name| self.dials.value.pattern = name.to_owned()).is_some()
    }

    fn refresh(&mut self, desk: &mut Desk) {
        self.dials.show(ui(desk.editor), &desk.shop.names);
        let Settings { pattern, difficulty, dummy, seed } = &self.dials.value;
        let mut tryout = Tryout::default();
        tryout.subject = Some(Subject::Pattern(pattern.clone()));
        let (setup, pattern) = (setup_of(seed, difficulty), pattern.clone());
        let dodge = match self.playback.prepare(desk, &tryout, setup.clone(), *dummy) {
            Ok(unsearched) if *dummy == Dummy::Dodges => Some((unsearched, LONGEST)),
            ready => {
                self.show(desk, ready);
                None
            }
        };
        self.proving.begin(desk, setup, pattern, dodge);
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        self.playback.on_message(message, desk);
        if let Some(Pointer::Press(at) | Pointer::Drag(at)) = self.timeline.pointer(message, ui(desk.editor))
        {
            let tick = (((at.x - MARGIN) / self.scale()) as usize).min(self.record.len().saturating_sub(1));
            self.playback.set_paused(desk, true);
            self.playback.seek(desk, Ticks(tick as u32));
        } else if let Some(attempt) = self.proving.asked_for(message) {
            self.playback.set_paused(desk, false);
            self.show(desk, Ok(attempt));
        } else if widgets::clicked(message, self.reroll) {
            reroll(&mut self.dials.value.seed);
            return true;
        } else if widgets::clicked(message, self.play) {
            desk.try_out(&self.file().unwrap_or_default(), &self.dials.value.seed);
        } else if widgets::clicked(message, self.copy) {
            desk.offer_copy_of(&self.file().unwrap_or_default());
        }
        self.dials.on_message(message, ui(desk.editor), || &desk.shop.names)
    }

    fn update(&mut self, desk: &mut Desk, dt: f32) -> bool {
        if let Some(dodge) = self.proving.update(ui(desk.editor)) {
            self.show(desk, Ok(dodge));
        }
        let length = self.record.len();
        let is_moving = self.playback.update(desk, dt, |rehearsal| rehearsal.elapsed().0 as usize >= length);
        let ui = ui(desk.editor);
        if self.timeline.measure(ui) {
            self.draw_timeline(ui);
        }
        if let Some(rehearsal) = self.playback.rehearsal.as_ref().filter(|_| desk.on_stage) {
            let (moment, bullets) = (rehearsal.elapsed(), rehearsal.run().world().bullets.len());
            let x = (MARGIN + (moment.0 as usize).min(length) as f32 * self.scale()).round();
            if std::mem::replace(&mut self.playhead.1, x) != x {
                ui.send(self.playhead.0, WidgetMessage::DesiredPosition(Vector2::new(x, 22.0)));
            }
            let caption =
                format!("{} at {:.2} s: {bullets} bullets", self.dials.value.pattern, moment.seconds());
            desk.viewport.set_caption(ui, &caption);
        }
        is_moving || self.proving.is_busy()
    }
}
