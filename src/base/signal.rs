//! Requests to stop that come from outside: Ctrl+C, `kill`, and a terminal that closes.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{io, thread};

/// A signal this long after the first ends a program that is stuck. One that comes sooner is the same request:
/// `timeout`, for one, sends each twice.
const REPEAT_DELAY: Duration = Duration::from_secs(1);

pub struct StopSignal(Arc<OnceLock<Instant>>);

impl StopSignal {
    /// From now on these signals do not end the process. Each calls `wake`, on another thread.
    pub fn listen(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let first = Arc::new(OnceLock::new());
        let signal = Self(first.clone());
        on_each(move || {
            let is_repeat = first.get_or_init(Instant::now).elapsed() > REPEAT_DELAY;
            wake();
            is_repeat
        })?;
        Ok(signal)
    }

    pub fn has_come(&self) -> bool {
        self.0.get().is_some()
    }
}

/// `handle` says whether to end the process at once.
#[cfg(unix)]
fn on_each(handle: impl Fn() -> bool + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` starts a program with hang-ups ignored, and they must stay so. Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:\t")?, 16).ok());
    let hang_up = (ignored.unwrap_or(0) & 1 << (SIGHUP - 1) == 0).then_some(SIGHUP);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    thread::spawn(move || {
        for signal in signals.forever().filter(|_| handle()) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Windows ends a process as soon as its handler for a closing console returns. tokio's never does, which leaves
/// five seconds to save in.
#[cfg(windows)]
fn on_each(handle: impl Fn() -> bool + Send + 'static) -> io::Result<()> {
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (mut c, mut pause, mut close) =
        runtime.block_on(async { io::Result::Ok((ctrl_c()?, ctrl_break()?, ctrl_close()?)) })?;
    thread::spawn(move || {
        runtime.block_on(std::future::poll_fn(|context| {
            while [c.poll_recv(context), pause.poll_recv(context), close.poll_recv(context)]
                .iter()
                .any(Poll::is_ready)
            {
                if handle() {
                    std::process::exit(1);
                }
            }
            Poll::<()>::Pending
        }));
    });
    Ok(())
}
