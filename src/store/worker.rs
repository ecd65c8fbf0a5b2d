//! A thread for work that must not hold up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    /// It replaces earlier news on the same topic.
    pub topic: String,
    pub text: String,
    /// Trouble goes to the terminal as well as the screen.
    pub is_trouble: bool,
}

impl Notification {
    pub fn passing(topic: &str, text: impl Into<String>) -> Self {
        Self { topic: topic.to_owned(), text: text.into(), is_trouble: false }
    }

    pub fn trouble(topic: &str, text: impl Into<String>) -> Self {
        Self { is_trouble: true, ..Self::passing(topic, text) }
    }
}

type Job = Box<dyn FnOnce(&mut Vec<Notification>) + Send>;

/// Does jobs in the order given. Dropping it waits for those that are left.
pub struct Worker {
    jobs: Sender<Job>,
    news: Receiver<Notification>,
}

impl Default for Worker {
    fn default() -> Self {
        let ((jobs, queue), (report, news)) = (mpsc::channel::<Job>(), mpsc::channel());
        thread::spawn(move || {
            for job in queue {
                let mut news = Vec::new();
                job(&mut news);
                for item in news {
                    let _ = report.send(item);
                }
            }
        });
        Self { jobs, news }
    }
}

impl Worker {
    /// Returns at once. What the job adds to its argument comes out of [`Self::news`].
    pub fn run(&self, job: impl FnOnce(&mut Vec<Notification>) + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// What has been reported since the last call. It never waits.
    pub fn news(&self) -> impl Iterator<Item = Notification> {
        self.news.try_iter()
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
