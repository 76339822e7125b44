# shellcheck shell=bash
# The packages of Debian 12 and 13 that Ductus needs. Other scripts source this file.

app_packages=(
    g++ cmake ninja-build qt6-base-dev libqt6opengl6-dev qt6-charts-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
    libicu-dev libcli11-dev libtomlplusplus-dev libboost-dev libboost-math-dev libabsl-dev libsqlite3-dev
    libcsv-dev libarchive-dev pkgconf libgmime-3.0-dev libxml2-dev libxgboost-dev libhwy-dev nettle-dev
    rapidjson-dev libpoppler-cpp-dev libeigen3-dev libspectra-dev libfasttext-dev
    libhunspell-dev hunspell-it hunspell-en-us hunspell-en-gb
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    fonts-lato fonts-liberation2 fonts-noto-color-emoji fonts-dejavu-core fonts-material-design-icons-iconfont
)
# shellcheck disable=SC2034
test_packages=(
    "${app_packages[@]}" libgtest-dev libgmock-dev liblinear-dev python3-sklearn
    apertium apertium-cat-ita apertium-eng-spa cg3 wordnet-base
    texlive-latex-base texlive-latex-recommended texlive-fonts-recommended poppler-utils
)
# shellcheck disable=SC2034
bench_packages=("${test_packages[@]}" time)
# shellcheck disable=SC2034
sanitize_packages=("${test_packages[@]}" clang-16 libclang-rt-16-dev llvm-16)
# shellcheck disable=SC2034
package_packages=("${app_packages[@]}" dpkg-dev file)
# shellcheck disable=SC2034
lint_packages=(clang-16 clang-tools-16 clang-tidy-16 clang-format-16 shellcheck git flake8 mypy python3-numpy)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
