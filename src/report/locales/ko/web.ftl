### The interface of the web page, which formats these messages itself.

## The frame

title = baem: 내 뱀은 어디서 틀렸을까 (백준 3190)
tasks = 할 일
judge-tab = 채점
input-tab = 입력 넣어 보기
tests-tab = 테스트 받기
statement = 문제
close = 닫기
other-locale = English
licences = 라이선스
source = baem 소스와 설명서
privacy = 코드는 이 브라우저 안에서만 실행되고, 어디에도 전송되지 않습니다.

## Judging

judge-title = 내 뱀은 어디서 틀렸을까?
judge-lead = 백준 3190번 풀이를 붙여 넣으세요. 작은 반례를 찾아서, 내 뱀의 움직임을 정답과 나란히 보여 주고, 살펴볼 줄을 짚어 줍니다.
program = 내 코드
placeholder =
    여기에 코드를 붙여 넣거나
    파일을 끌어다 놓으세요.

    Python, JavaScript, C, C++
language = 언어
no-language = 자동
open = 파일 열기
example = 틀린 예제로 해 보기
history = 이전 코드
lines = { $count }줄
new-version = 이 페이지의 새 버전이 준비되었습니다. 작성한 내용은 그대로 남습니다.
take-version = 새 버전 쓰기
needs-download = 처음 한 번은 { $megabytes } MB를 내려받습니다.
too-old = 브라우저가 너무 오래되었습니다. Safari 16.4, Chrome 110, Firefox 115, 삼성 인터넷 21 이상이 필요합니다.
stopped-early = 아직 찾은 것이 없는 상태에서 중지했습니다.
passed-so-far = 그때까지 입력 { $games }개를 통과했습니다.
instead = 내 컴퓨터에서 채점하려면:
install-language = { $name } 개발 도구를 설치합니다.
download-baem = 내 운영체제에 맞는 baem을 내려받아 압축을 풉니다.
ask-for-baem = 이 페이지의 운영자에게서 내 운영체제에 맞는 baem을 받아 압축을 풉니다.
run-baem = 같은 폴더에 코드를 { $file } 파일로 저장하고, 그 폴더에서 터미널을 열어 실행합니다.
show-line = { $line }번째 줄 보기
judge = 채점하기
stop = 중지
editor-keys = Ctrl+Enter로 채점합니다. Esc 다음 Tab을 누르면 편집기에서 나갑니다.
steps-title = 이런 것을 볼 수 있습니다
step-verdict = 실제 실수를 잡아내도록 만든 테스트로 채점한 결과
step-case = 손으로 따라갈 수 있을 만큼 작은 반례
step-games = 내 뱀이 매초 실제로 움직인 모습
step-line = 살펴볼 줄과 단계별 힌트, 그리고 원할 때만 보는 패치

## Progress and failures

no-program = 먼저 코드를 붙여 넣거나 틀린 예제로 해 보세요.
unknown-language = 언어를 알아내지 못했습니다. 편집기 위에서 직접 고르세요.
one-file = 파일은 한 번에 하나만 놓으세요.
not-text = 코드가 담긴 텍스트 파일이 아닙니다. Main.py 같은 소스 파일을 여세요.
elsewhere = { $name } 코드는 이 페이지에서 실행할 수 없습니다. 내 컴퓨터에서 똑같이 채점하려면:
downloading = 실행 환경을 내려받는 중 (처음 한 번만): { $done } / { $total } MB
starting = 준비하는 중
building = 컴파일하는 중
running = 실행하는 중
shrinking = 작은 반례를 찾는 중
seeking = 틀린 줄을 찾는 중
stopped = 중지했습니다. 아래에는 그때까지 찾은 것만 나옵니다.
not-judged = 채점하지 못했습니다
cut-short = 탐색이 도중에 끝났습니다
last-input = 이 일이 생긴 입력 열기
no-download = 페이지에 필요한 파일을 내려받지 못했습니다. 언어마다 처음 한 번은 인터넷이 필요합니다. 연결을 확인하고 새로 고침하세요.
broken = 페이지에 문제가 생겼습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 해 보거나 명령줄 도구를 쓰세요. ({ $why })
edited = 이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 채점하세요.

## A result

verdict = { $boj }
counterexample = 반례
failed-test = 통과하지 못한 테스트
input = 입력
expected = 정답
got = 내 출력
no-output = (출력 없음)
copy-input = 입력 복사
copy-link = 링크 복사
open-input = 이 입력 넣어 보기
games = 게임 다시 보기
where = 살펴볼 곳
go-to-line = 편집기에서 이 줄 보기
hint = 힌트 보기 ({ $nth }/{ $all })
show-patch = 패치 보기
patch = 이 패치를 적용하면 모든 테스트와 추가 탐색을 통과합니다.
apply-patch = 적용하고 다시 채점
no-patch = 작은 패치는 찾지 못했습니다.

## Limits

limits-title = 이 페이지가 알 수 없는 것
limit-time = 시간 대신 연산 횟수를 세므로 어느 기기에서나 결과가 같습니다. 이 제한은 백준의 시간 제한을 어림한 것이고 짧은 게임에서는 더 낮아서, 아슬아슬한 코드는 백준에서 결과가 다를 수 있습니다.
limit-memory = 메모리도 백준과 다르게 재므로, 제한에 가까운 코드는 결과가 다를 수 있습니다.
limit-of =
    { $runtime ->
        [python] CPython으로 실행하므로, 여기서 시간 초과인 코드가 PyPy3로는 통과할 수 있습니다.
        [javascript] Node의 주요 기능을 더한 QuickJS로 실행합니다. Node보다 훨씬 느리고, 오류 메시지가 다르며, 메서드의 재귀가 깊으면 스택이 모자랄 수 있습니다.
       *[clang] 백준의 GCC가 아닌 Clang으로 컴파일합니다. 배열 범위를 벗어나거나 널 포인터를 써도 오류가 나지 않을 수 있고, 포인터가 32비트이며, 빠뜨린 #include가 한쪽에서만 문제가 될 수 있습니다.
    }

## Trying an input

input-title = 입력 넣어 보기
input-lead = 입력을 쓰거나 붙여 넣으세요. 정답과 게임 진행을 보고, 링크로 공유할 수 있습니다.
input-placeholder =
    N
    K
    행 열 (K줄)
    L
    X L 또는 D (L줄)
sample = 예제 입력 넣기
ties = 같은 초에 여러 번 도는 입력도 허용 (--ties)
answer = 정답
invalid = 올바른 입력이 아닙니다
untidy = 채점 데이터의 형식과는 다릅니다. { $why }
run-mine = 내 코드로 실행
no-program-yet = 채점 탭에 코드를 붙여 넣으면, 이 입력에서 내 뱀이 어떻게 움직이는지 볼 수 있습니다.
right-here = 이 입력에서는 내 코드도 정답을 냅니다.

## Getting tests

tests-title = 테스트 받기
tests-lead = 입력과 정답을 내려받아 내 컴퓨터에서 시험하거나 채점 서버에 올릴 수 있습니다.
set = 세트
seed = 시드
seed-help = 시드를 바꾸면 다른 게임이 나옵니다.
bad-seed = 시드는 0부터 18446744073709551615까지의 정수여야 합니다.
download = zip 내려받기
generating = 만드는 중
downloaded = { $name } 파일에 테스트 { $tests }개와 목록 파일이 들어 있습니다.
same-as = 다음 명령으로 만든 파일과 바이트까지 같습니다.
