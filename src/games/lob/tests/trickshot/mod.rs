//! Trickshot, as `docs/games/lob-trickshot.md` describes it.

mod balance;

use super::*;
use crate::games::lob::trickshot::aim::{NOTCHES, Notch, Spot};
use crate::games::lob::trickshot::courts;
use crate::games::lob::trickshot::rules::{BALLS, Event, Stage};
use crate::games::lob::trickshot::search::{Verdict, solve};
