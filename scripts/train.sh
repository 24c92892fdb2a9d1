# shellcheck shell=bash
# Trains a net, generation by generation. docs/training.md is the manual.

# A net learns from the games of this many generations.
GENERATIONS_LEARNT=5

# Takes a variant, and the games that each generation plays. It goes on from where it was stopped.
train() {
  local variant=$1 folder=${TABLUT_TRAINING:-training} generation=0 games name best='' files=()
  mkdir -p "$folder"
  for games in "${@:2}"; do
    generation=$((generation + 1))
    name=$folder/$variant-$generation
    files+=("$name.games")
    ((${#files[@]} <= GENERATIONS_LEARNT)) || files=("${files[@]:1}")
    if [[ ! -s $name.verdict ]]; then
      say "Generation $generation of $variant"
      tafl-train play "$name.games" --variant "$variant" --games "$games" --seed "$generation" ${best:+--net "$best"}
      tafl-train train "$name.model" "${files[@]}" --seed "$generation"
      tafl-train quantise "$name.model" "$name.nnue"
      challenge "$variant" "$name" "$best" >"$name.verdict"
    fi
    cat "$name.verdict"
    if grep -q '"accepted":30' "$name.verdict"; then best=$name.nnue; fi
  done
  [[ -n $best ]] || die "No net has won its match."
  say "The best net is $best."
}

# Takes a variant, the new generation's name, and the best net so far if there is one.
challenge() {
  local holder=hard-no-net
  [[ -z $3 ]] || holder=net:$3
  tafl match "net:$2.nnue" "$holder" --variant "$1" --nodes 3000 --hash-mb 1 --opening-plies 4 \
    --games 2000 --sprt 0,30 --jobs "$(getconf _NPROCESSORS_ONLN)" --records "$2-match" --resume --json
}
