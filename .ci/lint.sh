# shellcheck shell=bash disable=SC2154
# `./dev lint` and `./dev format`. Sourced after build.sh.

# Sorts the named files and folders, or the whole checkout, into arrays of paths by language.
sort_files() {
  local name file places=()
  for name; do
    [[ -e $name ]] || fail "no such file: $name"
    places+=("$(readlink -f "$name")")
  done
  cpp=() shell=() python=() typed_python=() web=()
  while IFS= read -r file; do
    case ${file#"$root"/} in
      *.cpp | *.hpp | *.h) cpp+=("$file") ;;
      *.sh | *.bash | dev | .ci/run) shell+=("$file") ;;
      src/*.py | .ci/*.py | tests/bench/*.py)
        python+=("$file")
        [[ ${file##*/} == test_* ]] || typed_python+=("$file")
        ;;
      *.py) python+=("$file") ;;
      src/web/* | *.ts | *.tsx | *.js | *.mjs) web+=("$file") ;;
    esac
  done < <(find "${places[@]:-$root}" -type d \
    \( -path "$root/build" -o -path "$root/build-*" -o -path "$root/testdata" -o -name node_modules -o -name .git -o -name dist \) \
    -prune -o -type f -print | sort)
  cd "$root" || exit
}

# Every linter runs even when an earlier one has findings.
check() { "$@" || failed+=("$1"); }

lint_cpp() {
  need "${server_packages[@]}" "${print_packages[@]}" catch2 python3 clang clang-format clang-tidy
  check clang-format --dry-run --Werror "${cpp[@]}"
  # Configured for Clang and never built: clang-tidy needs only the flags.
  exclusively run_cmake build-lint CMAKE_CXX_COMPILER=clang++ CMAKE_BUILD_TYPE=Debug "${everything[@]}" \
    CMAKE_EXPORT_COMPILE_COMMANDS=ON PENCILMARK_UNITY=OFF
  check .ci/tidy.py --jobs "$jobs" build-lint "${cpp[@]}"
}

lint_python() {
  need black flake8 mypy python3-numpy
  check black --quiet --check --diff --config .ci/python.toml "${python[@]}"
  check flake8 "${python[@]}"
  if ((${#typed_python[@]})); then check mypy --config-file .ci/python.toml "${typed_python[@]}"; fi
}

install_web_tools() {
  [[ src/web/node_modules/.package-lock.json -nt src/web/package-lock.json ]] ||
    npm --prefix src/web ci --no-audit --no-fund
}

lint_web() {
  need "${web_packages[@]}"
  exclusively install_web_tools
  check npm --prefix src/web run --silent lint
  check npm --prefix src/web run --silent typecheck
}

dev_lint() {
  local failed=()
  sort_files "$@"
  if ((${#shell[@]})); then
    need shellcheck
    check shellcheck --external-sources "${shell[@]}"
  fi
  if ((${#python[@]})); then lint_python; fi
  if ((${#web[@]})); then lint_web; fi
  if ((${#cpp[@]})); then lint_cpp; fi
  if ((${#failed[@]})); then
    echo "dev: findings from ${failed[*]}" >&2
    exit 1
  fi
}

dev_format() {
  sort_files "$@"
  if ((${#cpp[@]})); then
    need clang-format
    clang-format -i "${cpp[@]}"
  fi
  if ((${#python[@]})); then
    need black
    black --quiet --config .ci/python.toml "${python[@]}"
  fi
  if ((${#web[@]})); then
    need "${web_packages[@]}"
    exclusively install_web_tools
    npm --prefix src/web run --silent --if-present format
  fi
}
