//! Sets up the app once its window has opened.

use super::{
    App,
    applied_settings::AppliedSettings,
    frame_stats::FrameStats,
    hot_reload::HotReload,
    input_state::InputState,
    languages::Languages,
    messages::Messages,
    mod_switching::{ModSwitcher, mod_errors},
    options::{Options, StartMode},
    screens::ScreenState,
    screenshot::ScreenshotTaker,
    services::Services,
    session::{PendingSession, RunChoice, parse_seed_text},
    storage::Storage,
    window::WindowState,
};
use crate::{
    assets::AssetLibrary,
    audio::Soundtrack,
    platform::shutdown_flag,
    settings::Settings,
    ui::{RenderScale, ScreenName},
};
use ashroot_content::Content;
use ashroot_save::{Profile, ReplayFile};
use fyrox::plugin::PluginContext;

impl App {
    /// Loads the player's files and starts the first session. On failure, it reports the error and closes the window.
    pub fn start(
        library: AssetLibrary,
        mut options: Options,
        soundtrack: Soundtrack,
        context: &mut PluginContext,
    ) -> Option<Self> {
        let mut messages = Messages::default();
        let mut settings = load_settings(&options, &library.content, &mut messages);
        let storage = Storage::open(&options.home, &mut messages);
        if let Some(data) = &options.hot_reload_data {
            // These have been printed already, but a player may not have a terminal.
            messages.title_errors.extend(mod_errors(&options.mods, data));
        }
        let applied_settings = AppliedSettings::new(&mut settings, &options);
        // The engine draws user interfaces in the order of their creation, and the scaled scene lies under all others.
        let render_scale = RenderScale::new(context.user_interfaces);

        let languages = Languages::new(&library, !options.is_automated());
        let services = Services::new(library, settings, messages, soundtrack, languages, context);
        let mut services = exit_on_error(services, &mut options, context)?;

        services.prepare_screens(context);
        let pending = first_session(&options, &services, storage.profile());
        let first_screen = pending.first_screen;
        let session = pending.start(&options, storage.profile(), &mut services, context);
        let session = exit_on_error(session, &mut options, context)?;

        let screens =
            ScreenState::new(first_screen, render_scale, &options, &services, context.user_interfaces);
        let shutdown_requested = shutdown_flag();
        let hot_reload = options.hot_reload_data.take().map(|data| HotReload::new(data, &services, context));
        let mut app = Self {
            window: WindowState::new(context),
            frame_stats: FrameStats::new(options.measure.as_ref()),
            input: InputState::default(),
            screenshot: ScreenshotTaker::default(),
            pending_session: None,
            mod_switcher: ModSwitcher::default(),
            options,
            services,
            applied_settings,
            screens,
            storage,
            session,
            hot_reload,
            shutdown_requested,
        };
        app.navigator().open(first_screen, context);
        Some(app)
    }
}

fn exit_on_error<T>(result: Result<T, String>, options: &mut Options, context: &PluginContext) -> Option<T> {
    match result {
        Ok(value) => Some(value),
        Err(error) => {
            (options.on_failure)(error);
            context.loop_controller.exit();
            None
        }
    }
}

fn first_session(options: &Options, services: &Services, profile: &Profile) -> PendingSession {
    match &options.start {
        StartMode::Title => PendingSession::backdrop(&services.library, ScreenName::Title),
        StartMode::Tutorial => PendingSession::tutorial(&services.library),
        StartMode::Replay(replay, start_tick) => {
            let replay = ReplayFile::clone(replay);
            PendingSession::replay(move || Ok(replay), *start_tick)
        }
        StartMode::Run | StartMode::Room(_) => {
            let seed_origin = parse_seed_text(options.seed.as_deref().unwrap_or_default());
            let choice = RunChoice {
                mode: options.mode.as_deref().unwrap_or("saga").to_owned(),
                difficulty: options.difficulty.as_deref().unwrap_or("normal").to_owned(),
                hero: None,
                heat: Vec::new(),
            };
            PendingSession::new_run(seed_origin, &choice, options, services, profile)
        }
    }
}

/// Loads the settings. A mode, a difficulty or a weapon that the content lacks, as after a mod has been removed,
/// is reset to its default.
fn load_settings(options: &Options, content: &Content, messages: &mut Messages) -> Settings {
    let (mut settings, errors) = Settings::load(&options.home);
    messages.report_errors(errors);
    let defaults = Settings::default();
    if !content.modes.contains_key(&settings.mode) {
        reset_missing_choice("mode", &mut settings.mode, defaults.mode, messages);
    }
    if !content.difficulties.contains_key(&settings.difficulty) {
        reset_missing_choice("difficulty", &mut settings.difficulty, defaults.difficulty, messages);
    }
    if let Some(id) = settings.weapon.take_if(|id| !content.weapons.contains_key(id)) {
        messages.report_error(format!("The settings name the weapon \"{id}\", which is not installed."));
    }
    settings
}

fn reset_missing_choice(field: &str, id: &mut String, default: String, messages: &mut Messages) {
    messages.report_error(format!(
        "The settings name the {field} \"{id}\", which is not installed. It is now {default}."
    ));
    *id = default;
}
