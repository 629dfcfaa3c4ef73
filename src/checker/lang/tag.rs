//! What a node of a syntax tree can be, in words that hold for every language.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// A language's `tags.scm` gives these to its nodes: the capture `@text` is [`Tag::Text`]. A node may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tag {
    Function,
    Class,
    /// Statements one after another, the whole file's too.
    Block,
    /// What is declared in it can be named anywhere in it, as a class's fields can.
    Members,
    Loop,
    While,
    If,
    /// `a ? b : c`
    Ternary,
    /// A label of a `switch`, with the statements under it.
    Case,
    Break,
    Continue,
    Return,
    /// A statement that declares something, and so cannot be put under an `if`.
    Declaration,
    /// A statement that is only an expression.
    Simple,

    /// The name of a variable, a function or a field.
    Name,
    /// A name after a dot, or before the `=` of an argument.
    Field,
    /// A variable's name where it is declared. In a script, any assignment declares.
    Declared,
    /// What stands between a declaration and its name, as `a[9] = {}` does.
    Declarator,
    /// One that makes another name for its value.
    Reference,
    /// A declarator that makes an array or a pointer.
    Dimension,
    /// The word `const` or `final`.
    Immutable,
    /// Several variables that get their values at once.
    Pattern,
    Assignment,
    /// `++` or `--`.
    Update,
    Call,
    Arguments,
    /// `owner.name`
    Member,
    /// `list[index]`, or a call that means the same.
    Subscript,
    /// A list, a tuple or an array that is written out.
    List,
    Binary,
    Comparison,
    /// `and`, `or`, `not` and brackets, which only combine the tests inside them.
    Connective,
    Not,
    Brackets,
    Number,
    /// A string or a character.
    Text,
    True,
    False,
    Comment,
    /// A built-in type's name.
    Type,

    /// A call that puts its arguments into a queue or a list.
    Put,
    /// The same, where the arguments are the parts of one entry.
    Emplace,
    /// A put at the end from which entries are taken.
    AtFront,
    /// A call that adds to a set, unless the program has a method of that name.
    Mark,
    Take,
    /// A take of the newest entry that returns nothing.
    TakeBack,
    Peek,
    Size,
    /// The argument that is the container, as in `len(queue)`.
    Container,
    /// The one argument that is put, where there are others.
    Item,
    /// What a `for` goes through.
    Iterated,
    /// A function that is called with each entry.
    Callback,
    /// A value that makes a queue with entries in it.
    Filled,
    /// A call that may be to one of the language's typed containers, whose entries only the shim can reach.
    Typed,
    /// A place that gets a value in some other way than by an assignment.
    Written,
    /// What a probe of a print stands round.
    Print,
    /// A container that is looked through for a value.
    Searched,
    /// A new container that has no quicker way to find a value than to look at each.
    Sequence,
    /// A call that ends the program.
    Exit,
    /// An expression that has no value.
    Void,
    /// An expression that cannot be handed to a function as it is.
    Opaque,
    /// It is worked out by the compiler or never at all, so no call can be put into it.
    Constant,
    /// A first value that the compiler may need, as the size of an array or as its contents.
    Fixed,
    /// A file in which code runs only inside functions.
    OnlyFunctionsRun,

    /// An argument that names a file to open.
    Path,
    /// Whatever is opened inside it is for writing.
    Output,
    Package,
    Import,
    Public,
    Main,
}

impl Tag {
    pub(super) fn named(capture: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(capture)).ok()
    }

    pub(super) fn bit(self) -> u128 {
        1 << self as u32
    }
}
