//! Reads a chart's text: settings, and then one bar to a line.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantArray;

use super::chart::{Chart, Dish, Lane, PLACE_WIDTH, Route};
use super::sides::Sides;
use super::tray::LEFTMOST;
use super::tune::{BEATS_PER_BAR, Tune};
use crate::base::{Diagnostic, Position, TICKS_PER_SECOND};

const MAX_BARS: usize = 128;
const MAX_STEPS: usize = 16;
const MAX_TITLE_CHARACTERS: usize = 40;
/// Reading stops after this many.
const MAX_ERRORS: usize = 20;
/// A message quotes this much of a word.
const QUOTED_CHARACTERS: usize = 20;
const LAST_PLACE: u8 = 20;
/// A fork's lanes keep this many places apart, so that a tray is never under both.
const MIN_FORK_PLACES: f32 = 4.0;
/// From a lane to the fries and coke, in units.
const CLEARANCE: f32 = 135.0;
const NIBBLES_PER_BEAT: f32 = 6.0;
/// The settings that are numbers: each one's name, limits and default.
const NUMBERS: [(&str, RangeInclusive<f32>, f32); 3] =
    [("fall", 1.0..=3.0, 2.0), ("gap", 3.0..=8.0, 5.0), ("drain", 0.0..=100.0, 6.0)];

#[derive(Clone, Copy)]
struct Word<'t> {
    text: &'t str,
    at: Position,
}

impl Word<'_> {
    fn error(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.at, message)
    }

    fn is_not(self, expected: &str) -> Diagnostic {
        self.error(format!("`{:.QUOTED_CHARACTERS$}` is not {expected}", self.text))
    }

    fn one_of<T: FromStr + VariantArray + Copy + Into<&'static str>>(self) -> Result<T, Diagnostic> {
        let names = || Vec::from_iter(T::VARIANTS.iter().map(|&variant| variant.into())).join(", ");
        self.text.parse().map_err(|_| self.is_not(&format!("one of {}", names())))
    }
}

/// The words of a line, up to any comment. A `|` is a word even with no space round it.
fn words(line: &str, number: usize) -> impl Iterator<Item = Word<'_>> {
    let (mut rest, mut column) = (line.split('#').next().unwrap_or_default(), 1);
    std::iter::from_fn(move || {
        let (blank, start) = rest.split_at(rest.find(|letter: char| !letter.is_whitespace())?);
        let end = start.find(|letter: char| letter.is_whitespace() || letter == '|').unwrap_or(start.len());
        let (text, after) = start.split_at(end.max(1));
        let at = Position { line: number, column: column + blank.chars().count() };
        (rest, column) = (after, at.column + text.chars().count());
        Some(Word { text, at })
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Dish { x: f32 },
    Stream,
    Rest,
}

#[derive(Clone, Copy)]
struct Step {
    mark: Mark,
    beat: f32,
    lane: Lane,
    at: Position,
}

#[derive(Default)]
struct Reader {
    title: Option<String>,
    tune: Option<Tune>,
    /// In the order of [`NUMBERS`].
    numbers: [Option<f32>; 3],
    pouring: Option<Sides>,
    sides: Vec<Sides>,
    safe: Vec<Step>,
    rich: Vec<Step>,
}

pub fn read(text: &str) -> Result<Chart, Vec<Diagnostic>> {
    let (mut reader, mut errors) = (Reader::default(), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        let mut words = words(line, number);
        let Some(first) = words.next() else { continue };
        let is_setting = first.text.starts_with(char::is_alphabetic);
        if !is_setting && reader.sides.len() == MAX_BARS {
            errors.push(first.error(format!("a chart has at most {MAX_BARS} bars")));
            break;
        }
        errors.extend(if is_setting { reader.setting(first, words) } else { reader.bar(first, words) }.err());
        if errors.len() == MAX_ERRORS {
            break;
        }
    }
    if errors.is_empty() { reader.finish().map_err(|error| vec![error]) } else { Err(errors) }
}

impl Reader {
    fn setting<'t>(
        &mut self,
        name: Word,
        mut rest: impl Iterator<Item = Word<'t>>,
    ) -> Result<(), Diagnostic> {
        let key = name.text.to_ascii_lowercase();
        let mut value = || rest.next().ok_or_else(|| name.error(format!("`{key}` needs a value")));
        let was_set = match (key.as_str(), NUMBERS.iter().position(|(number, ..)| *number == key)) {
            ("title", _) => {
                let title = rest.by_ref().map(|word| word.text).collect::<Vec<_>>().join(" ");
                if !(1..=MAX_TITLE_CHARACTERS).contains(&title.chars().count()) {
                    return Err(name.error(format!("a title has 1 to {MAX_TITLE_CHARACTERS} characters")));
                }
                self.title.replace(title).is_some()
            }
            ("tune", _) => self.tune.replace(value()?.one_of()?).is_some(),
            ("sides", _) => {
                self.pouring = Some(value()?.one_of()?);
                false
            }
            (_, Some(index)) => {
                let (word, limits) = (value()?, &NUMBERS[index].1);
                let number =
                    word.text.parse().ok().filter(|number| limits.contains(number)).ok_or_else(|| {
                        word.is_not(&format!("a number from {:.1} to {:.1}", limits.start(), limits.end()))
                    })?;
                self.numbers[index].replace(number).is_some()
            }
            _ => return Err(name.is_not("a setting: they are title, tune, fall, gap, drain and sides")),
        };
        match rest.next() {
            Some(extra) => Err(extra.error(format!("`{key}` takes one value"))),
            None if was_set => Err(name.error(format!("`{key}` is set twice"))),
            None => Ok(()),
        }
    }

    fn bar<'t>(&mut self, first: Word<'t>, rest: impl Iterator<Item = Word<'t>>) -> Result<(), Diagnostic> {
        // One word more than the longest fork is enough to refuse the line.
        let words = Vec::from_iter([first].into_iter().chain(rest).take(2 * MAX_STEPS + 2));
        let bar = self.sides.len();
        self.sides.push(self.pouring.unwrap_or(Sides::None));
        let Some(divider) = words.iter().position(|word| word.text == "|") else {
            let steps = steps(&words, bar, Lane::Main)?;
            self.safe.extend(&steps);
            self.rich.extend(steps);
            return Ok(());
        };
        let (safe, rich) = (&words[..divider], &words[divider + 1..]);
        if [safe, rich].iter().any(|side| side.iter().all(|word| word.text == ".")) {
            return Err(words[divider].error("a fork needs food on both sides of its `|`"));
        }
        self.safe.extend(steps(safe, bar, Lane::Safe)?);
        self.rich.extend(steps(rich, bar, Lane::Rich)?);
        Ok(())
    }

    fn finish(self) -> Result<Chart, Diagnostic> {
        let tune = self.tune.unwrap_or(Tune::Stroll);
        let [fall, gap, drain] = std::array::from_fn(|index| self.numbers[index].unwrap_or(NUMBERS[index].2));
        let (safe, rich) = (route(&self.safe, tune)?, route(&self.rich, tune)?);
        for (route, other) in [(&rich, &safe), (&safe, &rich)] {
            let distance = |dish: &Dish| (dish.x - other.x_at(dish.tick as f32)).abs();
            let mut forked = route.0.iter().filter(|dish| dish.lane != Lane::Main);
            if let Some(dish) = forked.find(|dish| distance(dish) < MIN_FORK_PLACES * PLACE_WIDTH) {
                let message = format!("the two lanes of a fork must keep {MIN_FORK_PLACES} places apart");
                return Err(Diagnostic::error(dish.written_at, message));
            }
        }
        Ok(Chart {
            title: self.title.unwrap_or_else(|| "Chef's Special".into()),
            tune,
            fall_ticks: fall * TICKS_PER_SECOND as f32,
            lining: gap * PLACE_WIDTH / 2.0,
            clearance: CLEARANCE,
            drain,
            safe,
            rich,
            sides: self.sides,
        })
    }
}

fn steps(words: &[Word], bar: usize, lane: Lane) -> Result<Vec<Step>, Diagnostic> {
    if let Some(extra) = words.get(MAX_STEPS) {
        return Err(extra.error(format!("a bar has at most {MAX_STEPS} steps")));
    }
    let step = |(index, word): (usize, &Word)| {
        let mark = match (word.text, word.text.parse::<u8>()) {
            (".", _) => Mark::Rest,
            ("-", _) => Mark::Stream,
            ("|", _) => return Err(word.error("a bar has one `|` at most")),
            (_, Ok(place @ ..=LAST_PLACE)) => Mark::Dish { x: LEFTMOST + PLACE_WIDTH * f32::from(place) },
            _ => {
                return Err(word.is_not(&format!("a step: write a place from 0 to {LAST_PLACE}, `-` or `.`")));
            }
        };
        let beat = BEATS_PER_BAR as f32 * (bar as f32 + index as f32 / words.len() as f32);
        Ok(Step { mark, beat, lane, at: word.at })
    };
    words.iter().enumerate().map(step).collect()
}

fn route(steps: &[Step], tune: Tune) -> Result<Route, Diagnostic> {
    let mut dishes = Vec::new();
    let mut runs =
        steps.chunk_by(|step, next| next.mark == Mark::Stream && step.mark != Mark::Rest).peekable();
    while let Some(run) = runs.next() {
        let (first, last) = (run[0], run[run.len() - 1]);
        let Mark::Dish { x } = first.mark else {
            if first.mark == Mark::Rest {
                continue;
            }
            return Err(Diagnostic::error(first.at, "a `-` must follow a dish or another `-`"));
        };
        if let Some(stray) = run.iter().find(|step| step.lane != first.lane) {
            return Err(Diagnostic::error(stray.at, "a stream cannot run into a fork or out of one"));
        }
        let tick = tune.tick_of(first.beat);
        let dish = Dish { tick, x, lane: first.lane, is_nibble: false, written_at: first.at };
        dishes.push(dish);
        if run.len() == 1 {
            continue;
        }
        // A stream runs to a dish that follows it at once in the same lane. Otherwise it falls straight.
        let (end, end_x) = match runs.peek().map(|next| next[0]) {
            Some(Step { mark: Mark::Dish { x }, beat, lane, .. }) if lane == first.lane => (beat, x),
            _ => (last.beat + 1.0 / NIBBLES_PER_BEAT, x),
        };
        let gaps = libm::roundf((end - first.beat) * NIBBLES_PER_BEAT);
        let length = tune.tick_of(end) - tick;
        let delays = (1..gaps as i32).map(|nibble| length * nibble / gaps as i32);
        dishes.extend(delays.map(|delay| Dish {
            tick: tick + delay,
            x: x + (end_x - x) * delay as f32 / length as f32,
            is_nibble: true,
            written_at: run[1].at,
            ..dish
        }));
    }
    if dishes.is_empty() {
        return Err(Diagnostic::error(
            None,
            "the chart has no dish: write a bar, such as `10 . 12 . 8 . 10 .`",
        ));
    }
    Ok(Route(dishes))
}
