## Reading the input

mistake-rows-columns-swapped = 사과의 위치는 행, 열 순서로 주어지는데 열을 먼저 읽고 있습니다.
mistake-apples-not-shifted = 보드는 0부터 세는데 사과 좌표는 1부터 주어지므로, 행과 열에서 모두 1을 빼세요.
mistake-apples-shifted-needlessly = 보드도 입력처럼 1부터 세고 있으니 사과 좌표에서 1을 빼지 마세요.
mistake-apple-column-not-shifted = 사과의 행에서만 1을 빼고 열에서는 빼지 않았으니 둘 다 빼세요.
mistake-first-apple-lost = 첫 번째 사과를 놓치고 있으니, 반복문의 시작 값과 인덱스 0을 거짓으로 취급하는 곳이 없는지 확인하세요.
mistake-last-apple-lost = 마지막 사과를 놓치고 있으니 사과 반복문이 K번 모두 돌게 하세요.
mistake-first-turn-lost = 첫 번째 방향 전환을 하지 않고 있으니 인덱스가 첫 항목부터 시작하게 하세요.
mistake-last-turn-lost = 마지막 방향 전환을 하지 않고 있으니 인덱스가 L개 항목 끝까지 가게 하세요.
mistake-apple-read-as-digit = 사과 좌표의 첫 자리 숫자만 읽고 있으니 줄을 공백으로 나눈 뒤 정수로 바꾸세요.
mistake-time-read-as-digit = X의 첫 자리 숫자만 읽고 있으니 줄을 공백으로 나눈 뒤 정수로 바꾸세요.
mistake-time-cut-to-three-digits = X를 세 자리까지만 읽고 있는데, X는 다섯 자리까지 주어집니다.
mistake-turns-sorted-as-text = 방향 전환 시각을 문자열로 정렬하면 10이 9보다 앞에 오므로 X를 먼저 정수로 바꾸세요.
mistake-right-turn-expects-r = 오른쪽 회전은 D로 주어지는데 다른 문자와 비교해서 그대로 직진합니다.
mistake-letter-never-matches = 방향 문자를 잘못 비교해서(줄 바꿈 문자가 붙어 있거나 문자열을 ==로 비교) 항상 같은 쪽으로 돕니다.
mistake-one-apple-per-row = 사과를 행 번호만으로 저장해서, 같은 행에 있는 앞의 사과를 뒤의 사과가 덮어씁니다.
mistake-apples-in-list-order = 목록의 다음 사과만 확인하고 있는데, 뱀은 사과를 어떤 순서로든 만날 수 있습니다.
mistake-apple-key-ambiguous = 행과 열을 구분자 없이 이어 붙여 키로 써서 (1, 11)과 (11, 1)을 같은 사과로 봅니다.
mistake-body-key-ambiguous = 칸을 행 * 10 + 열로 나타내서, N이 10보다 크면 서로 다른 칸의 키가 같아집니다.
mistake-apples-miss-last-row = N행의 사과를 무시하고 있으니 범위 검사나 반복문이 N까지 포함하게 하세요.
mistake-apples-miss-last-column = N열의 사과를 무시하고 있으니 범위 검사나 반복문이 N까지 포함하게 하세요.
mistake-apples-miss-first-column = 1열의 사과를 무시하고 있으니 인덱스 0을 '사과 없음'으로 취급하지 않는지 확인하세요.
mistake-board-rows-shared = 보드를 [[0] * n] * n처럼 만들면 모든 행이 같은 리스트가 되므로 행마다 따로 만드세요.
mistake-starts-heading-down = 뱀은 오른쪽을 보고 시작하므로 처음에는 행이 아니라 열이 늘어나야 합니다.
mistake-starts-one-cell-in = 보드를 0부터 세고 있으니 뱀의 시작 위치는 (1, 1)이 아니라 (0, 0)입니다.
mistake-crash-without-apples = 사과가 하나는 있다고 가정하고 있는데, K는 0일 수 있습니다.
mistake-crash-on-single-turn = 방향 전환이 두 번은 있다고 가정하고 있는데, L은 1일 수 있습니다.
mistake-crash-on-smallest-board = 세 번째 행이나 열에 접근하고 있는데, N은 2일 수 있습니다.

## Turning

mistake-turn-a-second-early = 방향 전환은 X초에 이동하기 전이 아니라 이동을 마친 뒤에 합니다.
mistake-turn-a-second-late = X + 1초에는 이미 바뀐 방향으로 움직여야 하므로, 시간을 먼저 늘린 뒤 X와 비교하세요.
mistake-time-as-duration = X는 직전 방향 전환이 아니라 게임 시작부터 잰 시간입니다.
mistake-left-right-swapped = L과 D가 반대로 돌고 있으니 방향 배열의 순서와 행 번호가 아래로 갈수록 커진다는 점을 확인하세요.
mistake-turns-are-absolute = L과 D는 보드의 왼쪽과 아래쪽이 아니라, 뱀이 보는 방향을 기준으로 왼쪽과 오른쪽으로 돌라는 뜻입니다.
mistake-eating-skips-turn = 사과를 먹은 초에는 방향 전환을 건너뛰고 있으니 사과가 있든 없든 방향 전환을 확인하세요.
mistake-eating-blocks-turns = 사과를 먹은 초의 방향 전환이 큐 맨 앞에 남아 나머지를 모두 막고 있으니 사과가 있든 없든 방향 전환을 확인하세요.
mistake-turning-skips-apple = 방향을 바꾸는 초에는 사과를 놓치고 있으니 두 조건을 따로 검사하세요.
mistake-first-second-turn-lost = 방향 전환을 확인하기 전에 첫 이동을 해 버려서 X = 1인 방향 전환을 놓칩니다.
mistake-consecutive-turn-lost = 1초 간격으로 이어지는 방향 전환을 놓치고 있으니 이동할 때마다 방향 전환을 확인하세요.
mistake-left-turn-negative-index = 이 언어의 나머지 연산은 부호를 유지해서 방향 0에서 왼쪽으로 돌면 -1이 되므로, 1을 빼지 말고 3을 더하세요.
mistake-left-turn-absolute-value = 방향 0에서 왼쪽으로 돌면 3이 되어야 하는데 절댓값을 써서 1이 됩니다.
mistake-left-turn-from-up-wrong = 위쪽을 보다가 L을 만났을 때의 회전이 틀렸습니다. 이때는 왼쪽을 봐야 합니다.
mistake-left-turn-from-down-wrong = 아래쪽을 보다가 L을 만났을 때의 회전이 틀렸습니다. 이때는 오른쪽을 봐야 합니다.
mistake-left-turn-from-left-wrong = 왼쪽을 보다가 L을 만났을 때의 회전이 틀렸습니다. 이때는 아래쪽을 봐야 합니다.
mistake-right-turn-from-up-wrong = 위쪽을 보다가 D를 만났을 때의 회전이 틀렸습니다. 이때는 오른쪽을 봐야 합니다.
mistake-heading-never-wraps = 방향 인덱스를 4로 나눈 나머지로 바꾸지 않아서 한 바퀴 돌면 배열 범위를 벗어납니다.
mistake-heading-wraps-once = 왼쪽 회전이 쌓이면 4를 한 번 더해도 음수이므로 방향을 바꿀 때마다 나머지를 구하세요.
mistake-wall-checked-before-turn = 방향을 바꾸기 전에 다음 칸을 검사하고 있는데, 벽을 마주 본 뱀도 방향을 틀어 살 수 있습니다.
mistake-silent-after-last-turn = 마지막 방향 전환 뒤에 아무것도 출력하지 않고 끝나는데, 뱀은 그 뒤에도 계속 직진합니다.
mistake-ends-at-last-turn = 방향 전환이 끝나도 게임은 끝나지 않으니 어딘가에 부딪힐 때까지 계속 움직이세요.
mistake-crash-after-last-turn = 남은 방향 전환이 없는데 다음 것을 읽고 있으니 목록이 비었는지 먼저 확인하세요.
mistake-final-run-one-short = 마지막 방향 전환 뒤에 N - 1번만 움직이는데, 보드를 가로질러 벽에 부딪히려면 N번이 필요합니다.
mistake-final-run-stops-at-area = 마지막 방향 전환 뒤의 직진을 N * N초에서 멈추는데, 게임은 칸 수보다 오래 이어질 수 있습니다.
mistake-final-run-ignores-body = 마지막 방향 전환 뒤에는 벽만 검사하고 있는데, 그때도 자기 몸통에 부딪힐 수 있습니다.
mistake-final-run-ignores-apples = 마지막 방향 전환 뒤에는 사과를 먹지 않고 있으니 그때도 같은 이동 코드를 쓰세요.
mistake-final-run-keeps-tail = 마지막 방향 전환 뒤에는 꼬리가 움직이지 않고 있으니 그때도 같은 이동 코드를 쓰세요.
mistake-final-run-one-less = 마지막 방향 전환 뒤에 게임이 끝나면 답이 1 작으니 그때도 부딪히는 이동까지 세세요.
mistake-crash-on-turn-second-missed = 방향을 바꾸는 바로 그 초의 충돌을 늦게 알아채고 있으니 모든 이동을 똑같이 검사하세요.
mistake-plays-on-after-death = 충돌해도 안쪽 반복문만 빠져나와서 남은 방향 전환만큼 시간이 더 늘어납니다.

## The body

mistake-apple-stays = 먹은 사과가 보드에 남아 또 먹게 되니, 먹은 사과는 지우세요.
mistake-grows-by-two = 사과를 먹을 때 꼬리를 그대로 두면서 몸통도 하나 더 붙여서 길이가 2씩 늘어납니다.
mistake-grows-a-second-late = 사과를 먹고 1초 뒤에 길어지는데, 먹은 바로 그 초에 꼬리가 그대로 있어야 합니다.
mistake-apples-in-a-row-count-once = 사과를 연달아 먹으면 길이가 1만 늘어나고 있으니 사과를 먹을 때마다 꼬리를 그대로 두세요.
mistake-one-segment-long = 길이가 2에서 시작한 것처럼 꼬리가 1초 늦게 빠지고 있으니 처음 길이를 1로 두세요.
mistake-tail-never-freed = 꼬리가 지나간 칸이 몸통으로 남아 있으니 꼬리가 움직일 때마다 그 칸을 비우세요.
mistake-frees-the-wrong-end = 가장 오래된 칸 대신 가장 최근 칸을 빼고 있으니 큐의 한쪽에 넣고 반대쪽에서 빼세요.
mistake-frees-transposed-cell = 꼬리 칸을 비울 때 행과 열이 뒤바뀌어 있습니다.
mistake-apple-cell-unmarked = 사과를 먹은 칸을 비우기만 하고 몸통으로 표시하지 않으니 사과가 있든 없든 머리 칸을 표시하세요.
mistake-apple-cell-never-freed = 사과를 먹은 칸이 꼬리가 지나간 뒤에도 막혀 있습니다.
mistake-plain-cell-unmarked = 사과를 먹을 때만 머리 칸을 몸통으로 표시하고 있으니 사과가 있든 없든 표시하세요.
mistake-tail-moves-first = 뱀이 한 칸 짧은 것처럼 충돌하고 있으니, 꼬리를 옮기기 전에 꼬리 칸까지 포함해서 새 머리의 충돌을 검사하세요.
mistake-no-body-check = 뱀이 자기 몸에 부딪히지 않으니 몸통 충돌을 검사하는지, 사과를 먹을 때 꼬리가 그대로 있는지 확인하세요.
mistake-only-tail-checked = 머리를 꼬리하고만 비교하고 있으니 몸통의 모든 칸과 비교하세요.
mistake-tight-curl-missed = 머리 쪽 네 칸을 충돌 검사에서 빼고 있는데, 세 번 연달아 돌면 네 번째 칸에 부딪힙니다.
mistake-first-visit-only = 머리가 그 칸에 처음 온 시각으로 판단하고 있는데, 몸통인지는 가장 최근에 온 시각으로 정해집니다.
mistake-row-mask-sign-bit = 비트를 > 0으로 검사하면 부호 비트를 놓쳐 31, 63, 95열의 몸통을 보지 못하니 != 0으로 비교하세요.
mistake-no-body-check-after-turn = 방향을 바꾼 직후의 이동에서는 몸통 충돌을 검사하지 않으니 모든 이동에서 검사하세요.
mistake-body-checked-only-after-turn = 방향을 바꾼 직후에만 몸통 충돌을 검사하고 있는데, 직진하다가도 부딪힐 수 있습니다.
mistake-body-hit-one-less = 자기 몸에 부딪힐 때 답이 1 작으니 그 경우에도 부딪힌 초까지 세세요.
mistake-body-hit-one-more = 몸통 충돌을 1초 늦게 알아채고 있으니 다음 이동 전에 새 머리의 충돌을 검사하세요.
mistake-start-cell-unmarked = 시작 칸을 몸통으로 표시하지 않았으니 처음 움직이기 전에 (1, 1)을 표시하세요.
mistake-start-cell-never-freed = 꼬리가 떠난 뒤에도 시작 칸이 몸통으로 남아 있으니 다른 칸과 똑같이 비우세요.
mistake-start-cell-marked-as-apple = 시작 칸을 사과와 같은 값으로 표시했으니 몸통에는 다른 값을 쓰세요.

## Walls, output and sizes

mistake-top-wall-too-far = 보드 위쪽으로 한 칸 나가도 살아 있으니 행의 최솟값 조건을 확인하세요.
mistake-left-wall-too-far = 보드 왼쪽으로 한 칸 나가도 살아 있으니 열의 최솟값 조건을 확인하세요.
mistake-bottom-wall-too-far = 보드 아래쪽으로 한 칸 나가도 살아 있으니 행의 최댓값 조건을 확인하세요.
mistake-right-wall-too-far = 보드 오른쪽으로 한 칸 나가도 살아 있으니 열의 최댓값 조건을 확인하세요.
mistake-near-walls-too-far = 0행과 0열을 보드 안으로 보고 있는데, 1부터 셀 때는 벽입니다.
mistake-far-walls-too-far = 인덱스 N을 보드 안으로 보고 있는데, 0부터 셀 때는 벽이므로 <= 대신 <로 비교하세요.
mistake-bottom-wall-too-near = N행을 벽으로 보고 있는데, N행은 보드의 마지막 행입니다.
mistake-right-wall-too-near = N열을 벽으로 보고 있는데, N열은 보드의 마지막 열입니다.
mistake-far-walls-too-near = N행과 N열을 벽으로 보고 있는데, 1부터 셀 때는 보드 안입니다.
mistake-left-wall-too-near = 1열로 돌아오면 충돌로 보고 있는데, 1열은 보드의 첫 열입니다.
mistake-walls-at-largest-board = 벽을 배열 크기로 판단하고 있는데, N으로 판단해야 합니다.
mistake-negative-index-wraps = 끝을 넘는 인덱스만 걸러서 -1이 반대쪽 끝으로 넘어가고 있으니 음수 인덱스도 검사하세요.
mistake-board-read-before-wall-check = 범위를 검사하기 전에 보드를 읽고 있으니 범위부터 검사하세요.
mistake-apple-checked-before-wall = 1차원 배열에서는 옆 벽 너머 칸이 이웃한 행의 칸이라 사과가 있을 수 있으니 벽부터 검사하세요.
mistake-wall-foreseen-before-bite = 다음 방향 전환 전에 벽에 닿는 구간은 바로 답을 내고 있는데, 가는 도중에 자기 몸에 부딪힐 수 있습니다.
mistake-answer-one-less = 부딪힌 초를 빼고 세고 있는데, 그 초도 답에 포함됩니다.
mistake-answer-one-more = 답이 1 크게 나옵니다. 시간의 초깃값이 맞는지, 부딪힌 초를 두 번 세지 않는지 확인하세요.
mistake-wall-hit-one-less = 벽에 부딪힐 때 답이 1 작으니 그 경우에도 부딪힌 초까지 세세요.
mistake-debug-output = 답 앞에 다른 내용을 출력하고 있으니 디버깅용 출력과 입력 안내 문구를 지우세요.
mistake-turn-table-too-small = 크기가 10000인 배열에 X를 인덱스로 쓰고 있는데, X는 10000까지이므로 크기가 10001이어야 합니다.
mistake-turn-table-sized-by-board = 크기가 N * N인 배열에 X를 인덱스로 쓰고 있는데, X는 보드 크기와 상관없이 10000까지 주어집니다.
mistake-board-too-small = 크기가 100인 배열을 1부터 쓰고 있어서 100행이나 100열에서 범위를 벗어납니다.
mistake-border-too-small = N이 100이면 벽의 인덱스가 101이라 크기 101로는 모자라니 배열 크기를 102로 잡으세요.
mistake-apple-array-too-small = 사과 배열에 100번째 사과를 넣을 자리가 없습니다.
mistake-turn-array-too-small = 방향 전환 배열에 100번째 항목이나 그 뒤의 끝 표시를 넣을 자리가 없습니다.
mistake-body-array-too-small = 몸통 배열이 100칸인데, 사과 100개를 먹으면 길이가 101이 됩니다.
mistake-body-capped-at-100 = 큐의 최대 크기가 100이라 새 머리를 넣을 때 몸통 한 칸이 빠지니 102칸으로 잡으세요.
mistake-path-array-sized-by-board = 이동할 때마다 크기가 N * N인 배열의 새 칸을 쓰는데, 게임은 칸 수보다 오래 이어질 수 있습니다.
mistake-ring-buffer-wrap = 원형 큐가 한 바퀴 돈 뒤에는 꼬리부터 머리까지 훑는 검사가 아무것도 찾지 못하니 인덱스를 크기로 나눈 나머지로 옮기세요.
mistake-recursion-too-deep = 1초마다 재귀 호출을 하면 기본 재귀 깊이 제한인 1000을 넘으니 반복문을 쓰세요.
mistake-clock-stops-at-9999 = 반복문이 10000초 전에 끝나는데, 가장 긴 게임은 10000초입니다.
mistake-clock-stops-at-100 = 반복문이 100초에서 끝나는데, 100은 시간이 아니라 방향 전환 횟수의 제한입니다.
mistake-time-in-a-byte = X를 char나 byte에 저장해서 127을 넘으면 오버플로가 납니다.
mistake-times-compared-by-identity = 시각을 객체로 비교하면(파이썬의 is, 자바 Integer의 ==) 큰 수에서 틀리니 값으로 비교하세요.
mistake-history-copied = 매초 지금까지의 경로 전체를 다시 처리하고 있으니 몸통만 저장하고 양 끝만 고치세요.
