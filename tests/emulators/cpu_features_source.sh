#!/usr/bin/env bash
# Unpacks Debian's source of cpu_features into DIR, for FETCHCONTENT_SOURCE_DIR_VECMATH_CPU_FEATURES.
#
# Usage: cpu_features_source.sh DIR
set -euo pipefail

if (($# != 1)) || [[ -z $1 ]]; then
    echo "usage: ${0##*/} DIR" >&2
    exit 2
fi
dir=$(realpath -m -- "$1")
[[ -d $dir/src ]] && exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial"
cd "$work"

# The system's own mirrors, as a private list of sources.
# shellcheck disable=SC2016 # apt expands these.
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u >sources.list
cat >apt.conf <<CONF
#clear APT::Update;
APT::Sandbox::User "$(id -un)";
Dir::Cache "$work";
Dir::Etc::sourcelist "$work/sources.list";
Dir::Etc::sourceparts "-";
Dir::State::lists "$work/lists";
CONF
apt-get -qq -c apt.conf update
apt-get -qq -c apt.conf source --download-only cpu-features
mkdir -p "$dir"
tar -xf cpu-features_*.orig.tar.* -C "$dir" --strip-components=1
