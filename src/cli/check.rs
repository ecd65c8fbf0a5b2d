//! `pentacade check`

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::args::{self, Check};
use super::failure::{Failure, as_text, tell};
use crate::app::common::{effect_files, files};
use crate::base::{CheckResult, Source};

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

fn levels(check: fn(&Source) -> CheckResult, path: &Path) -> Result<Findings, Failure> {
    let source = files::read(path)?;
    let CheckResult { playable, diagnostics } = check(&source);
    let mut findings: Findings =
        playable.iter().map(|summary| Ok(format!("{}: {summary}", source.name))).collect();
    if diagnostics.iter().all(|diagnostic| diagnostic.is_warning) {
        tell(source.explain(&diagnostics));
    } else {
        findings.push(Err(files::faulty(&source, &diagnostics)));
    }
    Ok(findings)
}

fn shaders(folder: &Path) -> Result<Findings, Failure> {
    let paths = effect_files::found_in(folder)?.into_iter().flatten();
    Ok(paths.map(|path| effect_files::load(&path).map(|_| format!("{}: ok", path.display()))).collect())
}
