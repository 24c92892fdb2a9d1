# shellcheck shell=bash
# Measures the gaps of the ladder. docs/engine.md has the method and the figures.

# Takes the lowest and the highest step to measure, the games of each match, and flags for `tafl match`.
ladder() {
  local step own gap
  printf '| Step | As attackers | As the king'"'"'s side | In all |\n|---|---|---|---|\n'
  for ((step = $1; step <= $2; step++)); do
    own=$(ladder_match $((step - 1)) $((step - 1)) "${@:3}")
    gap=$(ladder_match "$step" $((step - 1)) "${@:3}")
    # A score counts for its odds over those that the step below has on the same side against itself.
    awk -v step="$step" -v own="$own" -v gap="$gap" '
      function allowed(score, usual) { return 100 * score * (100 - usual) / (score * (100 - usual) + usual * (100 - score)) }
      BEGIN {
        split(own, o); split(gap, g); usual = (o[1] + 100 - o[2]) / 2
        printf "| %d | %.0f%% | %.0f%% | %.0f%% |\n", step, allowed(g[1], usual), allowed(g[2], 100 - usual), (g[1] + g[2]) / 2
      }'
  done
}

# Prints the first step's percentages as the attackers and as the king's side.
ladder_match() {
  tafl match "step-$1" "step-$2" --games "$3" --jobs "$(getconf _NPROCESSORS_ONLN)" "${@:4}" |
    awk '/^As / { printf "%s ", $3 + 0 }'
}
