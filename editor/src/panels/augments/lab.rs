//! The balance lab, run off the frame on the panel's pool.

use super::findings;
use crate::{
    files::on_disk,
    form::{Dials, Form},
    panels::{Desk, MODE, ui},
    widgets::{self, Board, Label, Widget, ink},
};
use ashroot_lab::{Design, Experiment, Findings, Record, Results, Subject, report};
use ashroot_sim::{augment::Pool, content::FileKind, dungeon::FloorError};
use fyrox::{
    core::{algebra::Vector2, color::Color, reflect::prelude::*},
    gui::{UserInterface, message::UiMessage},
};
use std::{
    io::Write,
    sync::mpsc::{Receiver, TryRecvError, channel},
    thread,
    time::{Duration, Instant},
};

/// Findings are worked out and drawn no more often than this while records come in.
const REDRAW: Duration = Duration::from_secs(2);

pub struct Lab {
    pub bar: Widget,
    pub body: Widget,
    dials: Dials<Settings>,
    start: Widget,
    stop: Widget,
    open: Widget,
    save: Widget,
    status: Label,
    board: Board,
    trial: Option<Trial>,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// Single fights, each fought bare and with every stat and rarity. More give narrower intervals.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    fights: u32,
    /// Whole runs of the average bot on Normal, with this pool in the place of all others.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    runs: u32,
}

/// An experiment that is going on, or is over.
struct Trial {
    /// The pool as it was at the start, and its stem.
    pool: Pool,
    name: String,
    /// Dropping it stops the workers.
    news: Option<Receiver<Result<Record, FloorError>>>,
    results: Results,
    findings: Option<Findings>,
    /// Records so far, and in all.
    progress: [u64; 2],
    drawn: Instant,
    /// What has last been done or gone wrong.
    remark: Option<(String, Color)>,
}

enum Halt {
    Unheard,
    Failed(FloorError),
}

impl Lab {
    pub fn new(ui: &mut UserInterface) -> Self {
        let dials = Dials::new(Settings { fights: 100, runs: 20 }, Form::strip(ui, "lab"));
        let ctx = &mut ui.build_ctx();
        let [start, stop, open, save] = [
            ("Run the lab", "Have the bot measure what each stat and rarity of this pool is worth"),
            ("Stop the lab", "Keep what has been measured so far"),
            ("Open the report", "Show all the findings in the browser"),
            ("Save suggested pool", "Write this pool, with the suggested prices, to a new file"),
        ]
        .map(|(text, tip)| widgets::button(ctx, text, tip));
        [stop, open, save].into_iter().for_each(|button| _ = ctx[button].set_visibility(false));
        let (status, board) = (Label::wrapped(ctx), Board::new(ctx, "findings"));
        let bar = widgets::flow(ctx, [dials.root(), start, stop, open, save]);
        let body = widgets::column(ctx, [status.root(), board.root()]);
        Self { bar, body, dials, start, stop, open, save, status, board, trial: None }
    }

    pub fn refresh(&mut self, desk: &mut Desk) {
        self.dials.show(ui(desk.editor), &desk.shop.names);
    }

    /// `name` is the stem of the panel's pool. Says whether it needs a refresh.
    pub fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk, name: &str) -> bool {
        if widgets::clicked(message, self.start) {
            self.trial =
                Trial::begin(desk, name, &self.dials.value).map_err(|cause| desk.shop.complain(cause)).ok();
            self.draw(ui(desk.editor));
        } else if let Some(trial) = &mut self.trial {
            if widgets::clicked(message, self.stop) {
                trial.news = None;
                self.draw(ui(desk.editor));
            } else if widgets::clicked(message, self.open) {
                trial.note(trial.open_report());
            } else if widgets::clicked(message, self.save) {
                trial.note(trial.save_suggestion(desk));
            }
        }
        self.dials.on_message(message, ui(desk.editor), || &desk.shop.names)
    }

    /// Says whether the lab is at work.
    pub fn update(&mut self, desk: &mut Desk) -> bool {
        let width = self.board.size().x;
        let is_resized = self.board.measure(ui(desk.editor)) && self.board.size().x != width;
        if self.trial.as_mut().is_some_and(Trial::hear) || is_resized {
            self.draw(ui(desk.editor));
        }
        let Some(trial) = &self.trial else { return false };
        let (is_busy, is_stale) =
            (trial.news.is_some(), desk.shop.library.content.pools.get(&trial.name) != Some(&trial.pool));
        let suggests = trial
            .findings
            .iter()
            .flat_map(|it| &it.pools[0].worth.stats)
            .any(|it| it.suggested_price.is_some());
        let ui = ui(desk.editor);
        for (button, is_shown) in [
            (self.start, !is_busy),
            (self.stop, is_busy),
            (self.open, true),
            (self.save, suggests && !is_busy),
        ] {
            widgets::set_visible(ui, button, is_shown);
        }
        let ([done, all], name) = (trial.progress.map(|records| records.saturating_sub(1)), &trial.name);
        let mut text = match is_busy {
            true => format!("The lab is measuring {name}: {done} of {all} runs and fights."),
            false => format!("The lab has measured {name} in {done} runs and fights."),
        };
        text += if is_stale { " The pool has changed since." } else { "" };
        text.extend(trial.remark.iter().map(|(remark, _)| format!(" {remark}")));
        let color = trial.remark.as_ref().map(|remark| remark.1).or(is_stale.then_some(ink::WARNING));
        self.status.set(ui, &text, color);
        is_busy
    }

    fn draw(&mut self, ui: &mut UserInterface) {
        let width = self.board.size().x.max(640.0);
        let findings = self.trial.as_mut().and_then(|trial| {
            (trial.findings, trial.drawn) = (Findings::of(&trial.results), Instant::now());
            trial.findings.as_ref()
        });
        self.board.draw(ui, |drawing| {
            Vector2::new(0.0, findings.map_or(0.0, |it| findings::draw(drawing, width, it)))
        });
    }
}

impl Trial {
    fn begin(desk: &Desk, name: &str, settings: &Settings) -> Result<Self, String> {
        let (content, file) = (&desk.shop.library.content, format!("augments/{name}.ron"));
        let pool = content.pools.get(name).filter(|_| desk.shop.library.is_current(&file));
        let pool = pool.ok_or(format!("{file} has to be sound before the lab can measure it"))?.clone();
        let text = FileKind::of(&file).map(|kind| desk.shop.starter(kind, Some(&file))).unwrap_or_default();
        let mut design = Design::new(if content.modes.contains_key("saga") { "saga" } else { MODE });
        (design.runs, design.fights) = (settings.runs, settings.fights);
        // One core is left to the editor.
        design.threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let subject = Subject::new(&file, &text, pool.clone(), content.clone()).alone();
        let experiment = Experiment::new(design, subject, None).map_err(|error| error.to_string())?;
        let ((sender, news), progress) = (channel(), [0, experiment.records()]);
        thread::spawn(move || {
            if let Err(Halt::Failed(error)) =
                experiment.conduct(|it| sender.send(Ok(it)).map_err(|_| Halt::Unheard))
            {
                // Nobody may be listening any more.
                let _ = sender.send(Err(error));
            }
        });
        let (name, news, results) = (name.to_owned(), Some(news), Results::default());
        Ok(Self { pool, name, news, results, findings: None, progress, drawn: Instant::now(), remark: None })
    }

    /// Takes in what the workers have sent, and says whether to draw again.
    fn hear(&mut self) -> bool {
        let before = self.progress[0];
        while let Some(news) = &self.news {
            match news.try_recv() {
                Ok(Ok(record)) => {
                    self.progress[0] += 1;
                    self.results.add(record).expect("the records of one experiment fit together");
                }
                Ok(Err(error)) => self.note(Err(error.to_string())),
                Err(TryRecvError::Empty) => {
                    return self.progress[0] > before && self.drawn.elapsed() > REDRAW;
                }
                Err(TryRecvError::Disconnected) => return self.news.take().is_some(),
            }
        }
        false
    }

    fn note(&mut self, outcome: Result<String, String>) {
        self.remark = Some(outcome.map_or_else(|cause| (cause, ink::FAULT), |done| (done, ink::GOOD)));
    }

    fn open_report(&self) -> Result<String, String> {
        let page = report(&Findings::of(&self.results).ok_or("Nothing has been measured yet.")?);
        let write = || -> std::io::Result<_> {
            let mut file = tempfile::Builder::new().prefix("ashroot-balance-").suffix(".html").tempfile()?;
            file.write_all(page.as_bytes())?;
            Ok(file.keep()?.1)
        };
        let path = write().map_err(|error| format!("The report cannot be written: {error}"))?;
        let place = format!("The report is in {}", path.display());
        open::that_detached(&path).map_err(|error| format!("{place}, but no browser opens it: {error}"))?;
        Ok(place)
    }

    fn save_suggestion(&self, desk: &Desk) -> Result<String, String> {
        let text = self.results.suggested_pool().ok_or("The pool's text cannot be read.")?;
        let mut files = (1..).map(|number| format!("augments/{}_suggested_{number}.ron", self.name));
        let file = files.find(|file| !on_disk(file).exists()).unwrap_or_default();
        desk.shop.create(&file, text.as_bytes()).map(|()| format!("The suggested pool is {file}."))
    }
}

impl From<FloorError> for Halt {
    fn from(error: FloorError) -> Self {
        Self::Failed(error)
    }
}
