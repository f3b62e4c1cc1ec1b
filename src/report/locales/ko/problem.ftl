## Counts


## What is wrong with an input

parse-error = { $line }번째 줄 { $column }번째 글자: { $fault }
input-out-of-bounds = { $item } 값이 { $value }입니다. { $min } 이상 { $max } 이하여야 합니다
input-apple-off-board = ({ $row }, { $col })의 사과가 보드 밖에 있습니다. 좌표는 1 이상 { $side } 이하여야 합니다
input-apple-on-start = ({ $row }, { $col })의 사과가 시작 칸에 있습니다. 시작 칸에는 사과를 둘 수 없습니다
input-apple-twice = ({ $row }, { $col })의 사과가 두 번 나옵니다. 사과의 위치는 모두 달라야 합니다
input-time-falls = X가 { $last }초에서 { $second }초로 줄어듭니다. 방향 전환은 시간 순서대로 주어져야 합니다
input-tied-turns = X = { $second }에 방향 전환이 두 번 있습니다. X는 증가해야 합니다 (같은 X를 허용하려면 --ties)
input-unexpected = { $item } 자리에 다른 것이 있습니다: { $found }
input-too-large = 입력이 최대 크기인 1 MiB보다 큽니다
input-empty = 입력이 비어 있습니다
input-ends-before-apples = 사과의 개수 K가 나오기 전에 입력이 끝납니다
input-ends-with-no-turn = "3 D" 같은 방향 전환이 하나도 없습니다. L은 1 이상입니다
input-after-last-turn = 마지막 방향 전환 뒤에 { $word } 값이 더 있습니다. 정답이나 다른 입력까지 붙여 넣지 않았나요?
input-turn-without-letter = { $word } 뒤에 L이나 D가 없습니다. 방향 전환은 "3 D"처럼 씁니다
input-answer-empty = 정답이 비어 있습니다
input-several-answers = 정답은 수 하나여야 하는데 뒤에 내용이 더 있습니다
input-apple-line = 사과 { $count }개 중 { $nth }번째 사과의 행과 열이 와야 하는데 값이 { $values }개 있습니다
input-number-missing = 첫 방향 전환 앞에는 사과 { $apples }개와 방향 전환 횟수 L이 와야 합니다. 수가 빠졌거나 남습니다
input-letter-r = 읽을 수 없는 내용 { $word }: 오른쪽 회전은 D로 씁니다
input-not-text = 읽을 수 없는 내용 { $word }: 파일을 UTF-8 텍스트로 저장하세요
input-joined = 읽을 수 없는 내용 { $word }: 정수와 문자를 공백으로 띄어 쓰세요
input-stray-text = 읽을 수 없는 내용 { $word }: 입력에는 수와 L, D만 쓸 수 있으니 제목이나 주석은 지우세요
input-apple-count = K = { $said }인데 목록에 있는 사과는 { $found }개입니다
input-turn-count = L = { $said }인데 목록에 있는 방향 전환은 { $found }개입니다

## What a reader expects

item-side = 보드의 크기 N
item-apple-count = 사과의 개수 K
item-turn-count = 방향 전환 횟수 L
item-the-time = 방향 전환 시각 X
item-a-time = 방향 전환 시각 X
item-a-row = 사과의 행
item-a-column = 사과의 열
item-row = 사과 { $count }개 중 { $nth }번째 사과의 행
item-space-and-column = 공백과 사과 { $count }개 중 { $nth }번째 사과의 열
item-column = 사과 { $count }개 중 { $nth }번째 사과의 열
item-time = 방향 전환 { $count }개 중 { $nth }번째의 시각 X
item-space-and-letter = 공백과 L 또는 D
item-letter = L 또는 D
item-line-end = 줄 바꿈(LF)
item-line-end-after-turn-count = 방향 전환 횟수 L 뒤의 줄 바꿈(LF)
item-file-end = 파일의 끝
item-answer = 정답

## What a reader finds

found-text = { $text }
found-leading-zero = 0으로 시작하는 수
found-huge-number = 너무 큰 수
found-file-end = 파일의 끝
found-blank-line = 빈 줄
found-line-end = 줄 바꿈
found-carriage-return = CR 문자 (줄 바꿈을 LF로 저장하세요)
found-space = 공백
found-tab = 탭
found-byte-order-mark = { $encoding } BOM
found-no-break-space = 줄 바꿈 없는 공백(NBSP)
found-byte = 바이트 { $hex }

## A game

ending-top-wall = 위쪽 벽
ending-bottom-wall = 아래쪽 벽
ending-left-wall = 왼쪽 벽
ending-right-wall = 오른쪽 벽
ending-body = 몸통
ending-tail = 꼬리
heading-right = 오른쪽
heading-down = 아래쪽
heading-left = 왼쪽
heading-up = 위쪽
event-start = 오른쪽을 보고 시작
event-move = { $cell } 칸으로 이동
event-eat = 사과를 먹음
event-turn = { $heading }으로 방향 전환({ $letter })
event-bite = 자기 { $ending }에 부딪힘
event-crash = { $ending }에 부딪힘
replay-caption = { $second }초: { $story } (길이 { $length })
replay-legend = ^ > v < 머리   o 몸통   t 꼬리   * 사과   X 충돌   # 벽

## What a wrong program does

outcome-answer = { $answer } 출력
outcome-buried = 다른 내용 뒤에 { $answer } 출력
outcome-silent = 출력 없음
outcome-crash = 런타임 에러
outcome-too-slow = 시간 초과

## The library's check

mismatch =
    풀이가 이 게임에서 틀렸습니다:
    { $input }
    정답: { $expected }
    출력: { $got }
mismatch-cause = 원인: { $name }: { $advice }
