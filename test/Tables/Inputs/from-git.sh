#!/usr/bin/env bash
# usage: from-git.sh CHECKOUT EXPECTED-OUTPUT
set -euo pipefail

work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
mkdir "$work/gfxspec" "$work/bin"
cp -r "$1"/{CMakeLists.txt,tables,examples} "$work/gfxspec"
cp -r "$1/examples/tables" "$work/user"
url=file://$work/gfxspec

# Go takes no file URL, so git maps a reserved host name to the folder.
export HOME=$work CARGO_HOME=$work/cargo GOPATH=$work/go GIT_CONFIG_NOSYSTEM=1
git config --global user.name test
git config --global user.email test@git.invalid
for scheme in https git+ssh ssh; do
  git config --global --add "url.file://$work/.insteadOf" "$scheme://git.invalid/"
done
git -C "$work/gfxspec" init -qb main
git -C "$work/gfxspec" add .
git -C "$work/gfxspec" commit -qm tables

for tool in cargo rustc go git cmake make cc as ld sh sed basename uname; do
  ln -s "$(command -v $tool)" "$work/bin"
done
without_llvm() { PATH=$work/bin "$@"; }

cd "$work/user/rust"
sed -i "s|{ path = .* }|{ git = \"$url\" }|" Cargo.toml
without_llvm cargo run --quiet gfx90a:xnack- | diff - "$2"

cd "$work/user/go"
go mod edit -replace gfxspec=git.invalid/gfxspec.git/tables/go@main
GOPROXY=direct without_llvm go mod tidy
without_llvm go run . gfx90a:xnack- | diff - "$2"

cd "$work/user/cmake"
without_llvm cmake -B build -DGFXSPEC_GIT_URL="$url" -DCMAKE_DISABLE_FIND_PACKAGE_LLVM=ON
without_llvm cmake --build build
build/describe gfx90a:xnack- | diff - "$2"
