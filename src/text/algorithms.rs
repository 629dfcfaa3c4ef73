//! What is said about each algorithm, and about two runs side by side.

use super::{Many, Words};

/// An algorithm's texts, in the reader's language.
#[derive(Clone, Debug)]
pub(crate) struct About {
    /// One line for a list.
    pub summary: String,
    pub explanation: String,
    /// How to put it right. For a right algorithm, what must not be changed.
    pub fix: String,
}

/// Declares an algorithm's summary, explanation and fix, each as `"English" "Korean"`.
macro_rules! about {
    ($($name:ident { $($part:ident: $english:literal $korean:literal,)* })*) => {
        impl Words {
            $(pub(crate) fn $name(self) -> About {
                About { $($part: self.fill($english, $korean, &[])),* }
            })*
        }
    };
}

about! {
    about_two_queues {
        summary: "One level of $water, then one level of the $hedgehog" "$water 한 단계, 그다음 $hedgehog 한 단계",
        explanation:
            "Each side has its own queue. Every second, each saves its queue's size and pops exactly that many. The $water goes first, so a cell that $floods in this second is already closed."
            "$water과 $hedgehog가 큐를 하나씩 씁니다. 매초 큐의 크기를 저장해 두고 딱 그만큼만 꺼냅니다. $water이 먼저 퍼지므로 이번 초에 $floods 칸은 이미 막혀 있습니다.",
        fix: "Keep the saved size, and do not check the popped cell." "크기를 저장하는 줄을 빼지 말고, 꺼낸 칸은 다시 검사하지 마세요.",
    }
    about_one_queue {
        summary: "One queue, with the $water queued before the $hedgehog" "큐 하나에 $water을 먼저, $hedgehog를 나중에",
        explanation:
            "A queue keeps its order from level to level. With every $spring ahead of the $hedgehog at the start, the $water is ahead in every later second too, and no level loop is needed."
            "큐 안의 순서는 단계가 바뀌어도 그대로입니다. 처음에 모든 $spring을 $hedgehog보다 앞에 넣으면 이후에도 매초 $water이 먼저 나오므로 단계별 반복문이 필요 없습니다.",
        fix: "Keep pushing the $hedgehog last, after the whole map is read." "$hedgehog는 지도를 다 읽은 뒤 맨 마지막에 넣어야 합니다.",
    }
    about_flood_times {
        summary: "Note when each cell $floods, then walk" "칸마다 $water이 오는 시각을 적어 두고 이동",
        explanation:
            "The $water does not depend on the $hedgehog, so it can be run first and written into a table. The $hedgehog may then enter a cell only strictly before that cell's time."
            "$water은 $hedgehog와 상관없이 퍼지므로 먼저 끝까지 돌려 표에 적어 둘 수 있습니다. $hedgehog는 표의 시각보다 반드시 먼저 도착할 때만 그 칸에 들어갑니다.",
        fix: "Keep the test strict, and give unreached cells an infinite time." "비교는 등호 없이 하고, $water이 오지 않는 칸은 무한대로 두세요.",
    }
    about_move_then_check {
        summary: "The $hedgehog first, but $drowned entries are dropped" "$hedgehog 먼저, 대신 $drowned 원소는 버림",
        explanation:
            "The $hedgehog steps onto cells that the $water takes in the same second. Those entries are found $wet when they are popped, and are dropped before they can do harm."
            "$hedgehog가 같은 초에 $floods 칸에도 일단 들어갑니다. 그런 원소는 꺼낼 때 검사에 걸려 버려지므로 답에 영향을 주지 않습니다.",
        fix: "Keep the check at the pop: this order is wrong without it." "꺼낼 때의 검사를 빼면 이 순서는 틀립니다.",
    }
    about_hedgehog_first {
        summary: "The $hedgehog first, and nothing is dropped" "$hedgehog 먼저, 검사는 없음",
        explanation:
            "The $hedgehog moves before the $water, so it steps onto a cell that $floods in the same second. Nothing checks that cell later, and the $drowned $hedgehog walks on."
            "$hedgehog가 $water보다 먼저 움직여서 같은 초에 $floods 칸에 들어갑니다. 나중에 그 칸을 검사하지도 않아 $drowned 채로 계속 걸어갑니다.",
        fix: "Spread the $water first, or drop a popped entry whose cell is $wet." "$water을 먼저 퍼뜨리거나, 꺼낸 칸이 $wet 칸이면 버리세요.",
    }
    about_mixed_queue {
        summary: "One queue, filled in reading order" "큐 하나에 읽은 순서대로 넣음",
        explanation:
            "Entries are pushed while the map is read. Any $spring after the $hedgehog in reading order then moves after it in every second, so the $hedgehog wins ties that it should lose."
            "지도를 읽으면서 바로 큐에 넣습니다. $hedgehog보다 뒤에 읽힌 $spring은 매초 $hedgehog보다 늦게 퍼지므로, 동시에 도착하는 칸을 $hedgehog가 차지해 버립니다.",
        fix: "Push every $spring first, and the $hedgehog after the map is read." "$spring을 모두 넣은 다음, 지도를 다 읽고 나서 $hedgehog를 넣으세요.",
    }
    about_drain_water {
        summary: "The $water's loop runs until its queue is empty" "$water 큐가 빌 때까지 반복",
        explanation:
            "The inner loop also pops what it has just pushed, so the $water covers all that it will ever reach before the $hedgehog takes one step."
            "안쪽 반복문이 방금 넣은 칸까지 꺼내기 때문에, $hedgehog가 한 걸음 떼기도 전에 $water이 끝까지 퍼져 버립니다.",
        fix: "Save the queue's size before the loop, and pop only that many." "반복 전에 큐의 크기를 저장하고 그만큼만 꺼내세요.",
    }
    about_flood_per_pop {
        summary: "One level of $water before every single pop" "$hedgehog를 하나 꺼낼 때마다 $water이 한 단계",
        explanation:
            "The $hedgehog has no level loop. When it could be in three places, the $water spreads three times in that one second."
            "$hedgehog 쪽에 단계별 반복문이 없습니다. $hedgehog가 있을 수 있는 칸이 세 개면 그 1초 동안 $water이 세 번 퍼집니다.",
        fix: "Pop a whole level of the $hedgehog for each level of $water." "$water이 한 단계 퍼질 때마다 $hedgehog도 한 단계를 통째로 꺼내세요.",
    }
    about_live_size {
        summary: "The level loops read the queue's size afresh" "반복할 때마다 큐의 크기를 다시 읽음",
        explanation:
            "Every pop and push changes the size that the loop compares with. It stops in the middle of a level or runs on into the next, and the two clocks drift apart."
            "꺼내고 넣을 때마다 반복 조건의 크기가 바뀝니다. 단계 중간에 멈추거나 다음 단계까지 넘어가서 두 탐색의 시간이 어긋납니다.",
        fix: "Copy the size into a variable before the loop." "반복 전에 크기를 변수에 저장하세요.",
    }
    about_flood_then_check {
        summary: "The $water first, and $wet entries are dropped too" "$water 먼저, 거기에 꺼낸 칸 검사까지",
        explanation:
            "The check belongs to the other order. Here it drops a $hedgehog whose cell the $water took only a moment ago, although that $hedgehog leaves in the same second."
            "이 검사는 $hedgehog가 먼저 움직이는 순서에서만 맞습니다. 여기서는 $water이 오는 바로 그 초에 떠나면 되는 $hedgehog까지 버립니다.",
        fix: "Remove the check, or let the $hedgehog move first." "검사를 지우거나, $hedgehog를 먼저 움직이세요.",
    }
    about_stack {
        summary: "A stack in place of the $hedgehog's queue" "$hedgehog의 큐 대신 스택",
        explanation:
            "Popping the newest entry follows one path as deep as it goes. Cells get marked by a detour before the short way reaches them, so the first arrival is no longer the earliest."
            "가장 나중에 넣은 것을 꺼내면 한 길로 끝까지 파고듭니다. 돌아가는 길이 칸을 먼저 방문해 버려서, 처음 도착한 시각이 최단 시간이 아니게 됩니다.",
        fix: "Pop the oldest entry: popleft() in Python, poll() in Java." "가장 먼저 넣은 것을 꺼내세요. 파이썬은 popleft(), 자바는 poll()입니다.",
    }
    about_flood_by_stack {
        summary: "A stack in place of the queue" "큐 대신 스택",
        explanation:
            "Popping the newest entry follows one path as deep as it goes. A cell gets its time from whichever path comes first, and that need not be the shortest."
            "가장 나중에 넣은 것을 꺼내면 한 길로 끝까지 파고듭니다. 칸마다 먼저 온 길의 값이 적히는데, 그 길이 가장 짧다는 보장이 없습니다.",
        fix: "Pop the oldest entry: popleft() in Python, poll() in Java." "가장 먼저 넣은 것을 꺼내세요. 파이썬은 popleft(), 자바는 poll()입니다.",
    }
    about_recursive {
        summary: "A function that calls itself, depth first" "자기 자신을 부르는 함수, 깊이 우선",
        explanation:
            "The call for one neighbour runs to its end before the next neighbour is tried. So a detour marks cells before the short way gets to them, and their counts are too high."
            "이웃 하나에 대한 호출이 끝까지 간 뒤에야 다음 이웃을 봅니다. 돌아가는 길이 칸을 먼저 차지해서 그 칸의 값이 너무 커집니다.",
        fix: "Use a queue and a loop, so that all near cells come before any far one." "큐와 반복문을 써서 가까운 칸을 모두 본 다음에 먼 칸을 보세요.",
    }
    about_search_per_source {
        summary: "One search for each $spring, in turn" "$spring마다 탐색을 따로",
        explanation:
            "The search from the first $spring runs to its end before the next begins. It takes cells that a later $spring is nearer to, and gives them too late a time."
            "첫 $spring의 탐색이 끝까지 간 뒤에야 다음 탐색이 시작됩니다. 다른 $spring에 더 가까운 칸까지 차지해서 너무 늦은 값을 적습니다.",
        fix: "Push every $spring into one queue before the search starts." "탐색을 시작하기 전에 모든 $spring을 한 큐에 넣으세요.",
    }
    about_one_source_alone {
        summary: "Only one $spring is queued" "$spring을 하나만 큐에 넣음",
        explanation:
            "The program keeps one place to start from. The other $springs never spread. Keeping one from each row is the same mistake."
            "시작할 위치를 하나만 기억합니다. 나머지 $spring에서는 전혀 퍼지지 않습니다. 행마다 하나씩만 찾는 것도 같은 실수입니다.",
        fix: "Push every $spring before the search starts." "탐색을 시작하기 전에 모든 $spring을 큐에 넣으세요.",
    }
    about_queue {
        summary: "The $hedgehog alone, with a queue" "$hedgehog 혼자, 큐로 탐색",
        explanation:
            "Cells leave the queue in the order of their distances, so the first arrival is the shortest."
            "칸이 거리 순서대로 큐에서 나오므로 처음 도착한 길이 가장 짧습니다.",
        fix: "Pop the oldest entry, and mark a cell when it is pushed." "가장 먼저 넣은 것을 꺼내고, 넣을 때 방문 표시를 하세요.",
    }
    about_flood {
        summary: "The $water alone" "$water만 퍼뜨리기",
        explanation:
            "Every $spring starts in one queue, so each cell gets its time from the nearest."
            "모든 $spring이 한 큐에서 출발하므로 칸마다 가장 가까운 곳에서 온 시각이 적힙니다.",
        fix: "Push every $spring before the search starts." "탐색을 시작하기 전에 모든 $spring을 큐에 넣으세요.",
    }
    about_one_source {
        summary: "Only one $spring is queued" "$spring을 하나만 큐에 넣음",
        explanation:
            "The program keeps one place for the $water, as it does for the $hedgehog. The other $springs never spread. Keeping one from each row is the same mistake."
            "$hedgehog처럼 $water의 위치도 하나만 기억합니다. 나머지 $spring은 전혀 퍼지지 않습니다. 행마다 하나씩만 찾는 것도 같은 실수입니다.",
        fix: "Push every $spring before the search starts." "탐색을 시작하기 전에 모든 $spring을 큐에 넣으세요.",
    }
    about_never_flooded {
        summary: "A cell that stays $dry keeps the time -1" "$water이 오지 않는 칸의 시각이 -1",
        explanation:
            "The table starts at -1 for not reached, and the test reads that as a time. No arrival is earlier than -1, so the safest cells of all are refused."
            "표를 -1로 초기화해 놓고 그 값을 시각처럼 비교합니다. -1보다 이른 도착은 없으므로 가장 안전한 칸에 오히려 들어가지 못합니다.",
        fix: "Start the table at infinity, or let -1 pass the test." "표를 무한대로 초기화하거나, -1이면 통과시키세요.",
    }
    about_den_floods {
        summary: "The $water enters the $den" "$water이 $den에도 들어감",
        explanation:
            "The $water's test refuses only $rocks. The $den is lost, and the $water runs on through it, although the rules keep it dry."
            "$water이 퍼질 때 $rock만 검사합니다. 규칙상 $water은 $den에 들어가지 못하는데, $den을 덮치고 그 너머로도 퍼집니다.",
        fix: "Let the $water enter open ground only." "$water은 빈 칸으로만 퍼지게 하세요.",
    }
    about_mark_on_pop {
        summary: "A cell is marked when popped, not when pushed" "넣을 때가 아니라 꺼낼 때 방문 표시",
        explanation:
            "While a cell waits in the queue it is unmarked, so each neighbour pushes it again, and each copy pushes copies. The answer is right, but the queue grows with the number of shortest paths."
            "큐에서 기다리는 동안에는 방문 표시가 없어서 이웃마다 그 칸을 또 넣고, 중복이 다시 중복을 낳습니다. 답은 맞지만 큐가 최단 경로의 개수만큼 불어나 메모리 초과가 납니다.",
        fix: "Mark a cell in the same breath as pushing it." "큐에 넣는 바로 그 자리에서 방문 표시를 하세요.",
    }
    about_no_visited {
        summary: "The $hedgehog marks nothing" "방문 표시를 하지 않음",
        explanation:
            "The $hedgehog can step back to where it came from, so its queue multiplies. Unless it arrives or is cut off, the search never ends."
            "$hedgehog가 왔던 칸으로 되돌아갈 수 있어 큐가 계속 불어납니다. 도착하지도 막히지도 않으면 탐색이 끝나지 않습니다.",
        fix: "Keep a visited table, and mark each cell when it is pushed." "방문 배열을 만들고 큐에 넣을 때 표시하세요.",
    }
}

phrases! {
    merit_right() "right" "정답"
    merit_wrong() "wrong" "오답"
    merit_wasteful() "wasteful" "비효율"
    decisive_mark() "◆ marks the decisive line." "◆ 표시가 결정적인 줄입니다."
    occupied_and_wet(symbol: char) "({symbol} is on a cell that the $water has taken.)" "({symbol} 기호는 $flooded 칸 위에 있다는 뜻입니다.)"
    fix_label() "Fix" "고치는 법"
    keep_label() "Take care" "주의할 점"
    needs_den(algorithm: &str, problem: &str)
        "`{algorithm}` is about the den, and {problem} has none"
        "`{algorithm}` 알고리즘은 비버의 굴에 관한 것인데 {problem} 문제에는 굴이 없습니다"
    needs_water(algorithm: &str, problem: &str)
        "`{algorithm}` is about what the runner flees from, and in {problem} the runner is alone"
        "`{algorithm}` 알고리즘은 쫓아오는 물이나 불에 관한 것인데 {problem} 문제에는 사람만 있습니다"
    needs_hedgehog(algorithm: &str, problem: &str)
        "`{algorithm}` is about a runner, and {problem} has none"
        "`{algorithm}` 알고리즘은 도망치는 쪽에 관한 것인데 {problem} 문제에는 그런 쪽이 없습니다"
    needs_safe_goal(algorithm: &str, problem: &str)
        "`{algorithm}` accepts the goal before checking it, and in {problem} the goal itself can be lost in that second"
        "`{algorithm}` 알고리즘은 목적지를 검사하기 전에 답을 내는데, {problem} 문제에서는 목적지도 그 초에 막힐 수 있습니다"
    over_budget(pushes: Many) "No answer: stopped at the budget of {pushes} pushes" "답 없음: 넣은 횟수가 한도({pushes}번)에 이르러 중단"
    answer_is(answer: &str) "answers {answer}" "답: {answer}"
    no_answer() "no answer" "답 없음"

    parted(second: u32, run: &str, what: &str) "The runs part $in $second {second}. In {run}, {what}." "{second}$second에 두 실행이 갈립니다. {run}에서는 {what}."
    parted_flooded_early(at: &str) "the $water took {at} ahead of its time" "$water이 {at} 칸에 너무 일찍 왔습니다"
    parted_flooded_den(at: &str) "the $water entered {at}, which the rules keep $dry" "$water이 들어갈 수 없는 {at} 칸까지 퍼졌습니다"
    parted_not_flooded(at: &str) "the $water did not come to {at}, where it is due" "{at} 칸에 와야 할 $water이 오지 않았습니다"
    parted_stepped_into_flood(at: &str)
        "the $hedgehog stepped to {at}, which $floods in this same second"
        "$hedgehog가 같은 초에 $floods {at} 칸에 들어갔습니다"
    parted_pushed_again(at: &str) "{at} was pushed although it had been pushed before" "이미 넣었던 {at} 칸을 큐에 또 넣었습니다"
    parted_dropped(at: &str)
        "the $hedgehog on {at} was dropped, although it may leave as the $water comes"
        "{at} 칸의 $hedgehog가 $water이 오는 순간 떠날 수 있는데도 버렸습니다"
    parted_never_floods(at: &str) "{at} was refused because its time is -1" "시각이 -1이라는 이유로 {at} 칸에 들어가지 않았습니다"
    parted_passed_over(at: &str) "the $hedgehog on {at} was left waiting, and another entry was popped" "{at} 칸의 $hedgehog를 그대로 두고 다른 칸을 꺼냈습니다"
    parted_not_reached(at: &str) "the $hedgehog has not reached {at}, but in the other run it has" "다른 쪽과 달리 $hedgehog가 아직 {at} 칸에 도착하지 못했습니다"
    the_outside() "the outside" "바깥"
    never_part() "The two runs do the same $in every $second." "두 실행은 매$second 똑같이 움직입니다."
    answers(left: &str, left_answer: &str, right: &str, right_answer: &str)
        "{left} answers {left_answer}, and {right} answers {right_answer}."
        "{left}의 답은 {left_answer}, {right}의 답은 {right_answer}입니다."
    answers_with_budget(left: &str, left_answer: &str, right: &str, right_answer: &str)
        "{left}: {left_answer}. {right}: {right_answer}."
        "{left}: {left_answer}. {right}: {right_answer}."
    agree_by_luck() "The runs parted, but the answers happen to agree." "도중에 갈렸지만 답은 우연히 같습니다."
    agree_all_the_same() "The runs parted, but the answers agree." "도중에 갈렸지만 답은 같습니다."
    agree_at_a_cost(left: Many, right: Many)
        "The runs parted, but the answers agree, after {left} and {right} pushes."
        "도중에 갈렸지만 답은 같습니다. 큐에 넣은 횟수는 {left}번과 {right}번입니다."
    lines_that_differ() "Lines that differ" "서로 다른 줄"
    loops_are_swapped() "The two loops are swapped" "두 반복문의 순서가 다릅니다"
    loop_first(side: &str, from: u32, to: u32) "first the {side}'s, lines {from}-{to}" "먼저 {side}의 반복문({from}~{to}줄)"
    loop_then(side: &str, from: u32, to: u32) "then the {side}'s, lines {from}-{to}" "그다음 {side}의 반복문({from}~{to}줄)"
    no_such_lines() "(none on this side)" "(이쪽에는 없음)"
    more_lines(lines: usize) "and {lines} more" "외 {lines}줄"
    counters(pushes: Many, waiting: Many) "pushed start + {pushes} · waiting {waiting}" "넣은 횟수 출발점 + {pushes} · 대기 {waiting}"
    parting_hint() "Press d to go to the very step at which they part." "d 키를 누르면 두 실행이 처음 갈리는 순간으로 갑니다."
    in_step_so_far() "So far the runs are the same." "아직은 두 실행이 같습니다."
    legend_differs() "differs" "차이"
    compare_title() "compare" "비교"
}
