//! `pentacade check`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::args::{self, Check};
use super::failure::{Failure, as_text, tell};
use super::{effects, files};
use crate::play::{Source, Verdict};

pub fn run(args: &Check) -> Result<()> {
    let check_levels = args::find(&args.subject).map(files::checker).transpose()?;
    let mut all_sound = true;
    for path in &args.paths {
        let findings = match check_levels {
            Some(check) => levels(check, path),
            None => shaders(path),
        };
        for finding in findings.unwrap_or_else(|failure| vec![Err(failure)]) {
            all_sound &= finding.is_ok();
            match finding {
                Ok(line) => writeln!(io::stdout(), "{}", as_text(line))?,
                Err(failure) => tell(failure),
            }
        }
    }
    if all_sound { Ok(()) } else { Err(Failure::File(String::new()).into()) }
}

/// A line about each thing that is sound, and a failure for each that is not.
type Findings = Vec<Result<String, Failure>>;

fn levels(check: fn(&Source) -> Verdict, path: &Path) -> Result<Findings, Failure> {
    let source = files::read(path)?;
    let Verdict { playable, faults } = check(&source);
    let mut findings: Findings =
        playable.iter().map(|summary| Ok(format!("{}: {summary}", source.name))).collect();
    if faults.iter().all(|fault| fault.is_warning) {
        tell(source.explain(&faults));
    } else {
        findings.push(Err(files::faulty(&source, &faults)));
    }
    Ok(findings)
}

fn shaders(folder: &Path) -> Result<Findings, Failure> {
    let paths = effects::found_in(folder)?.into_iter().flatten();
    Ok(paths.map(|path| effects::load(&path).map(|_| format!("{}: ok", path.display()))).collect())
}
