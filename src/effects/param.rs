//! A value of an effect that has sliders: one, or one for each part of a vector.

/// A slider has between this many steps and ten times as many.
const FEWEST_STEPS: f32 = 100.0;
/// A key moves a slider by about this share of its length.
const NUDGE: f32 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub values: Vec<f32>,
    /// As its file has them.
    written: Vec<f32>,
    least: f32,
    most: f32,
    is_whole: bool,
}

impl Param {
    pub fn new(name: &str, least: f32, most: f32, is_whole: bool, values: Vec<f32>) -> Self {
        Self { name: name.to_owned(), written: values.clone(), values, least, most, is_whole }
    }

    pub fn is_colour(&self) -> bool {
        (self.values.len(), self.least, self.most) == (3, 0.0, 1.0)
    }

    /// Whether the two are one knob, in two versions of a file.
    pub fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && self.values.len() == other.values.len()
    }

    pub fn is_moved(&self, part: usize) -> bool {
        self.values[part] != self.written[part]
    }

    /// Keeps the position of the slider before, unless the file has changed the value.
    pub fn inherit(&mut self, before: &[Self]) {
        if let Some(before) =
            before.iter().find(|before| before.is_like(self) && before.written == self.written)
        {
            self.values.clone_from(&before.values);
        }
    }

    pub fn reset(&mut self) {
        self.values.clone_from(&self.written);
    }

    /// From 0 to 1, along its slider.
    pub fn share(&self, part: usize) -> f32 {
        ((self.values[part] - self.least) / (self.most - self.least)).clamp(0.0, 1.0)
    }

    pub fn slide(&mut self, part: usize, share: f32) {
        let (value, steps) = (self.least + share * (self.most - self.least), 10_f32.powi(self.decimals()));
        // Adding zero turns a negative zero into a plain one.
        self.values[part] = ((value * steps).round() / steps).clamp(self.least, self.most) + 0.0;
    }

    /// `way` is -1 or 1.
    pub fn nudge(&mut self, part: usize, way: f32) {
        let step = 10_f32.powi(-self.decimals()) / (self.most - self.least);
        self.slide(part, self.share(part) + way * NUDGE.max(step));
    }

    /// As a WGSL literal.
    pub fn spelt(&self, part: usize) -> String {
        if self.is_whole { format!("{}", self.values[part]) } else { format!("{:?}", self.values[part]) }
    }

    fn decimals(&self) -> i32 {
        if self.is_whole {
            0
        } else {
            (FEWEST_STEPS / (self.most - self.least)).log10().ceil().clamp(0.0, 9.0) as i32
        }
    }
}
