## Verdicts. The English reports keep the words that BOJ shows

verdict =
    { $verdict ->
        [AC] 맞았습니다!!
        [WA] 틀렸습니다
        [PE] 출력 형식이 잘못되었습니다
        [TLE] 시간 초과
        [MLE] 메모리 초과
        [OLE] 출력 초과
        [RE] 런타임 에러
       *[CE] 컴파일 에러
    }
not-judged = 채점 안 됨
cause-accepted = { verdict }
cause-verdict = { verdict }
cause-unknown = { verdict }, 원인을 찾지 못함
gist-on-test = { $verdict } ({ $test })
figure-passed = 테스트 { $tests }개 통과
figure-stopped = 테스트 { $total }개 중 { $run }번째에서 중단
figure-games = 추가 입력 { $games }개 통과
figure-partly-run = 테스트 { $total }개 중 { $run }개를 실행해 { $passed }개 통과
figure-partly-passed = 테스트 { $total }개 중 { $passed }개 통과
figure-as-declared = 지정한 결과와 같음: { $declared }
figure-not-as-declared = 지정한 결과와 다름: { $declared }
tally = 제출 { $submissions }개: { $counts }
tally-count = { $verdict } { $count }개
tally-none = 제출 0개: 이번 변경이나 샤드에는 제출 코드가 없어서 아무것도 채점하지 않았습니다
tally-not-as-declared = { $tally } (지정한 결과와 다른 것 { $count }개)
files-not-judged =
    { $more ->
        [0] { $path } 파일을 채점하지 못했습니다: { $error }
       *[other] { $path } 외 { $more }개를 채점하지 못했습니다: { $error }
    }

## One submission

label-error = 오류
label-warning = 경고
label-compiler = 컴파일러
label-failed = 실패
label-also = 그 밖에
label-note = 참고
label-cause = 원인
label-line = { $number }번째 줄
label-expected = 정답
label-got = 출력
label-ended = 종료 상태
label-growth = 실행 시간
label-rules = 규칙대로
label-seen = 실제 동작
label-group = 그룹
label-missing = 미제출
label-unowned = 주인 없음
label-settle = 확인 필요
label-several = 여러 개
figure-score = { $most }점 중 { $score }점
figure-points = { $score }점
group-result = { $name }: { $verdict }, { $most }점 중 { $score }점
group-counterexample = 반례 { $input } (정답 { $answer }, / 기호는 줄 바꿈)
class-members = { $members }명 중 { $present }명 제출{ $open ->
        [0] {""}
       *[other] , { $open }명 미확정
    }
class-choice = 파일 { $files }개 중 점수가 가장 높은 것을 반영: { $path }
class-choice-last = 파일 { $files }개 중 마지막 것을 반영: { $path }
class-guessed = --roster 옵션이 없어서 경로를 보고 제출자를 추정했습니다
class-columns = 이름 열: { $names ->
        [none] 없음
       *[other] { $names }
    }, 학번이나 아이디 열: { $ids ->
        [none] 없음
       *[other] { $ids }
    }
class-roster = 명단 { $members }명. { class-columns }
class-roster-guessed = 명단 { $members }명. 제목 행이 없어 열을 추정했습니다(첫 셀로 표시). { class-columns }
class-roster-sheets = { $sheet } 시트만 읽었습니다. 읽지 않은 시트: { $others }
class-roster-passed-over = 사람으로 보지 않은 행 { $count }개: { $rows }
class-whose = { $count ->
        [0] 경로에서 명단에 있는 이름이나 학번을 찾지 못했습니다
        [1] { $members } 학생의 파일일 수 있지만 경로에 알 수 없는 낱말이 있습니다
       *[other] 여러 사람({ $members })에 해당해서 아무에게도 반영하지 않았습니다
    }
class-gradebook = { $path } 파일의 { $column ->
        [none] 새
       *[other] { $column }
    } 열에 { $graded }명의 점수를 넣었습니다
class-no-feedback = 이 명단에는 피드백을 넣을 열이 없습니다. --pages 옵션으로 개인별 페이지를 만들 수 있습니다
class-replaced = 명단에 있던 점수나 코멘트를 바꾼 사람: { $replaced }
class-left = 확인이 필요하거나, 면제이거나, 미제출인데 점수가 있어서 그대로 둔 사람: { $left }
class-moodle-zero = Moodle은 버전에 따라 업로드한 0점을 반영하지 않습니다. 업로드한 뒤 0점인 사람을 확인하세요
class-moodle-date = Moodle이 이 표의 날짜를 다시 읽지 못해 행을 거부할 수 있습니다. 내려받은 뒤에 아무도 채점하지 않았다면, 더 최근에 수정된 기록도 갱신하도록 허용하고 업로드하세요
class-unsettled = 다음을 확인해야 성적이 확정됩니다:
question-not-judged = { $path } 파일을 채점하지 못했습니다
question-skipped = { $path } 파일은 채점하지 않았습니다 ({ $reason })
question-may-be-theirs = { $path } 파일이 이 사람의 것일 수 있습니다
question-which-is-last = 시각으로도 이름으로도 어느 파일이 마지막인지 알 수 없습니다: { $paths }
question-in-parts = 파일을 따로 채점하면 모두 0점이지만, 합쳐서 하나의 프로그램일 수 있습니다: { $paths }
question-not-in-download = 명단에는 제출한 것으로 되어 있는데 파일이 없습니다
question-may-still-come = 파일은 없지만 재제출이 열렸거나 초안이거나 기한이 연장되어 있어서 0점으로 확정할 수 없습니다
remedy-download = 파일이 없는 사람이 있으면 제출물을 다시 내려받으세요.
remedy-assign = 파일이나 폴더의 주인을 정하려면 --assign '경로=사람' 옵션을, 누구의 것도 아니면 --exclude 옵션을 주고 다시 실행하세요.
remedy-by-hand = 채점하지 못한 파일은 원인을 해결하고 다시 실행하거나 직접 채점하세요. 그 사람의 다른 파일이 있다면 --exclude 옵션으로 이 파일을 빼서 점수를 확정할 수 있습니다.
remedy-exclude = 마지막 파일을 직접 고르려면 나머지를 --exclude 옵션으로 빼고 다시 실행하세요.
remedy-settle = 또는 --settle answers.csv 옵션을 주고 다시 실행하면 질문마다 답을 적을 칸이 있는 표가 만들어집니다.
remedy-answer = 또는 { $path } 파일의 answer 열을 채우고 다시 실행하세요. whose 행에는 사람(여럿이면 +로 연결)이나 none을, worth 행에는 점수, judge(채점하기), none(반영하지 않기) 중 하나를 적습니다. ok라고 적으면 제안을 따릅니다.
settle-offer = 지금 답할 수 있습니다. 질문은 { $count }개이고 답은 { $path } 파일에 저장됩니다. Enter는 하나를, q는 나머지 전부를 건너뜁니다.
settle-suggestion = { $suggestion ->
        [none] {""}
       *[other] {" "}ok를 입력하면: { $suggestion }
    }
settle-whose = 누구의 파일인가요? 사람(여럿이면 +로 연결)이나 none을 입력하세요.{ settle-suggestion }
settle-worth = 어떻게 반영할까요? 점수, judge(채점하기), none(반영하지 않기) 중 하나를 입력하세요.{ settle-suggestion }
feedback-result = { verdict } ({ figure-score }).
feedback-late = 늦게 제출했습니다.
feedback-by-hand = 담당자가 직접 채점했습니다 ({ figure-score }).
feedback-nothing-counts = 제출한 파일 중 풀이로 반영된 것이 없습니다.
feedback-groups = 통과하지 못한 그룹: { $groups }.
feedback-input = 반례: { $input } (정답 { $answer }, / 기호는 줄 바꿈).
label-late = 지각 제출
no-output = (출력 없음)
no-known-mistake = 알려진 실수 중에는 일치하는 것이 없습니다.
counterexample = 반례:
counterexample-joined = 반례 ({ $lines }줄을 한 줄로 이어 붙임):
lives-on = { $caption }, 게임은 계속됩니다
seen-moves = { $second }초에 이 코드에서 뱀은 { $own } 칸으로 갑니다.
seen-rules-turn = 규칙대로라면 { $turned }초가 끝난 뒤 방향을 바꿔 { $heading } { $cell } 칸으로 갑니다.
seen-rules-straight = 규칙대로라면 방향을 바꾸지 않고 { $heading } { $cell } 칸으로 갑니다.
seen-length = { $second }초에 이 코드에서 뱀은 { $cell } 칸에 들어가고 길이가 { $length }칸이 됩니다. 규칙대로라면 그 칸{ $ate ->
        [true] 에서 사과를 먹으므로
       *[false] 에는 사과가 없으므로
    } 길이는 { $right }입니다.
seen-goes-on = { $second }초에 이 코드에서 뱀은 { $cell } 칸에 들어가고도 계속 움직입니다.
seen-notices = { $second }초에 코드는 { $cell } 칸의 충돌을 알아채지만 거기서 멈추지 않습니다.
seen-ends = { $second }초에 코드가 게임을 끝냅니다.
seen-stops = { $last }초가 지난 뒤 뱀은 살아 있지만, 코드가 뱀을 더 움직이지 않습니다.
seen-crashes = 이 코드에서 뱀은 { $last }초까지 규칙대로 움직이고, 그 뒤 코드가 오류로 종료됩니다.
seen-loops = { $last }초 뒤로는 뱀이 더 나아가지 못하고, 코드도 끝나지 않습니다.
seen-rules-end = 규칙대로라면 그 이동에서 { $ending }에 부딪혀 게임이 끝납니다.
seen-rules-end-next = 규칙대로라면 { $second }초에 { $ending }에 부딪혀 게임이 끝납니다.
seen-rules-go-on = 규칙대로라면 { $cell } 칸은 비어 있어서 뱀이 그 칸으로 움직입니다.
seen-output = 이 코드에서 뱀은 규칙대로 움직이고 { $answer }초에 제대로 부딪힙니다. 틀린 것은 그 뒤의 출력이나 종료 상태뿐입니다.
seen-stale = { $stale }.
seen-deed = { $number }번째 줄에서 { $deed }.
stale-lacks = `{ $name }` 변수에는 { $second ->
        [0] 처음
       *[other] { $second }초
    }부터 { $cell } 칸이 빠져 있습니다
stale-keeps = `{ $name }` 변수에는 { $second ->
        [0] 처음
       *[other] { $second }초
    }부터 { $cell } 칸이 잘못 남아 있습니다
deed-lets-through = 그 이동을 검사하고도 통과시켰습니다
deed-ends-game = 그 이동을 충돌로 판단했습니다
deed-ends-loop = 반복을 끝냈습니다
deed-decides-turn = 그 이동을 결정했습니다. 이 조건의 결과를 뒤집으면 뱀이 규칙대로 움직입니다
deed-moves = 그 칸을 계산했습니다
deed-sets = `{ $names }` 값을 { $values }(으)로 정했습니다
deed-decides-growth = 그 순간 몸을 어떻게 바꿀지 판단했습니다
deed-prints = 답을 출력했습니다
deed-feeds = 처음 틀어지는 곳이 이 줄의 영향을 받습니다
deed-reads-path = 머리가 지나온 칸을 모두 담은 `{ $name }` 변수를 매초 다룹니다
deed-repeats = 작은 입력의 1초 동안 { $times }번 실행했습니다
own-starts = { $cell } 칸에서 시작
own-hits = { $cell } 칸에서 게임을 끝냄
own-ends = 게임을 끝냄
own-stops = 살아 있는 채로 멈춤
own-crashes = 코드가 오류로 종료되어 멈춤
own-loops = 코드가 끝나지 않아 여기까지만 표시
own-unseen = 이후 움직임은 알아내지 못함
own-with-length = { $story } (길이 { $length })
own-caption = { $second }초: { $story }
own-legend = @ 실제 머리 위치
own-without-apples = 사과의 위치는 코드에서 읽어 내지 못해 그리지 않았습니다.
own-without-body = 몸통의 위치는 코드에서 읽어 내지 못해 그리지 않았습니다.
own-only-head = 코드에서 머리의 위치만 읽어 냈습니다.
growth-series = 길이 { $length }  { $points }
growth-point = { $seconds }초: { $result }
line-crash = 여기서 비정상 종료했습니다
line-sanitizer = 이 입력에서 새니타이저가 이 줄의 오류를 찾았습니다: { $finding }
line-warning = 컴파일러가 이 줄에 경고를 냈습니다. 원인일 수 있습니다: { $text }
line-patch = { $edits ->
        [1] { $effect }. 그러면 모든 테스트와 새로 만든 입력을 통과합니다
       *[other] { $effect }. 이렇게 { $edits }군데를 고치면 모든 테스트와 새로 만든 입력을 통과합니다
    }
effect-alters = 조금 고쳐 보세요
effect-adds = 근처에 빠진 처리를 넣어 보세요
effect-removes = 필요 없는 처리를 빼 보세요
effect-moves = 이 처리의 순서나 위치를 바꿔 보세요
line-debug-print = 여기서 답이 아닌 내용을 출력합니다
line-endless-loop = 이 입력에서는 이 반복문이 끝나지 않습니다
line-rival = 여기를 조금 고쳐도 작은 입력은 모두 통과하므로 의심됩니다
line-lead = 여기를 조금 고치면 틀리던 입력 { $games }개를 맞히므로 의심됩니다
line-seen = { $deed }. 원인일 수 있습니다
line-refused = 컴파일러의 첫 오류가 여기에 있습니다. { $kind ->
        [semicolon] 이 줄이나 앞 줄 끝에 세미콜론이 빠졌습니다
        [name] 선언하지 않은 이름이 있으니 철자와 include, import 문을 확인하세요
        [twice] 같은 이름을 두 번 선언했습니다
        [indent] 들여쓰기가 주변 줄과 맞지 않습니다
        [bracket] 이 줄이나 그 위에 짝이 없는 괄호가 있습니다
        [type] 값의 타입이 필요한 타입과 다릅니다
       *[none] 이 줄과 바로 앞 줄을 살펴보세요
    }
line-arrival = 그 처리는 여기에 있어야 합니다
label-patch = 검증된 수정안:
advice-or-transposed = { $own } 행을 먼저 읽고 있다면 처음 방향과 회전에서 행과 열이 뒤바뀐 것입니다. 뱀은 1행을 따라 출발해야 합니다.
compile-output = { $text }
compile-source-too-large = 파일이 백준의 코드 길이 제한인 512 KiB보다 큽니다
compile-over-limit = 컴파일러가 시간, 메모리, 출력 제한 중 하나를 넘었습니다

## How a run ended

trouble-still-waiting = { $own_ms } ms 동안 기다려도 끝나지 않았습니다 (CPU 시간 { $cpu_ms } ms)
trouble-stopped-for-output = 출력이 너무 많아서 중단했습니다
trouble-stopped-for-time = CPU 시간 { $cpu_ms } ms에서 중단했습니다
trouble-stopped-for-steps = 시간 제한을 대신하는 연산 횟수 제한에 걸려 중단
trouble-stopped-for-memory = 메모리 { $mib } MiB에서 중단했습니다
trouble-took-too-long = CPU 시간을 { $cpu_ms } ms 썼습니다
trouble-used-too-much = 메모리를 { $mib } MiB 썼습니다
trouble-exit-status = 종료 코드 { $status }
trouble-killed =
    { $signal ->
        [SIGSEGV] SIGSEGV 시그널로 종료 (배열 범위 초과 같은 잘못된 메모리 접근, 또는 스택 오버플로)
        [SIGABRT] SIGABRT 시그널로 종료 (assert 실패 또는 처리하지 않은 예외)
        [SIGFPE] SIGFPE 시그널로 종료 (0으로 나눔)
        [SIGILL] SIGILL 시그널로 종료 (주로 return 없이 끝나는 함수)
        [SIGBUS] SIGBUS 시그널로 종료 (잘못된 메모리 접근)
        [SIGXFSZ] SIGXFSZ 시그널로 종료 (파일을 256 MiB 넘게 씀)
        [SIGKILL] SIGKILL 시그널로 종료
       *[other] { $signal }번 시그널로 종료
    }

## Notes and warnings

note-saved-as =
    { $encoding ->
        [UTF-8] BOM이 붙은 UTF-8
       *[other] { $encoding }
    } 파일이어서 UTF-8로 바꾼 사본을 채점했습니다
note-ties =
    X가 같은 방향 전환: { $treatment ->
        [all-apply] 순서대로 모두 적용합니다
        [first-then-none] 첫 번째만 적용하고 그 뒤로는 방향을 바꾸지 않습니다
        [last-wins] 마지막 것만 적용합니다
        [first-wins] 첫 번째 것만 적용합니다
       *[none] 알려진 처리 방식과 일치하지 않습니다
    }
note-ran-class = { $main } 클래스를 실행했습니다. 백준에 낼 때는 package 줄을 지우고 클래스 이름을 Main으로 바꿔야 합니다
note-judged-as = { $other } 코드로 채점했습니다. 백준에 { $own } 언어로 제출하면 컴파일 에러가 납니다
note-embedded = { $line }번째 줄에서 시작하는 코드를 채점했습니다
note-typed = 페이지에 적힌 코드를 { $language } 코드로 추정해서 채점했습니다
note-hint = { $advice }
note-file-supplied = { $names } 파일을 읽는 코드여서 그 파일에 입력을 넣어 주었습니다. 백준에 낼 때는 표준 입력을 읽어야 합니다
note-file-refused = { $names } 파일을 읽고 있는데, 백준은 표준 입력으로만 입력을 줍니다
note-file-out-of-reach = { $name } 경로에는 입력을 넣어 줄 수 없습니다. 표준 입력을 읽으세요
note-writes-file = { $name } 파일에 출력하는 것 같은데, 채점은 표준 출력으로만 합니다
note-fewer-passed = 입력마다 새 프로세스가 필요하거나 시간이 오래 걸려 추가 입력을 { $games }개만 실행했습니다. 모두 실행하려면 `--deep` 옵션을 쓰세요
note-warm-disagreed = 프로세스를 재사용했을 때와 새로 띄웠을 때 결과가 달라서, --cold 옵션처럼 매번 새 프로세스로 탐색했습니다
note-warm-unfit = 이 환경에서는 프로세스를 재사용해 이 코드를 실행할 수 없어서, --cold 옵션처럼 매번 새 프로세스로 탐색했습니다
note-no-trial = 동작을 기록하는 사본을 실행할 수 없어서, 코드의 실제 게임을 보지 못했고 고쳐 보지도 않았습니다
note-no-edits = 고친 내용을 담은 사본이 컴파일되지 않아서 고쳐 보지는 못했습니다
note-too-large-for-trial = 코드가 32 KiB를 넘거나 너무 깊게 중첩되어 있어서, 실제 게임을 기록하지 않았고 고쳐 보지도 않았습니다
note-trial-differs = 동작을 기록하는 사본이 원본과 다르게 동작해서 코드의 실제 게임은 보여 주지 않습니다 (C, C++ 코드라면 범위를 벗어난 인덱스나 초기화하지 않은 변수를 찾아보세요)
note-record-too-long = 기록이 4 MiB나 시간 제한을 넘어서 코드의 실제 게임은 보여 주지 않습니다
note-no-head = 끝까지 뱀의 머리로 따라갈 수 있는 변수를 찾지 못해서 코드의 실제 게임은 보여 주지 않습니다
note-reads-case-count = 코드가 맨 앞에서 테스트 케이스의 개수를 읽지만 이 문제의 입력에는 그 줄이 없습니다. N부터 게임 하나만 읽고 숫자만 출력하세요
note-reads-joined-lines = 코드가 N과 K를 한 줄에서 읽지만 이 문제에서는 한 줄에 하나씩 주어집니다
note-patch-swept = 수정안은 추가 입력 { $games }개도 모두 통과합니다
note-patch-fails-sweep = --fix 수정안이 없습니다. 찾은 수정안이 테스트는 통과했지만 더 긴 탐색에서 틀렸습니다
note-untried = { $language } 컴파일러로는 baem을 시험해 본 적이 없으니, 결과가 이상하면 직접 확인하세요
note-no-sanitizer = 새니타이저가 없어 그것으로는 줄을 찾지 못했습니다. GCC는 libasan, libubsan 패키지를, Clang은 libclang-rt-dev 패키지를 설치하세요 (MinGW에는 없습니다)
note-games-left-out = 일부 긴 게임은 함수 호출이 브라우저의 한계보다 깊어서 건너뛰었습니다. 이 페이지가 찾지 못한 원인이나 수정안을 명령줄 도구는 찾을 수도 있습니다
note-no-patch = --fix 옵션으로 이 코드를 통과시키는 작은 수정안은 찾지 못했습니다
note-no-patch-in = { $language } 코드는 baem이 고쳐 볼 수 없어서 --fix 수정안이 없습니다
note-no-sanitizer-in = { $language } 코드에는 새니타이저 빌드가 없어서 --sanitize 옵션으로 검사한 것이 없습니다
note-right-behind-prints = 디버그 출력을 지우면 모든 테스트를 통과합니다
note-wrong-behind-prints = 디버그 출력을 지워도 이 반례에서 { $verdict } 판정을 받습니다
note-padded = 답은 맞지만 그 앞에 공백이나 빈 줄이 있습니다
note-buried = 정답이 다른 출력에 섞여 있습니다. 디버깅용 출력을 지우세요
remark-slow-on-short-game = { $seconds }초 만에 끝나는 게임입니다. 무한 루프나 끝나지 않는 입력 대기가 없는지 확인하세요
remark-shrinking-cut-short = { $runs }번 실행한 뒤 한도에 이르러 반례 줄이기를 멈췄습니다
remark-not-deterministic = 같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 난수, 현재 시각을 쓰는지 확인하세요
warning-sanitizer-build =
    sanitizer 빌드에 실패했습니다:
    { $output }
warning-sanitizer = { $test } 테스트의 sanitizer 경고: { $finding }
warning-finding =
    이 테스트 세트에 없는 입력에서 { $verdict } 판정을 받습니다. 점수에는 반영하지 않았습니다: { $input } (/ 기호는 줄바꿈, 정답 { $expected }, 출력 { $got ->
        [none] 없음
       *[other] { $got }
    })
findings-command = 이 반례를 테스트 세트에 추가하는 명령: { $command }

## Which files are judged

listing-taken = 채점
listing-left = 제외
listing-more = 그 밖에 채점하지 않는 파일이 { $files }개 있습니다. 파일별 이유는 `baem judge --list --verbose` 명령으로 볼 수 있습니다
skip-hidden = 숨김 파일이거나 도구가 만든 폴더입니다
skip-hidden-source = 이름이 점으로 시작하는 숨김 파일입니다
skip-no-source = 소스 파일이 아닙니다
skip-document = 문서, 웹 페이지, 그림에서는 코드를 읽지 않습니다
skip-header = 헤더 파일입니다. 풀이는 파일 하나여야 합니다
skip-no-program = 입력을 읽고 출력하는 코드가 들어 있지 않습니다
skip-notes = 함께 있는 풀이에 대한 설명으로 보입니다
skip-empty-zip = 빈 zip 파일입니다
skip-same-file = 채점하는 파일을 가리키는 링크입니다
skip-given = 이 명령의 명단, 테스트 또는 보고서입니다
skip-filtered = --match 또는 --exclude 옵션으로 뺐습니다
skip-excluded = --exclude 옵션으로 지정해서 뺐습니다
skip-other-part = --only 또는 --shard 옵션 때문에 이번에는 채점하지 않습니다
skip-undiscovered = { $doubt }
clue-number-in-name = 파일 이름에 문제 번호가 있음
clue-number-in-folder = 폴더 이름에 문제 번호가 있음
clue-title-in-name = 파일 이름에 문제 제목이 있음
clue-title-in-folder = 폴더 이름이 문제 제목임
clue-comment = 첫머리 주석에 이 문제가 적혀 있음
doubt-other-number = { $number }번 문제임
doubt-other-title = 다른 문제의 제목임
doubt-other-judge = 다른 사이트의 문제임
doubt-part-of-a-name = 번호나 제목이 다른 이름의 일부일 뿐임
doubt-not-named = 경로에 이 문제의 번호나 제목이 없습니다
only-list-is-lost = --only 목록의 파일이 하나도 없습니다. 경로는 현재 폴더를 기준으로 써야 합니다

## GitHub

github-more-files = 그 밖의 파일 { $count }개 (작업 요약 참고)
github-summary-cut = 나머지는 분량이 많아 싣지 못했습니다. 로그나 JSON 보고서를 보세요.
github-passed-over = 바뀌었지만 채점하지 않은 소스 파일

## Audit

audit-files = 파일
audit-bounds = 경곗값
audit-endings = 게임 종료
audit-mistakes = 실수
audit-apples = 사과
audit-turns = 방향 전환
audit-length = 길이
audit-subset = 부분 집합
overview-legend = 회색은 머리가 지나간 길, 초록은 마지막 몸통, 빨강은 사과, 고리는 부딪힌 곳입니다. 테스트를 누르면 리플레이가 열립니다.
overview-sizes = N = { $side }, K = { $apples }, L = { $turns }, 정답 { $answer }
overview-ending = { $when }, 길이 { $length }인 뱀이 { $heading } 방향으로 가다가 { $ending }에 부딪힘
overview-just-turned = 방향을 바꾼 직후
overview-before-turns = 첫 방향 전환 전
overview-between-turns = 방향 전환 사이
overview-after-turns = 마지막 방향 전환 뒤
overview-alone-exposes = 이 테스트만 잡아내는 실수: { $names }{ and-more }
overview-alone-covers = 이 테스트에만 있는 상황: { $count }가지
overview-leads-in = 이 세트에서 가장 큰 수치: { $measures }
and-more = { $more ->
        [0] {""}
       *[other] {" "}외 { $more }개
    }
also-failed = { $tests }{ and-more }
matrix-legend = 풀이별 테스트 결과: 점은 통과, 글자는 판정의 첫 글자입니다
matrix-surprise = { $path }: 선언은 { $declared }, 실제 판정은 { $verdict } ({ $score }점){ $test ->
        [none] {""}
       *[other] , 처음 실패한 테스트: { $test }
    }
matrix-alone = { $path } 풀이를 잡아내는 테스트는 { $test } 하나뿐입니다
matrix-time-limit = 시간 제한을 { $seconds }초로 하면 가장 느린 정답 풀이의 { $margin }배 이상입니다 ({ $times }). `baem export --time-limit` 옵션으로 정할 수 있습니다
matrix-slow-enough = 시간 초과여야 하는 풀이 중 가장 빠른 { $path } 풀이도 { $ms } ms 동안 실행되어 이 제한에 걸립니다
matrix-too-fast = 시간 초과여야 하는 { $path } 풀이가 { $ms } ms 만에 끝나서 이 제한에 걸리지 않습니다
export-not-checked = { $path } 풀이는 선언한 판정대로인지 확인하지 못했습니다: { $error }
export-too-tight = { $path } 풀이는 { $ms } ms 걸렸습니다. baem은 언어별 추가 시간을 주어 통과시키지만 패키지의 제한({ $limit } ms)은 넘습니다. --time-limit 값을 늘리세요
export-rules-are-fixed = 정답 풀이가 다른 규칙을 따른다면, 지문을 바꾸어도 baem의 규칙은 바뀌지 않는다는 점에 유의하세요. 규칙은 `baem statement` 명령으로 볼 수 있습니다
audit-extremes = 극값
audit-near-extremes = 수치 { $measures }가지 중 { $near }가지가 알려진 최댓값의 90% 이상. 가장 낮은 것: { $lowest }
audit-file-counts = 테스트 { $tests }개, 문제점 { $faults }개
audit-all-reached = 모두 들어 있음
audit-never-reached = 빠진 것: { $missing }
audit-killed = { $mistakes }가지 중 { $killed }가지를 잡아냄
audit-group = { $name }: 테스트 { $tests }개. 제한 안에서 드러날 수 있는 실수 { $mistakes }개 중 { $killed }개를 잡고, 상황 { $situations }개 중 { $covered }개를 다룸
audit-share = { $listed }개 중 { $matter }개가 정답에 영향을 줌 (한 테스트에서 최대 { $most }개)
audit-length-errors = 길이가 1 짧은 오류는 테스트 { $tests }개, 1 긴 오류는 { $long }개가 잡아냄. { $both }개는 발생 시점과 상관없이 둘 다 잡아냄
audit-subset-size = 테스트 { $tests }개만으로 같은 실수, 경곗값, 게임 종료를 다룸
audit-situations = 상황
audit-covered = { $situations }가지 중 { $covered }가지를 다룸
audit-missed = 어느 테스트도 잡아내지 못하는 코드
audit-situation = { $slip }. 조건: { $when }
audit-more-missed = 그 밖에 { $count }가지 (--verbose 옵션으로 모두 보고, --fill 옵션으로 테스트를 추가할 수 있습니다)
slip-collision = 충돌을 잘못 판단함
slip-turn-lost = 방향 전환을 빼먹거나 반대로 돎
slip-no-growth = 사과를 먹고도 길어지지 않음
slip-extra-growth = 한 칸 더 길어짐
slip-head-unmarked = 머리 칸을 몸통으로 표시하지 않음
slip-tail-unfreed = 꼬리가 떠난 칸을 비우지 않음
slip-apple-stays = 먹은 사과를 지우지 않음
slip-head-mislisted = 머리가 아닌 칸을 몸통에 넣음
when-heading-right = 오른쪽으로 이동
when-heading-down = 아래쪽으로 이동
when-heading-left = 왼쪽으로 이동
when-heading-up = 위쪽으로 이동
when-before-turns = 첫 방향 전환 전
when-between-turns = 방향 전환 사이
when-after-turns = 마지막 방향 전환 뒤
when-no-turn = 이번 초에 방향 전환 없음
when-left-turn = 이번 초에 L
when-right-turn = 이번 초에 D
when-no-apple = 앞에 사과 없음
when-apple = 앞에 사과
when-eaten-apple = 앞이 사과를 먹었던 칸
when-free-ahead = 앞이 빈칸
when-vacated-ahead = 앞이 꼬리가 방금 떠난 칸
when-wall-ahead = 앞이 벽
when-body-ahead = 앞이 몸통
when-tail-ahead = 앞이 꼬리
when-off-start = 머리와 꼬리 모두 시작 칸 밖
when-head-at-start = 앞이 시작 칸
when-tail-at-start = 꼬리가 시작 칸에 있음
when-length-1 = 길이 1
when-length-2-or-3 = 길이 2~3
when-length-4-or-more = 길이 4 이상
when-straight-on = 직전 초에 방향 전환 없음
when-just-turned = 방향 전환 직후
when-first-row = 1행
when-middle-row = 안쪽 행
when-last-row = N행
when-first-column = 1열
when-middle-column = 안쪽 열
when-last-column = N열
when-no-first-return = 시작 칸에 처음 돌아올 때가 아님
when-first-return = 시작 칸에 처음 돌아올 때
when-transposed-cell = 행과 열이 바뀐 칸을 씀
when-row-as-column = 열 자리에도 행을 씀
when-column-as-row = 행 자리에도 열을 씀
when-row-of-other-end = 뱀의 반대쪽 끝이 있는 행을 씀
when-column-of-other-end = 뱀의 반대쪽 끝이 있는 열을 씀
when-stale-cell = 마지막 방향 전환 때의 칸을 씀
when-next-cell = 한 칸 앞의 칸을 씀
when-vacated-cell-as-apple = 꼬리가 떠난 칸을 사과로 여김
audit-faults = 문제점
audit-survivors = 잡아내지 못한 실수
audit-slash = / 기호는 줄 바꿈
audit-long-input = `baem mistakes { $name }` 명령이 출력하는 입력
audit-killed-by = 반례: { $input } (정답 { $answer })
audit-bound =
    { $name ->
        [answer] 정답
        [coordinate] 사과 좌표
       *[other] { $name }
    } = { $value }

## Other commands

gen-wrote = { $path } 폴더에 테스트 { $tests }개를 만들었습니다 ({ $recipe }, 시드 { $seed })
against-rejected = 코드 { $submissions }개 중 { $rejected }개는 레시피의 테스트로 이미 걸러집니다
against-added = { $test } 테스트를 추가했습니다. 걸러 내는 코드: { $paths }
against-unbeaten = { $path } 코드의 반례는 찾지 못했습니다 (입력 { $games }개를 더 시도함)
against-score = { $path } 코드는 이제 { $score }점입니다{ $declared ->
        [none] { "" }
       *[other] . 지정한 점수는 { $declared }점입니다
    }
against-broken = { $path } 코드는 컴파일되지 않습니다
gen-answers = 정답 범위
gen-answer-range = { $low }~{ $high }
gen-endings = 게임 종료
gen-ties = 같은 X
gen-group = { $name }: 테스트 { $tests }개, { $points }점
gen-strength = 검출력
gen-expect = baem의 벤치마크에서 테스트 { $tests }개는 미묘하게 틀린 코드의 { $percent }%를 놓쳤습니다. --size 값을 키우면 덜 놓칩니다
gen-has-ties = X가 같은 방향 전환이 들어 있어서 다른 명령으로 읽을 때 --ties 옵션이 필요합니다
gen-recipes = 레시피
gen-scenarios = 시나리오
wrote-tests = { $path } 폴더에 테스트 { $tests }개를 저장했습니다
export-wrote = { $path } 경로에 테스트 { $tests }개를 내보냈습니다 (파일 { $files }개)
export-odd-name = 패키지 검사기는 snake처럼 a-z, 0-9만 쓴 폴더 이름을 요구합니다
export-hydro-limit = Hydro 채점기는 테스트 100개, 합계 60초까지만 허용하는데 이 패키지는 { $cases }개, { $seconds }초여서 모든 제출이 취소됩니다. Hydro의 testcases_max, total_time_limit 설정을 올리거나 테스트를 줄이세요
export-hydro-files = 문제 전체 가져오기로 올리세요. Hydro에서 기존 문제에 데이터를 추가할 때는 파일을 100개까지만 받습니다
export-domjudge-groups = Kattis는 부분 점수를 주지만, DOMjudge는 부분 점수가 없는 대회에서 이 패키지를 거부합니다. 그런 대회에는 --no-scores 옵션을 주세요
export-wrote-korean = BAPCtools가 한국어 지문에 쓰는 { $path } 파일도 만들었습니다
export-copy-korean = BAPCtools에서 한국어 지문을 만들려면 { $file } 파일을 문제 폴더 옆의 latex/lang/ko.tex 경로에 복사하세요
export-unscored-groups = BAPCtools에는 부분 점수가 없어 그룹을 폴더로만 나누었고, 모두 통과해야 정답입니다. 점수가 필요하면 icpc-legacy 형식을 쓰세요
export-no-groups = 이 형식에는 그룹이 없어 모든 테스트를 통과해야 정답입니다. 그룹별 테스트 번호: { $tests }
export-no-statement = 이 형식에는 제목과 지문이 없어서 레시피에 적은 것은 넣지 않았습니다
export-no-solutions = 이 형식에는 풀이가 없어서 레시피에 적은 풀이는 넣지 않았습니다
witness-outcome = 이 입력의 정답은 { $answer }입니다. 이 실수를 한 코드의 결과: { $outcome }
solve-wrote = { $path } 폴더에 정답 파일 { $answers }개를 만들었습니다
solve-crash = 이 실수를 한 코드는 이 입력에서 런타임 에러가 납니다
shrink-passes = 이 입력에서는 정답을 출력하므로 줄일 반례가 없습니다.
shrink-unchanged = 매번 똑같이 틀리거나 런타임 에러가 나는 입력만 줄일 수 있어서 입력을 그대로 출력합니다.
doctor-languages = 언어
doctor-sandbox = 샌드박스
doctor-yes = 가능
doctor-no = 불가
doctor-untried = 시험해 본 적 없음
doctor-files = 파일: 제출 코드가 내 파일을 읽거나 바꾸지 못하게 막기
doctor-network = 네트워크: 제출 코드의 접속 막기
doctor-processes = 프로세스: 실행이 끝나면 모두 종료하기
doctor-memory = 메모리: 제한을 넘으면 바로 멈추기
doctor-complete = --require-sandbox 옵션이 요구하는 보호 기능이 모두 있습니다.
run-paste-windows = 입력을 붙여 넣고 Enter, Ctrl-Z, Enter 키를 차례로 누르세요
run-paste = 입력을 붙여 넣고 Enter, Ctrl-D 키를 차례로 누르세요
stress-searching = 반례를 찾는 중입니다 (--seed { $seed })
stress-game = { $number }번째 입력
stress-nothing = 입력 { $games }개에서 반례를 찾지 못했습니다 (시드 { $seed })
stress-saved = { $path }.in, .out 파일로 저장했습니다 (시드 { $seed })
stress-right-on-all = N ≤ { $side }이고 { $seconds }초 안에 끝나는 입력 { $games }개를 모두 맞혔습니다{ $more ->
        [0] {""}
       *[other] {" "}(더 긴 입력 { $more }개도 맞힘)
    }
finding-saved = { $path }.in, .out 파일로 저장했습니다
fuzz-kept = 크레이트를 { $path } 폴더에 저장했습니다. 그 폴더에서 실행하려면: { $command }
fuzz-building = 퍼저를 빌드하는 중입니다. 처음에는 1~2분쯤 걸립니다
fuzz-slower = { $reason }. 그래서 baem이 직접 만든 입력을 샌드박스에서 실행합니다. 더 느리고 커버리지를 쓰지 않습니다
fuzz-nothing = cargo fuzz가 { $seconds }초 동안 고른 입력 { $games }개에서 반례를 찾지 못했습니다 (시드 { $seed })
unit-tests = 테스트
unit-inputs = 입력
unit-submissions = 제출
unit-seconds = 초
unit-patch-games = 수정안 검증 입력
work-tests = 테스트
work-games = 추가 입력
work-edits = 수정 시도
work-check = 수정 확인 입력
watch-waiting = 파일이 저장되면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요
watch-dropped = 파일이 다시 저장되어 처음부터 다시 채점합니다.
progress-games = { $unit }, 입력 { $games }개 시도
progress-left = 남은 시간 { $time }
validate-checked =
    입력 { $inputs }개와 정답 { $answers }개를 검사했습니다: { $faulty ->
        [0] 모두 올바릅니다
       *[other] 파일 { $faulty }개에 문제가 있습니다
    }

## The pages

page-class-title = 채점 보고서
page-replay = 게임 재생
page-verdict = 결과
page-submission = 제출 코드
page-run = 실행
page-failed = 실패한 테스트:
page-input = 입력
page-expected = 정답
page-got = 출력
page-length = 길이
page-game-seconds = 게임 시간(초)
page-cpu-time = CPU 시간
page-board = 보드
page-second = 시각
page-first = 처음
page-last = 끝
page-play = 재생
page-pause = 멈춤
page-back = 1초 전으로
page-forward = 1초 뒤로
page-left-key = 왼쪽 화살표
page-right-key = 오른쪽 화살표
page-space-key = 스페이스바
page-speed = 속도
page-rate = { $rate }배속
page-zoom = 머리 주변 확대
page-events = 주요 장면
page-keys = 스페이스바: 재생 · ← →: 1초씩 (Shift: 100초씩) · [ ]: 이전, 다음 장면 · Home, End: 처음, 끝
page-clock = { $second }초 / { $answer }초
page-caption = { $story }. 길이 { $length }.
page-move = { $heading } { $cell } 칸으로 이동
page-source = 소스 코드
page-overtime = { $second }초
page-member = 이름
page-score = 점수
page-member-missing = 제출한 파일이 없습니다.
page-feedback = 피드백
page-member-counts = 반영된 파일:
page-member-open = 아직 확정된 점수가 아닙니다. 담당자가 확인해야 할 제출물이 있습니다.
page-member-not-judged = 이 파일은 채점되지 않았습니다. 코드가 틀렸다는 뜻은 아닙니다.
page-no-score = 아직 점수가 없습니다
page-score-so-far = 미확정: 현재 { figure-score }
page-skipped = 채점하지 않은 파일
page-next = 다음에 할 일
page-next-missing = 제출했는데도 이렇게 나온다면 파일 이름과 제출 시각을 담당자에게 알려 주세요. 아직 내지 않았다면 지금이라도 소스 파일 하나로 제출할 수 있는지 문의하세요.
page-next-open = 점수는 담당자에게 문의하세요. 풀이는 이름이나 학번을 붙인 소스 파일 하나로 준비해 두세요.
page-next-right = 모든 테스트를 통과했습니다. 더 할 일이 없습니다.
page-next-compile = 아래 컴파일러 메시지에서 첫 번째 오류부터 고치고 다시 컴파일해 보세요.
page-next-wrong = 아래 입력을 복사해서 내 코드에 넣어 보고 출력을 정답과 비교하세요.
page-next-crash = 아래 입력을 복사해서 내 코드에 넣어 보고 어디에서 오류가 나는지 확인하세요.
page-next-slow = 아래 입력에서 제한 시간 안에 끝나지 않았습니다. 끝나지 않는 반복문이나, 매초 보드 전체나 뱀 전체를 훑는 부분이 있는지 찾아보세요.
page-next-memory = 아래 입력에서 메모리를 너무 많이 썼습니다. 계속 커지는 리스트나 보드보다 훨씬 큰 배열이 있는지 찾아보세요.
page-next-output = 아래 입력에서 출력이 너무 많았습니다. 답을 출력하는 문장만 남기고 모두 지우세요.
page-next-by-hand = 담당자가 정한 점수입니다. 자세한 내용은 담당자에게 문의하세요.
page-next-judge = 고친 뒤에는 `baem judge` 명령에 파일을 주어 다시 확인할 수 있습니다.
page-next-web = 고친 뒤에는 브라우저에서 다시 확인해 보세요.
page-patch = 검증된 수정안
page-copy = 복사
page-copy-input = 입력 복사
page-copy-patch = 수정안 복사
page-copied = 복사했습니다
page-selected = 선택했습니다. Ctrl+C 키를 누르세요
page-by-the-rules = 규칙대로
page-by-the-program = 이 코드에서는
page-parts = 여기서부터 코드가 규칙과 달라집니다
page-own-caption = { $story }.
page-counterexample = 반례
page-count = { $total }개 중 { $count }개
