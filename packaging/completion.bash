# The words come from the command's own help, so they are never out of date.
# shellcheck shell=bash

_carom() {
  local carom=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} words=
  if ((COMP_CWORD == 1)); then
    words=$("$carom" --help | sed -n 's/^  \([a-z]\{1,\}\)  .*/\1/p')
  elif [[ $word == -* ]]; then
    words=$("$carom" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --example ]]; then
    words=$("$carom" list --format json | sed 's/.*"examples":\[//; s/[]",}]/ /g')
  elif ((COMP_CWORD == 2)); then
    words=$("$carom" list --format json | cut -d'"' -f4)
  fi
  # shellcheck disable=SC2207 # no word holds a space
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _carom carom
