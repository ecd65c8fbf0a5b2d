//! A thread for work that must not hold up a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::base::Diagnostics;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    /// A notification replaces the one before it on the same topic.
    pub topic: String,
    pub message: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Info(String),
    Error(String),
    Diagnostics(Diagnostics),
}

impl Notification {
    pub fn new(topic: &str, message: Message) -> Self {
        Self { topic: topic.to_owned(), message }
    }

    pub fn error(topic: &str, text: impl Into<String>) -> Self {
        Self::new(topic, Message::Error(text.into()))
    }

    /// Tells how a job went.
    pub fn of(topic: &str, outcome: anyhow::Result<String>) -> Self {
        match outcome.map_err(anyhow::Error::downcast) {
            Ok(text) => Self::new(topic, Message::Info(text)),
            Err(Ok(diagnostics)) => Self::new(topic, Message::Diagnostics(diagnostics)),
            Err(Err(error)) => Self::error(topic, format!("{error:#}")),
        }
    }
}

type Job = Box<dyn FnOnce(&mut Vec<Notification>) + Send>;

/// Does jobs in the order given. Dropping it waits for those that are left.
pub struct Worker {
    jobs: Sender<Job>,
    notifications: Receiver<Notification>,
}

impl Default for Worker {
    fn default() -> Self {
        let ((jobs, queue), (report, notifications)) = (mpsc::channel::<Job>(), mpsc::channel());
        thread::spawn(move || {
            for job in queue {
                let mut notifications = Vec::new();
                // The saves that follow must still be made.
                if catch_unwind(AssertUnwindSafe(|| job(&mut notifications))).is_err() {
                    notifications.push(Notification::error(
                        "worker",
                        "A file was not saved, through a fault in Pentacade",
                    ));
                }
                for item in notifications {
                    let _ = report.send(item);
                }
            }
        });
        Self { jobs, notifications }
    }
}

impl Worker {
    /// Returns at once. What the job adds to its argument comes out of [`Self::notifications`].
    pub fn run(&self, job: impl FnOnce(&mut Vec<Notification>) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// What has been reported since the last call. This never waits.
    pub fn notifications(&self) -> impl Iterator<Item = Notification> {
        self.notifications.try_iter()
    }

    /// Blocks until every job so far is done.
    pub fn wait(&self) {
        let (done, when_done) = mpsc::channel::<()>();
        self.run(move |_| drop(done));
        let _ = when_done.recv();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.wait();
    }
}
