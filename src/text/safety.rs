//! What is said when confinement stops something, or is not to be had.

use std::fmt::Display;

phrases! {
    the_line(line: impl Display) "line {line}" "{line}번째 줄"
    the_program() "the program" "프로그램"
    denied_write(who: &str, path: &str)
        "{who} tries to write or delete {path}, which is outside the program's temporary folder."
        "{who}이 임시 폴더 밖에 있는 {path} 파일을 쓰거나 지우려고 합니다."
    denied_read(who: &str, path: &str)
        "{who} tries to read {path}, which is not one of the program's own source files."
        "{who}이 자기 소스 파일이 아닌 {path} 파일을 읽으려고 합니다."
    denied_metadata(who: &str)
        "{who} tries to move or link a file, or to change its size, mode or times."
        "{who}이 파일을 옮기거나 링크하거나, 파일의 크기, 권한, 시각을 바꾸려고 합니다."
    denied_variable(who: &str, name: &str)
        "{who} needs your environment variable {name}, which a confined program does not get."
        "{who}이 환경 변수 {name} 값을 쓰려고 하지만, 격리된 프로그램에는 전달되지 않습니다."
    denied_socket(who: &str) "{who} tries to open a socket." "{who}이 소켓을 열려고 합니다."
    denied_signal(who: &str) "{who} tries to signal another process." "{who}이 다른 프로세스에 시그널을 보내려고 합니다."
    denied_large_file(who: &str, mebibytes: u64)
        "{who} tries to write a file of more than {mebibytes} MiB."
        "{who}이 {mebibytes} MiB보다 큰 파일을 쓰려고 합니다."
    denied_many_tasks(who: &str, most: u64)
        "{who} starts more than {most} processes and threads."
        "{who}이 프로세스와 스레드를 {most}개보다 많이 만듭니다."
    denied_other(who: &str, message: &str)
        "{who} tries something that a confined program may not do ({message})."
        "{who}이 격리된 프로그램에는 허용되지 않는 일을 하려고 합니다({message})."
    denied_path_on(line: impl Display) "Line {line} names that file." "그 파일의 이름은 {line}번째 줄에 있습니다."
    denied_no_verdict() "That was blocked, so there is no verdict." "이 동작은 차단되었고, 그래서 판정하지 않았습니다."
    denied_help()
        "take that out of the program. If you trust it with all of your files, --unconfined lets it through"
        "프로그램에서 그 부분을 빼세요. 내 파일을 모두 맡겨도 될 만큼 믿는다면 --unconfined 옵션으로 허용할 수 있습니다"

    build_denied(messages: &str)
        "the compiler was not allowed to use a file outside the program's own, so there is no verdict:\n{messages}"
        "컴파일러가 프로그램의 것이 아닌 파일을 쓰려다 차단되어 판정하지 않았습니다:\n{messages}"
    build_denied_help()
        "put the file beside the source, or name its folder with -I in CFLAGS or CXXFLAGS"
        "그 파일을 소스 옆에 두거나, CFLAGS 또는 CXXFLAGS에 -I 옵션으로 폴더를 적으세요"
    build_too_large(mebibytes: u64, seconds: u64)
        "the build was stopped: a compiler may use {mebibytes} MiB of memory and {seconds} s"
        "빌드를 중단했습니다. 컴파일러는 메모리 {mebibytes} MiB와 {seconds}초까지만 쓸 수 있습니다"
    broken_toolchain(messages: &str)
        "the tools for this language fail even on a trivial program, so there is no verdict:\n{messages}"
        "이 언어의 도구가 아주 간단한 프로그램에서도 실패해서 판정하지 않았습니다:\n{messages}"
    cannot_confine(cause: &str) "cannot start the program confined: {cause}" "프로그램을 격리해서 실행할 수 없습니다: {cause}"
    toolchain_help()
        "if the tools work outside floodstep, --unconfined runs them and the program with all of your rights"
        "floodstep 밖에서는 도구가 잘 동작한다면, --unconfined 옵션으로 도구와 프로그램을 내 권한 그대로 실행할 수 있습니다"

    no_confinement() "programs cannot be confined on this system" "이 시스템에서는 프로그램을 격리할 수 없습니다"
    class_needs_confinement(reason: &str)
        "{reason}, so a submission could read, change or send any of your files"
        "{reason}. 제출물이 내 파일을 마음대로 읽거나 바꾸거나 보낼 수 있으므로 채점하지 않습니다"
    class_unconfined_help()
        "grade on Linux 5.13 or later, or add --unconfined if you trust every submission"
        "Linux 5.13 이상에서 채점하거나, 모든 제출물을 믿을 수 있다면 --unconfined 옵션을 쓰세요"
    changes_need_confinement(reason: &str)
        "No one-line changes were tried, since {reason}. --unconfined allows them."
        "한 줄씩 고쳐 보지는 않았습니다. {reason}. --unconfined 옵션을 쓰면 고쳐 봅니다."
    linked_submission() "This is a link to a file outside the student's folder, and was not followed." "학생 폴더 밖의 파일을 가리키는 링크여서 따라가지 않았습니다."
}
