# shellcheck shell=bash
# Shared by the scripts: where things are, installing what is missing, and building.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

# Each need is KIND:NAME:DEBIAN_PACKAGE, where KIND says how to look for NAME.
build_needs=(program:cc:gcc program:make:make program:cmake:cmake program:pkg-config:pkg-config
    header:stdio.h:libc6-dev library:ncurses:libncurses-dev library:libcjson:libcjson-dev)
# shellcheck disable=SC2034 # the scripts use it
test_needs=("${build_needs[@]}" library:cmocka:libcmocka-dev library:vterm:libvterm-dev
    library:libical:libical-dev terminal:xterm-16color:ncurses-term program:zsh:zsh
    program:fish:fish)

is_there() {
    case $1 in
    program) command -v "$2" ;;
    header) echo "#include <$2>" | cc -E - ;;
    library) pkg-config --exists "$2" ;;
    terminal) infocmp "$2" ;;
    package) dpkg-query -W -f '${Status}' "$2" | grep 'ok installed' ;;
    esac >/dev/null 2>&1
}

# Standard input and output are left alone: they may carry a save and an answer.
need() {
    local missing=() kind name package entry as_root=()
    for entry; do
        IFS=: read -r kind name package <<<"$entry"
        is_there "$kind" "$name" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install these first (by their Debian names): ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing with apt-get: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    {
        "${as_root[@]}" apt-get update -qq || echo "Could not update the package lists; trying anyway."
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# For the web page's tests, the linters of JavaScript and the benchmarks' yardstick.
node_packages=(playwright-core@1.56.1 eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0 typescript@5.9.3
    seedrandom@3.0.5)

need_node_packages() {
    local folder=$root/build/node
    need program:node:nodejs program:npm:npm
    if [[ ! -f $folder/installed || $(<"$folder/installed") != "${node_packages[*]}" ]]; then
        npm install --silent --prefix "$folder" "${node_packages[@]}" </dev/null >&2
        echo "${node_packages[*]}" >"$folder/installed"
    fi
    export NODE_PATH=$folder/node_modules PATH=$folder/node_modules/.bin:$PATH
}

# build FOLDER TARGET [CMAKE OPTIONS]: quiet unless it fails.
build() {
    local folder=$root/$1 target=$2
    shift 2
    [[ -x $folder/cookiescope || -f $folder/cookiescope.html ]] || echo "Building in $folder ..." >&2
    mkdir -p "$folder"
    if ! { cmake -S "$root" -B "$folder" "$@" &&
        cmake --build "$folder" -j "$jobs" --target "$target"; } </dev/null >"$folder/build.log" 2>&1; then
        tail -n 60 "$folder/build.log" >&2
        exit 1
    fi
}
