//! Reading a source. Each language is a row of facts, a file of queries and its shims. Nothing else names one.

mod c;
mod coloring;
mod cpp;
mod document;
mod hooks;
mod input_file;
mod java;
mod javascript;
mod kotlin;
mod language;
mod macros;
mod own_files;
mod python;
mod rust;
mod source;
mod syntax;
mod table;
mod tag;
mod variables;
mod wrapping;

pub(crate) use coloring::listing;
pub(crate) use document::DocumentError;
pub(crate) use hooks::Hook;
pub(crate) use input_file::{INPUT_NAME, output_paths};
pub(crate) use language::{Language, Shim, Spelling, Standard, Toolchain, number_after};
pub(crate) use own_files::{own_entries, own_files};
pub(crate) use source::{Ownership, Source, SourceError, may_hold_source};
pub(crate) use syntax::{Syntax, Tree};
pub(crate) use table::{language_of, usual_extensions};
pub(crate) use tag::Tag;
pub(crate) use variables::{Definition, Variables};
pub(crate) use wrapping::{Wrap, with_wraps};
