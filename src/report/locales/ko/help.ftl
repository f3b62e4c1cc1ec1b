## Help. An argument is help-COMMAND-ARGUMENT, or help-any-ARGUMENT where commands share it

help-baem = 백준 3190번 「뱀」의 테스트 데이터 생성, 퍼징, 채점 도구
help-baem-examples = 종료 코드: 0 = 정상, 1 = 검사 대상에 문제 있음, 2 = 사용법 오류 또는 baem 실행 실패
heading-running = 실행
heading-class = 성적
help-any-locale = 메시지의 언어 [기본값: BAEM_LOCALE 환경 변수, 없으면 시스템 설정]
help-any-ties = X가 같은 방향 전환을 허용합니다. 순서대로 모두 적용합니다
help-any-jobs = 동시에 처리할 작업 수 [기본값: 코어 수]
help-any-language = 채점할 언어. 이 언어의 확장자를 가진 파일(예: pypy는 .py)과 확장자로 언어를 알 수 없는 파일에 적용합니다
help-any-cmd = 이 명령으로 실행합니다. { "{" }file{ "}" } 자리에 제출 코드의 사본이 들어가고, 없으면 맨 뒤에 붙습니다
help-any-languages = 언어 설정을 바꾸거나 추가하는 JSON 파일 (`baem languages` 참고)
help-any-strict = 백준에서 통과하지 못할 코드는 고쳐서 실행하지 않고 그대로 채점합니다
help-any-time-limit = 테스트당 CPU 시간 제한(초). 언어별 추가 시간은 따로 붙습니다
help-any-memory-limit = 메모리 제한(MiB). 언어별 추가 메모리는 따로 붙습니다
help-any-require-sandbox = 샌드박스의 보호 기능이 하나라도 없으면 실패합니다
help-any-allow-read = 컴파일러와 제출 코드가 이 경로도 읽을 수 있게 합니다
help-any-cold = 반례를 찾을 때도 입력마다 새 프로세스를 띄웁니다
help-any-no-edits = 틀린 줄을 찾으려고 코드를 고쳐 보는 과정을 건너뜁니다. 파일마다 몇 초가 줄어듭니다
help-any-no-cache = 캐시를 쓰지 않고 새로 컴파일하고 채점합니다

## baem gen

help-gen = 테스트 세트를 만들거나 입력 하나를 출력합니다
help-gen-examples =
    예시:
      baem gen                                  기본 세트를 testset/ 폴더에
      baem gen --recipe thorough --seed 7 --out big
      baem gen --scenario tail-hit --side 6     입력 하나를 표준 출력에
      baem gen --against wrong/
      baem gen --scenario wander --count 50 --out wander
help-gen-out = 저장할 폴더 [기본값: testset]
help-gen-recipe = default, quick, thorough 중 하나 또는 JSON 파일
help-gen-seed = 시드가 같으면 똑같은 파일이 나옵니다
help-gen-scenario = 레시피 대신 한 가지 시나리오의 입력만 만듭니다
help-gen-count = 시나리오로 만들 입력의 개수
help-gen-side = 시나리오에 쓸 보드의 크기
help-gen-size = 가장 강한 테스트 N개를 고릅니다(3~1000). 그룹이 있는 레시피에서는 전체 개수입니다
help-gen-against = 이 파일이나 폴더의 틀린 코드가 모두 걸러질 때까지 테스트를 추가합니다
help-gen-games = --against 옵션에서 코드 하나에 그룹마다 시도할 입력의 최대 개수 [기본값: 전부]
help-gen-list = 레시피와 시나리오 목록을 보여 줍니다

## baem solve

help-solve = 입력의 정답을 출력합니다
help-solve-examples =
    예시:
      baem solve testset/01-sample-1.in
      baem gen --scenario spiral | baem solve --solver reference
      baem solve --mistake apple-stays game.txt
help-solve-file = 입력 파일(- 기호는 표준 입력) 또는 정답 파일을 만들어 넣을 입력 폴더
help-solve-solver = 정답을 구할 풀이
help-solve-mistake = 이 실수를 한 코드처럼 동작합니다 (`baem mistakes` 참고)

## baem validate

help-validate = 입력과 정답 파일의 형식을 채점 시스템만큼 엄격하게 검사합니다
help-validate-examples =
    예시:
      baem validate testset
      baem validate a.in b.in b.out
      baem gen --scenario tied-turns | baem validate --ties -
help-validate-paths = 입력 파일, 정답 파일(.out, .ans) 또는 폴더. - 기호는 표준 입력입니다

## baem audit

help-audit = 테스트 세트가 틀린 코드를 얼마나 잘 잡아내는지 측정합니다
help-audit-examples =
    예시:
      baem audit testset
      baem audit my-tests --fill my-tests     빈틈을 메우는 테스트 추가
      baem audit big --subset small           같은 실수를 잡는 테스트만 추리기
      baem audit my-tests --json -
help-audit-dir = *.in 파일이 들어 있는 폴더 (정답 파일 .out, .ans는 없어도 됩니다)
help-audit-json = 결과를 JSON으로도 저장합니다. - 기호를 주면 글 대신 표준 출력에 씁니다
help-audit-html = 테스트마다 그림, 쓰임새, 리플레이를 보여 주는 페이지도 저장합니다
help-audit-verbose = 빠진 상황을 모두 보여 줍니다
help-audit-fill = 빈틈을 메우는 테스트 몇 개를 이 폴더에 만듭니다
help-audit-subset = 같은 실수, 경곗값, 게임 종료를 다루는 테스트만 추려 이 폴더에 저장합니다

## baem judge

help-judge = 소스 파일이나 폴더를 채점하고, 틀린 코드의 반례와 원인을 찾습니다
help-judge-examples =
    예시:
      baem judge 뱀.py
      baem judge submissions/ --html report.html
      baem judge . --discover --junit junit.xml
      baem judge main.cpp --tests testset --all --sanitize
      baem judge --cmd 'ruby { "{" }file{ "}" }' snake.rb

    accepted/, wrong_answer/, time_limit_exceeded/ 같은 폴더의 파일은 그 결과가 나와야 합니다.
help-judge-paths = 소스 파일 또는 소스 파일을 찾을 폴더나 zip 파일
help-judge-tests = 테스트 폴더 [기본값: 내장된 기본 세트]
help-judge-discover = 문제 번호나 제목으로 이 문제의 파일만 찾아 채점합니다
help-judge-exclude = 패턴에 맞는 경로는 뺍니다
help-judge-list = 채점은 하지 않고, 어떤 파일을 채점하고 어떤 파일을 왜 빼는지만 보여 줍니다
help-judge-patterns = 패턴에 맞는 경로만 채점합니다. * 기호는 폴더 경계도 넘습니다
help-judge-only = 이 목록에 있는 파일만 채점합니다 (예: `git diff -z --name-only` 결과)
help-judge-shard = 제출 코드를 N등분해서 K번째 묶음만 채점합니다 (K는 1부터)
help-judge-all = 틀린 뒤에도 남은 테스트를 모두 실행합니다. 판정을 선언한 풀이들은 표로 보여 주며 --csv, --html에도 들어갑니다
help-judge-deep = 테스트 뒤의 추가 입력을 끝까지 실행하고, --tests 옵션을 썼을 때도 그 결과를 판정에 반영합니다
help-judge-add-tests = 코드가 틀린 추가 입력을 --tests 폴더에 테스트로 저장합니다
help-judge-games = 테스트 뒤에 그룹마다 실행할 추가 입력의 개수. 0이면 테스트만 실행합니다 [기본값: 4000, --deep 옵션과 수정안에는 전부]
help-judge-ties = X가 같은 방향 전환이 있는 입력을 추가하고, 코드가 이를 어떻게 처리하는지 알려 줍니다
help-judge-sanitize = C, C++ 코드를 ASan, UBSan과 표준 라이브러리 검사를 켜고 한 번 더 실행합니다. 찾은 문제는 경고로만 알립니다
help-judge-no-explain = 반례와 원인을 찾지 않고 새니타이저도 돌리지 않은 채 결과만 냅니다
help-judge-hints = 도움말을 반례(counterexample), 원인(cause), 틀린 줄(line) 중 어디까지 보여 줄지 정합니다
help-judge-watch = 파일을 저장할 때마다 다시 채점합니다
help-judge-fix = 검증된 작은 수정안도 보여 줍니다. --fix=DIR 형태로 쓰면 파일로도 저장합니다
help-judge-verbose = 테스트마다 시간과 메모리를 보여 줍니다. --list 옵션과 함께 쓰면 모든 파일을 보여 줍니다
help-judge-json = JSON 보고서를 저장합니다. - 기호를 주면 글 대신 표준 출력에 씁니다
help-judge-junit = JUnit XML 보고서를 저장합니다
help-judge-html = 반례를 재생해 볼 수 있는 보고서를 웹 페이지 하나로 저장합니다
help-judge-csv = 엑셀에서 열 수 있는 성적표를 저장합니다. 그룹마다 열이 하나씩 생깁니다
help-judge-pages = 한 사람의 결과만 담은 페이지를 사람마다 하나씩 이 폴더에 저장합니다
help-judge-roster = 직접 만들었거나 Moodle, Canvas, GitHub Classroom에서 내려받은 명단(CSV, .xlsx). 미제출자와 파일의 주인을 찾는 데 씁니다
help-judge-gradebook = 명단에 점수와 피드백을 채워, 그대로 업로드할 수 있는 파일로 저장합니다
help-judge-column = 점수를 넣을 명단의 열. 후보가 여럿일 때 지정합니다
help-judge-counts = 한 사람의 파일이 여럿일 때 반영할 파일: 최고 점수(best) 또는 마지막(last)
help-judge-assign = 파일이나 폴더를 이 이름, 학번 또는 아이디를 가진 사람의 것으로 정합니다. 팀이면 여러 번 줍니다
help-judge-settle = 확인할 질문을 이 표(CSV, .xlsx)에 적고, 표에 적힌 답을 읽습니다
help-judge-web = baem 웹 페이지를 올려 둔 주소. 개인별 페이지에 링크로 들어갑니다
help-doctor = 이 컴퓨터에서 쓸 수 있는 언어와 보호 기능, 없는 도구의 설치 방법을 보여 줍니다
help-doctor-examples =
    예시:
      baem doctor
      baem doctor --language java

## baem run

help-run = 입력 하나로 코드를 실행하고, 출력 전체를 올바른 진행 과정과 함께 보여 줍니다
help-run-examples =
    예시:
      baem run 뱀.py small.in
      baem run main.cpp
help-run-file = 소스 파일
help-run-input = 입력 파일. - 기호를 주면 표준 입력에서 읽습니다

## baem stress

help-stress = 새 입력을 계속 만들어 반례를 찾고, 줄이고, 원인을 알아내 저장합니다
help-stress-examples =
    예시:
      baem stress 뱀.py
      baem stress main.cpp --seconds 60 --seed 7 --out found
      baem judge main.cpp --tests found
help-stress-file = 소스 파일 또는 소스 파일이 들어 있는 폴더
help-stress-seconds = 코드 하나마다 반례를 찾을 시간(초)
help-stress-games = 입력을 이만큼 시도하면 멈춥니다
help-stress-seed = 시드가 같으면 같은 입력을 시도합니다 [기본값: 새로 뽑아서 출력]
help-stress-out = 찾은 반례를 .in, .out 파일로 저장할 폴더
help-stress-exhaustive = 서로 다른 작은 입력을 짧은 것부터 빠짐없이 실행하고, 어디까지 확인했는지 알려 줍니다
help-stress-side = --exhaustive 옵션으로 확인할 가장 큰 보드 크기

## baem fuzz

help-fuzz = Rust, C, C++ 풀이를 고치지 않고 cargo fuzz로 검사하고, 찾은 반례를 설명합니다
help-fuzz-examples =
    예시:
      baem fuzz main.rs
      baem fuzz main.cpp --seconds 300 --out snake-fuzz
help-fuzz-file = 표준 입력을 읽는 자신의 풀이. 샌드박스 없이 실행합니다
help-fuzz-seconds = 퍼저를 빌드한 뒤 찾을 시간
help-fuzz-seed = 퍼저의 시드 [기본값: 새로 골라서 출력]
help-fuzz-out = `cargo fuzz` 명령이나 CI에서 쓸 수 있게 크레이트를 이 폴더에 남깁니다
help-fuzz-source = baem을 클론한 폴더나 Git URL [기본값: 이 baem을 빌드한 곳]

## baem shrink

help-shrink = 코드가 틀리는 큰 입력을 똑같이 틀리는 작은 반례로 줄입니다
help-shrink-examples =
    예시:
      baem shrink 뱀.py big.in > small.in

    줄인 반례는 표준 출력에, 설명은 표준 에러에 씁니다.
help-shrink-file = 소스 파일
help-shrink-input = 틀리는 입력. - 기호는 표준 입력입니다
help-shrink-seconds = 코드의 실행 시간을 모두 합쳐 이만큼(초)이 되면 그때까지의 가장 작은 반례로 끝냅니다
help-shrink-runs = 이만큼 실행하면 그때까지의 가장 작은 반례로 끝냅니다
help-shrink-no-witnesses = 알려진 실수의 반례를 먼저 시도하지 않고 이 입력만 줄입니다

## baem replay

help-replay = 게임을 터미널이나 웹 페이지에서 1초씩 보여 줍니다
help-replay-examples =
    예시:
      baem replay testset/01-sample-1.in
      baem replay game.in --at 120          한 시각만
      baem replay game.in --play 8          8배속으로 재생
      baem replay game.in --html game.html
help-replay-input = 입력 파일 (붙여 넣은 그대로도 됩니다). - 기호는 표준 입력입니다
help-replay-at = 이 시각만 보여 주거나, 페이지를 이 시각에서 엽니다
help-replay-events = 사과를 먹거나 방향을 바꾸거나 게임이 끝나는 순간만 보여 줍니다
help-replay-play = 터미널에서 이 배속으로 재생합니다
help-replay-window = 머리 주변으로 최대 이만큼의 행과 열만 보여 줍니다
help-replay-html = 터미널 대신 웹 페이지 하나로 저장합니다

## baem export

help-export = 다른 채점 시스템에 올릴 패키지를 만듭니다
help-export-examples =
    예시:
      baem export --format icpc-legacy --out snake
      baem export --format icpc-2025 --out snake --author '알고리즘 동아리' --license 'cc by'
      baem export --format qingdao --tests testset --out snake.zip
help-export-format = 내보낼 형식: icpc-legacy (Kattis, DOMjudge), icpc-2025 (BAPCtools), oj (online-judge-tools), boj (BOJ Stack, Polygon), qingdao-problem (문제 전체) 또는 채점 시스템의 이름. cargo fuzz용 시드는 fuzz
help-export-out = 새 폴더 또는 .zip으로 끝나는 파일
help-export-tests = 테스트 폴더 [기본값: 내장된 기본 세트]
help-export-author = ICPC 패키지에 적을 출제자이자 저작권자
help-export-time-limit = 패키지에 적을 시간 제한(초) [기본값: 레시피의 값, 없으면 1]
help-export-license = ICPC 패키지의 라이선스
help-export-no-scores = 그룹이 있어도 icpc-legacy 패키지를 부분 점수 없이 만듭니다. 부분 점수가 없는 DOMjudge 대회에 필요합니다

## baem mistakes

help-mistakes = 알려진 실수의 목록이나, 실수 하나의 반례를 보여 줍니다
help-mistakes-examples =
    예시:
      baem mistakes
      baem mistakes start-cell-unmarked > small.in
help-mistakes-name = 이 실수의 반례는 표준 출력에, 설명은 표준 에러에 씁니다
help-statement = 문제를 출력합니다
help-statement-examples =
    예시:
      baem statement
      baem statement --locale en > snake.md

## Other commands

help-languages = 언어 설정을 출력합니다. --languages 옵션으로 바꿀 수 있습니다
help-languages-examples =
    예시:
      baem languages > mine.json
      baem judge main.cpp --languages mine.json
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-examples =
    예시:
      baem completions bash > ~/.local/share/bash-completion/completions/baem
      baem completions fish > ~/.config/fish/completions/baem.fish
help-completions-shell = 자동 완성을 쓸 셸

## Values of flags

value-no-such-mistake = 그런 실수는 없습니다. 목록은 `baem mistakes` 명령으로 볼 수 있습니다
value-shard = 2/4처럼 K/N 꼴로 쓰세요. K는 1 이상 N 이하입니다
value-assign = in/a.py=20260001처럼 경로=사람 형태여야 합니다
value-web = https:// 또는 http://로 시작하는 주소여야 합니다
value-seconds = 0.001초 이상 86400초 이하여야 합니다
