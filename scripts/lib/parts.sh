# shellcheck shell=bash
# Runs the named parts of a long job, and remembers which have passed. The part `a-b` is the function part_a_b.

# A part that cannot run on this machine exits with this status.
skipped=77

# Prints a hash of the names and contents of the project's files, committed or not.
tree_hash() (
  cd "${root:?}" || exit
  git ls-files -z --cached --others --exclude-standard --deduplicate | LC_ALL=C sort -z |
    while IFS= read -rd '' file; do [[ ! -f $file ]] || printf '%s\0' "$file"; done |
    xargs -0 sha256sum | sha256sum | cut -c 1-16
)

# run_part FOLDER TREE NAME: leaves the part's output in FOLDER/NAME.log, and a line about it in FOLDER/NAME.result.
# Never call run_part from a condition, where `set -e` would not hold inside the part.
run_part() (
  local folder=$1 tree=$2 name=$3 result TIMEFORMAT='in %0R s, with %0U + %0S s of CPU time'
  say "$name: started, with its log in $folder/$name.log"
  set +e
  { time { (
    set -e
    "part_${name//-/_}"
  ) &>"$folder/$name.log" </dev/null; }; } 2>"$folder/$name.time"
  case $? in
    0) result=passed ;;
    "$skipped") result=skipped ;;
    *) result=FAILED ;;
  esac
  result+=" $(<"$folder/$name.time")"
  rm "$folder/$name.time"
  printf '%s %s\n' "$tree" "$result" >"$folder/$name.result"
  [[ $result == passed* ]] || tail -n 300 "$folder/$name.log" >&2
  say "$name: $result"
)

# not_yet_passed FOLDER NAME...: prints the parts that have not passed on the project's files as they are now.
not_yet_passed() {
  local folder=$1 tree name
  shift
  tree=$(tree_hash)
  for name; do grep -qs "^$tree passed " "$folder/$name.result" || printf '%s\n' "$name"; done
}

# run_parts FOLDER NAME...: runs the parts in order, goes on past any that fails, and fails if any did.
run_parts() {
  local folder=$1 tree name
  shift
  tree=$(tree_hash)
  mkdir -p "$folder"
  for name; do
    rm -f "$folder/$name.result"
    run_part "$folder" "$tree" "$name"
  done
  for name; do grep -qsE "^$tree (passed|skipped) " "$folder/$name.result" || return 1; done
}

# summarise FOLDER NAME...: prints the latest result of each part.
summarise() {
  local folder=$1 now name tree result
  shift
  now=$(tree_hash)
  for name; do
    tree=$now result="not run"
    [[ ! -e $folder/$name.result ]] || read -r tree result <"$folder/$name.result"
    [[ $tree == "$now" ]] || result+=", before the latest change"
    printf '  %-17s%s\n' "$name" "$result" >&2
  done
}
