//! A private X server with a window manager, a keyboard and a view of its screen.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::program::Folder;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(50);
/// Undecorated and in the corner, so that a window's pixels are the screen's.
const OPENBOX_SETTINGS: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
    <theme><keepBorder>no</keepBorder></theme><applications>
    <application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application>
    </applications></openbox_config>"#;

/// Ends its process when it is dropped, also in a failing test.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}. Run scripts/test, which installs it")),
        )
    }

    pub fn signal(&self, name: &str) {
        let _ = Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.0.id())).status();
    }

    /// Watches it for half a second, and says whether it left the processor all but alone.
    pub fn rests(&self) -> bool {
        let hundredths_used = || -> u64 {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
            status.split(' ').skip(13).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
        };
        let before = hundredths_used();
        sleep(Duration::from_millis(500));
        hundredths_used() - before <= 2
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets the X server remove its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal("TERM");
        }
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    _manager: Process,
    pub server: Process,
    pub folder: Folder,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of("1280x720", OPENBOX_SETTINGS)
    }

    /// With title bars, as people have.
    pub fn decorated(size: &str) -> Self {
        Self::of(size, r#"<openbox_config xmlns="http://openbox.org/3.4/rc"/>"#)
    }

    fn of(size: &str, openbox_settings: &str) -> Self {
        let folder = Folder::new().with("openbox.xml", openbox_settings);
        let mut server = Command::new("Xvfb");
        server
            .args(
                format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -nocursor -noreset -fbdir")
                    .split(' '),
            )
            .arg(folder.path(""));
        let mut server = Process::spawn(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        let mut manager = Command::new("openbox");
        manager
            .args(["--sm-disable", "--startup", "touch ready", "--config-file"])
            .arg(folder.path("openbox.xml"));
        // It runs its start-up command in the home folder.
        manager.env("DISPLAY", &display).env("HOME", folder.path(""));
        let manager = Process::spawn(manager.stdout(Stdio::null()).stderr(Stdio::null()));
        until("the window manager starts", || folder.path("ready").exists());
        Self { display, _manager: manager, server, folder }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.folder.write(name, contents);
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        self.folder.read(name)
    }

    /// Returns once its window has the focus and shows a picture.
    pub fn launch(&self, command: &mut Command, title: &str) -> Process {
        self.launch_with(command.stderr(Stdio::null()), title)
    }

    /// As [`Self::launch`], with its messages in the file `log`.
    pub fn launch_logged(&self, command: &mut Command, title: &str) -> Process {
        self.launch_with(command.stderr(fs::File::create(self.path("log")).unwrap()), title)
    }

    #[track_caller]
    pub fn until_logged(&self, text: &str) {
        assert!(waits_for(|| self.read("log").contains(text)), "{text:?} is not in {:?}", self.read("log"));
    }

    /// As [`Self::launch`], for a command that says where its messages go.
    pub fn launch_with(&self, command: &mut Command, title: &str) -> Process {
        let process = Process::spawn(command);
        self.until_titled(title);
        self.until_screen("the first picture", |screen| {
            screen.pixels().any(|pixel| pixel.0.iter().all(|&level| level > 210))
        });
        process
    }

    pub fn tool(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.tool("xdotool", arguments)
    }

    #[track_caller]
    pub fn until_titled(&self, title: &str) {
        until(title, || self.xdotool("getactivewindow getwindowname") == title);
    }

    #[track_caller]
    pub fn until_screen(&self, what: &str, holds: impl Fn(&RgbImage) -> bool) {
        let last = concat!(env!("CARGO_TARGET_TMPDIR"), "/last-screen.png");
        if !waits_for(|| holds(&self.screen())) {
            self.screen().save(last).unwrap();
            panic!("gave up waiting for: {what}. The screen is in {last}");
        }
    }

    /// Waits for the picture to change so many times, and gives each new one.
    #[track_caller]
    pub fn next_screens(&self, count: usize) -> Vec<RgbImage> {
        let mut screens = vec![self.screen()];
        until("the picture moves", || {
            let screen = self.screen();
            if screens.last() != Some(&screen) {
                screens.push(screen);
            }
            screens.len() > count
        });
        screens.split_off(1)
    }

    /// Takes screenshots with F12 until the game draws its canvas `width` pixels wide.
    #[track_caller]
    pub fn until_canvas_width(&self, width: u32) {
        until(&format!("a canvas {width} pixels wide"), || {
            let taken = fs::read_dir(self.path("home/screenshots")).map_or(0, Iterator::count);
            let path = self.path(&format!("home/screenshots/pentacade-{}.png", taken + 1));
            self.xdotool("key F12");
            until("the screenshot", || image::open(&path).is_ok());
            image::image_dimensions(&path).unwrap().0 == width
        });
    }

    #[track_caller]
    pub fn until_setting(&self, line: &str) {
        until(line, || self.read("home/settings.toml").lines().any(|saved| saved == line));
    }

    /// Xvfb keeps its screen in an XWD file: a header of big-endian words, a colour map, then BGRX rows.
    pub fn screen(&self) -> RgbImage {
        let file = fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let word = |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap());
        let (width, height, row_bytes, first_row) = (word(4), word(5), word(12), word(0) + 12 * word(19));
        RgbImage::from_fn(width, height, |x, y| {
            let pixel = &file[(first_row + y * row_bytes + 4 * x) as usize..];
            [pixel[2], pixel[1], pixel[0]].into()
        })
    }
}

/// A headless Weston, whose socket is `wayland` in `folder`.
pub fn weston(folder: &Folder, scale: u32) -> Process {
    let mut weston = Command::new("weston");
    weston.args(
        "--backend=headless-backend.so --no-config --socket=wayland --width=1280 --height=720".split(' '),
    );
    weston.arg(format!("--scale={scale}")).env("XDG_RUNTIME_DIR", folder.path(""));
    let weston = Process::spawn(weston.stdout(Stdio::null()).stderr(Stdio::null()));
    until("Weston starts", || folder.path("wayland").exists());
    weston
}

#[track_caller]
pub fn until(what: &str, holds: impl FnMut() -> bool) {
    assert!(waits_for(holds), "gave up waiting for: {what}");
}

fn waits_for(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > TIMEOUT {
            return false;
        }
        sleep(POLL);
    }
    true
}
