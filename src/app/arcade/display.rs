//! Keeps the window in step with the settings.

use std::time::Duration;

use super::root::Shared;
use crate::engine::ViewSettings;
use crate::store::Settings;
use crate::window::{PresentMode, WindowOptions, WindowSurface};

/// A flag stands for its setting until the player changes that, and is never saved.
#[derive(Default)]
pub struct DisplaySettings {
    present_flag: Option<PresentMode>,
    cap_flag: Option<f64>,
    /// Vsync and the frame cap, as the surface has them.
    pacing: Option<(bool, u32)>,
    full_screen: bool,
}

impl DisplaySettings {
    pub fn with_flags(present_flag: Option<PresentMode>, cap_flag: Option<f64>) -> Self {
        Self { present_flag, cap_flag, ..Self::default() }
    }

    pub fn window_options(&mut self, settings: &Settings) -> WindowOptions {
        self.full_screen = settings.full_screen;
        let labels = settings.key_labels.iter().map(|(&key, &label)| (key, label)).collect();
        WindowOptions {
            size: Some(settings.window),
            full_screen: self.full_screen,
            labels,
            ..WindowOptions::default()
        }
    }

    /// The window is so already, so nothing is asked of it.
    pub fn follow_full_screen(&mut self, is_on: bool, settings: &mut Settings) {
        self.full_screen = is_on;
        settings.full_screen = is_on;
    }

    /// Has the next [`Self::apply`] set up the surface afresh.
    pub fn invalidate(&mut self) {
        self.pacing = None;
    }

    pub fn apply_full_screen(&mut self, settings: &Settings, surface: &WindowSurface) {
        if std::mem::replace(&mut self.full_screen, settings.full_screen) != settings.full_screen {
            surface.set_full_screen(settings.full_screen);
        }
    }

    /// Call it on every frame.
    pub fn apply(&mut self, shared: &mut Shared, surface: &mut WindowSurface) {
        let settings = &shared.profile.settings;
        self.apply_full_screen(settings, surface);
        surface.render_options.scale = settings.render_scale_percent as f32 / 100.0;
        surface.set_frame_latency((settings.frame_latency > 0).then_some(settings.frame_latency));
        let (vsync, cap) = (settings.vsync, settings.frame_cap);
        let before = self.pacing.replace((vsync, cap));
        if before == self.pacing {
            return;
        }
        self.present_flag.take_if(|_| before.is_some_and(|before| before.0 != vsync));
        self.cap_flag.take_if(|_| before.is_some_and(|before| before.1 != cap));

        let wanted: &[PresentMode] = match &self.present_flag {
            Some(present) => std::slice::from_ref(present),
            None if vsync => &[PresentMode::Fifo],
            None => PresentMode::NO_VSYNC,
        };
        let hz = self.cap_flag.or((cap > 0).then_some(cap.into()));
        surface.set_frame_pacing(wanted, hz.map_or(Duration::ZERO, |hz| Duration::from_secs_f64(1.0 / hz)));
        if !wanted.contains(&surface.present_mode) {
            let warning = format!(
                "this window has no {} mode, so it uses {}",
                wanted[0].name(),
                surface.present_mode.name()
            );
            log::warn!("{warning}");
            shared.notices.show("present", &format!("Vsync stays on: {warning}"));
        }
    }
}

pub fn apply_to_view(settings: &Settings, view: &mut ViewSettings) {
    view.reduced_motion = settings.reduced_motion;
    view.hidden_assists.clear();
    view.hidden_assists.extend(settings.assists.iter().filter(|(_, is_on)| !**is_on).map(|(name, _)| name));
}
