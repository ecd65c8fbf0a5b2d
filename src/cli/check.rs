//! `pentacade check`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::args::{self, Check};
use super::failure::{Failure, tell};
use super::files;
use crate::play::{Source, Verdict};

pub fn run(args: &Check) -> Result<()> {
    let mut all_sound = true;
    let mut note = |outcome: Result<()>| match outcome.map_err(anyhow::Error::downcast::<Failure>) {
        Ok(()) => Ok(()),
        Err(Ok(failure)) => {
            all_sound = false;
            tell(failure);
            Ok(())
        }
        Err(Err(other)) => Err(other),
    };
    for path in &args.paths {
        match args::find(&args.subject) {
            Some(game) => note(levels(files::checker(game)?, path))?,
            None => match files::effect_files(path) {
                Ok(found) => found.iter().try_for_each(|(_, path)| note(effect(path)))?,
                Err(failure) => note(Err(failure.into()))?,
            },
        }
    }
    if all_sound { Ok(()) } else { Err(Failure::File(String::new()).into()) }
}

fn levels(check: fn(&Source) -> Verdict, path: &Path) -> Result<()> {
    let source = files::read(path)?;
    let Verdict { playable, faults } = check(&source);
    for summary in playable {
        writeln!(io::stdout(), "{}: {summary}", source.name)?;
    }
    if faults.iter().any(|fault| !fault.is_warning) {
        return Err(files::faulty(&source, &faults).into());
    }
    tell(source.explain(&faults));
    Ok(())
}

fn effect(path: &Path) -> Result<()> {
    files::effect(path)?;
    Ok(writeln!(io::stdout(), "{}: ok", path.display())?)
}
