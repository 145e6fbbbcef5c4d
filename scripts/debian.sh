# shellcheck shell=bash
# Shared by scripts/static and scripts/web: libraries for another target, from Debian's packages.
apt_options=(-qq -o Dir::Etc::SourceList=/dev/null -o APT::Sandbox::User="$(id -un)")

# fetch_package_lists FOLDER: lists of the script's own, with source packages, which leave the
# machine's apt as it is.
fetch_package_lists() {
    local folder=$1 file
    apt_options+=(-o Dir::State::lists="$folder/lists" -o Dir::Cache="$folder/cache"
        -o Dir::Etc::SourceParts="$folder/sources")
    mkdir -p "$folder"/{lists/partial,cache,sources}
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $file ]] || continue
        sed -E 's/^Types:.*/Types: deb deb-src/; s/^deb (.*)/deb \1\ndeb-src \1/' "$file" \
            >"$folder/sources/$(basename "$file")"
    done
    apt-get "${apt_options[@]}" update 2>"$folder/update.log" ||
        echo "Some package lists are missing (see $folder/update.log); trying anyway." >&2
}

# describe NAME COMPILER_FLAGS LINKER_FLAGS: tells pkg-config of a library in this folder.
describe() {
    mkdir -p pkgconfig
    printf 'Name: %s\nDescription: static\nVersion: 0\nCflags: %s\nLibs: %s\n' "$@" >"pkgconfig/$1.pc"
}

# build_cjson COMPILER ARCHIVER: in this folder. Debian has it only as a shared library.
build_cjson() {
    apt-get "${apt_options[@]}" source cjson >/dev/null 2>source.log || { cat source.log >&2 && exit 1; }
    mkdir -p cjson
    cp cjson-*/{cJSON.h,LICENSE} cjson/
    "$1" -O2 -ffp-contract=off -c cjson-*/cJSON.c
    "$2" rcs libcjson.a cJSON.o
    describe libcjson "-I$PWD -I$PWD/cjson" "-L$PWD -lcjson"
}
