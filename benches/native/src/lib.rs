//! What the native benchmarks share.
