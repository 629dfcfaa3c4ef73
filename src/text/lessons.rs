//! The course: its pages, its tasks, and the reasons that it gives for a wrong answer.

use crate::map::Position;

phrases! {
    lesson_levels() "A queue spreads in levels" "큐는 단계별로 퍼진다"
    levels_watch()
        "The hedgehog S wants the den D. It cannot know the best way, so the search keeps every place where it could be in a queue. Each second, all of them take one step. Step with the Right key and watch the ring grow, then turn the page with ]."
        "고슴도치 S는 비버의 굴 D로 가야 합니다. 어느 길이 빠른지 모르니, 있을 수 있는 칸을 모두 큐에 넣고 매초 한 걸음씩 넓힙니다. 오른쪽 방향키로 퍼지는 모습을 보고, ] 키로 다음 쪽으로 가세요."
    levels_predict()
        "One second has passed, and three cells wait in the queue. Each will push those of its neighbours that are open and not yet visited."
        "1초가 지났고 큐에서 세 칸이 기다립니다. 각 칸은 아직 방문하지 않은 빈 이웃을 큐에 넣습니다."
    levels_pop()
        "Inside a second, entries leave one by one: first in, first out. That is why one level is finished before the next begins."
        "1초 안에서는 먼저 넣은 칸부터 하나씩 꺼냅니다. 그래서 한 단계가 다 끝나야 다음 단계가 시작됩니다."

    lesson_springs() "Several springs are one search" "샘이 여러 개여도 탐색은 하나"
    springs_watch()
        "Water spreads just as the hedgehog's search does. With three springs it does not need three searches: all of them start in one queue, as level 0. Step with the Right key and watch the water's queue."
        "물도 고슴도치의 탐색과 똑같이 퍼집니다. 물이 솟는 샘이 세 개라고 BFS를 세 번 돌릴 필요는 없습니다. 처음에 모두 한 큐에 넣으면 됩니다. 오른쪽 방향키를 누르며 물 큐를 보세요."
    springs_predict()
        "Both springs are in the queue, so both spread in the same second. Water enters neither rock nor the den."
        "두 샘이 모두 큐에 있으므로 같은 초에 함께 퍼집니다. 물은 돌과 비버의 굴에는 들어가지 못합니다."
    springs_break()
        "This program remembers only the last spring that it reads. It passes all of the judge's samples."
        "이 프로그램은 마지막에 읽은 샘 하나만 기억합니다. 그래도 예제는 모두 통과합니다."
    springs_hint_1() "With one spring it is right. Add another." "샘이 하나일 때는 맞습니다. 하나 더 놓아 보세요."
    springs_hint_2() "Put it above the old one, where it cuts the route." "원래 샘보다 위쪽에, 경로를 막을 수 있는 곳에 놓으세요."

    lesson_clock() "Two searches share one clock" "두 탐색, 하나의 시계"
    clock_code()
        "One second is one level of each queue. Pushing changes the queue while the loop runs, so the loop saves its size first. Step with the Right key: the bar in each queue is that saved size."
        "1초 동안 두 큐를 한 단계씩 처리합니다. 반복 중에도 큐에 칸이 들어오므로 크기를 먼저 저장합니다. 오른쪽 방향키를 눌러 보세요. 큐 안의 세로줄이 저장한 크기입니다."
    clock_predict()
        "The water's loop is about to save its size. It pops that many, and none of the cells that it pushes meanwhile."
        "물 반복문이 곧 크기를 저장합니다. 딱 그만큼만 꺼내고, 그사이에 넣은 칸은 꺼내지 않습니다."
    clock_compare()
        "On the left, the water's loop saves no size and runs until its queue is empty. Press d to see what that does."
        "왼쪽은 크기를 저장하지 않고 물 큐가 빌 때까지 반복합니다. d 키를 눌러 결과를 보세요."
    clock_break()
        "This program spreads the water once for every hedgehog entry that it pops, not once a level."
        "이 프로그램은 한 단계에 한 번이 아니라, 고슴도치를 하나 꺼낼 때마다 물을 퍼뜨립니다."
    clock_hint_1() "In a corridor each level has one entry, so it is right by luck." "외길에서는 한 단계에 칸이 하나뿐이라 우연히 맞습니다."
    clock_hint_2() "Clear some rocks, so that the hedgehog could be in two places." "돌을 치워서 고슴도치가 있을 수 있는 칸을 둘 이상으로 만드세요."

    lesson_tie() "Who moves first: a tie is lost" "누가 먼저인가: 동시 도착은 패배"
    tie_watch()
        "The hedgehog may not enter a cell that floods in the same second. Moving the water first makes that rule free: the cell is already wet when the hedgehog looks. Step with the Right key to the crossing."
        "고슴도치는 물이 찰 예정인 칸으로 갈 수 없습니다. 물을 먼저 퍼뜨리면 이 규칙이 저절로 지켜집니다. 고슴도치가 볼 때 그 칸은 이미 물이니까요. 오른쪽 방향키로 갈림길까지 가 보세요."
    tie_predict()
        "This time you do not see the water's turn first. Work out what it takes before you move the hedgehog."
        "이번에는 물 차례를 먼저 보여 주지 않습니다. 물이 어디로 퍼질지 생각한 다음 고슴도치를 움직이세요."
    tie_break()
        "This program moves the hedgehog before the water, and checks nothing afterwards."
        "이 프로그램은 고슴도치를 물보다 먼저 움직이고, 그 뒤에 아무 검사도 하지 않습니다."
    tie_hint_1() "It is wrong only about ties." "동시에 도착할 때만 틀립니다."
    tie_hint_2() "Make the water reach (0,2) in the same second as the hedgehog." "물이 고슴도치와 같은 초에 (0,2) 칸에 오게 하세요."

    lesson_orders() "Two right orders, and the wrong mixtures" "맞는 순서 둘, 섞으면 오답"
    orders_code()
        "The hedgehog may also go first, if an entry that has drowned is dropped when it is popped. Step with the Right key until (0,1) is dropped."
        "고슴도치를 먼저 움직여도 됩니다. 대신 꺼낸 칸이 물에 잠겼으면 버려야 합니다. 오른쪽 방향키로 (0,1) 칸이 버려질 때까지 가 보세요."
    orders_predict()
        "Back to water first. The water has just taken the hedgehog's own cell. Both happen in the same second, so the hedgehog is already on its way."
        "다시 물이 먼저인 순서입니다. 방금 고슴도치가 있는 칸에 물이 찼습니다. 하지만 둘은 같은 초에 움직이므로 고슴도치는 이미 떠나는 중입니다."
    orders_break()
        "This program mixes the two: the water goes first, and wet entries are dropped as well."
        "이 프로그램은 두 방법을 섞었습니다. 물을 먼저 퍼뜨리면서, 물에 잠긴 칸도 버립니다."
    orders_hint_1() "It loses a hedgehog that leaves just as the water comes." "물이 오는 순간에 떠나는 고슴도치를 놓칩니다."
    orders_hint_2() "Put water directly behind the hedgehog." "고슴도치 바로 뒤에 물을 놓으세요."
    orders_mixed()
        "One queue for both is fine if the water is ahead in it. This program fills it in reading order."
        "물을 먼저 넣기만 하면 큐 하나로도 됩니다. 그런데 이 프로그램은 읽은 순서대로 큐에 넣습니다."
    mixed_hint_1() "A spring that is read after the hedgehog moves after it." "고슴도치보다 나중에 읽힌 샘은 나중에 퍼집니다."
    mixed_hint_2() "Erase the spring, and put one at (4,2) for the same tie from below." "샘을 지우고 (4,2) 칸에 놓아, 아래쪽에서 동시에 도착하게 하세요."

    lesson_stack() "Queue against stack" "큐와 스택"
    stack_compare()
        "The queue on the right finishes second 1 before it starts second 2, so its first arrival is the shortest. A stack dives down its newest path. Press Space."
        "오른쪽의 큐는 1초를 다 끝내고 2초로 넘어가므로 처음 도착한 길이 최단 경로입니다. 스택은 방금 넣은 길로 파고듭니다. Space 키를 눌러 경로를 비교하세요."
    stack_pop()
        "The start's neighbours were pushed in the order right, down, left, up. This time they are on a stack."
        "출발점의 이웃을 오른쪽, 아래, 왼쪽, 위 순서로 넣었습니다. 이번에는 큐가 아니라 스택입니다."
    stack_break() "With only one way to go, a stack is as good as a queue." "길이 하나뿐이면 스택도 큐와 답이 같습니다."
    stack_hint_1() "It needs a longer second way to the den." "비버의 굴까지 멀리 도는 길이 하나 더 필요합니다."
    stack_hint_2() "Down is pushed after right, so it is popped first. Clear the rocks of row 1." "아래 칸이 오른쪽보다 나중에 들어가 먼저 나옵니다. 아래 행의 돌을 치우세요."

    lesson_marking() "Mark a cell when you push it" "방문 표시는 큐에 넣을 때"
    marking_compare()
        "On the left a cell is marked only when popped, so it can be pushed many times while it waits. Press Space and watch the counters."
        "왼쪽은 꺼낼 때 방문 표시를 해서, 기다리는 동안 같은 칸이 여러 번 들어갑니다. Space 키를 누르고 넣은 횟수를 보세요."
    marking_predict()
        "Marked when pushed, each cell enters the queue once, even if two neighbours want it. The work is then one push a cell."
        "넣을 때 표시하면 두 이웃이 같은 칸을 보더라도 한 번만 들어갑니다. 그래서 넣는 횟수가 칸의 수를 넘지 않습니다."
    marking_break()
        "This program marks nothing at all. Its answers are right when they come, so make one that never comes."
        "이 프로그램은 방문 표시를 아예 하지 않습니다. 답이 나오기만 하면 맞으니, 답이 나오지 않게 만들어 보세요."
    marking_hint_1() "It stops only at the den, or when the water has taken everything." "비버의 굴에 닿거나 물이 다 차야만 멈춥니다."
    marking_hint_2() "Wall the den in, and leave the hedgehog room to pace." "굴을 돌로 막고, 고슴도치가 오갈 자리는 남겨 두세요."

    lessons_title() "Lessons" "강의"
    page_title(lesson: usize, title: &str, page: usize, pages: usize) "{lesson}. {title} ({page}/{pages})" "{lesson}. {title} ({page}/{pages})"
    farewell()
        "That was the last task. The number of queues was never the point. The order in time is. Now write the search yourself, and let `floodstep check FILE` look for a counterexample."
        "과제는 여기까지입니다. 중요한 것은 큐의 개수가 아니라 시간 순서입니다. 이제 직접 풀어 보고, `floodstep check 파일` 명령으로 반례를 찾아보세요."
    break_it(algorithm: &str) "Break it: edit the map until {algorithm} fails." "반례 만들기: {algorithm} 알고리즘이 틀리도록 지도를 고치세요."
    broken(claim: &str, right: &str) "You broke it! It gives {claim}, and the right answer is {right}." "반례를 찾았습니다! 프로그램은 {claim}, 정답은 {right}입니다."
    hint(text: &str) "Hint: {text}" "힌트: {text}"

    quiz_title() "Predict the next step" "다음 단계 맞히기"
    task_flood(second: u32) "Mark every cell that $floods in second {second}." "{second}초째에 $floods 칸을 모두 표시하세요."
    task_reach(second: u32) "Mark every new cell where the $hedgehog can be in second {second}." "{second}초째에 $hedgehog가 새로 갈 수 있는 칸을 모두 표시하세요."
    task_pop() "Pick the entry that is popped next." "다음에 꺼낼 칸을 고르세요."
    try_again() "Not yet. Try again:" "아직 아닙니다. 다시 해 보세요:"
    well_done() "Right!" "맞았습니다!"
    answer_shown() "This is the answer." "정답은 이렇습니다."
    quiz_over() "The run is over." "탐색이 끝났습니다."

    mistake_rock(at: Position) "{at} is $rock." "{at} 칸은 $rock입니다."
    mistake_den(at: Position) "{at} is the den, which water cannot enter." "{at} 칸은 비버의 굴이라 물이 못 들어갑니다."
    mistake_wet(at: Position) "{at} is $wet already." "{at} 칸은 이미 $wet 칸입니다."
    mistake_tie(at: Position) "{at} $floods in this same second, and a tie is lost." "{at} 칸은 같은 초에 $floods 칸이라 갈 수 없습니다."
    mistake_visited(at: Position) "{at} has been visited, and is not pushed twice." "{at} 칸은 이미 방문해서 다시 넣지 않습니다."
    mistake_far(at: Position, side: &str) "{at} touches no cell in the {side}'s queue." "{at} 칸은 {side} 큐에 있는 칸의 이웃이 아닙니다."
    mistake_algorithm(at: Position) "This algorithm does not push {at} in this step." "이 알고리즘은 이번에 {at} 칸을 넣지 않습니다."
    mistake_missed(at: Position) "A cell by {at} is missing." "{at} 옆에 빠진 칸이 있습니다."
    mistake_not_waiting(at: Position) "{at} is not waiting to be popped." "{at} 칸은 꺼낼 후보에 없습니다."
    mistake_not_oldest(at: Position) "{at} must wait: another entry is ahead of it." "{at} 칸보다 먼저 나올 칸이 있습니다."
    mistake_not_newest(at: Position) "{at} must wait: a stack gives up its newest entry." "스택은 마지막에 넣은 것부터 꺼내므로 {at} 칸은 아직입니다."
}
