## The words of the system and of libraries. FOREIGN() finds a message by matching its English

foreign-json-place = { $what } at line { $line } column { $column }
foreign-walk = IO error for operation on { $path }: { $cause }
foreign-bad-format = Exec format error (os error { $code })
foreign-glob = error parsing glob '{ $glob }': { $why }

## JSON

foreign-unknown-field-of = unknown field `{ $name }`, expected one of { $known }
foreign-unknown-field = unknown field `{ $name }`, expected `{ $first }` or `{ $second }`
foreign-missing-field = missing field `{ $name }`
foreign-duplicate-field = duplicate field `{ $name }`
foreign-unknown-variant = unknown variant `{ $name }`, expected one of { $known }
foreign-invalid-json = invalid { $what }, expected { $wanted }
foreign-recipe = a recipe: an object with "tests"
foreign-entry = an object with "scenario"
foreign-span = expected a whole number, or a range such as [2, 10]
foreign-string = a string
foreign-boolean = a boolean
foreign-sequence = a sequence
foreign-map = a map
foreign-ends-early = EOF while parsing { $what }
foreign-trailing-comma = trailing comma
foreign-trailing-text = trailing characters
foreign-bare-key = key must be a string
foreign-bad-json = expected { $what }

## A command that installs a tool

foreign-either = { $first }, or { $second }

## Each line of an error of the parser of flags

foreign-error = error: { $what }
foreign-tip = tip: { $what }
foreign-usage = Usage: { $usage }
foreign-try-help = For more information, try '{ $flag }'.
foreign-unknown-argument = unexpected argument '{ $argument }' found
foreign-unknown-command = unrecognized subcommand '{ $name }'
foreign-no-command = '{ $name }' requires a subcommand but one was not provided
foreign-commands = [subcommands: { $names }]
foreign-refused-value = invalid value '{ $value }' for '{ $argument }': { $why }
foreign-unknown-value = invalid value '{ $value }' for '{ $argument }'
foreign-no-value = a value is required for '{ $argument }' but none was supplied
foreign-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
foreign-values = [possible values: { $values }]
foreign-required = the following required arguments were not provided:
foreign-twice = the argument '{ $argument }' cannot be used multiple times
foreign-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
foreign-conflicts = the argument '{ $argument }' cannot be used with:
foreign-similar = a similar { $kind } exists: { $name }
foreign-several-similar = some similar { $kind } exist: { $names }
foreign-as-value = to pass '{ $argument }' as a value, use '{ $form }'
foreign-before-command = subcommand '{ $name }' exists; to use it, remove the '--' before it
foreign-elsewhere = '{ $form }' exists
foreign-not-utf-8 = invalid UTF-8 was detected in one or more arguments
foreign-not-a-number = invalid digit found in string
foreign-no-number = cannot parse integer from empty string
foreign-huge-number = number too { $way } to fit in target type
foreign-out-of-range = { $value } is not in { $range }

## The parser's own words in a page of help, the longer of two alike first

parser-usage = Usage:
parser-commands = Commands:
parser-arguments = Arguments:
parser-options = Options:
parser-options-mark = [OPTIONS]
parser-default = [default:
parser-values = [possible values:
parser-alias = [alias:
parser-help-command = Print this message or the help of the given subcommand(s)
parser-help-argument = Print help for the subcommand(s)
parser-help = Print help
parser-version = Print version
