//! Labels as pixel art, so that they grow with their cell.

use super::Label;

const HEIGHT: usize = 5;

/// Each glyph's five rows of three pixels, as octal digits from the top.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// An arrow to the right.
const ARROW: [&str; HEIGHT] = ["..#..", "...#.", "#####", "...#.", "..#.."];

pub(crate) struct BigLabel {
    label: Label,
    digits: Vec<usize>,
    scale: usize,
}

impl BigLabel {
    /// `None` if it does not fit in `room`, in pixels. A label is no larger than one of `longest` digits would be.
    pub(crate) fn new(label: Label, longest: usize, [width, height]: [usize; 2]) -> Option<Self> {
        let digits: Vec<usize> = match label {
            Label::Number { value, .. } => value.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect(),
            Label::Arrow { .. } => Vec::new(),
        };
        let scale = (width / (4 * longest.max(digits.len()).max(2) - 1)).min(height / HEIGHT);
        (scale > 0).then_some(Self { label, digits, scale })
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [(4 * self.digits.len()).checked_sub(1).unwrap_or(HEIGHT), HEIGHT].map(|length| length * self.scale)
    }

    /// `at` counts from its top left.
    pub(crate) fn covers(&self, at: [usize; 2]) -> bool {
        let [x, y @ ..HEIGHT] = at.map(|at| at / self.scale) else { return false };
        match self.label {
            Label::Arrow { to_parent, .. } if x < HEIGHT => {
                let last = HEIGHT - 1;
                let (along, across) = [(x, y), (y, x), (last - x, y), (last - y, x)][to_parent as usize];
                ARROW[across].as_bytes()[along] == b'#'
            }
            _ => {
                self.digits.get(x / 4).is_some_and(|digit| x % 4 < 3 && DIGITS[*digit] >> (14 - 3 * y - x % 4) & 1 == 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(value: u32, side: usize) -> Option<Vec<String>> {
        let label = BigLabel::new(Label::Number { value, past: true }, 2, [side; 2])?;
        let [width, height] = label.size();
        Some((0..height).map(|y| (0..width).map(|x| if label.covers([x, y]) { '#' } else { '.' }).collect()).collect())
    }

    #[test]
    fn a_number_grows_with_its_tile() {
        assert_eq!(drawn(42, 6), None);
        assert_eq!(drawn(42, 7).unwrap(), ["#.#.###", "#.#...#", "###.###", "..#.#..", "..#.###"]);
        assert_eq!(drawn(42, 22).unwrap().len(), 15);
    }
}
