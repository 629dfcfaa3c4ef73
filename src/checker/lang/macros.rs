//! Contestants write `rep(i, n)` for the head of a loop. A parser knows no macros, so it is shown a `for` in its place.

use std::ops::Range;

/// The code with `rep(i, n)` as `for(;; n)`. Every byte keeps its place, so the tree fits the code as it was written.
pub(super) fn with_plain_loops(code: &str) -> Vec<u8> {
    let mut plain = code.as_bytes().to_vec();
    for (defined, name) in loop_macros(code) {
        for (start, _) in code.match_indices(name).filter(|(start, _)| *start > defined) {
            let Some(head) = head_at(code, start..start + name.len()) else { continue };
            plain[head.clone()].fill(b' ');
            plain[head.start..head.start + HEAD.len()].copy_from_slice(HEAD);
        }
    }
    plain
}

const HEAD: &[u8] = b"for(;;";

fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The name of each macro that takes arguments and is nothing but the head of a `for`, with the end of its line.
fn loop_macros(code: &str) -> Vec<(usize, &str)> {
    let (mut macros, mut end) = (Vec::<(usize, &str)>::new(), 0);
    for line in code.split_inclusive('\n') {
        end += line.len();
        let definition = line.trim_start().strip_prefix("#define").and_then(|rest| rest.split_once('('));
        let Some((name, body)) = definition.and_then(|(name, rest)| Some((name.trim_start(), rest.split_once(')')?.1)))
        else {
            continue;
        };
        let body = body.split("//").next().unwrap_or(body).trim();
        // One may be written in terms of another.
        let is_loop = |first: &str| first == "for" || macros.iter().any(|(_, known)| *known == first);
        let is_head = body.ends_with(')') && body.split_once('(').is_some_and(|(first, _)| is_loop(first.trim()));
        if is_head && !name.is_empty() && name.chars().all(is_of_a_name) {
            macros.push((end - 1, name));
        }
    }
    macros
}

/// The bytes from a use of the name up to its second argument, with spaces before it where those are too few.
fn head_at(code: &str, name: Range<usize>) -> Option<Range<usize>> {
    let (before, after) = (&code[..name.start], &code[name.end..]);
    let line = before.rsplit('\n').next().unwrap_or(before);
    let is_use = !line.ends_with(is_of_a_name) && !line.contains('#') && after.trim_start().starts_with('(');
    let first = after.find([',', ')', '\n']).filter(|at| is_use && after[..*at].matches('(').count() == 1)?;
    let end = name.end + first + usize::from(after[first..].starts_with(','));
    let start = name.start.min(end.checked_sub(HEAD.len())?);
    code.get(start..name.start)?.bytes().all(|byte| b" \t".contains(&byte)).then_some(start..end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_uses_of_a_loop_macro_change() {
        let head = "#define FOR(i,a,b) for (int i = a; i < b; i++)\n#define F(i,n) FOR(i,0,n)\n#define sq(x) (x*x)\n";
        for (written, parsed) in [
            ("FOR(row, 0, n) F(j,m) a[sq(j)] = 1;", "for(;;   0, n) F(j,m) a[sq(j)] = 1;"),
            ("\n  F(j,m) go();", "\nfor(;;m) go();"),
            ("MYFOR(i, n); FORM(i, n); int F;", "MYFOR(i, n); FORM(i, n); int F;"),
        ] {
            assert_eq!(with_plain_loops(&format!("{head}{written}")), format!("{head}{parsed}").as_bytes());
        }
    }
}
