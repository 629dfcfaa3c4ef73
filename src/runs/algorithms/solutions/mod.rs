//! The model answer as programs that a judge would accept.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum SolutionLanguage {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

impl SolutionLanguage {
    pub(crate) fn model_solution(self) -> &'static str {
        match self {
            Self::Python => include_str!("main.py"),
            Self::Cpp => include_str!("main.cpp"),
            Self::Java => include_str!("Main.java"),
        }
    }
}
