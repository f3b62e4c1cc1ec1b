## Files and the machine

cause-interrupted = 중단했습니다
cause-system =
    { $kind ->
        [NotFound] 그런 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [IsADirectory] 파일이 아니라 폴더입니다
        [NotADirectory] 폴더가 아닙니다
        [AlreadyExists] 같은 이름의 파일이 이미 있습니다
        [StorageFull] 디스크에 남은 공간이 없습니다
        [FileTooLarge] 파일이 너무 큽니다
        [ReadOnlyFilesystem] 읽기 전용 파일 시스템입니다
       *[other] { FOREIGN($text) }
    }
cause-other = { FOREIGN($text) }
file-cannot-read = { $path } 읽기에 실패했습니다
file-cannot-write = { $path } 쓰기에 실패했습니다
file-cannot-write-into = { $path } 폴더에 쓸 수 없습니다
file-cannot-open = { $path } 열기에 실패했습니다
file-not-regular = 일반 파일이 아닙니다
file-exists = { $path } 파일이 이미 있어서 덮어쓰지 않았습니다
file-busy = 다른 baem이 { $path } 폴더에 쓰고 있습니다
runner-no-temporary-folder = 임시 폴더를 만들 수 없습니다
runner-no-scratch-folder = 실행용 임시 폴더를 만들 수 없습니다
runner-cannot-write = 임시 폴더에 쓸 수 없습니다
runner-no-supervisor = 감시 프로세스를 시작할 수 없습니다
runner-supervisor-dies = 감시 프로세스가 계속 종료됩니다. 무엇이 baem의 프로세스를 종료하는지 확인하세요
runner-out-of-memory = 컴퓨터의 메모리가 부족합니다. --jobs 값을 줄이세요
runner-too-busy = 컴퓨터의 부하가 너무 큽니다. --jobs 값을 줄이거나 나중에 다시 실행하세요
runner-cannot-run = { $program } 실행에 실패했습니다
runner-removed = 채점 도중에 { $path } 경로가 지워졌습니다. baem을 다시 실행하세요
runner-disk-full = { $path } 폴더가 있는 디스크가 가득 찼습니다. 공간을 비우거나 TMPDIR에 다른 폴더를 지정하세요
runner-low-cap = 실행에 실패했는데, 이 컴퓨터의 `ulimit -H{ $flag }` 제한 때문일 수 있습니다. 지금은 { $found }이니 { $needed } 이상으로 올리세요

## Languages and their tools

table-in-file = 언어 설정 파일 { $path }
table-in-language = 언어 "{ $id }"
table-source-has-folder = "source"에는 폴더 없이 파일 이름만 써야 합니다
table-unknown-language = "{ $id }" 언어는 없습니다. 쓸 수 있는 언어: { $known }
table-bad-command = 명령 { $command }: 비어 있거나 따옴표가 닫히지 않았습니다
tool-not-found = { $name } 명령을 찾을 수 없습니다
tool-broken = { $name } 명령이 동작하지 않습니다
tool-no-answer = { $seconds }초 동안 응답이 없습니다
tool-failed = 실행에 실패했습니다
tool-said = { $text }
tool-install = 설치해 주세요 ({ FOREIGN($command) })
build-compiler-missing = { $program } 실행에 실패했습니다: { $output }
advice-scanf-s = scanf_s 함수는 Visual Studio에만 있으니 scanf 함수를 쓰세요
advice-cargo = 제출은 std만 쓰는 파일 하나여야 합니다. Cargo 프로젝트는 빌드한 프로그램을 --cmd 옵션에 주어 채점하세요
advice-global-time = 표준 헤더에 time() 함수가 있으니 전역 변수 `time`의 이름을 바꾸세요
advice-not-in-page = 백준의 GCC에는 있는 기능이 이 페이지의 컴파일러에는 없습니다. 명령줄 도구를 쓰세요
advice-name-clash = 코드에 쓴 이름이 이 컴파일러의 표준 라이브러리에 있는 이름과 겹칩니다. 백준에서도 겹칠 수 있으니 변수 이름을 바꾸세요
advice-not-gcc = 백준의 GCC에서는 되는 코드를 이 컴파일러가 거부합니다. 진짜 GCC를 쓰세요 (macOS에서는 `brew install gcc` 명령으로 설치하고 --languages 옵션으로 지정합니다)
advice-old-java = 이 Java는 11보다 오래된 버전입니다. JDK 11 이상을 설치하고 그 java, javac 경로를 PATH 맨 앞에 두세요
advice-own = { $text }
build-mismatch = { $advice } ({ $output })
build-cannot-retry = { $own } 컴파일에 실패했고, { $other } 컴파일은 시도할 수 없었습니다 (--strict 옵션을 주면 시도하지 않습니다)
build-proof-over-limit = 이 컴퓨터에서는 아주 간단한 { $language } 정답 코드도 { $verdict } 판정을 받습니다 ({ $detail }). --time-limit 또는 --memory-limit 값을 늘리세요
build-proof-fails = 이 컴퓨터에서는 아주 간단한 { $language } 정답 코드도 { $verdict } 판정을 받습니다 ({ $detail }). 컴파일러나 인터프리터를 다시 설치하거나 --languages 옵션으로 명령을 바꾸세요

## Recipes

span-exact = { $value }
span-range = { $low }~{ $high }
recipe-syntax = { FOREIGN($text) }
recipe-unknown-format = 형식 번호가 { $format }입니다. 이 baem은 { $known }번 형식만 읽습니다
recipe-in-entry = { $entry }번째 항목: { $cause }
recipe-in-scenario = { $scenario }: { $cause }
recipe-test-count = 테스트 { $count }개를 요청했습니다. 1개 이상 { $most }개 이하여야 합니다
recipe-unknown-mistake = "{ $name }" 실수는 없습니다. 목록은 `baem mistakes` 명령으로 볼 수 있습니다
recipe-unknown-scenario = "{ $name }" 시나리오는 없습니다. 쓸 수 있는 시나리오: { $known }
recipe-backwards = "{ $key }" 범위가 거꾸로입니다: { $asked }
recipe-outside-problem = "{ $key }" 값이 { $asked }인데 문제의 제한은 { $allowed }입니다
recipe-outside-scenario = "{ $key }" 값이 { $asked }인데 이 시나리오에 필요한 값은 { $needed }입니다
recipe-over-ceiling = "{ $key }" 값이 { $asked }인데 { $cause } 때문에 최대 { $most }입니다
recipe-no-game = { $attempts }번 시도했지만 조건에 맞는 입력을 찾지 못했습니다. 대부분 "{ $key }" 조건에서 실패했으니 범위를 넓히세요
recipe-too-few-games = 서로 다른 입력이 모자랍니다. 개수를 줄이세요
recipe-in-group = 그룹 { $name }: { $cause }
recipe-tests-or-groups = 레시피에는 "tests", "groups" 중 하나나 "size"만 있어야 하고, "situations" 키는 "tests" 키와 함께만 씁니다
recipe-size-with-tests = 크기를 정하면 baem이 테스트를 고르므로 "tests" 목록과 함께 쓸 수 없습니다
recipe-size = 요청한 크기: { $size }. { $least } 이상 { $most } 이하여야 합니다
package-bad-time-limit = "time_limit" 값은 0.001초 이상 86400초 이하여야 합니다
usage-not-as-declared = 패키지가 자체 검사를 통과하지 못하므로 내보내지 않았습니다: { $faults }
recipe-group-count = 그룹은 1개 이상 { $most }개 이하여야 합니다
recipe-group-name = 이름은 한 줄로 1자 이상 { $most }자 이하여야 합니다
recipe-group-twice = 같은 이름의 그룹이 이미 있습니다
recipe-no-points = 점수가 있는 그룹이 하나도 없습니다
recipe-outside-group = "{ $key }" 값이 그룹의 제한을 벗어납니다
recipe-empty-group = 제한을 모두 만족하는 입력을 찾지 못했습니다. 제한을 하나 풀어 보세요
recipe-uncovered = 상황 { $missed }가지를 끝내 다루지 못했습니다. dense 시나리오의 테스트를 늘리거나 "most" 값을 쓰세요
recipe-too-many-to-balance = "situations" 키는 테스트가 { $most }개 이하일 때만 쓸 수 있습니다
ceiling-board = 보드 크기
ceiling-board-and-apples = 보드 크기와 "apples" 값
ceiling-board-and-turns = 보드 크기와 방향 전환 횟수
ceiling-answer = "answer" 값
ceiling-turns = "turns" 값
ceiling-times = "times" 값

## Test sets

set-is-a-file = { $path } 경로는 파일입니다. 테스트가 들어 있는 폴더를 지정하세요
set-cut-short = { $path } 폴더에 쓰던 `baem gen` 명령이 중간에 끊겼습니다. 다시 실행하세요
set-too-many-to-scan = { $path } 폴더의 테스트가 최대 개수인 { $most }개보다 많습니다
set-too-many-to-load = { $path } 폴더의 테스트가 { $count }개로, 최대 개수인 { $most }개보다 많습니다
set-empty = { $path } 폴더가 비어 있습니다. 테스트는 '이름.in' 파일이어야 합니다
set-newer-format = { $path } 파일은 { $format }번 형식인데 이 baem은 { $known }번 형식만 읽습니다. baem을 업그레이드하세요
set-damaged = { $path } 파일이 손상되었습니다 ({ $cause }). 파일을 복구하거나 빈 폴더에 새로 만드세요
set-bad-name = { $name } 값은 파일 이름이 아닙니다
set-in-group = 그룹 { $name }
set-group-without-tests = 그룹 { $name } 안에 테스트가 없어 어떤 코드든 점수를 받게 됩니다
roster-in-file = 명단 { $path }
sheet-too-large = 크기 제한(1 MiB, 압축을 풀었을 때 32 MiB)을 넘습니다
sheet-too-many-cells = 셀 개수 제한({ $most }개)을 넘습니다
sheet-old-workbook = 예전 형식이거나 암호가 걸린 엑셀 파일입니다. 암호 없이 .xlsx 또는 CSV 형식으로 저장하세요
sheet-open-quote = { $line }번째 줄의 큰따옴표가 닫히지 않았습니다
roster-no-headings = 어느 열이 이름인지 알 수 없습니다. 맨 위에 이름, 학번 같은 제목 행을 넣으세요
roster-side-by-side = 명단 두 개가 좌우로 나란히 있는 것 같습니다. 제목 행 하나 아래에 위아래로 이어 붙이세요
roster-line-end = 이름이나 아이디 안에 줄 바꿈이 있습니다 ("{ $cell }" 뒤). 잘못 들어간 큰따옴표가 없는지 확인하세요
answer-no-file = --assign: { $path } 경로에는 제출된 파일이 없습니다
answer-no-column = 답을 적는 표에 "{ $heading }" 열이 없습니다. --settle 옵션에는 baem이 만든 파일이나 새 파일 이름을 주세요
answer-no-suggestion = { $path } 행에는 동의할 제안이 없습니다. 답을 직접 적으세요
answer-twice = { $path } 경로에 서로 다른 답이 두 개 있습니다. 하나만 남기세요
answer-no-points = { $path } 행의 답은 0부터 { $most } 사이의 정수, judge, none 중 하나여야 합니다 (적힌 답: "{ $answer }")
answer-no-member = { $path } 파일의 주인: "{ $member }"에 해당하는 사람이 명단에 { $count }명입니다. 한 사람만 가리키도록 학번이나 아이디를 적으세요. 명단의 세 번째 사람은 #3으로도 적을 수 있습니다
gradebook-which-column = 점수를 넣을 열을 골라야 합니다. --column 옵션으로 다음 중 하나를 지정하세요: { $titles }
gradebook-no-maximum = 명단의 만점이 { $found }입니다. 과제를 점수로 채점하도록 설정하고 다시 내보내세요
gradebook-not-workbook = Moodle과 Canvas는 CSV만 가져옵니다. --gradebook 옵션에 .csv로 끝나는 이름을 주세요
gradebook-scale = 이 과제는 척도로 채점하게 되어 있어서 Moodle이 점수를 받지 않습니다. 점수로 채점하도록 설정하고 다시 내보내세요
roster-empty = 이름이 하나도 없습니다
roster-rounded = 학번이 지수 형식으로 반올림되어 있습니다 ({ $number }). 그 열의 서식을 텍스트로 바꾸고 다시 저장하세요
set-in-the-way = { $path } 파일은 baem이 만들지 않았거나 그 뒤에 수정되어서 덮어쓰지 않았습니다. 파일을 옮기거나 --out 옵션에 다른 폴더를 지정하세요
set-blocks-move = { $path } 파일 때문에 계속할 수 없습니다. 파일을 옮기고 다시 실행하세요
set-no-tests =
    { $path } 폴더에 테스트가 없습니다. 테스트는 '이름.in' 파일이어야 하는데 { $more ->
        [0] { $files } 파일
       *[other] { $files } 외 { $more }개
    }만 있습니다
set-faulty =
    { $more ->
        [0] { $first }
       *[other] { $first } (그 밖에 { $more }건은 `baem validate` 명령으로 확인하세요)
    }
set-fault =
    { $line ->
        [none] { $file }: { $fault }
       *[other] { $file }:{ $line }:{ $column }: { $fault }
    }
fault-refused = { $fault }
fault-refused-with-cause = { $fault } ({ $line }번째 줄: { $cause })
fault-wrong-answer = 정답은 { $expected }인데 파일에 적힌 값은 { $stated }입니다
fault-not-regular = 일반 파일이 아니라 파이프나 장치, 끊어진 링크입니다
fault-no-answer = 이 입력의 정답 파일(.out 또는 .ans)이 없습니다
fault-no-input = 이 정답의 입력 파일(.in)이 없습니다
fault-edited = manifest.json에 기록된 해시와 다릅니다
fault-lost = manifest.json에 기록된 파일인데 없거나 읽을 수 없습니다
fault-outside-group = "{ $key }" 값이 그룹 { $group } 제한을 벗어납니다
fault-fits-no-group = 어느 그룹의 제한에도 맞지 않습니다
fault-duplicate = { $first } 테스트와 입력이 같습니다
fault-damaged-manifest = { $cause }
export-only-samples = ICPC 패키지에는 예제 세 개 말고도 테스트가 하나 이상 있어야 합니다
export-foreign-zip = { $path } 파일이 이미 있고 baem이 내보낸 것이 아닙니다. --out 옵션에 다른 경로를 지정하세요
export-foreign-folder = { $path } 경로에 이미 다른 내용이 있습니다. 지우거나 --out 옵션에 다른 경로를 지정하세요
export-current-folder = 패키지는 폴더를 통째로 바꾸기 때문에 현재 폴더에는 쓸 수 없습니다. 새 폴더를 지정하세요
package-in-package = 레시피의 "package" 항목
package-bad-title = 제목은 비어 있지 않은 한 줄이어야 하고, 중괄호나 # $ % & \ ^ _ ~ 기호는 쓸 수 없습니다
package-not-markdown = { $path } 파일은 마크다운이 아닙니다. 이름이 .md로 끝나야 합니다
package-in-statement = { $path }
package-too-large = { $path } 파일이 최대 크기인 1 MiB보다 큽니다
package-bad-solution = { $path } 파일은 패키지에 넣을 수 없습니다. 풀이는 다음 폴더 바로 아래에 두고 이름에는 영문자, 숫자, _.- 기호만 쓰세요: { $folders }
package-solution-count = { $path } 폴더에는 풀이가 1개 이상 { $most }개 이하 있어야 합니다
tex-unsupported = { $line }번째 줄의 그림, 표 또는 HTML은 일부 채점 시스템의 지문에 넣을 수 없습니다

## Finding submissions

find-too-many = 제출 코드가 최대 개수인 { $most }개보다 많습니다. --match 옵션으로 범위를 좁히세요
list-too-large = --only 목록이 최대 크기인 16 MiB보다 큽니다
list-quoted = --only 목록에 Git이 따옴표로 감싼 이름이 있습니다. `git diff -z` 명령으로 목록을 만드세요
list-other-words = --only 목록에서 { $path } 앞에 다른 내용이 있습니다. `git diff -z --name-only` 명령으로 목록을 만드세요
obstacle-unknown-extension = 확장자에 맞는 언어가 없습니다. --language, --cmd, --languages 옵션 중 하나를 주세요
obstacle-unknown-label = { $line }번째 줄의 코드는 지원하지 않는 언어("{ $label }")입니다. --languages 옵션으로 언어를 추가하세요
obstacle-no-label = { $line }번째 줄의 코드 블록에 언어가 적혀 있지 않습니다. 언어를 적거나 --language 옵션을 주세요
obstacle-several-programs = { $lines }번째 줄의 코드 블록이 모두 입력을 받고 출력을 해서 어느 것이 풀이인지 알 수 없습니다. 하나만 남기거나 파일로 따로 저장하세요
obstacle-no-program = 입력과 출력을 모두 하는 코드 블록이 없어서 어느 것이 풀이인지 알 수 없습니다. 전체 코드를 코드 블록 하나에 넣으세요
obstacle-link = 심볼릭 링크는 개인 파일을 가리킬 수 있어서 채점하지 않습니다. 파일 자체를 넣으세요
obstacle-not-regular = 일반 파일이 아니라 파이프나 장치입니다
obstacle-too-large = 최대 크기인 16 MiB보다 큽니다
obstacle-too-much-markup = 줄과 마크업 기호가 한도({ $most }개)보다 많습니다. 코드만 파일로 저장하세요
obstacle-unreadable = 파일을 읽을 수 없습니다 ({ $cause })
obstacle-other-archive = zip이 아닌 압축 파일입니다. 같은 자리에 압축을 풀어 주세요
obstacle-zip-too-deep = 한도인 { $most }겹보다 깊이 들어 있는 zip 파일입니다. 직접 압축을 풀어 주세요
obstacle-zip-too-large = 압축을 풀면 zip 하나의 한도(파일 { $entries }개, { $mib } MiB)를 넘습니다. 풀이 파일만 직접 꺼내 주세요
obstacle-zips-too-large = 이 파일까지 풀면 zip 전체의 한도(파일 { $entries }개, { $mib } MiB)를 넘습니다. 나누어서 채점하세요
obstacle-text-in-no-language = 어떤 언어의 코드인지 알 수 없습니다. --language 옵션을 주세요
obstacle-text-crashes = 첫 테스트에서 런타임 에러가 납니다. 코드 앞뒤의 인사말 때문일 수 있으니 코드만 파일로 저장해서 채점하세요
obstacle-text-does-not-compile = { $language } 코드로 추정했지만 컴파일되지 않습니다. 코드만 파일로 저장해서 채점하세요 ({ $cause })

## The command line

usage-unknown-locale = BAEM_LOCALE 값이 { $value }입니다. ko 또는 en이어야 합니다
usage-no-output = 표준 출력에 쓸 수 없습니다
usage-not-a-report = { $path } 파일이 이미 있고 보고서가 아니어서 덮어쓰지 않았습니다
usage-two-reports = 보고서 두 개의 경로가 모두 { $path }입니다. 서로 다른 파일을 지정하세요
output-kept = { $path } 파일은 직접 고친 내용이 있을 수 있어서 { $kept } 파일로 복사해 두었습니다
output-beside = { $path } 파일이 이미 있어서 그대로 두고, 수정안은 { $other } 파일에 저장했습니다
usage-no-such-recipe = 레시피는 default, quick, thorough 중 하나이거나 JSON 파일이어야 합니다
usage-recipe-too-large = 레시피 { $path } 파일이 최대 크기인 1 MiB보다 큽니다
usage-in-recipe = 레시피 { $path }
usage-in-file = { $path }
usage-in-standard-input = 표준 입력
usage-past-the-end = --at 값이 너무 큽니다. 이 게임은 { $answer }초에 끝납니다
usage-not-one-file = { $path } 경로는 폴더이거나 코드가 여러 개 들어 있습니다. 소스 파일 하나를 지정하세요
usage-mistake-on-folder = --mistake 옵션은 입력 하나에만 쓸 수 있습니다. 폴더를 지정하면 정답 파일만 만듭니다
usage-fix-without-lines = --fix 옵션은 틀린 줄을 보여 주는데 이 --hints 값은 그것을 숨깁니다. 둘 중 하나를 빼세요
fuzzer-only-on-linux = cargo fuzz에는 Linux나 WSL이 필요합니다
fuzzer-other-language = cargo fuzz는 Rust, C, C++만 다룹니다 (이 풀이의 언어: { $language })
fuzzer-missing = cargo fuzz에 필요한 도구가 없습니다: { $tool } (설치: { $install })
fuzzer-unknown-source = 퍼징 크레이트에는 baem의 소스가 필요한데 이 설치본에는 없습니다. --source 옵션에 baem을 클론한 폴더나 Git URL을 주세요
fuzzer-no-source = baem을 클론한 폴더도 Git URL도 아닙니다: { $path }
fuzzer-failed = 풀이가 아니라 baem 쪽 코드에서 cargo fuzz가 실패했습니다. 출력: { $log }
fuzzer-refused = 풀이에는 문제가 없지만 퍼저의 일부로는 컴파일되지 않습니다. 퍼저는 풀이의 main을 호출하고, C와 C++에는 Clang을 씁니다. 컴파일러 출력: { $log }
fuzzer-not-repeated = 퍼저의 프로세스 안에서는 풀이를 다시 시작할 수 없습니다. 그 안에서는 { $games }번째 입력에서 실패했지만 따로 실행하면 통과합니다
find-cargo-project = { $path } 폴더는 Cargo 프로젝트인데, 제출은 파일 하나여야 합니다. `cargo build --release`로 빌드한 다음 `baem judge --cmd target/release/이름` 명령을 실행하세요
usage-sandbox-required = --require-sandbox
usage-nothing-found = 채점할 소스 파일을 찾지 못했습니다
usage-nothing-selected = --match, --exclude 조건에 맞는 소스 파일을 찾지 못했습니다
usage-nothing-discovered = 경로에 3190, 뱀, snake 중 하나가 들어 있는 소스 파일을 찾지 못했습니다 (비슷한 파일은 --list 옵션으로 볼 수 있습니다)
idle-always = { $flag } 옵션은 `baem { $command }` 명령에서 아무 효과가 없습니다
idle-with = { $flag } 옵션은 `{ $other }` 옵션과 함께 쓰면 아무 효과가 없습니다
idle-without = { $flag } 옵션은 { $other } 옵션 없이는 아무 효과가 없습니다
idle-in-format = { $flag } 옵션은 ICPC 패키지에만 쓰이므로 아무 효과가 없습니다
idle-on-folder = 폴더의 정답은 기준 풀이로 만들기 때문에 { $flag } 옵션은 아무 효과가 없습니다
idle-no-terminal = 출력이 터미널이 아니어서 { $flag } 옵션은 아무 효과가 없습니다
language-unused = { $language } 언어로 채점할 파일이 없어서 --language 옵션은 아무 효과가 없습니다
sandbox-lacks = 샌드박스에 빠진 보호 기능이 있습니다: { $gaps }
gap-files = 파일 격리 (Landlock과 seccomp를 지원하는 Linux 5.13 이상 필요)
gap-network = 네트워크 격리 (seccomp를 지원하는 Linux 필요)
gap-processes = 그룹을 벗어난 프로세스 정리 (Linux 또는 Windows 필요)
gap-memory = 메모리 제한 초과 시 강제 종료 (Linux 또는 Windows 필요)
gap-in-fuzzer = 퍼저 안에서의 모든 보호 (다른 사람의 코드에는 `baem stress` 명령을 쓰세요)
gap-privacy = { $path } 숨기기 (제출 코드가 읽을 수 있는 폴더 안에 있음)

## What the web page lacks

lack-stack = 함수 호출이 브라우저의 한계보다 깊어서, 백준에서 맞을지 이 페이지에서는 알 수 없습니다. 의도한 깊이의 재귀라면 명령줄 도구를 쓰세요
lack-exceptions = 프로그램이 예외를 던졌고 이를 catch로 받을 수도 있는데, 이 페이지의 C++에서는 예외를 받을 수 없습니다. 명령줄 도구를 쓰세요
lack-memory = 전역 배열이 512 MiB를 넘어서 이 페이지에서는 메모리를 마련할 수 없습니다. 배열을 줄이거나 명령줄 도구를 쓰세요
lack-feature = 코드가 쓰는 { $name } 기능이 이 페이지에는 없습니다. 명령줄 도구를 쓰세요
