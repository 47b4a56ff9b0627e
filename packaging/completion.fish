# The words come from the command's own help, so they are never out of date.

complete carom -f -n __fish_use_subcommand \
    -a '(carom --help | string replace -rf "^  ([a-z]+)  +(.*)" \'$1\t$2\')'
complete carom -n 'test (count (commandline -opc)) = 2' -a '(carom list --format json | string split -f4 \")'
complete carom -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' \
    -a '(carom (commandline -opc)[2] --help 2>/dev/null | string match -ar -- "--[a-z-]+")'
complete carom -l example -x \
    -a '(carom list --format json | string replace -r ".*examples" "" | string match -ar "[a-z0-9-]+")'
