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

## A command that installs a tool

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
