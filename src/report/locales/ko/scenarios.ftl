## Recipes

built-in-default = 모든 경곗값과 상황을 다루고 알려진 실수를 모두 잡아내는 테스트 60개 (작은 것부터)
built-in-quick = 알려진 실수를 모두 잡아내는 테스트 12개
built-in-thorough = 기본 세트에 시나리오별 테스트와 모든 보드 크기를 더한 테스트 1,000개

## What each scenario promises

scenario-wander = 무작위로 움직이며 방향을 한 번 이상 바꿈
scenario-wall-top = 위쪽 벽에 부딪혀 끝남
scenario-wall-bottom = 아래쪽 벽에 부딪혀 끝남
scenario-wall-left = 왼쪽 벽에 부딪혀 끝남
scenario-wall-right = 오른쪽 벽에 부딪혀 끝남
scenario-corner = 모서리 칸에서 보드 밖으로 나감
scenario-along-walls = 네 벽을 따라 끝에서 끝까지 달림
scenario-last-safe-cell = 네 벽을 향해 가다가 마지막 칸에서 방향을 바꿈
scenario-earliest-death = 2초에 끝남
scenario-longest-game = 10000초에 끝남
scenario-longest-snake = 100초부터 10000초까지 길이가 101임
scenario-body-hit = 꼬리가 아닌 몸통에 부딪혀 끝남
scenario-tail-hit = 정확히 꼬리에 부딪혀 끝남
scenario-tail-chase = 꼬리 바로 뒤를 한 바퀴 내내 따라감
scenario-staircase = 왼쪽과 오른쪽으로 번갈아 다섯 번 돈 뒤 꼬리에 부딪힘
scenario-figure-eight = 꼬리 바로 뒤에서 지나온 길을 가로지른 뒤 그 교차점에 부딪힘
scenario-cut-across = 꼬리 바로 뒤를 지나고, 그대로 직진하다 몸통에 부딪힘
scenario-growing-chase = 여러 길이에서 꼬리 바로 뒤를 따라가다 꼬리에 부딪힘
scenario-exact-length = 꼬리 바로 뒤를 지나고, 사과를 먹고, 꼬리에 부딪혀서 길이가 틀리면 반드시 드러남
scenario-closed-loop = 꼬리가 아직 떠나지 않은 시작 칸으로 돌아옴
scenario-start-cell-chase = 꼬리가 시작 칸을 떠난 바로 다음 초에 그 칸에 들어감
scenario-same-second = 사과를 먹을 때, 벽 앞에서, 꼬리 뒤에서, 부딪히는 초에 방향을 바꿈
scenario-tied-turns = X가 같은 방향 전환이 실제로 적용됨 (다른 명령에서는 --ties 필요)
scenario-consecutive-turns = 4초 연속으로 방향을 바꿈
scenario-turns-after-death = 게임이 끝난 뒤의 방향 전환이 주어짐
scenario-last-second-turn = X = 10000인 방향 전환이 주어짐
scenario-long-final-run = 마지막 방향 전환 뒤에 보드 전체를 가로지름
scenario-distant-turn = 다음 방향 전환까지 남은 시간을 1바이트에 저장하면 도중에 잘못 돌게 되는 구간에서 보드 전체를 가로지름
scenario-no-apples = 사과가 없음
scenario-max-apples = 사과 100개를 먹음
scenario-apples-in-a-row = 벽에서 벽까지 직진하며 칸마다 사과를 먹음
scenario-apple-revisit = 사과를 먹은 칸을 다시 지나며, 거기서 또 길어지면 부딪히게 됨
scenario-full-board = 모든 칸을 채울 만큼 길어짐
scenario-spiral = 여덟 구간 이상 안쪽으로 감아 들어감
scenario-zigzag = 번갈아 반대쪽으로 세 번 이상 유턴함
scenario-circles-left = 왼쪽으로 열두 번 이상 연달아 돎
scenario-circles-right = 오른쪽으로 열두 번 이상 연달아 돎
scenario-every-turn = 어느 방향 전환이든 빼거나 뒤집거나 1초 옮기면 정답이 바뀌고, 벽에 부딪혀 끝남
scenario-sensitive = exact-length 중에서 모든 방향 전환과 경로 위의 모든 사과가 정답에 영향을 주는 것
scenario-sensitive-loop = closed-loop 중에서 모든 방향 전환과 모든 사과의 정확한 위치가 정답에 영향을 주는 것
scenario-dense = 방향을 자주 바꾸고 꼬리를 아슬아슬하게 비껴가다가 벽이나 몸통, 꼬리에 부딪힘
scenario-extreme = 경로의 수치 한두 가지를 극한까지 키우고, 몸통 때문에 끝이 정해짐
scenario-sample-1 = 예제 입력 1
scenario-sample-2 = 예제 입력 2
scenario-sample-3 = 예제 입력 3
scenario-uniform = 조종 없이 모든 값을 균등하게 무작위로 뽑음 (비교 기준)
