#!/bin/sh
# Write the pairs for the `link-specs` adapter: graphprose's own exact text, and nothing from NMV-LS.
set -eu
mkdir -p runs
seed=0
for lang in en de; do
  for notation in limes infix; do
    seed=$((seed + 1))
    [ $notation = limes ] && count=6000 || count=3000
    options="--lang $lang --notation $notation --max-conditions 6 --seed $seed"
    graphprose corpus link-specs $options --count $count --split train -o runs/rules-train-$lang-$notation.jsonl
    graphprose corpus link-specs $options --count 200 --split dev -o runs/rules-dev-$lang-$notation.jsonl
  done
done
