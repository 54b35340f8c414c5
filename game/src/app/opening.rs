//! Sets the game up in its window.

use super::{
    App, Kit, Options, Session, Start,
    display::Display,
    keeping::Keeping,
    reload::Reloader,
    start::{Coming, origin_of},
};
use crate::{
    assets::Library,
    audio::{Soundtrack, Speakers},
    input::Devices,
    platform::shutdown_flag,
    render::Passes,
    settings::Settings,
    timing::Stopwatch,
    ui::{Backcloth, Layers, Menus, Notice, ScreenName, Sheets},
};
use ashroot_keep::Tape;
use ashroot_sim::content::Content;
use fyrox::plugin::PluginContext;
use std::time::Instant;

impl App {
    /// On failure, reports the cause and closes the window.
    pub fn open(
        library: Library,
        mut options: Options,
        speakers: Speakers,
        context: &mut PluginContext,
    ) -> Option<Self> {
        let (mut settings, mut told) = Settings::load(&options.home);
        told.extend(drop_unknown_choices(&mut settings, &library.content));
        let (mut keeping, backcloth) =
            (Keeping::new(&options.home, told), Backcloth::new(context.user_interfaces));
        // They are on the terminal already, which a player may not have.
        keeping.troubles.extend(options.watched.iter().flat_map(|data| data.conflicts()).cloned());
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
        let (journal, board, deck, hand, cursor, console) = Default::default();
        let mut app = Self {
            layers: Layers { open: screen, behind: ScreenName::Title },
            menus: Menus::new(
                options.mode.as_ref().unwrap_or(&kit.settings.mode),
                options.difficulty.as_ref().unwrap_or(&kit.settings.difficulty),
                options.seed.as_deref().unwrap_or_default(),
            ),
            notice: (Notice::new(context.user_interfaces, 0.22), None),
            is_warned: false,
            review: None,
            is_ending: shutdown_flag(),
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
            cursor,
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
            let mode = options.mode.as_deref().unwrap_or("saga");
            let difficulty = options.difficulty.as_deref().unwrap_or("normal");
            Coming::run(options, kit, &keeping.survey.profile, origin, (mode, difficulty))
        }
    };
    Ok((coming.screen, coming.into_session(options, kit, &keeping.survey.profile, context)?))
}

/// A mode, a difficulty or a weapon that the content lacks, as that of a mod that is gone, gives way to the default one.
fn drop_unknown_choices(settings: &mut Settings, content: &Content) -> Vec<String> {
    let default = Settings::default();
    let choices = [
        ("mode", content.modes.contains_key(&settings.mode), &mut settings.mode, default.mode),
        (
            "difficulty",
            content.difficulties.contains_key(&settings.difficulty),
            &mut settings.difficulty,
            default.difficulty,
        ),
    ];
    let unknown = choices.into_iter().filter(|(_, is_known, ..)| !is_known);
    let told = unknown.map(|(field, _, choice, default)| {
        let name = std::mem::replace(choice, default);
        format!("The settings name the {field} \"{name}\", which is not installed. It is now {choice}.")
    });
    let weapon = settings.weapon.take_if(|name| !content.weapons.contains_key(name));
    let weapon =
        weapon.map(|name| format!("The settings name the weapon \"{name}\", which is not installed."));
    told.chain(weapon).collect()
}
