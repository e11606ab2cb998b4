//! The `Reversi` class, and puzzles.
