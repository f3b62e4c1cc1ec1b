## The words of the system and of libraries. FOREIGN() finds a message by matching its English

foreign-json-place = { $line }번째 줄 { $column }번째 글자: { FOREIGN($what) }
foreign-walk = { $path }
foreign-bad-format = 실행할 수 없는 형식의 파일입니다
foreign-glob = '{ $glob }' 패턴의 문법이 틀렸습니다

## JSON

foreign-unknown-field-of = `{ $name }` 키는 쓸 수 없습니다. 쓸 수 있는 키: { $known }
foreign-unknown-field = `{ $name }` 키는 쓸 수 없습니다. 쓸 수 있는 키: `{ $first }`, `{ $second }`
foreign-missing-field = `{ $name }` 키가 빠졌습니다
foreign-duplicate-field = `{ $name }` 키가 두 번 나옵니다
foreign-unknown-variant = `{ $name }` 값은 쓸 수 없습니다. 쓸 수 있는 값: { $known }
foreign-invalid-json = 값이 올바르지 않습니다. 필요한 것: { FOREIGN($wanted) }
foreign-recipe = "tests" 키가 있는 객체
foreign-entry = "scenario" 키가 있는 객체
foreign-span = 정수 하나 또는 [2, 10] 같은 범위를 써야 합니다
foreign-string = 문자열
foreign-boolean = true 또는 false
foreign-sequence = 배열
foreign-map = 객체
foreign-ends-early = JSON이 중간에 끝납니다
foreign-trailing-comma = 마지막 항목 뒤에 쉼표가 있습니다
foreign-trailing-text = JSON이 끝난 뒤에 내용이 더 있습니다
foreign-bare-key = 키는 큰따옴표로 감싸야 합니다
foreign-bad-json = JSON 문법이 틀렸습니다

## The table of languages

foreign-scanf-s = scanf_s 함수는 Visual Studio에만 있으니 scanf 함수를 쓰세요
foreign-hint-cargo = 제출은 std만 쓰는 파일 하나여야 합니다. Cargo 프로젝트는 빌드한 프로그램을 --cmd 옵션에 주어 채점하세요
foreign-global-time = 표준 헤더에 time() 함수가 있으니 전역 변수 `time`의 이름을 바꾸세요
foreign-not-in-page = 백준의 GCC에는 있는 기능이 이 페이지의 컴파일러에는 없습니다. 명령줄 도구를 쓰세요
foreign-name-clash = 코드에 쓴 이름이 이 컴파일러의 표준 라이브러리에 있는 이름과 겹칩니다. 백준에서도 겹칠 수 있으니 변수 이름을 바꾸세요
foreign-not-gcc = 백준의 GCC에서는 되는 코드를 이 컴파일러가 거부합니다. 진짜 GCC를 쓰세요 (macOS에서는 `brew install gcc` 명령으로 설치하고 --languages 옵션으로 지정합니다)
foreign-old-java = 이 Java는 11보다 오래된 버전입니다. JDK 11 이상을 설치하고 그 java, javac 경로를 PATH 맨 앞에 두세요
foreign-either = { $first } 또는 { $second }

## Each line of an error of the parser of flags

foreign-error = 오류: { FOREIGN($what) }
foreign-tip = 참고: { FOREIGN($what) }
foreign-usage = 사용법: { $usage }
foreign-try-help = 자세한 내용은 '{ $flag }' 옵션으로 볼 수 있습니다.
foreign-unknown-argument = 알 수 없는 인자입니다: '{ $argument }'
foreign-unknown-command = 알 수 없는 명령입니다: '{ $name }'
foreign-no-command = 실행할 명령을 지정하세요
foreign-commands = [명령: { $names }]
foreign-refused-value = '{ $argument }' 자리에 '{ $value }' 값은 쓸 수 없습니다: { FOREIGN($why) }
foreign-unknown-value = '{ $argument }' 자리에 '{ $value }' 값은 쓸 수 없습니다
foreign-no-value = '{ $argument }' 자리에 값이 필요합니다
foreign-extra-value = '{ $argument }' 뒤에 '{ $value }' 값은 필요하지 않습니다
foreign-values = [쓸 수 있는 값: { $values }]
foreign-required = 다음 인자가 필요합니다:
foreign-twice = '{ $argument }' 옵션은 한 번만 쓸 수 있습니다
foreign-conflict = '{ $argument }' 옵션은 '{ $other }' 옵션과 함께 쓸 수 없습니다
foreign-conflicts = '{ $argument }' 옵션은 다음 옵션과 함께 쓸 수 없습니다:
foreign-similar = 비슷한 이름이 있습니다: { $name }
foreign-several-similar = 비슷한 이름이 있습니다: { $names }
foreign-as-value = '{ $argument }' 자체를 값으로 주려면 '{ $form }' 꼴로 쓰세요
foreign-before-command = '{ $name }' 명령을 쓰려면 앞의 '--' 기호를 지우세요
foreign-elsewhere = '{ $form }' 꼴로 쓸 수 있습니다
foreign-not-utf-8 = 인자에 UTF-8이 아닌 글자가 있습니다
foreign-not-a-number = 0 이상의 정수여야 합니다
foreign-no-number = 정수를 써야 합니다
foreign-huge-number = 수가 범위를 벗어납니다
foreign-out-of-range = 허용 범위는 { $range }입니다

## The parser's own words in a page of help, the longer of two alike first

parser-usage = 사용법:
parser-commands = 명령:
parser-arguments = 인자:
parser-options = 옵션:
parser-options-mark = [옵션]
parser-default = [기본값:
parser-values = [쓸 수 있는 값:
parser-alias = [다른 이름:
parser-help-command = 이 도움말이나 지정한 명령의 도움말을 보여 줍니다
parser-help-argument = 도움말을 볼 명령
parser-help = 도움말을 보여 줍니다
parser-version = 버전을 보여 줍니다
