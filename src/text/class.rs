//! Grading a class.

phrases! {
    stage_grading() "Checking the submissions" "제출물을 검사하는 중"
    no_submissions(extensions: &str) "there is no submission here: no file ends in one of {extensions}" "제출물이 없습니다. {extensions} 중 하나로 끝나는 파일이 없습니다"
    files_left_out(count: usize, names: &str) "left out {count} file$s, as no student's work: {names}" "학생의 제출물이 아닌 파일 {count}개는 뺍니다: {names}"
    archive_too_large(megabytes: u64, files: usize)
        "the zip file cannot be opened: unpacked, the class would have over {megabytes} MB or {files} files"
        "압축 파일을 열 수 없습니다. 다 풀면 {megabytes} MB 또는 파일 {files}개를 넘습니다"
    archive_escapes(name: &str) "the zip file cannot be opened: its entry {name} would lie outside its folder" "압축 파일을 열 수 없습니다. {name} 항목이 폴더 밖을 가리킵니다"
    archive_unreadable(cause: &str) "the zip file cannot be opened: {cause}" "압축 파일을 열 수 없습니다: {cause}"
    fix_needs_one_file() "--fix looks for a change to one program, and not to a class's" "--fix는 프로그램 하나에만 쓸 수 있습니다"
    save_needs_one_file() "--save takes the counterexample of one program; with a class, --csv and --json hold them all" "--save는 프로그램 하나의 반례만 저장합니다. 여러 제출물에는 --csv나 --json을 쓰세요"

    column_student() "student" "학생"
    column_verdict() "verdict" "판정"
    group_samples() "\nsamples" "\n예제"
    group_edges() "edge\nshapes" "특수한\n모양"
    group_ties() "\nties" "동시\n도착"
    group_springs() "several\n$springs" "$water\n여러 곳"
    group_dry() "no\n$water" "$water\n없음"
    group_full() "full\nsize" "최대\n크기"
    group_all() "\nall" "\n전체"
    fails_on(map: &str, expected: &str) "fails on {map} (answer {expected})" "반례 {map} (정답 {expected})"
    nothing_to_run(extensions: &str) "Nothing here is a source that can be checked ({extensions})." "검사할 수 있는 소스({extensions})가 없습니다."
    took_program(file: &str, sources: usize) "checked {file}, of {sources} source$s" "소스 {sources}개 중 {file} 검사"
    only_the_word(word: &str)
        "Only the word is wrong: with no escape it prints `{word}`, and the judge wants `$KAKTUS`. The search is right on every map."
        "단어만 틀렸습니다. 탈출할 수 없을 때 `$KAKTUS` 대신 `{word}` 문자열을 출력합니다. 탐색은 모든 지도에서 맞습니다."
    row_interrupted() "The grading was interrupted before this one was finished." "이 제출물을 다 검사하기 전에 채점이 중단되었습니다."
    unjudged_mark()
        "? Some maps were not judged: the program was slow or blocked, or had failed too often before. They are not counted as passed."
        "? 너무 느리거나, 동작이 차단되었거나, 앞에서 너무 많이 틀려서 판정하지 않은 지도가 있습니다. 통과로 세지 않았습니다."
    class_passed(passed: usize, all: usize) "{passed} of {all} submissions pass." "제출물 {all}개 중 {passed}개가 통과했습니다."
    common_mistakes() "The most common mistakes:" "많이 나온 실수:"
    mistake_like(name: &str, summary: &str) "Behaves like {name}: {summary}." "{name}처럼 동작합니다: {summary}."
    mistake_word() "With no escape, it does not print $KAKTUS." "탈출할 수 없을 때 $KAKTUS 출력이 틀립니다."
    mistake_misfit() "It is written for another problem." "다른 문제의 풀이입니다."
    mistake_other() "Another wrong answer." "그 밖의 오답."
    mistake_crash() "It crashes." "실행 중 오류가 납니다."
    mistake_limit() "It runs out of time or memory, or prints without end." "시간, 메모리, 출력 제한을 넘깁니다."
    mistake_build() "It does not build." "컴파일되지 않습니다."
    wrote_table(path: &str) "Wrote {path}" "{path} 파일에 저장했습니다"
}
