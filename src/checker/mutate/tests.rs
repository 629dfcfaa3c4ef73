use super::mutation::{Edit, Mutation, Place};
use super::operators;
use crate::checker::lang::{Tree, language_of};
use crate::map::Problem;

const PYTHON: (&str, &str) = ("a.py", include_str!("../../../tests/programs/two_queues.py"));
const C: (&str, &str) = ("a.c", include_str!("../../../tests/programs/packed.c"));
const CPP: (&str, &str) = ("a.cpp", include_str!("../../../tests/programs/table.cpp"));
const JAVA: (&str, &str) = ("a.java", include_str!("../../../tests/programs/packaged.java"));
const JAVASCRIPT: (&str, &str) = ("a.js", include_str!("../../../tests/programs/scan.js"));

fn parse(file: &str, code: &str) -> Tree {
    Tree::parse(code, language_of(file.as_ref()).unwrap()).unwrap()
}

fn mutations(file: &str, code: &str) -> Vec<Mutation> {
    operators::mutations(&parse(file, code), Problem::DEFAULT)
}

/// The change that takes a slip back, and all the changes of the program with that slip.
fn undoing((file, right): (&str, &str), text: &str, becomes: &str) -> (Mutation, Vec<Mutation>) {
    let bare = |code: &str| code.replace([' ', '\r', '\n', ';'], "").replace('"', "'");
    let right = right.replace('\r', "");
    assert_eq!(right.matches(text).count(), 1, "{text}");
    let wrong = right.replace(text, becomes);
    let all = mutations(file, &wrong);
    let undo = all.iter().find(|mutation| bare(&mutation.applied_to(&wrong)) == bare(&right));
    (undo.unwrap_or_else(|| panic!("nothing undoes `{becomes}` for `{text}`")).clone(), all)
}

#[test]
fn a_slip_of_each_kind_has_a_change_that_undoes_it() {
    for (program, text, becomes) in [
        (PYTHON, "y < 0 or", "y <= 0 or"),
        (PYTHON, "hog.popleft()", "hog.pop()"),
        (PYTHON, "\".S\"", "\".\""),
        (PYTHON, "\"KAKTUS\"", "\"CACTUS\""),
        (PYTHON, "for _ in range(len(water)):", "while water:"),
        (PYTHON, "hog.append((y, x))", "hog.append((x, y))"),
        (PYTHON, "water.append((r, c))", "water = deque([(r, c)])"),
        (PYTHON, " or x < 0 or x >= columns", " or x < 0 or x >= columns or x == y"),
        (C, "queue[head++]", "queue[++head]"),
        (C, "c >= width", "c >= height"),
        (C, "seconds[row][column] + 1;\n                queue", "seconds[row][column];\n                queue"),
        (CPP, "{0, 1, 0, -1}", "{0, 1, 0, 1}"),
        (
            CPP,
            "at.x + dx[way], y = at.y + dy[way];\n            if (x < 1 || y < 1 || x > width || y > height) c",
            "at.y + dx[way], y = at.y + dy[way];\n            if (x < 1 || y < 1 || x > width || y > height) c",
        ),
        (CPP, "                return 0;\n", ""),
        (CPP, " || steps[y][x] != -1", ""),
        (JAVA, "columns) continue", "columns) break"),
        (JAVA, "queue.poll()", "queue.peek()"),
        (JAVA, "'S' && grid", "'S' || grid"),
        (
            JAVASCRIPT,
            "        grid[r][c] = 'S';\n        next.push({ r, c });",
            "        grid[r][c] = '.';\n        next.push({ r, c });",
        ),
        (JAVASCRIPT, "if (!isInside(r, c))", "if (isInside(r, c))"),
        (CPP, "height >> width", "width >> height"),
        (JAVA, "queue.addFirst", "queue.addLast"),
        (JAVA, " || c >= columns", ""),
    ] {
        undoing(program, text, becomes);
    }
}

#[test]
fn a_changed_program_is_still_a_program_and_differs_on_the_line_that_is_named() {
    for (file, code) in [PYTHON, C, CPP, JAVA, JAVASCRIPT] {
        let all = mutations(file, code);
        assert!(all.len() > 100, "{file:?}");
        for mutation in all {
            let changed = mutation.applied_to(code);
            assert!(!parse(file, &changed).root().has_error(), "{mutation:?}");
            let same_lines = code.lines().zip(changed.lines()).take_while(|(old, new)| old == new).count() as u32;
            let is_a_new_line = file == "a.py" && matches!(mutation.edit, Edit::Add { .. });
            assert_eq!(mutation.line.0, same_lines + u32::from(!is_a_new_line), "{mutation:?}");
        }
    }
}

#[test]
fn a_change_is_told_with_what_stands_round_it() {
    let told = |program, text, becomes| undoing(program, text, becomes).0.edit;
    let replace = |old: &str, new: &str| Edit::Replace { old: old.to_owned(), new: new.to_owned() };
    assert_eq!(told(PYTHON, "hog.popleft()", "hog.pop()"), replace("r, c = hog.pop()", "r, c = hog.popleft()"));
    assert_eq!(told(C, "c >= width", "c > width"), replace("c > width", "c >= width"));
    assert_eq!(told(CPP, " || steps[y][x] != -1", ""), Edit::Extend("|| steps[y][x] != -1".to_owned()));
}

#[test]
fn a_forgotten_statement_is_written_in() {
    for ((file, code), statement) in [
        (PYTHON, "grid[y][x] = \"S\""),
        (JAVASCRIPT, "grid[r][c] = 'S';"),
        (CPP, "steps[y][x] = steps[at.y][at.x] + 1;"),
    ] {
        let all = mutations(file, &code.replace(statement, ""));
        let edit = Edit::Add(statement.to_owned(), Place::AfterLine);
        assert!(all.iter().any(|mutation| mutation.edit == edit), "{statement}");
    }
}

#[test]
fn a_statement_inside_a_line_is_placed_by_the_one_before_it() {
    let all = mutations("a.c", "int main() { int ok = 0; for (;;) {\n  if (f()) { g(); ok = 1; }\n} }");
    let edit = Edit::Add("break;".into(), Place::After("ok = 1;".into()));
    assert!(all.iter().any(|mutation| mutation.edit == edit), "{all:?}");
}

#[test]
fn a_level_that_is_lost_is_handed_over() {
    let program = ("a.py", include_str!("../../../tests/corpus/right/fresh_list_each_second.py"));
    let edit = |becomes| undoing(program, "waves = new_waves", becomes).0.edit;
    assert_eq!(edit("waves = []"), Edit::Replace { old: "waves = []".into(), new: "waves = new_waves".into() });
    assert_eq!(edit(""), Edit::Add("waves = new_waves".into(), Place::AfterLoop));
}

#[test]
fn slips_in_other_habits_are_undone_too() {
    let python = |code| ("a.py", code);
    for (program, text, becomes) in [
        (python("for i in range(3):\n  print(lines[i + 1])\nlines = []"), "i + 1", "i"),
        (python("wet = [[10000000] * C for _ in range(R)]"), "10000000", "0"),
        (python("dx = [0, 1]\ndy = [1, 0]\ngo(dx[i], dy[i])"), "dy[i]", "dx[i]"),
        (python("now = 0\nwet = 5\nif wet > now + 1:\n  go()"), " + 1", ""),
        (("a.c", r#"int main() { scanf("%d %d", &R, &C); }"#), "&R, &C", "&C, &R"),
    ] {
        undoing(program, text, becomes);
    }
}

#[test]
fn a_pitfall_of_the_language_is_undone() {
    let python = |code| ("a.py", code);
    for (program, text, becomes) in [
        (python("queue = []\nqueue.append(start)"), "append(", "insert(0, "),
        (python("def f():\n  while go():\n    exit()"), "exit()", "break"),
        (("a.cpp", "int main() { switch (c) { case '*': q.push_front(at); } }"), "push_front", "push_back"),
    ] {
        undoing(program, text, becomes);
    }
}

#[test]
fn undoing_a_slip_is_less_odd_than_making_it() {
    for (text, becomes) in
        [("burns[y][x] = burns", "burns[y][y] = burns"), ("y > height) continue", "y > width) continue")]
    {
        let wrong = CPP.1.replace(text, becomes);
        assert!(undoing(CPP, text, becomes).0.oddness < 0, "{becomes}");
        assert!(undoing((CPP.0, &wrong), becomes, text).0.oddness > 0, "{becomes}");
    }
}

#[test]
fn no_word_keeps_a_program_from_being_changed() {
    assert!(!mutations("a.py", &format!("import shutil  # no socket needed\n{}", PYTHON.1)).is_empty());
}

#[test]
fn broken_and_strange_sources_cause_no_panic() {
    for (file, code) in [PYTHON, C, CPP, JAVA, JAVASCRIPT] {
        let code = code.replace("row", "행").replace("'S'", "'가'");
        for cut in code.char_indices().map(|(index, _)| index).step_by(211) {
            for broken in [&code[..cut], &code[cut..]] {
                assert!(mutations(file, broken).iter().all(|mutation| mutation.applied_to(broken) != broken));
            }
        }
    }
}

#[test]
fn every_changed_copy_of_a_loop_has_its_rounds_counted() {
    let code = "int main() { int i, n = 3, sum = 0; for (i = 0; i < n; i++) { sum += i; } return sum; }";
    let switched = super::switches::switched(&parse("a.c", code), &mutations("a.c", code));
    assert!(switched.matches("for (").count() > 2, "{switched}");
    assert_eq!(switched.matches("floodstep_round()").count(), switched.matches("for (").count(), "{switched}");
}
