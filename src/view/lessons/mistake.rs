//! What is wrong with a course file, and where.

use std::ops::Range;

use toml::Spanned;

#[derive(Debug)]
pub(crate) struct FileMistake {
    /// The bytes that it is about.
    pub span: Range<usize>,
    pub cause: String,
}

pub(super) fn at<T>(value: &Spanned<T>, cause: String) -> FileMistake {
    FileMistake { span: value.span(), cause }
}
