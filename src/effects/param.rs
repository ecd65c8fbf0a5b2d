//! A value of an effect that has sliders: one, or one for each part of a vector.

/// A slider has between this many steps and ten times as many.
const MIN_STEPS: f32 = 100.0;
/// A key moves a slider by about this share of its length.
const NUDGE: f32 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub values: Vec<f32>,
    /// The values that the file gives.
    file_values: Vec<f32>,
    min: f32,
    max: f32,
    is_integer: bool,
}

impl Param {
    pub fn new(name: &str, min: f32, max: f32, is_integer: bool, values: Vec<f32>) -> Self {
        Self { name: name.to_owned(), file_values: values.clone(), values, min, max, is_integer }
    }

    pub fn has_whole_range(&self) -> bool {
        self.min.fract() == 0.0 && self.max.fract() == 0.0
    }

    /// The same param, but able to stop between whole numbers.
    pub fn continuous(&self) -> Self {
        Self { is_integer: false, ..self.clone() }
    }

    /// A whole number's range is narrowed to whole ends. `None` if that leaves it nowhere to go.
    pub fn within_its_type(&self) -> Option<Self> {
        let (min, max) =
            if self.is_integer { (self.min.ceil(), self.max.floor()) } else { (self.min, self.max) };
        (min < max).then(|| Self { min, max, ..self.clone() })
    }

    pub fn is_colour(&self) -> bool {
        (self.values.len(), self.min, self.max) == (3, 0.0, 1.0)
    }

    /// Whether the two are one param, in two versions of a file.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.name == other.name && self.values.len() == other.values.len()
    }

    pub fn is_moved(&self, part: usize) -> bool {
        self.values[part] != self.file_values[part]
    }

    /// Keeps the slider where it was before a reload, unless the file has changed the value.
    pub fn inherit(&mut self, before: &[Self]) {
        if let Some(before) =
            before.iter().find(|before| before.is_same_as(self) && before.file_values == self.file_values)
        {
            self.values.clone_from(&before.values);
        }
    }

    pub fn reset(&mut self) {
        self.values.clone_from(&self.file_values);
    }

    /// How far along its slider a part is, from 0 to 1.
    pub fn share(&self, part: usize) -> f32 {
        ((self.values[part] - self.min) / (self.max - self.min)).clamp(0.0, 1.0)
    }

    /// Moves a part to `share` of the way along its slider, rounded to a short decimal.
    pub fn slide(&mut self, part: usize, share: f32) {
        let value = self.min + share * (self.max - self.min);
        let steps = 10_f32.powi(self.decimals());
        // Adding zero turns a negative zero into a plain one.
        self.values[part] = ((value * steps).round() / steps).clamp(self.min, self.max) + 0.0;
    }

    /// Moves a part by one key press. `direction` is -1 or 1.
    pub fn nudge(&mut self, part: usize, direction: f32) {
        let step = 10_f32.powi(-self.decimals()) / (self.max - self.min);
        self.slide(part, self.share(part) + direction * NUDGE.max(step));
    }

    /// A part's value as a WGSL literal.
    pub fn literal(&self, part: usize) -> String {
        if self.is_integer { format!("{}", self.values[part]) } else { format!("{:?}", self.values[part]) }
    }

    fn decimals(&self) -> i32 {
        if self.is_integer {
            0
        } else {
            (MIN_STEPS / (self.max - self.min)).log10().ceil().clamp(0.0, 9.0) as i32
        }
    }
}
