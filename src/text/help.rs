//! `--help` in Korean. The English is in the doc comments of the command line.

/// By `command`, `command.argument` or `argument`. The player is the command `floodstep`.
#[rustfmt::skip]
const KOREAN: &[(&str, &str)] = &[
    ("floodstep", "백준 3055 '탈출'의 BFS를 한 걸음씩 따라가며 순서가 왜 중요한지 알아봅니다"),
    ("solve", "채점 사이트가 원하는 형식 그대로 답을 출력합니다"),
    ("trace", "매초의 지도를 텍스트나 JSON으로 출력합니다"),
    ("compare", "두 알고리즘을 나란히 돌려 어디서 갈리는지 찾습니다"),
    ("watch", "내 프로그램의 탐색을 재생하고 틀린 줄을 짚어 줍니다"),
    ("check", "내 프로그램의 작은 반례를 찾거나, 제출물을 한꺼번에 채점합니다"),
    ("learn", "강의를 듣거나, 수업에서 보여 주거나, 직접 만든 강의를 엽니다"),
    ("edit", "지도를 그리면서 답이 바뀌는 것을 봅니다"),
    ("generate", "무작위 지도를 출력합니다"),
    ("export", "탐색을 애니메이션, 웹 페이지, 장면 모음, 학습지로 저장합니다"),
    ("maps", "내장 지도의 목록을 보여 줍니다"),
    ("algorithms", "맞는 풀이, 틀린 풀이, 비효율적인 풀이의 목록을 보여 줍니다"),
    ("completions", "셸의 자동 완성 스크립트를 출력합니다"),
    ("man", "매뉴얼 페이지를 roff 형식으로 출력합니다"),

    ("floodstep.before", "예:
  floodstep                          고슴도치와 물의 경주 보기
  floodstep map.txt --paused         내 지도를 한 걸음씩 보기
  floodstep solve < map.txt          정답 출력하기
  floodstep compare hedgehog-first   틀린 순서와 맞는 순서를 나란히 보기
  floodstep watch main.py            내 프로그램의 탐색과 틀린 줄 보기
  floodstep check main.py            내 프로그램의 작은 반례 찾기
  floodstep learn                    강의 듣기"),
    ("check.after", "Linux와 macOS에서는 소스를 격리해 실행하므로 내 파일과 네트워크에 접근할 수 없습니다. COMMAND는 격리하지 않습니다.\n종료 코드: 통과 0, 반례 1, 컴파일하거나 실행할 수 없거나 동작이 차단되면 2."),
    ("watch.after", "Linux와 macOS에서는 프로그램을 격리해 실행하므로 내 파일과 네트워크에 접근할 수 없습니다. 파일을 저장할 때마다 다시 실행됩니다.\n화면이 없을 때의 종료 코드: 정답 0, 오답 1, 컴파일하거나 실행할 수 없거나 동작이 차단되면 2."),

    ("help", "도움말을 보여 줍니다"),
    ("version", "버전을 보여 줍니다"),
    ("lang", "메시지와 화면의 언어 [기본값: 시스템 언어]"),
    ("theme", "색 [기본값: dark, NO_COLOR가 있으면 mono]"),
    ("ascii", "ASCII 문자만으로 그립니다"),
    ("no_motion", "화면과 GIF에서 움직임 없이 바로 다음 단계로 넘어갑니다"),
    ("no_mouse", "마우스를 터미널에 맡깁니다. 드래그로 글자를 선택할 수 있습니다"),
    ("map", "파일, 표준 입력을 뜻하는 `-`, 또는 내장 지도의 이름"),
    ("problem", "입력 형식과 규칙을 따를 문제"),
    ("case", "지도가 여러 개인 파일에서 N번째만 씁니다"),
    ("paused", "0초에서 멈춘 채로 시작합니다"),
    ("quiz", "다음 단계를 맞힐 때까지 가립니다"),
    ("algorithm", "탐색 방법. 목록은 `floodstep algorithms` 명령으로 봅니다"),
    ("neighbors", "이웃을 보는 순서. 오른쪽(R), 아래(D), 왼쪽(L), 위(U)를 원하는 순서로 씁니다"),
    ("view", "frontier는 있을 수 있는 모든 칸을, route는 경로 위의 한 마리만 보여 줍니다"),
    ("ahead", "앞으로 일어날 일도 보여 줍니다: 오버레이의 나중 값과 마지막 초"),
    ("overlay", "지도 위에 그릴 것: 물의 시각, 고슴도치의 시각, 꺼낸 순서, BFS 트리"),
    ("speed", "실제 1초에 진행할 걸음 수 [기본값: 탐색 길이에 맞춤]"),
    ("format", "장면을 쓰는 형식"),
    ("step", "한 장면의 단위: 초, 차례, 꺼내기, 이웃"),
    ("queues", "큐도 보여 줍니다. 초보다 작은 단위에서는 항상 보입니다"),
    ("against", "오른쪽에 나란히 놓을 알고리즘"),
    ("time_limit", "한 번 실행의 CPU 시간 [기본값: 그 언어에 대한 문제 제한의 두 배]"),
    ("memory_limit", "한 번 실행의 메모리 [기본값: 그 언어에 대한 문제의 제한]"),
    ("unconfined", "소스를 격리하지 않고 내 권한 그대로 빌드하고 실행합니다. 믿을 수 있는 코드에만 쓰세요"),
    ("compare.name", "왼쪽에 놓을 알고리즘. 지도를 주지 않으면 그 실수가 드러나는 지도를 씁니다"),
    ("watch.file", "Python, C, C++, Java, JavaScript 풀이. 고치지 않아도 됩니다"),
    ("watch.map", "파일, `-`, 또는 내장 지도의 이름 [기본값: 가장 작은 반례]"),
    ("watch.fix", "화면을 열지 않을 때, 한 줄만 고쳐서 통과하는 방법을 더 오래 찾고 그 방법을 보여 줍니다"),
    ("watch.json", "화면을 열지 않고 탐색과 진단을 JSON 객체 하나로 출력합니다"),
    ("check.problem", "프로그램이 푸는 문제 [기본값: 소스와 답을 보고 찾음]"),
    ("check.files", ".py, .c, .cpp, .java, .js, .kt, .rs 소스, 또는 소스가 든 노트북이나 Markdown 문서. 여러 파일, 폴더, .zip 파일을 주면 한꺼번에 채점합니다"),
    ("check.command", "지도를 읽고 답을 출력하는 프로그램. 셸을 거치지 않고 실행합니다"),
    ("check.seed", "무작위 지도를 정합니다. 시드가 같으면 결과도 같습니다"),
    ("check.random", "정해진 지도 말고 더 해 볼 무작위 지도의 수"),
    ("check.fix", "한 줄만 고쳐서 통과하는 방법을 더 오래 찾고, 그 방법을 보여 줍니다"),
    ("check.save", "반례를 이 파일에 저장합니다"),
    ("check.csv", "제출물마다 한 행씩 스프레드시트용 파일에 저장합니다"),
    ("check.force", "--save나 --csv가 같은 종류의 이전 출력이 아닌 파일도 덮어쓰게 합니다"),
    ("check.json", "결과를 JSON으로 출력합니다. 제출물이 여럿이면 한 줄에 하나씩입니다"),
    ("learn.lesson", "시작할 강의의 번호나 이름, 20분 수업 슬라이드인 `class`, 또는 직접 만든 .toml 파일 [기본값: 끝내지 않은 첫 강의]"),
    ("learn.lesson_of_file", "그 슬라이드나 파일에서 시작할 강의"),
    ("learn.list", "강의 목록을 보여 줍니다"),
    ("learn.print", "내장 강의나 슬라이드를 출력합니다. 고쳐서 내 강의로 쓸 수 있습니다"),
    ("edit.map", "파일(아직 없어도 됩니다), 또는 바탕으로 삼을 내장 지도의 이름"),
    ("generate.size", "행과 열의 수. 각각 4096까지입니다"),
    ("generate.style", "돌을 놓는 모양: 숲, 미로, 동굴"),
    ("generate.springs", "물 시작점의 수 [기본값: 크기에 맞춤]"),
    ("generate.outcome", "경주의 결과: 탈출, 갇힘, 1초만 늦어도 지는 탈출"),
    ("generate.breaks", "이 알고리즘이 틀리는 지도를 만듭니다"),
    ("generate.seed", "시드와 옵션이 같으면 항상 같은 지도가 나옵니다 [기본값: 새로 골라서 알려 줌]"),
    ("export.output", "저장할 파일. 확장자(.gif, .svg, .png, .html)가 형식을 정합니다"),
    ("export.force", "전에 내보낸 그림이 아닌 파일도 덮어씁니다"),
    ("export.program", "내 프로그램의 탐색을 `watch`처럼 그립니다"),
    ("export.seconds", "그릴 구간(양 끝 포함): 2..8, 5.., ..8, 5 [기본값: 전체]"),
    ("export.key", "학습지의 정답을 이 .html 파일에 따로 저장하고, 학습지에서는 뺍니다"),
    ("export.slide", "슬라이드에 꽉 차는 1920x1080 크기의 .png, .svg, .gif를 만듭니다"),
    ("export.no_title", "지도 이름과 탐색 결과를 적지 않습니다"),
    ("export.worksheet", "빈칸을 채우는 학습지를 만듭니다. 정답은 따로 한 장에 나옵니다. 파일은 .html이어야 합니다"),
    ("algorithms.name", "이 알고리즘의 의사 코드, 고치는 법, 반례를 보여 줍니다"),
    ("algorithms.code", "백준 3055의 two-queues 모범 코드를 출력합니다"),
    ("completions.shell", "스크립트를 쓸 셸"),
];

pub(crate) fn korean_help(key: &str) -> Option<&'static str> {
    KOREAN.iter().find(|(known, _)| *known == key).map(|(_, text)| *text)
}

phrases! {
    usage_heading() "Usage:" "사용법:"
    commands_heading() "Commands" "명령"
    arguments_heading() "Arguments" "인자"
    options_heading() "Options" "옵션"
    display_heading() "Display" "화면"
    usual_value(value: &str) " [default: {value}]" " [기본값: {value}]"
    possible_values(values: &str) " [possible values: {values}]" " [가능한 값: {values}]"
}
