//! What winit does not tell of an X11 window, asked over a connection of our own. Elsewhere there is no such thing.

#[cfg(target_os = "linux")]
pub use self::linux::X11Window;
#[cfg(not(target_os = "linux"))]
pub use self::other::X11Window;

#[cfg(target_os = "linux")]
mod linux {
    use glam::{IVec2, ivec2};
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use winit::window::Window;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ScreenSaver};
    use x11rb::rust_connection::RustConnection;

    const MAX_PROPERTY_WORDS: u32 = 32;

    pub struct X11Window {
        connection: RustConnection,
        root: u32,
        id: u32,
    }

    impl X11Window {
        pub fn of(window: &Window) -> Option<Self> {
            let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
            let (connection, screen) = x11rb::connect(None).ok()?;
            let root = connection.setup().roots.get(screen)?.root;
            Some(Self { connection, root, id: handle.window.try_into().ok()? })
        }

        /// Whether the server has died, has cut winit's connection, or has destroyed the window.
        pub fn is_gone(&self) -> bool {
            !self.connection.get_geometry(self.id).is_ok_and(|request| request.reply().is_ok())
        }

        pub fn is_full_screen(&self) -> Option<bool> {
            Some(self.property(self.id, "_NET_WM_STATE")?.contains(&self.atom("_NET_WM_STATE_FULLSCREEN")?))
        }

        /// The corners of what the panels leave of the screen.
        pub fn work_area(&self) -> Option<[IVec2; 2]> {
            let [x, y, width, height] =
                self.property(self.root, "_NET_WORKAREA")?.first_chunk()?.map(u32::cast_signed);
            Some([ivec2(x, y), ivec2(x, y).saturating_add(ivec2(width, height))])
        }

        /// Counts as activity, as a key press does.
        pub fn reset_screen_saver(&self) {
            let _ = self.connection.force_screen_saver(ScreenSaver::RESET);
        }

        fn atom(&self, name: &str) -> Option<u32> {
            Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
        }

        fn property(&self, window: u32, name: &str) -> Option<Vec<u32>> {
            let request = self.connection.get_property(
                false,
                window,
                self.atom(name)?,
                AtomEnum::ANY,
                0,
                MAX_PROPERTY_WORDS,
            );
            Some(request.ok()?.reply().ok()?.value32()?.collect())
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub enum X11Window {}

    impl X11Window {
        pub fn of(_: &winit::window::Window) -> Option<Self> {
            None
        }

        pub fn is_gone(&self) -> bool {
            match *self {}
        }

        pub fn is_full_screen(&self) -> Option<bool> {
            match *self {}
        }

        pub fn work_area(&self) -> Option<[glam::IVec2; 2]> {
            match *self {}
        }

        pub fn reset_screen_saver(&self) {
            match *self {}
        }
    }
}
