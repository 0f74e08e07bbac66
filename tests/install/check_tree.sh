#!/usr/bin/env bash
# check_tree.sh PREFIX VERSION: checks an installed Linux copy of Parlor, and plays it.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
prefix=$1
share=$prefix/share

# Both programs run, and agree with CMakeLists.txt.
[[ $("$prefix/bin/parlor" --version) == *" $2" ]]
[[ $("$prefix/bin/parlor-cli" --version) == "parlor-cli $2" ]]
[[ $("$prefix/bin/parlor-cli" translate <<<café) == afécay ]]
"$prefix/bin/parlor-cli" generate --site chase.com | "$prefix/bin/parlor-cli" check --site chase.com

# The desktop entry has an action for each tool, and every icon that it names.
entry=$share/applications/parlor.desktop
desktop-file-validate "$entry"
for tool in game translate password audit; do
    grep -q "^Exec=.* $tool\$" "$entry"
done
while read -r icon; do
    [[ -s $share/icons/hicolor/scalable/apps/$icon.svg ]]
done < <(sed -n 's/^Icon=//p' "$entry")
appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml

# The entry, the AppStream text, the windows and the stock buttons speak each language.
while read -r language; do
    grep -q "^Comment\[$language]=" "$entry"
    grep -q "<summary xml:lang=\"$language\">" "$share"/metainfo/*.metainfo.xml
    [[ -s $share/parlor/locale/$language/LC_MESSAGES/parlor.mo ]]
    [[ -s $share/parlor/locale/$language/LC_MESSAGES/wxstd.mo ]]
done <resources/po/LINGUAS

# manual_covers PROGRAM [COMMAND]: its man page has every option that --help lists.
manual_covers() {
    local manual option
    manual=$(zcat "$share/man/man1/$1.1.gz" | tr -d '\134')
    for option in $("$prefix/bin/$1" "${@:2}" --help | grep -o -e '--[a-z][a-z-]*'); do
        if [[ $manual != *"$option"* ]]; then
            echo "The man page of $1 lacks $option." >&2
            return 1
        fi
    done
}
manual_covers parlor
for command in translate check generate audit play; do
    manual_covers parlor-cli $command
done

# The notices carry each work's own text.
notices=$share/parlor/third-party-notices.txt
for words in 'wxWindows Library Licence, Version 3.1' 'Unicode, Inc.' 'Mark Burnett' \
    'Electronic Frontier Foundation' 'Kevin Atkinson' 'Henry Schreiner' 'Victor Zverovich' \
    'Niels Lohmann' 'Robert Gamble' 'Tim Ruehsen' 'Mozilla Public License Version 2.0' \
    'Boost Software License - Version 1.0' 'Apple Inc' 'Björn Höhrmann'; do
    grep -qF "$words" "$notices"
done
[[ $(<"$notices") != *'was not available'* ]]

# The app finds its sounds and its notices.
tests/gui/desktop.sh build/tests/bin/game_gui_tests -t 'sound/each_verdict*' -- "$prefix/bin/parlor"
tests/gui/desktop.sh build/tests/bin/shell_gui_tests -t 'shell/about*' -- "$prefix/bin/parlor"
