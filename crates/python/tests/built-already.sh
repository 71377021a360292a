#!/bin/sh
# Stands in for Cargo while maturin packs the tests' wheel: see package.rs.
if [ "$1" = rustc ]; then
  printf '%s\n' "$BUILT_ALREADY"
else
  exec "$REAL_CARGO" "$@"
fi
