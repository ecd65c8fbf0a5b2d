//! `--csv`: a row for each timed frame.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::common::FrameTiming;
use crate::app::common::files::cannot_write;
use crate::store::draft::Draft;

pub struct Csv {
    path: PathBuf,
    writer: csv::Writer<Draft>,
    rows: u64,
    /// A failure waits for the end, since no frame can act on it.
    written: csv::Result<()>,
}

impl Csv {
    pub fn create(path: &Path) -> Result<Self> {
        let mut writer = csv::Writer::from_writer(Draft::create(path).with_context(|| cannot_write(path))?);
        let times = ["frame"].into_iter().chain(FrameTiming::PARTS).chain(["gpu", "copy", "timestamp"]);
        let header = ["frame".to_owned(), "items".to_owned()]
            .into_iter()
            .chain(times.map(|name| format!("{name}_ms")));
        Ok(Self { path: path.to_owned(), written: writer.write_record(header), writer, rows: 0 })
    }

    pub fn write(&mut self, items: u32, timing: &FrameTiming) {
        self.rows += 1;
        let times =
            [Some(timing.frame)].into_iter().chain(timing.cpu.map(Some)).chain([timing.gpu, timing.copy]);
        let times = times.map(|ms| ms.map(|ms| ms.to_string()).unwrap_or_default());
        let timestamp = format!("{:.4}", timing.start);
        if self.written.is_ok() {
            self.written = self.writer.write_record(
                [self.rows.to_string(), items.to_string()].into_iter().chain(times).chain([timestamp]),
            );
        }
    }

    /// With no rows, any file that was there stays.
    pub fn finish(self) -> Result<()> {
        let Self { path, writer, rows, written } = self;
        let finish = || -> Result<()> {
            written?;
            let draft = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
            Ok(if rows > 0 { draft.commit() } else { Ok(()) }?)
        };
        finish().with_context(|| cannot_write(&path))
    }
}
