#compdef carom
# The words come from the command's own help, so they are never out of date.

if (( CURRENT == 2 )); then
  compadd -- $($words[1] --help | sed -n 's/^  \([a-z]\{1,\}\)  .*/\1/p')
elif [[ $PREFIX == -* ]]; then
  compadd -- $($words[1] $words[2] --help 2>/dev/null | grep -oE -- '--[a-z-]+')
elif [[ $words[CURRENT-1] == --example ]]; then
  compadd -- $($words[1] list --format json | sed 's/.*"examples":\[//; s/[]",}]/ /g')
else
  (( CURRENT == 3 )) && compadd -- $($words[1] list --format json | cut -d'"' -f4)
  _files
fi
