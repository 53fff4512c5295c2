# The set-up that packaging/run and packaging/test share. It stays in the caller's folder, so that relative file
# names keep their meaning, and writes only to standard error, so that --json stays clean.
# shellcheck shell=bash

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
venv=$root/.venv

say() { echo "Tickclause: $*" >&2; }

# With the status of a failed run: 1 would mean that the documents differ.
give_up() { say "$@"; exit 2; }

# Takes the names of files of pinned packages. When nothing has changed, it needs no network and starts no Python.
set_up() {
    local pins
    for pins in "$@"; do
        if [ ! -x "$venv/bin/python" ] || [ "$(fingerprint "$pins")" != "$(cat "$venv/$pins.done" 2>/dev/null)" ]; then
            install_all "$@" </dev/null >&2
            return
        fi
    done
    name_missing "$(missing_libraries)"
}

fingerprint() {
    { echo "$root"; cat "$root/pyproject.toml" "$root/packaging/system-packages.txt" "$root/packaging/$1"; } | cksum
}

install_all() {
    local python pins files=()
    python=$(find_python) || give_up "Python 3.11 or later is needed. Install it, or name it in PYTHON."
    install_system_packages "$python"
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        "$python" -m venv --clear "$venv" || give_up "$venv could not be made."
    fi
    say "installing the pinned packages. The first time, compiling llama.cpp takes up to ten minutes."
    for pins in "$@"; do files+=(--requirement "$root/packaging/$pins"); done
    if ! pip_install "${files[@]}" || ! pip_install --no-build-isolation --no-index --editable "$root"; then
        give_up "the packages could not be installed. Put right what pip says above, and start again."
    fi
    # pip compiles what it installs, but not a project that stays where it is.
    "$venv/bin/python" -m compileall -q "$root"/{app,ui,pipelines,rules,models_gguf,storage} || true
    for pins in "$@"; do fingerprint "$pins" >"$venv/$pins.done"; done
}

pip_install() { "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"; }

find_python() {
    local python
    for python in "${PYTHON:-python3.11}" python3 python3.12 python3.13; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

install_system_packages() {
    local missing as_root=()
    missing=$(missing_packages "$1")
    [ "$(id -u)" = 0 ] || as_root=(sudo -n)
    as_root+=(env DEBIAN_FRONTEND=noninteractive)
    if [ -n "$missing" ] && command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null; then
        say "installing system packages: $missing"
        "${as_root[@]}" apt-get update -qq || true # one dead source should not stop the others
        # shellcheck disable=SC2086 # a list of names
        "${as_root[@]}" apt-get install -qq --yes --no-install-recommends $missing || true
        missing=$(missing_packages "$1")
    fi
    name_missing "$missing"
}

name_missing() {
    [ -z "$1" ] || say "system packages are missing. On Debian or Ubuntu: sudo apt-get install $1"
}

missing_packages() {
    [ "$(uname)" = Linux ] || return 0
    {
        missing_libraries
        "$1" -c 'import ensurepip' 2>/dev/null || "$1" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])'
        { command -v c++ && command -v make; } >/dev/null || echo build-essential # for llama-cpp-python
        [ -z "${for_tests:-}" ] || command -v strace >/dev/null || echo strace # to show that nothing connects
        command -v fc-list >/dev/null || echo fontconfig
        [ -n "$(fc-list :lang=de 2>/dev/null)" ] || echo fonts-liberation
        [ -n "$(fc-list :lang=zh-cn 2>/dev/null)" ] || echo fonts-noto-cjk
    } | xargs
}

missing_libraries() {
    local known library package
    # macOS needs none of them, and has no ldconfig.
    known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    while read -r library package; do
        [[ $library == "#" || $known == *"$library "* ]] || echo "$package"
    done <"$root/packaging/system-packages.txt" | xargs
}
