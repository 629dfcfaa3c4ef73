//! What a judge allows a program, besides the right answer.

use std::time::Duration;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// For C and C++.
    seconds: u64,
    megabytes: u64,
    /// The languages for which the judge states its limits. For any other they are assumed.
    stated_for: &'static [&'static str],
    /// The class that a Java program must be, in no package.
    pub java_class: Option<&'static str>,
}

/// How much more than C a language gets: so many times the time and the memory, and so much on top of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    seconds: (u64, u64),
    megabytes: (u64, u64),
}

/// These are Baekjoon's. They are assumed for every judge, since CSES, for one, offers PyPy in place of more time.
impl Allowance {
    pub(crate) const C: Self = Self { seconds: (1, 0), megabytes: (1, 0) };
    pub(crate) const JAVA: Self = Self { seconds: (2, 1), megabytes: (2, 16) };
    pub(crate) const PYTHON: Self = Self { seconds: (3, 2), megabytes: (2, 32) };
}

impl Rules {
    /// For a judge whose limits are not known.
    pub(super) const ASSUMED: Self = Self { seconds: 1, megabytes: 256, stated_for: &[], java_class: None };
    pub(super) const CSES: Self = Self { megabytes: 512, stated_for: &["C++"], ..Self::ASSUMED };

    pub(super) const fn baekjoon(megabytes: u64) -> Self {
        Self { seconds: 1, megabytes, stated_for: &["C", "C++", "Java", "Python"], java_class: Some("Main") }
    }

    pub(crate) fn time(&self, Allowance { seconds: (times, more), .. }: Allowance) -> Duration {
        Duration::from_secs(self.seconds * times + more)
    }

    pub(crate) fn megabytes(&self, Allowance { megabytes: (times, more), .. }: Allowance) -> u64 {
        self.megabytes * times + more
    }

    pub(crate) fn are_stated_for(&self, language: &str) -> bool {
        self.stated_for.contains(&language)
    }
}
