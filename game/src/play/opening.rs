//! Sets the game up in its window.

use super::{
    App, Kit, Options, ScreenName, Session, Start,
    display::Display,
    keeping::Keeping,
    reload::Reloader,
    start::{Coming, origin_of},
    timing::Stopwatch,
};
use crate::{
    audio::{Soundtrack, Speakers},
    files::{Library, Settings},
    input::Devices,
    render::Passes,
    ui::{Backcloth, Layers, Menus, Notice, Sheets},
};
use ashroot_keep::Tape;
use fyrox::plugin::PluginContext;
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};
use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

impl App {
    /// On failure, reports the cause and closes the window.
    pub fn open(
        library: Library,
        mut options: Options,
        speakers: Speakers,
        context: &mut PluginContext,
    ) -> Option<Self> {
        let stored = Settings::load(&options.home);
        let keeping = Keeping::new(&options.home, stored.clone().err());
        let (mut settings, backcloth) = (stored.unwrap_or_default(), Backcloth::new(context.user_interfaces));
        let display = Display::new(&mut settings, &options);
        let Speakers { soundtrack, device: speakers } = speakers;
        let prepared = Kit::new(library, settings, soundtrack, speakers.is_some(), context)
            .and_then(|mut kit| Ok((first_session(&options, &mut kit, &keeping, context)?, kit)));
        let ((screen, session), kit) = prepared
            .map_err(|cause| {
                (options.on_failure)(cause);
                context.loop_controller.exit();
            })
            .ok()?;
        let (journal, board, deck, hand, console) = Default::default();
        let mut app = Self {
            layers: Layers { open: screen, behind: ScreenName::Title },
            menus: Menus::new(
                &options.mode,
                &options.difficulty,
                options.seed.as_deref().unwrap_or_default(),
            ),
            notice: (Notice::new(context.user_interfaces, 0.22), None),
            is_warned: false,
            review: None,
            is_ending: ending_signal(),
            reloader: options.watched.take().map(|data| Reloader::new(data, context)),
            stopwatch: Stopwatch::new(options.measure.is_some()),
            shows_graph: false,
            coming: None,
            focused: context.graphics_context.as_initialized_ref().window.has_focus(),
            last_frame: Instant::now(),
            settled: 0,
            _speakers: speakers,
            journal,
            board,
            deck,
            hand,
            console,
            backcloth,
            display,
            keeping,
            kit,
            options,
            session,
        };
        app.show(screen, context);
        Some(app)
    }
}

impl Kit {
    fn new(
        library: Library,
        settings: Settings,
        soundtrack: Soundtrack,
        is_audible: bool,
        context: &mut PluginContext,
    ) -> Result<Self, String> {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let passes =
            Passes::install(renderer).map_err(|error| format!("cannot set up the renderer: {error}"))?;
        let (sheets, (controls, hud)) = (Sheets::new(&library, context.user_interfaces), Default::default());
        Ok(Self {
            library,
            soundtrack,
            is_audible,
            passes,
            settings,
            devices: Devices::new(),
            controls,
            sheets,
            hud,
        })
    }
}

fn first_session(
    options: &Options,
    kit: &mut Kit,
    keeping: &Keeping,
    context: &mut PluginContext,
) -> Result<(ScreenName, Session), String> {
    let coming = match &options.start {
        Start::Title => Coming::backdrop(kit, ScreenName::Title),
        Start::Tutorial => Coming::tutorial(kit),
        Start::Replay(tape, from) => {
            let tape = Tape::clone(tape);
            Coming::replay(move || Ok(tape), *from)
        }
        _ => {
            let origin = origin_of(options.seed.as_deref().unwrap_or_default());
            Coming::run(options, kit, &keeping.survey.profile, origin, (&options.mode, &options.difficulty))
        }
    };
    Ok((coming.screen, coming.into_session(options, kit, &keeping.survey.profile, context)?))
}

/// A flag that Ctrl+C or `kill` sets, so that the run is saved first. A second one ends the game at once.
fn ending_signal() -> Arc<AtomicBool> {
    let is_ending = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the game still plays, and has its last save.
        let _ = flag::register_conditional_default(signal, is_ending.clone());
        let _ = flag::register(signal, is_ending.clone());
    }
    is_ending
}
