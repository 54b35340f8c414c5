//! The Augments panel: what a pool gives, a firing range to wear it on, and the lab to measure it in.

mod charts;
mod findings;
mod lab;

use super::{Desk, Panel, playback::Playback, setup_of, ui};
use crate::{
    files::{FileSelection, Workshop, stem_in},
    form::{Dials, Form},
    widgets::{self, Board, Label, Pointer, Widget, ink},
};
use ashroot::preview::Orbit;
use ashroot_sim::{
    augment::{Census, AugmentRoller, Pool},
    dungeon::Depth,
    math::Vec3,
    seed::Seed,
    time::{TICK_RATE, Ticks},
    tryout::{Dummy, Rehearsal, Roll, Subject, Tryout},
};
use charts::{CARD_HEIGHT, CARD_WIDTH};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};
use std::time::Instant;

/// The charts are of the seeds from 1 up, as `ashroot augments --count 10000` is.
const ROLLS: u64 = 10_000;
/// How long a marksman fires for the figures in the caption.
const TRIAL: Ticks = Ticks(30 * TICK_RATE);
const ALONG_THE_RANGE: Orbit =
    Orbit { focus: Vec3::new(0.5, 1.0, 2.5), yaw: 4.2, pitch: -0.25, distance: 12.0 };

pub struct AugmentPanel {
    root: Widget,
    dials: Dials<Settings>,
    playback: Playback,
    lab: lab::Lab,
    board: Board,
    status: Label,
    warnings: Label,
    timing: Label,
    reroll: Widget,
    play: Widget,
    copy: Widget,
    /// The seed of the first card, and where each card is.
    first: Seed,
    cards: Vec<Rect<f32>>,
    worn: Option<Seed>,
    /// What the range's caption says before the meter.
    verdict: String,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// The file in augments/.
    #[reflect(tag = "augments")]
    pool: String,
    /// How many floors lie above the one that they are found on.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    depth: u32,
    /// Whether the marksman fires once on each beat, or holds the trigger.
    on_beat: bool,
}

impl AugmentPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let dials = Dials::new(
            Settings { pool: "default".into(), depth: 0, on_beat: false },
            Form::strip(ui, "pool"),
        );
        let (lab, ctx) = (lab::Lab::new(ui), &mut ui.build_ctx());
        let playback = Playback::new(ctx, ALONG_THE_RANGE);
        let reroll = widgets::button(ctx, "Reroll", "Deal the cards of the next seeds");
        let play = widgets::button(
            ctx,
            "Fire it yourself",
            "Start the game on the firing range, wearing the clicked card",
        );
        let copy = widgets::button(ctx, "Copy\u{2026}", "Make a new pool from this one");
        let (board, status, warnings, timing) =
            (Board::new(ctx, "charts"), Label::wrapped(ctx), Label::wrapped(ctx), Label::small(ctx, ""));
        let tools =
            [dials.root(), reroll].into_iter().chain(playback.buttons()).chain([play, copy, timing.root()]);
        let (bar, body) = (
            widgets::flow(ctx, tools),
            widgets::column(ctx, [status.root(), warnings.root(), lab.body, board.root()]),
        );
        let body = widgets::scrolling(ctx, body, false);
        let (root, (cards, worn, verdict)) = (widgets::headed(ctx, [bar, lab.bar], body), Default::default());
        Self {
            root,
            dials,
            playback,
            lab,
            board,
            status,
            warnings,
            timing,
            reroll,
            play,
            copy,
            first: Seed(1),
            cards,
            worn,
            verdict,
        }
    }

    fn roll_of(&self, seed: Seed) -> Roll {
        Roll { pool: self.dials.value.pool.clone(), seed, depth: Depth(self.dials.value.depth) }
    }

    fn draw(&mut self, ui: &mut UserInterface, pool: Option<&Pool>) {
        let (width, depth) = (self.board.size().x.max(640.0), Depth(self.dials.value.depth));
        let count = (width / CARD_WIDTH).floor();
        let card = |place| {
            Rect::new(
                4.0 + place as f32 * (width - 4.0) / count,
                4.0,
                (width - 4.0) / count - 4.0,
                CARD_HEIGHT,
            )
        };
        self.cards = (0..count as u32).filter(|_| pool.is_some()).map(card).collect();
        self.board.draw(ui, |drawing| {
            let Some(pool) = pool else { return Vector2::zeros() };
            let (mut forge, mut census) = (AugmentRoller::new(pool), Census::new(pool));
            for (&rect, seed) in self.cards.iter().zip((0..).map(|step| self.first.offset(step))) {
                forge
                    .roll(seed, depth)
                    .iter()
                    .for_each(|it| charts::card(drawing, rect, seed, it, self.worn == Some(seed)));
            }
            (1..=ROLLS)
                .filter_map(|seed| forge.roll(Seed(seed), depth))
                .for_each(|augment| census.count(&augment));
            let top = CARD_HEIGHT + 10.0;
            Vector2::new(
                0.0,
                top + charts::charts(drawing, Rect::new(8.0, top, width - 8.0, 0.0), &census) + 6.0,
            )
        });
    }

    fn open_range(&mut self, desk: &mut Desk) -> Result<String, String> {
        let (library, setup) = (&desk.shop.library, || setup_of("1", "normal"));
        let dummy = if self.dials.value.on_beat { Dummy::Taps } else { Dummy::Fires };
        let rate = |mut rehearsal: Rehearsal| {
            rehearsal.seek(TRIAL);
            rehearsal.meter().total / TRIAL.seconds()
        };
        let mut tryout = Tryout::default();
        tryout.subject = Some(Subject::Range);
        let bare = Rehearsal::new(&tryout, &library.content, library.yard(), setup(), dummy)
            .map(rate)
            .map_err(|error| error.to_string())?;
        tryout.worn.extend(self.worn.map(|seed| self.roll_of(seed)));
        let rehearsal = self.playback.load(desk, &tryout, setup(), dummy)?;
        self.verdict = match rehearsal.run().world().player.augments.first().map(|augment| augment.name.clone()) {
            Some(name) => {
                let worn = rate(rehearsal);
                format!(
                    "{name}: {worn:.1} a second over 30 s, {:+.0}% on the bare {bare:.1}",
                    (worn / bare - 1.0) * 100.0
                )
            }
            None => format!("Click a card to wear it. Bare: {bare:.1} a second over 30 s"),
        };
        Ok(String::new())
    }
}

impl Panel for AugmentPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        Some(format!("augments/{}.ron", self.dials.value.pool))
    }

    fn adopt(&mut self, selection: &FileSelection, _: &Workshop) -> bool {
        stem_in(&selection.file, "augments").map(|name| self.dials.value.pool = name.to_owned()).is_some()
    }

    fn refresh(&mut self, desk: &mut Desk) {
        let since = desk.since.unwrap_or_else(Instant::now);
        self.dials.show(ui(desk.editor), &desk.shop.names);
        self.lab.refresh(desk);
        let (file, pool) =
            (self.file().unwrap_or_default(), desk.shop.library.content.pools.get(&self.dials.value.pool));
        self.draw(ui(desk.editor), pool);
        let notes = desk.shop.notes(&file);
        // The first fault is in the status line.
        let rest = notes.iter().enumerate().filter(|(index, note)| *index > 0 || !note.is_fault);
        let rest: Vec<String> =
            rest.map(|(_, note)| {
                if note.is_fault { format!("{}: {}", note.field, note.text) } else { note.text.clone() }
            })
            .collect();
        self.warnings.set(ui(desk.editor), &rest.join("\n"), Some(ink::WARNING));
        let outcome =
            if pool.is_some() { self.open_range(desk) } else { Err("There is no such pool.".to_owned()) };
        desk.report(&mut self.status, &file, outcome);
        self.timing.set(ui(desk.editor), &format!("10,000 rolls, {} ms", since.elapsed().as_millis()), None);
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        self.playback.on_message(message, desk);
        if let Some(Pointer::Press(at)) = self.board.pointer(message, ui(desk.editor)) {
            let card = self
                .cards
                .iter()
                .position(|card| card.contains(at))
                .map(|place| self.first.offset(place as u64));
            return card.map(|seed| self.worn = Some(seed).filter(|_| self.worn != card)).is_some();
        } else if widgets::clicked(message, self.reroll) {
            self.first = self.first.offset(self.cards.len() as u64);
            return true;
        } else if widgets::clicked(message, self.play) {
            let wear = self.worn.map(|seed| format!("--wear={}", self.roll_of(seed)));
            desk.launcher.start(
                desk.editor,
                desk.shop,
                &wear.into_iter().chain(["--try=range".to_owned()]).collect::<Vec<_>>(),
            );
        } else if widgets::clicked(message, self.copy) {
            desk.offer_copy_of(&self.file().unwrap_or_default());
        }
        self.lab.on_message(message, desk, &self.dials.value.pool)
            | self.dials.on_message(message, ui(desk.editor), || &desk.shop.names)
    }

    fn update(&mut self, desk: &mut Desk, dt: f32) -> bool {
        let width = self.board.size().x;
        if self.board.measure(ui(desk.editor)) && self.board.size().x != width {
            self.draw(ui(desk.editor), desk.shop.library.content.pools.get(&self.dials.value.pool));
        }
        let is_moving =
            self.playback.update(desk, dt, |rehearsal| rehearsal.run().world().enemies.is_empty());
        if let Some(rehearsal) = self.playback.rehearsal.as_ref().filter(|_| desk.on_stage) {
            desk.viewport.set_caption(ui(desk.editor), &format!("{}\n{}", self.verdict, rehearsal.meter()));
        }
        self.lab.update(desk) | is_moving
    }
}
