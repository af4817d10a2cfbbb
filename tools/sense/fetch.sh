#!/bin/sh
# Adds spaCy's vectors for German, French and Spanish to the folder that tools/lexicon/fetch.sh filled.
set -eu

cd "${1:?usage: fetch.sh FOLDER}"
micromamba create --yes --no-deps --prefix "$PWD/vectors" --channel conda-forge \
    spacy-model-de_core_news_lg=3.8.0 spacy-model-fr_core_news_md=3.8.0 spacy-model-es_core_news_md=3.8.0
