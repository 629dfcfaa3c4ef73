//! Labels as pixel art, so that they grow with their cell.

use super::Label;

const HEIGHT: usize = 5;

/// Each glyph's five rows of three pixels, as octal digits from the top.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// An arrow to the right.
const ARROW: [&str; HEIGHT] = ["..#..", "...#.", "#####", "...#.", "..#.."];

/// A label in the middle of a square tile.
pub(crate) struct BigLabel {
    label: Label,
    digits: Vec<usize>,
    scale: usize,
    corner: [usize; 2],
}

impl BigLabel {
    /// `None` if it is too large for a tile of `side` pixels. All labels of a picture get the size of its `longest`.
    pub(crate) fn new(label: Label, longest: usize, side: usize) -> Option<Self> {
        let width_of = |digits: usize| 4 * digits.max(1) - 1;
        let (digits, widest, width) = match label {
            Label::Number { value, .. } => {
                let digits: Vec<usize> = value.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect();
                let (widest, width) = (width_of(longest.max(digits.len())), width_of(digits.len()));
                (digits, widest, width)
            }
            Label::Arrow { .. } => (Vec::new(), HEIGHT, HEIGHT),
            Label::Copies(_) | Label::Crossing { .. } => return None,
        };
        let room = side.checked_sub(2.max(side / 5))?;
        let scale = Some(room / widest.max(HEIGHT)).filter(|scale| *scale > 0)?;
        Some(Self { label, digits, scale, corner: [width, HEIGHT].map(|length| (side - length * scale).div_ceil(2)) })
    }

    pub(crate) fn covers(&self, at: [usize; 2]) -> bool {
        let [Some(x), Some(y @ ..HEIGHT)] =
            [0, 1].map(|axis| Some(at[axis].checked_sub(self.corner[axis])? / self.scale))
        else {
            return false;
        };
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
        let label = BigLabel::new(Label::Number { value, past: true }, 2, side)?;
        let row = |y| (0..side).map(|x| if label.covers([x, y]) { '#' } else { '.' }).collect();
        Some((0..side).map(row).filter(|row: &String| row.contains('#')).collect())
    }

    #[test]
    fn a_number_grows_with_its_tile() {
        assert_eq!(drawn(42, 8), None);
        assert_eq!(drawn(42, 10).unwrap(), ["..#.#.###.", "..#.#...#.", "..###.###.", "....#.#...", "....#.###."]);
        assert_eq!(drawn(42, 28).unwrap().len(), 15);
    }
}
