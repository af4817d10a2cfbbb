#!/bin/sh
# Fetches the lexicon's pinned sources (about 4 GB unpacked) into the folder given.
# Needs micromamba, and apt-get on Debian 12.
set -eu

mkdir -p "${1:?usage: fetch.sh FOLDER}"
cd "$1"

micromamba create --yes --no-deps --prefix "$PWD/conda" --channel conda-forge \
    nltk_data=2022.05.27 spacy-model-en_core_web_lg=3.8.0

scowl=scowl_2020.12.07-2_all.deb
apt-get download scowl=2020.12.07-2
echo "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718  $scowl" | sha256sum --check
dpkg --extract "$scowl" scowl
