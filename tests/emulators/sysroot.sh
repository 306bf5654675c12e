#!/usr/bin/env bash
# Unpacks Criterion, cpu_features and any other packages for a foreign Debian architecture into DIR.
# Installing them instead would make apt remove the native Criterion.
#
# Usage: sysroot.sh ARCH DIR [PACKAGE...]
set -euo pipefail

if (($# < 2)) || [[ -z $1 || -z $2 ]]; then
    echo "usage: ${0##*/} ARCH DIR [PACKAGE...]" >&2
    exit 2
fi
arch=$1
dir=$(realpath -m -- "$2")
shift 2
stamp="$dir/.complete-$arch$*"
[[ -e $stamp ]] && exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists,cache/archives}/partial
cd "$work/cache/archives"

# Private state leaves the system's alone, and the empty status file makes apt
# fetch every dependency. The system's update hooks would act on the host.
touch "$work/status"
cat >"$work/apt.conf" <<CONF
#clear APT::Architectures;
#clear APT::Update;
APT::Architecture "$arch";
APT::Architectures { "$arch"; };
APT::Sandbox::User "$(id -un)";
Debug::NoLocking "true";
Dir::Cache "$work/cache";
Dir::Log "$work";
Dir::State::extended_states "$work/extended_states";
Dir::State::lists "$work/lists";
Dir::State::status "$work/status";
CONF
private_apt() { apt-get -qq -c "$work/apt.conf" "$@"; }

private_apt update
private_apt install --download-only --no-install-recommends libcriterion3 libcpu-features-dev "$@"
# Its dependencies are only needed for static linking.
private_apt download libcriterion-dev

mkdir -p "$dir"
for deb in ./*.deb; do
    dpkg -x "$deb" "$dir"
done

# Absolute links would resolve to the host's files.
find "$dir" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    target=$dir$(readlink "$link")
    if [[ -e $target ]]; then ln -sfnr "$target" "$link"; fi
done
touch "$stamp"
