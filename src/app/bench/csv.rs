//! `--csv`: a row for each timed frame.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::common::FrameTiming;

pub struct Csv {
    path: PathBuf,
    out: BufWriter<File>,
    rows: u64,
    /// A failure waits for the end, since no frame can act on it.
    written: io::Result<()>,
}

impl Csv {
    pub fn create(path: &Path) -> Result<Self> {
        let mut out = BufWriter::new(File::create(path).with_context(|| cannot_write(path))?);
        let written =
            writeln!(out, "frame,items,frame_ms,{}_ms,gpu_ms,copy_ms", FrameTiming::PARTS.join("_ms,"));
        Ok(Self { path: path.to_owned(), out, rows: 0, written })
    }

    pub fn write(&mut self, timing: &FrameTiming) {
        self.rows += 1;
        if self.written.is_ok() {
            self.written = self.write_row(timing);
        }
    }

    pub fn finish(mut self) -> Result<()> {
        self.written.and_then(|()| self.out.flush()).with_context(|| cannot_write(&self.path))
    }

    fn write_row(&mut self, timing: &FrameTiming) -> io::Result<()> {
        write!(self.out, "{},{},{}", self.rows, timing.sprites, timing.frame)?;
        for ms in timing.cpu.map(Some).into_iter().chain([timing.gpu, timing.copy]) {
            write!(self.out, ",")?;
            ms.map_or(Ok(()), |ms| write!(self.out, "{ms}"))?;
        }
        writeln!(self.out)
    }
}

fn cannot_write(path: &Path) -> String {
    format!("{} cannot be written", path.display())
}
